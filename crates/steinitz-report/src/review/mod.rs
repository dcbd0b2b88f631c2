//! A game judged move by move.

mod captures;
mod remarks;
mod shift;

use std::fmt;

use steinitz_core::{Assessment, Color, Game, Model, Outcome, Score, Theme};

/// A game's main line, with a judgment of every position and a remark where a theme moves much.
///
/// ```
/// use steinitz::{Game, Position};
/// use steinitz_report::Review;
///
/// let (mut positions, mut moves) = (vec![Position::default()], Vec::new());
/// for text in ["e4", "d5", "exd5"] {
///     let last = positions[moves.len()];
///     let mv = last.parse_san(text)?;
///     positions.push(last.after(mv));
///     moves.push(mv);
/// }
/// let review = Review::new(&mut steinitz::material(), &positions, &moves);
/// // White is a pawn up on the board, but only until Black takes back.
/// assert_eq!(review.moments[3].line, ["2...Qxd5"]);
/// assert_eq!(review.moments[3].value.to_string(), "0.00");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review<G: Game> {
    /// The first position, and then the one after each move.
    pub moments: Vec<Moment<G>>,
}

/// One position of a [`Review`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moment<G: Game> {
    /// The move that led here, and its text with its number, such as `12...Nxe5`.
    pub played: Option<(G::Move, String)>,
    /// The position on the board.
    pub position: G,
    /// The pending captures, promotions and answers to checks, or a mate in one. Empty if the
    /// position is judged as it stands.
    pub line: Vec<String>,
    /// The position at the end of that line.
    pub judged: G,
    /// What the stack says of the judged position.
    pub assessment: Assessment,
    /// The assessment's score, unless the rules decide.
    pub value: Value,
    /// What this move has changed, if that is worth a sentence.
    pub remark: Option<Remark>,
}

/// What a position is worth. It displays as PGN's `[%eval]` holds it: `-0.25`, `#2` or `#-0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A score for White.
    Score(Score),
    /// The game ends after so many half-moves, or with 0 has ended.
    Ends(Outcome, usize),
}

/// A sentence about a theme.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The theme that has moved.
    pub theme: Theme,
    /// How far, in centipawns for White.
    pub change: i32,
    /// The sentence, with its full stop.
    pub text: String,
}

impl<G: Game> Review<G> {
    /// Judges a game. `positions` holds the one before each of the legal `moves`, and the last one.
    pub fn new(model: &mut dyn Model<G>, positions: &[G], moves: &[G::Move]) -> Self {
        let positions = &positions[..positions.len().min(moves.len() + 1)];
        let judge = |(ply, position): (usize, &G)| {
            let (line, outcome) = match ending(position, &positions[..ply], ply == moves.len()) {
                Some(outcome) => (Vec::new(), Some(outcome)),
                None => captures::play_out(model, position),
            };
            let mut judged = position.clone();
            let play = |&mv: &G::Move| {
                let text = numbered(&judged, mv);
                judged = judged.after(mv);
                text
            };
            let line: Vec<_> = line.iter().map(play).collect();
            let assessment = model.assess(&judged);
            let value = match outcome {
                Some(outcome) => Value::Ends(outcome, line.len()),
                None => Value::Score(assessment.score),
            };
            let played =
                ply.checked_sub(1).map(|at| (moves[at], numbered(&positions[at], moves[at])));
            let position = position.clone();
            Moment { played, position, line, judged, assessment, value, remark: None }
        };
        let mut moments: Vec<_> = positions.iter().enumerate().map(judge).collect();
        for (ply, remark) in remarks::choose(&moments) {
            moments[ply].remark = Some(remark);
        }
        Self { moments }
    }
}

/// How the game has ended here. Players may play on where they could claim a draw, and a record
/// does not say whether anyone claimed a win, so of the claims only a draw at the end counts.
fn ending<G: Game>(position: &G, earlier: &[G], is_last: bool) -> Option<Outcome> {
    let outcome = is_last.then(|| position.outcome(earlier))??;
    (outcome.winner.is_none() || position.legal_moves().is_empty()).then_some(outcome)
}

fn numbered<G: Game>(position: &G, mv: G::Move) -> String {
    let dots = if position.side_to_move() == Color::White { "." } else { "..." };
    format!("{}{dots}{}", position.fullmove_number(), position.san(mv))
}

impl<G: Game> Moment<G> {
    /// The value in words, such as "White is slightly better" or "Black mates in 2".
    pub fn verdict(&self) -> String {
        let Value::Ends(Outcome { winner, reason, .. }, plies) = self.value else {
            return self.assessment.verdict();
        };
        match (winner.map(|side| G::SIDES[side.index()]), plies) {
            (Some(side), 0) => format!("{side} has won: {reason}"),
            (Some(side), _) => format!("{side} mates in {}", plies.div_ceil(2)),
            (None, _) => format!("A draw: {reason}"),
        }
    }

    /// The moves of [`line`](Self::line) as a player writes them: `12.Nxe5 dxe5 13.Qxd8`.
    pub fn line_text(&self) -> String {
        let later = self
            .line
            .iter()
            .skip(1)
            .map(|text| text.split_once("...").map_or(&**text, |(_, san)| san));
        self.line.first().map(String::as_str).into_iter().chain(later).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Score(score) => write!(f, "{:.2}", f64::from(score.centipawns()) / 100.0),
            Self::Ends(outcome, plies) => match outcome.winner {
                Some(Color::White) => write!(f, "#{}", plies.div_ceil(2)),
                Some(Color::Black) => write!(f, "#-{}", plies.div_ceil(2)),
                None => f.write_str("0.00"),
            },
        }
    }
}
