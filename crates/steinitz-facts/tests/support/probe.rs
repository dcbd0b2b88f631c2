//! Finds which weights a term applies for one side, and how often, whatever their values.

use std::collections::BTreeSet;

use steinitz_board::{Color, Position, Square};
use steinitz_core::{
    __private::Declared, Each, Field, Gauge, Reading, Shows, Stack, Step, Tape, Tapered, Term,
    Terms, Weighted, weights,
};
use steinitz_facts::{Chess, Facts, Officer};

use super::position;

/// A term that speaks for one side only.
#[derive(Clone)]
struct OneSide<T>(T, Color);

impl<T: Term> Weighted for OneSide<T> {
    const NAME: &'static str = T::NAME;
    const DECLARED: &'static [Declared] = T::DECLARED;
}

impl<T: Term> Term for OneSide<T> {
    type Facts = T::Facts;

    fn read(&self, facts: &T::Facts, us: Color, r: &mut impl Reading) {
        if us == self.1 {
            self.0.read(facts, us, r);
        }
    }
}

weights! {
    /// Lets the gauges into the score, so that what feeds them has a gradient and shows squares.
    struct Gauges as "gauges" {}
}

impl Step for Gauges {
    type Facts = ();

    fn apply<R: Tapered>(&self, _: &(), mut total: R::Number, r: &mut R) -> R::Number {
        for side in Color::ALL {
            total = total + r.gauge(Gauge::Danger, side) + r.gauge(Gauge::Chances, side);
        }
        total + 10_000
    }
}

/// Checks lines of `position: uses @ squares`, for White and then with the colours exchanged.
///
/// The uses are the term's weights in the order of their declaration, as in `by_rank[4] open*2`,
/// and the squares are those of its explanation. Nothing after the colon means that it is silent.
#[track_caller]
pub(crate) fn expect<T: Term>(term: T, lines: &[&str])
where
    Facts: Shows<T::Facts>,
{
    check(|side| OneSide(term.clone(), side), lines);
}

/// As [`expect`], for a term about one piece at a time.
#[track_caller]
pub(crate) fn expect_of_each<T: Term<Facts = Officer>>(term: T, lines: &[&str]) {
    check(|side| Each::<Officer, _>::new(OneSide(term.clone(), side)), lines);
}

/// The squares that a term's explanation names for a side, from a1 to h8.
pub(crate) fn marked<T: Term>(term: T, position: &Position, side: Color) -> Vec<Square>
where
    Facts: Shows<T::Facts>,
{
    squares(&stack(OneSide(term, side)), position)
}

type Probe<T> = Stack<Chess, T, Gauges>;

fn stack<T: Terms<Facts>>(terms: T) -> Probe<T> {
    Stack::new("probe", terms, Gauges)
}

#[track_caller]
fn check<T: Terms<Facts>>(terms: impl Fn(Color) -> T, lines: &[&str]) {
    let mut failures = String::new();
    for line in lines {
        let (men, expected) = line.split_once(':').expect("a line has a colon");
        let white = position(men);
        for (side, position) in [(Color::White, white), (Color::Black, white.color_flipped())] {
            let stack = stack(terms(side));
            let mut words = uses(&stack, &position, side);
            let squares = squares(&stack, &position).into_iter().map(|at| at.relative(side));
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

fn squares<T: Terms<Facts>>(stack: &Probe<T>, position: &Position) -> Vec<Square> {
    let parts = stack.explain(position).parts;
    let squares: BTreeSet<u8> = parts.iter().flat_map(|part| part.squares()).collect();
    squares.into_iter().map(|square| Square::new(square.into())).collect()
}

/// The two halves of a weight's gradient add up to the number of times that it applies.
fn uses<T: Terms<Facts>>(stack: &Probe<T>, position: &Position, side: Color) -> Vec<String> {
    let (mut tape, mut gradient) = (Tape::new(), vec![[0.0; 2]; stack.values().len()]);
    stack.trace(position, &gradient, &mut tape);
    tape.add_gradient(1.0, &mut gradient);
    let mut words = Vec::new();
    for field in stack.layout().fields() {
        let sign = if field.gauge().is_some() { 1 } else { side.sign() };
        for (entry, [middlegame, endgame]) in gradient[field.indices()].iter().enumerate() {
            match sign * (middlegame + endgame).round() as i32 {
                0 => {}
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
