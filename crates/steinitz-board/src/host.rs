//! Checks for an engine's own [`BoardView`], to call from its tests.
//!
//! Evaluating trusts the board, for speed. A board that numbers its squares from a8 gets scores
//! that look plausible and are wrong, so check it once:
//!
//! ```
//! # use steinitz_board::{Position as MyBoard, host};
//! host::check(|fen| fen.parse::<MyBoard>().unwrap())?;
//! # Ok::<(), host::ViewError>(())
//! ```

use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt;

use crate::{Bitboard, BoardView, Color, Piece, Position, Setup, SetupError, Square};

/// What is wrong with a board's view of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ViewError {
    /// The position that the board should have shown.
    pub fen: String,
    /// How the board differs.
    pub fault: String,
}

impl fmt::Display for ViewError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, fen } = self;
        write!(f, "{fault}, in {fen}")
    }
}

impl core::error::Error for ViewError {}

/// A way in which a board differs from the position that it should show.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Fault {
    /// The men are right, but the squares are numbered another way.
    SquareOrder(Square, Square),
    /// White's men are shown as Black's, and Black's as White's.
    SidesExchanged,
    /// The board shows no possible position: bitboards overlap, say, or a king is missing.
    Invalid(SetupError),
    /// The board is possible, but differs in the way described.
    Differs(String),
}

impl fmt::Display for Fault {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SquareOrder(first, second) => write!(
                f,
                "wrong square order: bits 0 and 1 are {first} and {second}, but must be a1 and b1"
            ),
            Self::SidesExchanged => f.write_str("White and Black are exchanged"),
            Self::Invalid(error) => error.fmt(f),
            Self::Differs(text) => f.write_str(text),
        }
    }
}

/// Lopsided on both axes, with each castling right seen alone and in company.
const PROBES: [&str; 6] = [
    "r1b1k2r/pp1n1pp1/2p1p2p/q7/1bBP4/2N1PN2/PPQ2PPP/R4RK1 w kq - 3 12",
    "r3k1r1/1b3p2/p3pn1p/1p6/3N4/2P1B1P1/P4P1P/1R2K2R b Kq - 7 21",
    "4k2r/6pp/8/2n5/8/1B6/PP6/R3K3 w Qk - 12 30",
    "8/5pk1/6p1/3Q4/1q5P/8/2K5/8 b - - 41 67",
    "6k1/8/8/8/8/8/7P/4K2R w K - 1 50",
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
];

/// Has `build` make a board from each of a few standard FENs, and checks what the boards show.
///
/// # Errors
/// The first difference, with its likely cause.
pub fn check<B: BoardView>(mut build: impl FnMut(&str) -> B) -> Result<(), ViewError> {
    PROBES
        .into_iter()
        .try_for_each(|fen| check_against(&build(fen), &fen.parse().expect("the probes are valid")))
}

/// Checks that a board shows this position. A halfmove clock of 0 always passes.
///
/// # Errors
/// The first difference, with its likely cause.
pub fn check_against(
    board: &(impl BoardView + ?Sized),
    expected: &Position,
) -> Result<(), ViewError> {
    let fault = find_fault(&Setup::from_view(board), expected.setup());
    fault.map_or(Ok(()), |fault| {
        Err(ViewError { fen: expected.to_string(), fault: fault.to_string() })
    })
}

/// Checks that a board shows some possible position. It is cheap enough for a `debug_assert!`
/// in a search, but cannot always tell a wrong square order.
///
/// # Errors
/// If bitboards overlap, a king is missing, a castling right has no rook, and so on.
pub fn validate(board: &(impl BoardView + ?Sized)) -> Result<(), SetupError> {
    Setup::from_view(board).validate()
}

#[inline]
fn find_fault(shown: &Setup, expected: &Setup) -> Option<Fault> {
    if (shown.pieces, shown.sides) != (expected.pieces, expected.sides) {
        return Some(fault_in_men(shown, expected));
    }
    let differs = |what, shown: &dyn core::fmt::Debug, expected: &dyn core::fmt::Debug| {
        Some(Fault::Differs(format!("{what} gives {shown:?}, not {expected:?}")))
    };
    if shown.side_to_move != expected.side_to_move {
        differs("side_to_move", &shown.side_to_move, &expected.side_to_move)
    } else if shown.castling_rooks != expected.castling_rooks {
        differs("castling_rooks", &shown.castling_rooks, &expected.castling_rooks)
    } else if ![0, expected.halfmove_clock].contains(&shown.halfmove_clock) {
        differs("halfmove_clock", &shown.halfmove_clock, &expected.halfmove_clock)
    } else {
        None
    }
}

#[inline]
fn fault_in_men(shown: &Setup, expected: &Setup) -> Fault {
    if (shown.pieces, [shown.sides[1], shown.sides[0]]) == (expected.pieces, expected.sides) {
        return Fault::SidesExchanged;
    }
    // The eight symmetries of a square: any corner first, along the rank or along the file.
    for (corner, by_files) in [0, 7, 56, 63].into_iter().flat_map(|c| [(c, false), (c, true)]) {
        let meant = |bit: Square| {
            let bit = if by_files { Square::at(bit.rank(), bit.file()) } else { bit };
            Square::new(bit as u32 ^ corner)
        };
        let renumber = |set: Bitboard| set.into_iter().map(meant).collect::<Bitboard>();
        if (shown.pieces.map(renumber), shown.sides.map(renumber))
            == (expected.pieces, expected.sides)
        {
            return Fault::SquareOrder(meant(Square::A1), meant(Square::B1));
        }
    }
    let men_alone = Setup { castling_rooks: Bitboard::EMPTY, ..*shown };
    if let Err(error) = men_alone.validate() {
        return Fault::Invalid(error);
    }
    let name = |man: Option<(Color, Piece)>| {
        man.map_or("nothing".into(), |(color, piece)| format!("{color}'s {piece}"))
    };
    let square = (0..64).map(Square::new).find(|&at| shown.man_on(at) != expected.man_on(at));
    let square = square.expect("valid boards that differ do so on a square");
    let (shown, expected) = (name(shown.man_on(square)), name(expected.man_on(square)));
    Fault::Differs(format!("{square} holds {shown}, not {expected}"))
}
