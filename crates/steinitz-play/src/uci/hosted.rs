//! One game's side of the server: its position, search and evaluator.

use std::{thread, time::Duration};

use steinitz_core::{Color, Evaluator, Game};
use steinitz_data::{Readable, read_fen};

use super::{Settings, Speaker, go::Go};
use crate::{Line, Report, Search, Stop, line::uci_moves};

/// A game with its type hidden, so that `UCI_Variant` can choose among several.
pub(super) trait Hosted: Send {
    /// The values of `UCI_Variant` that choose this game.
    fn variants(&self) -> Vec<String>;

    /// Takes new settings. An error leaves the last evaluator in use.
    fn configure(&mut self, settings: &Settings) -> Result<(), String>;

    fn new_game(&mut self);

    /// Takes the words after `position`. The moves before an illegal one stand.
    fn position(&mut self, words: &[&str]) -> Result<(), String>;

    /// Searches, and returns the `bestmove` line.
    fn go(&mut self, go: &Go, stop: &Stop, speaker: &Speaker) -> String;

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
    settings: Option<Settings>,
}

impl<G: Game, E, L> HostedGame<G, E, L> {
    pub(super) fn new(evaluator: E, load: L) -> Self {
        let rules = G::Rules::default();
        Self {
            rules,
            line: Line::new(G::start(rules, 0)),
            search: Search::new(0),
            evaluator,
            load,
            settings: None,
        }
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

    fn configure(&mut self, settings: &Settings) -> Result<(), String> {
        let old = self.settings.replace(settings.clone());
        let rules = G::CHESS960
            .filter(|_| settings.chess960)
            .or(settings.variant.parse().ok())
            .unwrap_or_default();
        if std::mem::replace(&mut self.rules, rules) != rules {
            self.line = Line::new(G::start(rules, 0));
        }
        if old.is_none_or(|old| old.megabytes != settings.megabytes) {
            // Freed first, or both tables would be held at once.
            self.search = Search::new(0);
            self.search = Search::new(settings.megabytes);
        }
        self.search.clear();
        self.evaluator = (self.load)(settings.stack.as_deref(), settings.weights.as_deref())?;
        Ok(())
    }

    fn new_game(&mut self) {
        self.search.clear();
    }

    fn position(&mut self, words: &[&str]) -> Result<(), String> {
        let (start, moves) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        self.line = Line::new(match start {
            ["startpos", ..] => G::start(self.rules, 0),
            ["fen", fen @ ..] => {
                read_fen(&fen.join(" "), self.rules).map_err(|error| error.to_string())?.position
            }
            _ => return Err("`position` needs `startpos` or `fen`".to_owned()),
        });
        for &word in moves.iter().skip(1) {
            let mv = self.line.position().parse_uci(word);
            self.line.play(
                mv.ok_or_else(|| format!("illegal move {word:?}; the moves before it stand"))?,
            );
        }
        Ok(())
    }

    fn go(&mut self, go: &Go, stop: &Stop, speaker: &Speaker) -> String {
        let (root, info) = (self.line.position(), self.info());
        self.search.confine(go.moves.iter().map_while(|word| root.parse_uci(word)).collect());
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
        while go.waits && !stop.is_requested() {
            thread::sleep(Duration::from_millis(2));
        }
        let rules = self.line.positions()[0].rules_needed(self.rules);
        format!(
            "bestmove {}",
            report.best().map_or_else(|| "(none)".to_owned(), |mv| root.uci(mv, rules))
        )
    }

    fn fen(&self) -> String {
        self.line.position().to_string()
    }

    fn eval(&mut self) -> i32 {
        self.evaluator.evaluate_for(self.line.position(), Color::White).centipawns()
    }
}
