//! What several terms need, found once per position.

mod domain;
mod keys;
mod officer;
mod placement;
pub(crate) mod scene;

pub use domain::Janggi;
pub use keys::{Material, Palaces, Pawns};
pub use officer::Officer;
pub use placement::Placement;
use placement::Snapshot;
use steinitz_core::{Color, Lists, Shows};

use crate::{Bitboard, Piece, Square, attacks, board::unroll};

/// The kinds that roam the board, of which a side has two at most.
pub(crate) const OFFICERS: [Piece; 4] = [Piece::Elephant, Piece::Horse, Piece::Cannon, Piece::Rook];

/// One side's attacks. The slots are fixed so that the compiler can drop what no term reads.
#[derive(Clone, Debug, Default)]
struct Reach {
    officers: [[Option<Officer>; 2]; 4],
    by_kind: [Bitboard; 7],
    all: Bitboard,
}

impl Reach {
    #[inline(always)]
    fn find_steps(&mut self, board: &Placement, us: Color) {
        let palace = Bitboard::palace(us);
        // A palace lies in one word. Without an advisor the scans end on points that attack nothing.
        let (first, word) = (64 * us.index() as u32, (board.of_kind(Piece::Advisor) & palace).0);
        let word = (word >> first) as u64;
        let steps = |bit: u32| attacks::king(Square((first + bit) as u8));
        let advisors = (steps(word.trailing_zeros()) | steps((word | 1).ilog2())) & palace;
        self.by_kind[Piece::Pawn.index()] = attacks::pawns(board.pieces(us, Piece::Pawn), us);
        self.by_kind[Piece::Advisor.index()] = advisors;
        self.by_kind[Piece::King.index()] = attacks::king(board.king(us)) & palace;
    }

    /// Sums up, once the officers are found.
    #[inline(always)]
    fn finish(&mut self, board: &Placement, us: Color) {
        self.by_kind[Piece::Cannon.index()] -= board.pieces(!us, Piece::Cannon);
        unroll!(piece in [Pawn, Advisor, Elephant, Horse, Cannon, Rook, King] {
            self.all |= self.by_kind[piece.index()];
        });
    }

    #[inline(always)]
    fn add(
        &mut self,
        board: &Placement,
        us: Color,
        piece: Piece,
        square: Square,
        barred: Bitboard,
        slot: usize,
    ) -> Officer {
        let attacks =
            attacks::piece(piece, us, square, board.occupied(), board.of_kind(Piece::Cannon));
        self.by_kind[piece.index()] |= attacks;
        let safe_moves = (attacks - barred).count();
        let officer = Officer { piece, square, attacks, safe_moves };
        self.officers[officer_index(piece)][slot] = Some(officer);
        officer
    }
}

/// The place in [`OFFICERS`].
#[inline(always)]
pub(crate) const fn officer_index(piece: Piece) -> usize {
    piece.index().wrapping_sub(OFFICERS[0].index())
}

/// All that is known of a position: its [`Placement`], to which it dereferences, and every attack.
#[derive(Clone, Debug)]
pub struct Facts {
    placement: Placement,
    pawns: Pawns,
    palaces: Palaces,
    reach: [Reach; 2],
    /// The piece that the walk has just found.
    in_hand: Officer,
}

impl Facts {
    /// The facts but for the attacks.
    #[inline(always)]
    fn cheap(board: &Snapshot) -> Self {
        let placement = Placement::new(board);
        let (pawns, palaces) = (Pawns::new(&placement), Palaces::new(&placement));
        Self { placement, pawns, palaces, reach: Default::default(), in_hand: Officer::NONE }
    }

    #[inline(always)]
    fn find_attacks(&mut self, mut found: impl FnMut(&Self, Color)) {
        self.reach[0].find_steps(&self.placement, Color::White);
        self.reach[1].find_steps(&self.placement, Color::Black);
        self.find_officers(Color::White, &mut found);
        self.find_officers(Color::Black, &mut found);
    }

    #[inline(always)]
    fn find_officers(&mut self, us: Color, found: &mut impl FnMut(&Self, Color)) {
        let (side, barred) = (us.index(), self.occupied() | self.attacks(!us, Piece::Pawn));
        unroll!(piece in officers {
            let mut squares = self.pieces(us, piece).into_iter();
            if let Some(first) = squares.next() {
                self.in_hand = self.reach[side].add(&self.placement, us, piece, first, barred, 0);
                found(self, us);
                if let Some(next) = squares.next() {
                    self.in_hand = self.reach[side].add(&self.placement, us, piece, next, barred, 1);
                    found(self, us);
                }
            }
        });
        self.reach[side].finish(&self.placement, us);
    }

    /// The points that a side's pieces of one kind attack or protect. Cannons attack no cannon.
    #[inline(always)]
    pub fn attacks(&self, side: Color, piece: Piece) -> Bitboard {
        self.reach[side.index()].by_kind[piece.index()]
    }

    /// The points that a side attacks or protects.
    #[inline(always)]
    pub fn attacked(&self, side: Color) -> Bitboard {
        self.reach[side.index()].all
    }
}

impl Lists<Officer> for Facts {
    #[inline(always)]
    fn each(&self, side: Color, mut visit: impl FnMut(&Officer)) {
        unroll!(piece in officers {
            // Saying the kind again makes it a constant for the visitor.
            let [first, second] = &self.reach[side.index()].officers[officer_index(piece)];
            if let Some(first) = first {
                visit(&Officer { piece, ..*first });
                if let Some(second) = second {
                    visit(&Officer { piece, ..*second });
                }
            }
        });
    }

    #[inline(always)]
    fn in_hand(&self) -> Option<&Officer> {
        Some(&self.in_hand)
    }
}

impl core::ops::Deref for Facts {
    type Target = Placement;

    #[inline(always)]
    fn deref(&self) -> &Placement {
        &self.placement
    }
}

macro_rules! shows {
    ($($narrow:ty: |$facts:pat_param| $part:expr;)*) => {$(
        impl Shows<$narrow> for Facts {
            #[inline(always)]
            fn show(&self) -> &$narrow {
                let $facts = self;
                $part
            }
        }
    )*};
}

shows! {
    (): |_| &();
    Placement: |facts| &facts.placement;
    Material: |facts| facts.placement.material();
    Pawns: |facts| &facts.pawns;
    Palaces: |facts| &facts.palaces;
}
