//! From verdicts to the output's lines: at once with a given scale, and else once it is fitted.

use std::{env, io::Write};

use steinitz_data::{Output, Sample};
use steinitz_play::{Journal, Value};

use super::{Args, Summary, fit::Fitter};
use crate::{console, interrupt, stacks::Playable};

/// So many positions are compressed together.
const BLOCK: usize = 4_096;

/// A FEN, its result, whether its value is a mate, and the value's number.
type Waiting = (String, Option<f32>, bool, i32);

enum Scale<G: Playable> {
    Given(f64),
    /// The positions wait in a file, since the input may be a pipe that cannot be read again.
    Fitted {
        fitter: Box<Fitter<G>>,
        spool: Box<Journal<Waiting>>,
        block: Vec<Waiting>,
    },
}

pub(super) struct Writer<G: Playable> {
    out: Output,
    scale: Scale<G>,
    skip_mates: bool,
    /// The number of positions so far, with a value or without.
    pub(super) taken: u64,
    pub(super) summary: Summary,
}

impl<G: Playable> Writer<G> {
    pub(super) fn new(args: &Args, out: Output) -> anyhow::Result<Self> {
        let scale = match args.scale {
            Some(scale) => Scale::Given(scale),
            None => Scale::Fitted {
                fitter: Box::new(Fitter::new(args.fit)),
                spool: Box::new(Journal::unnamed(out.folder().unwrap_or(&env::temp_dir()))?),
                block: Vec::new(),
            },
        };
        Ok(Self { out, scale, skip_mates: args.skip_mates, taken: 0, summary: Summary::default() })
    }

    pub(super) fn add(&mut self, sample: Sample<G>, value: Option<Value>) -> anyhow::Result<()> {
        let is_mate = matches!(value, Some(Value::Mate(_)));
        self.taken += 1;
        self.summary.mates += u64::from(is_mate);
        let Some(value) = value.filter(|_| !(is_mate && self.skip_mates)) else {
            self.summary.skipped += 1;
            return Ok(());
        };
        self.summary.positions += 1;
        match &mut self.scale {
            Scale::Given(scale) => {
                write(&mut self.out, sample.position, value, *scale, sample.result)?
            }
            Scale::Fitted { fitter, spool, block } => {
                fitter.observe(&sample, value);
                let (Value::Centipawns(number) | Value::Mate(number)) = value;
                block.push((sample.position.to_string(), sample.result, is_mate, number));
                if block.len() == BLOCK {
                    spool.append(block)?;
                    block.clear();
                }
            }
        }
        Ok(())
    }

    /// Puts the file in its place, unless Ctrl-C comes first.
    pub(super) fn finish(self, rules: G::Rules) -> anyhow::Result<Option<Summary>> {
        let Self { mut out, scale, mut summary, .. } = self;
        match scale {
            Scale::Given(scale) => summary.scale = scale,
            Scale::Fitted { fitter, mut spool, block } => {
                let (scale, fit) = fitter.fit()?;
                (summary.scale, summary.fitted_to) = (scale, Some(fit));
                for waiting in spool.read().chain(block.into_iter().map(Ok)) {
                    if interrupt::has_come() {
                        return Ok(None);
                    }
                    let (fen, result, is_mate, number) = waiting?;
                    let value =
                        if is_mate { Value::Mate(number) } else { Value::Centipawns(number) };
                    write(&mut out, G::from_fen(&fen, rules)?, value, scale, result)?;
                }
            }
        }
        if summary.positions > 0 {
            out.finish()?;
        } else {
            console::bad_input("no position got a score, so nothing was written");
        }
        Ok(Some(summary))
    }
}

fn write<G: Playable>(
    out: &mut Output,
    position: G,
    value: Value,
    scale: f64,
    result: Option<f32>,
) -> anyhow::Result<()> {
    let score = value.to_score(scale).for_side(position.side_to_move());
    Ok(writeln!(out, "{}", Sample::new(position, Some(score), result))?)
}
