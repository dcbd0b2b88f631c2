//! Each stack's time on the positions that a search evaluated, in their order, against the release's.
//!
//! `cargo bench --bench trace`
//!
//! `STEINITZ_TRACE` names a list of FENs, which may be compressed. Without one, our own search
//! makes the trace.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use steinitz::{Chess, Color, Evaluator, Position, Score, Standard};
use steinitz_benches::host::{Host, RELEASE, checkout, output};
use steinitz_data::{FenList, Input};
use steinitz_play::{Limits, Line, Search};

/// The programs take turns, and each batch keeps its best time, so that a disturbance spoils little.
const ROUNDS: usize = 7;
/// The trace that the figures in `docs/performance.md` are for, if it lies beside the checkout.
const USUAL_TRACE: &str = "../shared/data/chess/search-trace.fen.zst";

struct Recorder(Standard, String);

impl Evaluator<Position> for Recorder {
    fn evaluate(&mut self, position: &Position) -> Score {
        self.evaluate_for(position, position.side_to_move())
    }

    fn evaluate_for(&mut self, position: &Position, side: Color) -> Score {
        self.1 += &format!("{position}\n");
        self.0.evaluate_for(position, side)
    }
}

fn trace() -> String {
    let usual = Some(checkout().join(USUAL_TRACE)).filter(|path| path.exists());
    if let Some(path) = env::var_os("STEINITZ_TRACE").map(PathBuf::from).or(usual) {
        let input = Input::open(&path).unwrap_or_else(|error| panic!("{error}"));
        let list = FenList::<Position>::new(input, Default::default());
        let read = list.map(|line| line.unwrap_or_else(|error| panic!("{error}")));
        return read.map(|line| format!("{}\n", line.position)).collect();
    }
    println!("This trace comes from our own search.");
    let mut recorder = Recorder(steinitz::standard(), String::new());
    for fen in steinitz_benches::roots().iter().step_by(8).take(25) {
        let line = Line::new(fen.parse().expect("a FEN"));
        Search::new(16).run(&line, &mut recorder, Limits::nodes(20_000));
    }
    recorder.1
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

struct Run {
    name: String,
    command: Command,
    /// The number of the run that it is measured against.
    against: Option<usize>,
    sum: String,
    best: Vec<f64>,
}

impl Run {
    fn improve(&mut self) {
        let printed = output(&mut self.command);
        let mut lines = printed.lines();
        self.sum = lines.next().expect("a sum").into();
        let times = Vec::from_iter(lines.map(|line| line.parse().expect("seconds")));
        self.best.resize(times.len(), f64::MAX);
        self.best.iter_mut().zip(times).for_each(|(best, time)| *best = best.min(time));
    }
}

fn main() {
    let (scratch, trace) = (Path::new(env!("CARGO_TARGET_TMPDIR")), trace());
    let file = scratch.join("trace.fen");
    fs::write(&file, &trace).expect("a scratch folder");
    let (today, release) = (Host::today("replay", scratch), Host::release("replay", scratch));
    release.iter().chain([&today]).for_each(|host| _ = host.build("release"));

    let mut runs = Vec::new();
    let mut add = |name: String, mut command: Command, arguments: &[&str], against| {
        command.arg(&file).args(arguments);
        runs.push(Run { name, command, against, sum: String::new(), best: Vec::new() });
        runs.len() - 1
    };
    let [.., standard] = ["fast", "classic", "standard"].map(|stack| {
        let old = release.as_ref().map(|host| host.program("release"));
        let old = old.map(|old| add(format!("{stack} of {RELEASE}"), old, &[stack, "best"], None));
        add(stack.into(), today.program("release"), &[stack, "best"], old)
    });
    for path in Chess::paths().filter(|&path| path != Chess::default()) {
        let path = steinitz::material().with_path(path).path();
        add(format!("  on {path}"), today.program("release"), &["standard", path], Some(standard));
    }
    let c = c_program(scratch);
    for call in ["score", "evaluate"] {
        add(format!("  by steinitz_{call}"), Command::new(&c), &[call], Some(standard));
    }

    (0..ROUNDS).for_each(|_| runs.iter_mut().for_each(Run::improve));
    let positions = trace.lines().count();
    let time = |run: &Run| run.best.iter().sum::<f64>() * 1e9 / positions as f64;
    println!("{positions} positions");
    for run in &runs {
        print!("{:24}{:6.1} ns", run.name, time(run));
        if let Some(other) = run.against.map(|number| &runs[number]) {
            print!("{:6.2} of {}", time(run) / time(other), other.name);
        }
        println!();
    }
    assert!(runs[standard..].iter().all(|run| run.sum == runs[standard].sum), "the scores differ");
}
