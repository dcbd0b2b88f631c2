//! Pawn structures in which a lead is easy or hard to win.

use steinitz_board::Color;
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{Pawns, geometry::folded};

weights! {
    /// Winning chances by the pawns.
    pub struct PawnChances as "pawn_chances" {
        /// By how many files the side's pawns spread over, from edge to edge.
        WIDTH[9] = (0, 0), chances;
        /// The same for both sides' pawns together.
        FRONT[9] = (0, 0), chances;
        /// By the side's passed pawns, and its opponent's.
        PASSERS[4][3] = (0, 0), chances;
        /// By the number of rams.
        RAMS[7] = (0, 0), chances;
        /// By the number of open files.
        OPEN_FILES[7] = (0, 0), chances;
        /// For each of its pawns, by its rank and its file from the edge.
        SQUARE[8][4] = (0, 0), chances;
        /// For each enemy pawn that no pawn can ever protect.
        TARGETS = (0, 0), chances;
    }
}

impl Term for PawnChances {
    type Facts = Pawns;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        let width = |files: u8| 8u32.saturating_sub(files.leading_zeros() + files.trailing_zeros());
        let (ours, theirs) = (pawns.files(us).0 as u8, pawns.files(!us).0 as u8);
        r.times(Self::WIDTH.at(width(ours) as usize), 1);
        r.times(Self::FRONT.at(width(ours | theirs) as usize), 1);
        let passers = Self::PASSERS.at(pawns.passed(us).count() as usize);
        r.times(passers.at(pawns.passed(!us).count() as usize), 1);
        r.times(Self::RAMS.at(pawns.rammed(us).count() as usize), 1);
        r.times(Self::OPEN_FILES.at((ours | theirs).count_zeros() as usize), 1);
        for pawn in pawns.of(us) {
            r.times(Self::SQUARE.flat(folded(pawn, us)), 1);
        }
        r.times(Self::TARGETS, (pawns.of(!us) & !pawns.span(!us)).count() as i32);
    }
}
