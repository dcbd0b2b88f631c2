//! Where the men stand.

use steinitz_board::{Bitboard, BoardView, Color, Piece, Square};
use steinitz_core::{Table, Weight};

use crate::{Kings, Material, Pawns, Structure};

/// Every man, the turn and the clock: all that can be known without looking along a line.
#[derive(Clone, Debug)]
pub struct Placement {
    structure: Structure,
    halfmove_clock: u16,
    side_to_move: Color,
}

impl Placement {
    #[inline(always)]
    pub(crate) fn new(board: &(impl BoardView + ?Sized)) -> Self {
        let (pawns, kings) = (board.pieces(Piece::Pawn), board.pieces(Piece::King));
        let (white, black) = (board.side(Color::White), board.side(Color::Black));
        let kinds = [
            pawns,
            board.pieces(Piece::Knight),
            board.pieces(Piece::Bishop),
            board.pieces(Piece::Rook),
            board.pieces(Piece::Queen),
            kings,
        ];
        let sides = [Bitboard(white), Bitboard(black)];
        let kings = Kings {
            pawns: Pawns([Bitboard(white & pawns), Bitboard(black & pawns)]),
            // A board without a king gets some score, rather than a panic.
            squares: [
                Square::new((white & kings).trailing_zeros()),
                Square::new((black & kings).trailing_zeros()),
            ],
            castling_rooks: Bitboard(board.castling_rooks()),
        };
        Self {
            structure: Structure { kings, material: Material::new(kinds, sides) },
            halfmove_clock: board.halfmove_clock(),
            side_to_move: board.side_to_move(),
        }
    }

    /// A side's men of one kind.
    #[inline(always)]
    pub fn pieces(&self, side: Color, piece: Piece) -> Bitboard {
        self.side(side) & self.of_kind(piece)
    }

    /// Both sides' men of one kind.
    #[inline(always)]
    pub fn of_kind(&self, piece: Piece) -> Bitboard {
        Bitboard(self.structure.material.kinds[piece.index()])
    }

    /// Each side's weight, White's first: entry 1 for the side to move, and 0 for the other.
    #[inline(always)]
    pub fn by_turn(&self, weights: Table<Weight, 2>) -> [Weight; 2] {
        [weights.at((!self.side_to_move).index()), weights.at(self.side_to_move.index())]
    }

    /// A side's knights and bishops.
    #[inline(always)]
    pub fn minors(&self, side: Color) -> Bitboard {
        self.side(side) & (self.of_kind(Piece::Knight) | self.of_kind(Piece::Bishop))
    }

    /// A side's rooks and queens.
    #[inline(always)]
    pub fn majors(&self, side: Color) -> Bitboard {
        self.side(side) & (self.of_kind(Piece::Rook) | self.of_kind(Piece::Queen))
    }

    /// A side's men but for its pawns and king.
    #[inline(always)]
    pub fn officers(&self, side: Color) -> Bitboard {
        self.minors(side) | self.majors(side)
    }

    /// All of a side's men.
    #[inline(always)]
    pub fn side(&self, side: Color) -> Bitboard {
        self.structure.material.sides[side.index()]
    }

    /// Every man.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.structure.material.sides[0] | self.structure.material.sides[1]
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, side: Color) -> Square {
        self.structure.kings.of(side)
    }

    /// The pawns, the kings and the counts.
    #[inline(always)]
    pub fn structure(&self) -> &Structure {
        &self.structure
    }

    /// The kings and castling rights.
    #[inline(always)]
    pub fn kings(&self) -> &Kings {
        &self.structure.kings
    }

    /// The pawns.
    #[inline(always)]
    pub fn pawns(&self) -> &Pawns {
        &self.structure.kings.pawns
    }

    /// The counts.
    #[inline(always)]
    pub fn material(&self) -> &Material {
        &self.structure.material
    }

    /// The same as [`Material::phase`], and cheaper where no term needs the other counts.
    #[inline(always)]
    pub fn phase(&self) -> i32 {
        let minors = self.of_kind(Piece::Knight) | self.of_kind(Piece::Bishop);
        let majors = 2 * self.of_kind(Piece::Rook).count() + 4 * self.of_kind(Piece::Queen).count();
        ((minors.count() + majors) as i32).min(Material::FULL_PHASE)
    }

    /// Who moves next.
    #[inline(always)]
    pub fn side_to_move(&self) -> Color {
        self.side_to_move
    }

    /// Half-moves since the last capture or pawn move, up to 100.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> i32 {
        i32::from(self.halfmove_clock).min(100)
    }
}
