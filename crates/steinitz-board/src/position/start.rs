//! Starting arrays.

use arrayvec::ArrayVec;

use crate::{Color, Piece, Position, Setup, Square};

impl Position {
    /// The Chess960 number of the usual array.
    pub(super) const USUAL_ARRAY: u32 = 518;

    /// The Chess960 start with this Scharnagl number, modulo 960. Number 518 is the usual one.
    #[inline]
    pub fn chess960(number: u32) -> Self {
        let number = (number % 960) as usize;
        let mut array = [Piece::Rook; 8];
        array[number % 4 * 2 + 1] = Piece::Bishop;
        array[number / 4 % 4 * 2] = Piece::Bishop;
        let mut free: ArrayVec<usize, 8> = (0..8).filter(|&i| array[i] == Piece::Rook).collect();
        array[free.remove(number / 16 % 6)] = Piece::Queen;
        let pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| [right, left]));
        for knight in pairs.skip(number / 96).take(1).flatten() {
            array[free.remove(knight)] = Piece::Knight;
        }
        array[free[1]] = Piece::King;

        let mut setup = Setup::default();
        for color in Color::ALL {
            for (file, piece) in (0..).zip(array) {
                setup.add(Square::at(file, 0).relative(color), color, piece);
                setup.add(Square::at(file, 1).relative(color), color, Piece::Pawn);
            }
        }
        setup.castling_rooks = setup.pieces[Piece::Rook.index()];
        Self::from_valid(setup)
    }
}

impl Default for Position {
    #[inline]
    fn default() -> Self {
        Self::chess960(Self::USUAL_ARRAY)
    }
}
