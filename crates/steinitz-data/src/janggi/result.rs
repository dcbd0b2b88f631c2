//! How a record's tags say that the game ended.

use steinitz_core::Color;

use super::{
    moves::side_named,
    text::{Parts, Span},
};
use crate::{Skip, SkipCause, error::quote};

const WON: [&str; 3] = ["승", "勝", "이김"];
const LOST: [&str; 3] = ["패", "敗", "기권"];

/// Cho's points, if the game's end makes them a fair label for its positions.
pub(super) fn label(parts: &Parts<'_>) -> Result<f32, Skip> {
    let mut found = None;
    for value in parts.values(&["대국결과"]) {
        check_decided_on_board(value)?;
        let points = points(value)?;
        if found.replace(points).is_some_and(|earlier| earlier != points) {
            return Err(value.skip(SkipCause::Malformed, "the record has two different results"));
        }
    }
    found
        .ok_or_else(|| Skip::new(SkipCause::Unfinished, "there is no `대국결과` tag with a result"))
}

pub(super) fn check_decided_on_board(value: Span<'_>) -> Result<(), Skip> {
    let says = |words: &[&str]| value.says(words);
    let skip = |cause, why| Err(value.refuse(cause, why));
    if says(&["시간", "時間", "초읽기"]) {
        return skip(SkipCause::Clock, "the game was decided on time");
    }
    if says(&["끊", "접속", "통신", "장애", "실격", "반칙", "몰수", "부전"]) {
        return skip(SkipCause::Crash, "the game was decided by a lost connection or a forfeit");
    }
    Ok(())
}

/// Cho's points. A result is free text: a side and why it won or lost, or that of both sides.
pub(super) fn points(value: Span<'_>) -> Result<f32, Skip> {
    let skip = |cause, why| Err(value.refuse(cause, why));
    if value.says(&["무승부", "無勝負", "비김"]) {
        return Ok(0.5);
    }
    let sides = sides(value.text);
    if sides.is_empty() || value.says(&["미상", "무효", "중단"]) {
        return skip(SkipCause::Unfinished, "the result names no winner");
    }
    let winner = |side: Color, text| {
        let part = Span { text, ..value };
        if part.says(&WON) { Some(side) } else { part.says(&LOST).then_some(!side) }
    };
    let winners: Vec<_> = if sides.iter().all(|(_, side)| *side == sides[0].1) {
        // A side on its own is the winner, however the reason is spelled.
        vec![winner(sides[0].1, value.text).or(Some(sides[0].1))]
    } else {
        let cuts = sides.iter().map(|&(at, _)| at);
        let cuts: Vec<_> = [0].into_iter().chain(cuts).chain([value.text.len()]).collect();
        let parts: Vec<_> = cuts.windows(2).map(|cut| &value.text[cut[0]..cut[1]]).collect();
        // The words follow their side, as in `초 패, 한 승`, or stand before it: `승: 한, 패: 초`.
        let follow = winner(Color::White, parts[sides.len()]).is_some();
        sides
            .iter()
            .zip(&parts[follow.into()..])
            .map(|(&(_, side), part)| winner(side, part))
            .collect()
    };
    match winners.into_iter().collect::<Option<Vec<_>>>().as_deref() {
        Some([first, rest @ ..]) if rest.iter().all(|other| other == first) => {
            Ok(f32::from(u8::from(*first == Color::White)))
        }
        Some(_) => skip(SkipCause::Malformed, "the result contradicts itself"),
        None => skip(SkipCause::Unfinished, "the result names both sides, but not how each fared"),
    }
}

/// The sides that a result speaks of, each with its place.
fn sides(text: &str) -> Vec<(usize, Color)> {
    let all = text.char_indices().filter_map(|(at, c)| Some((at, side_named(c)?)));
    let all: Vec<_> = all.collect();
    // `30초` is a time, `기권한` a verb, and in `초가 한에게 패` only Cho is said to have lost.
    let is_subject = |&(at, _): &(usize, Color)| {
        let before = text[..at].chars().next_back();
        before.is_none_or(|c| !c.is_alphanumeric() || "승勝리패敗배자".contains(c))
            && !text[at..].chars().nth(1).is_some_and(|c| "에을를".contains(c))
    };
    let subjects: Vec<_> = all.iter().copied().filter(is_subject).collect();
    if subjects.is_empty() { all } else { subjects }
}

impl Span<'_> {
    fn says(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.contains(word))
    }

    fn refuse(self, cause: SkipCause, why: &str) -> Skip {
        self.skip(cause, format!("{why}: {}", quote(self.text)))
    }
}
