//! Mistakes that compile are caught, and laid at the right door.

use std::sync::atomic::{AtomicI32, Ordering};

use steinitz::{
    Bitboard, Cached, Cause, Color, Each, Facts, Gauge, Key, KeyOf, Model, Piece, Position, Square,
    Transformed,
    facts::{Material, Officer, Placement, geometry},
    framework::BothSquares,
    prelude::*,
    terms::DangerCurve,
    weights,
};

use crate::{stacks, support::position};

/// Checks that the stack has this one fault, and gives its message.
#[track_caller]
fn has(stack: &dyn Model<Position>, term: &str, cause: Cause) -> String {
    let faults = steinitz::check(stack).unwrap_err();
    assert_eq!(Vec::from_iter(faults.iter().map(|f| (f.term, &f.cause))), [(term, &cause)]);
    assert!(format!("{faults:?}").contains(&format!("\n- `{term}` ")));
    faults[0].to_string()
}

/// A term whose one table starts at zero, as a new term's often does.
macro_rules! term {
    ($name:ident $($option:ident)?, $facts:ty, |$board:pat_param, $us:pat_param, $r:ident| $body:expr) => {
        weights! {
            struct $name as "my_term" {
                W[8] = (0, 0) $(, $option)?;
            }
        }

        impl Term for $name {
            type Facts = $facts;

            fn read(&self, $board: &$facts, $us: Color, $r: &mut impl Reading) {
                $body
            }
        }
    };
}

#[test]
fn the_ready_stacks_pass() {
    for stack in stacks() {
        steinitz::check(&*stack).unwrap();
    }
}

#[test]
fn a_term_with_no_read() {
    weights! {
        #[allow(dead_code)]
        struct Mute as "my_term" {}
    }
    impl Term for Mute {
        type Facts = Placement;
    }
    let message = has(&steinitz::material().with(Mute), "my_term", Cause::NoRead);
    assert!(message.contains("neither `read` nor `read_both`"), "{message}");
}

#[test]
fn a_term_that_never_fires_until_it_is_shown_its_position() {
    term!(Rare, Placement, |board, us, r| {
        r.times(Self::W.at(0), (board.pieces(us, Piece::Knight).count() == 7).into());
    });
    let stack = steinitz::material().with(Rare);
    has(&stack, "my_term", Cause::NeverFires);
    steinitz::check_with(&stack, &[position("Na1 Nb1 Nc1 Na2 Nb2 Nc2 Na3 v")]).unwrap();
}

#[test]
fn a_term_that_always_cancels() {
    term!(Even, Placement, |board, _, r| r.on(Self::W.at(0), board.of_kind(Piece::Rook)));
    has(&steinitz::material().with(Even), "my_term", Cause::NeverFires);
}

#[test]
fn a_gauge_that_no_step_reads_or_that_is_read_too_soon() {
    term!(Menace attack, Placement, |board, us, r| r.on(Self::W.at(0), board.majors(us)));
    let unread = Cause::UnreadGauge(Gauge::Danger);
    assert!(
        has(&steinitz::material().with(Menace), "my_term", unread.clone()).contains("DangerCurve")
    );
    let early = Transformed::new("early", (), DangerCurve);
    has(&steinitz::material().with((early, Menace)), "my_term", unread);
    steinitz::check(&steinitz::material().with(Menace).then(DangerCurve)).unwrap();
}

#[test]
fn a_cached_term_that_looks_at_the_squares_of_the_material() {
    term!(Peeking, Material, |material, us, r| {
        r.on(Self::W.at(0), material.men(Piece::Knight).bits(us));
    });
    has(
        &steinitz::material().with(Cached::<Material, _>::new(Peeking)),
        "my_term",
        Cause::BeyondKey,
    );
    steinitz::check(&steinitz::material().with(Peeking)).unwrap();
}

#[test]
fn a_key_that_loses_something() {
    struct Rooks([Bitboard; 2]);
    impl Key for Rooks {
        const TABLE: &str = "my_rooks";
        const BYTES: usize = 1024;

        fn words(&self) -> [u64; 3] {
            [self.0[0].0, 0, 0]
        }

        fn from_words([white, ..]: [u64; 3]) -> Self {
            Self([Bitboard(white), Bitboard::EMPTY])
        }
    }
    impl KeyOf<Facts> for Rooks {
        fn of(board: &Facts) -> Self {
            Self(Color::ALL.map(|side| board.pieces(side, Piece::Rook)))
        }
    }
    term!(Count, Rooks, |rooks, us, r| r.on(Self::W.at(0), rooks.0[us.index()]));
    has(&steinitz::material().with(Cached::<Rooks, _>::new(Count)), "my_term", Cause::BeyondKey);
}

#[test]
fn a_negative_index() {
    term!(Lead, Material, |material, us, r| {
        r.times(Self::W.at((material.minors(us) - material.minors(!us)) as usize), 1);
    });
    let cause = Cause::NegativeIndex("my_term.w".into());
    let message = has(&steinitz::material().with(Lead), "my_term", cause);
    // The position that it names has unequal minor pieces.
    let shown: Position = message.split(['(', ')']).nth_back(1).unwrap()[4..].parse().unwrap();
    let minors = shown.pieces(Piece::Knight) | shown.pieces(Piece::Bishop);
    assert_ne!(2 * (minors & shown.side(Color::White)).count_ones(), minors.count_ones());
}

#[test]
fn a_term_that_forgets_to_turn_the_board_round() {
    term!(Upright, Officer, |officer, _, r| {
        r.on(Self::W.at(geometry::rank(officer.square(), Color::White)), officer.square());
    });
    let stack = steinitz::material()
        .with(Each::<Officer, _>::new(Upright))
        .then(steinitz::terms::KnownDraws);
    has(&stack, "my_term", Cause::Asymmetric);
}

#[test]
fn a_step_that_favours_white() {
    weights! { struct Floor as "my_step" {} }
    impl Step for Floor {
        type Facts = ();

        fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
            total.at_least(-500)
        }
    }
    has(
        &steinitz::material().then((Floor, steinitz::terms::KnownDraws)),
        "my_step",
        Cause::Asymmetric,
    );
}

#[test]
fn a_term_that_keeps_state() {
    static CALLS: AtomicI32 = AtomicI32::new(0);
    term!(Restless, Placement, |_, _, r| {
        r.times_on(Self::W.at(0), CALLS.fetch_add(1, Ordering::Relaxed) % 3, Square::A1);
    });
    has(&steinitz::material().with(Restless), "my_term", Cause::KeepsState);
}

#[test]
fn a_term_that_divides_before_it_multiplies() {
    term!(Coarse, Material, |material, us, r| {
        let value = r.pair(Self::W.at(0)).map(|half| half / 16 * 16 * material.points(us));
        r.add(value, Bitboard::EMPTY);
    });
    has(&steinitz::standard().with(Coarse), "my_term", Cause::LosesPrecision);
}
