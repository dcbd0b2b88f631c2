use steinitz_king::*;

use crate::support::expect_attack;

#[test]
fn king_attackers() {
    expect_attack(
        KingAttackers,
        &[
            "Ng5 v Kg8: minor*2 @ f7 h7",
            "Bd3 Rf1 v Kg8 f7 h7: minor*2 major*2 @ f6 f7 g6 h7",
            "Qh5 v Kg8 g6 h7: major*3 @ g6 h6 h7",
            "Nf3 Ra1 v Kg8:",
        ],
    );
}

#[test]
fn safe_checks() {
    expect_attack(
        Checks,
        &[
            "Nd5 v Kg8 g7: piece[1] unsafe safe @ e7 f6",
            "Nd5 v Kg8 g7 b: piece[0] unsafe safe @ e7 f6",
            "Ra1 v Kg8 g7: piece[1] safe @ a8",
            "Bf1 v Kg8: piece[1] safe @ c4",
            "Qa1 a2 b2 Nb1 v Kg8:",
            "Qh1 g2 Ng1 v Ka5: queen[1] safe @ h5",
        ],
    );
}

#[test]
fn a_check_on_a_defended_square_is_safe_only_if_the_defender_is_overwhelmed() {
    expect_attack(
        Checks,
        &[
            "Ra1 v Kg8 g7 Bb7: unsafe @ a8",
            "Rf1 v Kg8 g7 Nb6: unsafe @ f8",
            "Rf1 Ba3 b2 b4 v Kg8 g7: unsafe @ f8",
            "Rf1 Ba3 b2 v Kg8 g7: piece[1] safe @ f8",
        ],
    );
}

#[test]
fn discoveries() {
    expect_attack(
        Checks,
        &["Kh1 Rg1 Ng2 f2 v Kg8 f7 h7 Ba8: discovery @ g2", "Kh1 Rg1 g2 f2 v Kg8 f7 h7:"],
    );
}

#[test]
fn king_pressure() {
    expect_attack(
        KingPressure,
        &[
            "Ka1 v Kh8: wing_defense*3 @ g7 g8 h7",
            "Ka1 f6 v Kh8: wing_attack*2 wing_defense*3 @ e7 g7 g8 h7",
            "Ka1 f6 h6 v Kh8 Bf8: wing_attack*3 wing_defense*5 @ e7 g7 g8 h6 h7",
            "Ka1 Rd8 v Kh8 Ne8: wing_attack wing_defense*4 pin @ e8 f6 g7 g8 h7",
        ],
    );
}
