//! The pawns, and the sets that follow from them alone.

use steinitz_board::{Bitboard, Color, Square, attacks};
use steinitz_core::Key;

use crate::geometry::ahead;

/// Both sides' pawns: the key of the `pawns` table.
///
/// Examples without a position are about [the crate's](crate).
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
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().of(Black)), [D5, A7, B7, F7, G7, H7]);
    /// ```
    #[inline(always)]
    pub fn of(&self, side: Color) -> Bitboard {
        self.0[side.index()]
    }

    /// Every pawn.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().all() & Bitboard::file(3)), [D4, D5]);
    /// ```
    #[inline(always)]
    pub fn all(&self) -> Bitboard {
        self.0[0] | self.0[1]
    }

    /// The squares that a side's pawns attack.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"4k3/8/8/8/4P3/8/8/4K3 w - - 0 1".parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().attacks(White)), [D5, F5]);
    /// ```
    #[inline(always)]
    pub fn attacks(&self, side: Color) -> Bitboard {
        attacks::pawns(self.of(side), side)
    }

    /// The squares that two of a side's pawns attack.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().double_attacks(Black)), [G6]);
    /// ```
    #[inline(always)]
    pub fn double_attacks(&self, side: Color) -> Bitboard {
        (self.of(side).east() & self.of(side).west()).forward(side)
    }

    /// The squares that a side's pawns attack now or could by advancing. The rest are its holes.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"4k3/8/8/P7/8/8/8/4K3 w - - 0 1".parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().span(White)), [B6, B7, B8]);
    /// ```
    #[inline(always)]
    pub fn span(&self, side: Color) -> Bitboard {
        ahead(self.of(side), side).beside()
    }

    /// The files on which a side has a pawn.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pieces(White, Rook) & board.pawns().files(White)), [A1, H1]);
    /// ```
    #[inline(always)]
    pub fn files(&self, side: Color) -> Bitboard {
        self.of(side).fill_files()
    }

    /// Whose pawns stand on a file, from `side`'s view.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.pawns().on_file(White, 1), FilePawns::THEIRS);
    /// assert!(board.pawns().on_file(White, 4).is_empty());
    /// ```
    #[inline(always)]
    pub fn on_file(&self, side: Color, file: u8) -> FilePawns {
        let mut found = FilePawns::empty();
        found.set(FilePawns::OURS, (self.of(side) & Bitboard::file(file)).any());
        found.set(FilePawns::THEIRS, (self.of(!side) & Bitboard::file(file)).any());
        found
    }

    /// Pawns with a friendly pawn ahead on their file.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"4k3/8/8/8/8/2P5/2P5/4K3 w - - 0 1".parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().doubled(White)), [C2]);
    /// ```
    #[inline(always)]
    pub fn doubled(&self, side: Color) -> Bitboard {
        self.of(side) & ahead(self.of(side), !side)
    }

    /// Pawns with no friendly pawn on a neighbouring file.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().isolated(White)), [A2]);
    /// ```
    #[inline(always)]
    pub fn isolated(&self, side: Color) -> Bitboard {
        self.of(side) & !self.files(side).beside()
    }

    /// Pawns whose neighbours have all gone ahead, and whose next square an enemy pawn attacks.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"4k3/8/3p4/4p3/4P3/8/8/4K3 w - - 0 1".parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().backward(Black)), [D6]);
    /// ```
    #[inline(always)]
    pub fn backward(&self, side: Color) -> Bitboard {
        let left_behind = self.of(side) & !self.of(side).fill_forward(side).beside();
        left_behind & !self.isolated(side) & self.attacks(!side).backward(side)
    }

    /// Pawns with an enemy pawn ahead on their file.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().opposed(White)), [A2, F2, G2, H2, D4]);
    /// ```
    #[inline(always)]
    pub fn opposed(&self, side: Color) -> Bitboard {
        self.of(side) & ahead(self.of(!side), !side)
    }

    /// Pawns with no pawn ahead on their file, and no enemy pawn ahead on a neighbouring one.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"4k3/6p1/8/P6P/8/8/8/4K3 w - - 0 1".parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().passed(White)), [A5]);
    /// ```
    #[inline(always)]
    pub fn passed(&self, side: Color) -> Bitboard {
        self.of(side) & !ahead(self.all() | self.of(!side).beside(), !side)
    }

    /// Pawns that a pawn protects.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().supported(White)), [D4]);
    /// ```
    #[inline(always)]
    pub fn supported(&self, side: Color) -> Bitboard {
        self.of(side) & self.attacks(side)
    }

    /// Pawns with a friendly pawn beside them.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().phalanx(White)), [F2, G2, H2]);
    /// ```
    #[inline(always)]
    pub fn phalanx(&self, side: Color) -> Bitboard {
        self.of(side) & self.of(side).beside()
    }

    /// Pawns that attack an enemy pawn.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1".parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().levers(White)), [E4]);
    /// ```
    #[inline(always)]
    pub fn levers(&self, side: Color) -> Bitboard {
        self.of(side) & self.attacks(!side)
    }

    /// Pawns with an enemy pawn right in front of them.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.pawns().rammed(White)), [D4]);
    /// ```
    #[inline(always)]
    pub fn rammed(&self, side: Color) -> Bitboard {
        self.of(side) & self.of(!side).backward(side)
    }

    /// How the pawn of `side` on `square` stands.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let expected = PawnTraits::OPPOSED | PawnTraits::SUPPORTED | PawnTraits::RAMMED;
    /// assert_eq!(board.pawns().traits(White, D4), expected);
    /// ```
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
