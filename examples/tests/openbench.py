"""Builds and calls the engine as OpenBench's wiki and client do, with python-chess as the judge.

Usage: openbench.py STEINITZ [MAKE_VARIABLE=VALUE]...
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import chess
import chess.engine

ROOT = Path(__file__).resolve().parents[2]
DESCRIPTION = json.loads((ROOT / "examples/openbench/Steinitz.json").read_text())
MAKE_FOLDER = ROOT / DESCRIPTION["build"]["path"]
KNIGHT_UP = "4k3/pppppppp/8/8/8/8/PPPPPPPP/1N2K3 w - - 0 1"

Run = subprocess.CompletedProcess[str]


def call(*command: str | Path) -> str:
    """OpenBench reads both streams as one, and as ASCII."""
    return subprocess.check_output(command, stderr=subprocess.STDOUT, encoding="ascii")


def make(name: str, *variables: str) -> Run:
    compiler = DESCRIPTION["build"]["compilers"][0].split(">=")[0]
    command = ["make", "-j", f"EXE={name}", f"CC={compiler}", *variables, *sys.argv[2:]]
    return subprocess.run(command, cwd=MAKE_FOLDER, capture_output=True, text=True, check=False)


def build(folder: Path, name: str, *variables: str) -> Path:
    """The program, moved away from its source."""
    made = make(name, *variables)
    assert made.returncode == 0, made.stdout + made.stderr
    return Path(shutil.move(MAKE_FOLDER / name, folder))


def bench(*command: str | Path) -> int:
    """The last counts of nodes and of nodes a second are the ones that are taken."""
    output = call(*command)
    assert int(re.findall(r"(\d+)\s+nps", output)[-1]) > 0
    return int(re.findall(r"(\d+)\s+nodes", output)[-1])


def check_description() -> None:
    assert DESCRIPTION["private"] is False and DESCRIPTION["nps"] > 0
    assert DESCRIPTION["source"]
    rust = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["rust-version"]
    assert DESCRIPTION["build"]["compilers"] == [f"cargo>={rust}.0"]
    assert all(isinstance(DESCRIPTION["build"][key], list) for key in ["cpuflags", "systems"])
    assert all("default" in DESCRIPTION[f"{kind}_presets"] for kind in ["test", "tune", "datagen"])


def knight_up_score(program: Path) -> int:
    """Starts it with no arguments, and plays a move under each preset's options."""
    presets = [*DESCRIPTION["test_presets"].values(), *DESCRIPTION["datagen_presets"].values()]
    board = chess.Board(KNIGHT_UP)
    with chess.engine.SimpleEngine.popen_uci(str(program), timeout=60) as engine:
        for options in (preset["both_options"] for preset in presets if "both_options" in preset):
            settings = dict(option.split("=") for option in options.split())
            assert {"Hash", "Threads"} <= set(settings)
            engine.configure(settings)
            assert engine.play(board, chess.engine.Limit(nodes=200)).move is not None
        score = engine.analyse(board, chess.engine.Limit(depth=1))["score"].white().score()
    assert score is not None
    return score


def genfens(program: Path, seed: int, book: str = "None", extra: str = "") -> list[str]:
    lines = call(program, f"genfens 50 seed {seed} book {book} {extra}", "quit").splitlines()
    fens = [line.removeprefix("info string genfens ") for line in lines]
    assert len(set(fens)) == len(fens) == 50
    for line, fen in zip(lines, fens):
        board = chess.Board(fen, chess960="--chess960" in extra)
        assert line != fen and len(fen.split()) == 6
        assert board.is_valid() and not board.is_game_over(), fen
    return fens


def check_genfens(program: Path, folder: Path) -> None:
    # The upper half of a seed is the workload's number, and the lower half an offset.
    seed = (2**31 + 5 << 32) + 50
    fens = genfens(program, seed)
    assert fens == genfens(program, seed)
    for other in [seed + 1, seed + 50, seed + 2**32]:
        assert not set(fens) & set(genfens(program, other))
    genfens(program, seed, extra="--chess960 --random-plies 9")
    book = folder / "book.epd"
    book.write_text("r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq -\n")
    assert not any(set(fen.split()[0]) & set("nbqNBQ") for fen in genfens(program, seed, str(book)))


def weights(path: Path, stack: str) -> Path:
    """A stack's weight file, with a knight of about 2,000."""
    text = call(sys.argv[1], "export", "--stack", stack, "--to", "toml")
    pattern = r"(\[weights\.material\.knight\]\n)mg = \d+\neg = \d+"
    text, count = re.subn(pattern, r"\1mg = 2000\neg = 2000", text)
    assert count == 1
    path.write_text(text)
    return path


def main(folder: Path) -> None:
    steinitz = sys.argv[1]
    check_description()

    # OpenBench names a network by its checksum.
    net = weights(folder / "1A2B3C4D", "classic")
    expected = bench(steinitz, "bench", "--weights", net)
    program = build(folder, "Steinitz-0123ABCD-1A2B3C4D", f"EVALFILE={net}")
    net.unlink()
    assert bench(program, "bench") == expected
    assert knight_up_score(program) > 1500

    net = weights(folder / "my weights.toml", "fast")
    relative = os.path.relpath(net, MAKE_FOLDER)
    program = build(folder, "Mine-0123ABCD", "BIN=own-engine", f"EVALFILE={relative}")
    assert knight_up_score(program) > 1500
    assert call(program, "bench", "--depth", "1").count("stack mine,") == 1

    # The plain command's `main` builds no weights in.
    refused = make("Steinitz-BAD", "BIN=steinitz", f"EVALFILE={net}")
    assert refused.returncode != 0 and "does not play with" in refused.stderr, refused.stderr
    net.write_text(net.read_text()[:-9] + "[")
    refused = make("Steinitz-BAD", f"EVALFILE={net}")
    assert refused.returncode != 0 and "built-in weight file" in refused.stderr, refused.stderr
    assert not (MAKE_FOLDER / "Steinitz-BAD").exists()

    program = build(folder, "Steinitz-0123ABCD")
    assert bench(program, "bench", "--depth", "3") == bench(steinitz, "bench", "--depth", "3")
    assert knight_up_score(program) < 1500
    check_genfens(program, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
