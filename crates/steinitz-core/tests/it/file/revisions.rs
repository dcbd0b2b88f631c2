//! A stack gains, splits, renames and drops weights over two revisions, and its old files score as
//! they did.

use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;
use steinitz_core::{WeightsWarning::*, *};

use super::stored;
use crate::toy::{Board, Stones, Toy, board, boards, seeded, white};

/// The toy game, under the name that the stored file has.
#[derive(Clone, Copy, Default)]
struct Game;

impl Domain for Game {
    const GAME: &'static str = "stones";
    const FULL_PHASE: i32 = Toy::FULL_PHASE;

    type Facts = Board;

    fn phase(board: &Board) -> i32 {
        board.phase
    }

    fn path(&self) -> &'static str {
        "plain"
    }
}

impl Reads<Board> for Game {
    fn side_to_move(board: &Board) -> Color {
        board.turn
    }

    fn visit<V: Visitor<Board>>(&self, board: &Board, visitor: V) -> V::Output {
        visitor.visit(board)
    }
}

const EDGES: [u64; 2] = [0x0101_0101_0101_0101, 0x8080_8080_8080_8080];

weights! {
    // Revision 1.
    struct Count as "count" { STONE = (100, 100); }
    struct Edge as "edge" { BY_SIDE[2] = (1, 1); }
    struct Zones as "zones" { VALUE[2][3] = (2, 2); }

    // Revision 2 gains a term and a step, splits a weight in two, and renames a field.
    struct Pairs as "pairs" { BESIDE = (9, 9), range(4, 100); }
    struct Damp as "damp" { SHARE = (48, 48), range(32, 64); }
    struct SplitCount as "count" { LOW = (80, 80); HIGH = (120, 120); }
    struct Wings as "edge" { BY_WING[2] = (3, 3); }

    // Revision 3 drops `zones`, renames `pairs`, doubles the unit of `count.high`, and gains a
    // term that is not zero for weights of zero.
    struct Neighbors as "neighbors" { BESIDE = (11, 11), range(4, 100); }
    struct HalvedCount as "count" { LOW = (80, 80); HIGH = (240, 240); }
    struct Crowd as "crowd" { STONE = (5, 5); }
}

macro_rules! terms {
    ($($($term:ident)|+ = |$ours:ident, $r:ident| $body:block)*) => {$($(
        impl Term for $term {
            type Facts = Stones;

            fn read(&self, stones: &Stones, us: Color, $r: &mut impl Reading) {
                let $ours = stones.0[us.index()];
                $body
            }
        }
    )+)*};
}

terms! {
    Count = |ours, r| { r.on(Self::STONE, ours) }
    Edge = |ours, r| { (0..2).for_each(|n| r.on(Self::BY_SIDE.at(n), ours & EDGES[n])) }
    Wings = |ours, r| { (0..2).for_each(|n| r.on(Self::BY_WING.at(n), ours & EDGES[n])) }
    Zones = |ours, r| { (0..6).for_each(|n| r.on(Self::VALUE.flat(n), ours & 0xff << (8 * n))) }
    Pairs | Neighbors = |ours, r| { r.on(Self::BESIDE, ours & ours << 1) }
    SplitCount = |ours, r| { r.on(Self::LOW, ours << 32); r.on(Self::HIGH, ours >> 32) }
    HalvedCount = |ours, r| {
        r.on(Self::LOW, ours << 32);
        let high = r.pair(Self::HIGH).map(|half| half * (ours >> 32).how_many() / 2);
        r.add(high, ours >> 32);
    }
    Crowd = |ours, r| {
        let each = r.pair(Self::STONE).map(|half| (half + 7) * ours.how_many());
        r.add(each, ours);
    }
}

impl Step for Damp {
    type Facts = ();

    fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
        total * r.weight(Self::SHARE) / 64
    }
}

fn history() -> [Revision; 2] {
    let split = Migration::reshaped("count.stone", |old, new| {
        let value = old.get("count.stone")?.pairs();
        new.set("count.low", &[], &value);
        new.set("count.high", &[], &value);
        Some(())
    });
    let double = Migration::reshaped("count.high", |old, new| {
        let value = old.get("count.high")?.pairs().first()?.map(|half| half.saturating_mul(2));
        new.set("count.high", &[], &[value]);
        Some(())
    });
    let wings = Migration::renamed("edge.by_side", "edge.by_wing");
    let neighbors = Migration::renamed("pairs", "neighbors");
    [
        Revision::new(2).adds("pairs").adds("damp").migrates(split).migrates(wings),
        Revision::new(3).drops("zones").migrates(neighbors).migrates(double).adds("crowd"),
    ]
}

fn first() -> Stack<Game, (Count, Edge, Zones)> {
    Stack::new("simple", Default::default(), ())
}

fn second() -> Stack<Game, (SplitCount, Wings, Zones, Pairs), Damp> {
    Stack::new("simple", Default::default(), Damp).with_revisions(history().into_iter().take(1))
}

type Third =
    Stack<Game, (Cached<Stones, (HalvedCount, Dormant<Zones>, Crowd)>, Wings, Neighbors), Damp>;

fn third() -> Third {
    Stack::new("simple", Default::default(), Damp).with_revisions(history())
}

fn through_a_file(weights: &Weights) -> Weights {
    Weights::from_toml(&weights.to_toml()).unwrap()
}

fn loaded<T: Terms<Board>, S: Steps<Board>>(
    mut stack: Stack<Game, T, S>,
    weights: &Weights,
) -> Stack<Game, T, S> {
    let warnings = stack.set_weights(&through_a_file(weights)).unwrap();
    assert!(warnings.iter().all(|warning| matches!(warning, Older { .. })), "{warnings:?}");
    stack
}

/// The score and the explanation both give `score`.
fn scores<T: Terms<Board>, S: Steps<Board>>(mut stack: Stack<Game, T, S>, at: Board, score: i32) {
    assert_eq!(white(&mut stack, at), score);
    assert_eq!(stack.explain(&at).score.centipawns(), score);
}

#[test]
fn the_stored_file_keeps_its_scores() {
    // Three stones at 90 or 120, one on each edge, two in zone 0 and one in zone 3.
    let ours = 0b11 | 1 << 31;
    for (phase, score) in [(16, 270 - 7 + 12 + 2 + 400), (0, 360 + 3 + 3)] {
        let at = Board { phase, ..board(ours, 0) };
        scores(loaded(first(), &stored()), at, score);
        scores(loaded(second(), &stored()), at, score);
        scores(loaded(third(), &stored()), at, score);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn every_file_scores_alike_in_every_later_revision(
        at in boards(),
        seeds in proptest::collection::vec([32..=64, 32..=64], 12),
    ) {
        let oldest = first().layout().weights(&seeds);
        let score = white(&mut loaded(first(), &oldest), at);
        scores(loaded(second(), &oldest), at, score);
        scores(loaded(third(), &oldest), at, score);
        // Saved again by each revision in turn.
        let saved = loaded(third(), &loaded(second(), &oldest).weights()).weights();
        prop_assert_eq!(saved.revision("simple"), 3);
        scores(loaded(third(), &saved), at, score);

        let middle = second().layout().weights(&seeds);
        scores(loaded(third(), &middle), at, white(&mut loaded(second(), &middle), at));
    }
}

#[test]
fn the_present_revision_uses_what_it_gained_and_not_what_it_dropped() {
    let stack = third();
    scores(stack.clone(), board(0b11, 0), (2 * 80 + 2 * 12 + 3 + 11) * 48 / 64);
    assert!(stack.weights().get("zones.value").is_none());
    assert!(stack.explain(&board(1, 0)).find("zones").is_none());
    assert_eq!(stack.layout().field("zones.value").unwrap().range(), 0..=0);

    // A dropped term wakes for an old file, and sleeps again for a new one.
    let woken = loaded(stack.clone(), &stored());
    assert_eq!(woken.explain(&board(1 << 24, 0)).find("zones").unwrap().score, 400);
    assert_eq!(loaded(woken, &stack.weights()).values(), stack.values());
}

#[test]
fn what_is_newer_than_a_file_can_be_tuned_from_zero() {
    let (stack, at) = (loaded(third(), &stored()), board(0b11, 0));
    let index = |name| stack.layout().field(name).unwrap().indices().start;
    let mut floats: Vec<_> = stack.values().iter().map(|pair| pair.map(f64::from)).collect();
    let (mut tape, mut gradient) = (Tape::new(), vec![[0.0; 2]; floats.len()]);
    let before = stack.trace(&at, &floats, &mut tape);
    tape.add_gradient(1.0, &mut gradient);
    assert_eq!(gradient[index("neighbors.beside")], [1.0, 0.0]);
    assert_eq!(stack.layout().field("neighbors.beside").unwrap().range(), 0..=100);

    floats[index("damp.share")] = [32.0; 2];
    assert_eq!(stack.trace(&at, &floats, &mut tape), before / 2.0);
}

#[test]
fn a_partial_old_file_is_filled_from_the_defaults_of_its_revision() {
    let today = third().weights();
    let mut stack = third().with_defaults(&stored()).unwrap().with_defaults(&today).unwrap();
    assert_eq!(stack.weights(), today);

    let mut partial = Weights::new("stones", "simple");
    partial.set("count.stone", &[], &[[50, 50]]);
    let warnings = stack.set_weights(&partial).unwrap();
    assert_eq!(warnings[1..], [Missing("edge".into()), Missing("zones".into())]);
    let mut then = first().with_defaults(&stored()).unwrap();
    then.set_weights(&partial).unwrap();
    scores(stack, board(0b11 | 1 << 31, 0), white(&mut then, board(0b11 | 1 << 31, 0)));
}

#[test]
fn an_extension_keeps_its_own_revisions_apart_from_those_of_its_base() {
    weights! {
        struct Mine as "my_first" { STONE = (30, 30); }
        struct Later as "my_second" { STONE = (40, 40); }
    }
    terms! { Mine | Later = |ours, r| { r.on(Self::STONE, ours & 1) } }
    let added = || [Revision::new(2).adds("my_second")];

    let mut oldest = loaded(first(), &stored()).with(Mine).named("mine");
    let mut middle = second().with((Mine, Later)).named("mine").with_revisions(added());
    let newest = third().with((Mine, Later)).named("mine").with_revisions(added());
    assert!(middle.weights().to_toml().contains("\nrevisions = { mine = 2, simple = 2 }\n"));
    let at = board(0x8000_0003_0000_0107, 0xf0);
    scores(loaded(newest.clone(), &oldest.weights()), at, white(&mut oldest, at));
    scores(loaded(newest, &middle.weights()), at, white(&mut middle, at));
}

#[test]
fn exported_rust_keeps_its_revision() {
    static COMPILED: Weights =
        Weights::compiled("stones", "simple", &[]).at_revisions(&[("simple", 3)]);
    assert!(COMPILED.to_rust("x").ends_with("]).at_revisions(&[(\"simple\", 3)]);\n"));
    assert_eq!(through_a_file(&COMPILED), COMPILED);
    assert_ne!(Weights::new("stones", "simple"), COMPILED);
    let error = second().set_weights(&COMPILED).unwrap_err().to_string();
    assert!(error.contains("revision 3 of `simple`, and this program has only revision 2"));
}

#[test]
fn a_dormant_term_does_not_run_until_a_file_wakes_it() {
    static READS: AtomicUsize = AtomicUsize::new(0);
    weights! { struct Old as "old" { STONE = (30, 30); } }
    terms! { Old = |ours, r| { READS.fetch_add(1, Ordering::Relaxed); r.on(Self::STONE, ours) } }

    let terms = (Dormant::new(Cached::<Stones, _>::new(Old)), Cached::<Stones, _>::new(Count));
    let before = Stack::<Game, _>::new("simple", terms, ());
    let after = before.clone().with_revisions([Revision::new(2).drops("old")]);
    scores(after.clone(), board(1, 0), 100);
    assert_eq!(READS.load(Ordering::Relaxed), 0);
    scores(loaded(after, &before.weights()), board(1, 0), 130);
}

#[test]
#[should_panic(expected = "revision 2 of `simple` names `zone`, which has no weights")]
fn a_mistyped_name_in_a_revision_is_refused() {
    _ = first().with_revisions([Revision::new(2).adds("zone")]);
}

#[test]
#[should_panic(expected = "give yours a name of its own first")]
fn an_extension_cannot_add_to_the_revisions_of_its_base() {
    _ = second().with_revisions([Revision::new(2)]);
}
