//! Making moves.

use crate::{Bitboard, Color, Move, Piece, Position, Square, Wing, attacks};

impl Position {
    #[inline(always)]
    pub(super) fn play(&mut self, mv: Move) {
        let us = self.side_to_move();
        let (from, to) = (mv.from(), mv.to());
        let both = from.bitboard() | to.bitboard();
        let setup = &mut self.setup;
        setup.en_passant = None;
        setup.castling_rooks &= !both;
        setup.halfmove_clock = setup.halfmove_clock.saturating_add(1);
        setup.fullmove_number = setup.fullmove_number.saturating_add(us as u16);

        let piece = setup.piece_on(from).unwrap_or(Piece::King);
        if piece == Piece::King {
            setup.castling_rooks &= !Bitboard::relative_rank(us, 0);
        }
        if mv.is_castling() {
            let (king, rook) = Wing::of(from, to).landing(from.rank());
            setup.remove(from);
            setup.remove(to);
            setup.add(king, us, Piece::King);
            setup.add(rook, us, Piece::Rook);
        } else {
            let victim = mv.victim_square();
            if setup.sides[(!us).index()].contains(victim) {
                setup.remove(victim);
                setup.halfmove_clock = 0;
            }
            setup.sides[us.index()] ^= both;
            setup.pieces[piece.index()] ^= from.bitboard();
            setup.pieces[mv.promotion().unwrap_or(piece).index()] ^= to.bitboard();
            if piece == Piece::Pawn {
                setup.halfmove_clock = 0;
                if from.index() ^ to.index() == 16 {
                    setup.en_passant = Some(Square::new((from as u32 + to as u32) / 2));
                }
            }
        }
        setup.side_to_move = !us;
        self.since_null = self.since_null.saturating_add(1);
        self.find_checks_and_pins();
        self.drop_idle_en_passant();
    }

    /// Hands the turn over. The side to move must not be in check.
    pub(super) fn pass(&mut self) {
        let setup = &mut self.setup;
        setup.fullmove_number = setup.fullmove_number.saturating_add(setup.side_to_move as u16);
        setup.halfmove_clock = setup.halfmove_clock.saturating_add(1);
        setup.side_to_move = !setup.side_to_move;
        setup.en_passant = None;
        self.since_null = 0;
        self.find_checks_and_pins();
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let us = self.side_to_move();
        let (king, theirs) = (self.king(us), self.setup.sides[(!us).index()]);
        let [pawns, knights, ..] = self.setup.pieces;
        let leapers = attacks::pawns(king.bitboard(), us) & pawns | attacks::knight(king) & knights;
        let (mut checkers, mut pinned) = (leapers & theirs, Bitboard::EMPTY);
        for sniper in self.snipers(king, !us) {
            let shield = attacks::between(king, sniper) & self.setup.occupied();
            if shield.is_empty() {
                checkers |= sniper.bitboard();
            } else if !shield.several() {
                pinned |= shield;
            }
        }
        (self.checkers, self.pinned) = (checkers, pinned & !theirs);
    }

    /// The sliders of `by` that would attack a square on an empty board.
    #[inline(always)]
    pub(super) fn snipers(&self, square: Square, by: Color) -> Bitboard {
        let (diagonal, straight) = self.setup.sliders();
        (attacks::bishop_rays(square) & diagonal | attacks::rook_rays(square) & straight)
            & self.setup.sides[by.index()]
    }

    /// Positions that differ only by a capture that nobody can make are the same position.
    #[inline(always)]
    pub(super) fn drop_idle_en_passant(&mut self) {
        if self.en_passant().is_some_and(|square| self.en_passant_capturers(square).is_empty()) {
            self.setup.en_passant = None;
        }
    }
}
