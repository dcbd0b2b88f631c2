//! Starting an engine, and making sure that it has taken its settings.

use std::{process::Command, time::Duration};

use steinitz_core::Game;

use super::{
    DEFAULT_VARIANT, Engine, EngineError,
    options::{self, Offer, truth},
    process::Process,
    replies::is_complaint,
    stderr::Stderr,
};

/// The least time for starting up, which may mean loading a network.
const STARTUP: Duration = Duration::from_secs(5);
const MOST_LINES: usize = 10_000;

/// A first question, since some engines find that a file is missing only when they need it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trial {
    Search,
    Eval,
}

/// An engine's `UCI_Chess960`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chess960 {
    pub is_offered: bool,
    pub is_on: bool,
    /// The user has set it, so it stays on for any position.
    pub is_wanted: bool,
}

/// The engine, ready for these rules, or a clause that says why it is not.
pub(super) fn start<G: Game>(
    engine: &Engine,
    rules: G::Rules,
    trial: Option<Trial>,
) -> Result<(Process, Chess960), String> {
    let trial = trial.filter(|_| !engine.options.is_empty());
    let mut talk = Talk::open(engine)?;
    let set_up = talk.set_up::<G>(rules, trial);
    let (process, mut complaints) = talk.close();
    let (sent, chess960) = set_up.map_err(|cause| match complaints[..] {
        [] => cause,
        _ => format!("{cause}; it said: {}", quote(&complaints)),
    })?;

    if !sent.is_empty() && !complaints.is_empty() {
        // What it says without any setting too, of an opening book say, is not about ours.
        let mut control = Talk::open(engine)?;
        _ = control.greet().and_then(|_| control.send("", trial));
        let plain = |line: &str| line.replace(|letter: char| letter.is_ascii_digit(), "");
        let usual: Vec<_> = control.close().1.iter().map(|line| plain(line)).collect();
        complaints.retain(|line| !usual.contains(&plain(line)));
        if !complaints.is_empty() {
            let sent = sent.replace("setoption name ", "").replace(" value ", "=");
            let sent = sent.lines().collect::<Vec<_>>().join("`, `");
            return Err(format!("given `{sent}`, it said: {}", quote(&complaints)));
        }
    }
    Ok((process, chess960))
}

/// The first two complaints, without the protocol's words.
fn quote(complaints: &[String]) -> String {
    let lines = complaints.iter().take(2).map(|line| line.trim_start_matches("info string "));
    let mut lines: Vec<_> = lines.collect();
    // An engine that refuses the trial may give the same cause again.
    lines.dedup_by(|second, first| second.ends_with(first.trim_start_matches("error: ")));
    lines.join(" / ")
}

struct Talk<'a> {
    engine: &'a Engine,
    process: Process,
    stderr: Stderr,
    complaints: Vec<String>,
}

impl<'a> Talk<'a> {
    fn open(engine: &'a Engine) -> Result<Self, String> {
        let (stderr, pipe) = Stderr::open().map_err(|error| error.to_string())?;
        let mut command = Command::new(&engine.program);
        command.args(&engine.arguments).stderr(pipe);
        let process = Process::spawn(command, engine.stop.clone());
        let process = process.map_err(|error| error.to_string())?;
        Ok(Self { engine, process, stderr, complaints: Vec::new() })
    }

    /// The process, and each line in which it has told of a failure.
    fn close(mut self) -> (Process, Vec<String>) {
        let names = self.engine.options.iter().flat_map(|(name, value)| [&**name, value]);
        let names: Vec<_> = names.collect();
        self.complaints.extend(self.stderr.so_far());
        self.complaints.retain(|line| is_complaint(line, &names));
        (self.process, self.complaints)
    }

    /// Sends `request`, and gives the offers that come before a line that opens with `last`.
    fn ask(&mut self, request: &str, last: &str) -> Result<Vec<Offer>, String> {
        let (mut offers, complaints) = (Vec::new(), &mut self.complaints);
        let answer = self.process.ask(request, self.engine.timeout.max(STARTUP), |line| {
            let first = line.split_whitespace().next()?;
            if first == "option" && offers.len() < MOST_LINES {
                offers.extend(Offer::parse(line));
            } else if first != "id" && complaints.len() < MOST_LINES && is_complaint(line, &[]) {
                complaints.push(line.chars().take(500).collect());
            }
            (first == last).then_some(())
        });
        let asked = request.lines().last().unwrap_or_default();
        answer.map_err(|error| format!("it did not answer `{asked}` with `{last}` ({error})"))?;
        Ok(offers)
    }

    fn greet(&mut self) -> Result<Vec<Offer>, String> {
        self.ask("uci\n", "uciok")
    }

    fn send(&mut self, settings: &str, trial: Option<Trial>) -> Result<(), String> {
        self.ask(&format!("{settings}isready\n"), "readyok")?;
        match trial {
            Some(Trial::Search) => {
                self.ask("position startpos\ngo depth 1 movetime 100\n", "bestmove")
            }
            Some(Trial::Eval) => self.ask("position startpos\neval\nisready\n", "readyok"),
            None => return Ok(()),
        }
        .map(drop)
    }

    /// Gives the `setoption` lines that were sent.
    fn set_up<G: Game>(
        &mut self,
        rules: G::Rules,
        trial: Option<Trial>,
    ) -> Result<(String, Chess960), String> {
        let mut sent = String::new();
        let mut chess960 = write_settings::<G>(&self.greet()?, self.engine, rules, &mut sent);
        if chess960.is_err() && !sent.is_empty() {
            // One option can widen another, as a file of variants does.
            let offers = self.ask(&(std::mem::take(&mut sent) + "uci\n"), "uciok");
            if let Ok(offers) = offers {
                chess960 = write_settings::<G>(&offers, self.engine, rules, &mut sent);
            }
        }
        let chess960 = chess960?;
        self.send(&sent, trial)?;
        Ok((sent, chess960))
    }
}

/// Writes the lines for the rules and the user's options, as far as the offers allow them.
fn write_settings<G: Game>(
    offers: &[Offer],
    engine: &Engine,
    rules: G::Rules,
    lines: &mut String,
) -> Result<Chess960, String> {
    let unplayed = || EngineError::Rules(rules.to_string()).to_string();
    let is_chess960 = Some(rules) == G::CHESS960;
    let variant = if is_chess960 { DEFAULT_VARIANT.to_owned() } else { rules.to_string() };
    let offer = options::find(offers, "UCI_Variant").ok();
    match offer.and_then(|offer| Some((offer.default(), offer.command(&variant).ok()?))) {
        Some((DEFAULT_VARIANT, _)) | None if variant == DEFAULT_VARIANT => {}
        Some((_, line)) => *lines += &line,
        None => return Err(unplayed()),
    }

    let offer = options::find(offers, "UCI_Chess960").ok();
    if is_chess960 && offer.is_none() {
        return Err(unplayed());
    }
    let is_on = offer.is_some_and(|offer| truth(offer.default()) == Some(true));
    let mut chess960 = Chess960 { is_offered: offer.is_some(), is_on, is_wanted: false };
    for (name, value) in &engine.options {
        let offer = options::find(offers, name)?;
        *lines += &offer.command(value)?;
        if offer.is_called("UCI_Chess960") {
            chess960.is_wanted = truth(value) == Some(true);
            chess960.is_on = chess960.is_wanted;
            if is_chess960 && !chess960.is_on {
                return Err(format!(
                    "the rules `{rules}` need `UCI_Chess960`, which is set to {value:?}"
                ));
            }
        }
    }
    Ok(chess960)
}
