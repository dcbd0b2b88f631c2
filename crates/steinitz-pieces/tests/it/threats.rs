use steinitz_pieces::{Targets, Threats};

use crate::support::expect;

#[test]
fn a_piece_attacked_by_a_cheaper_man() {
    expect(
        Threats,
        &[
            "e4 v Nd5 e6: by_cheaper[1] @ d5",
            "e4 v Nd5 e6 b: by_cheaper[0] @ d5",
            "Nc3 v Rd5 e6: by_cheaper[1] @ d5",
            "Rd1 v Qd5 e6: by_cheaper[1] @ d5",
            "Qd1 v Rd5 e6:",
            "Rd1 v Rd5 e6:",
        ],
    );
}

#[test]
fn a_minor_piece_attacked() {
    expect(
        Threats,
        &[
            "Bg2 v Nd5 e6: minor @ d5",
            "Nc3 v Bd5 e6: minor @ d5",
            "Nc3 v Nd5 e6:",
            "Rd1 v Nd5 Bb7: minor weak @ d5",
            "Rd1 v Nd5 e6:",
            "Rd1 v Nd5 Bb7 Rd8:",
        ],
    );
}

#[test]
fn weak_and_hanging_men() {
    expect(
        Threats,
        &[
            "Rd1 v d5: weak hanging @ d5",
            "Rd1 v d5 Bb7: weak @ d5",
            "Rd1 Rd2 v d5 Bb7: weak hanging @ d5",
            "Rd1 Rd2 v d5 e6:",
            "Qd1 v Rd5: weak hanging @ d5",
        ],
    );
}

#[test]
fn a_fork() {
    expect(
        Threats,
        &["e4 v Nd5 Bf5 e6: by_cheaper[1]*2 @ d5 f5", "Qd1 v Nh5 Na4: weak*2 hanging*2 @ a4 h5"],
    );
}

#[test]
fn a_pawn_push() {
    expect(
        Threats,
        &[
            "e3 v Nd5: pawn_push @ d5",
            "e2 v Nd5: pawn_push @ d5",
            "e3 d3 v Bd5: pawn_push @ d5",
            // The square is lost to a piece, or to a pawn; the way is blocked.
            "e3 v Bd5:",
            "e3 d3 v Nd5 f5:",
            "e2 Be3 v Nd5:",
        ],
    );
}

#[test]
fn each_target_by_the_turn_its_kind_its_attackers_and_its_guard() {
    expect(
        Targets,
        &[
            "Kh1 e4 v Kh8 Nd5 e6: exchange[1][0][8][3] square[8][4][4] @ d5",
            "Kh1 Rd1 Bg2 v Kb8 d5 b: exchange[0][1][2][0] square[2][4][3] @ d5",
            "Kd4 v Kh8 d5 Bb7: exchange[1][0][5][1] square[5][4][4] @ d5",
            "Kh1 Qa1 v Kg8 Ra8 Rb8 Nb6: exchange[1][0][28][2] square[28][7][7] @ a8",
            "Kh1 Rg1 v Kg8 a7 b:",
        ],
    );
}
