//! Where the pawns stand, whatever else is on the board.

use steinitz_board::Color;
use steinitz_core::{Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Diagram, Pawns,
    axes::{EDGE_FILES, RANKS},
    geometry::{WIDE_CENTER, ahead, folded, ranks},
};

use crate::{Passed, passers::tell_passed};

weights! {
    /// The plain value of each pawn's square. The other tables of pawns hold departures from it.
    pub struct PawnPlaces as "pawn_places" {
        PAWN[RANKS][EDGE_FILES] = (0, 0);
        /// Again, for a pawn with one of its side behind it on its file.
        IN_FRONT[RANKS][EDGE_FILES] = (0, 0);
    }
}

impl Term for PawnPlaces {
    type Facts = Pawns;

    const THEME: Theme = Theme::PawnStructure;
    const GLOSSARY: &[(&str, &str)] = Passed::GLOSSARY;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("pawn", "material.pawn"),
        Overlap::new("in_front", "doubled.pawn"),
        // No pawn can stop one on the seventh rank.
        Overlap::new("pawn", "passed.by_rank")
            .only(|[rank, ..]| rank == 6)
            .by(|[rank, ..]| rank, |[rank, ..]| rank),
    ];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // Central pawns take squares from the enemy, and any pawn gains as it nears its goal.
        for pawn in pawns.of(us) {
            r.on(Self::PAWN.flat(folded(pawn, us)), pawn);
        }
        for pawn in pawns.of(us) & ahead(pawns.of(us), us) {
            r.on(Self::IN_FRONT.flat(folded(pawn, us)), pawn);
        }
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        tell_passed(pawns, us, words);
        let diagram = Diagram::of(words);
        // The fourth rank gains room for the pieces only in the middle.
        let ground = ranks(us, 4, 6) | ranks(us, 3, 3) & WIDE_CENTER;
        for pawn in pawns.of(us) {
            let theme = if ground.contains(pawn) { Theme::Space } else { Theme::PawnStructure };
            diagram.tell_place(pawn, words).under(theme);
        }
    }
}
