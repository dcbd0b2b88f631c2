//! Finding the terms on which two records differ.

use alloc::vec::Vec;

use crate::{
    Color,
    pair::Pair,
    reading::record::{Record, Statement},
    sums::opposite,
};

/// How a second record should relate to the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    Same,
    /// The sides are exchanged.
    Opposite,
}

/// What a term's statement comes to under any weights: for each weight and channel, how often it
/// counts, and then the sum of what was computed. All that cancels is left out.
#[inline]
pub(super) fn net(statement: &Statement, view: Expect) -> Vec<((Option<usize>, usize), Pair)> {
    let mut sums = Vec::<(_, Pair)>::new();
    for credit in &statement.credits {
        let (side, channel) = match view {
            Expect::Same => (credit.side, credit.channel),
            Expect::Opposite => (!credit.side, opposite(credit.channel)),
        };
        let sign = if channel == 0 && side == Color::Black { -1 } else { 1 };
        let amount = credit.weight.map_or(credit.value, |(_, count)| Pair::new([count, 0]));
        sums.push(((credit.weight.map(|(index, _)| index), channel), amount * sign));
    }
    sums.sort_unstable_by_key(|&(key, _)| key);
    sums.dedup_by(|next, kept| {
        let is_same = next.0 == kept.0;
        if is_same {
            kept.1 = kept.1 + next.1;
        }
        is_same
    });
    sums.retain(|&(_, sum)| sum != Pair::default());
    sums
}

/// The numbers of the terms that are not as expected. Failing those, that of the first step that
/// is not, since it misleads all after it.
#[inline]
pub(super) fn differing(first: &Record, second: &Record, expect: Expect) -> Vec<usize> {
    let pairs = || first.statements.iter().zip(&second.statements).enumerate();
    let terms = pairs().filter(|(_, (a, b))| net(a, Expect::Same) != net(b, expect));
    let mut found: Vec<usize> = terms.map(|(number, _)| number).collect();
    if found.is_empty() {
        let sign = if expect == Expect::Same { 1 } else { -1 };
        let step = pairs().find(|(_, (a, b))| a.totals[1] != b.totals[1].wrapping_mul(sign));
        found.extend(step.map(|(number, _)| number));
    }
    found
}
