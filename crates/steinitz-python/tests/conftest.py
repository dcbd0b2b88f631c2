"""The oracle of these tests is the `steinitz` command, which must be on the PATH."""

import json
import random
import subprocess
from pathlib import Path

import chess
import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def command():
    def run(*words, fens=()):
        words = ["steinitz", *map(str, words), "--format", "json"]
        done = subprocess.run(words, input="\n".join(fens), text=True, capture_output=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture(scope="session")
def boards():
    """Random games, a third of them of Chess960."""
    rng, found = random.Random(1886), []
    for game in range(24):
        board = chess.Board() if game % 3 else chess.Board.from_chess960_pos(rng.randrange(960))
        while board.ply() < 160 and not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            found.append(board.copy(stack=False))
    return found


@pytest.fixture(scope="session")
def fens(boards, root):
    words = ["steinitz", "extract", "--game", "janggi", root / "examples/data/games.gib", "--every=1"]
    lines = subprocess.check_output([*words, "--out", "-"], text=True).splitlines()
    return {
        "chess": [board.shredder_fen() for board in boards],
        "janggi": [line.split(" |")[0] for line in lines[:3000] if not line.startswith("#")],
    }
