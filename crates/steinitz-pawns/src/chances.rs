//! Pawn structures in which a lead is easy or hard to win.

use steinitz_board::{Bitboard, Color};
use steinitz_core::{Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{Diagram, Pawns, geometry::QUEENSIDE, geometry::folded};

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

    /// Winning chances for each pawn that an enemy pawn blocks, whatever the pieces.
    pub struct Rams as "rams" {
        EACH = (0, 0), chances;
    }
}

impl Term for PawnChances {
    type Facts = Pawns;

    const THEME: Theme = Theme::WinningChances;
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("width", "material_chances.queens"),
        Overlap::new("front", "material_chances.queens"),
        Overlap::new("passers", "material_chances.queens"),
        Overlap::new("rams", "material_chances.queens"),
        Overlap::new("open_files", "material_chances.queens"),
    ];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // A lead is easiest to win with play on both wings, and hardest behind locked pawns.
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

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        Diagram::of(words).tell_few_pawns(us, words);
        if (pawns.all() & QUEENSIDE).is_empty() || (pawns.all() & !QUEENSIDE).is_empty() {
            words.fault("All the pawns are on one wing").showing(pawns.all());
        }
        Rams.tell(pawns, us, words);
    }
}

impl Term for Rams {
    type Facts = Pawns;

    const THEME: Theme = Theme::WinningChances;

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        // Locked pawns leave the stronger side no way in.
        r.on(Self::EACH, pawns.rammed(us));
    }

    #[inline]
    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        let rams = pawns.rammed(us);
        let files = (rams.fill_files() & Bitboard::rank(0)).count();
        // Fewer leave the pieces enough ways in.
        if files >= 5 {
            let locked = words.fault("Pawns block each other on $count files");
            locked.showing(rams | rams.forward(us)).counting(files);
        }
    }
}
