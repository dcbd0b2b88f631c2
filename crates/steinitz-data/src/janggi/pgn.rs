//! A `.gib` record as PGN, with all its tags and comments.

use std::{collections::HashSet, fmt::Write};

use steinitz_core::{Color, Game};
use steinitz_janggi::{Position, Rules};

use super::{
    moves::{Numbering, Word, read_word},
    replay::Replay,
    result,
    text::{self, Parts},
};
use crate::{Transcript, transcripts};

/// The tag that keeps the words of a record's result.
pub(super) const RESULT_TAG: &str = "GibResult";

/// PGN's names for a record's tags, since its readers take only ASCII there.
const NAMES: [(&str, &str); 17] = [
    ("대회명", "Event"),
    ("대국장소", "Site"),
    ("대국일자", "Date"),
    ("회전", "Round"),
    ("초대국자", "White"),
    ("한대국자", "Black"),
    ("대국결과", RESULT_TAG),
    ("초차림", "ChoFormation"),
    ("초포진", "ChoFormation"),
    ("한차림", "HanFormation"),
    ("한포진", "HanFormation"),
    ("판", "GibBoard"),
    ("제한시간", "TimeLimit"),
    ("초소비시간", "ChoTimeUsed"),
    ("한소비시간", "HanTimeUsed"),
    ("총수", "PlyCount"),
    ("기보형식", "GibFormat"),
];

/// The game of a `.gib` record, or those of Janggi's PGN.
pub(super) fn transcripts(bytes: &[u8], rules: Rules) -> Vec<Transcript<Position>> {
    let read = |pgn: &[u8]| transcripts::from_pgn(pgn, rules, transcripts::named_rules::<Position>);
    let text = text::decode(bytes);
    let parts = text::take_apart(&text);
    match Kind::of(&text, &parts) {
        Kind::Title => {
            // It is kept as PGN's comment lines.
            let escape =
                |line: &str| if line.is_empty() || line.starts_with(';') { "" } else { "; " };
            let title: String = text.lines().flat_map(|line| [escape(line), line, "\n"]).collect();
            read(title.as_bytes())
        }
        Kind::Pgn => read(text::characters(bytes).as_bytes()),
        Kind::Gib => {
            let replay = Replay::of(&parts, rules);
            let mut games = read(pgn(&parts, &replay).as_bytes());
            if let Some(game) = games.first_mut() {
                game.fault = replay.fault.or(parts.check_closed().err());
            }
            games
        }
    }
}

/// What a piece of a file is.
pub(super) enum Kind {
    /// Text that belongs to no game.
    Title,
    Pgn,
    Gib,
}

impl Kind {
    pub(super) fn of(text: &str, parts: &Parts<'_>) -> Self {
        let is_bare_pgn = text.is_ascii() && text.trim_start().starts_with("1.");
        if !parts.is_record() && !is_bare_pgn {
            Self::Title
        } else if is_gib(parts) {
            Self::Gib
        } else {
            Self::Pgn
        }
    }
}

/// Whether the tags or the first move are a record's, and not PGN's.
fn is_gib(parts: &Parts<'_>) -> bool {
    let is_move = |word| matches!(read_word(word, Numbering::RowColumn), Some(Word::Move { .. }));
    parts.tags.iter().any(|(name, _)| is_gib_tag(name))
        || (parts.values(&["FEN"]).next().is_none()
            && parts.words.iter().take(2).any(|word| is_move(word.text)))
}

pub(super) fn is_gib_tag(name: &str) -> bool {
    NAMES.iter().any(|&(korean, _)| korean == name)
}

fn pgn(parts: &Parts<'_>, replay: &Replay) -> String {
    let mut results = parts.values(&["대국결과"]).map(|value| result::points(value).ok());
    let first = results.next().flatten();
    let result = match first.filter(|_| results.all(|other| other == first)) {
        Some(1.0) => "1-0",
        Some(0.0) => "0-1",
        Some(_) => "1/2-1/2",
        None => "*",
    };
    let mut text = String::new();
    for (name, value) in pgn_tags(parts, replay, result) {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        _ = writeln!(text, "[{name} \"{value}\"]");
    }
    for line in movetext(parts, replay).chunks(2) {
        _ = write!(text, "\n{}", line.join(" "));
    }
    text + "\n" + result
}

/// The seven tags that PGN requires, the rules and the start, and then the record's other tags.
fn pgn_tags(parts: &Parts<'_>, replay: &Replay, result: &str) -> Vec<(String, String)> {
    let required = ["Event", "Site", "Date", "Round", "White", "Black"];
    let unknown = |name| if name == "Date" { "????.??.??" } else { "?" };
    let mut tags: Vec<_> = required.map(|name| (name.into(), unknown(name).into())).into();
    tags.push(("Result".into(), result.into()));
    tags.push(("Variant".into(), replay.rules.to_string()));
    if let Some(start) = replay.positions.first() {
        tags.extend([("SetUp".into(), "1".into()), ("FEN".into(), start.to_string())]);
    }
    let mut taken = HashSet::new();
    for (number, &(korean, value)) in (1..).zip(&parts.tags) {
        let known = NAMES.iter().find(|names| names.0 == korean).map(|names| names.1);
        match known.filter(|&name| taken.insert(name)) {
            Some(name) => match required.iter().position(|&other| other == name) {
                Some(place) => tags[place].1 = value.text.into(),
                None => tags.push((name.into(), value.text.into())),
            },
            None => tags.push((format!("GibTag{number}"), format!("{korean}: {}", value.text))),
        }
    }
    tags
}

/// Each move with its number and its comments. What could not be played goes into a comment.
fn movetext(parts: &Parts<'_>, replay: &Replay) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    let mut moves = replay.moves.iter().zip(&replay.positions).peekable();
    let mut comments = parts.comments.iter().peekable();
    let mut unplayed = Vec::new();
    for index in 0..=parts.words.len() {
        while let Some((_, text)) = comments.next_if(|(after, _)| *after == index) {
            add_unplayed(&mut entries, &mut unplayed);
            add_comment(&mut entries, text);
        }
        let Some(word) = parts.words.get(index) else { break };
        if let Some((&(_, mv), position)) = moves.next_if(|((at, _), _)| *at == index) {
            let dots = if position.side_to_move() == Color::White { "." } else { "..." };
            let san = transcripts::resumed(position, replay.rules).san(mv);
            entries.push(format!("{}{dots} {san}", position.fullmove_number()));
        } else if replay.fault.is_some() && moves.peek().is_none() {
            unplayed.push(word.text);
            continue;
        }
        if let Some(time) = word.text.find('<') {
            add_comment(&mut entries, &word.text[time..]);
        }
    }
    add_unplayed(&mut entries, &mut unplayed);
    entries
}

fn add_unplayed(entries: &mut Vec<String>, words: &mut Vec<&str>) {
    if !words.is_empty() {
        add_comment(entries, &format!("Not replayed: {}", words.join(" ").replace('}', ")")));
        words.clear();
    }
}

fn add_comment(entries: &mut Vec<String>, text: &str) {
    match entries.last_mut() {
        Some(entry) => entry.extend([" {", text, "}"]),
        None => entries.push(format!("{{{text}}}")),
    }
}
