//! Janggi as the search, the tuner and the file readers see it.

use alloc::string::{String, ToString};

use steinitz_core::{Color, Game, Outcome, Repetition};

use super::{
    Bitboard, FenError, Formation, Move, Moves, PackedPosition, Position, Rules, Square, fen,
    moves,
    position::{LastTurn, hash},
};
use crate::POINT;

impl Game for Position {
    const NAME: &'static str = "janggi";
    const FILES: u8 = 9;
    const RANKS: u8 = 10;
    const SIDES: [&'static str; 2] = ["Cho", "Han"];
    const RULES: &'static [Rules] = &Rules::ALL;

    type Move = Move;
    type Moves = Moves;
    type Packed = PackedPosition;
    type Rules = Rules;
    type FenError = FenError;

    fn start(rules: Rules, setup: u32) -> Self {
        let [cho, han] = [setup / 4, setup].map(|number| Formation::ALL[number as usize % 4]);
        Self::new(cho, han, rules)
    }

    fn from_fen(fen: &str, rules: Rules) -> Result<Self, FenError> {
        fen::parse(fen, rules)
    }

    #[inline]
    fn side_to_move(&self) -> Color {
        self.turn
    }

    fn letter_on(&self, square: u8) -> Option<(Color, char)> {
        let (side, piece) = self.man_on(Square::try_new(square.into())?)?;
        Some((side, piece.letter()))
    }

    #[inline]
    fn key(&self) -> u64 {
        match self.last_turn {
            LastTurn::Move | LastTurn::Null => self.board_key,
            pass => self.board_key ^ hash((1 << 17) + pass as u64),
        }
    }

    fn fullmove_number(&self) -> u16 {
        self.fullmove_number
    }

    #[inline]
    fn in_check(&self) -> bool {
        self.checked
    }

    fn legal_moves(&self) -> Moves {
        let mut moves = Moves::new();
        if !self.has_ended() {
            self.add_moves(Bitboard::FULL, &mut moves);
            moves.extend(self.pass());
        }
        moves
    }

    fn noisy_moves(&self) -> Moves {
        let mut moves = Moves::new();
        if !self.has_ended() {
            self.add_moves(self.colors[(!self.turn).index()], &mut moves);
        }
        moves
    }

    #[inline]
    fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    fn after_null_move(&self) -> Option<Self> {
        // There is no zugzwang where one may pass, unless the pass would end the game.
        if self.checked || self.last_turn != LastTurn::Move || self.in_bikjang() {
            return None;
        }
        let mut next = Self { last_turn: LastTurn::Null, ..*self };
        next.hand_over();
        Some(next)
    }

    #[inline]
    fn move_squares(mv: Move) -> (u8, u8) {
        (mv.from.0, mv.to.0)
    }

    #[inline]
    fn gain(&self, mv: Move) -> i32 {
        self.captured(mv).map_or(0, |victim| POINT * victim.points())
    }

    fn exchange(&self, mv: Move) -> i32 {
        self.exchange_value(mv)
    }

    /// Bikjang, like a check, must be answered, so it is not quiet either.
    fn is_quiet(&self) -> bool {
        !(self.checked || self.has_ended() || self.in_bikjang())
            && self.noisy_moves().iter().all(|&mv| self.exchange(mv) <= 0)
    }

    fn outcome_without_moves(&self) -> Outcome {
        self.final_outcome()
    }

    fn outcome_by_rule(&self, earlier: &[Self], repetition: Repetition) -> Option<Outcome> {
        self.claim(earlier, repetition)
    }

    /// Also reads XBoard's `@@@@` and UCI's `0000` as the pass.
    fn parse_uci(&self, text: &str) -> Option<Move> {
        let mv = if matches!(text, "@@@@" | "0000") { self.pass() } else { Move::from_uci(text) };
        mv.and_then(|mv| self.find_move(mv.from, mv.to))
    }

    fn uci(&self, mv: Move, _: Rules) -> String {
        mv.to_string()
    }

    fn san(&self, mv: Move) -> String {
        moves::san(self, mv)
    }

    fn pack(&self) -> PackedPosition {
        PackedPosition::new(self)
    }

    fn unpack(packed: &PackedPosition) -> Self {
        packed.position()
    }

    fn with_sides_exchanged(&self) -> Option<Self> {
        Some(self.color_flipped())
    }
}
