//! Extending a ready stack, dropping from it and renaming it.

use proptest::{collection::vec, prelude::*};
use steinitz::{
    Bitboard, BothReading, Cached, Chess, Color, Each, Facts, FastThen, Key, KeyOf, Piece, Stack,
    Standard, StandardWith, Tape, Then, WeightsWarning, With,
    facts::{Both, Officer},
    prelude::*,
    terms::*,
    weights,
};

use crate::support::*;

/// Where the knights stand, and how many squares each side's attack.
struct Knights([Bitboard; 2], [u32; 2]);

impl Key for Knights {
    const TABLE: &str = "my_knights";
    const BYTES: usize = 256;

    fn words(&self) -> [u64; 3] {
        [self.0[0].0, self.0[1].0, u64::from(self.1[0] << 8 | self.1[1])]
    }

    fn from_words([white, black, reach]: [u64; 3]) -> Self {
        Self([Bitboard(white), Bitboard(black)], [reach as u32 >> 8, reach as u32 & 0xff])
    }
}

impl KeyOf<Facts> for Knights {
    fn of(board: &Facts) -> Self {
        let reach = Color::ALL.map(|side| board.attacks(side, Piece::Knight).count());
        Self(Color::ALL.map(|side| board.pieces(side, Piece::Knight)), reach)
    }
}

weights! {
    struct Reach as "my_reach" { SQUARE = (3, 7); }
    struct CachedReach as "my_reach" { SQUARE = (3, 7); }
    struct Lively as "my_lively" { SQUARE = (3, 7); }
    struct BothLively as "my_lively" { SQUARE = (3, 7); }
}

impl Term for Reach {
    type Facts = Facts;

    fn read(&self, board: &Facts, us: Color, r: &mut impl Reading) {
        let reach = board.attacks(us, Piece::Knight).count() as i32;
        r.times_on(Self::SQUARE, reach, board.pieces(us, Piece::Knight));
    }
}

impl Term for CachedReach {
    type Facts = Knights;

    fn read(&self, knights: &Knights, us: Color, r: &mut impl Reading) {
        r.times_on(Self::SQUARE, knights.1[us.index()] as i32, knights.0[us.index()]);
    }
}

impl Term for Lively {
    type Facts = Officer;

    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        r.on(Self::SQUARE, officer.attacks());
    }
}

impl Term for BothLively {
    type Facts = Officer;

    fn read_both(&self, officer: &Officer, r: &mut impl BothReading) {
        r.on(Self::SQUARE, Both::new(officer.attacks(), officer.attacks()));
    }
}

fn mine() -> StandardWith<Reach> {
    steinitz::standard().with(Reach).without("outposts").unwrap().named("mine")
}

#[test]
fn extended_stacks_have_names_for_their_types() {
    struct Engine {
        fast: FastThen<Distortion>,
        both: Then<With<StandardWith<Reach>, Center>, Distortion>,
    }
    let both = mine().with(Center).then(Distortion);
    let engine = Engine { fast: steinitz::fast().then(Distortion), both };
    assert_eq!((engine.fast.layout().stack(), engine.both.layout().stack()), ("fast", "mine"));
    assert!(engine.both.layout().field("outposts.outpost").unwrap().is_dropped());
}

#[test]
fn without_names_the_terms_if_it_knows_none_of_that_name() {
    let error = steinitz::fast().without("outposts").unwrap_err().to_string();
    assert!(error.starts_with("the stack has no term called `outposts`; it has pawn_squares, "));
}

#[test]
fn a_renamed_stack_starts_from_its_bases_files_and_not_the_other_way() {
    let (mut mine, mut file) = (mine(), steinitz::standard().weights());
    file.set("material.knight", &[], &[[333, 444]]);
    assert_eq!(
        mine.set_weights(&file).unwrap(),
        [WeightsWarning::Unused("outposts".into()), WeightsWarning::Missing("my_reach".into())]
    );
    let own = mine.weights();
    assert_eq!(own.get("material.knight").unwrap().pairs(), [[333, 444]]);
    assert_eq!((own.stack(), own.get("outposts.outpost").is_none()), ("mine", true));
    assert_eq!(mine.set_weights(&own), Ok(vec![]));
    assert!(steinitz::standard().set_weights(&own).unwrap_err().cause().contains("`mine`"));
    assert!(mine.set_weights(&steinitz::fast().weights()).unwrap_err().cause().contains("`fast`"));
}

#[test]
fn a_clone_allocates_only_its_caches_and_keeps_its_weights_when_the_other_changes() {
    let mut stack: Standard = steinitz::standard();
    let caches: usize = stack.caches().iter().map(|cache| cache.bytes).sum();
    let mut copy = None;
    let bytes = allocation_counter::measure(|| copy = Some(stack.clone())).bytes_total as usize;
    assert!((caches..caches + 1024).contains(&bytes), "{bytes} for caches of {caches}");

    let (before, mut changed) = (stack.values(), stack.weights());
    changed.set("material.pawn", &[], &[[1, 1]]);
    stack.set_weights(&changed).unwrap();
    assert_ne!(stack.values(), before);
    assert_eq!(copy.unwrap().values(), before);
}

proptest! {
    #![proptest_config(seeded(8))]

    /// A plain term, a computed one, one with a range that excludes zero, a group and a step.
    #[test]
    fn without_gives_the_stack_that_never_had_them(positions in vec(positions(), 60)) {
        let mut dropped = steinitz::classic();
        for name in ["center", "trading", "doubled", "king_safety", "known_draws"] {
            dropped = dropped.without(name).unwrap();
        }
        dropped.set_weights(&steinitz::classic().weights()).unwrap();
        let pawns = (Isolated, Backward, Passed, Chain, Phalanx);
        let pieces = (KingAttack, Castled, CastlingRights, RookOpenFile, RookSeventh, BackRank);
        let mut plain = Stack::<Chess, _>::new("classic", (PieceValues, pawns, pieces), ());
        prop_assert_eq!(plain.set_weights(&dropped.weights()), Ok(vec![]));

        let floats = |values: Vec<[i32; 2]>| Vec::from_iter(values.iter().map(|v| v.map(f64::from)));
        let (ours, theirs, mut tape) = (floats(dropped.values()), floats(plain.values()), Tape::new());
        for at in &positions {
            prop_assert_eq!(dropped.evaluate(at), plain.evaluate(at));
            prop_assert_eq!(dropped.explain(at), plain.explain(at));
            let gap = dropped.trace(at, &ours, &mut tape) - plain.trace(at, &theirs, &mut tape);
            prop_assert!(gap.abs() < 1e-6);
        }
    }

    #[test]
    fn a_term_on_an_own_key_scores_as_it_does_uncached(positions in vec(positions(), 60)) {
        let mut cached = steinitz::material().with(Cached::<Knights, _>::new(CachedReach));
        let mut plain = steinitz::material().with(Reach);
        for at in positions.iter().flat_map(|at| [at, at]) {
            cached.prefetch(at);
            prop_assert_eq!(cached.evaluate(at), plain.evaluate(at));
            prop_assert_eq!(cached.explain(at), plain.explain(at));
        }
        prop_assert!(cached.caches()[0].hits >= 60);
    }

    #[test]
    fn read_both_inside_each_counts_for_the_pieces_side(positions in vec(positions(), 60)) {
        let mut both = steinitz::material().with(Each::new(BothLively));
        let mut one = steinitz::material().with(Each::<Officer, _>::new(Lively));
        for at in &positions {
            prop_assert_eq!(both.evaluate(at), one.evaluate(at));
            prop_assert_eq!(both.explain(at), one.explain(at));
        }
    }
}
