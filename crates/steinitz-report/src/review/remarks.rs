//! Choosing the few moves that deserve a sentence.

use std::cmp::Reverse;

use steinitz_core::{Game, Theme};

use super::{
    Moment, Remark, Value,
    shift::{Shift, balance},
};

/// The least change that is news in a level game, in centipawns.
const NEWS: i32 = 25;
/// A lead raises that by one part in so many, since little matters once a game is decided.
const LEAD_PARTS: i32 = 5;
/// The half-moves compared on each side of a change, so that both players have had the turn.
const WINDOW: usize = 3;
/// A game gets so many remarks at most, or if it is long, one in so many half-moves.
const MOST: usize = 12;

/// The remarks of a game, each with its half-move.
///
/// A remark waits until nothing is pending, so it is true of the board and tells of a whole trade.
/// Only the last move cannot wait.
pub(super) fn choose<G: Game>(moments: &[Moment<G>]) -> Vec<(usize, Remark)> {
    let is_scored = |moment: &&Moment<G>| matches!(moment.value, Value::Score(_));
    let is_settled = |&ply: &usize| {
        let is_end = ply == 0 || ply + 1 == moments.len();
        is_scored(&&moments[ply]) && (is_end || moments[ply].line.is_empty())
    };
    let settled: Vec<_> = (0..moments.len()).filter(is_settled).collect();
    let mut remarks = Vec::new();
    // The latest position whose material has lasted, as against a pawn that is soon won back.
    let mut standing = settled.first().map(|&ply| &moments[ply]);
    for (&from, &to) in settled.iter().zip(settled.iter().skip(1)) {
        let before: Vec<_> = moments[..=from].iter().rev().take(WINDOW).filter(is_scored).collect();
        let after: Vec<_> = moments[to..].iter().take(WINDOW).filter(is_scored).collect();
        // What is won or given up comes first, since the other themes follow from it.
        let material = remark(Theme::Material, standing.as_slice(), &after);
        let keeps = |other: &&Moment<G>| balance(&other.judged) == balance(&after[0].judged);
        if material.is_some() || standing.iter().all(keeps) || after.iter().all(keeps) {
            standing = Some(after[0]);
        }
        let best = material.or_else(|| positional_remark(&before, &after));
        remarks.extend(best.map(|(weight, remark)| (weight, to, remark)));
    }
    remarks.sort_by_key(|&(weight, ..)| Reverse(weight));
    remarks.truncate(MOST.max(moments.len() / MOST));
    remarks.into_iter().map(|(_, ply, remark)| (ply, remark)).collect()
}

fn positional_remark<G: Game>(
    before: &[&Moment<G>],
    after: &[&Moment<G>],
) -> Option<(i32, Remark)> {
    // Two neighbors have one turn for each side in them.
    let sum = |moments: &[&Moment<G>]| Some(total(moments.first()?) + total(moments.get(1)?));
    let drift = sum(after)? - sum(before)?;
    let themes = Theme::ALL.iter().filter(|theme| !matches!(theme, Theme::Material | Theme::Tempo));
    themes
        .filter_map(|&theme| remark(theme, before, after))
        // A theme that moves against the whole score has mostly passed its share to another.
        .filter(|(_, remark)| remark.change.signum() == drift.signum())
        .max_by_key(|&(weight, _)| weight)
}

/// A remark on the step from `before[0]` to `after[0]`, and its weight. Each list runs away from
/// the step.
fn remark<G: Game>(
    theme: Theme,
    before: &[&Moment<G>],
    after: &[&Moment<G>],
) -> Option<(i32, Remark)> {
    let shift = Shift::of(theme, before.first()?, after)?;
    let change = shift.change();
    let level =
        |m: &&Moment<G>| change.signum() * m.assessment.theme(theme).map_or(0, |it| it.score);
    // All that follows must pass all that went before, which no zigzag does.
    let lasting = after.iter().map(level).min()? - before.iter().map(level).max()?;
    let bar = NEWS + total(before[0]).abs().min(total(after[0]).abs()) / LEAD_PARTS;
    let text = (lasting >= bar).then(|| shift.sentence(lasting >= 3 * bar))??;
    Some((lasting.saturating_mul(100) / bar, Remark { theme, change, text }))
}

fn total<G: Game>(moment: &Moment<G>) -> i32 {
    moment.assessment.score.centipawns()
}
