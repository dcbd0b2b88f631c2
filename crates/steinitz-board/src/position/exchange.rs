//! Static exchange evaluation.

use crate::{Bitboard, Color, Move, Piece, Position, Square, attacks};

impl Position {
    #[inline]
    pub(super) fn material_gain(&self, mv: Move) -> i32 {
        let victim = mv.victim_square();
        let is_capture = self.setup.sides[(!self.side_to_move()).index()].contains(victim);
        let taken =
            if is_capture { self.setup.piece_on(victim).map_or(0, Piece::value) } else { 0 };
        taken + mv.promotion().map_or(0, promotion_gain)
    }

    /// Each side recaptures with its cheapest man that legally can, or stops when that is better.
    #[inline]
    pub(super) fn static_exchange(&self, mv: Move) -> i32 {
        if mv.is_castling() {
            return 0;
        }
        let gone = mv.from().bitboard() | mv.victim_square().bitboard() | mv.to().bitboard();
        let standing = mv.promotion().or(self.setup.piece_on(mv.from())).map_or(0, Piece::value);
        let others = self.setup.occupied() & !gone;
        self.material_gain(mv) - self.recapture(mv.to(), standing, !self.side_to_move(), others)
    }

    /// What `side` wins by taking a man worth `standing` on `square`, with `others` still about.
    #[inline]
    fn recapture(&self, square: Square, standing: i32, side: Color, others: Bitboard) -> i32 {
        let attackers = self.setup.attackers(square, side, others) & others;
        if attackers.is_empty() {
            return 0;
        }
        for piece in Piece::ALL {
            for from in attackers & self.setup.pieces[piece.index()] {
                let rest = others ^ from.bitboard();
                let exposed = if piece == Piece::King {
                    (self.setup.attackers(square, !side, rest) & rest).any()
                } else {
                    self.is_uncovered(side, rest, square)
                };
                if exposed {
                    continue;
                }
                let promotes = piece == Piece::Pawn && matches!(square.rank(), 0 | 7);
                let bonus = if promotes { promotion_gain(Piece::Queen) } else { 0 };
                let reply = match piece {
                    Piece::King => 0,
                    _ => self.recapture(square, piece.value() + bonus, !side, rest),
                };
                return (standing + bonus - reply).max(0);
            }
        }
        0
    }

    /// Whether an enemy slider among `men` sees the king of `side`, past them and `blocker`.
    #[inline]
    fn is_uncovered(&self, side: Color, men: Bitboard, blocker: Square) -> bool {
        let (king, occupied) = (self.king(side), men | blocker.bitboard());
        let sees_king = |sniper| (attacks::between(king, sniper) & occupied).is_empty();
        (self.snipers(king, !side) & men).into_iter().any(sees_king)
    }
}

fn promotion_gain(piece: Piece) -> i32 {
    piece.value() - Piece::Pawn.value()
}
