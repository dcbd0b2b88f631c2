//! Programs that replay one trace, timed against each other.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::host::{Host, RELEASE, output};

/// The programs take turns, and each batch keeps its best time, so that a disturbance spoils little.
const ROUNDS: usize = 7;

#[derive(Debug)]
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

/// A trace, and the programs that will replay it.
#[derive(Debug)]
pub struct Race {
    file: PathBuf,
    positions: usize,
    today: Host,
    release: Option<Host>,
    runs: Vec<Run>,
}

impl Race {
    /// Builds `example` on today's `library`, and on the release's.
    pub fn new(trace: &str, example: &str, library: &str, scratch: &Path) -> Self {
        let file = scratch.join(format!("{example}.fen"));
        fs::write(&file, trace).expect("a scratch folder");
        let today = Host::today(example, library, scratch);
        let release = Host::release(example, library, scratch);
        release.iter().chain([&today]).for_each(|host| _ = host.build("release"));
        Self { file, positions: trace.lines().count(), today, release, runs: Vec::new() }
    }

    /// Enters a program, which is given the trace and these arguments, and returns its number.
    pub fn add(
        &mut self,
        name: String,
        mut command: Command,
        arguments: &[&str],
        against: Option<usize>,
    ) -> usize {
        command.arg(&self.file).args(arguments);
        self.runs.push(Run { name, command, against, sum: String::new(), best: Vec::new() });
        self.runs.len() - 1
    }

    /// Enters today's stack against the release's, and returns the number of today's.
    pub fn add_stack(&mut self, stack: &str) -> usize {
        let old = self.release.as_ref().map(|host| host.program("release"));
        let old =
            old.map(|old| self.add(format!("{stack} of {RELEASE}"), old, &[stack, "best"], None));
        self.add(stack.into(), self.today.program("release"), &[stack, "best"], old)
    }

    /// Enters the stack of an earlier run again, on another processor path.
    pub fn add_path(&mut self, run: usize, path: &str) {
        let stack = self.runs[run].name.clone();
        self.add(format!("  on {path}"), self.today.program("release"), &[&stack, path], Some(run));
    }

    /// Prints each run's nanoseconds a position, and returns them.
    ///
    /// # Panics
    /// Unless the runs from number `alike` on give the same scores.
    pub fn run(mut self, alike: usize) -> Vec<f64> {
        (0..ROUNDS).for_each(|_| self.runs.iter_mut().for_each(Run::improve));
        let time = |run: &Run| run.best.iter().sum::<f64>() * 1e9 / self.positions as f64;
        println!("{} positions", self.positions);
        for run in &self.runs {
            print!("{:24}{:6.1} ns", run.name, time(run));
            if let Some(other) = run.against.map(|number| &self.runs[number]) {
                print!("{:6.2} of {}", time(run) / time(other), other.name);
            }
            println!();
        }
        let sum = &self.runs[alike].sum;
        assert!(self.runs[alike..].iter().all(|run| run.sum == *sum), "the scores differ");
        self.runs.iter().map(time).collect()
    }
}
