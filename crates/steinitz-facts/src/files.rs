//! The pawns of each file, in the form in which a piece looks them up.

use steinitz_board::Color;
use steinitz_core::Axis;

use crate::{Placement, axes::RANKS, lanes::Lanes};

/// The hindmost pawn of each side on one file. As an [`Axis`] it goes by [`ours`](Self::ours), and
/// then by [`theirs`](Self::theirs).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hindmost(u8);

impl Hindmost {
    /// The rank of ours, from 1 for a pawn at home, or 0 for none.
    pub fn ours(self) -> usize {
        self.entry() / RANKS
    }

    /// The rank of the enemy's in the same way, as the enemy counts it.
    pub fn theirs(self) -> usize {
        self.entry() % RANKS
    }
}

impl Axis for Hindmost {
    const SIZE: usize = RANKS * RANKS;

    #[inline(always)]
    fn entry(self) -> usize {
        usize::from(self.0) % Self::SIZE
    }
}

/// A [`Hindmost`] for each file, a byte each from the a-file on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Files(pub(crate) u64);

impl Files {
    #[inline(always)]
    pub(crate) fn of(board: &Placement, us: Color) -> Self {
        let both = |bits: u64| Lanes::new(bits, bits);
        macro_rules! exchanged {
            ($lanes:expr, $apart:literal, $mask:literal) => {{
                let differing = $lanes.xor($lanes.right::<$apart>()).and(both($mask));
                $lanes.xor(differing).xor(differing.left::<$apart>())
            }};
        }
        // The squares from each hindmost pawn on, turned so that a file fills a byte, and counted.
        let mut files = board.camps()[0].before_pawns().0;
        files = exchanged!(files, 7, 0x00aa_00aa_00aa_00aa);
        files = exchanged!(files, 14, 0x0000_cccc_0000_cccc);
        files = exchanged!(files, 28, 0x0000_0000_f0f0_f0f0);
        let bytes = |byte: u8| both(u64::from_le_bytes([byte; 8]));
        files = files.minus(files.right::<1>().and(bytes(0x55)));
        files = files.and(bytes(0x33)).plus(files.right::<2>().and(bytes(0x33)));
        let squares = files.plus(files.right::<4>()).and(bytes(0x0f));
        let ranks = bytes(8).minus(squares).and(bytes(7));
        Self(ranks.left::<3>().or(ranks.swapped()).get()[us.index()])
    }

    /// That of the file which is `step` to the right of `file`. One off the board has no pawns.
    #[inline(always)]
    pub(crate) fn at(self, file: u8, step: i8) -> Hindmost {
        let (rightward, leftward) = (self.0 >> (8 * file), self.0 << (56 - 8 * file));
        Hindmost(match step {
            0.. => rightward >> (8 * step),
            _ => leftward >> (56 + 8 * step),
        } as u8)
    }
}
