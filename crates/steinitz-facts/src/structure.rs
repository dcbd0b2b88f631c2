//! What changes slowly in a game: the pawns, the kings and the material.

use steinitz_board::{Bitboard, Square};
use steinitz_core::{Key, KeyOf};

use crate::{Kings, Material, Pawns, kings::BACK_RANKS};

/// The pawns, the kings, the castling rights and the count of each piece: the key of the
/// `structure` table. The other tables can stand behind that one, so that one probe serves all.
///
/// Examples without a position are about [the crate's](crate).
#[derive(Clone, Copy, Debug)]
pub struct Structure {
    pub(crate) kings: Kings,
    pub(crate) material: Material,
}

impl Structure {
    /// The kings and castling rights.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.structure().kings().of(White), E1);
    /// ```
    #[inline(always)]
    pub fn kings(&self) -> &Kings {
        &self.kings
    }

    /// The pawns.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.structure().pawns().isolated(Black)), [D5]);
    /// ```
    #[inline(always)]
    pub fn pawns(&self) -> &Pawns {
        &self.kings.pawns
    }

    /// The counts.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.structure().material().minors(Black), 1);
    /// ```
    #[inline(always)]
    pub fn material(&self) -> &Material {
        &self.material
    }
}

shows!(Structure {
    Material: |structure| structure.material();
    Pawns: |structure| structure.pawns();
    Kings: |structure| structure.kings();
});

impl Key for Structure {
    const TABLE: &'static str = "structure";
    const BYTES: usize = 256 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        // No pawn stands on a castling rook's rank, and no count of pieces needs more than 4 bits.
        let Kings { pawns: Pawns([white, black]), squares, castling_rooks } = self.kings;
        let kings = squares[0] as u64 | (squares[1] as u64) << 8;
        let pieces = self.material.pieces[0] | self.material.pieces[1] << 4;
        [white.0 ^ castling_rooks.0, black.0, pieces | kings << 40]
    }

    #[inline(always)]
    fn from_words([white, black, rest]: [u64; 3]) -> Self {
        const COUNTS: u64 = 0x0f_0f0f_0f0f;
        let pawns = [Bitboard(white) & !BACK_RANKS, Bitboard(black)];
        let squares = [Square::new((rest >> 40) as u32), Square::new((rest >> 48) as u32)];
        Self {
            kings: Kings {
                pawns: Pawns(pawns),
                squares,
                castling_rooks: Bitboard(white) & BACK_RANKS,
            },
            material: Material::of_counts(
                [rest & COUNTS, rest >> 4 & COUNTS],
                [pawns[0].count(), pawns[1].count()],
            ),
        }
    }
}

/// A key for terms about a [`Structure`] that never look at the kings, which it forgets. A king's
/// move then leaves their sum standing.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Forces(Structure);

shows!(Forces {
    Material: |forces| forces.0.material();
    Pawns: |forces| forces.0.pawns();
    Structure: |forces| &forces.0;
});

impl KeyOf<Structure> for Forces {
    const WHOLE: bool = false;

    #[inline(always)]
    fn of(structure: &Structure) -> Self {
        Self(*structure)
    }
}

impl Key for Forces {
    const TABLE: &'static str = "forces";
    const BYTES: usize = 256 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        let kings =
            Kings { squares: [Square::A1; 2], castling_rooks: Bitboard::EMPTY, ..self.0.kings };
        Structure { kings, ..self.0 }.words()
    }

    #[inline(always)]
    fn from_words(words: [u64; 3]) -> Self {
        Self(Structure::from_words(words))
    }
}
