"""Answers each line `question;variant;fen;moves` with what pyffish says."""

import sys

import pyffish  # type: ignore


def cho_points(value: int, moves: list[str]) -> str:
    """Cho's points, from a value for the side to move."""
    if value == 0:
        return "0.5"
    return "1" if (value > 0) == (len(moves) % 2 == 0) else "0"


def answer(question: str, variant: str, fen: str, moves: list[str]) -> str:
    if question == "san":
        return " ".join(pyffish.get_san_moves(variant, fen, moves))
    if question == "claim":
        over, value = pyffish.is_optional_game_end(variant, fen, moves)
        return cho_points(value, moves) if over else "none"
    legal = pyffish.legal_moves(variant, fen, moves)
    if question == "result" and not legal:
        return cho_points(pyffish.game_result(variant, fen, moves), moves)
    return " ".join(sorted(legal))


for line in sys.stdin:
    question, variant, fen, moves = line.split(";")
    print(answer(question, variant, fen, moves.split()), flush=True)
