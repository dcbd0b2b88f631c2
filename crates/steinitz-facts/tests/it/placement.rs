use proptest::prelude::*;
use steinitz_board::{Color, Piece, Piece::*, Position};

use crate::{all_where, facts, set, support::*};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn men_and_counts_match_the_board(position in positions()) {
        let facts = facts(&position);
        let material = facts.material();
        for side in Color::ALL {
            let any_of = |kinds: &[Piece]| {
                all_where(|at| kinds.iter().any(|&kind| position.man_on(at) == Some((side, kind))))
            };
            let worth = |values: [usize; 5]| {
                let counts = Piece::ALL.map(|piece| men(&position, side, piece).len());
                values.iter().zip(counts).map(|(value, count)| value * count).sum::<usize>() as i32
            };
            for piece in Piece::ALL {
                prop_assert_eq!(facts.pieces(side, piece), any_of(&[piece]));
                prop_assert_eq!(material.count(side, piece), any_of(&[piece]).count() as i32);
            }
            prop_assert_eq!(facts.minors(side), any_of(&[Knight, Bishop]));
            prop_assert_eq!(facts.majors(side), any_of(&[Rook, Queen]));
            prop_assert_eq!(facts.officers(side), any_of(&[Knight, Bishop, Rook, Queen]));
            prop_assert_eq!(facts.side(side), any_of(&Piece::ALL));
            prop_assert_eq!(facts.king(side), position.king(side));
            prop_assert_eq!(material.points(side), worth([1, 3, 3, 5, 9]));
            prop_assert_eq!(material.piece_points(side), worth([0, 3, 3, 5, 9]));
            prop_assert_eq!(material.phase_of(side), worth([0, 1, 1, 2, 4]));
        }
        prop_assert_eq!(facts.side_to_move(), position.side_to_move());
        prop_assert_eq!(facts.halfmove_clock(), position.setup().halfmove_clock.min(100).into());
    }
}

#[test]
fn the_phase_runs_from_24_to_0_and_promotions_do_not_pass_it() {
    assert_eq!(facts(&Position::default()).material().phase(), 24);
    for (men, phase) in
        [("a2 v h7", 0), ("Ra1 Nb1 v Qd8", 7), ("Qa1 Qb1 Qc1 Qd1 v Qa8 Qb8 Qc8", 24)]
    {
        assert_eq!(facts(&position(men)).material().phase(), phase, "{men}");
    }
}

#[test]
fn bishops_are_told_apart_by_color() {
    for (men, pair, opposite) in [
        ("Bc1 Bf1 v", true, false),
        ("Bc1 Be3 v", false, false),
        ("Bc1 v Bc8", false, true),
        ("Bc1 Be3 v Bc8", false, true),
        ("Bc1 v Bf8", false, false),
        ("Bc1 Bf1 v Bc8", true, false),
        ("Bc1 v Bc8 Bf8", false, false),
        ("Nb1 v Bc8", false, false),
    ] {
        let material = *facts(&position(men)).material();
        assert_eq!(material.has_bishop_pair(Color::White), pair, "{men}");
        assert_eq!(material.has_opposite_bishops(), opposite, "{men}");
    }
}

#[test]
fn the_kings_know_their_wings_and_their_own_rooks() {
    let kings = *facts(&position("Ra1* Rh1 v Rh8*")).kings();
    assert_eq!(kings.castling_rooks(Color::White), set("a1"));
    assert_eq!(kings.castling_rooks(Color::Black), set("h8"));
    assert!(!kings.on_opposite_wings());
    assert!(facts(&position("Kd1 v Ke8")).kings().on_opposite_wings());
    assert!(!facts(&position("Kd1 v Ka8")).kings().on_opposite_wings());
}
