//! Overlapping tables get one split, which changes no score.

use steinitz_board::Position;
use steinitz_core::{
    Cause, Color, Evaluator, Model, Overlap, Reading, Stack, Term, Weights, weights,
};
use steinitz_tune::{Dataset, Options, Tuner, Warning};

use crate::stack::{Men, Plain, positions};

weights! {
    struct Value as "value" {
        PAWN = (100, 100), range(0, 300);
    }

    struct Ranks as "ranks" {
        PAWN[8] = |rank| (30 + 5 * rank, -20 + 10 * rank);
    }

    /// Each pawn by its side's queens, up to one, and its rank.
    struct Queens as "queens" {
        PAWN[2][8] = |queens, rank| (7 + 3 * queens * rank, 11 - queens);
    }

    struct Liar as "liar" {
        KNIGHT = (50, 50);
    }
}

fn ranks(men: &Men, us: Color) -> impl Iterator<Item = (usize, u64)> {
    (0..8).map(move |rank| (rank, men.0[us.index()][0] & 0xff << (8 * rank)))
}

impl Term for Value {
    type Facts = Men;

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        r.on(Self::PAWN, men.0[us.index()][0]);
    }
}

impl Term for Ranks {
    type Facts = Men;

    const OVERLAPS: &[Overlap] = &[Overlap::new("pawn", "value.pawn")];

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        ranks(men, us).for_each(|(rank, pawns)| r.on(Self::PAWN.at(rank), pawns));
    }
}

impl Term for Queens {
    type Facts = Men;

    const OVERLAPS: &[Overlap] = &[Overlap::new("pawn", "ranks.pawn")
        .by(|[_, rank, ..]| rank, |[rank, ..]| rank)
        .zero_where(|[queens, ..]| queens == 0)];

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        let table = Self::PAWN.at(men.0[us.index()][4].count_ones() as usize);
        ranks(men, us).for_each(|(rank, pawns)| r.on(table.at(rank), pawns));
    }
}

impl Term for Liar {
    type Facts = Men;

    const OVERLAPS: &[Overlap] = &[Overlap::new("knight", "value.pawn")];

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        r.on(Self::KNIGHT, men.0[us.index()][1]);
    }
}

fn stack() -> Stack<Plain, (Value, Ranks, Queens)> {
    Stack::new("overlapping", Default::default(), ())
}

/// Purifies a copy, and makes sure that it scores as the stack does.
fn purified(stack: &mut dyn Model<Position>, freeze: &[&str]) -> (Weights, Vec<Warning>) {
    let (positions, mut data, mut options) =
        (positions(3000, 1), Dataset::new(), Options::default());
    positions.iter().for_each(|position| data.push(position, None, Some(0.5)));
    (options.epochs, options.purify) = (Some(0), Some(true));
    options.freeze = freeze.iter().map(|&name| name.into()).collect();
    let mut copy = stack.boxed_clone();
    let tuned = Tuner::holding_out(data, 0.0).tune(&mut *copy, &options).unwrap();
    for position in crate::stack::positions(500, 2) {
        assert_eq!(copy.evaluate(&position), stack.evaluate(&position), "{position}");
    }
    (tuned.weights, tuned.warnings)
}

fn pairs(weights: &Weights, name: &str) -> Vec<[i32; 2]> {
    weights.get(name).unwrap().pairs()
}

#[test]
fn the_plain_value_takes_the_bulk_and_an_absent_subject_scores_nothing() {
    let (weights, warnings) = purified(&mut stack(), &[]);
    assert_eq!(warnings, []);
    assert_eq!(pairs(&weights, "queens.pawn")[..8], [[0; 2]; 8]);
    assert_eq!(pairs(&weights, "queens.pawn")[8 + 3], [9, -1]);
    // An ordinary pawn stands between the second rank and the fifth.
    let ranks = pairs(&weights, "ranks.pawn");
    assert!(
        ranks[1].iter().all(|&value| value < 0) && ranks[4].iter().all(|&value| value > 0),
        "{ranks:?}"
    );
    assert_eq!(pairs(&weights, "value.pawn")[0][0] + ranks[2][0], 100 + 40 + 7);
}

#[test]
fn the_split_is_the_same_wherever_a_constant_was_left() {
    let (mut moved, mut values) = (stack(), stack().values());
    values[0] = [values[0][0] + 60, values[0][1] - 45];
    values[1..9].iter_mut().for_each(|pair| *pair = [pair[0] - 60, pair[1] + 45]);
    values[1 + 3][0] += 200;
    (values[9 + 3][0], values[17 + 3][0]) = (values[9 + 3][0] - 200, values[17 + 3][0] - 200);
    moved.set_weights(&moved.layout().weights(&values)).unwrap();
    assert_eq!(purified(&mut moved, &[]).0, purified(&mut stack(), &[]).0);
}

#[test]
fn frozen_weights_and_ranges_hold() {
    let (weights, _) = purified(&mut stack(), &["value"]);
    assert_eq!(
        (pairs(&weights, "value.pawn"), pairs(&weights, "ranks.pawn")[0]),
        (vec![[100; 2]], [37, -9])
    );

    let (mut rich, mut values) = (stack(), stack().values());
    values[1..9].fill([1000; 2]);
    rich.set_weights(&rich.layout().weights(&values)).unwrap();
    assert_eq!(pairs(&purified(&mut rich, &[]).0, "value.pawn"), [[300; 2]]);
}

#[test]
fn a_false_overlap_is_named_and_left_alone() {
    let (weights, warnings) = purified(&mut stack().with(Liar), &[]);
    assert_eq!(pairs(&weights, "liar.knight"), [[50; 2]]);
    let [Warning::Fault(fault)] = &warnings[..] else { panic!("{warnings:?}") };
    assert_eq!((fault.term, &fault.cause), ("liar", &Cause::FalseOverlap("liar.knight".into())));
}
