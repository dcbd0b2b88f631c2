//! Each stack's time on the positions that a search evaluated, in their order, against the release's.
//!
//! `cargo bench --bench trace`
//!
//! `STEINITZ_TRACE` names a list of FENs, which may be compressed. Without one, our own search
//! makes the trace.

mod recording;

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use steinitz::{Chess, Position};
use steinitz_benches::{
    host::{checkout, output},
    race::Race,
};

/// The trace that the figures in `docs/performance.md` are for, if it lies beside the checkout.
const USUAL_TRACE: &str = "../shared/data/chess/search-trace.fen.zst";

fn trace() -> String {
    let usual = Some(checkout().join(USUAL_TRACE)).filter(|path| path.exists());
    if let Some(path) = env::var_os("STEINITZ_TRACE").map(PathBuf::from).or(usual) {
        return recording::read::<Position>(&path);
    }
    let roots = steinitz_benches::roots();
    let roots = roots.iter().step_by(8).map(|fen| fen.parse::<Position>().expect("a FEN"));
    recording::record(steinitz::standard(), roots)
}

/// `replay.c`, with the static library.
fn c_program(scratch: &Path) -> PathBuf {
    let (target, program) = (scratch.join("ffi"), scratch.join("replay-c"));
    let build = ["build", "-q", "--release", "-p", "steinitz-ffi", "--target-dir"];
    output(Command::new("cargo").current_dir(checkout()).args(build).arg(&target));
    let mut cc = Command::new("cc");
    cc.current_dir(checkout()).args(["-O2", "-Icrates/steinitz-ffi/include"]);
    cc.arg("benches/examples/replay.c").arg(target.join("release/libsteinitz_ffi.a"));
    output(cc.args(["-lpthread", "-ldl", "-lm", "-o"]).arg(&program));
    program
}

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut race = Race::new(&trace(), "replay", "steinitz", scratch);
    let [.., standard] = ["fast", "classic", "standard"].map(|stack| race.add_stack(stack));
    for path in Chess::paths().filter(|&path| path != Chess::default()) {
        race.add_path(standard, steinitz::material().with_path(path).path());
    }
    let c = c_program(scratch);
    for call in ["score", "evaluate"] {
        race.add(format!("  by steinitz_{call}"), Command::new(&c), &[call], Some(standard));
    }
    race.run(standard);
}
