"""Drives `steinitz uci` with python-chess, and checks its Janggi with pyffish.

Usage: uci_client.py STEINITZ MATCH.pgn
"""

import io
import logging
import subprocess
import sys
import time

import chess
import chess.engine
import chess.pgn
import pyffish  # type: ignore[import-not-found]
from chess.engine import Limit, SimpleEngine


def play_out(engine: SimpleEngine, board: chess.Board, limits: list[Limit]) -> None:
    """python-chess raises on an illegal move."""
    while not board.is_game_over(claim_draw=True) and board.ply() < 120:
        result = engine.play(board, limits[board.ply() % len(limits)], info=chess.engine.INFO_ALL)
        assert result.move is not None
        assert result.info.get("pv", [result.move])[0] == result.move
        board.push(result.move)


def check_chess(engine: SimpleEngine) -> None:
    assert {"Hash", "Stack", "Weights", "UCI_Chess960", "UCI_Variant"} <= set(engine.options)
    engine.configure({"Hash": 2, "Stack": "classic"})
    clocks = [Limit(white_clock=left, black_clock=left, white_inc=0.001) for left in (0.2, -1)]
    play_out(engine, chess.Board(), [Limit(nodes=300), Limit(depth=3), Limit(time=0.002), *clocks])
    play_out(engine, chess.Board.from_chess960_pos(7), [Limit(nodes=300)])

    for fen, chess960, text in [
        ("4k3/8/8/8/8/8/8/RK6 w A - 0 1", True, "b1a1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", True, "e1h1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", False, "e1g1"),
    ]:
        board, castling = chess.Board(fen, chess960=chess960), chess.Move.from_uci(text)
        assert engine.play(board, Limit(depth=2), root_moves=[castling]).move == castling

    mate = engine.analyse(chess.Board("7k/8/8/6K1/8/8/8/R7 w - - 0 1"), Limit(depth=8))
    assert mate["score"].white() == chess.engine.Mate(2)
    with engine.analysis(chess.Board()) as analysis:
        time.sleep(0.1)
        analysis.stop()
        assert analysis.wait().move in list(chess.Board().legal_moves)
    engine.ping()


def check_refusal(engine: SimpleEngine) -> None:
    board = chess.Board()
    engine.configure({"Weights": "lost.toml", "Move Overhead": 0})
    refusal = engine.play(board, Limit(depth=1), info=chess.engine.INFO_ALL)
    assert refusal.move is None and "lost.toml" in refusal.info["string"]
    with engine.analysis(board) as analysis:
        assert analysis.wait().move is None
    engine.configure({"Weights": "<empty>"})
    assert engine.play(board, Limit(depth=1)).move is not None
    assert engine.play(board, Limit(depth=1), root_moves=[]).move is None


def check_pondering(engine: SimpleEngine) -> None:
    """The opponent plays the expected move, and then another one, by turns."""
    board, traffic = chess.Board(), io.StringIO()
    log = logging.getLogger("chess.engine")
    log.addHandler(logging.StreamHandler(traffic))
    log.setLevel(logging.DEBUG)
    for turn in range(6):
        limit = Limit(depth=5, white_clock=600, black_clock=600)
        result = engine.play(board, limit, ponder=True)
        assert result.move is not None and result.ponder is not None
        board.push(result.move)
        other = next(move for move in board.legal_moves if move != result.ponder)
        board.push(other if turn % 2 else result.ponder)
    assert traffic.getvalue().count("<< ponderhit") == 3


def check_janggi(steinitz: str) -> None:
    for variant in ["janggi", "janggitraditional", "janggimodern", "janggicasual"]:
        start, moves = pyffish.start_fen(variant), list[str]()
        pipe = subprocess.PIPE
        with subprocess.Popen([steinitz, "uci"], stdin=pipe, stdout=pipe, text=True) as engine:
            assert engine.stdin and engine.stdout
            engine.stdin.write(f"setoption name UCI_Variant value {variant}\n")
            while len(moves) < 40:
                engine.stdin.write(f"position startpos moves {' '.join(moves)}\ngo nodes 200\n")
                engine.stdin.flush()
                best = next(line for line in engine.stdout if line.startswith("best")).split()[1]
                legal = pyffish.legal_moves(variant, start, moves)
                assert best in (legal or ["(none)"]), (variant, moves, best)
                if not legal:
                    break
                moves.append(best)


def check_pgn(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert games
    for game in games:
        assert not game.errors
        assert game.end().board().result(claim_draw=True) == game.headers["Result"]


if __name__ == "__main__":
    with SimpleEngine.popen_uci([sys.argv[1], "uci"], timeout=60) as steinitz:
        check_chess(steinitz)
        check_refusal(steinitz)
        check_pondering(steinitz)
    check_janggi(sys.argv[1])
    check_pgn(sys.argv[2])
