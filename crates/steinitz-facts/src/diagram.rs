//! The board as a player reads it, for the words of a term.

use steinitz_board::{Bitboard, Color, Piece, Square, attacks};
use steinitz_core::{Sentence, Words};

use crate::{
    Placement,
    geometry::{CENTER, WIDE_CENTER, ahead, edge_file, rank},
};

/// Every man, with plain attacks that see through nothing.
///
/// A term's facts are narrow and cut corners for speed. Its sentences must be true of the board, so
/// [`Term::tell`](steinitz_core::Term::tell) looks them up here.
#[derive(Clone, Copy, Debug)]
pub struct Diagram([[Bitboard; 6]; 2]);

impl From<&Placement> for Diagram {
    fn from(board: &Placement) -> Self {
        Self(Color::ALL.map(|side| Piece::ALL.map(|piece| board.pieces(side, piece))))
    }
}

impl Diagram {
    /// The board that is being put into words.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::*; use steinitz_core::*;
    /// fn tell(_: &Pawns, us: Color, words: &mut Words<'_>) {
    ///     let rooks = Diagram::of(words).pieces(us, Piece::Rook);
    ///     words.merit("$us has $count rook(s) for the open files").showing(rooks);
    /// }
    /// ```
    pub fn of(words: &Words<'_>) -> Self {
        let men = |side, piece: Piece| Bitboard(words.men(side, piece.index()) as u64);
        Self(Color::ALL.map(|side| Piece::ALL.map(|piece| men(side, piece))))
    }

    /// A side's men of one kind.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let diagram = Diagram::from(&*Facts::of(&fen.parse::<Position>().unwrap()));
    /// assert_eq!(Vec::from_iter(diagram.pieces(Black, Rook)), [A8, H8]);
    /// ```
    pub fn pieces(&self, side: Color, piece: Piece) -> Bitboard {
        self.0[side.index()][piece.index()]
    }

    /// All of a side's men.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let diagram = Diagram::from(&*Facts::of(&fen.parse::<Position>().unwrap()));
    /// assert_eq!(diagram.side(White).count(), 11);
    /// ```
    pub fn side(&self, side: Color) -> Bitboard {
        self.0[side.index()].iter().fold(Bitboard::EMPTY, |all, &men| all | men)
    }

    /// The owner and kind of the man on a square.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let diagram = Diagram::from(&*Facts::of(&fen.parse::<Position>().unwrap()));
    /// assert_eq!(diagram.man_on(B5), Some((White, Bishop)));
    /// ```
    pub fn man_on(&self, square: Square) -> Option<(Color, Piece)> {
        let mut men = Color::ALL.into_iter().flat_map(|side| Piece::ALL.map(|piece| (side, piece)));
        men.find(|&(side, piece)| self.pieces(side, piece).contains(square))
    }

    /// The squares that the man on a square attacks or protects.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let diagram = Diagram::from(&*Facts::of(&fen.parse::<Position>().unwrap()));
    /// assert_eq!(Vec::from_iter(diagram.attacks(A1)), [B1, C1, D1, E1, A2]);
    /// ```
    #[inline]
    pub fn attacks(&self, square: Square) -> Bitboard {
        let occupied = self.side(Color::White) | self.side(Color::Black);
        let attacks = |(side, piece)| attacks::piece(piece, side, square, occupied);
        self.man_on(square).map_or(Bitboard::EMPTY, attacks)
    }

    /// A side's men that attack or protect any of these squares.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let diagram = Diagram::from(&*Facts::of(&fen.parse::<Position>().unwrap()));
    /// assert_eq!(Vec::from_iter(diagram.attackers(White, D4.bitboard())), [C3, F3]);
    /// ```
    pub fn attackers(&self, side: Color, squares: Bitboard) -> Bitboard {
        self.side(side).into_iter().filter(|&man| (self.attacks(man) & squares).any()).collect()
    }

    /// The squares that any of a side's men attacks or protects.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let diagram = Diagram::from(&*Facts::of(&fen.parse::<Position>().unwrap()));
    /// assert!(diagram.attacked(White).contains(C6));
    /// ```
    pub fn attacked(&self, side: Color) -> Bitboard {
        self.side(side).into_iter().fold(Bitboard::EMPTY, |all, man| all | self.attacks(man))
    }

    /// The board after the man on `from` has gone to `to`, unless its king is then attacked.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let diagram = Diagram::from(&*Facts::of(&fen.parse::<Position>().unwrap()));
    /// assert!(diagram.after(F3, E5).is_some() && diagram.after(C6, E5).is_none());
    /// ```
    #[inline]
    pub fn after(&self, from: Square, to: Square) -> Option<Self> {
        let (side, piece) = self.man_on(from)?;
        let left = !(from.bitboard() | to.bitboard());
        let mut after = Self(self.0.map(|men| men.map(|squares| squares & left)));
        after.0[side.index()][piece.index()] |= to.bitboard();
        after.attackers(!side, after.pieces(side, Piece::King)).is_empty().then_some(after)
    }
}

/// Sentences that terms of several kinds share. One about a man takes up what was credited to its
/// square, and is silent if there is nothing to say.
impl Diagram {
    /// Says where a man stands. A king is judged by its safety, so let
    /// [`tell_active_king`](Self::tell_active_king) take the endgame values first.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::*; use steinitz_core::*;
    /// fn tell(officer: &Officer, words: &mut Words<'_>) {
    ///     Diagram::of(words).tell_place(officer.square(), words);
    /// }
    /// ```
    #[inline]
    pub fn tell_place<'a>(&self, square: Square, words: &'a mut Words<'_>) -> &'a mut Sentence {
        let Some((us, piece)) = self.man_on(square) else { return words.nothing().on(square) };
        let (rank, file) = (rank(square, us), edge_file(square));
        let is_central = CENTER.contains(square);
        let on_long_diagonal = rank == file || rank == 7 - file;
        let minors = self.pieces(us, Piece::Knight) | self.pieces(us, Piece::Bishop);
        let at_home = minors & Bitboard::relative_rank(us, 0);
        let is_outpost = (3..=5).contains(&rank)
            && attacks::pawns(self.pieces(us, Piece::Pawn), us).contains(square)
            && (ahead(square.bitboard(), us).beside() & self.pieces(!us, Piece::Pawn)).is_empty();
        match piece {
            Piece::Knight | Piece::Bishop if is_outpost => words.merit("$man stands on an outpost"),
            Piece::Knight | Piece::Bishop if rank == 0 && at_home.several() => {
                words.fault("$man are on their back rank").about(at_home)
            }
            Piece::King if rank > 1 => words.fault("$man has left its first two ranks"),
            Piece::King if file == 3 => words.fault("$man is on a central file"),
            Piece::King if square.file() == 5 => words.nothing(),
            Piece::King => words.merit("$man is tucked away"),
            Piece::Rook if rank == 6 => words.merit("$man is on its seventh rank"),
            _ if is_central => words.merit("$man stands in the centre"),
            Piece::Knight if file == 0 => words.fault("$man is on the rim"),
            _ if rank > 3 => words.merit("$man stands in $them's half"),
            Piece::Pawn if rank == 3 => words.merit("$man has reached its fourth rank"),
            Piece::Pawn => words.nothing(),
            Piece::Rook if file == 3 => words.merit("$man is on a central file"),
            Piece::Rook if rank == 0 && file == 0 => words.fault("$man is in the corner"),
            _ if rank == 0 => words.fault("$man is on its back rank"),
            Piece::Bishop if on_long_diagonal => words.merit("$man is on a long diagonal"),
            _ if file == 0 => words.fault("$man is on the rim"),
            _ if WIDE_CENTER.contains(square) => words.merit("$man is in the middle of the board"),
            _ => words.nothing(),
        }
        .on(square)
    }

    /// Says that a side has two pawns at most, which makes its lead hard to win.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::*; use steinitz_core::*;
    /// fn tell(_: &Material, us: Color, words: &mut Words<'_>) {
    ///     Diagram::of(words).tell_few_pawns(us, words);
    /// }
    /// ```
    #[inline]
    pub fn tell_few_pawns(&self, us: Color, words: &mut Words<'_>) {
        let pawns = self.pieces(us, Piece::Pawn);
        match pawns.count() {
            0 => words.fault("$us has no pawns left"),
            1 | 2 => words.fault("$us has only $count pawn(s) left"),
            _ => return,
        }
        .showing(pawns);
    }

    /// Says where a king stands for the ending, and takes up endgame values only.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::*; use steinitz_core::*;
    /// fn tell(kings: &Kings, us: Color, words: &mut Words<'_>) {
    ///     Diagram::of(words).tell_active_king(kings.of(us), words);
    /// }
    /// ```
    #[inline]
    pub fn tell_active_king<'a>(&self, king: Square, words: &'a mut Words<'_>) -> &'a mut Sentence {
        let rank = self.man_on(king).map_or(0, |(us, _)| rank(king, us));
        match (rank, edge_file(king)) {
            _ if CENTER.contains(king) => words.merit("$man stands in the centre"),
            (4.., _) => words.merit("$man stands in $them's half"),
            (0, _) => words.fault("$man is on its back rank"),
            (_, 0) => words.fault("$man is on the rim"),
            _ if WIDE_CENTER.contains(king) => words.merit("$man is in the middle of the board"),
            _ => words.nothing(),
        }
        .on(king)
        .in_endgame()
    }
}
