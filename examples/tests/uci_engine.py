"""Drives the example engine with python-chess, which refuses an illegal move."""

import random
import sys

import chess
from chess.engine import Limit, Mate, SimpleEngine


def beats_random_moves(engine: SimpleEngine, side: chess.Color, limit: Limit) -> bool:
    board = chess.Board()
    while not (outcome := board.outcome()):
        if board.turn == side:
            move = engine.play(board, limit).move
        else:
            move = random.choice(list(board.legal_moves))
        assert move
        board.push(move)
    return outcome.winner == side


def main() -> None:
    random.seed(1)
    with SimpleEngine.popen_uci(sys.argv[1]) as engine:
        ladder = chess.Board("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1")
        assert engine.analyse(ladder, Limit(depth=4))["score"].white() == Mate(2)
        assert engine.play(ladder, Limit(nodes=1)).move
        assert engine.play(chess.Board(), Limit(white_clock=1, black_clock=1)).move
        with engine.analysis(chess.Board()) as endless:
            endless.get()
            endless.stop()
            assert endless.wait().move
        assert beats_random_moves(engine, chess.WHITE, Limit(nodes=5000))
        assert beats_random_moves(engine, chess.BLACK, Limit(depth=3))


if __name__ == "__main__":
    main()
