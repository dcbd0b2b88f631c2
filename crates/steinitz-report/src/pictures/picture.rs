//! What a picture of an explanation shows, whichever form it takes.

use std::collections::BTreeMap;

use steinitz_core::{Explanation, Game, Part};

use super::{
    board::{self, Shares},
    markup::Signed,
};
use crate::comparison::{Change, named};

/// A position and its explanation, or two to compare, ready to draw.
///
/// Each form is one file that needs nothing else, and in which every name stays plain text.
#[derive(Debug)]
pub struct Picture<'a, G> {
    pub(super) title: &'a str,
    pub(super) boards: Vec<(&'a G, &'a Explanation)>,
}

/// One bar: a part's score, or its change.
pub(super) struct Row {
    pub(super) name: String,
    pub(super) value: i32,
    /// The part's squares on each board.
    pub(super) shares: Vec<Shares>,
    pub(super) rows: Vec<Row>,
}

impl<'a, G: Game> Picture<'a, G> {
    /// A picture of one position. `title` is a short line, such as the stack's name.
    pub fn new(title: &'a str, position: &'a G, explanation: &'a Explanation) -> Self {
        Self { title, boards: vec![(position, explanation)] }
    }

    /// Sets a second position beside the first. The bars then show each term's change.
    #[must_use]
    pub fn against(mut self, position: &'a G, explanation: &'a Explanation) -> Self {
        self.boards.truncate(1);
        self.boards.push((position, explanation));
        self
    }

    /// The whole, with its parts from the largest down.
    pub(super) fn whole(&self) -> Row {
        let parts: Vec<&[Part]> = self.boards.iter().map(|board| &board.1.parts[..]).collect();
        let (value, rows) = match self.boards[..] {
            [(_, from), (_, to)] => {
                let change = Change::between(from, to);
                (change.difference(), change_rows::<G>(&change.parts, &parts))
            }
            _ => (self.boards[0].1.score.into(), part_rows::<G>(parts[0])),
        };
        let shares = parts.iter().map(|parts| shares::<G>(parts.iter())).collect();
        Row { name: "total".into(), value, shares, rows }
    }

    /// The score in words.
    pub(super) fn headline(&self) -> String {
        let scores: Vec<i32> = self.boards.iter().map(|board| board.1.score.into()).collect();
        let scores: Vec<String> = scores.into_iter().map(|s| Signed(s).to_string()).collect();
        format!("{} for {}", scores.join(" \u{2192} "), G::SIDES[0])
    }

    /// The facts behind the score.
    pub(super) fn byline(&self) -> String {
        let (position, explanation) = self.boards[0];
        let (title, mover) = (self.title, G::SIDES[position.side_to_move().index()]);
        let phase = 100.0 * explanation.phase;
        match self.boards.len() {
            1 => format!("{title} · centipawns · {mover} to move · {phase:.0}% middlegame"),
            _ => format!("{title} · centipawns · change from the first position to the second"),
        }
    }
}

fn shares<'a, G: Game>(parts: impl IntoIterator<Item = &'a Part>) -> Shares {
    let mut sums = BTreeMap::new();
    for mark in parts.into_iter().flat_map(Part::marks) {
        *sums.entry(mark.square).or_insert(0.0) += mark.centipawns;
    }
    sums.retain(|square, _| board::squares::<G>().contains(square));
    sums.into_iter().map(|(square, sum): (u8, f64)| (square, sum.round() as i32)).collect()
}

fn part_rows<G: Game>(parts: &[Part]) -> Vec<Row> {
    let row = |part: &Part| Row {
        name: part.name.clone(),
        value: part.score,
        shares: vec![shares::<G>([part])],
        rows: part_rows::<G>(&part.parts),
    };
    let mut rows: Vec<Row> = parts.iter().map(row).collect();
    rows.sort_by_key(|row| (-row.value.abs(), row.shares[0].is_empty()));
    rows
}

fn change_rows<G: Game>(changes: &[Change], boards: &[&[Part]]) -> Vec<Row> {
    let row = |change: &Change| {
        let parts: Vec<_> = boards.iter().map(|parts| named(parts, &change.name)).collect();
        let inner: Vec<_> = parts.iter().map(|p| p.map_or(&[][..], |p| &p.parts)).collect();
        Row {
            name: change.name.clone(),
            value: change.difference(),
            shares: parts.into_iter().map(shares::<G>).collect(),
            rows: change_rows::<G>(&change.parts, &inner),
        }
    };
    changes.iter().map(row).collect()
}

impl Row {
    /// The size of the longest bar among its rows, at least 1.
    pub(super) fn longest(&self) -> i32 {
        self.rows.iter().map(|row| row.value.abs().max(row.longest())).max().unwrap_or(1)
    }
}
