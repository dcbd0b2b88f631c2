"""The ready stacks, and weight files."""

from os import PathLike

from ._evaluator import Evaluator
from ._native import Stack


def standard(game: str = "chess", *, rules: str | None = None) -> Evaluator:
    """The strongest evaluation. `game` and `rules` are as for `Evaluator`."""
    return Evaluator("standard", game=game, rules=rules)


def fast(*, rules: str | None = None) -> Evaluator:
    """Tapered piece-square tables and a few cheap terms, for chess."""
    return Evaluator("fast", rules=rules)


def classic(game: str = "chess", *, rules: str | None = None) -> Evaluator:
    """The terms of the classic programs. `game` and `rules` are as for `Evaluator`."""
    return Evaluator("classic", game=game, rules=rules)


def parametric(*, rules: str | None = None) -> Evaluator:
    """Janggi's `classic`, with tables that are made from five numbers a piece."""
    return Evaluator("parametric", game="janggi", rules=rules)


def material(game: str = "chess", *, rules: str | None = None) -> Evaluator:
    """The plain count. `game` and `rules` are as for `Evaluator`."""
    return Evaluator("material", game=game, rules=rules)


def load(path: str | PathLike[str], *, rules: str | None = None) -> Evaluator:
    """The game and stack that a weight file names, with its weights.

    Weights that the file lacks keep their defaults, with a warning.

    Raises:
        OSError: If the file cannot be read.
        ValueError: If it is no weight file of a ready stack.
    """
    evaluator = Evaluator.__new__(Evaluator)
    evaluator._stack = Stack.load(path, rules)
    return evaluator
