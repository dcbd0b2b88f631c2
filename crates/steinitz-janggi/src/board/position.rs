//! A legal position, and making moves in it.

use steinitz_core::Color;

use super::{Bitboard, BoardView, Move, Piece, Point, Rules, Square, attacks, unroll};

/// The order of a side's horses and elephants on files b, c, g and h.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Formation {
    /// Horse, elephant, elephant, horse.
    #[default]
    ElephantsCG,
    /// Elephant, horse, horse, elephant.
    ElephantsBH,
    /// Horse, elephant, horse, elephant.
    ElephantsCH,
    /// Elephant, horse, elephant, horse.
    ElephantsBG,
}

impl Formation {
    /// All four, the usual one first.
    pub const ALL: [Self; 4] =
        [Self::ElephantsCG, Self::ElephantsBH, Self::ElephantsCH, Self::ElephantsBG];

    /// The back rank, from file a.
    const fn back_rank(self) -> &'static str {
        ["RNBA.ABNR", "RBNA.ANBR", "RNBA.ANBR", "RBNA.ABNR"][self as usize]
    }
}

/// The turn that led to a position, as far as the rules care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LastTurn {
    Move,
    Pass,
    /// A search's null move, which the rules know nothing of.
    Null,
    SecondPass,
    AcceptedBikjang,
}

/// A legal position under one set of [`Rules`].
///
/// Its moves and endings are methods of [`Game`](steinitz_core::Game).
///
/// ```
/// use steinitz_janggi::{Position, prelude::*};
///
/// let start = Position::default();
/// assert_eq!(start.legal_moves().len(), 32); // with the pass
/// let next = start.after(start.parse_uci("b1c3").unwrap());
/// assert_eq!(next, next.to_string().parse()?);
/// # Ok::<(), steinitz_janggi::FenError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) pieces: [Bitboard; 7],
    pub(super) colors: [Bitboard; 2],
    /// A hash of the pieces and the side to move: what a repetition compares.
    pub(super) board_key: u64,
    pub(super) halfmove_clock: u16,
    pub(super) fullmove_number: u16,
    pub(super) turn: Color,
    pub(super) rules: Rules,
    pub(super) last_turn: LastTurn,
    pub(super) checked: bool,
}

impl Position {
    /// The start of a game with these set-ups.
    pub fn new(cho: Formation, han: Formation, rules: Rules) -> Self {
        let mut position = Self::empty(Color::White, rules);
        for (side, setup) in Color::ALL.into_iter().zip([cho, han]) {
            let ranks = [setup.back_rank(), "....K....", ".C.....C.", "P.P.P.P.P"];
            for (square, letter) in Bitboard::FULL.into_iter().zip(ranks.concat().chars()) {
                if let Some((_, piece)) = Piece::from_letter(letter) {
                    position.toggle(side, piece, square.relative(side));
                }
            }
        }
        position
    }

    /// Who moves next.
    #[inline(always)]
    pub const fn side_to_move(&self) -> Color {
        self.turn
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The half-moves since the last capture.
    pub const fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }

    /// The points with a piece on them.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    /// One side's pieces of one kind.
    #[inline(always)]
    pub(crate) fn men(&self, side: Color, piece: Piece) -> Bitboard {
        self.colors[side.index()] & self.pieces[piece.index()]
    }

    /// The piece on a point, and its owner.
    pub fn man_on(&self, square: Square) -> Option<(Color, Piece)> {
        let side = if self.colors[0].contains(square) { Color::White } else { Color::Black };
        Some((side, self.kind_on(square)?))
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, side: Color) -> Square {
        Square(self.men(side, Piece::King).0.trailing_zeros() as u8)
    }

    /// A side's official count: 72 at the start, and Han has 1.5 more.
    pub fn points(&self, side: Color) -> f32 {
        let worth = |piece: &Piece| self.men(side, *piece).count() as i32 * piece.points();
        let deom = if side == Color::Black { 1.5 } else { 0.0 };
        Piece::ALL.iter().map(worth).sum::<i32>() as f32 + deom
    }

    /// Whether the kings face each other, under rules that care. The side to move must then part
    /// them, or pass and end the game.
    #[inline]
    pub fn in_bikjang(&self) -> bool {
        self.rules.has_bikjang()
            && facing(self.king(Color::White), self.king(Color::Black), self.occupied())
    }

    /// The same board with the sides exchanged: each gets the other's pieces, seen from its own
    /// end, and the other's turn.
    #[must_use]
    pub fn color_flipped(&self) -> Self {
        self.rearranged(!self.turn, |side, square| (!side, square.relative(Color::Black)))
    }

    /// The same position with the files reversed.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.rearranged(self.turn, |side, square| (side, square.mirror()))
    }

    fn rearranged(&self, turn: Color, map: impl Fn(Color, Square) -> (Color, Square)) -> Self {
        let mut board = Self::empty(turn, self.rules);
        for square in self.occupied() {
            if let Some((side, piece)) = self.man_on(square) {
                let (side, square) = map(side, square);
                board.toggle(side, piece, square);
            }
        }
        let Self { pieces, colors, board_key, .. } = board;
        Self { pieces, colors, board_key, turn, ..*self }
    }

    pub(super) fn empty(turn: Color, rules: Rules) -> Self {
        Self {
            pieces: [Bitboard::EMPTY; 7],
            colors: [Bitboard::EMPTY; 2],
            board_key: if turn == Color::Black { TURN_KEY } else { 0 },
            halfmove_clock: 0,
            fullmove_number: 1,
            turn,
            rules,
            last_turn: LastTurn::Move,
            checked: false,
        }
    }

    /// Puts a piece on a point, or lifts it off.
    #[inline(always)]
    pub(super) fn toggle(&mut self, side: Color, piece: Piece, square: Square) {
        self.pieces[piece.index()] ^= square.bitboard();
        self.colors[side.index()] ^= square.bitboard();
        self.board_key ^= hash((square.index() * 16 + piece.index() * 2 + side.index()) as u64);
    }

    #[inline(always)]
    pub(super) fn kind_on(&self, square: Square) -> Option<Piece> {
        let point = square.bitboard();
        Piece::ALL.into_iter().find(|piece| self.pieces[piece.index()].intersects(point))
    }

    #[inline(always)]
    pub(super) fn captured(&self, mv: Move) -> Option<Piece> {
        if self.colors[(!self.turn).index()].contains(mv.to) { self.kind_on(mv.to) } else { None }
    }

    #[inline(always)]
    pub(super) fn cannons(&self) -> Bitboard {
        self.pieces[Piece::Cannon.index()]
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.last_turn, LastTurn::SecondPass | LastTurn::AcceptedBikjang)
    }

    /// Whether the king of `side` is attacked.
    pub(super) fn is_checked(&self, side: Color) -> bool {
        let enemies = self.colors[(!side).index()];
        self.checks(self.king(side), !side, enemies, self.occupied(), self.cannons())
    }

    /// Whether any of `enemies`, which belong to `by`, would attack a king on this point.
    #[inline]
    pub(super) fn checks(
        &self,
        king: Square,
        by: Color,
        enemies: Bitboard,
        occupied: Bitboard,
        cannons: Bitboard,
    ) -> bool {
        // Most kinds are nowhere near, which one mask shows.
        let point = Point::of(king);
        let lines = point.whole_file | point.whole_rank | Bitboard::palace(!by);
        unroll!(piece in [Rook, Cannon, Horse, Elephant, Pawn] {
            let near = enemies & self.pieces[piece.index()] & match piece {
                Piece::Horse => point.horse,
                Piece::Elephant => point.elephant,
                Piece::Pawn => point.near,
                _ => lines,
            };
            if near.any() && attacks::sources(piece, by, king, occupied, cannons).intersects(near) {
                return true;
            }
        });
        false
    }

    /// Makes a legal move.
    pub(super) fn play(&mut self, mv: Move) {
        let us = self.turn;
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        if mv.is_pass() {
            self.last_turn = if self.in_bikjang() {
                LastTurn::AcceptedBikjang
            } else if self.last_turn == LastTurn::Pass {
                LastTurn::SecondPass
            } else {
                LastTurn::Pass
            };
        } else if let Some(piece) = self.kind_on(mv.from) {
            if let Some(victim) = self.captured(mv) {
                self.toggle(!us, victim, mv.to);
                self.halfmove_clock = 0;
            }
            self.toggle(us, piece, mv.from);
            self.toggle(us, piece, mv.to);
            self.last_turn = LastTurn::Move;
        }
        self.hand_over();
        self.checked = !mv.is_pass() && self.is_checked(!us);
    }

    pub(super) fn hand_over(&mut self) {
        self.fullmove_number = self.fullmove_number.saturating_add(self.turn.index() as u16);
        self.turn = !self.turn;
        self.board_key ^= TURN_KEY;
    }
}

impl Default for Position {
    /// Fairy-Stockfish's `startpos`: both sides have their elephants inside.
    fn default() -> Self {
        Self::new(Formation::default(), Formation::default(), Rules::default())
    }
}

impl BoardView for Position {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u128 {
        self.pieces[piece.index()].0
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u128 {
        self.colors[color.index()].0
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        self.turn
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }

    #[inline(always)]
    fn rules(&self) -> Rules {
        self.rules
    }
}

/// Whether kings on these points share a file with nothing between them.
#[inline]
pub(super) fn facing(one: Square, other: Square, occupied: Bitboard) -> bool {
    one.file() == other.file() && attacks::rook(one, occupied).contains(other)
}

const TURN_KEY: u64 = hash(1 << 16);

/// A Zobrist key for a small number: the SplitMix64 sequence, which costs less than a table's line.
#[inline(always)]
pub(super) const fn hash(number: u64) -> u64 {
    let x = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}
