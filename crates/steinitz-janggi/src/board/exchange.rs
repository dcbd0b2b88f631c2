//! What a run of captures on one point wins.

use steinitz_core::Color;

use super::{Bitboard, Move, Piece, Position, Square, attacks};
use crate::POINT;

/// The pieces that are left as an exchange goes on.
struct Standing {
    occupied: Bitboard,
    cannons: Bitboard,
}

impl Position {
    /// The centipawns that a move wins if both sides then capture on its point, cheapest piece
    /// first, for as long as it pays. Screens and blocks come and go as they should; pins do not count.
    pub(super) fn exchange_value(&self, mv: Move) -> i32 {
        let Some(piece) = self.kind_on(mv.from).filter(|_| !mv.is_pass()) else { return 0 };
        let gone = mv.from.bitboard() | mv.to.bitboard();
        let left = Standing { occupied: self.occupied() - gone, cannons: self.cannons() - gone };
        let taken = self.captured(mv).map_or(0, Piece::points);
        POINT * (taken - self.recapture(!self.turn, piece, mv.to, left))
    }

    /// The points that `side` can win by taking `victim`, or 0 if it does better to leave it.
    fn recapture(&self, side: Color, victim: Piece, target: Square, left: Standing) -> i32 {
        let Standing { occupied, cannons } = left;
        let taker = |piece: Piece| {
            let ours = self.men(side, piece) & occupied;
            if ours.is_empty() || (piece == Piece::Cannon && victim == Piece::Cannon) {
                return None;
            }
            let from = (attacks::sources(piece, side, target, occupied, cannons) & ours).first()?;
            Some((piece, from.bitboard()))
        };
        let Some((piece, from)) = Piece::ALL.into_iter().find_map(taker) else { return 0 };
        if victim == Piece::King {
            // More than any piece, so the king never takes what is protected.
            return 100;
        }
        let left = Standing { occupied: occupied - from, cannons: cannons - from };
        (victim.points() - self.recapture(!side, piece, target, left)).max(0)
    }
}
