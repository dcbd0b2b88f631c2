"""Times the Python package: one call against python-chess's copy, and a batch against the command.

    python benches/python.py

It needs python-chess, and the package and the `steinitz` command from release builds.
"""

import itertools
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import chess
import steinitz


def playouts() -> Iterator[chess.Board]:
    """Short random walks from the positions of the other benchmarks."""
    rng, lines = random.Random(1), Path(__file__).with_name("roots.fen").read_text().splitlines()
    for fen in itertools.cycle(line for line in lines if not line.startswith("#")):
        board = chess.Board(fen)
        while len(board.move_stack) < 20 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
            yield board


def compare(title: str, count: int, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    """Prints the medians of seven rounds, in which the two take turns."""

    def nanoseconds(work: Callable[[], object]) -> float:
        began = time.perf_counter_ns()
        work()
        return (time.perf_counter_ns() - began) / count

    rounds = [(nanoseconds(ours), nanoseconds(theirs)) for _ in range(7)]
    first, second = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"{title}: {first:.0f} ns against {second:.0f} ns, a ratio of {first / second:.2f}")


def main() -> None:
    """Runs both comparisons."""
    ev = steinitz.standard()
    boards = [board.copy(stack=False) for board in itertools.islice(playouts(), 20_000)]

    def evaluate() -> None:
        for board in boards:
            ev.evaluate(board)

    def copy() -> None:
        for board in boards:
            board.copy(stack=False)

    compare("evaluate, and copy(stack=False)", len(boards), evaluate, copy)

    fens = [board.fen() for board in itertools.islice(playouts(), 1_000_000)]
    with tempfile.NamedTemporaryFile("w") as file:
        print(*fens, sep="\n", file=file, flush=True)
        words = ["steinitz", "eval", "--file", file.name]
        compare(
            "evaluate_many, and eval --file",
            len(fens),
            lambda: ev.evaluate_many(fens),
            lambda: subprocess.run(words, stdout=subprocess.DEVNULL, check=True),
        )


if __name__ == "__main__":
    main()
