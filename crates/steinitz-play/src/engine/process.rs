//! A child process that can neither hang its parent nor outlive it.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::EngineError;
use crate::Stop;

/// A longer line is read in pieces, so that endless output needs no memory.
const LONGEST_LINE: u64 = 1 << 16;
const TICK: Duration = Duration::from_millis(20);
const UNLIMITED: u64 = u64::MAX;

/// The engine and whatever it started. Dropping this kills them all.
struct Family {
    engine: Option<Child>,
    guard: Option<Child>,
}

impl Family {
    /// On Unix, the engine joins the process group of a shell that kills the group once its
    /// standard input closes. That happens however this process ends, even by `SIGKILL`.
    #[cfg_attr(not(unix), expect(unused_variables))]
    fn prepare(command: &mut Command) -> Self {
        #[cfg(unix)]
        {
            use std::os::unix::process::CommandExt;

            let guard = Command::new("/bin/sh")
                .args(["-c", "read line; kill -s KILL 0"])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn();
            if let Ok(guard) = guard {
                command.process_group(guard.id().cast_signed());
                return Self { engine: None, guard: Some(guard) };
            }
        }
        Self { engine: None, guard: None }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Waiting closes the guard's input first. The errors only say that a process is gone.
        if let Some(guard) = &mut self.guard {
            let _ = guard.wait();
        }
        if let Some(engine) = &mut self.engine {
            let _ = engine.kill();
            let _ = engine.wait();
        }
    }
}

/// Reads and writes block, which is quickest. A watchdog ends a long one by killing the engine.
#[derive(Debug)]
struct Watch {
    microseconds_left: AtomicU64,
    expired: AtomicBool,
    closed: AtomicBool,
    stop: Stop,
}

impl Watch {
    fn run(&self, family: Family) {
        while !self.closed.load(Relaxed) && !self.stop.is_requested() {
            let before = Instant::now();
            thread::park_timeout(TICK);
            // Time for which this process was suspended is not the engine's fault.
            let passed = before.elapsed().min(5 * TICK).as_micros() as u64;
            let spend = |left: u64| (left != UNLIMITED).then(|| left.saturating_sub(passed));
            if self.microseconds_left.fetch_update(Relaxed, Relaxed, spend) == Ok(0) {
                self.expired.store(true, Relaxed);
                break;
            }
        }
        drop(family);
    }
}

#[derive(Debug)]
pub(super) struct Process {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    line: Vec<u8>,
    allowance: Duration,
    watch: Arc<Watch>,
    watchdog: Option<JoinHandle<()>>,
}

impl Process {
    pub(super) fn spawn(mut command: Command, stop: Stop) -> io::Result<Self> {
        let mut family = Family::prepare(&mut command);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let engine = family.engine.insert(command.spawn()?);
        let (input, output) =
            engine.stdin.take().zip(engine.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let watch = Arc::new(Watch {
            microseconds_left: AtomicU64::new(UNLIMITED),
            expired: AtomicBool::new(false),
            closed: AtomicBool::new(false),
            stop,
        });
        let shared = Arc::clone(&watch);
        let watchdog = Some(thread::Builder::new().spawn(move || shared.run(family))?);
        let output = BufReader::with_capacity(64 << 10, output);
        Ok(Self { input, output, line: Vec::new(), allowance: Duration::ZERO, watch, watchdog })
    }

    /// Sends `request`, and shows `hear` each line that comes back until it returns something.
    pub(super) fn ask<T>(
        &mut self,
        request: &str,
        allowance: Duration,
        mut hear: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, EngineError> {
        self.allowance = allowance;
        let microseconds = u64::try_from(allowance.as_micros()).unwrap_or(UNLIMITED);
        self.watch.microseconds_left.store(microseconds, Relaxed);
        self.input.write_all(request.as_bytes()).map_err(|_| self.failure())?;
        loop {
            self.line.clear();
            let read = (&mut self.output).take(LONGEST_LINE).read_until(b'\n', &mut self.line);
            if !matches!(read, Ok(1..)) {
                return Err(self.failure());
            }
            if let Some(answer) = hear(String::from_utf8_lossy(&self.line).trim()) {
                self.watch.microseconds_left.store(UNLIMITED, Relaxed);
                return Ok(answer);
            }
        }
    }

    /// Whether all that was read from the engine has been heard.
    pub(super) fn is_caught_up(&self) -> bool {
        self.output.buffer().is_empty()
    }

    fn failure(&self) -> EngineError {
        if self.watch.stop.is_requested() {
            EngineError::Stopped
        } else if self.watch.expired.load(Relaxed) {
            EngineError::Hung(self.allowance)
        } else {
            EngineError::Crashed
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A moment to leave in good order, which ends as soon as the engine closes its output.
        let _ = self.ask("quit\n", 5 * TICK, |_| None::<()>);
        self.watch.closed.store(true, Relaxed);
        if let Some(watchdog) = self.watchdog.take() {
            watchdog.thread().unpark();
            let _ = watchdog.join();
        }
    }
}
