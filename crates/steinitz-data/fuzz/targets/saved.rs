//! What an interrupted tune leaves on disk: its checkpoint.
#![no_main]

use std::cell::RefCell;

use steinitz_board::Position;
use steinitz_core::Stack;
use steinitz_facts::Chess;
use steinitz_material::PieceValues;
use steinitz_tune::{Dataset, Options, Run, Tuner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    TUNE.with_borrow_mut(|(run, good)| checkpoint(run, good, bytes));
});

thread_local! {
    static TUNE: RefCell<(Run<'static, Position>, Vec<u8>)> = {
        let mut data = Dataset::new();
        data.push(&"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1".parse().unwrap(), None, Some(1.0));
        let stack = Box::leak(Box::new(Stack::<Chess, _, _>::new("fuzz", PieceValues, ())));
        let mut options = Options::default();
        options.threads = 1;
        let run = Tuner::new(data).start(stack, &options).unwrap();
        let good = run.checkpoint();
        RefCell::new((run, good))
    };
}

/// The input is tried as it is, and as damage to a good checkpoint.
fn checkpoint(run: &mut Run<'_, Position>, good: &[u8], bytes: &[u8]) {
    let damaged = good.iter().chain(&[0; 64]).zip(bytes).map(|(good, noise)| good ^ noise);
    let cut = &good[..bytes.len().min(good.len())];
    for tried in [bytes, &damaged.collect::<Vec<u8>>(), cut] {
        _ = run.resume(tried);
        assert_eq!(run.checkpoint(), good, "a damaged checkpoint was taken");
    }
}
