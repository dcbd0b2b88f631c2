//! How games end.

use steinitz_core::{Color, Game, Outcome, Repetition};

use super::{Move, Piece, Position, Rules, position::LastTurn};

impl Position {
    /// The outcome where there is no legal move. A pass is always at hand, so there is no stalemate.
    pub(super) fn final_outcome(&self) -> Outcome {
        match self.last_turn {
            LastTurn::SecondPass => self.counted("two passes"),
            LastTurn::AcceptedBikjang => self.counted("bikjang"),
            _ => Outcome::win(!self.turn, "checkmate"),
        }
    }

    /// The outcome by any rule but mate.
    pub(super) fn claim(&self, earlier: &[Self], repetition: Repetition) -> Option<Outcome> {
        if self.has_ended() {
            return Some(self.final_outcome());
        }
        if self.halfmove_clock >= self.rules.move_limit() {
            let mated = self.checked && self.legal_moves().is_empty();
            return Some(if mated { self.final_outcome() } else { self.counted("move limit") });
        }
        let history = History::new(self, earlier);
        if self.rules == Rules::Modern && history.shuttled() {
            return Some(Outcome::win(self.turn, "shuttling"));
        }
        let returns = match repetition {
            Repetition::ByRule => self.rules.repetitions() - 1,
            Repetition::First => 1,
        };
        let same = |&plies: &usize| history.back(plies).board_key == self.board_key;
        let span = (4..=history.earlier.len()).step_by(2).filter(same).nth(returns - 1)?;
        let always_checked =
            |latest: usize| (latest..=span).step_by(2).all(|plies| history.back(plies).checked);
        Some(match (always_checked(0), always_checked(1)) {
            (true, false) => Outcome::win(self.turn, "perpetual check"),
            (false, true) => Outcome::win(!self.turn, "perpetual check"),
            _ => self.counted("repetition"),
        })
    }

    /// A win on points or a draw, as the rules have it.
    fn counted(&self, reason: &'static str) -> Outcome {
        if !self.rules.counts_points() {
            return Outcome::draw(reason);
        }
        let cho_leads = self.points(Color::White) > self.points(Color::Black);
        Outcome::win(if cho_leads { Color::White } else { Color::Black }, reason)
    }
}

/// A position and those before it, back to the last capture or null move.
struct History<'a> {
    now: &'a Position,
    earlier: &'a [Position],
}

impl<'a> History<'a> {
    fn new(now: &'a Position, earlier: &'a [Position]) -> Self {
        let reversible = &earlier[earlier.len().saturating_sub(now.halfmove_clock.into())..];
        let after_null = |position: &Position| position.last_turn == LastTurn::Null;
        let start = if after_null(now) {
            reversible.len()
        } else {
            reversible.iter().rposition(after_null).unwrap_or(0)
        };
        Self { now, earlier: &reversible[start..] }
    }

    /// The position so many half-moves ago.
    fn back(&self, plies: usize) -> &'a Position {
        if plies == 0 { self.now } else { &self.earlier[self.earlier.len() - plies] }
    }

    /// The move that the last mover made so many of its turns ago, unless that was a pass.
    fn turn(&self, turns: usize) -> Option<Move> {
        let before = self.earlier.iter().nth_back(2 * turns)?;
        let side = before.turn.index();
        let (old, new) = (before.colors[side], self.back(2 * turns).colors[side]);
        Some(Move { from: (old - new).first()?, to: (new - old).first()? })
    }

    /// Whether the last mover's five latest turns went to B, B-A, A-B, B-A and A-B.
    fn shuttled(&self) -> bool {
        let Some(last) = self.turn(0) else { return false };
        if matches!(self.now.kind_on(last.to), Some(Piece::King | Piece::Advisor)) {
            return false;
        }
        // One pass before the last move is no excuse.
        let skipped = usize::from(self.turn(1).is_none());
        let back = Move { from: last.to, to: last.from };
        let turn = |turns: usize| self.turn(turns + skipped);
        [turn(1), turn(2), turn(3)] == [Some(back), Some(last), Some(back)]
            && turn(4).is_some_and(|first| first.to == last.to)
            && (0..=4 + skipped).all(|turns| !self.back(2 * turns + 1).checked)
    }
}
