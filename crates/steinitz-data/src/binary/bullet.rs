//! bulletformat: the men as the side to move sees them, and labels from that side.

use bulletformat::ChessBoard;
use steinitz_board::{Color, Position, Setup, Square};

use super::{BOARD_BYTES, Labelled, add_man, legal, men, points};

/// The side to move is not stored, so it becomes White.
pub(super) fn read(record: &[u8; BOARD_BYTES]) -> Result<Labelled, String> {
    // The crate trusts its bytes, and would panic on a 33rd man.
    let (occ, pcs) = men(record)?;
    let [.., low, high, result, ksq, opp_ksq, _, _, _] = *record;
    let score = i16::from_le_bytes([low, high]);
    let mut setup = Setup::default();
    for (code, square) in (ChessBoard { occ, pcs, score, result, ksq, opp_ksq, extra: [0; 3] }) {
        add_man(&mut setup, Square::new(square.into()), code)?;
    }
    let position = legal(setup)?;
    // These are what tells a record from one of marlinformat. Each is from its own king's side.
    if Color::ALL.map(|side| position.king(side).relative(side) as u8) != [ksq, opp_ksq] {
        return Err("the kings are not on the squares that the record gives them".into());
    }
    Ok(Labelled { position, score, result: points(result)? })
}

/// The labels are White's.
pub(super) fn write(position: &Position, score: i16, result: u8, out: &mut Vec<u8>) {
    let Setup { sides: [white, black], pieces: [p, n, b, r, q, k], side_to_move, .. } =
        *position.setup();
    let sets = [white, black, p, n, b, r, q, k].map(u64::from);
    let board = ChessBoard::from_raw(sets, side_to_move.index(), score, f32::from(result) / 2.0)
        .expect("each man of a position is of some kind");
    out.extend(board.occ.to_le_bytes());
    out.extend(board.pcs);
    out.extend(board.score.to_le_bytes());
    out.extend([board.result, board.ksq, board.opp_ksq]);
    out.extend(board.extra);
}
