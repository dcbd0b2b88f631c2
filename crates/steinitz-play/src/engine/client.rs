//! The asking end of UCI.

use std::{fmt::Write, time::Duration};

use steinitz_core::{Color, Game};

use super::{
    Engine, EngineError,
    handshake::{self, Chess960, Trial},
    process::Process,
    replies::{eval_score, info_value},
};
use crate::{Clock, Limits, Line, Value, line::uci_moves};

/// The answer to `isready` marks the end of the one to `eval`.
const EVAL: &str = "eval\nisready\n";
/// So much and one position more fit into any pipe. A longer request could wait for an engine that
/// is itself waiting to be heard.
const PIPE_ROOM: usize = 3_800;
/// A shorter sleep is too inexact, and a longer one saves nothing more.
const NAPS: std::ops::Range<Duration> = Duration::from_micros(200)..Duration::from_millis(2);

/// An engine that is started again whenever it has failed.
#[derive(Debug)]
pub(crate) struct Client<G: Game> {
    engine: Engine,
    rules: G::Rules,
    process: Option<Process>,
    chess960: Chess960,
    /// For the first start alone.
    trial: Option<Trial>,
}

impl<G: Game> Client<G> {
    /// An engine that will be asked to search.
    pub(crate) fn start(engine: &Engine, rules: G::Rules) -> Result<Self, EngineError> {
        Self::start_with(engine, rules, Trial::Search)
    }

    /// An engine that will be asked for `eval`, and need not know `go`.
    pub(crate) fn start_static(engine: &Engine, rules: G::Rules) -> Result<Self, EngineError> {
        Self::start_with(engine, rules, Trial::Eval)
    }

    fn start_with(engine: &Engine, rules: G::Rules, trial: Trial) -> Result<Self, EngineError> {
        let (engine, chess960, trial) = (engine.clone(), Chess960::default(), Some(trial));
        let mut client = Self { engine, rules, process: None, chess960, trial };
        client.revive()?;
        Ok(client)
    }

    fn revive(&mut self) -> Result<(), EngineError> {
        if self.engine.stop.is_requested() {
            return Err(EngineError::Stopped);
        }
        if self.process.is_none() {
            let started = handshake::start::<G>(&self.engine, self.rules, self.trial.take());
            let (process, chess960) =
                started.map_err(|cause| match self.engine.stop.is_requested() {
                    true => EngineError::Stopped,
                    false => EngineError::Start { command: self.engine.to_string(), cause },
                })?;
            (self.process, self.chess960) = (Some(process), chess960);
        }
        Ok(())
    }

    fn ask<T>(
        &mut self,
        request: &str,
        allowance: Duration,
        hear: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, EngineError> {
        self.revive()?;
        let mut process = self.process.take().ok_or(EngineError::Crashed)?;
        let answer = process.ask(request, allowance, hear)?;
        self.process = Some(process);
        Ok(answer)
    }

    /// Makes the engine forget its earlier searches.
    pub(crate) fn new_game(&mut self) -> Result<(), EngineError> {
        self.ask("ucinewgame\nisready\n", self.engine.timeout, |line| {
            (line == "readyok").then_some(())
        })
    }

    /// The commands that set up a position.
    fn set_up(&mut self, start: &G, moves: &[G::Move]) -> Result<String, EngineError> {
        self.revive()?;
        let wanted = G::CHESS960.filter(|_| self.chess960.is_wanted);
        let rules = start.rules_needed(wanted.unwrap_or(self.rules));
        let (mut request, chess960) = (String::new(), Some(rules) == G::CHESS960);
        if self.chess960.is_on != chess960 && !self.chess960.is_wanted {
            if !self.chess960.is_offered {
                return Err(EngineError::Rules(rules.to_string()));
            }
            self.chess960.is_on = chess960;
            let _ = writeln!(request, "setoption name UCI_Chess960 value {chess960}");
        }
        let _ = match moves {
            [] => writeln!(request, "position fen {start}"),
            _ => writeln!(request, "position fen {start} moves {}", uci_moves(start, moves, rules)),
        };
        Ok(request)
    }

    /// The engine's move, unchecked, and its verdict. `other` is the opponent's clock.
    pub(crate) fn go(
        &mut self,
        line: &Line<G>,
        limits: Limits,
        other: Option<Clock>,
    ) -> Result<(String, Option<Value>), EngineError> {
        let mut request = self.set_up(&line.positions()[0], line.moves())?;
        request += &go_command(limits, other, line.position().side_to_move());
        let given = limits.time.or(limits.clock.map(|clock| clock.remaining));
        let allowance = given.unwrap_or_default().saturating_add(self.engine.timeout);
        let mut value = None;
        let best = self.ask(&request, allowance, |line| {
            let mut words = line.split_whitespace();
            match words.next()? {
                "bestmove" => {
                    return Some(words.next().unwrap_or_default().chars().take(40).collect());
                }
                "info" => value = info_value(words).or(value),
                _ => {}
            }
            None
        })?;
        Ok((best, value))
    }

    /// The static score for the side to move, in the engine's centipawns: the last line of its
    /// answer to `eval` that reads like `Final evaluation +0.25` and opens with `heading`.
    pub(crate) fn eval(&mut self, position: &G, heading: &str) -> Result<i32, EngineError> {
        let request = self.set_up(position, &[])? + EVAL;
        self.hear_eval(&request, position, heading)
    }

    /// Gives `take` the [`eval`](Self::eval) of one or more of the first `positions`, or nothing for
    /// one in check. They are asked together, so that the engine never waits for the next.
    /// `pace` is about the time that each takes. An error is that of the first position that `take`
    /// did not get.
    pub(crate) fn eval_all(
        &mut self,
        positions: &[G],
        heading: &str,
        pace: Duration,
        mut take: impl FnMut(Option<i32>),
    ) -> Result<(), EngineError> {
        let (mut request, mut asked) = (String::new(), 0);
        while let Some(position) = positions.get(asked).filter(|_| request.len() < PIPE_ROOM) {
            if !position.in_check() {
                match self.set_up(position, &[]) {
                    Ok(commands) => request.extend([&commands, EVAL]),
                    Err(error) if asked == 0 => return Err(error),
                    Err(_) => break,
                }
            }
            asked += 1;
        }
        for (heard, position) in positions[..asked].iter().enumerate() {
            // Waking for each of the engine's writes is dear, so a few answers may gather first.
            let nap = (pace * (asked - heard).min(12) as u32 * 3 / 4).min(NAPS.end);
            let is_idle = self.process.as_ref().is_some_and(Process::is_caught_up);
            if request.is_empty() && is_idle && nap >= NAPS.start {
                std::thread::sleep(nap);
            }
            let score = (!position.in_check())
                .then(|| self.hear_eval(&std::mem::take(&mut request), position, heading));
            // The answers still to come must not be taken for those to later questions.
            take(score.transpose().inspect_err(|_| self.process = None)?);
        }
        Ok(())
    }

    fn hear_eval(
        &mut self,
        request: &str,
        position: &G,
        heading: &str,
    ) -> Result<i32, EngineError> {
        let mut score = None;
        self.ask(request, self.engine.timeout, |line| {
            if line.get(..heading.len()).is_some_and(|start| start.eq_ignore_ascii_case(heading)) {
                score = eval_score(line).or(score);
            }
            (line == "readyok").then_some(())
        })?;
        Ok(score.ok_or(EngineError::NoScore)? * position.side_to_move().sign())
    }
}

fn go_command(limits: Limits, other: Option<Clock>, mover: Color) -> String {
    let mut fields = vec![
        ("depth", limits.depth.map(u128::from)),
        ("nodes", limits.nodes.map(u128::from)),
        ("mate", limits.mate.map(u128::from)),
        ("movetime", limits.time.map(|time| time.as_millis().max(1))),
    ];
    if let Some(own) = limits.clock {
        for (side, time, increment) in
            [(Color::White, "wtime", "winc"), (Color::Black, "btime", "binc")]
        {
            let clock = if side == mover { own } else { other.unwrap_or(own) };
            // Some engines take a time of zero for no limit.
            fields.push((time, Some(clock.remaining.as_millis().max(1))));
            fields.push((increment, Some(clock.increment.as_millis())));
        }
        fields.push(("movestogo", own.moves_to_go.map(u128::from)));
    }
    let words =
        fields.into_iter().filter_map(|(name, number)| Some(format!(" {name} {}", number?)));
    format!("go{}\n", words.collect::<String>())
}
