//! Driving a tune: progress, checkpoints and Ctrl-C.

use std::{
    process,
    sync::atomic::Ordering,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use steinitz_core::Game;
use steinitz_tune::{Error, Progress, Run};

use super::files::Checkpoint;
use crate::{console, interrupt};

/// A kill loses no more work than this.
const SAVE_EVERY: Duration = Duration::from_secs(1);
const BAR_LENGTH: u64 = 10_000;

/// Runs all that is left of a tune. Gives the seconds that an epoch took, if any was run.
pub(super) fn to_the_end<G: Game>(
    run: &mut Run<'_, G>,
    checkpoint: &Checkpoint,
    must_resume: bool,
) -> anyhow::Result<Option<f64>> {
    resume(run, checkpoint, must_resume)?;
    let interrupted = interrupt::flag();
    checkpoint.save(&run.checkpoint())?;

    let bar = console::progress("tuning", Some(BAR_LENGTH));
    let (began, first) = (Instant::now(), run.progress());
    let (mut saved, mut last) = (began, first);
    while run.advance() {
        let now = run.progress();
        let share = (now.done - first.done) / (1.0 - first.done);
        bar.set_position((share * BAR_LENGTH as f64) as u64);
        bar.set_message(describe(&now));
        if bar.is_hidden() && now.epochs > last.epochs {
            let left = began.elapsed().as_secs_f64() * (1.0 / share - 1.0);
            console::note(format_args!("{}, {left:.0}s left", describe(&now)));
        }
        last = now;
        let must_stop = interrupted.load(Ordering::Relaxed);
        if must_stop || saved.elapsed() >= SAVE_EVERY {
            checkpoint.save(&run.checkpoint())?;
            saved = Instant::now();
        }
        if must_stop {
            bar.finish_and_clear();
            console::note(match checkpoint.name() {
                Some(name) => format!("interrupted; the same command resumes from {name}"),
                None => "interrupted".into(),
            });
            process::exit(interrupt::STATUS.into());
        }
    }
    let seconds = began.elapsed().as_secs_f64();
    checkpoint.save(&run.checkpoint())?;
    let epochs = (last.done - first.done) * last.planned_epochs as f64;
    Ok((epochs > 0.0).then(|| seconds / epochs))
}

fn resume<G: Game>(
    run: &mut Run<'_, G>,
    checkpoint: &Checkpoint,
    must: bool,
) -> anyhow::Result<()> {
    let (Some(bytes), Some(name)) = (checkpoint.load()?, checkpoint.name()) else { return Ok(()) };
    match run.resume(&bytes) {
        Ok(()) => {
            console::note(format_args!("resuming from {name}: {}", describe(&run.progress())))
        }
        Err(error @ Error::ForeignCheckpoint) if !must => {
            console::warn(format_args!("{name}: {error}; starting afresh"));
        }
        Err(error) => return Err(anyhow!("{name}: {error}; remove it to start afresh")),
    }
    Ok(())
}

fn describe(progress: &Progress) -> String {
    let Progress { epochs, planned_epochs, losses, .. } = progress;
    let validation = losses.validation.map(|loss| format!(", validation {loss:.6}"));
    let (training, validation) = (losses.training, validation.unwrap_or_default());
    format!("epoch {epochs}/{planned_epochs}, loss {training:.6}{validation}")
}
