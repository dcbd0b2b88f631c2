//! What a game's tags and last comment say about its rules and its end.

use steinitz_board::Rules;

use crate::{Skip, SkipCause, error::quote};

fn lower(text: &[u8]) -> String {
    String::from_utf8_lossy(text).to_lowercase()
}

/// The rules that a `Variant` tag names, where `usual` are those of a game without the tag.
pub(super) fn rules(variant: &[u8], usual: Rules) -> Result<Rules, Skip> {
    let mut name = lower(variant);
    name.retain(char::is_alphanumeric);
    match &*name {
        "" | "standard" | "normal" | "chess" | "classical" | "fromposition" | "orthodox" => {
            Ok(usual)
        }
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "dfrc" | "wildfr" | "freestyle" => Ok(Rules::Chess960),
        _ => Err(Skip::other_variant(variant)),
    }
}

/// Phrases that servers and match runners put in a `Termination` tag or a closing comment.
const ENDINGS: [(SkipCause, &[&str]); 2] = [
    (
        SkipCause::Clock,
        &[
            "time forfeit",
            "forfeits on time",
            "loses on time",
            "lost on time",
            "wins on time",
            "won on time",
            "ran out of time",
            "by timeout",
            "on timeout",
            "flag fell",
        ],
    ),
    (
        SkipCause::Crash,
        &[
            "disconnects",
            "disconnected",
            "disconnection",
            "connection stalls",
            "stalled connection",
            "engine crash",
            "crashed",
            "illegal move",
            "rules infraction",
            "game abandoned",
            "left the game",
            "by forfeit",
            "cheat detected",
        ],
    ),
];

/// Refuses a game whose closing comment says that it was not decided on the board.
pub(crate) fn check_comment(comment: &[u8]) -> Result<(), Skip> {
    let comment = lower(comment);
    for (cause, phrases) in ENDINGS {
        if let Some(phrase) = phrases.iter().find(|phrase| comment.contains(**phrase)) {
            return Err(ended_by(cause, phrase));
        }
    }
    Ok(())
}

/// The same for a `Termination` tag, where a bare word says enough.
pub(crate) fn check_termination(termination: &[u8]) -> Result<(), Skip> {
    let text = lower(termination);
    // Chess.com starts with the winner's name, which may be anything.
    let reason = text.find(" won ").map_or(&*text, |at| &text[at..]);
    let cause = reason.split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
        "time" | "timeout" | "outoftime" => Some(SkipCause::Clock),
        "unterminated" | "aborted" | "interrupted" => Some(SkipCause::Unfinished),
        "abandoned" | "abandonment" | "crash" | "crashed" | "disconnect" | "death"
        | "emergency" | "forfeit" | "stall" | "stalled" => Some(SkipCause::Crash),
        _ => None,
    });
    cause.map_or_else(|| check_comment(reason.as_bytes()), |cause| Err(ended_by(cause, &text)))
}

fn ended_by(cause: SkipCause, words: &str) -> Skip {
    Skip::new(cause, format!("the game was not decided on the board: {}", quote(words)))
}
