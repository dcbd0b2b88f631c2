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
fn rook_seventh() {
    expect(
        RookSeventh,
        &["Ra7 v f7: rook @ a7", "Ra7 Rc7 v: rook*2 @ a7 c7", "Ra6 Rb2 Qh7 v:", "Ra8 v Ke7:"],
    );
}
