"""What passes for a position, and for a side."""

from typing import Literal, Protocol, TypeAlias


class Board(Protocol):
    """A python-chess `Board`, which is read by its attributes and never changed.

    Besides those declared here, they are the other bitboards from `pawns` to `queens`, `occupied_co`,
    `castling_rights`, `ep_square`, `halfmove_clock`, `fullmove_number` and `uci_variant`.
    """

    @property
    def kings(self) -> int:
        """Both kings, as a bitboard."""

    @property
    def turn(self) -> bool:
        """Whether White moves next."""

    def clean_castling_rights(self) -> int:
        """The rooks that may really castle."""


Position: TypeAlias = Board | str | bytes
"""A board, or a FEN as people paste it, such as `startpos moves e4 e5`. Janggi takes only FENs."""

Perspective: TypeAlias = Literal["side", "white", "black", "cho", "han"]
"""For whom a positive score is good: the side to move, or one of the two."""
