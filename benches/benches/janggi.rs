//! Each Janggi stack's time on the positions that a search evaluated, against the release's.
//!
//! `cargo bench --bench janggi`
//!
//! `JANGGI_TRACE` names a list of FENs, which may be compressed. Without one, our own search makes
//! the trace, from 25 undecided positions of self-play.

mod recording;

use std::{env, path::Path};

use steinitz_benches::race::Race;
use steinitz_janggi::{Janggi, Position, Weights};

fn trace() -> String {
    if let Some(path) = env::var_os("JANGGI_TRACE") {
        return recording::read::<Position>(path.as_ref());
    }
    // An empty file gives the first revision's weights, so that a retune leaves the trace as it is.
    let mut eval = steinitz_janggi::standard();
    eval.set_weights(&Weights::new("janggi", "standard")).unwrap();
    let roots = include_str!("../roots-janggi.fen").lines();
    let roots = roots.map(|fen| fen.parse::<Position>().expect("a FEN"));
    recording::record(eval, roots)
}

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut race = Race::new(&trace(), "replay_janggi", "steinitz-janggi", scratch);
    let [classic, parametric, standard] =
        ["classic", "parametric", "standard"].map(|stack| race.add_stack(stack));
    for path in Janggi::paths().filter(|&path| path != Janggi::default()) {
        race.add_path(standard, steinitz_janggi::material().with_path(path).path());
    }
    let times = race.run(standard);
    println!("parametric costs {:.2} of classic", times[parametric] / times[classic]);
}
