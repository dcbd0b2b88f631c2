//! Where the king stands, whatever else is on the board.

use steinitz_board::Color;
use steinitz_core::{Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{Diagram, Kings, geometry::folded};

weights! {
    /// The plain value of the king's square. The other tables of kings hold departures from it.
    pub struct KingPlaces as "king_places" {
        /// By rank, and file from the edge.
        KING[8][4] = (0, 0);
    }
}

impl Term for KingPlaces {
    type Facts = Kings;

    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const OVERLAPS: &[Overlap] = &[Overlap::between_sides("king")];

    #[inline(always)]
    fn read(&self, kings: &Kings, us: Color, r: &mut impl Reading) {
        // A king hides in a corner while queens are about, and fights from the centre later.
        r.on(Self::KING.flat(folded(kings.of(us), us)), kings.of(us));
    }

    #[inline]
    fn tell(&self, kings: &Kings, us: Color, words: &mut Words<'_>) {
        let diagram = Diagram::of(words);
        diagram.tell_active_king(kings.of(us), words);
        diagram.tell_place(kings.of(us), words);
    }
}
