//! The facts as [`Both`] sets, for terms that read both sides at once.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::Shows;

use crate::{Both, Facts, Placement, facts::overlay, geometry::king_zone};

/// "Us" or "them", for both sides at once. With `let [us, them] = facts.camps()`, the set
/// `us.attacked() & them.officers()` holds for each side the enemy pieces that it attacks.
#[derive(Debug)]
pub struct Camp<'a, F> {
    facts: &'a F,
    enemy: bool,
}

impl Placement {
    /// Us and them.
    #[inline(always)]
    pub fn camps(&self) -> [Camp<'_, Self>; 2] {
        [Camp { facts: self, enemy: false }, Camp { facts: self, enemy: true }]
    }
}

impl Facts {
    /// Us and them.
    #[inline(always)]
    pub fn camps(&self) -> [Camp<'_, Self>; 2] {
        [Camp { facts: self, enemy: false }, Camp { facts: self, enemy: true }]
    }
}

impl<F: Shows<Placement>> Camp<'_, F> {
    /// This camp's set, given what it is for White and for Black.
    #[inline(always)]
    pub fn by_side(&self, set: impl Fn(Color) -> Bitboard) -> Both {
        self.handed(Both::new(set(Color::White), set(Color::Black)))
    }

    /// This camp's set, given what it is for "us".
    #[inline(always)]
    fn handed(&self, ours: Both) -> Both {
        if self.enemy { ours.exchanged() } else { ours }
    }

    #[inline(always)]
    fn our_pawns(&self) -> Both {
        Camp { enemy: false, ..*self }.pawns()
    }

    /// All its men.
    #[inline(always)]
    pub fn men(&self) -> Both {
        self.by_side(|side| self.facts.show().side(side))
    }

    #[inline(always)]
    fn of_kind(&self, piece: Piece) -> Both {
        let all = self.facts.show().of_kind(piece);
        Both::new(all, all)
    }

    /// Its men of one kind.
    #[inline(always)]
    pub fn pieces(&self, piece: Piece) -> Both {
        self.men() & self.of_kind(piece)
    }

    /// Its pawns.
    #[inline(always)]
    pub fn pawns(&self) -> Both {
        self.pieces(Piece::Pawn)
    }

    /// Its knights and bishops.
    #[inline(always)]
    pub fn minors(&self) -> Both {
        self.men() & (self.of_kind(Piece::Knight) | self.of_kind(Piece::Bishop))
    }

    /// Its rooks and queens.
    #[inline(always)]
    pub fn majors(&self) -> Both {
        self.men() & (self.of_kind(Piece::Rook) | self.of_kind(Piece::Queen))
    }

    /// Its men but for its pawns and king.
    #[inline(always)]
    pub fn officers(&self) -> Both {
        self.minors() | self.majors()
    }

    /// The squares that its pawns attack.
    #[inline(always)]
    pub fn pawn_attacks(&self) -> Both {
        self.handed(self.our_pawns().beside().forward())
    }

    /// Its pawns' squares, and all that lie behind them.
    #[inline(always)]
    pub fn behind_pawns(&self) -> Both {
        self.handed(self.our_pawns().fill_backward())
    }

    /// Its pawns' squares, and all that lie ahead of them.
    #[inline(always)]
    pub fn before_pawns(&self) -> Both {
        self.handed(self.our_pawns().fill_forward())
    }

    /// The files on which it has a pawn.
    #[inline(always)]
    pub fn pawn_files(&self) -> Both {
        self.handed(self.our_pawns().fill_backward().fill_forward())
    }

    /// The [`king_zone`] of its king.
    #[inline(always)]
    pub fn king_zone(&self) -> Both {
        self.by_side(|side| king_zone(self.facts.show().king(side)))
    }
}

impl Camp<'_, Facts> {
    /// See [`Facts::attacks`].
    #[inline(always)]
    pub fn attacks(&self, piece: Piece) -> Both {
        self.by_side(|side| self.facts.attacks(side, piece))
    }

    /// See [`Facts::minor_attacks`].
    #[inline(always)]
    pub fn minor_attacks(&self) -> Both {
        self.attacks(Piece::Knight) | self.attacks(Piece::Bishop)
    }

    /// See [`Facts::attacked`].
    #[inline(always)]
    pub fn attacked(&self) -> Both {
        self.overlay()[0]
    }

    /// See [`Facts::attacked_twice`].
    #[inline(always)]
    pub fn attacked_twice(&self) -> Both {
        self.overlay()[1]
    }

    #[inline(always)]
    fn overlay(&self) -> [Both; 2] {
        let us = Self { enemy: false, ..*self };
        let by_kind = [
            us.pawn_attacks(),
            us.attacks(Piece::Knight),
            us.attacks(Piece::Bishop),
            us.attacks(Piece::Rook),
            us.attacks(Piece::Queen),
            us.attacks(Piece::King),
        ];
        let odd = us.by_side(|side| self.facts.odd[side.index()]);
        let [once, twice] = overlay(by_kind, odd, us.pawns().between().forward());
        [self.handed(once), self.handed(twice)]
    }

    /// The squares that it holds firmly: by a pawn, or twice against an opponent's once.
    #[inline(always)]
    pub fn firm(&self) -> Both {
        let opponent = Self { enemy: !self.enemy, ..*self };
        self.pawn_attacks() | self.attacked_twice() & !opponent.attacked_twice()
    }

    /// See [`Facts::king_blockers`].
    #[inline(always)]
    pub fn king_blockers(&self) -> Both {
        self.by_side(|side| self.facts.king_blockers(side))
    }

    /// See [`Facts::checking_squares`].
    #[inline(always)]
    pub fn checking_squares(&self, piece: Piece) -> Both {
        if piece == Piece::Queen {
            return self.by_side(|side| self.facts.checking_squares(side, Piece::Bishop))
                | self.by_side(|side| self.facts.checking_squares(side, Piece::Rook));
        }
        self.by_side(
            #[inline(always)]
            |side| self.facts.checking_squares(side, piece),
        )
    }
}
