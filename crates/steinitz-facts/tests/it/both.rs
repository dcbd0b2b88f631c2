//! Sets for both sides at once, against the same sets found one side at a time.

use proptest::prelude::*;
use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::BothSquares;
use steinitz_facts::{Both, geometry::*};

use crate::{facts, support::*};

fn sets() -> impl Strategy<Value = [Bitboard; 2]> {
    let set = prop_oneof![Just(0), any::<u64>(), (0..64).prop_map(|square| 1u64 << square)];
    prop::array::uniform2(set.prop_map(Bitboard))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_operation_acts_on_each_side_from_its_own_view(first in sets(), second in sets()) {
        let [x, y] = [first, second].map(|[white, black]| Both::new(white, black));
        prop_assert_eq!(x.is_empty(), first == [Bitboard::EMPTY; 2]);
        for side in Color::ALL {
            let (a, b) = (first[side.index()], second[side.index()]);
            for (both, one) in [
                (x & y, a & b),
                (x | y, a | b),
                (x ^ y, a ^ b),
                (!x, !a),
                (x.exchanged(), first[(!side).index()]),
                (x.forward(), a.forward(side)),
                (x.backward(), a.backward(side)),
                (x.beside(), a.beside()),
                (x.fill_forward(), a.fill_forward(side)),
                (x.fill_backward(), a.fill_forward(!side)),
                (x.if_empty(), if a.is_empty() { Bitboard::FULL } else { Bitboard::EMPTY }),
                (Both::relative(b), b.relative(side)),
                (Both::ranks(1, 3), ranks(side, 1, 3)),
            ] {
                prop_assert_eq!(both.of(side), one);
                prop_assert_eq!(both.counts()[side.index()], one.count().into());
            }
        }
    }

    #[test]
    fn each_camp_holds_its_sides_facts(position in positions()) {
        let facts = facts(&position);
        let [us, them] = facts.camps();
        for viewer in Color::ALL {
            for (camp, side) in [(&us, viewer), (&them, !viewer)] {
                let outnumbers = facts.attacked_twice(side) & !facts.attacked_twice(!side);
                let mut pairs = vec![
                    (camp.men(), facts.side(side)),
                    (camp.pawns(), facts.pawns().of(side)),
                    (camp.minors(), facts.minors(side)),
                    (camp.majors(), facts.majors(side)),
                    (camp.officers(), facts.officers(side)),
                    (camp.pawn_attacks(), facts.pawns().attacks(side)),
                    (camp.pawn_files(), facts.pawns().files(side)),
                    (camp.behind_pawns(), facts.pawns().of(side).fill_forward(!side)),
                    (camp.before_pawns(), facts.pawns().of(side).fill_forward(side)),
                    (camp.king_zone(), king_zone(facts.king(side))),
                    (camp.minor_attacks(), facts.minor_attacks(side)),
                    (camp.attacked(), facts.attacked(side)),
                    (camp.attacked_twice(), facts.attacked_twice(side)),
                    (camp.firm(), facts.pawns().attacks(side) | outnumbers),
                    (camp.king_blockers(), facts.king_blockers(side)),
                ];
                for piece in Piece::ALL {
                    pairs.push((camp.pieces(piece), facts.pieces(side, piece)));
                    pairs.push((camp.attacks(piece), facts.attacks(side, piece)));
                    pairs.push((camp.checking_squares(piece), facts.checking_squares(side, piece)));
                }
                for (number, (both, one)) in pairs.into_iter().enumerate() {
                    prop_assert_eq!(both.of(viewer), one, "set {}", number);
                }
            }
        }
    }
}
