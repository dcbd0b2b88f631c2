//! One piece among the men around it.

use steinitz_board::{Color, Piece, Square};
use steinitz_core::{Axis, ListsApart};

use crate::{Facts, Hindmost, files::Files, geometry::facing};

/// A knight, bishop, rook or queen, with the pawns and the kings as it sees them: from its own
/// back rank, and with the enemy king on the left.
///
/// It knows no attacks, so [`EachApart`](steinitz_core::EachApart) reads its terms in one short loop, where
/// many tables cost less than they would for an [`Officer`](crate::Officer).
///
/// Examples without a position are about [the crate's](crate).
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    kind: usize,
    square: Square,
    rank: usize,
    files: [Hindmost; 5],
    kings: [Offset; 2],
}

/// Where a piece stands from another man. As an [`Axis`] it is 16 times (7 plus the
/// [`ranks`](Self::ranks)), plus 7 plus the [`files`](Self::files).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset(usize);

impl Offset {
    /// How many ranks it is ahead of that man, as its own side sees it.
    pub fn ranks(self) -> i32 {
        self.0 as i32 / 16 - 7
    }

    /// How many files further it is from the edge of the enemy king's wing.
    pub fn files(self) -> i32 {
        self.0 as i32 % 16 - 7
    }

    /// How many king's steps apart the two are.
    pub fn steps(self) -> i32 {
        self.ranks().abs().max(self.files().abs())
    }
}

impl Axis for Offset {
    const SIZE: usize = 256;

    #[inline(always)]
    fn entry(self) -> usize {
        self.0
    }
}

impl Outlook {
    /// 0 for a knight, up to 3 for a queen.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::ListsApart::each_apart(&board, Black, |o: &Outlook| all.push(*o));
    /// let knight: Outlook = all[0]; // Black's
    /// assert_eq!(knight.kind(), 0);
    /// ```
    #[inline(always)]
    pub fn kind(&self) -> usize {
        self.kind
    }

    /// Its kind.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::ListsApart::each_apart(&board, Black, |o: &Outlook| all.push(*o));
    /// let knight: Outlook = all[0]; // Black's
    /// assert_eq!(knight.piece(), Knight);
    /// ```
    #[inline(always)]
    pub fn piece(&self) -> Piece {
        Piece::ALL[self.kind + 1]
    }

    /// Where it stands.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::ListsApart::each_apart(&board, Black, |o: &Outlook| all.push(*o));
    /// let knight: Outlook = all[0]; // Black's
    /// assert_eq!(knight.square(), C6);
    /// ```
    #[inline(always)]
    pub fn square(&self) -> Square {
        self.square
    }

    /// Its rank, from 0 on its own back rank.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::ListsApart::each_apart(&board, Black, |o: &Outlook| all.push(*o));
    /// let knight: Outlook = all[0]; // Black's
    /// assert_eq!(knight.rank(), 2);
    /// ```
    #[inline(always)]
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// The pawns of the five files around it, with its own in the middle. A file off the board has none.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::ListsApart::each_apart(&board, Black, |o: &Outlook| all.push(*o));
    /// let knight: Outlook = all[0]; // Black's
    /// assert_eq!(knight.files().map(Hindmost::ours), [0, 3, 0, 1, 1]);
    /// ```
    #[inline(always)]
    pub fn files(&self) -> [Hindmost; 5] {
        self.files
    }

    /// Where it stands from its own king, and from the enemy's.
    ///
    /// ```
    /// # use steinitz_facts::*; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::ListsApart::each_apart(&board, Black, |o: &Outlook| all.push(*o));
    /// let knight: Outlook = all[0]; // Black's
    /// assert_eq!(knight.kings().map(Offset::ranks), [2, -5]);
    /// ```
    #[inline(always)]
    pub fn kings(&self) -> [Offset; 2] {
        self.kings
    }
}

/// With 16 to a rank, a difference of squares tells its ranks and its files apart.
#[inline(always)]
fn spread(square: usize) -> usize {
    square + (square & 56)
}

impl ListsApart<Outlook> for Facts {
    #[inline(always)]
    fn each_apart(&self, us: Color, mut visit: impl FnMut(&Outlook)) {
        let turn = facing(Square::A1, self.king(!us), us).index();
        let offset_of_a1 = |king: Square| spread(king.index() ^ turn ^ 63);
        let kings = [offset_of_a1(self.king(us)), offset_of_a1(self.king(!us))];
        let files = Files::of(self, us);
        // Each of these holds one bit of a kind's number.
        let odd = (self.of_kind(Piece::Bishop) | self.of_kind(Piece::Queen)).0;
        let majors = (self.of_kind(Piece::Rook) | self.of_kind(Piece::Queen)).0.rotate_left(1);
        for square in self.officers(us) {
            let place = square.index() ^ turn;
            let from = |a1: usize| Offset(a1 + spread(place));
            visit(&Outlook {
                kind: (majors.rotate_right(square as u32) & 2 | odd >> square as u32 & 1) as usize,
                square,
                rank: place / 8,
                files: files.around(place % 8),
                kings: [from(kings[0]), from(kings[1])],
            });
        }
    }
}
