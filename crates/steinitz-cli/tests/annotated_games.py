"""Checks what `steinitz annotate` wrote, with python-chess, pgn-extract and pyffish.

Usage: annotated_games.py ORIGINAL.pgn ANNOTATED.pgn [JANGGI.pgn]
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import chess.pgn
import pyffish  # type: ignore[import-not-found]

NOTE = re.compile(r"\[%eval \S+\]( \[%theme \w+\] .*\.)?|\[%theme \w+\] .*\.")


def games(path: str) -> Iterator[chess.pgn.Game]:
    with open(path, encoding="utf-8-sig") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            yield game


def compare(original: chess.pgn.Game, annotated: chess.pgn.Game) -> None:
    assert original.headers == annotated.headers, annotated.headers
    assert not annotated.errors, annotated.errors
    pairs: list[tuple[chess.pgn.GameNode, chess.pgn.GameNode, bool]] = [(original, annotated, True)]
    while pairs:
        old, new, is_main = pairs.pop()
        assert old.move == new.move
        if isinstance(old, chess.pgn.ChildNode) and isinstance(new, chess.pgn.ChildNode):
            assert (old.nags, old.starting_comments) == (new.nags, new.starting_comments)
        comments = new.comments
        if is_main and new.move is not None:
            score = new.eval()
            assert score is not None, f"no score after {new.move}"
            if old.eval() is None:
                assert new.board().is_checkmate() == (score.relative.mate() == 0)
            if len(comments) > len(old.comments):
                assert NOTE.fullmatch(comments[0]), comments
                comments = comments[1:]
        assert comments == old.comments, (comments, old.comments)
        branches = enumerate(zip(old.variations, new.variations, strict=True))
        pairs += [(a, b, is_main and number == 0) for number, (a, b) in branches]


def extracted(path: str) -> bytes:
    """The tags, moves, glyphs and variations, as pgn-extract writes them again."""
    # It does not know the comments that start with a semicolon.
    text = re.sub(rb"(?m)(^\[.*|\{[^}]*\})|;.*", rb"\1", Path(path).read_bytes())
    command = ["/usr/games/pgn-extract", "--quiet", "-s", "--nocomments"]
    return subprocess.run(command, input=text, check=True, capture_output=True).stdout


def check_janggi(path: str) -> None:
    """Each move is a legal one as Fairy-Stockfish writes it, and has a score."""
    sections = Path(path).read_text(encoding="utf-8").strip().split("\n\n")
    for tags, text in list(zip(sections[::2], sections[1::2], strict=True))[:2]:
        header = dict(re.findall(r'\[(\w+) "(.*)"\]', tags))
        variant, fen = header["Variant"], header["FEN"]
        words = re.findall(r"\d+\.+ (\S+)\s\{\[%eval ", text)
        assert len(words) == int(header["PlyCount"])
        for word in words[:30]:
            legal = pyffish.legal_moves(variant, fen, [])
            near = (move for move in legal if word.rstrip("+#").endswith(move[-2:]))
            [move] = (move for move in near if pyffish.get_san(variant, fen, move) == word)
            fen = pyffish.get_fen(variant, fen, [move])


def main(original: str, annotated: str, *janggi: str) -> None:
    for pair in zip(games(original), games(annotated), strict=True):
        compare(*pair)
    assert extracted(original) == extracted(annotated) != b""
    for path in janggi:
        check_janggi(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
