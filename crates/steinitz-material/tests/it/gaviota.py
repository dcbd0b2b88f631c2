"""Prints Gaviota's verdict on every placement of White's king and pawn and Black's king.

Each has one character for White to move and one for Black: W, D, or - if it is illegal.
"""

import sys
from itertools import product

import chess
from chess.gaviota import PythonTablebase

tables = PythonTablebase()
tables.add_directory(sys.argv[1])
board = chess.Board(None)
verdicts: list[str] = []
for king, pawn, bare_king in product(chess.BB_SQUARES, repeat=3):
    if pawn & (chess.BB_BACKRANKS | king | bare_king) or king == bare_king:
        verdicts += "--"
        continue
    board.pawns, board.kings = pawn, king | bare_king
    board.occupied_co[chess.WHITE], board.occupied_co[chess.BLACK] = king | pawn, bare_king
    board.occupied = king | pawn | bare_king
    for board.turn in (chess.WHITE, chess.BLACK):
        verdicts += "-" if board.was_into_check() else "W" if tables.probe_dtm(board) else "D"
sys.stdout.write("".join(verdicts))
