//! A lead in material that no position makes up for.

use steinitz_board::Color;
use steinitz_core::{Number, Step, Tapered, Theme, Words, weights};
use steinitz_facts::Material;

weights! {
    /// A floor under the score of a side that is a queen or more ahead.
    pub struct Overwhelming as "overwhelming" {
        /// For each point of the lead beyond the eighth.
        POINT = (50, 50), range(30, 100);
    }
}

const QUEEN: i32 = 9;

impl Step for Overwhelming {
    type Facts = Material;

    const THEME: Theme = Theme::Material;

    #[inline(always)]
    fn apply<R: Tapered>(&self, material: &Material, total: R::Number, r: &mut R) -> R::Number {
        // The other terms were tuned on games, and on a board full of promoted pieces they can
        // add up to anything. Whether an attack is worth a queen is for the search to prove.
        let lead = material.points(Color::White) - material.points(Color::Black);
        if (1 - QUEEN..QUEEN).contains(&lead) {
            return total;
        }
        let floor = r.weight(Self::POINT) * (lead.abs() - QUEEN + 1);
        ((total * lead.signum() - floor).at_least(0) + floor) * lead.signum()
    }

    #[inline]
    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        words.balance(material.points(us) - material.points(!us));
    }
}
