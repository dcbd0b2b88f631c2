//! What a record's tags say: where the game starts, and how it ended.

use steinitz_core::{Color, Game};
use steinitz_janggi::{Formation, Position, Rules};

use super::{
    moves::{piece_named, side_named},
    text::{Parts, Span},
};
use crate::{Skip, SkipCause, error::quote};

pub(super) fn start(parts: &Parts<'_>, rules: Rules) -> Result<Position, Skip> {
    if let Some(board) = parts.values(&["판"]).next() {
        return whole_board(board, rules);
    }
    let cho = formation(parts, ["초차림", "초포진"])?;
    Ok(Position::new(cho, formation(parts, ["한차림", "한포진"])?, rules))
}

/// Both sides' horses and elephants are listed from file b to file h.
fn formation(parts: &Parts<'_>, names: [&str; 2]) -> Result<Formation, Skip> {
    let Some(value) = parts.values(&names).next() else {
        let detail = format!("there is no set-up: neither a `{}` tag nor a `판` tag", names[0]);
        return Err(Skip::new(SkipCause::Malformed, detail));
    };
    let letters = value.text.chars().filter_map(piece_named).map(|piece| piece.letter());
    Ok(match letters.collect::<String>().as_str() {
        "NBBN" => Formation::ElephantsCG,
        "BNNB" => Formation::ElephantsBH,
        "NBNB" => Formation::ElephantsCH,
        "BNBN" => Formation::ElephantsBG,
        _ => {
            let detail = format!("{} is not a set-up, such as `마상상마`", quote(value.text));
            return Err(value.skip(SkipCause::Malformed, detail));
        }
    })
}

/// A board from Cho's back rank to Han's, with Cho's pieces in Hangul and Han's in Hanja, and then
/// the side to move. Empty points at a rank's end are left out.
fn whole_board(value: Span<'_>, rules: Rules) -> Result<Position, Skip> {
    let malformed = |detail: String| value.skip(SkipCause::Malformed, detail);
    let mut fields = value.text.split_whitespace();
    let mut ranks = Vec::new();
    for text in fields.next().unwrap_or_default().rsplit('/') {
        let (mut rank, mut width) = (String::new(), 0);
        for c in text.chars() {
            rank.push(match piece_named(c) {
                Some(piece) if c >= '가' => piece.letter(),
                Some(piece) => piece.letter().to_ascii_lowercase(),
                None if c.is_ascii_digit() => c,
                None => return Err(malformed(format!("the board holds {c:?}, which is no piece"))),
            });
            width += c.to_digit(10).unwrap_or(1) as usize;
        }
        ranks.push(rank + &"1".repeat(9usize.saturating_sub(width)));
    }
    let side = match fields.next().and_then(|word| word.chars().next()).and_then(side_named) {
        Some(Color::Black) => "b",
        _ => "w",
    };
    Position::from_fen(&format!("{} {side} 0 1", ranks.join("/")), rules)
        .map_err(|error| value.skip(SkipCause::Illegal, format!("in the `판` tag, {error}")))
}

/// Cho's points, if the game's end makes them a fair label for its positions.
pub(super) fn result(parts: &Parts<'_>) -> Result<f32, Skip> {
    let mut found = None;
    for value in parts.values(&["대국결과"]) {
        check_decided_on_board(value)?;
        let points = read_result(value)?;
        if found.replace(points).is_some_and(|earlier| earlier != points) {
            return Err(value.skip(SkipCause::Malformed, "the record has two different results"));
        }
    }
    found
        .ok_or_else(|| Skip::new(SkipCause::Unfinished, "there is no `대국결과` tag with a result"))
}

fn check_decided_on_board(value: Span<'_>) -> Result<(), Skip> {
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

/// A result is free text: a side, and why it won or lost.
pub(super) fn read_result(value: Span<'_>) -> Result<f32, Skip> {
    let says = |words: &[&str]| value.says(words);
    let skip = |cause, why| Err(value.refuse(cause, why));
    if says(&["무승부", "無勝負", "비김"]) {
        return Ok(0.5);
    }
    let mut sides = value.text.chars().filter_map(side_named);
    let Some(side) = sides.next().filter(|_| !says(&["미상", "무효", "중단"])) else {
        return skip(SkipCause::Unfinished, "the result names no winner");
    };
    let won = says(&["승", "勝"]);
    if won && sides.any(|other| other != side) {
        return skip(SkipCause::Unfinished, "the result names both sides");
    }
    let lost = !won && says(&["패", "敗", "기권"]);
    Ok(f32::from(u8::from((side == Color::White) != lost)))
}

impl Span<'_> {
    fn says(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.contains(word))
    }

    fn refuse(self, cause: SkipCause, why: &str) -> Skip {
        self.skip(cause, format!("{why}: {}", quote(self.text)))
    }
}
