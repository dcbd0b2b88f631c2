"""The evaluator."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from os import PathLike
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _data, _results
from ._boards import Perspective, Position
from ._native import Scorer, Stack


class Evaluator(Scorer):
    """A stack of terms with its weights.

    Threads may share one, and it can be copied and pickled. Scores are static: mate, stalemate and
    repetition are a search's job.

    Args:
        stack: "standard", "classic", "material", "fast" (chess) or "parametric" (Janggi).
        game: "chess" or "janggi".
        rules: How FENs are read: "chess" or "chess960"; "janggi", "janggitraditional",
            "janggimodern" or "janggicasual". The default is the game's name. A python-chess board
            knows its own.

    Raises:
        ValueError: If a name is unknown.
    """

    def __init__(
        self, stack: str = "standard", *, game: str = "chess", rules: str | None = None
    ) -> None:
        self._stack = Stack(game, stack, rules)

    @property
    def game(self) -> str:
        """The game's name."""
        return self._stack.names()[0]

    @property
    def stack(self) -> str:
        """The stack's name."""
        return self._stack.names()[1]

    @property
    def rules(self) -> str:
        """The rule set's name."""
        return self._stack.names()[2]

    def explain(self, board: Position) -> _results.Explanation:
        """The score for White, term by term. It takes what `evaluate` takes."""
        return _results.explanation(self._stack.explain(board), self._painter(of_terms=True))

    def assess(self, board: Position) -> _results.Assessment:
        """The score for White, by themes and in words. It takes what `evaluate` takes."""
        return _results.assessment(self._stack.assess(board), self._painter(of_terms=False))

    def evaluate_many(
        self,
        boards: Iterable[Position],
        perspective: Perspective = "side",
        *,
        threads: int | None = None,
    ) -> NDArray[np.int32]:
        """The score of each board, by default for its side to move.

        The work runs on all cores, or on at most `threads`. Other Python threads run meanwhile, and
        Ctrl-C stops it. A generator may yield the same board again and again as it moves.

        Raises:
            ValueError: With the index and the cause, for the first board that is bad.
        """
        _, rows = self._stack.many(boards, "score", perspective, _threads(threads))
        return np.frombuffer(rows, np.int32)

    def explain_many(
        self,
        boards: Iterable[Position],
        perspective: Perspective = "white",
        *,
        threads: int | None = None,
    ) -> NDArray[np.void]:
        """The terms of each board, by default for White. In all else it is as `evaluate_many`.

        The result is a structured array with an integer column for each term, which
        `pandas.DataFrame` takes as it is. `dtype.names` lists them. Each row adds up to the score.
        """
        return _table(*self._stack.many(boards, "terms", perspective, _threads(threads)))

    def assess_many(
        self,
        boards: Iterable[Position],
        perspective: Perspective = "white",
        *,
        threads: int | None = None,
    ) -> NDArray[np.void]:
        """As `explain_many`, with a column for each theme."""
        return _table(*self._stack.many(boards, "themes", perspective, _threads(threads)))

    def tune(
        self,
        data: _data.Data,
        *,
        validation: _data.Data | None = None,
        holdout: float = 0.05,
        epochs: int | None = None,
        from_scratch: bool = False,
        freeze: str | Iterable[str] = (),
        only: str | Iterable[str] = (),
        score_share: float = 0.7,
        k: float | Literal["fit"] = 1.0,
        patience: int | None = None,
        learning_rate: float = 1.0,
        regularization: float = 1.0,
        restraint: float = 0.0,
        gifts: float = 0.0,
        batch_size: int | None = None,
        purify: bool | None = None,
        seed: int = 0,
        threads: int | None = None,
        progress: Callable[[int, float, float | None], object] | None = None,
    ) -> _results.Tuned:
        """Fits this evaluator's weights to labelled positions, as `steinitz tune` does.

        After an error or Ctrl-C, the weights are as they were.

        Args:
            data: A path, a list of paths, `Files` or `Samples`.
            validation: Positions that judge each epoch and are never trained on.
            holdout: Without those, the share of the data to hold out, up to 0.5.
            epochs: Passes over the data; by default 20, or up to 200 for a small set.
            from_scratch: Start from the weights that the terms declare.
            freeze: Weights that keep their values: a term, a `term.field` or a `prefix*`.
            only: Tune only these, named in the same way.
            score_share: The score's share of the target, where there is also a result.
            k: K in `1 / (1 + 10 ** (-k * score / 400))`, or "fit".
            patience: Stop after so many epochs without a better validation loss; 0 never does.
            learning_rate: As a multiple of the usual one.
            regularization: The pull toward the starting weights, as a multiple of the usual one.
            restraint: How much fit to give up for themes that cancel each other less; try 1.
            gifts: How much to give up so that a safe extra pawn never lowers a score; try 1.
            batch_size: Positions per update; by default it suits the data.
            purify: Whether to move what tables share into the plain values. It changes no score.
            seed: Decides the order of the positions.
            threads: By default one for each core. The result is the same for any number.
            progress: Called with each epoch's number, training loss and validation loss.

        Raises:
            OSError: If a file cannot be read.
            ValueError: For a bad option, line or sample.
        """
        counts = {"epochs": epochs, "patience": patience, "batch_size": batch_size, "seed": seed}
        for name, count in counts.items():
            if count is not None and not 0 <= count < 2 ** (64 if name == "seed" else 32):
                raise ValueError(f"`{name}` is out of range: {count}")
        if isinstance(k, str) and k != "fit":
            raise ValueError(f'k is a number or "fit", and not {k!r}')
        weights, summary = self._stack.tune(
            {
                "data": _data.request(data),
                "validation": None if validation is None else _data.request(validation),
                "holdout": holdout,
                "from_scratch": from_scratch,
                "freeze": _names(freeze),
                "only": _names(only),
                "score_share": score_share,
                "k": None if k == "fit" else k,
                "learning_rate": learning_rate,
                "regularization": regularization,
                "restraint": restraint,
                "gifts": gifts,
                "purify": purify,
                "threads": _threads(threads),
                "progress": progress,
                **counts,
            }
        )
        self.__setstate__((weights, self.rules))
        return _results.tuned(summary)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes a weight file, which `steinitz.load`, the command and the Rust crates read.

        Raises:
            OSError: If it cannot be written. An older file is then left as it was.
        """
        self._stack.save(path)

    def __repr__(self) -> str:
        return f"<steinitz.Evaluator {self.stack!r} for {self.rules}>"

    def __copy__(self) -> Evaluator:
        twin = Evaluator.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._stack = self._stack
        return twin

    def __getstate__(self) -> tuple[str, str]:
        return self._stack.to_toml(), self.rules

    def __setstate__(self, state: tuple[str, str]) -> None:
        self._stack = Stack.from_toml(state[0], "the stored weights", state[1])

    def _painter(self, of_terms: bool) -> Callable[[str], Callable[[bool], str]]:
        # A copy, so that a later tune does not change an earlier result's picture.
        return lambda fen: partial(_draw, self.__copy__(), fen, of_terms)


def _draw(evaluator: Evaluator, fen: str, of_terms: bool, as_page: bool) -> str:
    return evaluator._stack.draw(fen, of_terms, as_page)


def _table(columns: list[str], rows: bytearray) -> NDArray[np.void]:
    return np.frombuffer(rows, np.dtype([(name, np.int32) for name in columns]))


def _threads(count: int | None) -> int:
    if count is not None and not 1 <= count <= 1024:
        raise ValueError(f"`threads` must be from 1 to 1024, and not {count}")
    return count or 0


def _names(names: str | Iterable[str]) -> list[str]:
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]
