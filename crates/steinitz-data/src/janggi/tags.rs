//! Where a record's tags say that the game starts.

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
