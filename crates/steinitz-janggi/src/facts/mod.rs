//! What several terms need, found once per position.

mod domain;
mod keys;

use arrayvec::ArrayVec;
pub use domain::Janggi;
pub use keys::{Material, Palaces, Pawns};
use steinitz_core::{Color, Shows};

use crate::{Bitboard, BoardView, Piece, Rules, Square, attacks};

/// The kinds that roam the board, of which a side has two at most.
pub(crate) const OFFICERS: [Piece; 4] = [Piece::Elephant, Piece::Horse, Piece::Cannon, Piece::Rook];

/// Runs the body for each listed value, unrolled, so that the value is a constant in it.
macro_rules! unroll {
    ($name:ident in officers $body:block) => {
        $crate::facts::unroll!($name in [Elephant, Horse, Cannon, Rook] $body)
    };
    ($name:ident in [$($piece:ident),*] $body:block) => {{
        $({
            let $name = $crate::Piece::$piece;
            $body
        })*
    }};
}
pub(crate) use unroll;

/// A copy of what a board shows, so that the terms are compiled once and not for each board type.
#[derive(Clone, Copy)]
struct Snapshot {
    pieces: [Bitboard; 7],
    sides: [Bitboard; 2],
    turn: Color,
    halfmove_clock: u16,
    rules: Rules,
}

impl Snapshot {
    #[inline(always)]
    fn of(board: &(impl BoardView + ?Sized)) -> Self {
        let mut pieces = [Bitboard::EMPTY; 7];
        unroll!(piece in [Pawn, Advisor, Elephant, Horse, Cannon, Rook, King] {
            pieces[piece.index()] = Bitboard(board.pieces(piece));
        });
        Self {
            pieces,
            sides: [
                Bitboard::new(board.side(Color::White)),
                Bitboard::new(board.side(Color::Black)),
            ],
            turn: board.side_to_move(),
            halfmove_clock: board.halfmove_clock(),
            rules: board.rules(),
        }
    }
}

/// Where the pieces stand, and the state of the game: the facts that cost nothing to find.
#[derive(Clone, Debug)]
pub struct Placement {
    pieces: [Bitboard; 7],
    sides: [Bitboard; 2],
    material: Material,
    turn: Color,
    halfmove_clock: u16,
    rules: Rules,
}

impl Placement {
    /// One side's pieces of one kind.
    #[inline(always)]
    pub fn men(&self, side: Color, piece: Piece) -> Bitboard {
        self.sides[side.index()] & self.pieces[piece.index()]
    }

    /// Both sides' pieces of one kind.
    #[inline(always)]
    pub fn pieces(&self, piece: Piece) -> Bitboard {
        self.pieces[piece.index()]
    }

    /// All of one side's pieces.
    #[inline(always)]
    pub fn side(&self, side: Color) -> Bitboard {
        self.sides[side.index()]
    }

    /// The points with a piece on them.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, side: Color) -> Square {
        // The palace's last point stands in for the king of a board that has none.
        let last = [23, 86][side.index()];
        Square(((self.pieces(Piece::King) & Bitboard::palace(side)).0 | 1 << last).trailing_zeros()
            as u8)
    }

    /// How many pieces each side has.
    #[inline(always)]
    pub fn material(&self) -> &Material {
        &self.material
    }

    /// Who moves next.
    #[inline(always)]
    pub fn side_to_move(&self) -> Color {
        self.turn
    }

    /// Half-moves since the last capture, or 0 if the board does not count them.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }

    /// The rules in force.
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.rules
    }
}

/// An elephant, a horse, a cannon or a rook, with what it attacks.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Officer {
    /// The points that it attacks or protects. For a cannon, no enemy cannon's is among them.
    pub attacks: Bitboard,
    /// Where it stands.
    pub square: Square,
}

/// One side's attacks.
#[derive(Clone, Debug, Default)]
struct Reach {
    officers: [ArrayVec<Officer, 2>; 4],
    by_kind: [Bitboard; 7],
    once: Bitboard,
    twice: Bitboard,
}

impl Reach {
    #[inline(always)]
    fn add(&mut self, piece: Piece, attacks: Bitboard) {
        self.by_kind[piece.index()] |= attacks;
        self.twice |= self.once & attacks;
        self.once |= attacks;
    }

    #[inline(always)]
    fn find(&mut self, board: &Placement, us: Color) {
        let (occupied, cannons) = (board.occupied(), board.pieces(Piece::Cannon));
        self.add(Piece::Pawn, attacks::pawns(board.men(us, Piece::Pawn), us));
        self.add(Piece::King, attacks::king(board.king(us)) & Bitboard::palace(us));
        for square in board.pieces(Piece::Advisor) & Bitboard::palace(us) {
            self.add(Piece::Advisor, attacks::king(square) & Bitboard::palace(us));
        }
        unroll!(piece in officers {
            for square in board.men(us, piece).into_iter().take(2) {
                let mut attacks = attacks::piece(piece, us, square, occupied, cannons);
                if piece == Piece::Cannon {
                    attacks -= board.men(!us, Piece::Cannon);
                }
                self.add(piece, attacks);
                self.officers[officer_index(piece)].push(Officer { attacks, square });
            }
        });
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
}

impl Facts {
    /// The facts but for the attacks.
    #[inline(always)]
    fn cheap(board: &Snapshot) -> Self {
        let Snapshot { pieces, sides, turn, halfmove_clock, rules } = *board;
        let material = Material::new(&pieces, sides, rules);
        let placement = Placement { pieces, sides, material, turn, halfmove_clock, rules };
        let (pawns, palaces) = (Pawns::new(&placement), Palaces::new(&placement));
        Self { placement, pawns, palaces, reach: Default::default() }
    }

    #[inline(always)]
    fn find_attacks(&mut self) {
        self.reach[0].find(&self.placement, Color::White);
        self.reach[1].find(&self.placement, Color::Black);
    }

    /// A side's elephants, horses, cannons or rooks. There are none of any other kind.
    #[inline(always)]
    pub fn officers(&self, side: Color, piece: Piece) -> &[Officer] {
        self.reach[side.index()].officers.get(officer_index(piece)).map_or(&[], |found| found)
    }

    /// The points that a side's pieces of one kind attack or protect.
    #[inline(always)]
    pub fn attacks_by(&self, side: Color, piece: Piece) -> Bitboard {
        self.reach[side.index()].by_kind[piece.index()]
    }

    /// The points that a side attacks or protects.
    #[inline(always)]
    pub fn attacks(&self, side: Color) -> Bitboard {
        self.reach[side.index()].once
    }

    /// The points that it does so twice or more. All its pawns together count as one piece.
    #[inline(always)]
    pub fn double_attacks(&self, side: Color) -> Bitboard {
        self.reach[side.index()].twice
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
    Material: |facts| &facts.placement.material;
    Pawns: |facts| &facts.pawns;
    Palaces: |facts| &facts.palaces;
}
