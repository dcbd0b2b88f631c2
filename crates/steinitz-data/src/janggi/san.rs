//! Moves in algebraic notation, such as `Hc3`, `Rixi7+` or, for a pass, `Ke2`.

use steinitz_board::SanError;
use steinitz_core::Game;
use steinitz_janggi::{Move, Position};

use crate::readable::MARKS;

/// Also takes UCI, and a FEN's `N` and `B` for the horse and the elephant.
pub(super) fn parse(position: &Position, text: &str) -> Result<Move, SanError> {
    let text = text.trim_end_matches(MARKS);
    let mut letters = text.chars();
    let letter = match letters.next() {
        Some('H') => 'N',
        Some('E') => 'B',
        Some(letter @ ('K' | 'A' | 'R' | 'C' | 'N' | 'B' | 'P')) => letter,
        Some('a'..='i' | '0' | '@') => return position.parse_uci(text).ok_or(SanError::Illegal),
        _ => return Err(SanError::Syntax),
    };
    let points = letters.as_str();
    let last_file = points.rfind(|c| matches!(c, 'a'..='i')).ok_or(SanError::Syntax)?;
    let (origin, target) = points.split_at(last_file);
    let origin = origin.strip_suffix(['x', '-']).unwrap_or(origin);
    let mut fitting = position.legal_moves().into_iter().filter(|mv| {
        position.man_on(mv.from()).is_some_and(|(_, piece)| piece.letter() == letter)
            && mv.to().to_string() == target
            && {
                let from = mv.from().to_string();
                ["", &from[..1], &from[1..], &from].contains(&origin)
            }
    });
    match (fitting.next(), fitting.next()) {
        (Some(mv), None) => Ok(mv),
        (None, _) => Err(SanError::Illegal),
        _ => Err(SanError::Ambiguous),
    }
}
