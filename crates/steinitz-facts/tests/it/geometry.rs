use steinitz_board::{Color, Square};
use steinitz_facts::geometry::*;

use crate::{all_where, set, support::*};

#[test]
fn regions_hold_the_squares_that_their_names_say() {
    assert_eq!(CENTER, set("d4 e4 d5 e5"));
    assert_eq!(
        WIDE_CENTER,
        all_where(|at| [at.file(), at.rank()].iter().all(|n| (2..6).contains(n)))
    );
    assert_eq!(ranks(Color::White, 1, 2), all_where(|at| matches!(at.rank(), 1 | 2)));
    assert_eq!(ranks(Color::Black, 0, 2), all_where(|at| at.rank() >= 5));
    assert_eq!(set("a1 h4 d8").beside(), set("b1 g4 c8 e8"));
    assert_eq!(ahead(set("c3"), Color::Black), set("c2 c1"));
}

#[test]
fn a_king_zone_has_nine_squares_and_holds_all_of_the_kings_moves() {
    assert_eq!(king_zone(Square::H1), set("f1 g1 h1 f2 g2 h2 f3 g3 h3"));
    for king in squares() {
        assert_eq!(king_zone(king).count(), 9);
        assert!(squares().all(|at| at.distance(king) > 1 || king_zone(king).contains(at)));
    }
}

#[test]
fn indices_match_their_formulas() {
    for (a, b) in squares().flat_map(|a| squares().map(move |b| (a, b))) {
        assert_eq!(edge_file(a), a.file().min(7 - a.file()).into());
        let same_shade = (a.file() + a.rank() + b.file() + b.rank()) % 2 == 0;
        assert_eq!(shade(a).contains(b), same_shade);
        for side in Color::ALL {
            let (files, ranks) = apart(a, b, side);
            assert_eq!(offset(a, b, side) as i32, 8 * (7 + ranks) + files);
            assert_eq!(rank(a, side) as i32, apart(Square::A1.relative(side), a, side).1);
            assert_eq!(folded(a, side), 4 * rank(a, side) + edge_file(a));
            let on_file = [a, b].into_iter().filter(|at| at.file() == b.file());
            let lowest = on_file.map(|at| usize::from(at.rank())).min();
            assert_eq!(Some(lowest_rank(a.bitboard() | b.bitboard(), b.file().into())), lowest);
            let mirrored = if b.file() >= 4 { a.mirror() } else { a };
            assert_eq!(facing(a, b, side), mirrored.relative(side));
        }
    }
}
