"""What an evaluator gives back. Every score here is in centipawns, for White (Cho)."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import InitVar, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Reason:
    """Something on the board, and what it is worth.

    Attributes:
        text: A sentence, such as "Black's pawn on d5 is isolated".
        score: Its worth.
        squares: The names of the squares that show it.
    """

    text: str
    score: int
    squares: list[str]


@dataclass(frozen=True)
class Theme:
    """What one of a player's headings adds to the score.

    Attributes:
        name: Its name for programs, such as "king_safety".
        score: Its share.
        reasons: The few main reasons, the largest first. Smaller ones make up the rest.
        title: Its name for people, such as "King safety".
    """

    name: str
    score: int
    reasons: list[Reason]
    title: str = field(repr=False)


@dataclass(frozen=True)
class Term:
    """A term of the evaluation, or a part of one.

    Attributes:
        name: Its name, as in a weight file.
        score: What it adds.
        squares: The names of the squares that it speaks of.
        white: White's middlegame and endgame sums, or None for a step on the total.
        black: Black's, from Black's own view.
        terms: Its parts, which add up to it.
    """

    name: str
    score: int
    squares: list[str]
    white: tuple[int, int] | None
    black: tuple[int, int] | None
    terms: list[Term] = field(repr=False)


@dataclass(frozen=True)
class _Drawn:
    """A result that prints as text and draws itself. A picture is made only when it is wanted."""

    text: str = field(repr=False)
    draw: InitVar[Callable[[bool], str]]

    def __post_init__(self, draw: Callable[[bool], str]) -> None:
        self.__dict__["_draw"] = draw

    def __str__(self) -> str:
        return self.text

    def to_svg(self) -> str:
        """A picture, which is also what a notebook shows."""
        return str(self.__dict__["_draw"](False))

    def to_html(self) -> str:
        """A whole page, on which choosing a line lights up its squares."""
        return str(self.__dict__["_draw"](True))

    def _repr_svg_(self) -> str:
        return self.to_svg()


@dataclass(frozen=True)
class Assessment(_Drawn):
    """Who stands better and why, in a player's words. It draws itself in a notebook.

    Attributes:
        text: What `steinitz assess` prints, and `str` gives.
        fen: The position.
        score: The static score.
        wdl: The chances that White wins, draws and loses.
        verdict: A sentence, such as "White is slightly better".
        caution: Why the figures may mislead, as when a capture is pending; or None.
        themes: Every theme, always in the same order. They add up to the score.
        highlights: The themes and reasons that are not near zero, the largest first.
        men: By square, how much better each man stands than an ordinary one, for its own side.
        glossary: The meanings of the players' words that the reasons use.
    """

    fen: str
    score: int
    wdl: tuple[float, float, float]
    verdict: str
    caution: str | None
    themes: list[Theme] = field(repr=False)
    highlights: list[Theme] = field(repr=False)
    men: dict[str, int] = field(repr=False)
    glossary: dict[str, str] = field(repr=False)

    def theme(self, name: str) -> Theme:
        """The theme of this name. Raises ValueError if there is none."""
        for theme in self.themes:
            if theme.name == name:
                return theme
        known = ", ".join(theme.name for theme in self.themes)
        raise ValueError(f"there is no theme `{name}`; there are {known}")


@dataclass(frozen=True)
class Explanation(_Drawn):
    """A score term by term. It prints as a table, and draws itself in a notebook.

    Attributes:
        text: The table, which `str` gives.
        fen: The position.
        score: The static score.
        phase: The middlegame's share in the blend, from 1 in the opening to 0 in a bare ending.
        terms: The terms and then the steps, always in the same order. They add up to the score.
    """

    fen: str
    score: int
    phase: float
    terms: list[Term] = field(repr=False)

    def term(self, name: str) -> Term:
        """The term or step of this name. Raises ValueError if there is none."""
        for term in self.terms:
            if term.name == name:
                return term
        known = ", ".join(term.name for term in self.terms)
        raise ValueError(f"there is no term `{name}`; there are {known}")


@dataclass(frozen=True)
class Tuned:
    """How a tune went. A loss is the mean squared error of the expected results.

    Attributes:
        training_loss: That of the tuned weights, on the training positions.
        validation_loss: The same on the validation positions, or None without any.
        training_positions: Their number.
        validation_positions: Their number.
        best_epoch: The epoch whose weights were kept; 0 if none did better than the start.
        k: The K that was used.
        history: The training and validation losses at the start, and then of each epoch.
        rare_weights: Those that fewer than 100 positions use, which are mostly guesswork.
        report: An HTML page with loss curves, heat maps and the weights that moved most.
    """

    training_loss: float
    validation_loss: float | None
    training_positions: int
    validation_positions: int
    best_epoch: int
    k: float
    history: list[tuple[float, float | None]] = field(repr=False)
    rare_weights: list[str] = field(repr=False)
    report: str = field(repr=False)


def assessment(text: str, draw: Callable[[str], Callable[[bool], str]]) -> Assessment:
    """Reads the native module's JSON. `draw` gives the painter for a FEN."""
    fields = json.loads(text)
    for key in ["themes", "highlights"]:
        fields[key] = [
            Theme(**theme | {"reasons": [Reason(**reason) for reason in theme["reasons"]]})
            for theme in fields[key]
        ]
    fields["wdl"] = tuple(fields["wdl"])
    fields["men"] = {man["square"]: man["score"] for man in fields["men"]}
    fields["glossary"] = {entry["word"]: entry["meaning"] for entry in fields["glossary"]}
    return Assessment(draw=draw(fields["fen"]), **fields)


def explanation(text: str, draw: Callable[[str], Callable[[bool], str]]) -> Explanation:
    """As `assessment`."""
    fields = json.loads(text)
    fields["terms"] = [_term(term) for term in fields["terms"]]
    return Explanation(draw=draw(fields["fen"]), **fields)


def _term(fields: dict[str, Any]) -> Term:
    for side in ["white", "black"]:
        fields[side] = (fields[side]["mg"], fields[side]["eg"]) if side in fields else None
    fields["terms"] = [_term(term) for term in fields["terms"]]
    return Term(**fields)


def tuned(text: str) -> Tuned:
    """Reads the native module's JSON."""
    fields = json.loads(text)
    return Tuned(**fields | {"history": [tuple(losses) for losses in fields["history"]]})
