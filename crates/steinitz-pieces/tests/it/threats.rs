use steinitz_pieces::Threats;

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
