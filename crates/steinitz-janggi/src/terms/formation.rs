//! The guard of a palace as a whole.

use steinitz_core::{Color, Overlap, Reading, Term, Theme, Words, weights};

use super::{palace::post, tables::cell};
use crate::{Piece, Square, facts::Palaces};

weights! {
    /// How a king's guards stand together. Each table begins with the king's point, as in
    /// `palace_guard`.
    pub struct PalaceFormation as "palace_formation" {
        /// Two advisors, by their points: three ranks of three files, counted from the king's side
        /// of the palace. The earlier point comes first.
        ADVISORS[6][9][9] = (0, 0);
        /// The danger by the number of advisors, and by that of the cannons in the palace.
        GUARDS[6][3][3] = (0, 0), danger;
    }
}

/// Two points of a palace in their order, as its rows are counted from the file `edge`.
#[inline(always)]
fn seen_from(edge: u8, [one, other]: [Square; 2], us: Color) -> (usize, usize) {
    let one = 3 * cell(one, us).0 + usize::from(one.file().abs_diff(edge));
    let other = 3 * cell(other, us).0 + usize::from(other.file().abs_diff(edge));
    (one.min(other), one.max(other))
}

impl Term for PalaceFormation {
    type Facts = Palaces;

    const THEME: Theme = Theme::KingSafety;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("guards", "palace_guard.exposure").by(|[post, ..]| post, |[post, ..]| post),
        Overlap::new("guards", "palace_guard.advisors").by(|[_, left, ..]| left, |[left, ..]| left),
    ];

    #[inline(always)]
    fn read(&self, palaces: &Palaces, us: Color, r: &mut impl Reading) {
        let Some(king) = palaces.pieces(us, Piece::King).first() else { return };
        let (advisors, cannons) =
            (palaces.pieces(us, Piece::Advisor), palaces.pieces(us, Piece::Cannon));
        if let (true, Some(one), Some(other)) =
            (advisors.several(), advisors.first(), advisors.last())
        {
            let (first, second) = match king.file() {
                // With the king in the middle, both wings are alike.
                4 => seen_from(3, [one, other], us).min(seen_from(5, [one, other], us)),
                edge => seen_from(edge, [one, other], us),
            };
            r.times_on(Self::ADVISORS.at(post(king, us)).at(first).at(second), 1, advisors);
        }
        let guards = Self::GUARDS.at(post(king, us)).at(advisors.count() as usize);
        r.on(guards.at(cannons.count() as usize), king);
    }

    fn tell(&self, palaces: &Palaces, us: Color, words: &mut Words<'_>) {
        let guards = palaces.pieces(us, Piece::Advisor) | palaces.pieces(us, Piece::Cannon);
        if guards.any() {
            let sentence = words.merit("$man shares its palace with $others");
            sentence.about(palaces.pieces(us, Piece::King)).showing(guards);
        }
    }
}
