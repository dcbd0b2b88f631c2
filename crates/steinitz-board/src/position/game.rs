//! Chess as the search, the tuner and the file readers see it.

use alloc::string::{String, ToString};

use steinitz_core::{Outcome, Repetition};

use crate::{
    Color, FenError, Game, Move, Moves, PackedPosition, Piece, Position, Rules, Setup, Square,
    Wing, castling::is_standard, fen,
};

impl Position {
    /// The legal move between two squares. Castling goes to the rook's square or, in the standard
    /// array, to the king's landing square.
    #[inline]
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Piece>) -> Option<Move> {
        self.legal_moves().into_iter().find(|&mv| {
            (mv.from(), mv.promotion()) == (from, promotion)
                && (mv.to() == to || standard_landing(mv) == Some(to))
        })
    }

    #[inline]
    pub(super) fn count_moves(&self) -> u32 {
        let mut count = 0;
        self.generate::<false>(&mut count);
        count
    }

    #[inline]
    fn repeats(&self, other: &Self) -> bool {
        let Setup { halfmove_clock, fullmove_number, .. } = self.setup;
        self.setup.sides == other.setup.sides
            && self.setup == Setup { halfmove_clock, fullmove_number, ..other.setup }
    }
}

/// Where the king lands, if the move castles as in standard chess.
fn standard_landing(mv: Move) -> Option<Square> {
    let (king, rook) = (mv.from(), mv.to());
    (mv.is_castling() && is_standard(king, rook))
        .then(|| Wing::of(king, rook).landing(king.rank()).0)
}

impl Game for Position {
    const NAME: &'static str = "chess";
    const FILES: u8 = 8;
    const RANKS: u8 = 8;
    const SIDES: [&'static str; 2] = ["White", "Black"];
    const RULES: &'static [Rules] = &[Rules::Chess, Rules::Chess960];
    const CHESS960: Option<Rules> = Some(Rules::Chess960);

    type Move = Move;
    type Moves = Moves;
    type Packed = PackedPosition;
    type Rules = Rules;
    type FenError = FenError;

    #[inline]
    fn start(rules: Rules, setup: u32) -> Self {
        match rules {
            Rules::Chess => Self::default(),
            Rules::Chess960 => Self::chess960(setup % 960 + Self::USUAL_ARRAY),
        }
    }

    #[inline]
    fn from_fen(fen: &str, rules: Rules) -> Result<Self, FenError> {
        fen::parse(fen, rules)
    }

    fn rules_needed(&self, rules: Rules) -> Rules {
        if self.is_chess960() { Rules::Chess960 } else { rules }
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        self.setup.side_to_move
    }

    #[inline]
    fn letter_on(&self, square: u8) -> Option<(Color, char)> {
        let (color, piece) = self.man_on(Square::new(square.into())).filter(|_| square < 64)?;
        Some((color, piece.letter()))
    }

    #[inline]
    fn key(&self) -> u64 {
        self.pack().key()
    }

    #[inline]
    fn fullmove_number(&self) -> u16 {
        self.setup.fullmove_number
    }

    #[inline(always)]
    fn in_check(&self) -> bool {
        self.checkers.any()
    }

    #[inline]
    fn legal_moves(&self) -> Moves {
        let mut moves = Moves::new();
        self.generate::<false>(&mut moves);
        moves
    }

    #[inline]
    fn noisy_moves(&self) -> Moves {
        let mut moves = Moves::new();
        self.generate::<true>(&mut moves);
        moves
    }

    #[inline]
    fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.play(mv);
        next
    }

    #[inline]
    fn after_null_move(&self) -> Option<Self> {
        let [pawns, .., kings] = self.setup.pieces;
        let pieces = self.setup.sides[self.side_to_move().index()] & !(pawns | kings);
        (pieces.any() && !self.in_check()).then(|| {
            let mut next = *self;
            next.pass();
            next
        })
    }

    #[inline(always)]
    fn move_squares(mv: Move) -> (u8, u8) {
        (mv.from() as u8, mv.to() as u8)
    }

    #[inline]
    fn gain(&self, mv: Move) -> i32 {
        self.material_gain(mv)
    }

    #[inline]
    fn exchange(&self, mv: Move) -> i32 {
        self.static_exchange(mv)
    }

    fn outcome_without_moves(&self) -> Outcome {
        if self.in_check() {
            Outcome::win(!self.side_to_move(), "checkmate")
        } else {
            Outcome::draw("stalemate")
        }
    }

    #[inline]
    fn outcome_by_rule(&self, earlier: &[Self], repetition: Repetition) -> Option<Outcome> {
        if self.is_insufficient_material() {
            return Some(Outcome::draw("insufficient material"));
        }
        if self.setup.halfmove_clock >= 100 {
            let is_mate = self.in_check() && self.count_moves() == 0;
            return (!is_mate).then_some(Outcome::draw("fifty-move rule"));
        }
        let reach = self.setup.halfmove_clock.min(self.since_null).into();
        let same_turn = earlier.iter().rev().take(reach).skip(3).step_by(2);
        let mut repeats = same_turn.filter(|other| self.repeats(other));
        match repetition {
            Repetition::First => repeats.next().map(|_| Outcome::draw("repetition")),
            Repetition::ByRule => repeats.nth(1).map(|_| Outcome::draw("threefold repetition")),
        }
    }

    #[inline]
    fn parse_uci(&self, text: &str) -> Option<Move> {
        let (from, rest) = text.as_bytes().split_first_chunk::<2>()?;
        let (to, rest) = rest.split_first_chunk::<2>()?;
        let promotion = match *rest {
            [] => None,
            [letter] => Some(Piece::from_letter(letter.into())?.1),
            _ => return None,
        };
        self.find_move(Square::from_ascii(from)?, Square::from_ascii(to)?, promotion)
    }

    #[inline]
    fn uci(&self, mv: Move, rules: Rules) -> String {
        let landing = standard_landing(mv).filter(|_| rules == Rules::Chess);
        landing.map_or(mv, |to| Move::plain(mv.from(), to)).to_string()
    }

    #[inline]
    fn san(&self, mv: Move) -> String {
        self.write_san(mv)
    }

    #[inline]
    fn pack(&self) -> PackedPosition {
        PackedPosition::new(&self.setup)
    }

    fn unpack(packed: &PackedPosition) -> Self {
        packed.unpack()
    }

    fn with_sides_exchanged(&self) -> Option<Self> {
        Some(self.color_flipped())
    }

    #[inline]
    fn with_safe_pawn(&self, side: Color, square: u8) -> Option<Self> {
        let (mut setup, square) = (self.setup, (square < 64).then(|| Square::new(square.into()))?);
        if setup.occupied().contains(square)
            || setup.attackers(square, !side, setup.occupied()).any()
        {
            return None;
        }
        setup.add(square, side, Piece::Pawn);
        Self::try_from(setup).ok().filter(|richer| !richer.in_check())
    }

    #[inline]
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves().into(),
            _ => self.legal_moves().iter().map(|&mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }
}
