//! Pawns that cannot look after each other.

use steinitz_board::{Bitboard, Color};
use steinitz_core::{Reading, Term, Theme, Words, weights};
use steinitz_facts::Pawns;

use crate::{Passed, passers::tell_passed};

weights! {
    /// Each pawn with a friendly pawn ahead on its file.
    pub struct Doubled as "doubled" {
        PAWN = (-10, -25), range(-400, -4);
    }

    /// Each pawn with no friendly pawn on a neighbouring file.
    pub struct Isolated as "isolated" {
        /// Hidden behind an enemy pawn.
        OPPOSED = (-8, -10), range(-400, -4);
        /// Open to the enemy's rooks.
        EXPOSED = (-20, -15), range(-400, -4);
    }

    /// Each pawn whose neighbours have all gone ahead, and whose next square an enemy pawn attacks.
    pub struct Backward as "backward" {
        OPPOSED = (-5, -8), range(-400, -4);
        EXPOSED = (-18, -15), range(-400, -4);
    }
}

impl Term for Doubled {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] =
        &[("doubled", "Pawns of one side on one file. They cannot protect each other.")];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // They cannot protect each other, and the one in front holds the other back.
        r.on(Self::PAWN, pawns.doubled(us));
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        for file in
            (0..8).map(|file| pawns.of(us) & Bitboard::file(file)).filter(|file| file.several())
        {
            words.fault("$man are doubled").on(file).about(file);
        }
    }
}

pub(crate) const ISOLATED: &str = "$man is isolated";

impl Term for Isolated {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = &[
        Passed::GLOSSARY[0],
        (
            "isolated",
            "A pawn with none of its side on a neighbouring file, so that no pawn can protect it unless one changes its file.",
        ),
    ];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // Only pieces can guard it, and on a half-open file the rooks can get at it.
        r.on(Self::OPPOSED, pawns.isolated(us) & pawns.opposed(us));
        r.on(Self::EXPOSED, pawns.isolated(us) & !pawns.opposed(us));
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        tell_passed(pawns, us, words);
        words.fault(ISOLATED).on(pawns.isolated(us)).each();
    }
}

impl Term for Backward {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = &[(
        "backward",
        "A pawn whose neighbours have all gone ahead, and whose next square an enemy pawn attacks.",
    )];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // It can neither advance nor be protected by a pawn.
        r.on(Self::OPPOSED, pawns.backward(us) & pawns.opposed(us));
        r.on(Self::EXPOSED, pawns.backward(us) & !pawns.opposed(us));
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        words.fault("$man is backward").on(pawns.backward(us)).each();
    }
}
