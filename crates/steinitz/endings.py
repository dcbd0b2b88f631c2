#!/usr/bin/env python3
"""Random chess endings with their truth: to tune `known_endings` on, and to measure it by.

    endings.py train SYZYGY > endings.txt
    endings.py sample SYZYGY --each 200 > sample.tsv
    endings.py measure sample.tsv -- steinitz eval --weights standard.toml

SYZYGY is a folder with the tables of up to four men. Larger endings are judged by a search of
`stockfish`, which must be on the PATH. The same arguments give the same positions, and `train`
and `sample` never share a seed. It needs python-chess.
"""

import argparse
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import chess
import chess.syzygy

Men = list[tuple[str, int]]
"""Each man's letter in a FEN, and its square."""
Maker = Callable[[Random], Men]
Judged = tuple[chess.Board, int]
"""A position, and 1 if White wins it, 0 for a draw or -1 if Black wins."""

TRUTHS = {1: "white", 0: "draw", -1: "black"}


def anywhere(rng: Random, letter: str) -> tuple[str, int]:
    return letter, rng.randrange(8, 56) if letter in "Pp" else rng.randrange(64)


def near(rng: Random, square: int, steps: int) -> int:
    return rng.choice([to for to in chess.SQUARES if chess.square_distance(square, to) <= steps])


def scattered(letters: str, rng: Random) -> Men:
    return [anywhere(rng, letter) for letter in "Kk" + letters]


def rook_ending(rng: Random) -> Men:
    """Rook and pawn against rook, mostly with the kings near the pawn, as in games."""
    pawn = rng.choice([rng.randrange(8, 56), rng.randrange(24, 56)])
    king = near(rng, pawn, rng.choice([1, 1, 2, 7]))
    defender = near(rng, rng.choice([pawn, 56 + pawn % 8]), rng.choice([1, 2, 3, 4, 7]))
    return [("P", pawn), ("K", king), ("k", defender), anywhere(rng, "R"), anywhere(rng, "r")]


def pawn_ending(rng: Random) -> Men:
    """Three pawns or more, of which few are far advanced."""
    men = scattered("", rng)
    for letter, flip in ("P", 0), ("p", 56):
        for file in rng.sample(range(8), rng.randint(1 + (letter == "P"), 4)):
            rank = rng.choices(range(1, 7), [5, 5, 5, 4, 2, 1])[0]
            men.append((letter, chess.square(file, rank) ^ flip))
    return men


def queen_v_seventh(rng: Random) -> Men:
    pawn = rng.randrange(8, 16)
    return [("p", pawn), ("k", near(rng, pawn, 1)), anywhere(rng, "K"), anywhere(rng, "Q")]


def knight_and_rook_pawn(rng: Random) -> Men:
    pawn = rng.choice([chess.A6, chess.A7, chess.A7])
    return [("P", pawn), ("k", near(rng, chess.A8, 2)), anywhere(rng, "K"), anywhere(rng, "N")]


def bishop_and_blocked_pawn(rng: Random) -> Men:
    pawn = rng.choice([chess.A6, chess.B6])
    kings = [("K", near(rng, chess.D4, 3)), ("k", near(rng, chess.B8, 3))]
    return [("P", pawn), ("p", pawn + 8), anywhere(rng, "B"), *kings]


def rook_and_rook_pawn_v_bishop(rng: Random) -> Men:
    pawn = rng.choice([chess.A4, chess.A5, chess.A6, chess.A7])
    kings = [("K", near(rng, pawn, 2)), ("k", near(rng, chess.A8, rng.choice([1, 1, 2])))]
    return [("P", pawn), anywhere(rng, "R"), anywhere(rng, "b"), *kings]


def rook_v_bishop_with_blocked_pawns(rng: Random) -> Men:
    pawn = rng.choice([chess.A2, chess.A3, chess.A4, chess.A5, chess.A6])
    bishop = rng.choice([("b", pawn + 1), ("b", pawn + 17), anywhere(rng, "b")])
    kings = [("K", near(rng, chess.D4, 2)), ("k", near(rng, chess.B7, 2))]
    return [("P", pawn), ("p", pawn + 8), anywhere(rng, "R"), bishop, *kings]


def queen_v_rook_and_pawn(rng: Random) -> Men:
    pawn = chess.square(rng.randrange(4), rng.choice([6, 6, 6, 5, 4, 3]))
    rook = pawn - (9 if pawn % 8 and rng.random() < 0.5 else 7)
    kings = [anywhere(rng, "K"), ("k", near(rng, pawn, 1))]
    return [("p", pawn), ("r", rook), anywhere(rng, "Q"), *kings]


def queen_v_minor_and_pawns(rng: Random) -> Men:
    """One pawn is far on, and its king and its piece are mostly near."""
    pawn = rng.randrange(8, rng.choice([16, 24, 40]))
    king, piece = (near(rng, pawn, rng.choice([1, 2, 7])) for _ in range(2))
    more = [anywhere(rng, letter) for letter in rng.choice(["KQ", "KQp"])]
    return [("p", pawn), ("k", king), (rng.choice("nb"), piece), *more]


def pawn_wall(rng: Random) -> Men:
    """Blocked pawns across the board, perhaps with a gap, and one more man behind them."""
    rank, men = rng.choice([2, 3]), []
    zigzag = [(file, rank + file % 2) for file in range(8)]
    straight = [(file, rank) for file in rng.choice([(0, 2, 4, 6), (1, 4, 7), (1, 3, 6)])]
    wall = rng.choice([zigzag, straight])
    for file, rank in rng.sample(wall, len(wall) - (rng.random() < 0.3)):
        men += [("P", chess.square(file, rank)), ("p", chess.square(file, rank + 1))]
    men += [("K", rng.randrange(16)), ("k", rng.randrange(48, 64))]
    return [*men, (rng.choice("NBBRQ" if wall is zigzag else "PPPBR"), rng.randrange(8, 16))]


FOUR_MEN = [
    "KPvKP",
    "KPPvK",
    "KBPvK",
    "KNPvK",
    "KRPvK",
    "KQPvK",
    "KNvKP",
    "KBvKP",
    "KRvKP",
    "KQvKP",
]
KINDS: dict[str, Maker] = {
    name: partial(scattered, name.split("v")[0][1:] + name.split("v")[1][1:].lower())
    for name in FOUR_MEN
} | {
    maker.__name__: maker
    for maker in [
        queen_v_seventh,
        knight_and_rook_pawn,
        rook_ending,
        pawn_ending,
        bishop_and_blocked_pawn,
        rook_and_rook_pawn_v_bishop,
        rook_v_bishop_with_blocked_pawns,
        queen_v_rook_and_pawn,
        queen_v_minor_and_pawns,
        pawn_wall,
    ]
}
TRAINING = {
    "KPvKP": 70_000,
    "KPPvK": 20_000,
    "KBPvK": 16_000,
    "KNPvK": 16_000,
    "KNvKP": 40_000,
    "KBvKP": 24_000,
    "KRvKP": 50_000,
    "KQvKP": 20_000,
    "queen_v_seventh": 8_000,
    "knight_and_rook_pawn": 3_000,
    "rook_ending": 20_000,
    "pawn_ending": 16_000,
    "queen_v_minor_and_pawns": 4_000,
}


def quiet(men: Men, rng: Random) -> chess.Board | None:
    """The position with either side to move, if it is legal and has no check and no capture."""
    if len({square for _, square in men}) < len(men):
        return None
    board = chess.Board.empty()
    for letter, square in men:
        board.set_piece_at(square, chess.Piece.from_symbol(letter))
    board.turn = rng.random() < 0.5
    if board.is_check() or board.was_into_check() or any(board.generate_legal_captures()):
        return None
    return board if any(board.generate_legal_moves()) else None


class Oracle:
    """Says who wins: the tables up to four men, and beyond that a search of so many nodes."""

    def __init__(self, syzygy: str, nodes: int) -> None:
        self.tables = chess.syzygy.open_tablebase(syzygy)
        self.nodes = nodes
        self.engine: subprocess.Popen[str] | None = None

    def search(self, board: chess.Board, nodes: int) -> int:
        pipe = subprocess.PIPE
        self.engine = self.engine or subprocess.Popen(
            "stockfish", stdin=pipe, stdout=pipe, text=True
        )
        assert self.engine.stdin and self.engine.stdout
        print(f"position fen {board.fen()}\ngo nodes {nodes}", file=self.engine.stdin, flush=True)
        score = 0
        for words in map(str.split, self.engine.stdout):
            if "score" in words:
                unit, value = words[words.index("score") + 1 :][:2]
                score = int(value) * (10_000 if unit == "mate" else 1)
            elif "bestmove" in words:
                return score
        sys.exit("stockfish ended in the middle of a search")

    def winner(self, board: chess.Board) -> int | None:
        """None if a search that is four times as long still leaves it open."""
        sign = 1 if board.turn else -1
        if board.occupied.bit_count() <= 4:
            return sign * int(self.tables.probe_wdl(board) / 2)
        for nodes in self.nodes, 4 * self.nodes:
            score = sign * self.search(board, nodes)
            if not 50 < abs(score) < 170:
                return (score > 50) - (score < -50)
        return None

    def judged(self, men: Men, rng: Random) -> Judged | None:
        board = quiet(men, rng)
        winner = self.winner(board) if board else None
        return None if board is None or winner is None else (board, winner)


def training(kind: str, oracle: Oracle, rng: Random) -> Iterator[Judged]:
    """Where wins or draws are rare, more come from moving one man of those that were found."""
    found: tuple[list[Men], list[Men]] = [], []
    is_scattered = kind in [*FOUR_MEN, "pawn_ending"]
    while sum(map(len, found)) < TRAINING[kind]:
        men, (rare, common) = KINDS[kind](rng), sorted(found, key=len)
        if is_scattered and 30 < len(rare) < len(common) and rng.random() < 0.8:
            men = rng.choice(rare).copy()
            index = rng.randrange(len(men))
            men[index] = anywhere(rng, men[index][0])
        if judged := oracle.judged(men, rng):
            found[abs(judged[1])].append(men)
            yield judged


def sample(kind: str, oracle: Oracle, rng: Random, each: int, tries: int) -> Iterator[Judged]:
    """The first `each` wins and the first `each` draws, on either wing and for either colour."""
    found = [0, 0]
    while min(found) < each and tries > 0:
        if judged := oracle.judged(KINDS[kind](rng), rng):
            board, winner = judged
            tries -= 1
            found[abs(winner)] += 1
            if found[abs(winner)] <= each:
                board = board.transform(chess.flip_horizontal) if rng.random() < 0.5 else board
                yield (board.mirror(), -winner) if rng.random() < 0.5 else (board, winner)


def measure(table: Path, command: list[str]) -> None:
    """A draw is right within 100, and a win from 200 on."""
    rows = [line.split("\t") for line in table.read_text().splitlines()[1:]]
    fens = "".join(f"{fen}\n" for _, fen, _ in rows)
    output = subprocess.check_output([*command, "--file", "-"], input=fens, text=True)
    met, right = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
    for (kind, _, truth), line in zip(rows, output.splitlines(), strict=True):
        score = int(line.split()[-1])
        holds = {"white": score >= 200, "draw": abs(score) <= 100, "black": score <= -200}[truth]
        for name in kind, "all":
            met[name, truth == "draw"] += 1
            right[name, truth == "draw"] += holds
    for kind in [*dict.fromkeys(row[0] for row in rows), "all"]:
        wins, draws = (f"{right[kind, drawn]}/{met[kind, drawn]}" for drawn in (False, True))
        share = (right[kind, False] + right[kind, True]) / (met[kind, False] + met[kind, True])
        print(f"{kind:38}{share:7.1%}  wins {wins:11}  draws {draws}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    train, take, score = map(commands.add_parser, ["train", "sample", "measure"])
    for command, kinds, nodes in (train, TRAINING, 4_000), (take, KINDS, 100_000):
        command.add_argument("syzygy")
        command.add_argument("--kinds", nargs="+", choices=list(kinds), default=list(kinds))
        command.add_argument("--nodes", type=int, default=nodes, help="of a search")
        command.add_argument("--seed", type=int, default=0)
    take.add_argument("--each", type=int, default=200, help="wins, and draws, of a kind")
    take.add_argument("--tries", type=int, default=10_000, help="positions of a kind, at most")
    score.add_argument("table", type=Path)
    score.add_argument("evaluator", nargs="*", default=["steinitz", "eval"])
    args = parser.parse_args()
    if args.command == "measure":
        return measure(args.table, args.evaluator)
    if args.command == "sample":
        print("kind\tfen\ttruth")
    for kind in args.kinds:
        oracle, rng = Oracle(args.syzygy, args.nodes), Random(f"{args.command} {kind} {args.seed}")
        if args.command == "train":
            for board, winner in training(kind, oracle, rng):
                print(f"{board.fen()} [{(winner + 1) / 2}]")
        else:
            for board, winner in sample(kind, oracle, rng, args.each, args.tries):
                print(kind, board.fen(), TRUTHS[winner], sep="\t")


if __name__ == "__main__":
    main()
