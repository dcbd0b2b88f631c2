//! Who attacks a square or a man, and who guards it.

use steinitz_board::{Color, Piece, Square};
use steinitz_core::{Axis, axis};

use crate::{Both, Facts, lanes::Lanes};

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

/// The kind of a man under attack, and of his first attacker in the order from pawn to king. As an
/// [`Axis`] it is 8 times the [`victim`](Self::victim), plus the [`attacker`](Self::attacker).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup(usize);

impl Matchup {
    /// The man under attack, who is no king.
    pub fn victim(self) -> Piece {
        Piece::ALL[self.0 / 8]
    }

    /// His first attacker.
    pub fn attacker(self) -> Piece {
        Piece::ALL[self.0 % 8]
    }
}

impl Axis for Matchup {
    const SIZE: usize = 64;

    #[inline(always)]
    fn entry(self) -> usize {
        self.0
    }
}

/// An enemy piece or pawn under attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// Where it stands.
    pub square: Square,
    /// What it is, and what attacks it.
    pub matchup: Matchup,
    /// Whether another man attacks it too.
    pub is_attacked_twice: bool,
    /// What protects it.
    pub guard: Guard,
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
        let attacks = |set: Both| usize::from(set.of(side).contains(square));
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
    /// assert_eq!((knight.square, knight.matchup.attacker(), knight.guard), (C6, Bishop, Guard::Pawn));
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

        // Each kind is the first attacker of the squares that those before it have left.
        let (by_pawn, by_minor) = (us.pawn_attacks(), us.minor_attacks());
        let up_to_rook = by_pawn | by_minor | us.attacks(Piece::Rook);
        let knight = us.attacks(Piece::Knight) & !by_pawn;
        let bishop_or_rook = up_to_rook & !by_pawn & !knight;
        let king = !(up_to_rook | us.attacks(Piece::Queen));
        let odd = knight | bishop_or_rook & !by_minor | king;
        let (several, pawn) = (them.attacked_twice(), them.pawn_attacks());

        // Each of these sets holds one bit of the number of a guard, an attacker or a victim.
        let pair = |low: Both, high: Both| Lanes::new(low.now().of(side).0, high.now().of(side).0);
        let numbers = [
            pair(them.attacked() & !several | pawn, several | pawn),
            pair(odd, bishop_or_rook),
            Lanes::new((!up_to_rook).now().of(side).0, (knights | rooks).0),
            Lanes::new((bishops | rooks).0, queens.0),
        ];
        let twice = us.attacked_twice().of(side);
        let all = (us.attacked() & them.men() & !them.pieces(Piece::King)).now().of(side);
        all.into_iter().map(
            #[inline(always)]
            move |square| {
                let number = usize::from(Lanes::bits_at(numbers, square as u32));
                let guard = match number % 4 {
                    0 => Guard::None,
                    1 => Guard::One,
                    2 => Guard::Several,
                    _ => Guard::Pawn,
                };
                let is_attacked_twice = twice.contains(square);
                Target { square, matchup: Matchup(number / 4), is_attacked_twice, guard }
            },
        )
    }
}
