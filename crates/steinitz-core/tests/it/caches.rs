use proptest::{collection::vec, prelude::*, sample::Index};
use steinitz_core::*;

use crate::toy::*;

fn cached() -> Stack<Toy, Cached<Stones, (Count, Corners)>> {
    stack(Cached::default())
}

#[test]
fn a_cache_counts_its_hits_and_serves_every_phase() {
    let mut stack = cached();
    assert_eq!(stack.caches()[0].hit_rate(), 0.0);
    let scores = [(1, 16), (1, 0), (2, 16), (2, 0)]
        .map(|(stones, phase)| white(&mut stack, Board { phase, ..board(stones, 0) }));
    assert_eq!(scores, [137, 77, 107, 67]);
    let CacheStats { name, bytes, probes, hits, .. } = stack.caches()[0];
    assert_eq!((name, bytes, probes, hits), ("stones", 4096, 4, 2));
    assert_eq!(stack.caches()[0].hit_rate(), 0.5);

    stack.clear_caches();
    white(&mut stack, board(2, 0));
    assert_eq!((stack.caches()[0].probes, stack.caches()[0].hits), (1, 0));
}

#[test]
fn no_key_matches_an_empty_slot() {
    for bytes in (0..2000).step_by(64) {
        for (stones, score) in [(0, 7), (1, 137)] {
            let mut stack = cached();
            stack.set_cache_size("stones", bytes).unwrap();
            assert_eq!(white(&mut stack, board(stones, 0)), score, "{bytes} bytes");
        }
    }
}

#[test]
fn changing_a_weight_clears_the_caches() {
    let mut stack = cached();
    assert_eq!(white(&mut stack, board(2, 0)), 107);
    let before = stack.weights();
    set(&mut stack, "count.stone", &[[50, 50]]);
    assert_eq!(white(&mut stack, board(2, 0)), 57);
    assert_eq!(white(&mut stack.with_defaults(&before).unwrap(), board(2, 0)), 107);
}

#[test]
fn a_size_is_set_by_name() {
    let mut stack = cached();
    for (asked, given) in [(0, 128), (1000, 960), (1 << 16, 1 << 16)] {
        stack.set_cache_size("stones", asked).unwrap();
        assert_eq!(stack.caches()[0].bytes, given);
    }
    let error = stack.set_cache_size("pebbles", 1000).unwrap_err();
    assert_eq!(error.to_string(), "the stack has no cache called `pebbles`");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn caches_beside_and_inside_each_other_never_change_a_score(
        bytes in 0..1000usize,
        boards in vec(boards(), 1..12),
        order in vec(any::<Index>(), 40),
    ) {
        let inner = Cached::<Stones, _>::new(Pressure);
        let terms = (Cached::<Stones, _>::new((Count, inner)), Cached::<Stones, _>::new(Corners));
        let mut cached = stack(terms).then((DangerCurve, Scaling));
        let mut plain = stack((Count, Pressure, Corners)).then((DangerCurve, Scaling));
        cached.set_cache_size("stones", bytes).unwrap();
        for board in order.iter().map(|index| index.get(&boards)) {
            cached.prefetch(board);
            prop_assert_eq!(cached.evaluate(board), plain.evaluate(board));
        }
        prop_assert!(cached.caches().iter().all(|cache| cache.probes == 40));
        prop_assert!(cached.caches()[1].hits >= cached.caches()[0].hits);
    }
}
