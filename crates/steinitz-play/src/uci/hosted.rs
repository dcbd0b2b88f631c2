//! One game's side of the server: its position, search and evaluator.

use std::{thread, time::Duration};

use steinitz_core::{Color, Evaluator, Game};
use steinitz_data::{Readable, read_fen};

use super::{Settings, Speaker, go::Go, remark};
use crate::{Line, OutOfMemory, Report, Search, Stop, line::uci_moves, search::Timing};

/// A game with its type hidden, so that `UCI_Variant` can choose among several.
pub(super) trait Hosted: Send {
    /// The values of `UCI_Variant` that choose this game.
    fn variants(&self) -> Vec<String>;

    /// Takes the rules that the settings name, and leaves the board as it is.
    fn set_rules(&mut self, settings: &Settings);

    /// Makes the evaluator that the settings name.
    fn load(&mut self, settings: &Settings) -> Result<(), String>;

    fn resize(&mut self, megabytes: usize) -> Result<(), OutOfMemory>;

    fn new_game(&mut self);

    /// Takes the words after `position`, and tells what it mended in a FEN.
    fn position(&mut self, words: &[&str]) -> Result<Vec<String>, String>;

    /// Searches, and returns the `bestmove` line.
    fn go(
        &mut self,
        go: &Go,
        settings: &Settings,
        stop: &Stop,
        speaker: &Speaker,
    ) -> Result<String, String>;

    /// The position's FEN.
    fn fen(&self) -> String;

    /// The static score for White, in centipawns.
    fn eval(&mut self) -> i32;
}

pub(super) struct HostedGame<G: Game, E, L> {
    rules: G::Rules,
    line: Line<G>,
    search: Search<G>,
    evaluator: E,
    load: L,
}

impl<G: Game, E, L> HostedGame<G, E, L> {
    pub(super) fn new(evaluator: E, load: L) -> Result<Self, OutOfMemory> {
        let (rules, search) = (G::Rules::default(), Search::try_new(0)?);
        Ok(Self { rules, line: Line::new(G::start(rules, 0)), search, evaluator, load })
    }

    /// The legal moves among the entries of `searchmoves`, each once.
    fn chosen_moves(&self, go: &Go, speaker: &Speaker) -> Result<Vec<G::Move>, String> {
        let (mut moves, mut illegal) = (Vec::new(), Vec::new());
        for word in &go.moves {
            match self.line.position().parse_uci(word) {
                Some(mv) if moves.contains(&mv) => {}
                Some(mv) => moves.push(mv),
                None => illegal.push(word.as_str()),
            }
        }
        if !illegal.is_empty() {
            let illegal = illegal.join(" ");
            if moves.is_empty() {
                return Err(format!("no search, as none of `searchmoves` is legal: {illegal}"));
            }
            speaker.say(&remark("warning", &format!("passed over illegal moves: {illegal}")));
        }
        Ok(moves)
    }

    fn info(&self) -> impl Fn(&Report<G>) -> Option<String> + use<G, E, L> {
        let (root, rules) =
            (self.line.position().clone(), self.line.positions()[0].rules_needed(self.rules));
        move |report| {
            let Report { depth, nodes, time, .. } = *report;
            let speed = (nodes as f64 / time.as_secs_f64().max(1e-6)) as u64;
            let (value, time) = (report.value?, time.as_millis());
            let text =
                format!("info depth {depth} score {value} nodes {nodes} nps {speed} time {time}");
            Some(match report.variation.as_slice() {
                [] => text,
                moves => format!("{text} pv {}", uci_moves(&root, moves, rules)),
            })
        }
    }
}

impl<G, E, L> Hosted for HostedGame<G, E, L>
where
    G: Readable,
    E: Evaluator<G> + Send,
    L: Fn(Option<&str>, Option<&str>) -> Result<E, String> + Send,
{
    fn variants(&self) -> Vec<String> {
        G::RULES
            .iter()
            .filter(|&&rules| Some(rules) != G::CHESS960)
            .map(ToString::to_string)
            .collect()
    }

    fn set_rules(&mut self, settings: &Settings) {
        self.rules = G::CHESS960
            .filter(|_| settings.chess960)
            .or(settings.variant.parse().ok())
            .unwrap_or_default();
    }

    fn load(&mut self, settings: &Settings) -> Result<(), String> {
        self.evaluator = (self.load)(settings.stack.as_deref(), settings.weights.as_deref())?;
        self.search.clear();
        Ok(())
    }

    fn resize(&mut self, megabytes: usize) -> Result<(), OutOfMemory> {
        self.search.resize(megabytes)
    }

    fn new_game(&mut self) {
        self.search.clear();
    }

    fn position(&mut self, words: &[&str]) -> Result<Vec<String>, String> {
        let (start, moves) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let (position, repairs) = match start {
            ["startpos"] => (G::start(self.rules, 0), Vec::new()),
            ["startpos", word, ..] => return Err(format!("`moves` must come before {word:?}")),
            ["fen", fen @ ..] => {
                let pasted = read_fen::<G>(&fen.join(" "), self.rules);
                let pasted = pasted.map_err(|error| error.to_string())?;
                if let Some(word) =
                    fen.iter().find(|word| pasted.position.parse_uci(word).is_some())
                {
                    return Err(format!("`moves` must come before {word:?}"));
                }
                (pasted.position, pasted.repairs)
            }
            _ => return Err("it needs `startpos` or `fen`".to_owned()),
        };
        self.line = Line::new(position);
        for &word in moves.iter().skip(1) {
            let mv = self.line.position().parse_uci(word);
            self.line.play(mv.ok_or_else(|| format!("illegal move {word:?}"))?);
        }
        Ok(repairs)
    }

    fn go(
        &mut self,
        go: &Go,
        settings: &Settings,
        stop: &Stop,
        speaker: &Speaker,
    ) -> Result<String, String> {
        let (root, info) = (self.line.position(), self.info());
        self.search.confine(self.chosen_moves(go, speaker)?);
        self.search.keep_time(Timing { overhead: settings.overhead, from: go.ponderhit.clone() });
        let mut told = None;
        let mut tell = |report: &Report<G>| {
            if told.replace(report.nodes) != Some(report.nodes)
                && info(report).is_some_and(|line| !speaker.say(&line))
            {
                stop.request();
            }
        };
        let limits = go.limits(root.side_to_move());
        let report = self.search.run_with(&self.line, &mut self.evaluator, limits, stop, &mut tell);
        tell(&report);
        while go.waits() && !stop.is_requested() {
            thread::sleep(Duration::from_millis(2));
        }
        let rules = self.line.positions()[0].rules_needed(self.rules);
        Ok(match report.variation[..] {
            [] => "bestmove (none)".to_owned(),
            [best, reply, ..] if settings.ponder => {
                let reply = root.after(best).uci(reply, rules);
                format!("bestmove {} ponder {reply}", root.uci(best, rules))
            }
            [best, ..] => format!("bestmove {}", root.uci(best, rules)),
        })
    }

    fn fen(&self) -> String {
        self.line.position().to_string()
    }

    fn eval(&mut self) -> i32 {
        self.evaluator.evaluate_for(self.line.position(), Color::White).centipawns()
    }
}
