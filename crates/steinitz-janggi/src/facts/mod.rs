//! What several terms need, found once per position.

mod domain;
mod geometry;
mod keys;
mod kings;
mod officer;
mod placement;
mod reach;
pub(crate) mod scene;
mod targets;

pub use domain::Janggi;
pub(crate) use geometry::{KING_FILES, KING_RANKS, between};
pub use keys::{Material, Palaces, Pawns};
pub use officer::Officer;
pub use placement::Placement;
use placement::Snapshot;
use reach::{Field, Reach};
use steinitz_core::{Color, Lists, Shows};

use crate::{Bitboard, Piece, board::unroll};

/// The kinds that roam the board, of which a side has two at most.
pub(crate) const OFFICERS: [Piece; 4] = [Piece::Elephant, Piece::Horse, Piece::Cannon, Piece::Rook];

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
        let (side, field) = (us.index(), Field::new(self, us));
        unroll!(piece in officers {
            let squares = self.wide_pieces(us, piece).now().get();
            if let (Some(first), Some(last)) = (squares.first(), squares.last()) {
                self.in_hand = self.reach[side].add(&self.placement, &field, piece, first, 0);
                found(self, us);
                if last != first {
                    self.in_hand = self.reach[side].add(&self.placement, &field, piece, last, 1);
                    found(self, us);
                }
            }
        });
    }

    /// The points that a side's pieces of one kind attack or protect. Cannons attack no cannon.
    #[inline(always)]
    pub fn attacks(&self, side: Color, piece: Piece) -> Bitboard {
        self.reach[side.index()].by_kind[piece.index()].get()
    }

    /// The points that a side attacks or protects.
    #[inline(always)]
    pub fn attacked(&self, side: Color) -> Bitboard {
        self.reach[side.index()].all.get()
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
