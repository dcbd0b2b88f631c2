use steinitz_core::Each;
use steinitz_facts::Officer;
use steinitz_pieces::*;

use crate::support::expect;

#[test]
fn center() {
    expect(
        Center,
        &[
            "d4 e5 v: pawn*2 @ d4 e5",
            "Nd5 Qd4 v: piece*2 @ d4 d5",
            "Nf3 Bc4 v: near*2 @ c4 f3",
            // An enemy pawn attacks them; they are too far out; they attack the center from afar.
            "e4 Nc4 v d5:",
            "Nd5 v e6:",
            "c4 Rc3 Qf3 Ng5 Kd4 v:",
            "Bg2 Rd1 v:",
        ],
    );
}

#[test]
fn rook_open_file() {
    expect(
        RookOpenFile,
        &[
            "Rd1 c2 e2 v c7 e7: open @ d1",
            "Rd1 Rd3 Nd4 v: open*2 @ d1 d3",
            "Ra1 Rd1 v d7: open half_open @ a1 d1",
            "Rd1 d4 v:",
            "Rd5 d2 v:",
            "Qd1 v:",
        ],
    );
}

#[test]
fn rook_files() {
    expect(
        RookFiles,
        &[
            "Rd1 c2 e2 v c7 e7: free unopposed @ d1",
            "Rd1 v d7: free @ d1",
            "Rd1 d4 v: unopposed @ d1",
            // Pawns that it has passed do not count.
            "Rd6 d2 v d4: free unopposed @ d6",
            "Rd1 d4 v d5:",
            "Qd1 v:",
        ],
    );
}

#[test]
fn rook_seventh() {
    expect(
        RookSeventh,
        &["Ra7 v f7: rook @ a7", "Ra7 Rc7 v: rook*2 @ a7 c7", "Ra6 Rb2 Qh7 v:", "Ra8 v Ke7:"],
    );
}

#[test]
fn trapped_rook() {
    expect(
        TrappedRook,
        &[
            "Kf1 Rh1 h2 v: cornered @ h1",
            "Kc1 Rb2 b3 v: cornered @ b2",
            "Rd1 d4 v Nd5: behind_blocked_pawn @ d1",
            // It may castle; its file is open; the king has castled; it is in front of the pawn.
            "Rh1* h2 v:",
            "Kf1 Rh1 v:",
            "Kg1 Rf1 f2 v:",
            "Rd6 d4 v d5:",
        ],
    );
}

#[test]
fn mobility() {
    expect(
        Each::<Officer, _>::new(Mobility),
        &[
            "Nd4 v: safe_squares[0][8] @ d4",
            // Not the pawn at home, the blocked one, nor e6 and c6, which a pawn attacks.
            "Nd4 c2 f3 b3 v f4 d7: safe_squares[0][4] @ d4",
            "Ra1 a2 v Nc3: safe_squares[2][1] @ a1",
            "Qa1 a2 b2 v Rc8: safe_squares[3][2] @ a1",
            "Ba1 b2 v: safe_squares[1][0] @ a1",
            "a2 v:",
        ],
    );
}

#[test]
fn posts() {
    expect(
        Each::<Officer, _>::new(Posts),
        &[
            "Kb1 Nc3 v Kb8: knight[0][2][2] @ c3",
            "Kg1 Nf3 v Kg8: knight[0][2][2] @ f3",
            "Kb1 Bd3 v Kg8: bishop[1][2][4] @ d3",
            "Ra1 v: rook[2][0][7] @ a1",
            "Kg1 Qd2 v Kc5: queen[7][1][3] @ d2",
        ],
    );
}

#[test]
fn space() {
    expect(
        Space,
        &[
            "Kh1 d4 v Kh8: pawn_step @ d5",
            "Kh1 d4 v Kh8 d5:",
            "Kh1 a4 v Kh8 Nc6:",
            "Kh1 Bg2 v Kh8 Ne7: contested*2 bishop_on_center*4 @ c6 d5 e4 f3",
            "Kh1 Bg2 v Kh8 d5 f5: bishop_on_center*3 @ d5 e4 f3",
        ],
    );
}
