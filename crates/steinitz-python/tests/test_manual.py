import doctest
import inspect
import re
import shutil
import subprocess
import sys

import pytest
import steinitz


def python(*words):
    return subprocess.run([sys.executable, *words], text=True, capture_output=True, check=True).stdout


def test_all_that_is_public_is_described():
    classes = [item for item in vars(steinitz).values() if inspect.isclass(item)]
    members = [item for kind in classes for name, item in vars(kind).items() if name[0] != "_"]
    calls = [*vars(steinitz).values(), *members]
    assert all(call.__doc__ for call in calls if inspect.isfunction(call) or isinstance(call, property))
    for kind in classes:
        for name in set(getattr(kind, "__dataclass_fields__", ())) - {"draw"}:
            assert f" {name}: " in kind.__doc__
    assert "centipawns" in steinitz.Evaluator.evaluate.__doc__
    assert doctest.testmod(steinitz) == (0, 4)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "crates/steinitz-python/README.md"])
def test_the_manuals_code_runs(page, root, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(root / "examples/data", tmp_path / "data"))
    blocks = re.findall(r"```python\n(.*?)```", (root / page).read_text(), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})  # noqa: S102


def test_the_engine_finds_a_mate_in_two(root):
    fen = "r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 1 1"
    played = python(root / "examples/python/engine.py", "--depth", "3", fen)
    assert played.startswith("1. Qd8+")
    assert played.endswith("White has won (checkmate).\n")


def test_the_plot_has_the_themes(root, tmp_path):
    python(root / "examples/python/plot_themes.py", root / "examples/data/games.pgn", tmp_path / "a.svg")
    assert "<!-- safety -->" in (tmp_path / "a.svg").read_text()
