//! What the search, the tuner and the file readers need of a game.

use alloc::string::String;
use core::{
    error::Error,
    fmt::{Debug, Display},
    ops::DerefMut,
    str::FromStr,
};

use crate::Color;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Color>,
    /// The rule that ended the game, in lower-case words, such as `"checkmate"`.
    pub reason: &'static str,
}

impl Outcome {
    /// A win for `winner`.
    pub const fn win(winner: Color, reason: &'static str) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// A draw.
    pub const fn draw(reason: &'static str) -> Self {
        Self { winner: None, reason }
    }

    /// White's points: 1, 0.5 or 0.
    pub const fn white_points(self) -> f64 {
        match self.winner {
            Some(Color::White) => 1.0,
            Some(Color::Black) => 0.0,
            None => 0.5,
        }
    }
}

/// When a repeated position ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    /// As often as the rules say, such as the third time.
    ByRule,
    /// At its first return, since a search may assume that what repeats once repeats again.
    First,
}

/// A position of a game, as the tools see it. Evaluating never needs this trait.
///
/// `Display` writes a FEN that reads back the same. Squares are numbered `rank * FILES + file`
/// from White's left-hand corner.
pub trait Game: Clone + Debug + Display + Send + Sync + 'static {
    /// The game's name in weight files and on the command line.
    const NAME: &'static str;
    /// The board's width.
    const FILES: u8;
    /// The board's height.
    const RANKS: u8;
    /// What players call the two sides, the first mover first.
    const SIDES: [&'static str; 2];

    /// A move.
    type Move: Copy + Eq + Debug + Send + Sync;
    /// A list of moves that needs no allocation.
    type Moves: DerefMut<Target = [Self::Move]> + IntoIterator<Item = Self::Move>;
    /// A position in a few bytes, which an evaluator can read without unpacking it.
    type Packed: Copy + Debug + Send + Sync;
    /// A rule set, read and written under its `UCI_Variant` name.
    type Rules: Copy
        + Default
        + Eq
        + Debug
        + Display
        + FromStr<Err: Error + Send + Sync>
        + Send
        + Sync;
    /// Why a FEN was refused.
    type FenError: Error + Send + Sync + 'static;

    /// Every rule set, the default first.
    const RULES: &'static [Self::Rules];
    /// The rule set, if any, that UCI chooses with `UCI_Chess960` and not with `UCI_Variant`.
    const CHESS960: Option<Self::Rules> = None;

    /// Starting array number `setup`, counted round and round. Number 0 is the usual one.
    fn start(rules: Self::Rules, setup: u32) -> Self;

    /// Reads a FEN strictly.
    ///
    /// # Errors
    /// If the text is no FEN, or the position breaks the rules.
    fn from_fen(fen: &str, rules: Self::Rules) -> Result<Self, Self::FenError>;

    /// `rules`, unless another program can only read this position under another set, as with
    /// Chess960 castling rights.
    fn rules_needed(&self, rules: Self::Rules) -> Self::Rules {
        rules
    }

    /// Who moves next.
    fn side_to_move(&self) -> Color;

    /// The owner and the upper-case FEN letter of the piece on a square.
    fn letter_on(&self, square: u8) -> Option<(Color, char)>;

    /// A hash of all that decides the legal moves, the same on every machine.
    fn key(&self) -> u64;

    /// The move number, from 1.
    fn fullmove_number(&self) -> u16;

    /// Whether the side to move is in check.
    fn in_check(&self) -> bool;

    /// All legal moves.
    fn legal_moves(&self) -> Self::Moves;

    /// The legal moves that change the material: captures and promotions.
    fn noisy_moves(&self) -> Self::Moves;

    /// The position after a legal move.
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self;

    /// The position with the turn handed over, for a search's null move. `None` where that would
    /// mislead: in check, or with a risk of zugzwang. No repetition reaches back across it.
    fn after_null_move(&self) -> Option<Self>;

    /// The squares that a move leaves and reaches.
    fn move_squares(mv: Self::Move) -> (u8, u8);

    /// The material that a move takes or promotes to, in centipawns; 0 for any other move.
    fn gain(&self, mv: Self::Move) -> i32;

    /// The material that a move wins once the best captures on its square are played out.
    fn exchange(&self, mv: Self::Move) -> i32;

    /// Whether a static score can be trusted: no check, and no winning capture or promotion pending.
    fn is_quiet(&self) -> bool {
        !self.in_check() && self.noisy_moves().iter().all(|&mv| self.exchange(mv) <= 0)
    }

    /// The outcome, given that there is no legal move.
    fn outcome_without_moves(&self) -> Outcome;

    /// The outcome by any rule but a lack of moves, cheap enough for every node of a search.
    /// `earlier` holds the positions that led here, oldest first. Mate outranks the move clock.
    fn outcome_by_rule(&self, earlier: &[Self], repetition: Repetition) -> Option<Outcome>;

    /// The outcome if the game is over, with every claim made.
    fn outcome(&self, earlier: &[Self]) -> Option<Outcome> {
        if self.legal_moves().is_empty() {
            return Some(self.outcome_without_moves());
        }
        self.outcome_by_rule(earlier, Repetition::ByRule)
    }

    /// The legal move that this UCI text names.
    fn parse_uci(&self, text: &str) -> Option<Self::Move>;

    /// A legal move as UCI writes it under these rules.
    fn uci(&self, mv: Self::Move, rules: Self::Rules) -> String;

    /// A legal move as PGN writes it.
    fn san(&self, mv: Self::Move) -> String;

    /// The position in a few bytes.
    fn pack(&self) -> Self::Packed;

    /// The position that [`pack`](Self::pack) was given.
    fn unpack(packed: &Self::Packed) -> Self;

    /// The position as the other side would have it: the board upside down, and the colours and
    /// the turn exchanged. A [check](crate::check_with) tests symmetry only in a game that gives one.
    fn with_sides_exchanged(&self) -> Option<Self> {
        None
    }

    /// The position with one more pawn for `side`, if the square is empty and no enemy attacks it,
    /// and the result is legal and without a check. The tuner tries such gifts in a game that has them.
    fn with_safe_pawn(&self, side: Color, square: u8) -> Option<Self> {
        let _ = (side, square);
        None
    }

    /// The number of legal move sequences of exactly `depth` half-moves.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => self.legal_moves().iter().map(|&mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }
}
