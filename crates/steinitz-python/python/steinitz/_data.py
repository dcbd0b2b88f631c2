"""Labelled positions to tune on."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import zip_longest
from types import SimpleNamespace
from typing import TypeAlias

from ._boards import Position

Path: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True)
class Files:
    """Files of labelled positions, in any format that `steinitz tune` reads.

    A plain path will do where the file speaks for itself. The options are the command's flags, so
    where a message asks for `--score-column`, pass `score_column`.

    Attributes:
        paths: One file or several.
        stm: All labels are for the side to move, and not for White.
        stm_results: Only the results are.
        stm_scores: Only the scores are.
        result_column: The column or key of the result, if its name does not say so. Without a
            header, its number among the values beside the FEN.
        score_column: The same for the score.
        fen_column: The column or key of the position, where several hold a FEN.
        result_scale: "0/0.5/1", "0/1/2", "-1/0/1" or "0/50/100". By default it is guessed.
        score_unit: "centipawns", "pawns", "expected-result", or the number that makes a pawn. By
            default it is guessed.
        skip_bad_lines: Warn of bad lines and go on. By default the first raises ValueError.
    """

    paths: Path | Sequence[Path]
    _: KW_ONLY
    stm: bool = False
    stm_results: bool = False
    stm_scores: bool = False
    result_column: str | int | None = None
    score_column: str | int | None = None
    fen_column: str | None = None
    result_scale: str | None = None
    score_unit: str | int | None = None
    skip_bad_lines: bool = False

    def _request(self) -> SimpleNamespace:
        paths = [self.paths] if isinstance(self.paths, str | os.PathLike) else self.paths
        if not isinstance(paths, Iterable) or not all(
            isinstance(path, str | os.PathLike) for path in paths
        ):
            raise ValueError("expected paths, or `steinitz.Samples(boards, results=...)`")
        texts = {}
        for name in ["result_column", "score_column", "fen_column", "result_scale", "score_unit"]:
            value = getattr(self, name)
            texts[name] = None if value is None else str(value)
        return SimpleNamespace(
            paths=list(paths),
            stm_results=bool(self.stm or self.stm_results),
            stm_scores=bool(self.stm or self.stm_scores),
            skip_bad_lines=bool(self.skip_bad_lines),
            **texts,
        )


@dataclass(frozen=True)
class Samples:
    """Labelled positions in memory: lists, arrays, a data frame's columns or generators.

    Each position needs a result, a score or both. None or NaN stands for one that is missing.

    Attributes:
        boards: Boards or FENs. Quiet positions teach best.
        results: White's points in each one's game, from 0 to 1.
        scores: Centipawns for White.
    """

    boards: Iterable[Position]
    _: KW_ONLY
    results: Iterable[float | None] | None = None
    scores: Iterable[float | None] | None = None

    def _request(self) -> SimpleNamespace:
        return SimpleNamespace(rows=self._rows())

    def _rows(self) -> Iterator[tuple[object, object, object]]:
        columns = {name: column for name, column in vars(self).items() if column is not None}
        for name, column in columns.items():
            if isinstance(column, str | bytes) or not isinstance(column, Iterable):
                raise ValueError(f"`{name}` must be a list or other iterable")  # noqa: TRY004
        ended = object()
        for index, cells in enumerate(zip_longest(*columns.values(), fillvalue=ended)):
            row = dict(zip(columns, cells, strict=True))
            for name, cell in row.items():
                if cell is ended:
                    raise ValueError(f"index {index}: `{name}` ends before the other columns")
            yield row.get("boards"), row.get("results"), row.get("scores")


Data: TypeAlias = Path | Sequence[Path] | Files | Samples


def request(data: Data) -> SimpleNamespace:
    """The data as the native module takes it."""
    return (data if isinstance(data, Files | Samples) else Files(data))._request()
