//! The results of a match, as text and as JSON.

use std::{collections::BTreeMap, fmt};

use serde_json::json;
use steinitz_core::Game;
use steinitz_play::{Forfeit, Pair, Sprt, Tally};

use crate::console;

pub(super) struct Report<'a> {
    names: [&'a str; 2],
    sprt: Option<Sprt>,
    tally: Tally,
    endings: BTreeMap<&'static str, u64>,
    /// By player and cause.
    forfeits: BTreeMap<(usize, Forfeit), u64>,
}

impl<'a> Report<'a> {
    pub(super) fn new(names: [&'a str; 2], sprt: Option<Sprt>) -> Self {
        Self {
            names,
            sprt,
            tally: Tally::default(),
            endings: BTreeMap::new(),
            forfeits: BTreeMap::new(),
        }
    }

    /// Counts a pair, and warns of its forfeits.
    pub(super) fn add<G: Game>(&mut self, pair: &Pair<G>) {
        for (index, (game, points)) in pair.games.iter().zip(pair.points()).enumerate() {
            *self.endings.entry(game.outcome.reason).or_default() += 1;
            if let (Some(forfeit), Some(fault)) = (game.forfeit, &pair.faults[index]) {
                let (loser, number) = (usize::from(points > 0.5), self.games() + index as u64 + 1);
                *self.forfeits.entry((loser, forfeit)).or_default() += 1;
                console::warn(format_args!("{} loses game {number}: {fault}", self.names[loser]));
            }
        }
        self.tally.add(pair.points());
    }

    pub(super) fn games(&self) -> u64 {
        self.tally.games()
    }

    pub(super) fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.verdict(&self.tally).is_some())
    }

    /// One line, for the progress bar.
    pub(super) fn standing(&self) -> String {
        let Tally { wins, draws, losses, .. } = self.tally;
        let llr =
            self.sprt.map(|sprt| format!(", LLR {:.2}", sprt.llr(&self.tally))).unwrap_or_default();
        format!("+{wins} ={draws} -{losses}{llr}, Elo {}", self.tally.elo())
    }

    fn verdict(&self, sprt: Sprt) -> &'static str {
        match sprt.verdict(&self.tally) {
            Some(true) => "H1 accepted",
            Some(false) => "H0 accepted",
            None => "undecided",
        }
    }

    pub(super) fn json(&self) -> serde_json::Value {
        let (tally, elo) = (&self.tally, self.tally.elo());
        let forfeits = self.forfeits.iter().map(|(&(player, forfeit), games)| {
            json!({"player": self.names[player], "cause": forfeit.reason(), "games": games})
        });
        json!({
            "players": self.names,
            "games": tally.games(),
            "wins": tally.wins,
            "draws": tally.draws,
            "losses": tally.losses,
            "score": tally.score(),
            "pentanomial": tally.pentanomial,
            "elo": elo.estimate,
            "elo_low": elo.low,
            "elo_high": elo.high,
            "sprt": self.sprt.map(|sprt| json!({"llr": sprt.llr(tally), "bounds": sprt.bounds(), "verdict": self.verdict(sprt)})),
            "endings": self.endings,
            "forfeits": forfeits.collect::<Vec<_>>(),
        })
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Tally { wins, draws, losses, pentanomial, .. }, [first, second]) =
            (self.tally, self.names);
        let endings: Vec<_> =
            self.endings.iter().map(|(reason, games)| format!("{reason} {games}")).collect();
        writeln!(f, "{first} against {second}")?;
        writeln!(
            f,
            "Games    {}: +{wins} ={draws} -{losses}, {:.1}%",
            self.games(),
            100.0 * self.tally.score()
        )?;
        writeln!(f, "Pairs    {pentanomial:?} with 0, 0.5, 1, 1.5 and 2 points")?;
        writeln!(f, "Endings  {}", endings.join(", "))?;
        for (&(player, forfeit), games) in &self.forfeits {
            writeln!(f, "Forfeit  {} lost {games} by {}", self.names[player], forfeit.reason())?;
        }
        if let Some(sprt) = self.sprt {
            let ([low, high], llr) = (sprt.bounds(), sprt.llr(&self.tally));
            writeln!(f, "SPRT     LLR {llr:.2} ({low:.2}, {high:.2}), {}", self.verdict(sprt))?;
        }
        write!(f, "Elo      {}", self.tally.elo())
    }
}
