//! Positions as C gives them: in bitboards, point by point, or as a FEN.

use steinitz_janggi::{BoardView, Color, Game, Piece, Position, Rules};

use crate::{
    Out,
    status::{Status, Text, given, guard, out_of_range},
};

/// In the header's order.
const RULES: [Rules; 4] = [Rules::Janggi, Rules::Traditional, Rules::Modern, Rules::Casual];

/// The fields with which both kinds of board end.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
struct State {
    side_to_move: u32,
    halfmove_clock: u32,
    rules: u32,
}

/// `SteinitzJanggiBoard`: a position as bitboards.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Board {
    pieces: [[u64; 2]; 7],
    sides: [[u64; 2]; 2],
    state: State,
}

impl Board {
    pub(crate) fn position(&self) -> Result<Position, Status> {
        let State { side_to_move, halfmove_clock, rules } = self.state;
        for (field, value, most) in [
            ("side_to_move", side_to_move, 1),
            ("halfmove_clock", halfmove_clock, u16::MAX.into()),
            ("rules", rules, RULES.len() as u32 - 1),
        ] {
            if value > most {
                return Err(out_of_range(field, value));
            }
        }
        Position::from_view(self).map_err(|error| Status::BadPosition.because(error))
    }
}

/// Whatever the bits: a stack gives some score to any board.
impl BoardView for Board {
    #[inline]
    fn pieces(&self, piece: Piece) -> u128 {
        join(self.pieces[piece.index()])
    }

    #[inline]
    fn side(&self, color: Color) -> u128 {
        join(self.sides[color.index()])
    }

    #[inline]
    fn side_to_move(&self) -> Color {
        Color::ALL[self.state.side_to_move as usize % 2]
    }

    #[inline]
    fn halfmove_clock(&self) -> u16 {
        self.state.halfmove_clock as u16
    }

    #[inline]
    fn rules(&self) -> Rules {
        RULES[self.state.rules as usize % RULES.len()]
    }
}

fn join([low, high]: [u64; 2]) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

fn split(set: u128) -> [u64; 2] {
    [set as u64, (set >> 64) as u64]
}

/// `SteinitzJanggiPoints`: a position point by point.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Points {
    /// 0, or a kind counted from 1, with 8 added for Han.
    men: [u8; 90],
    state: State,
}

impl Points {
    /// Whatever the bytes.
    #[inline]
    pub(crate) fn board(&self) -> Board {
        let [ones, twos, fours, han] = self.bit_planes();
        let kinds = Piece::ALL.map(|piece| {
            let plane = |set: u128, bit| if (piece.index() + 1) & bit != 0 { set } else { !set };
            split(plane(ones, 1) & plane(twos, 2) & plane(fours, 4))
        });
        let men = ones | twos | fours;
        Board { pieces: kinds, sides: [men & !han, men & han].map(split), state: self.state }
    }

    /// For each of a byte's four low bits, the points that have it.
    #[inline]
    fn bit_planes(&self) -> [u128; 4] {
        let mut bytes = [0; 96];
        bytes[..90].copy_from_slice(&self.men);
        let mut planes = [[0; 16]; 4];
        for (place, &eight) in bytes.as_chunks().0.iter().enumerate() {
            for (bit, plane) in planes.iter_mut().enumerate() {
                // Eight points at a time: one bit of each byte meets the others in the product's top.
                let spread = u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101;
                plane[place] = (spread.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
            }
        }
        planes.map(u128::from_le_bytes)
    }

    pub(crate) fn position(&self) -> Result<Position, Status> {
        match self.men.iter().position(|&man| man == 8 || man > 15) {
            Some(point) => Err(out_of_range(format_args!("men[{point}]"), self.men[point].into())),
            None => self.board().position(),
        }
    }
}

pub(crate) fn parse(fen: &Text, rules: u32) -> Result<Position, Status> {
    let known = RULES.get(rules as usize).ok_or_else(|| out_of_range("rules", rules))?;
    Position::from_fen(fen.get("fen")?, *known).map_err(|error| Status::BadPosition.because(error))
}

/// Fills a board from a FEN.
#[unsafe(no_mangle)]
extern "C" fn steinitz_janggi_board_from_fen(fen: Text, rules: u32, board: Out<Board>) -> Status {
    guard(|| {
        let (board, position) = (given(board, "board")?, parse(&fen, rules)?);
        let side_to_move = position.side_to_move() as u32;
        board.write(Board {
            pieces: Piece::ALL.map(|piece| split(position.pieces(piece))),
            sides: Color::ALL.map(|side| split(position.side(side))),
            state: State { side_to_move, halfmove_clock: position.halfmove_clock().into(), rules },
        });
        Ok(())
    })
}

/// Fills a board from its points.
#[unsafe(no_mangle)]
extern "C" fn steinitz_janggi_board_from_points(
    points: Option<&Points>,
    board: Out<Board>,
) -> Status {
    guard(|| {
        let (points, board) = (given(points, "points")?, given(board, "board")?);
        points.position()?;
        board.write(points.board());
        Ok(())
    })
}
