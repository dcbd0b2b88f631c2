//! Cutting a score into shares small enough for one theme and one sentence each, and carrying them
//! through the steps.

use alloc::vec::Vec;

use super::{claims::Claims, text::squares, words::Tone};
use crate::{
    Color, Layout, Theme,
    reading::record::{Credit, Record},
    weights::layout::Member,
};

/// One half of one credit on one square, or what a step did by itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share {
    pub(super) member: usize,
    /// The credit's number in the member's statement. A step's own share has none.
    pub(super) credit: Option<usize>,
    /// 0 for the middlegame, 1 for the endgame.
    pub(super) half: usize,
    /// Its square as a set, which may be empty.
    pub(super) square: u128,
    pub(super) channel: usize,
    pub(super) theme: Theme,
    /// The theme that its sentence asks for.
    pub(super) under: Option<Theme>,
    /// Tapered: centipawns for White, or else the units of its gauge.
    pub(super) value: f64,
    /// The men that stand better or worse by it.
    pub(super) men: u128,
    /// The number of the claim that took it up.
    pub(super) claim: Option<usize>,
}

/// Every credit of every term, and each step's own change, in the stack's order.
#[inline]
pub(super) fn cut(record: &Record, layout: &Layout) -> Vec<Share> {
    let mut shares = Vec::new();
    for (number, (member, said)) in layout.members.iter().zip(&record.statements).enumerate() {
        let whole = Share {
            member: number,
            credit: None,
            half: 0,
            square: 0,
            channel: 0,
            theme: member.voice.themes[0],
            under: None,
            value: 0.0,
            men: 0,
            claim: None,
        };
        if said.effect.is_some() {
            shares.push(Share { value: record.own_change(number), ..whole });
        }
        for (index, credit) in said.credits.iter().enumerate() {
            let places = credit.squares.count_ones().max(1);
            let halves = credit.tapered(record.phase).into_iter().enumerate();
            for (half, value) in halves.filter(|&(_, value)| value != 0.0) {
                let (channel, theme) = (credit.channel, theme(layout, member, credit, half));
                let value = value / f64::from(places);
                let share = Share { credit: Some(index), half, channel, theme, value, ..whole };
                let sets = squares(credit.squares).map(|square| 1 << square);
                let sets = sets.chain((credit.squares == 0).then_some(0));
                shares.extend(sets.map(|square| Share { square, men: square, ..share }));
            }
        }
    }
    shares
}

#[inline]
fn theme(layout: &Layout, member: &Member, credit: &Credit, half: usize) -> Theme {
    let own = credit.weight.and_then(|(index, _)| layout.field_at(index).themes()[half]);
    own.unwrap_or(member.voice.themes[half])
}

/// The shares in final centipawns. Those that fed a gauge have become shares of its step.
#[inline]
pub(super) fn through_steps(
    cut: &[Share],
    record: &Record,
    layout: &Layout,
    claims: &Claims,
) -> Vec<Share> {
    // Each with the number of the member in whose turn it joined the score.
    let mut scored: Vec<(usize, Share)> = Vec::new();
    for (number, member) in layout.members.iter().enumerate() {
        let (earlier, rest) = cut.split_at(cut.partition_point(|share| share.member < number));
        let own = rest.iter().take_while(|share| share.member == number);
        let mut new: Vec<Share> = own.filter(|share| share.channel == 0).copied().collect();
        if let (Some(effect), Some(step)) = (&record.statements[number].effect, member.step) {
            let fed = earlier.iter().filter(|share| effect.slopes[share.channel] != 0.0);
            new.extend(fed.map(|share| Share {
                value: share.value * effect.slopes[share.channel],
                theme: if share.theme == Theme::Other {
                    share.theme
                } else {
                    member.voice.themes[0]
                },
                ..*share
            }));
            if step.scales {
                let before = record.statements[number].totals[0] as f64;
                let factor = keep_special(&mut new, claims, effect.factor, before);
                let first = member.ends_group.map_or(0, |(_, first)| first);
                let inside = scored.iter_mut().filter(|(turn, _)| *turn >= first);
                inside.for_each(|(_, share)| share.value *= factor);
            }
        }
        scored.extend(new.into_iter().map(|share| (number, share)));
    }
    let bound = match record.total {
        0 => 1.0,
        total => f64::from(record.score().centipawns()) / total as f64,
    };
    scored.into_iter().map(|(_, share)| Share { value: share.value * bound, ..share }).collect()
}

/// Keeps the shares of a scaling step that a sentence explains, and gives the factor by which the
/// rest of the step is folded into the score's other shares.
#[inline]
fn keep_special(shares: &mut Vec<Share>, claims: &Claims, factor: f64, before: f64) -> f64 {
    /// Leads differ by this much in any kind of position, so only what goes beyond it is special.
    const USUAL: f64 = 1.0 / 3.0;
    let sums = claims.sums(&*shares);
    let tone = |share: &Share| share.claim.map(|claim| claims.all[claim].tone);
    let is_said =
        |share: &Share| share.claim.is_some_and(|n| claims.all[n].words_for(sums[n]).is_some());
    let sum = |counts: &dyn Fn(&Share) -> bool| {
        shares.iter().filter(|s| counts(s)).map(|s| s.value).sum::<f64>()
    };
    // A term without a theme is always shown, so that its author finds it.
    let has_theme = |share: &Share| share.theme != Theme::Other;

    // Where the rest of the position makes up for what is said, less of it is special.
    let said = sum(&|share| has_theme(share) && is_said(share));
    let departure = sum(&|share| has_theme(share) && tone(share) != Some(Tone::Usual));
    let explained = said * (departure / said).clamp(0.0, 1.0);
    let beyond = explained.abs() - USUAL * (factor * before - explained).abs();
    let (is_special, part) = (beyond > 0.0, beyond / said.abs());
    shares.retain(|share| is_said(share) && (is_special || !has_theme(share)));
    shares.iter_mut().filter(|share| has_theme(share)).for_each(|share| share.value *= part);

    let usual = factor - shares.iter().map(|share| share.value).sum::<f64>() / before;
    // A factor that is not positive would turn the other themes round.
    if before != 0.0 && usual > 0.0 {
        return usual;
    }
    shares.clear();
    factor
}

impl Share {
    /// The side whose king it endangers.
    #[inline]
    pub(super) fn endangers(&self) -> Option<Color> {
        let danger = |side| crate::sums::channel(Some(crate::Gauge::Danger), side);
        Color::ALL.into_iter().find(|&side| self.channel == danger(side))
    }
}
