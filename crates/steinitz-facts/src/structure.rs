//! What changes slowly in a game: the pawns, the kings and the material.

use steinitz_board::{Bitboard, Square};
use steinitz_core::Key;

use crate::{Kings, Material, Pawns, kings::BACK_RANKS};

/// The pawns, the kings, the castling rights and the count of each piece: the key of the
/// `structure` table. The other tables can stand behind that one, so that one probe serves all.
#[derive(Clone, Copy, Debug)]
pub struct Structure {
    pub(crate) kings: Kings,
    pub(crate) material: Material,
}

impl Structure {
    /// The kings and castling rights.
    #[inline(always)]
    pub fn kings(&self) -> &Kings {
        &self.kings
    }

    /// The pawns.
    #[inline(always)]
    pub fn pawns(&self) -> &Pawns {
        &self.kings.pawns
    }

    /// The counts.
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
