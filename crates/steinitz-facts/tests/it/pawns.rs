use proptest::prelude::*;
use steinitz_board::{Color, Piece::Pawn, Square};
use steinitz_facts::{FilePawns, PawnTraits};

use crate::{all_where, facts, support::*};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn pawn_sets_match_a_look_at_each_square(position in scattered(60)) {
        let facts = facts(&position);
        let pawns = facts.pawns();
        for us in Color::ALL {
            let (ours, theirs) = (men(&position, us, Pawn), men(&position, !us, Pawn));
            // How many of `men` stand so many files aside and ranks ahead of a square.
            let count = |men: &[Square], at, place: fn((i32, i32)) -> bool| {
                men.iter().filter(|&&man| place(apart(at, man, us))).count()
            };
            let with = |men: &[Square], place| all_where(|at| count(men, at, place) > 0);
            let all = all_where(|at| ours.contains(&at));
            let guards = |place| place == (1, -1);
            let in_front = |place| matches!(place, (0, 1..));
            let neighbors = with(&ours, |place| place.0 == 1);

            prop_assert_eq!(pawns.of(us), all);
            prop_assert_eq!(pawns.attacks(us), with(&ours, guards));
            prop_assert_eq!(pawns.double_attacks(us), all_where(|at| count(&ours, at, guards) == 2));
            prop_assert_eq!(pawns.span(us), with(&ours, |place| matches!(place, (1, ..0))));
            prop_assert_eq!(pawns.files(us), with(&ours, |place| place.0 == 0));
            prop_assert_eq!(pawns.doubled(us), all & with(&ours, in_front));
            prop_assert_eq!(pawns.isolated(us), all & !neighbors);
            let helped = with(&ours, |place| matches!(place, (1, ..=0)));
            let held = with(&theirs, |place| place == (1, 2));
            prop_assert_eq!(pawns.backward(us), all & neighbors & !helped & held);
            let stopped = with(&theirs, |place| matches!(place, (0..=1, 1..)));
            prop_assert_eq!(pawns.passed(us), all & !stopped & !with(&ours, in_front));

            for (found, flag, slow) in [
                (pawns.opposed(us), PawnTraits::OPPOSED, with(&theirs, in_front)),
                (pawns.supported(us), PawnTraits::SUPPORTED, with(&ours, guards)),
                (pawns.phalanx(us), PawnTraits::PHALANX, with(&ours, |place| place == (1, 0))),
                (pawns.levers(us), PawnTraits::LEVER, with(&theirs, |place| place == (1, 1))),
                (pawns.rammed(us), PawnTraits::RAMMED, with(&theirs, |place| place == (0, 1))),
            ] {
                prop_assert_eq!(found, all & slow, "{:?}", flag);
                for &pawn in &ours {
                    prop_assert_eq!(pawns.traits(us, pawn).contains(flag), slow.contains(pawn));
                }
            }
            for file in 0..8 {
                for (flag, men) in [(FilePawns::OURS, &ours), (FilePawns::THEIRS, &theirs)] {
                    let present = men.iter().any(|pawn| pawn.file() == file);
                    prop_assert_eq!(pawns.on_file(us, file).contains(flag), present);
                }
            }
        }
    }
}
