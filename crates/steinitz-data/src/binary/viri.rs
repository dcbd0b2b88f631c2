//! viriformat: a marlinformat position, and then each move with the score that it was chosen by.

use steinitz_board::{Game, Move, Position, Square};
use steinitz_core::Score;

use super::{BOARD_BYTES, Labelled, marlin};

/// What ends a game. A move with its score has the same size.
pub(super) const END: [u8; 4] = [0; 4];

/// What a mate is written as. Trainers leave out scores from 31,339 up.
const MATE: i16 = 32_000;

/// The length of the game that `bytes` start with, if its end is there.
pub(super) fn length(bytes: &[u8]) -> Option<usize> {
    let moves = bytes.get(BOARD_BYTES..)?.as_chunks().0.iter().position(|&entry| entry == END)?;
    Some(BOARD_BYTES + (moves + 1) * END.len())
}

/// Adds the position before each move. After an error, the game is not to be trusted.
pub(super) fn read(
    start: &[u8; BOARD_BYTES],
    moves: &[u8],
    found: &mut Vec<Labelled>,
) -> Result<(), String> {
    let Labelled { mut position, result, .. } = marlin::read(start)?;
    let entries = moves.as_chunks().0.iter().take_while(|&&entry| entry != END);
    for (number, &[a, b, low, high]) in (1..).zip(entries) {
        let mut word = u16::from_le_bytes([a, b]);
        // The promotion's bits mean nothing in other moves.
        if word >> 14 != 3 {
            word &= 0xcfff;
        }
        let Some(&mv) = position.legal_moves().iter().find(|&&mv| code(mv) == word) else {
            let [from, to] = [word, word >> 6].map(|bits| Square::new(u32::from(bits & 63)));
            return Err(format!("half-move {number}, {from}{to}, is illegal in {position}"));
        };
        found.push(Labelled { position, score: i16::from_le_bytes([low, high]), result });
        position = position.after(mv);
    }
    Ok(())
}

fn code(mv: Move) -> u16 {
    let kind = match mv.promotion() {
        Some(piece) => 12 + piece as u16 - 1,
        None => u16::from(mv.is_en_passant()) << 2 | u16::from(mv.is_castling()) << 3,
    };
    mv.from() as u16 | (mv.to() as u16) << 6 | kind << 12
}

pub(super) fn write(
    start: &Position,
    moves: impl Iterator<Item = (Move, Score)>,
    result: u8,
    out: &mut Vec<u8>,
) -> Result<(), String> {
    marlin::write(start, 0, result, out)?;
    for (mv, score) in moves {
        let score = match score {
            Score::MAX => MATE,
            Score::MIN => -MATE,
            _ => score.into(),
        };
        out.extend(code(mv).to_le_bytes());
        out.extend(score.to_le_bytes());
    }
    out.extend(END);
    Ok(())
}

/// A move to carry a lone position's score. Trainers leave out a position whose move captures, so
/// it is a capture only if one wins material.
pub(super) fn stand_in(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().min_by_key(|&mv| match position.gain(mv) {
        0 => (0, false),
        _ => (-position.exchange(mv).max(0), true),
    })
}
