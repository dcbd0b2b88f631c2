//! A finished game: how it ends early, what it teaches, and its PGN.

use std::fmt::Write;

use steinitz_core::{Color, Game, Outcome};
use steinitz_data::Sample;

use crate::{Line, Value, engine::DEFAULT_VARIANT};

/// A game that is over.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played<G: Game> {
    /// The moves from the opening position on.
    pub line: Line<G>,
    /// The mover's verdict at each move.
    pub values: Vec<Option<Value>>,
    /// How it ended.
    pub outcome: Outcome,
    /// How the loser forfeited it, if that is how it ended.
    pub forfeit: Option<Forfeit>,
}

/// A way to lose other than over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Forfeit {
    /// The engine exited, or could not be started again.
    Crash,
    /// The engine stopped answering.
    Hang,
    /// The engine chose an illegal move, or gave no usable answer.
    IllegalMove,
    /// The move came too late.
    Time,
}

impl Forfeit {
    /// The cause, in lower-case words.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Hang => "hang",
            Self::IllegalMove => "illegal move",
            Self::Time => "time forfeit",
        }
    }

    pub(crate) fn named(reason: &str) -> Option<Self> {
        let all = [Self::Crash, Self::Hang, Self::IllegalMove, Self::Time];
        all.into_iter().find(|forfeit| forfeit.reason() == reason)
    }
}

const ADJUDICATION: &str = "adjudication";

impl<G: Game> Played<G> {
    /// Plays from `start` until the game ends. `think` gives a move and a verdict, or a forfeit,
    /// or nothing to abandon the game.
    pub(crate) fn play(
        start: G,
        adjudicate: bool,
        mut think: impl FnMut(&Line<G>) -> Option<Result<(G::Move, Option<Value>), Forfeit>>,
    ) -> Option<Self> {
        let (mut line, mut values) = (Line::new(start), Vec::new());
        loop {
            let mover = line.position().side_to_move();
            if let Some(outcome) =
                line.outcome().or_else(|| agreed(&values, mover).filter(|_| adjudicate))
            {
                return Some(Self { line, values, outcome, forfeit: None });
            }
            match think(&line)? {
                Ok((mv, value)) => {
                    line.play(mv);
                    values.push(value);
                }
                Err(forfeit) => {
                    let outcome = Outcome::win(!mover, forfeit.reason());
                    return Some(Self { line, values, outcome, forfeit: Some(forfeit) });
                }
            }
        }
    }

    /// Quiet positions at least `every` half-moves apart, with the search's score and the result.
    /// Those in which a mate was seen are left out.
    pub fn samples(&self, every: usize) -> Vec<Sample<G>> {
        let (every, positions) = (every.max(1), self.line.positions());
        // Games start sampling at unlike points, so that no move number or side is favored.
        let mut next = (positions[0].key() % every as u64) as usize;
        let mut samples = Vec::new();
        for (ply, (position, value)) in positions.iter().zip(&self.values).enumerate() {
            if let Some(value @ Value::Centipawns(_)) = value
                && ply >= next
                && position.is_quiet()
            {
                let score = value.to_score(1.0).for_side(position.side_to_move());
                samples.push(Sample::new(
                    position.clone(),
                    Some(score),
                    Some(self.outcome.white_points() as f32),
                ));
                next = ply.saturating_add(every);
            }
        }
        samples
    }

    /// The game in PGN, with each verdict as a comment. `names` has White's first.
    pub fn pgn(&self, rules: G::Rules, round: u64, names: [&str; 2]) -> String {
        let start = &self.line.positions()[0];
        let result = match self.outcome.winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        };
        let termination = match self.forfeit {
            Some(Forfeit::Crash | Forfeit::Hang) => "abandoned",
            Some(Forfeit::IllegalMove) => "rules infraction",
            Some(Forfeit::Time) => "time forfeit",
            None if self.outcome.reason == ADJUDICATION => ADJUDICATION,
            None => "normal",
        };
        let (round, variant, fen) =
            (round.to_string(), start.rules_needed(rules).to_string(), start.to_string());
        let mut text = String::new();
        for (tag, value) in [
            ("Event", "?"),
            ("Site", "?"),
            ("Date", "????.??.??"),
            ("Round", &round),
            ("White", names[0]),
            ("Black", names[1]),
            ("Result", result),
            ("Variant", &variant),
            ("SetUp", "1"),
            ("FEN", &fen),
            ("Termination", termination),
        ] {
            if (tag, value) != ("Variant", DEFAULT_VARIANT) {
                let value =
                    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
                let _ = writeln!(text, "[{tag} \"{value}\"]");
            }
        }

        let mut width = usize::MAX;
        for word in self
            .movetext()
            .into_iter()
            .chain([format!("{{{}}}", self.outcome.reason), result.to_owned()])
        {
            let fits = width.saturating_add(word.len()) < 79;
            text.push(if fits { ' ' } else { '\n' });
            width = word.len() + if fits { width + 1 } else { 0 };
            text += &word;
        }
        text + "\n\n"
    }

    fn movetext(&self) -> Vec<String> {
        let mut words = Vec::new();
        for ((position, &mv), value) in
            self.line.positions().iter().zip(self.line.moves()).zip(&self.values)
        {
            let (number, san) = (position.fullmove_number(), position.san(mv));
            words.push(match position.side_to_move() {
                Color::White => format!("{number}. {san}"),
                Color::Black if words.is_empty() => format!("{number}... {san}"),
                Color::Black => san,
            });
            words.extend(value.map(|value| match value {
                Value::Centipawns(centipawns) => {
                    format!("{{{:+.2}}}", f64::from(centipawns) / 100.0)
                }
                Value::Mate(moves @ 1..) => format!("{{+M{moves}}}"),
                Value::Mate(moves) => format!("{{-M{}}}", moves.unsigned_abs()),
            }));
        }
        words
    }
}

/// The result that both players' latest verdicts point to, if there is one.
fn agreed(values: &[Option<Value>], mover: Color) -> Option<Outcome> {
    const WON: i32 = 1_000;
    const LEVEL: i32 = 10;

    // Whether the last `plies` verdicts all pass a test, as the side to move sees them.
    let all = |plies: usize, test: fn(i32) -> bool| {
        let mut latest = values.iter().rev().zip([-1, 1].into_iter().cycle()).take(plies);
        values.len() >= plies
            && latest.all(|(value, sign)| {
                value.is_some_and(|value| test(sign * value.to_score(1.0).centipawns()))
            })
    };
    if all(6, |score| score >= WON) {
        Some(Outcome::win(mover, ADJUDICATION))
    } else if all(6, |score| score <= -WON) {
        Some(Outcome::win(!mover, ADJUDICATION))
    } else {
        (values.len() >= 70 && all(16, |score| score.abs() <= LEVEL))
            .then_some(Outcome::draw(ADJUDICATION))
    }
}
