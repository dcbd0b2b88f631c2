//! The sets that many terms share, found once at the end of the walk.

use steinitz_board::{Bitboard, Piece};

use crate::{Both, Facts, files};

/// The compiler drops those that no term reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overview {
    pub(crate) attacked: Both,
    pub(crate) attacked_twice: Both,
    pub(crate) hindmost: Both,
}

impl Overview {
    #[inline(always)]
    pub(crate) fn empty() -> Self {
        let none = Both::relative(Bitboard::EMPTY);
        Self { attacked: none, attacked_twice: none, hindmost: none }
    }

    #[inline(always)]
    pub(crate) fn of(facts: &Facts) -> Self {
        let [us, _] = facts.camps();
        let (knights, rooks) = (us.attacks(Piece::Knight), us.attacks(Piece::Rook));
        // Among knights and rooks, a square that is attacked but not an odd number of times is so twice.
        let (mut once, odd) = (knights | rooks, us.by_side(|side| facts.odd[side.index()]));
        let mut twice = us.pawns().between().forward() | once ^ odd | knights & rooks;
        let mut add = |set: Both| (once, twice) = (once | set, twice | once & set);
        add(us.pawn_attacks());
        add(us.attacks(Piece::King));
        add(us.attacks(Piece::Bishop));
        add(us.attacks(Piece::Queen));
        Self {
            attacked: once.now(),
            attacked_twice: twice.now(),
            hindmost: Both(files::hindmost(facts)).now(),
        }
    }
}
