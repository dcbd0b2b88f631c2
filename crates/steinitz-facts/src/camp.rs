//! The facts as [`Both`] sets, for terms that read both sides at once.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::Shows;

use crate::{
    Both, Facts, Placement,
    geometry::{QUEENSIDE, king_zone},
};

/// "Us" or "them", for both sides at once. With `let [us, them] = facts.camps()`, the set
/// `us.attacked() & them.officers()` holds for each side the enemy pieces that it attacks.
///
/// Examples without a position are about [the crate's](crate).
#[derive(Debug)]
pub struct Camp<'a, F> {
    facts: &'a F,
    enemy: bool,
}

impl Placement {
    /// Us and them.
    #[inline(always)]
    pub fn camps(&self) -> [Camp<'_, Self>; 2] {
        [Camp { facts: self, enemy: false }, Camp { facts: self, enemy: true }]
    }
}

impl Facts {
    /// Us and them.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.attacked() & them.officers()).of(White)), [C6]);
    /// ```
    #[inline(always)]
    pub fn camps(&self) -> [Camp<'_, Self>; 2] {
        [Camp { facts: self, enemy: false }, Camp { facts: self, enemy: true }]
    }
}

impl<F: Shows<Placement>> Camp<'_, F> {
    /// This camp's set, given what it is for White and for Black.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// let kings = them.by_side(|side| board.king(side).bitboard());
    /// assert_eq!(Vec::from_iter((kings & !us.men()).of(White)), [E8]);
    /// ```
    #[inline(always)]
    pub fn by_side(&self, set: impl Fn(Color) -> Bitboard) -> Both {
        self.handed(Both::new(set(Color::White), set(Color::Black)))
    }

    /// This camp's set, given what it is for "us".
    #[inline(always)]
    fn handed(&self, ours: Both) -> Both {
        if self.enemy { ours.exchanged() } else { ours }
    }

    #[inline(always)]
    fn our_pawns(&self) -> Both {
        Camp { enemy: false, ..*self }.pawns()
    }

    /// All its men.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.men() & them.attacked()).of(White)), [D4]);
    /// ```
    #[inline(always)]
    pub fn men(&self) -> Both {
        self.by_side(|side| self.facts.show().side(side))
    }

    #[inline(always)]
    fn of_kind(&self, piece: Piece) -> Both {
        let all = self.facts.show().of_kind(piece);
        Both::new(all, all)
    }

    /// Its men of one kind.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.pieces(Rook) | them.pieces(Knight)).of(White)), [A1, H1, C6]);
    /// ```
    #[inline(always)]
    pub fn pieces(&self, piece: Piece) -> Both {
        self.men() & self.of_kind(piece)
    }

    /// Its pawns.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.pawns().forward() & them.pawns()).of(White)), [D5]);
    /// ```
    #[inline(always)]
    pub fn pawns(&self) -> Both {
        self.pieces(Piece::Pawn)
    }

    /// Its knights and bishops.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.attacked() & them.minors()).of(White)), [C6]);
    /// ```
    #[inline(always)]
    pub fn minors(&self) -> Both {
        self.men() & (self.of_kind(Piece::Knight) | self.of_kind(Piece::Bishop))
    }

    /// Its rooks and queens.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((them.majors() & !us.attacked()).of(White)), [A8, H8]);
    /// ```
    #[inline(always)]
    pub fn majors(&self) -> Both {
        self.men() & (self.of_kind(Piece::Rook) | self.of_kind(Piece::Queen))
    }

    /// Its men but for its pawns and king.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((them.officers() & us.attacked()).of(White)), [C6]);
    /// ```
    #[inline(always)]
    pub fn officers(&self) -> Both {
        self.minors() | self.majors()
    }

    /// The squares that its pawns attack.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.pawn_attacks() & !them.men() & us.minors()).of(Black)), [C6]);
    /// ```
    #[inline(always)]
    pub fn pawn_attacks(&self) -> Both {
        self.handed(self.our_pawns().beside().forward())
    }

    /// Its pawns' squares, and all that lie behind them.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.behind_pawns() & them.before_pawns() & us.majors()).of(White)), [A1, H1]);
    /// ```
    #[inline(always)]
    pub fn behind_pawns(&self) -> Both {
        self.handed(self.our_pawns().fill_backward())
    }

    /// Its pawns' squares, and all that lie ahead of them.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.before_pawns() & them.minors()).of(White)), [C6]);
    /// ```
    #[inline(always)]
    pub fn before_pawns(&self) -> Both {
        self.handed(self.our_pawns().fill_forward())
    }

    /// The files on which it has a pawn.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.pawns() & !them.pawn_files()).of(White)), [C3]);
    /// ```
    #[inline(always)]
    pub fn pawn_files(&self) -> Both {
        self.handed(self.our_pawns().fill_backward().fill_forward())
    }

    /// Its [passed](crate::Pawns::passed) pawns.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, _] = board.camps();
    /// assert!(us.passed().is_empty());
    /// ```
    #[inline(always)]
    pub fn passed(&self) -> Both {
        let [us, them] = self.facts.show().camps();
        let theirs = them.before_pawns();
        self.handed((us.pawns() & !(us.behind_pawns() | theirs | theirs.beside()).backward()).now())
    }

    /// The [`king_zone`] of its king.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert!((us.attacked() & them.king_zone()).of(Black).is_empty());
    /// ```
    #[inline(always)]
    pub fn king_zone(&self) -> Both {
        self.by_side(|side| king_zone(self.facts.show().king(side)))
    }

    /// The four files of the wing on which its king stands.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, _] = board.camps();
    /// assert_eq!(us.king_wing().of(White), !QUEENSIDE);
    /// ```
    #[inline(always)]
    pub fn king_wing(&self) -> Both {
        let queenside = Both::relative(QUEENSIDE);
        queenside ^ (self.pieces(Piece::King) & queenside).if_empty()
    }
}

impl Camp<'_, Facts> {
    /// See [`Facts::attacks`].
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.attacks(Knight) & them.pawns()).of(Black)), [D4]);
    /// ```
    #[inline(always)]
    pub fn attacks(&self, piece: Piece) -> Both {
        self.by_side(|side| self.facts.attacks(side, piece))
    }

    /// See [`Facts::minor_attacks`].
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.minor_attacks() & them.men()).of(White)), [C6]);
    /// ```
    #[inline(always)]
    pub fn minor_attacks(&self) -> Both {
        self.attacks(Piece::Knight) | self.attacks(Piece::Bishop)
    }

    /// See [`Facts::attacked`].
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((us.attacked() & them.men()).of(Black)), [D4]);
    /// ```
    #[inline(always)]
    pub fn attacked(&self) -> Both {
        self.handed(self.facts.overview.attacked)
    }

    /// See [`Facts::attacked_twice`].
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert!((us.attacked_twice() & them.attacked()).of(White).contains(E5));
    /// ```
    #[inline(always)]
    pub fn attacked_twice(&self) -> Both {
        self.handed(self.facts.overview.attacked_twice)
    }

    /// The squares that it holds firmly: by a pawn, or twice against an opponent's once.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert!((us.attacked() & them.men() & !them.firm()).is_empty());
    /// ```
    #[inline(always)]
    pub fn firm(&self) -> Both {
        let opponent = Self { enemy: !self.enemy, ..*self };
        self.pawn_attacks() | self.attacked_twice() & !opponent.attacked_twice()
    }

    /// The squares to which its pieces can go unpunished: the opponent does not attack them, or only
    /// with a king or queen that dare not take.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, _] = board.camps();
    /// assert!(us.safe_for_checks().of(White).contains(B1));
    /// ```
    #[inline(always)]
    pub fn safe_for_checks(&self) -> Both {
        let opponent = Self { enemy: !self.enemy, ..*self };
        let poor_guards = opponent.attacks(Piece::King) | opponent.attacks(Piece::Queen);
        let outnumbered = poor_guards & self.attacked_twice() & !opponent.attacked_twice();
        !self.men() & (!opponent.attacked() | outnumbered)
    }

    /// The squares from which its pieces of one kind can check. A queen's check that offers the
    /// exchange of queens is no threat, and is left out.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, _] = board.camps();
    /// assert!(us.checks(Knight).is_empty());
    /// ```
    #[inline(always)]
    pub fn checks(&self, piece: Piece) -> Both {
        let opponent = Self { enemy: !self.enemy, ..*self };
        let checks = opponent.checking_squares(piece) & self.attacks(piece);
        if piece == Piece::Queen { checks & !opponent.attacks(piece) } else { checks }
    }

    /// See [`Facts::king_blockers`].
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert_eq!(Vec::from_iter((them.king_blockers() & !us.men()).of(White)), [C6]);
    /// ```
    #[inline(always)]
    pub fn king_blockers(&self) -> Both {
        self.by_side(|side| self.facts.king_blockers(side))
    }

    /// See [`Facts::checking_squares`].
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let [us, them] = board.camps();
    /// assert!((them.checking_squares(Knight) & us.attacks(Knight)).is_empty());
    /// ```
    #[inline(always)]
    pub fn checking_squares(&self, piece: Piece) -> Both {
        if piece == Piece::Queen {
            return self.by_side(|side| self.facts.checking_squares(side, Piece::Bishop))
                | self.by_side(|side| self.facts.checking_squares(side, Piece::Rook));
        }
        self.by_side(
            #[inline(always)]
            |side| self.facts.checking_squares(side, piece),
        )
    }
}
