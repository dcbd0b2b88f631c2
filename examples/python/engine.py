"""A small python-chess engine: alpha-beta with a capture search, on the Steinitz evaluation.

    python engine.py [--depth N] [--moves N] [FEN]

It plays both sides, and prints the game as it goes.
"""

import argparse

import chess
import steinitz

MATE = 30_000


class Engine:
    """A search of fixed depth. The evaluation is static, so all tactics are found here."""

    def __init__(self) -> None:
        self.evaluator = steinitz.standard()

    def best_move(self, board: chess.Board, depth: int) -> tuple[chess.Move, int]:
        """The move to play in a game that is not over, and its score for the side to move."""
        best, alpha = chess.Move.null(), -2 * MATE
        for move in ordered(board, list(board.legal_moves)):
            board.push(move)
            score = -self.search(board, depth - 1, -2 * MATE, -alpha)
            board.pop()
            if score > alpha:
                best, alpha = move, score
        return best, alpha

    def search(self, board: chess.Board, depth: int, alpha: int, beta: int) -> int:
        """The score for the side to move, held between `alpha` and `beta`."""
        if board.is_repetition(2):
            return 0
        if depth > 0 or board.is_check():
            moves = list(board.legal_moves)
            if not moves:
                # More depth left means an earlier mate.
                return -MATE - depth if board.is_check() else 0
        else:
            # Past the horizon a side may rest on the static score, or go on taking.
            alpha = max(alpha, self.evaluator.evaluate(board))
            moves = list(board.generate_legal_captures()) if alpha < beta else []
        for move in ordered(board, moves):
            board.push(move)
            alpha = max(alpha, -self.search(board, depth - 1, -beta, -alpha))
            board.pop()
            if alpha >= beta:
                break
        return alpha


def ordered(board: chess.Board, moves: list[chess.Move]) -> list[chess.Move]:
    """The largest victim first, and then the smallest attacker, which cuts off soonest."""

    def kind(square: chess.Square) -> int:
        return board.piece_type_at(square) or 0

    return sorted(moves, key=lambda move: (-kind(move.to_square), kind(move.from_square)))


def main() -> None:
    """Plays a game against itself."""
    parser = argparse.ArgumentParser(description="Plays chess against itself.")
    parser.add_argument("board", nargs="?", type=chess.Board, default=chess.Board(), metavar="FEN")
    parser.add_argument("--depth", type=int, default=2, help="in half-moves")
    parser.add_argument("--moves", type=int, default=40, help="the most half-moves to play")
    arguments = parser.parse_args()
    board, engine = arguments.board, Engine()
    if not board.is_valid():
        parser.error("the position is not legal")
    while len(board.move_stack) < arguments.moves and not board.is_game_over(claim_draw=True):
        move, score = engine.best_move(board, arguments.depth)
        print(f"{board.variation_san([move]):14}{score if board.turn else -score:+}", flush=True)
        board.push(move)
    print(engine.evaluator.assess(board))


if __name__ == "__main__":
    main()
