//! Playing a record's moves.

use steinitz_core::Game;
use steinitz_janggi::{Move, Position, Rules};

use super::{
    moves::{Numbering, Word, read_word},
    result, tags,
    text::{Parts, Span},
};
use crate::{Record, Skip, SkipCause, error::quote, limits};

/// The moves are played before the result is judged, so a game that is left out for its result is
/// known to be sound.
pub(super) fn read(parts: &Parts<'_>, rules: Rules) -> Result<Record<Position>, Skip> {
    let Replay { positions, fault, .. } = Replay::of(parts, rules);
    fault.map_or_else(|| Ok(Record::new(positions, result::label(parts)?)), Err)
}

/// A record's moves, as far as they can be played.
pub(super) struct Replay {
    pub(super) rules: Rules,
    pub(super) positions: Vec<Position>,
    /// Each move, with the number of its word.
    pub(super) moves: Vec<(usize, Move)>,
    pub(super) fault: Option<Skip>,
}

impl Replay {
    pub(super) fn of(parts: &Parts<'_>, rules: Rules) -> Self {
        let under = |rules| {
            let mut replay = Self { rules, positions: Vec::new(), moves: Vec::new(), fault: None };
            replay.fault = play(parts, &mut replay).err();
            replay
        };
        // A record does not say whether bikjang applied, and most servers play without it.
        let strict = under(rules);
        match &strict.fault {
            Some(skip) if skip.cause == SkipCause::Illegal && rules.has_bikjang() => {
                under(if rules.counts_points() { Rules::Modern } else { Rules::Casual })
            }
            _ => strict,
        }
    }
}

fn play(parts: &Parts<'_>, replay: &mut Replay) -> Result<(), Skip> {
    let Replay { rules, ref mut positions, ref mut moves, .. } = *replay;
    let old_style = parts.values(&["기보형식"]).any(|format| format.text == "구좌표");
    let numbering = if old_style { Numbering::Running } else { Numbering::RowColumn };
    let mut now = tags::start(parts, rules)?;
    positions.push(now.clone());
    for (index, &span) in parts.words.iter().enumerate() {
        let Some(word) = read_word(span.text, numbering) else {
            return Err(
                span.skip(SkipCause::Malformed, format!("{} is not a move", quote(span.text)))
            );
        };
        let (us, king) = (now.side_to_move(), now.king(now.side_to_move()));
        let (from, to) = match word {
            Word::Aside => continue,
            Word::Pass => (king, king),
            Word::Move { from, to, piece } if now.man_on(from) == Some((us, piece)) => (from, to),
            Word::Move { from, piece, .. } => {
                let why = format!("{} has no {piece} on {from}", Position::SIDES[us.index()]);
                return Err(illegal(span, positions.len(), &why));
            }
        };
        let Some(mv) = now.find_move(from, to).or_else(|| {
            // Some servers let play go on after two passes, which a FEN forgets.
            now = Position::from_fen(&now.to_string(), rules).ok()?;
            now.find_move(from, to)
        }) else {
            return Err(illegal(span, positions.len(), &format!("{from}{to} in {now}")));
        };
        if positions.len() > limits::GAME_PLIES {
            return Err(Skip::too_many_moves());
        }
        now = now.after(mv);
        positions.push(now.clone());
        moves.push((index, mv));
    }
    Ok(())
}

fn illegal(span: Span<'_>, number: usize, why: &str) -> Skip {
    span.skip(SkipCause::Illegal, format!("move {number}, {}, is illegal: {why}", quote(span.text)))
}
