//! Positions as C gives them.

use steinitz::{BoardView, Color, Piece, Position, Setup};

use crate::{
    Out,
    status::{Status, Text, given, guard, out_of_range},
};

/// `SteinitzBoard`: a position as bitboards.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Board {
    pieces: [u64; 6],
    sides: [u64; 2],
    castling_rooks: u64,
    side_to_move: u32,
    halfmove_clock: u32,
}

impl Board {
    #[inline]
    pub(crate) fn position(&self) -> Result<Position, Status> {
        let Self { side_to_move: side, halfmove_clock: clock, .. } = *self;
        let mut setup = Setup::default();
        setup.pieces = self.pieces.map(Into::into);
        setup.sides = self.sides.map(Into::into);
        setup.castling_rooks = self.castling_rooks.into();
        setup.side_to_move =
            *Color::ALL.get(side as usize).ok_or_else(|| out_of_range("side_to_move", side))?;
        setup.halfmove_clock =
            clock.try_into().map_err(|_| out_of_range("halfmove_clock", clock))?;
        setup.try_into().map_err(|error| Status::BadPosition.because(error))
    }
}

/// Whatever the bits: a stack gives some score to any board.
impl BoardView for Board {
    #[inline]
    fn pieces(&self, piece: Piece) -> u64 {
        self.pieces[piece.index()]
    }

    #[inline]
    fn side(&self, color: Color) -> u64 {
        self.sides[color.index()]
    }

    #[inline]
    fn side_to_move(&self) -> Color {
        Color::ALL[self.side_to_move as usize % 2]
    }

    #[inline]
    fn castling_rooks(&self) -> u64 {
        self.castling_rooks
    }

    #[inline]
    fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock as u16
    }
}

pub(crate) fn parse(fen: &Text) -> Result<Position, Status> {
    fen.get("fen")?.parse().map_err(|error| Status::BadPosition.because(error))
}

/// Fills a board from a FEN.
#[unsafe(no_mangle)]
extern "C" fn steinitz_board_from_fen(fen: Text, board: Out<Board>) -> Status {
    guard(|| {
        let board = given(board, "board")?;
        let setup = *parse(&fen)?.setup();
        board.write(Board {
            pieces: setup.pieces.map(Into::into),
            sides: setup.sides.map(Into::into),
            castling_rooks: setup.castling_rooks.into(),
            side_to_move: setup.side_to_move as u32,
            halfmove_clock: setup.halfmove_clock.into(),
        });
        Ok(())
    })
}
