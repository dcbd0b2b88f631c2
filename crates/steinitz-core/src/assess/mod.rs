//! Making an assessment of a record.

pub(crate) mod assessment;
mod claims;
pub(crate) mod scene;
mod shares;
pub(crate) mod subject;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod words;

use alloc::{format, vec::Vec};

use self::{
    claims::{Claim, Claims},
    shares::Share,
    text::squares,
    words::Tone,
};
use crate::{
    Assessment, Definition, Finding, Layout, Reason, Scene, Standing, Theme,
    number::nearest,
    order::{order, sorted_by},
    place::Presence,
    reading::record::Record,
};

/// The most reasons that a theme gives.
const REASONS: usize = 3;
/// Only the first reason for a theme's sign may be smaller than this, in centipawns.
const LEAST_REASON: i32 = 5;
const LARGEST: i64 = 1 << 20;

#[inline]
pub(crate) fn assess(
    record: &Record,
    scene: &Scene,
    layout: &Layout,
    presence: &[Presence],
) -> Assessment {
    let mut cut = shares::cut(record, layout);
    let claims = Claims::settle(&mut cut, record, layout, scene);
    let shares = shares::through_steps(&cut, record, layout, &claims);

    let present = layout.members.iter().zip(presence).filter(|(_, is)| **is != Presence::Absent);
    let has_other = present.map(|(member, _)| member).any(|member| {
        let mut fields = layout.fields_of(member).iter();
        member.voice.themes.contains(&Theme::Other)
            || fields.any(|f| f.themes().contains(&Some(Theme::Other)))
    });
    let themes = || Theme::ALL.iter().copied().filter(|&theme| has_other || theme != Theme::Other);
    let sum = |theme| shares.iter().filter(|s| s.theme == theme).map(|share| share.value).sum();
    let score = record.score();
    let scores = round(&themes().map(sum).collect::<Vec<f64>>(), score.centipawns());
    let finding = |(theme, score)| Finding {
        theme,
        score,
        reasons: reasons(&shares, &claims, scene, theme, score),
    };
    let themes: Vec<Finding> = themes().zip(scores).map(finding).collect();
    Assessment {
        score,
        wdl: scene.wdl(score.centipawns()),
        men: standings(&shares, &claims, scene),
        glossary: glossary(&themes, layout, scene),
        themes,
        sides: scene.sides,
    }
}

/// Whole numbers that add up to `total`. The steps' own rounding is shared out by size, so that a
/// theme of nothing stays at zero.
#[inline]
fn round(exact: &[f64], total: i32) -> Vec<i32> {
    // Sums in another order differ in their last bits, and a colour flip must not decide a tie.
    let exact: Vec<f64> = exact.iter().map(|x| nearest(x * 4096.0) as f64 / 4096.0).collect();
    let size: f64 = exact.iter().map(|x| x.abs()).sum();
    let gap = (f64::from(total) - exact.iter().sum::<f64>()) / size.max(f64::MIN_POSITIVE);
    let exact: Vec<f64> = exact.iter().map(|x| x + gap * x.abs()).collect();
    let mut scores: Vec<i32> =
        exact.iter().map(|&x| (x as i64).clamp(-LARGEST, LARGEST) as i32).collect();
    let left_over = total - scores.iter().sum::<i32>();
    let due =
        |index: usize| (exact[index] - f64::from(scores[index])) * f64::from(left_over.signum());
    let order = order(scores.len(), &|a, b| due(b).total_cmp(&due(a)));
    for &index in order.iter().cycle().take(left_over.unsigned_abs() as usize) {
        scores[index] += left_over.signum();
    }
    scores
}

#[inline]
fn reasons(
    shares: &[Share],
    claims: &Claims,
    scene: &Scene,
    theme: Theme,
    score: i32,
) -> Vec<Reason> {
    let sums = claims.sums(shares.iter().filter(|share| share.theme == theme));
    let all_of_it: f64 = shares.iter().filter(|s| s.theme == theme).map(|share| share.value).sum();
    let is_said =
        |&(claim, sum): &(&Claim, f64)| sum.abs() >= 0.5 && claim.words_for(sum).is_some();
    let said = without_mirrored(claims.all.iter().zip(sums).filter(is_said).collect());
    let reason = |(claim, sum): (&Claim, f64)| {
        let (words, leader) = (claim.words_for(sum)?, scene.sides[usize::from(sum < 0.0)]);
        let is_name = claim.tone == Tone::Name;
        let text =
            if is_name { format!("The term {words} favours {leader}") } else { words.into() };
        // A reason that is the whole theme is rounded as the theme was.
        let score = if (sum - all_of_it).abs() < 0.01 { score } else { whole(sum) };
        Some(Reason { text, score, squares: squares(claim.squares).collect() })
    };
    let all: Vec<Reason> = said.into_iter().filter_map(reason).collect();
    let all = sorted_by(all, |a, b| b.score.abs().cmp(&a.score.abs()));
    // A theme's sign comes with a reason for it, even if larger ones speak for the other side.
    let first = all.iter().position(|reason| reason.score.signum() * score.signum() > 0);
    let large = (0..all.len()).filter(|&i| Some(i) != first && all[i].score.abs() >= LEAST_REASON);
    let kept = sorted_by(first.into_iter().chain(large).take(REASONS).collect(), usize::cmp);
    kept.into_iter().map(|index| all[index].clone()).collect()
}

/// What both sides have alike, such as a castled king, is no reason for either. Large things are
/// kept unless they are equal.
#[inline]
fn without_mirrored(said: Vec<(&Claim, f64)>) -> Vec<(&Claim, f64)> {
    // The largest are matched first, whichever side and square they belong to.
    let mut said = sorted_by(said, |a, b| b.1.abs().total_cmp(&a.1.abs()));
    let mut index = 0;
    while let Some(&(claim, sum)) = said.get(index) {
        let cancels = |&(other, theirs): &(&Claim, f64)| {
            claim.mirrors(other)
                && sum * theirs < 0.0
                && (sum + theirs).abs() < if sum.abs() < 50.0 { 15.0 } else { 1.0 }
        };
        match said[index..].iter().position(cancels) {
            Some(later) => _ = (said.remove(index + later), said.remove(index)),
            None => index += 1,
        }
    }
    said
}

#[inline]
fn standings(shares: &[Share], claims: &Claims, scene: &Scene) -> Vec<Standing> {
    let mut sums = [0.0; 128];
    let mut credit = |men: u128, value: f64| {
        squares(men).for_each(|man| sums[usize::from(man)] += value / f64::from(men.count_ones()));
    };
    let is_of_place = |share: &&Share| {
        !matches!(share.theme, Theme::Material | Theme::Tempo | Theme::WinningChances)
    };
    for share in shares.iter().filter(is_of_place) {
        let Some(side) = share.endangers() else {
            credit(share.men, share.value);
            continue;
        };
        // A king shares its danger with the enemy men that the sentence shows.
        let said =
            share.claim.map(|claim| &claims.all[claim]).filter(|claim| claim.tone != Tone::Silent);
        let attackers = said.map_or(0, |claim| claim.squares) & scene.side(!side);
        let theirs = if attackers == 0 { 0.0 } else { share.value / 2.0 };
        credit(attackers, theirs);
        credit(scene.king(side), share.value - theirs);
    }
    let standing = |(square, sum): (u8, f64)| {
        let (owner, _) = scene.man_on(square)?;
        Some(Standing { square, score: whole(sum) * owner.sign() })
    };
    (0..).zip(sums).filter_map(standing).collect()
}

#[inline]
fn glossary(themes: &[Finding], layout: &Layout, scene: &Scene) -> Vec<Definition> {
    let reasons = themes.iter().flat_map(|finding| &finding.reasons);
    let texts: Vec<_> = reasons.map(|reason| reason.text.to_lowercase()).collect();
    let all = layout.members.iter().flat_map(|member| member.voice.glossary).chain(scene.glossary);
    let used: Vec<Definition> = all
        .filter(|(word, _)| texts.iter().any(|text| has_word(text, &word.to_lowercase())))
        .map(|&(word, meaning)| Definition { word, meaning })
        .collect();
    let mut used = sorted_by(used, |a, b| a.word.cmp(b.word));
    used.dedup_by_key(|definition| definition.word);
    used
}

/// A word may have an ending, as `pinned` has for `pin`, but must not be the end of another.
#[inline]
fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| !text[..at].ends_with(char::is_alphabetic))
}

/// Bounded, since a step of a user's may multiply by anything.
#[inline]
fn whole(centipawns: f64) -> i32 {
    nearest(centipawns).clamp(-LARGEST, LARGEST) as i32
}
