//! Who attacks a square or a man, and who guards it.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::axis;

use crate::{Both, Facts};

axis! {
    /// How often a side attacks a square.
    pub enum Control {
        /// Not at all.
        None,
        /// With one man.
        Once,
        /// With two or more.
        Twice,
    }

    /// What protects a man.
    pub enum Guard {
        /// Nothing.
        None,
        /// One piece, or the king.
        One,
        /// Several of those.
        Several,
        /// A pawn, and perhaps more.
        Pawn,
    }
}

/// An enemy piece or pawn under attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// Where it stands.
    pub square: Square,
    /// Its kind.
    pub victim: Piece,
    /// The first kind that attacks it, in the order from pawn to king.
    pub attacker: Piece,
    /// Whether another man attacks it too.
    pub is_attacked_twice: bool,
    /// What protects it.
    pub guard: Guard,
}

/// A small number for each square, with one set for each of its bits.
#[derive(Clone, Copy)]
struct Numbers<const BITS: usize>([Bitboard; BITS]);

impl<const BITS: usize> Numbers<BITS> {
    #[inline(always)]
    fn at(self, square: Square) -> usize {
        self.0.iter().rev().fold(0, |number, set| 2 * number + usize::from(set.contains(square)))
    }

    #[inline(always)]
    fn piece(self, square: Square) -> Piece {
        match self.at(square) {
            0 => Piece::Pawn,
            1 => Piece::Knight,
            2 => Piece::Bishop,
            3 => Piece::Rook,
            4 => Piece::Queen,
            _ => Piece::King,
        }
    }
}

impl Facts {
    /// How often a side attacks a square.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.control(White, D4), Control::Twice);
    /// ```
    #[inline(always)]
    pub fn control(&self, side: Color, square: Square) -> Control {
        let [us, _] = self.camps();
        let attacks = |set: Both| u8::from(set.of(side).contains(square));
        match attacks(us.attacked()) + attacks(us.attacked_twice()) {
            0 => Control::None,
            1 => Control::Once,
            _ => Control::Twice,
        }
    }

    /// The enemy men that a side attacks, the king aside.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let knight = board.targets(White).next().unwrap();
    /// assert_eq!((knight.square, knight.attacker, knight.guard), (C6, Bishop, Guard::Pawn));
    /// ```
    #[inline(always)]
    pub fn targets(&self, side: Color) -> impl Iterator<Item = Target> + use<> {
        let [us, them] = self.camps();
        let [knights, bishops, rooks, queens] = [
            self.of_kind(Piece::Knight),
            self.of_kind(Piece::Bishop),
            self.of_kind(Piece::Rook),
            self.of_kind(Piece::Queen),
        ];
        let victims = Numbers([knights | rooks, bishops | rooks, queens]);

        // Each kind is the first attacker of the squares that those before it have left.
        let (by_pawn, by_minor) = (us.pawn_attacks(), us.minor_attacks());
        let up_to_rook = by_pawn | by_minor | us.attacks(Piece::Rook);
        let knight = us.attacks(Piece::Knight) & !by_pawn;
        let bishop_or_rook = up_to_rook & !by_pawn & !knight;
        let king = !(up_to_rook | us.attacks(Piece::Queen));
        let odd = knight | bishop_or_rook & !by_minor | king;
        let attackers = Numbers([odd.of(side), bishop_or_rook.of(side), !up_to_rook.of(side)]);

        let (several, pawn) = (them.attacked_twice(), them.pawn_attacks());
        let guards =
            Numbers([(them.attacked() & !several | pawn).of(side), (several | pawn).of(side)]);
        let twice = us.attacked_twice().of(side);
        let all = (us.attacked() & them.men() & !them.pieces(Piece::King)).of(side);
        all.into_iter().map(
            #[inline(always)]
            move |square| Target {
                square,
                victim: victims.piece(square),
                attacker: attackers.piece(square),
                is_attacked_twice: twice.contains(square),
                guard: match guards.at(square) {
                    0 => Guard::None,
                    1 => Guard::One,
                    2 => Guard::Several,
                    _ => Guard::Pawn,
                },
            },
        )
    }
}
