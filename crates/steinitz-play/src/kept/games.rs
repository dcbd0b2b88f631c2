//! Finished games as a journal holds them.

use serde::{Deserialize, Serialize};
use steinitz_core::Game;

use crate::{Forfeit, Match, Pair, Played, SelfPlay, Value};

/// A [`Value`] as it is stored.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum KeptValue {
    None,
    Centipawns(i32),
    Mate(i32),
}

impl From<Option<Value>> for KeptValue {
    fn from(value: Option<Value>) -> Self {
        match value {
            None => Self::None,
            Some(Value::Centipawns(centipawns)) => Self::Centipawns(centipawns),
            Some(Value::Mate(moves)) => Self::Mate(moves),
        }
    }
}

impl From<KeptValue> for Option<Value> {
    fn from(value: KeptValue) -> Self {
        match value {
            KeptValue::None => None,
            KeptValue::Centipawns(centipawns) => Some(Value::Centipawns(centipawns)),
            KeptValue::Mate(moves) => Some(Value::Mate(moves)),
        }
    }
}

/// What the players decided in a game. The rules give the rest again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptGame {
    start: String,
    moves: Vec<String>,
    values: Vec<KeptValue>,
    forfeit: Option<String>,
    fault: Option<String>,
    leaves: Vec<String>,
}

impl KeptGame {
    fn new<G: Game>(game: &Played<G>, rules: G::Rules) -> Self {
        let positions = game.line.positions();
        let rules = positions[0].rules_needed(rules);
        let moves = positions.iter().zip(game.line.moves());
        Self {
            start: positions[0].to_string(),
            moves: moves.map(|(position, &mv)| position.uci(mv, rules)).collect(),
            values: game.values.iter().map(|&value| value.into()).collect(),
            forfeit: game.forfeit.map(|forfeit| forfeit.reason().to_owned()),
            fault: None,
            leaves: Vec::new(),
        }
    }

    fn replay<G: Game>(&self, start: G, adjudicate: bool) -> Option<Played<G>> {
        if start.to_string() != self.start {
            return None;
        }
        let mut moves = self.moves.iter().zip(&self.values);
        let game = Played::play(start, adjudicate, |line| match moves.next() {
            Some((text, &value)) => Some(Ok((line.position().parse_uci(text)?, value.into()))),
            None => Forfeit::named(self.forfeit.as_deref()?).map(Err),
        });
        game.filter(|game| game.values.len() == self.moves.len())
    }
}

/// A run that plays one round from each opening in turn, and so can go on after any of them.
pub trait Series {
    /// What one opening gives.
    type Round;

    /// The number of games in a round.
    const GAMES: u64;

    /// A round, for a journal.
    fn keep(&self, round: &Self::Round) -> Vec<KeptGame>;

    /// Round number `index` again, unless these games cannot have been that round.
    fn recall(&self, index: u64, kept: &[KeptGame]) -> Option<Self::Round>;
}

impl<G: Game> Series for SelfPlay<G> {
    type Round = (Played<G>, Vec<G>);

    const GAMES: u64 = 1;

    fn keep(&self, (game, leaves): &Self::Round) -> Vec<KeptGame> {
        let leaves = leaves.iter().map(G::to_string).collect();
        vec![KeptGame { leaves, ..KeptGame::new(game, self.openings.rules()) }]
    }

    fn recall(&self, index: u64, kept: &[KeptGame]) -> Option<Self::Round> {
        let [kept] = kept else { return None };
        let leaves = kept.leaves.iter().map(|fen| G::from_fen(fen, self.openings.rules()).ok());
        Some((
            kept.replay(self.openings.get(index), self.adjudicate)?,
            leaves.collect::<Option<_>>()?,
        ))
    }
}

impl<G: Game> Series for Match<G> {
    type Round = Pair<G>;

    const GAMES: u64 = 2;

    fn keep(&self, pair: &Pair<G>) -> Vec<KeptGame> {
        let keep = |(game, fault): (_, &Option<String>)| KeptGame {
            fault: fault.clone(),
            ..KeptGame::new(game, self.openings.rules())
        };
        pair.games.iter().zip(&pair.faults).map(keep).collect()
    }

    fn recall(&self, index: u64, kept: &[KeptGame]) -> Option<Pair<G>> {
        let ([first, second], start) = (<&[_; 2]>::try_from(kept).ok()?, self.openings.get(index));
        Some(Pair {
            games: [
                first.replay(start.clone(), self.adjudicate)?,
                second.replay(start, self.adjudicate)?,
            ],
            faults: [first.fault.clone(), second.fault.clone()],
        })
    }
}
