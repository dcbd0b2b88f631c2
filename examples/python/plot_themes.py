"""Plots how each theme moves through the first game of a PGN file.

    python plot_themes.py games.pgn themes.png

It needs python-chess and Matplotlib.
"""

import argparse
import sys
from pathlib import Path

import chess.pgn
import matplotlib.pyplot as plt
import numpy as np
import steinitz


def main() -> None:
    """Reads the game and writes the picture."""
    parser = argparse.ArgumentParser(description="Plots a game's themes.")
    parser.add_argument("games", type=Path, help="a PGN file")
    parser.add_argument("picture", type=Path, help="the PNG, SVG or PDF file to write")
    arguments = parser.parse_args()
    try:
        with arguments.games.open(encoding="utf-8-sig", errors="replace") as file:
            game = chess.pgn.read_game(file)
    except OSError as error:
        sys.exit(str(error))
    if game is None or game.errors or game.next() is None:
        sys.exit(f"{arguments.games}: {game.errors[0] if game and game.errors else 'no moves'}")

    # A static score misleads in the middle of an exchange, so those positions are left out.
    boards = [
        node.board()
        for node in [game, *game.mainline()]
        if (after := node.next()) is None or not node.board().is_capture(after.move)
    ]
    evaluator = steinitz.standard()
    moves = np.array([board.ply() / 2 for board in boards])
    themes = evaluator.assess_many(boards)
    rows = {"score": evaluator.evaluate_many(boards, "white")}
    rows |= {name: themes[name] for name in themes.dtype.names or ()}

    figure, axes = plt.subplots(len(rows), sharex=True, figsize=(8, 11), layout="constrained")
    for axis, (name, scores) in zip(axes, rows.items(), strict=True):
        for ahead, color in [(scores >= 0, "#1f6fd0"), (scores <= 0, "#c2570c")]:
            axis.fill_between(moves, scores, where=ahead, interpolate=True, color=color, lw=0)
        limit = max(100, np.abs(scores).max())
        axis.set_ylim(-limit, limit)
        axis.set_ylabel(name.replace("_", "\n"), rotation=0, ha="right", va="center")
    axes[-1].set_xlabel("move")
    players = f"{game.headers['White']} against {game.headers['Black']}"
    figure.suptitle(f"{players}: centipawns for White", parse_math=False)
    figure.savefig(arguments.picture)


if __name__ == "__main__":
    main()
