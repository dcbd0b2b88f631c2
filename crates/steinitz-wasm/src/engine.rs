//! One game's stack under one rule set, with answers in JSON.

use std::fmt::Debug;

use serde_json::{Map, Value, json};
use steinitz_core::{Color, Perspective, Weights};
use steinitz_data::{Pasted, Readable, Transcript, read_fen, read_pasted_games};
use steinitz_report::{Verdict, drawings, json, square_name};

use crate::stacks::{Judge, Playable};

/// All positions of a text's games are kept, so its length bounds the memory.
const GAMES_BYTES: usize = 1 << 20;

type Answer = Result<Value, String>;

/// An [`Engine`] of either game.
pub(crate) trait AnyEngine: Debug {
    fn info(&self) -> Value;
    fn evaluate(&mut self, fen: &str, view: Perspective) -> Result<i32, String>;
    fn explain(&self, fen: &str) -> Answer;
    fn assess(&self, fen: &str) -> Answer;
    fn position(&self, fen: &str) -> Answer;
    fn games(&self, text: &str) -> Answer;
    fn drawings(&self) -> Value;
}

#[derive(Debug)]
pub(crate) struct Engine<G: Readable> {
    model: Box<dyn Judge<G>>,
    rules: G::Rules,
    warnings: Vec<String>,
}

impl<G: Playable> Engine<G> {
    /// The ready stack of this name.
    pub(crate) fn boxed(
        name: &str,
        rules: Option<&str>,
        weights: Option<&Weights>,
    ) -> Result<Box<dyn AnyEngine>, String> {
        let lacks =
            |what, name, known: &str| format!("{} has no {what} `{name}`; it has {known}", G::NAME);
        let mut model =
            G::by_name(name).ok_or_else(|| lacks("stack", name, &G::STACKS.join(", ")))?;
        let known = Vec::from_iter(G::RULES.iter().map(ToString::to_string)).join(", ");
        let parse = |name| str::parse(name).map_err(|_| lacks("rule set", name, &known));
        let rules = rules.map(parse).transpose()?.unwrap_or_default();
        let warnings = weights.map(|weights| model.set_weights(weights)).transpose();
        let warnings = warnings.map_err(|error| error.to_string())?.unwrap_or_default();
        let warnings = warnings.iter().map(ToString::to_string).collect();
        Ok(Box::new(Self { model, rules, warnings }))
    }

    fn read(&self, fen: &str) -> Result<Pasted<G>, String> {
        read_fen(fen, self.rules).map_err(|error| error.to_string())
    }

    fn step(&self, before: &G, mv: G::Move) -> Value {
        let (from, to) = G::move_squares(mv);
        json!({
            "from": square_name::<G>(from),
            "to": square_name::<G>(to),
            "uci": before.uci(mv, before.rules_needed(self.rules)),
            "san": before.san(mv),
            "fen": before.after(mv).to_string(),
        })
    }

    fn game(&self, game: &Transcript<G>) -> Value {
        let moves = game.positions.iter().zip(&game.moves).map(|(at, &mv)| self.step(at, mv));
        json!({
            "tags": Map::from_iter(game.tags.iter().map(|(name, text)| (name.clone(), json!(text)))),
            "start": game.positions.first().map(ToString::to_string),
            "moves": Value::from_iter(moves),
            "fault": game.fault.as_ref().map(|skip| format!("line {}: {}", skip.line, skip.detail)),
        })
    }
}

impl<G: Playable> AnyEngine for Engine<G> {
    fn info(&self) -> Value {
        json!({
            "game": G::NAME,
            "stack": self.model.name(),
            "rules": self.rules.to_string(),
            "sides": G::SIDES,
            "files": G::FILES,
            "ranks": G::RANKS,
            "warnings": self.warnings,
        })
    }

    fn evaluate(&mut self, fen: &str, view: Perspective) -> Result<i32, String> {
        let position = self.read(fen)?.position;
        Ok(self.model.score(&position, view.maximizer(position.side_to_move())))
    }

    fn explain(&self, fen: &str) -> Answer {
        let position = self.read(fen)?.position;
        Ok(json::explanation(&position, &self.model.explain(&position)))
    }

    fn assess(&self, fen: &str) -> Answer {
        let position = self.read(fen)?.position;
        Ok(json::assessment_in_full(&Verdict::new(&position, &self.model.assess(&position))))
    }

    fn position(&self, fen: &str) -> Answer {
        let Pasted { position, repairs, .. } = self.read(fen)?;
        let moves = position.legal_moves().into_iter().map(|mv| self.step(&position, mv));
        Ok(json!({
            "fen": position.to_string(),
            "turn": (["white", "black"][position.side_to_move().index()]),
            "men": Map::from_iter(men(&position).map(|(at, letter)| (square_name::<G>(at), json!(letter)))),
            "moves": Value::from_iter(moves),
            "repairs": repairs,
        }))
    }

    fn games(&self, text: &str) -> Answer {
        if text.len() > GAMES_BYTES {
            return Err(format!("the text is longer than the limit of {} MiB", GAMES_BYTES >> 20));
        }
        let games = read_pasted_games("the text", text, self.rules).map_err(|e| e.to_string())?;
        Ok(games.iter().map(|game| self.game(game)).collect())
    }

    fn drawings(&self) -> Value {
        let drawing = |(_, letter): (u8, char)| (letter.into(), drawings::man::<G>(letter).into());
        let men = Map::from_iter(men(&G::start(self.rules, 0)).map(drawing));
        json!({"board": drawings::empty_board::<G>(), "men": men})
    }
}

/// Each man's square and FEN letter.
fn men<G: Readable>(position: &G) -> impl Iterator<Item = (u8, char)> {
    (0..G::FILES * G::RANKS).filter_map(|square| {
        let (owner, letter) = position.letter_on(square)?;
        Some((square, if owner == Color::White { letter } else { letter.to_ascii_lowercase() }))
    })
}
