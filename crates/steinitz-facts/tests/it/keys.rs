use proptest::prelude::*;
use steinitz_board::{Bitboard, Color, Piece, Position};
use steinitz_core::Key;
use steinitz_facts::{Kings, Material, Pawns, Structure, geometry::shade};

use crate::{facts, support::*};

/// What a cached term sees of a key.
fn remade<K: Key>(key: &K) -> K {
    K::from_words(key.words())
}

fn check_counts(material: &Material, position: &Position) {
    for side in Color::ALL {
        let count = |piece| men(position, side, piece).len();
        for piece in Piece::ALL {
            assert_eq!(material.count(side, piece) as usize, count(piece));
        }
        let army = (0..4).filter(|kind| count(Piece::ALL[kind + 1]) > 0).map(|kind| 1 << kind);
        assert_eq!(material.army(side), army.sum::<usize>());
        for squares in [Bitboard::LIGHT, Bitboard::DARK] {
            let bishops = men(position, side, Piece::Bishop);
            let on = |wanted| usize::from(bishops.iter().any(|&at| shade(at) == wanted));
            assert_eq!(material.bishops_from(side, squares), on(squares) + 2 * on(!squares));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_keys_words_lose_nothing(position in positions()) {
        let facts = facts(&position);
        prop_assert_eq!(&remade::<Pawns>(facts.pawns()), facts.pawns());
        prop_assert_eq!(&remade::<Kings>(facts.kings()), facts.kings());
        check_counts(&remade(facts.material()), &position);
        let structure: Structure = remade(facts.structure());
        prop_assert_eq!(structure.kings(), facts.kings());
        check_counts(structure.material(), &position);
    }
}

#[test]
fn keys_hold_castling_rights_and_the_color_of_bishops() {
    let [a, b] = ["Ra1* Rh1 Bc1 v", "Ra1 Rh1* Bf1 v"].map(|men| facts(&position(men)));
    assert_ne!(a.kings().words(), b.kings().words());
    assert_ne!(a.material().words(), b.material().words());
    assert_eq!(a.pawns().words(), b.pawns().words());
}
