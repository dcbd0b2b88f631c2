//! The binary formats in which trainers keep labelled chess positions.

mod blocks;
mod bullet;
mod format;
mod marlin;
mod read;
mod viri;
mod write;

use std::any::Any;

pub use format::SampleFormat;
pub(crate) use read::{Records, Tally};
use steinitz_board::{Piece, Position, Setup, Square};
pub use write::Unwritable;

/// The size of a position in all three formats.
const BOARD_BYTES: usize = 32;

/// The same value under its other name, if the two types are one. It lets code that is written for
/// any game hand chess positions to these formats.
fn cast<A: 'static, B: 'static>(value: A) -> Option<B> {
    (&mut Some(value) as &mut dyn Any).downcast_mut::<Option<B>>()?.take()
}

/// A record's first 24 bytes: the occupied squares, and four bits for the man on each.
fn men(record: &[u8; BOARD_BYTES]) -> Result<(u64, [u8; 16]), String> {
    let occupied = u64::from_le_bytes(std::array::from_fn(|index| record[index]));
    match occupied.count_ones() {
        ..=32 => Ok((occupied, std::array::from_fn(|index| record[8 + index]))),
        count => Err(format!("the board has {count} men")),
    }
}

/// Adds the man with this code: his kind, plus 8 if he is Black's.
fn add_man(setup: &mut Setup, square: Square, code: u8) -> Result<(), String> {
    let Some(piece) = Piece::ALL.get(usize::from(code & 7)) else {
        return Err(format!("the code {code} on {square} is no piece"));
    };
    setup.pieces[piece.index()] |= square.bitboard();
    setup.sides[usize::from(code >> 3)] |= square.bitboard();
    Ok(())
}

fn legal(setup: Setup) -> Result<Position, String> {
    Position::try_from(setup).map_err(|error| error.to_string())
}

/// The points that a result's byte stands for.
fn points(result: u8) -> Result<f32, String> {
    match result {
        0..=2 => Ok(f32::from(result) / 2.0),
        _ => Err(format!("the result is {result}, not 0, 1 or 2")),
    }
}

/// A position with its labels as a file has them.
struct Labelled {
    position: Position,
    score: i16,
    result: f32,
}
