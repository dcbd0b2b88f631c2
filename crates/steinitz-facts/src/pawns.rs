//! The pawns, and the sets that follow from them alone.

use steinitz_board::{Bitboard, Color, Square, attacks};
use steinitz_core::Key;

use crate::geometry::ahead;

/// Both sides' pawns: the key of the `pawns` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawns(pub(crate) [Bitboard; 2]);

bitflags::bitflags! {
    /// How a pawn stands among the others. The bits serve as a table index.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct PawnTraits: u8 {
        /// An enemy pawn is ahead on its file.
        const OPPOSED = 1;
        /// A pawn protects it.
        const SUPPORTED = 2;
        /// A friendly pawn stands beside it.
        const PHALANX = 4;
        /// It attacks an enemy pawn.
        const LEVER = 8;
        /// An enemy pawn stands right in front of it.
        const RAMMED = 16;
    }

    /// Whose pawns a file has; none on an open file. The bits serve as a table index.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct FilePawns: u8 {
        /// One of ours.
        const OURS = 1;
        /// One of theirs.
        const THEIRS = 2;
    }
}

impl Pawns {
    /// A side's pawns.
    #[inline(always)]
    pub fn of(&self, side: Color) -> Bitboard {
        self.0[side.index()]
    }

    /// Every pawn.
    #[inline(always)]
    pub fn all(&self) -> Bitboard {
        self.0[0] | self.0[1]
    }

    /// The squares that a side's pawns attack.
    #[inline(always)]
    pub fn attacks(&self, side: Color) -> Bitboard {
        attacks::pawns(self.of(side), side)
    }

    /// The squares that two of a side's pawns attack.
    #[inline(always)]
    pub fn double_attacks(&self, side: Color) -> Bitboard {
        (self.of(side).east() & self.of(side).west()).forward(side)
    }

    /// The squares that a side's pawns attack now or could by advancing. The rest are its holes.
    #[inline(always)]
    pub fn span(&self, side: Color) -> Bitboard {
        ahead(self.of(side), side).beside()
    }

    /// The files on which a side has a pawn.
    #[inline(always)]
    pub fn files(&self, side: Color) -> Bitboard {
        self.of(side).fill_files()
    }

    /// Whose pawns stand on a file, from `side`'s view.
    #[inline(always)]
    pub fn on_file(&self, side: Color, file: u8) -> FilePawns {
        let mut found = FilePawns::empty();
        found.set(FilePawns::OURS, (self.of(side) & Bitboard::file(file)).any());
        found.set(FilePawns::THEIRS, (self.of(!side) & Bitboard::file(file)).any());
        found
    }

    /// Pawns with a friendly pawn ahead on their file.
    #[inline(always)]
    pub fn doubled(&self, side: Color) -> Bitboard {
        self.of(side) & ahead(self.of(side), !side)
    }

    /// Pawns with no friendly pawn on a neighbouring file.
    #[inline(always)]
    pub fn isolated(&self, side: Color) -> Bitboard {
        self.of(side) & !self.files(side).beside()
    }

    /// Pawns whose neighbours have all gone ahead, and whose next square an enemy pawn attacks.
    #[inline(always)]
    pub fn backward(&self, side: Color) -> Bitboard {
        let left_behind = self.of(side) & !self.of(side).fill_forward(side).beside();
        left_behind & !self.isolated(side) & self.attacks(!side).backward(side)
    }

    /// Pawns with an enemy pawn ahead on their file.
    #[inline(always)]
    pub fn opposed(&self, side: Color) -> Bitboard {
        self.of(side) & ahead(self.of(!side), !side)
    }

    /// Pawns with no pawn ahead on their file, and no enemy pawn ahead on a neighbouring one.
    #[inline(always)]
    pub fn passed(&self, side: Color) -> Bitboard {
        self.of(side) & !ahead(self.all() | self.of(!side).beside(), !side)
    }

    /// Pawns that a pawn protects.
    #[inline(always)]
    pub fn supported(&self, side: Color) -> Bitboard {
        self.of(side) & self.attacks(side)
    }

    /// Pawns with a friendly pawn beside them.
    #[inline(always)]
    pub fn phalanx(&self, side: Color) -> Bitboard {
        self.of(side) & self.of(side).beside()
    }

    /// Pawns that attack an enemy pawn.
    #[inline(always)]
    pub fn levers(&self, side: Color) -> Bitboard {
        self.of(side) & self.attacks(!side)
    }

    /// Pawns with an enemy pawn right in front of them.
    #[inline(always)]
    pub fn rammed(&self, side: Color) -> Bitboard {
        self.of(side) & self.of(!side).backward(side)
    }

    /// How the pawn of `side` on `square` stands.
    #[inline(always)]
    pub fn traits(&self, side: Color, square: Square) -> PawnTraits {
        // Each set is shifted first, which a loop over the pawns does only once.
        let bit = |set: Bitboard, flag: PawnTraits| {
            (set.0.rotate_left(flag.bits().trailing_zeros()) >> square.index()) as u8 & flag.bits()
        };
        PawnTraits::from_bits_retain(
            bit(self.opposed(side), PawnTraits::OPPOSED)
                | bit(self.supported(side), PawnTraits::SUPPORTED)
                | bit(self.phalanx(side), PawnTraits::PHALANX)
                | bit(self.levers(side), PawnTraits::LEVER)
                | bit(self.rammed(side), PawnTraits::RAMMED),
        )
    }
}

impl Key for Pawns {
    const TABLE: &'static str = "pawns";
    const BYTES: usize = 256 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        [self.0[0].0, self.0[1].0, 0]
    }

    #[inline(always)]
    fn from_words([white, black, _]: [u64; 3]) -> Self {
        Self([Bitboard(white), Bitboard(black)])
    }
}
