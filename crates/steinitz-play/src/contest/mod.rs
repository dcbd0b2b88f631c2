//! Matches between two players, on paired openings.

mod player;
mod tally;

use std::{
    ops::Range,
    sync::Arc,
    time::{Duration, Instant},
};

pub use player::Player;
use steinitz_core::{Color, Game};
pub use tally::{Elo, Sprt, Tally};

use self::player::Seat;
use crate::{EngineError, Forfeit, Limits, Openings, Played, Stop, pool::Pool};

/// Two games from one opening.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pair<G: Game> {
    /// The first player has White in the first game, and Black in the second.
    pub games: [Played<G>; 2],
    /// What went wrong in each game that was forfeited.
    pub faults: [Option<String>; 2],
}

impl<G: Game> Pair<G> {
    /// The first player's points in each game.
    pub fn points(&self) -> [f64; 2] {
        [self.games[0].outcome.white_points(), 1.0 - self.games[1].outcome.white_points()]
    }
}

/// The settings of a match. Without a time limit, the games do not depend on the number of threads.
///
/// ```
/// use steinitz::Position;
/// use steinitz_play::{Limits, Match, Openings, Player, Tally};
///
/// let limits = Limits::nodes(100);
/// let players = [
///     Player::evaluator("classic", steinitz::by_name("classic").unwrap(), limits),
///     Player::evaluator("material", steinitz::by_name("material").unwrap(), limits),
/// ];
/// let openings = Openings::<Position>::random(Default::default(), 8, 1);
/// let mut tally = Tally::default();
/// for pair in Match::new(openings).pairs(&players, 2)? {
///     tally.add(pair.points());
/// }
/// assert_eq!(tally.games(), 4);
/// # Ok::<(), steinitz_play::EngineError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match<G: Game> {
    /// Where the pairs start.
    pub openings: Openings<G>,
    /// Whether to end a game once both players' verdicts agree on its result.
    pub adjudicate: bool,
    /// How far a player may overstep its clock.
    pub margin: Duration,
    /// The number of games played at once.
    pub threads: usize,
    /// Ends the match when requested.
    pub stop: Stop,
}

impl<G: Game> Match<G> {
    /// Whole games on one thread, with a margin of a tenth of a second.
    pub fn new(openings: Openings<G>) -> Self {
        Self {
            openings,
            adjudicate: false,
            margin: Duration::from_millis(100),
            threads: 1,
            stop: Stop::new(),
        }
    }

    /// Plays `count` pairs, and gives them in the order of their openings. An engine that fails
    /// loses that game and is started again. Dropping the iterator ends the match.
    ///
    /// # Errors
    /// If an engine cannot be started at the outset.
    pub fn pairs(
        self,
        players: &[Player<G>; 2],
        count: u64,
    ) -> Result<impl Iterator<Item = Pair<G>> + use<G>, EngineError> {
        Arc::new(self).pairs_in(players, 0..count)
    }

    /// Plays only the pairs with these numbers, from 0, as to go on with a match that was stopped.
    ///
    /// # Errors
    /// If an engine cannot be started at the outset.
    pub fn pairs_in(
        self: Arc<Self>,
        players: &[Player<G>; 2],
        numbers: Range<u64>,
    ) -> Result<impl Iterator<Item = Pair<G>> + use<G>, EngineError> {
        let (settings, mut workers) = (self, Vec::new());
        let count = numbers.end.saturating_sub(numbers.start);
        let (rules, stop) = (settings.openings.rules(), settings.stop.child());
        for _ in 0..(settings.threads as u64).min(count).max(1) {
            let mut board = Board {
                settings: Arc::clone(&settings),
                seats: [players[0].seat(rules, &stop)?, players[1].seat(rules, &stop)?],
                limits: [players[0].limits, players[1].limits],
                stop: stop.clone(),
            };
            workers.push(move |index| board.pair(index));
        }
        Ok(Pool::run(numbers, workers, stop).map_while(|pair| pair))
    }
}

/// What one thread plays on.
struct Board<G: Game> {
    settings: Arc<Match<G>>,
    seats: [Seat<G>; 2],
    limits: [Limits; 2],
    stop: Stop,
}

impl<G: Game> Board<G> {
    fn pair(&mut self, index: u64) -> Option<Pair<G>> {
        let opening = self.settings.openings.get(index);
        let (first, second) =
            (self.game(opening.clone(), Color::White)?, self.game(opening, Color::Black)?);
        Some(Pair { games: [first.0, second.0], faults: [first.1, second.1] })
    }

    /// A game in which the first player takes `side`.
    fn game(&mut self, opening: G, side: Color) -> Option<(Played<G>, Option<String>)> {
        let (mut limits, mut fault) = (self.limits, None);
        let game = Played::play(opening, self.settings.adjudicate, |line| {
            let mover = usize::from(line.position().side_to_move() != side);
            let seat = &mut self.seats[mover];
            let ready = if line.moves().len() < 2 { seat.new_game() } else { Ok(()) };
            let started = Instant::now();
            let choice = ready.and_then(|()| {
                seat.think(line, limits[mover], limits[1 - mover].clock, &self.stop)
            });
            let taken = started.elapsed();
            if self.stop.is_requested() {
                return None;
            }
            if let (Ok(_), Some(clock), Some(full)) =
                (&choice, &mut limits[mover].clock, self.limits[mover].clock)
            {
                if taken > clock.remaining.saturating_add(self.settings.margin) {
                    fault = Some(format!(
                        "the move took {taken:.1?}, with {:.1?} left",
                        clock.remaining
                    ));
                    return Some(Err(Forfeit::Time));
                }
                clock.remaining =
                    clock.remaining.saturating_sub(taken).saturating_add(clock.increment);
                clock.moves_to_go = clock.moves_to_go.map(|moves| moves.saturating_sub(1));
                if clock.moves_to_go == Some(0) {
                    (clock.remaining, clock.moves_to_go) =
                        (clock.remaining.saturating_add(full.remaining), full.moves_to_go);
                }
            }
            Some(choice.map_err(|error| {
                fault = Some(error.to_string());
                match error {
                    EngineError::Hung(_) => Forfeit::Hang,
                    EngineError::Crashed | EngineError::Start { .. } => Forfeit::Crash,
                    _ => Forfeit::IllegalMove,
                }
            }))
        })?;
        Some((game, fault))
    }
}
