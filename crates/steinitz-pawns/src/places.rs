//! Where the pawns stand, whatever else is on the board.

use steinitz_board::Color;
use steinitz_core::{Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{Diagram, Pawns, geometry::folded};

weights! {
    /// The plain value of each pawn's square. The other tables of pawns hold departures from it.
    pub struct PawnPlaces as "pawn_places" {
        /// By rank, and file from the edge.
        PAWN[8][4] = (0, 0);
    }
}

impl Term for PawnPlaces {
    type Facts = Pawns;

    const THEME: Theme = Theme::Space;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("pawn", "material.pawn"),
        // No pawn can stop one on the seventh rank.
        Overlap::new("pawn", "passed.by_rank")
            .only(|[rank, ..]| rank == 6)
            .by(|[rank, ..]| rank, |[rank, ..]| rank),
    ];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        for pawn in pawns.of(us) {
            r.on(Self::PAWN.flat(folded(pawn, us)), pawn);
        }
    }

    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::of(words);
        for pawn in pawns.of(us) {
            diagram.tell_place(pawn, words);
        }
    }
}
