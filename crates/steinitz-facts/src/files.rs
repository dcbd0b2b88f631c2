//! The pawns of each file, in the form in which a piece looks them up.

use steinitz_board::Color;
use steinitz_core::Axis;

use crate::{Facts, Placement, axes::RANKS, lanes::Lanes};

/// The hindmost pawn of each side on one file. As an [`Axis`] it goes by [`ours`](Self::ours), and
/// then by [`theirs`](Self::theirs).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hindmost(usize);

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
        self.0
    }
}

/// A [`Hindmost`] for each file, from the edge of the enemy king's wing on, with two empty files
/// beyond each edge.
pub(crate) struct Files([u8; 16]);

impl Files {
    #[inline(always)]
    pub(crate) fn of(board: &Facts, us: Color) -> Self {
        let files = board.overview.hindmost.of(us).0;
        let files = if board.king(!us).file() < 4 { files } else { files.swap_bytes() };
        Self((u128::from(files) << 16).to_le_bytes())
    }

    /// Those of a file, and of two on either side.
    #[inline(always)]
    pub(crate) fn around(&self, file: usize) -> [Hindmost; 5] {
        let at = |step: usize| {
            let entry = self.0[file + step].into();
            #[allow(unsafe_code)]
            // SAFETY: `hindmost` makes each byte of two ranks that it has masked to three bits.
            unsafe {
                core::hint::assert_unchecked(entry < Hindmost::SIZE);
            }
            Hindmost(entry)
        };
        [at(0), at(1), at(2), at(3), at(4)]
    }
}

/// For each side, a [`Hindmost`] for each file from the a-file on.
#[inline(always)]
pub(crate) fn hindmost(board: &Placement) -> Lanes {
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
    ranks.left::<3>().or(ranks.swapped())
}
