//! The classic pawn terms against their definitions, asked of one pawn at a time.

use proptest::prelude::*;
use steinitz_board::{Color, Piece, Square};
use steinitz_pawns::*;

use crate::support::*;

/// For each pawn of a side: the files aside and the ranks ahead of the pawn in question.
type Places<'a> = &'a [(i32, i32)];

fn is_isolated(ours: Places) -> bool {
    ours.iter().all(|&(files, _)| files != 1)
}

fn is_doubled(ours: Places) -> bool {
    ours.iter().any(|&(files, ahead)| files == 0 && ahead > 0)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn terms_name_the_pawns_that_their_definitions_name(position in scattered(60)) {
        for us in Color::ALL {
            let pawns = [us, !us].map(|side| men(&position, side, Piece::Pawn));
            let those = |holds: fn(Places, Places) -> bool| -> Vec<Square> {
                let places = |pawn, side: usize| -> Vec<_> {
                    pawns[side].iter().map(|&other| apart(pawn, other, us)).collect()
                };
                let ours = pawns[0].iter().copied();
                ours.filter(|&pawn| holds(&places(pawn, 0), &places(pawn, 1))).collect()
            };
            let backward = those(|ours, theirs| {
                let left_behind = ours.iter().all(|&(files, ahead)| files != 1 || ahead > 0);
                left_behind && !is_isolated(ours) && theirs.contains(&(1, 2))
            });
            let passed = those(|ours, theirs| {
                !is_doubled(ours) && theirs.iter().all(|&(files, ahead)| files > 1 || ahead <= 0)
            });
            prop_assert_eq!(marked(Doubled, &position, us), those(|ours, _| is_doubled(ours)));
            prop_assert_eq!(marked(Isolated, &position, us), those(|ours, _| is_isolated(ours)));
            prop_assert_eq!(marked(Backward, &position, us), backward);
            prop_assert_eq!(marked(Passed, &position, us), passed);
            prop_assert_eq!(marked(Chain, &position, us), those(|ours, _| ours.contains(&(1, -1))));
            prop_assert_eq!(marked(Phalanx, &position, us), those(|ours, _| ours.contains(&(1, 0))));
        }
    }
}
