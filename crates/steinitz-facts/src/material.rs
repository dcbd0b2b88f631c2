//! How many of each piece there are.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothSquares, Key};

use crate::axes::{Army, Bishops, KnightsAndMajors};

/// Each side's count of each piece, with its light and dark bishops told apart: the key of the
/// `material` table.
///
/// Examples without a position are about [the crate's](crate).
#[derive(Clone, Copy, Debug)]
pub struct Material {
    /// For each side, a byte each for knights to queens, and then for the bishops on light squares.
    pub(crate) pieces: [u64; 2],
    pawns: [u32; 2],
    /// No part of the key: only explanations may see where the men stand.
    pub(crate) kinds: [u64; 6],
    pub(crate) sides: [Bitboard; 2],
}

const LIGHT_BISHOPS: usize = 4;
const PHASES: [u8; 4] = [1, 1, 2, 4];

/// The counts times the values, summed in one multiplication. No legal sum overflows a byte.
#[inline(always)]
fn weigh(counts: u64, [knight, bishop, rook, queen]: [u8; 4]) -> i32 {
    (counts.wrapping_mul(u64::from_be_bytes([knight, bishop, rook, queen, 0, 0, 0, 0])) >> 56)
        as i32
}

impl Material {
    /// The [`phase`](Self::phase) of the opening position.
    pub const FULL_PHASE: i32 = 24;

    #[inline(always)]
    pub(crate) fn new(kinds: [u64; 6], sides: [Bitboard; 2]) -> Self {
        let [pawns, knights, bishops, rooks, queens, _] = kinds;
        let [white, black] = [sides[0].0, sides[1].0];
        let light = bishops & Bitboard::LIGHT.0;
        let pack = |side: u64| {
            let count = |men: u64, byte: u32| u64::from((men & side).count_ones()) << (8 * byte);
            count(knights, 0)
                | count(bishops, 1)
                | count(rooks, 2)
                | count(queens, 3)
                | count(light, 4)
        };
        let pawns = [(pawns & white).count_ones(), (pawns & black).count_ones()];
        Self { pieces: [pack(white), pack(black)], pawns, kinds, sides }
    }

    /// The key alone.
    #[inline(always)]
    pub(crate) fn of_counts(pieces: [u64; 2], pawns: [u32; 2]) -> Self {
        Self { pieces, pawns, kinds: [0; 6], sides: [Bitboard::EMPTY; 2] }
    }

    #[inline(always)]
    fn byte(&self, side: Color, index: usize) -> i32 {
        (self.pieces[side.index()] >> (8 * index) & 0xff) as i32
    }

    /// How many of a piece a side has.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().count(Black, Rook), 2);
    /// ```
    #[inline(always)]
    pub fn count(&self, side: Color, piece: Piece) -> i32 {
        match piece {
            Piece::Pawn => self.pawns[side.index()] as i32,
            Piece::King => 1,
            _ => self.byte(side, piece.index() - 1),
        }
    }

    /// Both sides' men of one kind, to count and to credit in an explanation. Where they stand is
    /// no part of the key, so it must not decide which weights apply.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// use steinitz_core::BothSquares;
    /// assert_eq!(board.material().men(Bishop).counts(), [1, 0]);
    /// ```
    #[inline(always)]
    pub fn men(&self, piece: Piece) -> impl BothSquares + use<> {
        let men = Bitboard(self.kinds[piece.index()]);
        let counts =
            [self.count(Color::White, piece).into(), self.count(Color::Black, piece).into()];
        Men([men & self.sides[0], men & self.sides[1]], counts)
    }

    /// A side's knights and bishops.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().minors(White), 2);
    /// ```
    #[inline(always)]
    pub fn minors(&self, side: Color) -> i32 {
        self.count(side, Piece::Knight) + self.count(side, Piece::Bishop)
    }

    /// Which kinds of pieces a side has: 1 for any knight, plus 2 for a bishop, 4 for a rook and 8
    /// for a queen.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().army(Black), 1 + 4);
    /// ```
    #[inline(always)]
    pub fn army(&self, side: Color) -> usize {
        // The addition sets the top bit of each count that is not zero.
        let present = ((self.pieces[side.index()] & 0xffff_ffff) + 0x7f7f_7f7f) >> 7 & 0x0101_0101;
        weigh(present, [1, 2, 4, 8]) as usize & 15
    }

    /// A side's [`army`](Self::army), as flags.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().kinds(Black), axes::Army::KNIGHT | axes::Army::ROOK);
    /// ```
    #[inline(always)]
    pub fn kinds(&self, side: Color) -> Army {
        Army::from_bits_retain(self.army(side) as u8)
    }

    /// The same without its bishops.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert!(board.material().company(White).contains(axes::KnightsAndMajors::ROOK));
    /// ```
    #[inline(always)]
    pub fn company(&self, side: Color) -> KnightsAndMajors {
        let (army, mut company) = (self.kinds(side), KnightsAndMajors::empty());
        company.set(KnightsAndMajors::KNIGHT, army.contains(Army::KNIGHT));
        company.set(KnightsAndMajors::ROOK, army.contains(Army::ROOK));
        company.set(KnightsAndMajors::QUEEN, army.contains(Army::QUEEN));
        company
    }

    /// A side's pieces, pawns aside, at 3 for a minor piece, 5 for a rook and 9 for a queen.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().piece_points(Black), 13);
    /// ```
    #[inline(always)]
    pub fn piece_points(&self, side: Color) -> i32 {
        weigh(self.pieces[side.index()], [3, 3, 5, 9])
    }

    /// A side's pieces and pawns, a pawn counting 1.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().points(Black), 19);
    /// ```
    #[inline(always)]
    pub fn points(&self, side: Color) -> i32 {
        self.piece_points(side) + self.count(side, Piece::Pawn)
    }

    /// Whether a side has a bishop on the light squares, and whether on the dark.
    #[inline(always)]
    fn bishop_shades(&self, side: Color) -> [bool; 2] {
        let light = self.byte(side, LIGHT_BISHOPS);
        [light > 0, self.count(side, Piece::Bishop) > light]
    }

    /// A side's bishops as seen from some squares of one colour: 0 for none, 1 for one on that
    /// colour, 2 for one on the other, and 3 for both.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().bishops_from(White, Bitboard::LIGHT), 1);
    /// assert_eq!(board.material().bishops_from(White, Bitboard::DARK), 2);
    /// ```
    #[inline(always)]
    pub fn bishops_from(&self, side: Color, squares: Bitboard) -> usize {
        let [light, dark] = self.bishop_shades(side).map(usize::from);
        if (squares & Bitboard::LIGHT).any() { light + 2 * dark } else { dark + 2 * light }
    }

    /// The same as flags.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().bishops(White, Bitboard::LIGHT), axes::Bishops::ON_COLOR);
    /// ```
    #[inline(always)]
    pub fn bishops(&self, side: Color, squares: Bitboard) -> Bishops {
        Bishops::from_bits_retain(self.bishops_from(side, squares) as u8)
    }

    /// Whether a side has bishops of both colours.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"4k3/8/8/8/8/8/8/2B1KB2 w - - 0 1".parse::<Position>().unwrap());
    /// assert!(board.material().has_bishop_pair(White));
    /// ```
    #[inline(always)]
    pub fn has_bishop_pair(&self, side: Color) -> bool {
        let [light, dark] = self.bishop_shades(side);
        light & dark
    }

    /// Whether both sides have bishops, and they can never meet.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1".parse::<Position>().unwrap());
    /// assert!(board.material().has_opposite_bishops());
    /// ```
    #[inline(always)]
    pub fn has_opposite_bishops(&self) -> bool {
        let (white, black) = (self.bishop_shades(Color::White), self.bishop_shades(Color::Black));
        (white[0] != white[1]) & (white[0] != black[0]) & (white[1] != black[1])
    }

    /// Both sides' pieces at 1 for a minor piece, 2 for a rook and 4 for a queen, up to
    /// [`FULL_PHASE`](Self::FULL_PHASE).
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().phase(), 11);
    /// ```
    #[inline(always)]
    pub fn phase(&self) -> i32 {
        weigh(self.pieces[0] + self.pieces[1], PHASES).min(Self::FULL_PHASE)
    }

    /// One side's share of the phase, without a limit.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.material().phase_of(Black), 5);
    /// ```
    #[inline(always)]
    pub fn phase_of(&self, side: Color) -> i32 {
        weigh(self.pieces[side.index()], PHASES)
    }
}

#[derive(Clone, Copy)]
struct Men([Bitboard; 2], [i64; 2]);

impl BothSquares for Men {
    #[inline(always)]
    fn bits(self, side: Color) -> u128 {
        self.0[side.index()].0.into()
    }

    #[inline(always)]
    fn counts(self) -> [i64; 2] {
        self.1
    }
}

impl Key for Material {
    const TABLE: &'static str = "material";
    const BYTES: usize = 64 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        [
            self.pieces[0] << 8 | u64::from(self.pawns[0]),
            self.pieces[1] << 8 | u64::from(self.pawns[1]),
            0,
        ]
    }

    #[inline(always)]
    fn from_words([white, black, _]: [u64; 3]) -> Self {
        Self::of_counts([white >> 8, black >> 8], [white as u32 & 0xff, black as u32 & 0xff])
    }
}
