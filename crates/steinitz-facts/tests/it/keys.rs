use proptest::prelude::*;
use steinitz_board::Game;
use steinitz_core::Key;
use steinitz_facts::Facts;

use crate::{facts, support::*};

fn is_exact<K: Key + PartialEq>(all: &[Facts], key: fn(&Facts) -> &K) -> bool {
    all.iter().all(|a| all.iter().all(|b| (key(a).words() == key(b).words()) == (key(a) == key(b))))
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Positions one move apart differ in as little as a key can.
    #[test]
    fn words_are_equal_only_for_equal_keys(position in positions()) {
        let next = position.legal_moves().into_iter().map(|mv| position.after(mv));
        let near = next.chain([position, position.color_flipped(), position.mirrored()]);
        let all: Vec<Facts> = near.map(|position| facts(&position)).collect();
        prop_assert!(is_exact(&all, |facts| facts.material()));
        prop_assert!(is_exact(&all, |facts| facts.pawns()));
        prop_assert!(is_exact(&all, |facts| facts.kings()));
    }
}

#[test]
fn keys_hold_castling_rights_and_the_color_of_bishops() {
    let [a, b] = ["Ra1* Rh1 Bc1 v", "Ra1 Rh1* Bf1 v"].map(|men| facts(&position(men)));
    assert_ne!(a.kings().words(), b.kings().words());
    assert_ne!(a.material().words(), b.material().words());
    assert_eq!(a.pawns().words(), b.pawns().words());
}
