//! Where the men stand.

use steinitz_board::{Bitboard, BoardView, Color, Piece, Square};
use steinitz_core::{Table, Weight};

use crate::{Kings, Material, Pawns, Structure};

/// Every man, the turn and the clock: all that can be known without looking along a line.
///
/// Examples without a position are about [the crate's](crate).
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
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pieces(White, Rook)), [A1, H1]);
    /// ```
    #[inline(always)]
    pub fn pieces(&self, side: Color, piece: Piece) -> Bitboard {
        self.side(side) & self.of_kind(piece)
    }

    /// Both sides' men of one kind.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.of_kind(Knight)), [F3, C6]);
    /// ```
    #[inline(always)]
    pub fn of_kind(&self, piece: Piece) -> Bitboard {
        Bitboard(self.structure.material.kinds[piece.index()])
    }

    /// Each side's weight, White's first: entry 1 for the side to move, and 0 for the other.
    ///
    /// ```
    /// # use steinitz_board::*; use steinitz_core::*; use steinitz_facts::*;
    /// weights! { struct Knights as "my_knights" { KNIGHT[2] = |to_move| (10 * to_move, 0); } }
    /// impl Term for Knights {
    ///     type Facts = Placement;
    ///     fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
    ///         r.on(board.by_turn(Self::KNIGHT), board.camps()[0].pieces(Piece::Knight));
    ///     }
    /// }
    /// let mut stack = Stack::<Chess, _>::new("mine", Knights, ());
    /// assert_eq!(stack.evaluate(&Position::default()).centipawns(), 20);
    /// ```
    #[inline(always)]
    pub fn by_turn(&self, weights: Table<Weight, 2>) -> [Weight; 2] {
        [weights.at((!self.side_to_move).index()), weights.at(self.side_to_move.index())]
    }

    /// A side's knights and bishops.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.minors(White)), [F3, B5]);
    /// ```
    #[inline(always)]
    pub fn minors(&self, side: Color) -> Bitboard {
        self.side(side) & (self.of_kind(Piece::Knight) | self.of_kind(Piece::Bishop))
    }

    /// A side's rooks and queens.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.majors(Black)), [A8, H8]);
    /// ```
    #[inline(always)]
    pub fn majors(&self, side: Color) -> Bitboard {
        self.side(side) & (self.of_kind(Piece::Rook) | self.of_kind(Piece::Queen))
    }

    /// A side's men but for its pawns and king.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.officers(Black)), [C6, A8, H8]);
    /// ```
    #[inline(always)]
    pub fn officers(&self, side: Color) -> Bitboard {
        self.minors(side) | self.majors(side)
    }

    /// All of a side's men.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.side(White).count(), 11);
    /// ```
    #[inline(always)]
    pub fn side(&self, side: Color) -> Bitboard {
        self.structure.material.sides[side.index()]
    }

    /// Every man.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.occupied() & Bitboard::file(4)), [E1, E8]);
    /// ```
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.structure.material.sides[0] | self.structure.material.sides[1]
    }

    /// Where a side's king stands.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.king(Black), E8);
    /// ```
    #[inline(always)]
    pub fn king(&self, side: Color) -> Square {
        self.structure.kings.of(side)
    }

    /// The pawns, the kings and the counts.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.structure().pawns(), board.pawns());
    /// ```
    #[inline(always)]
    pub fn structure(&self) -> &Structure {
        &self.structure
    }

    /// The kings and castling rights.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.kings().of(White), E1);
    /// ```
    #[inline(always)]
    pub fn kings(&self) -> &Kings {
        &self.structure.kings
    }

    /// The pawns.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().isolated(Black)), [D5]);
    /// ```
    #[inline(always)]
    pub fn pawns(&self) -> &Pawns {
        &self.structure.kings.pawns
    }

    /// The counts.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().count(White, Pawn), 6);
    /// ```
    #[inline(always)]
    pub fn material(&self) -> &Material {
        &self.structure.material
    }

    /// The same as [`Material::phase`], and cheaper where no term needs the other counts.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.phase(), 4 * 2 + 3);
    /// ```
    #[inline(always)]
    pub fn phase(&self) -> i32 {
        let minors = self.of_kind(Piece::Knight) | self.of_kind(Piece::Bishop);
        let majors = 2 * self.of_kind(Piece::Rook).count() + 4 * self.of_kind(Piece::Queen).count();
        ((minors.count() + majors) as i32).min(Material::FULL_PHASE)
    }

    /// Who moves next.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.side_to_move(), White);
    /// ```
    #[inline(always)]
    pub fn side_to_move(&self) -> Color {
        self.side_to_move
    }

    /// Half-moves since the last capture or pawn move, up to 100.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.halfmove_clock(), 4);
    /// ```
    #[inline(always)]
    pub fn halfmove_clock(&self) -> i32 {
        i32::from(self.halfmove_clock).min(100)
    }
}
