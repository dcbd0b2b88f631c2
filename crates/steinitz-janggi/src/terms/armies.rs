//! Which armies can mate against which guards, and when the count decides instead.

use steinitz_core::{Color, Overlap, Reading, Term, Theme, Words, weights};

use super::{MaterialChances, count::CLEAR_LEAD};
use crate::{Piece, facts::Material};

weights! {
    /// An army against the enemy's guards. Each table begins with the army's rooks, cannons and
    /// horses, and the enemy's advisors.
    pub struct MatingForce as "mating_force" {
        /// The danger to the enemy king.
        DANGER[3][3][3][3] = (0, 0), attack;
        /// The chances to win a lead where a count may win it too, and last by the enemy's rooks.
        COUNTED[3][3][3][3][3] = (0, 0), chances;
        /// The same where only mate wins.
        UNCOUNTED[3][3][3][3][3] = (0, 0), chances;
        /// What pawns add to those: by the army's rooks, and by its pawns from one up.
        PAWNS[3][5] = (0, 0), chances;
    }

    /// A lead that wins the count is worth the more, the less the enemy has left to attack with.
    pub struct SafeLead as "safe_lead" {
        /// By the enemy's rooks, by its cannons and horses together, and by the leader's advisors.
        AGAINST[3][5][3] = (10, 10), range(0, 1000), stride(2);
    }
}

impl Term for MatingForce {
    type Facts = Material;

    const THEME: Theme = Theme::WinningChances;
    const OVERLAPS: &[Overlap] = &[Overlap::new("danger", "palace_guard.exposure")];

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        let ours = |piece| material.count(us, piece) as usize;
        let theirs = |piece| material.count(!us, piece) as usize;
        let (rooks, cannons, horses) = (ours(Piece::Rook), ours(Piece::Cannon), ours(Piece::Horse));
        let guards = theirs(Piece::Advisor);
        r.times(Self::DANGER.at(rooks).at(cannons).at(horses).at(guards), 1);
        let chances = if material.is_counted() { Self::COUNTED } else { Self::UNCOUNTED };
        r.times(chances.at(rooks).at(cannons).at(horses).at(guards).at(theirs(Piece::Rook)), 1);
        if let (false, pawns @ 1..) = (material.is_counted(), ours(Piece::Pawn)) {
            r.times(Self::PAWNS.at(rooks).at(pawns - 1), 1);
        }
    }

    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        words.nothing().of(Self::DANGER);
        MaterialChances.tell(material, us, words);
    }
}

impl Term for SafeLead {
    type Facts = Material;

    const THEME: Theme = Theme::Material;

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        if material.is_counted() && material.lead(us) >= CLEAR_LEAD {
            let theirs = |piece| material.count(!us, piece) as usize;
            let army = Self::AGAINST.at(theirs(Piece::Rook));
            let army = army.at(theirs(Piece::Cannon) + theirs(Piece::Horse));
            r.times(army.at(material.count(us, Piece::Advisor) as usize), 1);
        }
    }

    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        super::PointCount.tell(material, us, words);
    }
}
