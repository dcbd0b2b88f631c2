//! Legal moves.

use crate::{Bitboard, Color, Move, Moves, Piece, Position, Square, Wing, attacks};

/// Takes moves a set at a time, so that counting them needs no list.
pub(super) trait Sink {
    /// The moves of one piece.
    fn piece(&mut self, from: Square, to: Bitboard);
    /// Pawn moves that each add `step` to the square's index. Those to a back rank promote.
    fn pawns(&mut self, step: i32, to: Bitboard);
    fn one(&mut self, mv: Move);
}

const BACK_RANKS: Bitboard = Bitboard(Bitboard::rank(0).0 | Bitboard::rank(7).0);

impl Sink for Moves {
    #[inline(always)]
    fn piece(&mut self, from: Square, to: Bitboard) {
        for to in to {
            self.push(Move::plain(from, to));
        }
    }

    #[inline(always)]
    fn pawns(&mut self, step: i32, to: Bitboard) {
        for to in to & BACK_RANKS {
            for piece in [Piece::Queen, Piece::Knight, Piece::Rook, Piece::Bishop] {
                self.push(Move::promoting(to.offset(-step), to, piece));
            }
        }
        for to in to & !BACK_RANKS {
            self.push(Move::plain(to.offset(-step), to));
        }
    }

    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.push(mv);
    }
}

impl Sink for u32 {
    #[inline(always)]
    fn piece(&mut self, _: Square, to: Bitboard) {
        *self += to.count();
    }

    #[inline(always)]
    fn pawns(&mut self, _: i32, to: Bitboard) {
        *self += to.count();
        if (to & BACK_RANKS).any() {
            *self += 3 * (to & BACK_RANKS).count();
        }
    }

    #[inline(always)]
    fn one(&mut self, _: Move) {
        *self += 1;
    }
}

impl Position {
    /// Feeds `sink` every legal move or, if `NOISY`, only captures and promotions.
    #[inline(always)]
    pub(super) fn generate<const NOISY: bool>(&self, sink: &mut impl Sink) {
        match self.side_to_move() {
            Color::White => self.generate_for::<NOISY>(Color::White, sink),
            Color::Black => self.generate_for::<NOISY>(Color::Black, sink),
        }
    }

    #[inline(always)]
    fn generate_for<const NOISY: bool>(&self, us: Color, sink: &mut impl Sink) {
        let setup = &self.setup;
        let (ours, theirs) = (setup.sides[us.index()], setup.sides[(!us).index()]);
        let (king, occupied) = (self.king(us), ours | theirs);
        let wanted = if NOISY { theirs } else { !ours };

        if !self.checkers.several() {
            let evasions = self.evasions(king);
            let pawns = setup.men(us, Piece::Pawn);
            self.pawn_moves::<NOISY>(us, pawns & !self.pinned, evasions, sink);
            for from in pawns & self.pinned {
                let allowed = evasions & attacks::line(king, from);
                self.pawn_moves::<NOISY>(us, from.bitboard(), allowed, sink);
            }
            if let Some(to) = setup.en_passant {
                for from in self.en_passant_capturers(to) {
                    sink.one(Move::en_passant(from, to));
                }
            }

            let targets = wanted & evasions;
            let (diagonal, straight) = setup.sliders();
            for from in setup.men(us, Piece::Knight) & !self.pinned {
                sink.piece(from, attacks::knight(from) & targets);
            }
            for from in diagonal & ours {
                sink.piece(
                    from,
                    attacks::bishop(from, occupied) & targets & self.leash(king, from),
                );
            }
            for from in straight & ours {
                sink.piece(from, attacks::rook(from, occupied) & targets & self.leash(king, from));
            }
        }

        let mut steps = attacks::king(king) & wanted;
        for to in steps {
            if setup.attackers(to, !us, occupied ^ king.bitboard()).any() {
                steps ^= to.bitboard();
            }
        }
        sink.piece(king, steps);
        if !NOISY {
            for rook in setup.castling_rooks & ours {
                if self.can_castle(king, rook) {
                    sink.one(Move::castling(king, rook));
                }
            }
        }
    }

    #[inline(always)]
    fn pawn_moves<const NOISY: bool>(
        &self,
        us: Color,
        pawns: Bitboard,
        allowed: Bitboard,
        sink: &mut impl Sink,
    ) {
        let (up, ahead, empty) = (8 * us.sign(), pawns.forward(us), !self.setup.occupied());
        let prey = self.setup.sides[(!us).index()] & allowed;
        sink.pawns(up + 1, ahead.east() & prey);
        sink.pawns(up - 1, ahead.west() & prey);
        if NOISY {
            sink.pawns(up, ahead & empty & allowed & BACK_RANKS);
        } else {
            sink.pawns(up, ahead & empty & allowed);
            let twice = (ahead & empty).forward(us) & Bitboard::relative_rank(us, 3);
            sink.pawns(2 * up, twice & empty & allowed);
        }
    }

    /// Where a man other than the king must land, given at most one check.
    #[inline(always)]
    fn evasions(&self, king: Square) -> Bitboard {
        let block_or_take = |checker| attacks::between(king, checker) | self.checkers;
        self.checkers.first().map_or(Bitboard::FULL, block_or_take)
    }

    /// Where a man may go without uncovering its king.
    #[inline(always)]
    fn leash(&self, king: Square, from: Square) -> Bitboard {
        if self.pinned.contains(from) { attacks::line(king, from) } else { Bitboard::FULL }
    }

    /// Whether a move that its piece can make leaves the king safe. Not for castling.
    #[inline]
    pub(super) fn is_safe(&self, mv: Move) -> bool {
        let (us, from, to) = (self.side_to_move(), mv.from(), mv.to());
        let king = self.king(us);
        if from == king {
            self.setup.attackers(to, !us, self.setup.occupied() ^ king.bitboard()).is_empty()
        } else if mv.is_en_passant() {
            // Two men leave the rank at once, which the pins do not foresee.
            let victim = mv.victim_square().bitboard();
            let occupied = self.setup.occupied() ^ from.bitboard() ^ victim | to.bitboard();
            (self.setup.attackers(king, !us, occupied) & !victim).is_empty()
        } else {
            !self.checkers.several() && (self.evasions(king) & self.leash(king, from)).contains(to)
        }
    }

    #[inline]
    pub(super) fn en_passant_capturers(&self, to: Square) -> Bitboard {
        let us = self.side_to_move();
        let pawns = attacks::pawns(to.bitboard(), !us) & self.setup.men(us, Piece::Pawn);
        pawns.into_iter().filter(|&from| self.is_safe(Move::en_passant(from, to))).collect()
    }

    /// Whether the side to move can castle now with a rook that has the right.
    #[inline]
    pub(super) fn can_castle(&self, king: Square, rook: Square) -> bool {
        let (king_to, rook_to) = Wing::of(king, rook).landing(king.rank());
        let king_path = attacks::between(king, king_to) | king_to.bitboard();
        let rook_path = attacks::between(rook, rook_to) | rook_to.bitboard();
        // In Chess960 the rook may be all that shields the king's landing square.
        let others = self.setup.occupied() ^ king.bitboard() ^ rook.bitboard();
        let is_safe =
            |square| self.setup.attackers(square, !self.side_to_move(), others).is_empty();
        ((king_path | rook_path) & others | self.checkers).is_empty()
            && king_path.into_iter().all(is_safe)
    }
}
