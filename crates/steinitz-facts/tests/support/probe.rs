//! Finds which weights a term applies for one side, and how often, whatever their values.

use std::collections::BTreeSet;

use steinitz_board::{Color, Position, Square};
use steinitz_core::{Field, Gauge, Stack, Step, Tapered, Terms, weights};
use steinitz_facts::{Chess, Facts};

use super::position;

weights! {
    /// Lets the chosen side's gauges into the score, so that what feeds them can be seen.
    struct Gauges as "gauges" {
        DANGER[2] = (0, 0);
        CHANCES[2] = (0, 0);
    }
}

impl Step for Gauges {
    type Facts = ();

    fn apply<R: Tapered>(&self, _: &(), mut total: R::Number, r: &mut R) -> R::Number {
        for side in Color::ALL {
            total = total + r.gauge(Gauge::Danger, side) * r.weight(Self::DANGER.at(side.index()));
            total =
                total + r.gauge(Gauge::Chances, side) * r.weight(Self::CHANCES.at(side.index()));
        }
        // A step that changes nothing would name no squares.
        total + 10_000
    }
}

type Probe<T> = Stack<Chess, T, Gauges>;

/// Checks lines of `position: uses @ squares`, for White and then with the colours exchanged.
///
/// The uses are the term's weights in the order of their declaration, as in `by_rank[4] open*2`,
/// and the squares are those of its explanation. Nothing after the colon means that it is silent.
#[track_caller]
pub(crate) fn expect(term: impl Terms<Facts>, lines: &[&str]) {
    check(Stack::new("probe", term, Gauges), |side| side, lines);
}

/// As [`expect`], for a term that feeds the danger to the other side's king.
#[track_caller]
pub(crate) fn expect_attack(term: impl Terms<Facts>, lines: &[&str]) {
    check(Stack::new("probe", term, Gauges), Color::opponent, lines);
}

/// The squares that a term's explanation names for a side, from a1 to h8.
pub(crate) fn marked(term: impl Terms<Facts>, position: &Position, side: Color) -> Vec<Square> {
    squares(&Stack::new("probe", term, Gauges), position, side)
}

#[track_caller]
fn check<T: Terms<Facts>>(mut probe: Probe<T>, in_danger: fn(Color) -> Color, lines: &[&str]) {
    let mut failures = String::new();
    for line in lines {
        let (men, expected) = line.split_once(':').expect("a line has a colon");
        let white = position(men);
        for (side, position) in [(Color::White, white), (Color::Black, white.color_flipped())] {
            let mut words = uses(&mut probe, &position, side, in_danger(side));
            let squares = squares(&probe, &position, side).into_iter().map(|at| at.relative(side));
            let names: BTreeSet<String> = squares.map(|square| square.to_string()).collect();
            words.extend((!names.is_empty()).then(|| "@".into()).into_iter().chain(names));
            if !words.iter().eq(expected.split_whitespace()) {
                failures += &format!("\n{line}\n    but {side} has: {}", words.join(" "));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

fn squares<T: Terms<Facts>>(probe: &Probe<T>, position: &Position, side: Color) -> Vec<Square> {
    let marks = probe.explain(position).parts.into_iter().flat_map(|part| part.marks());
    let squares: BTreeSet<_> = marks.filter(|mark| mark.side == side).map(|m| m.square).collect();
    squares.into_iter().map(|square| Square::new(square.into())).collect()
}

/// Adding 1 to a weight adds to the side's sum, or its gauge, as often as the weight applies.
fn uses<T: Terms<Facts>>(
    probe: &mut Probe<T>,
    position: &Position,
    side: Color,
    in_danger: Color,
) -> Vec<String> {
    let (layout, mut values) = (probe.layout().clone(), probe.values());
    let [fields @ .., danger, chances] = layout.fields() else { unreachable!() };
    for field in layout.fields() {
        values[field.indices()].fill([0.clamp(*field.range().start(), field.range().end() - 1); 2]);
    }
    values[danger.indices()][in_danger.index()] = [1, 1];
    values[chances.indices()][side.index()] = [1, 1];
    let mut sum = |values: &[[i32; 2]]| -> i32 {
        probe.set_weights(&layout.weights(values)).unwrap();
        let parts = probe.explain(position).parts.into_iter().filter(|p| p.name != "score_limit");
        parts.map(|part| part.sides.map_or(part.score, |sides| sides[side.index()][0])).sum()
    };
    let (before, mut words) = (sum(&values), Vec::new());
    for field in fields {
        // No count is negative, so a range that adds nothing holds no weight that applies.
        let mut ranges = vec![field.indices()];
        while let Some(range) = ranges.pop() {
            let mut raised = values.clone();
            raised[range.clone()].as_flattened_mut().iter_mut().for_each(|half| *half += 1);
            let (entry, middle) =
                (range.start - field.indices().start, range.start + range.len() / 2);
            match sum(&raised) - before {
                0 => {}
                _ if range.len() > 1 => ranges.extend([middle..range.end, range.start..middle]),
                1 => words.push(name(field, entry)),
                count => words.push(format!("{}*{count}", name(field, entry))),
            }
        }
    }
    words
}

fn name(field: &Field, mut entry: usize) -> String {
    let mut indices = String::new();
    for size in field.shape().iter().rev() {
        indices.insert_str(0, &format!("[{}]", entry % size));
        entry /= size;
    }
    format!("{}{indices}", &field.name()[field.term().len() + 1..])
}
