//! Ctrl-C and polite kills.

use std::{
    process,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use steinitz_data::Output;

/// The shell's status for a command that Ctrl-C ended.
pub(crate) const STATUS: u8 = 130;

static FLAG: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Makes a signal end the process without leaving temporary files.
pub(crate) fn install() {
    // Once this is caught, a file past `ulimit -f` fails to write, as on a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    // Without a handler the signal still ends the process, so a failure here loses little.
    _ = ctrlc::set_handler(|| {
        if FLAG.get().is_none_or(|flag| flag.swap(true, Ordering::Relaxed)) {
            Output::discard_unfinished();
            process::exit(STATUS.into());
        }
    });
}

/// From this call on, the first signal only sets the flag, so that a command can keep its work.
/// A second one ends the process.
pub(crate) fn flag() -> Arc<AtomicBool> {
    Arc::clone(FLAG.get_or_init(Arc::default))
}

/// Whether a signal has set the flag.
pub(crate) fn has_come() -> bool {
    FLAG.get().is_some_and(|flag| flag.load(Ordering::Relaxed))
}
