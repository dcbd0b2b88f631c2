//! What is written reads back, and so do the ways in which people rewrite it.

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use steinitz_core::Weights;

use super::{STORED, stored};

#[test]
fn the_stored_file_is_what_would_be_written() {
    assert_eq!(stored().to_toml(), STORED.replace('\r', ""));
}

#[test]
fn other_spellings_mean_the_same() {
    let terse = "stack = 'simple' # ours\ngame = 'stones'\nformat = 1\n[weights]\n\
        zones.value = { shape = [2, 3], mg = [1, -20, 3, 400, 5, -6], eg = [0, 1, 2, 3, 4, 5] }\n\
        edge.by_side = { eg = [+3, 0], mg = [-7, 0xc] }\n\
        count.'stone' = { mg = 90, eg = 1_20 }";
    for text in [format!("\u{feff}{STORED}"), STORED.replace('\n', " \r\n"), terse.into()] {
        assert_eq!(Weights::from_toml(&text).unwrap(), stored(), "{text}");
    }
}

fn field() -> impl Strategy<Value = (Vec<usize>, Vec<[i32; 2]>)> {
    vec(1..14usize, 0..4).prop_flat_map(|shape| {
        let len: usize = shape.iter().product();
        (Just(shape), vec([-16_000..=16_000, -9..=9], len))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_names_and_shapes_read_back(
        stack in "(?s).{0,8}",
        fields in vec(("(?s).{0,6}\\.[a-z_]{1,4}", field()), 0..4),
    ) {
        let mut weights = Weights::new("stones", &stack);
        for (name, (shape, pairs)) in &fields {
            weights.set(name, shape, pairs);
        }
        prop_assert_eq!(Weights::from_toml(&weights.to_toml()).unwrap(), weights);
    }
}
