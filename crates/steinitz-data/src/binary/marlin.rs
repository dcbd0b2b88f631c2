//! marlinformat: all that a FEN holds, and labels from White's view.

use steinitz_board::{Bitboard, Color, Piece, Position, Setup, Square};

use super::{BOARD_BYTES, Labelled, add_man, legal, men, points};

/// The kind of a rook that may still castle.
const CASTLING_ROOK: u8 = 6;
const NO_EN_PASSANT: u8 = 64;

pub(super) fn read(record: &[u8; BOARD_BYTES]) -> Result<Labelled, String> {
    let (occupied, codes) = men(record)?;
    let [.., turn, clock, move_low, move_high, low, high, result, _] = *record;
    let mut setup = Setup::default();
    for (index, square) in Bitboard(occupied).into_iter().enumerate() {
        let mut code = codes[index / 2] >> (index % 2 * 4) & 15;
        if code & 7 == CASTLING_ROOK {
            setup.castling_rooks |= square.bitboard();
            code = code & 8 | Piece::Rook as u8;
        }
        add_man(&mut setup, square, code)?;
    }
    setup.side_to_move = Color::ALL[usize::from(turn >> 7)];
    setup.en_passant = match turn & 127 {
        NO_EN_PASSANT => None,
        square @ ..64 => Some(Square::new(square.into())),
        other => return Err(format!("the en passant square is {other}, which is off the board")),
    };
    setup.halfmove_clock = clock.into();
    // Writers may leave the move number at 0.
    setup.fullmove_number = u16::from_le_bytes([move_low, move_high]).max(1);
    let score = i16::from_le_bytes([low, high]);
    Ok(Labelled { position: legal(setup)?, score, result: points(result)? })
}

pub(super) fn write(
    position: &Position,
    score: i16,
    result: u8,
    out: &mut Vec<u8>,
) -> Result<(), String> {
    let setup = position.setup();
    let clock = u8::try_from(setup.halfmove_clock)
        .map_err(|_| format!("its half-move clock is {}, above 255", setup.halfmove_clock))?;
    let occupied = setup.sides[0] | setup.sides[1];
    let men = occupied.into_iter().filter_map(|square| Some((square, setup.man_on(square)?)));
    let mut codes = [0; 16];
    for (index, (square, (color, piece))) in men.enumerate() {
        let kind = if setup.castling_rooks.contains(square) { CASTLING_ROOK } else { piece as u8 };
        codes[index / 2] |= (kind | (color as u8) << 3) << (index % 2 * 4);
    }
    let en_passant = setup.en_passant.map_or(NO_EN_PASSANT, |square| square as u8);
    out.extend(occupied.0.to_le_bytes());
    out.extend(codes);
    out.extend([(setup.side_to_move as u8) << 7 | en_passant, clock]);
    out.extend(setup.fullmove_number.to_le_bytes());
    out.extend(score.to_le_bytes());
    out.extend([result, 0]);
    Ok(())
}
