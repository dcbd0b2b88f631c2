use steinitz_king::{Castled, CastlingRights};

use crate::support::expect;

#[test]
fn castled() {
    expect(
        Castled,
        &[
            "Kg1 Rf1 Ra1 v: king @ g1",
            "Kc1 Rd1 Rh1 v: king @ c1",
            "Kh1 Rg1 v: king @ h1",
            "Kb1 v: king @ b1",
            // A rook is shut in; the king is in the middle; it has left the back rank.
            "Kg1 Rh1 v:",
            "Kc1 Ra1 v:",
            "Kf1 Rg1 v:",
            "Ke1 Ra1* Rh1* v:",
            "Kd1 Rc1 v:",
            "Kg2 Rf1 v:",
            // A Chess960 king that merely starts there.
            "Kg1 Ra1* v:",
        ],
    );
}

#[test]
fn castling_rights() {
    expect(
        CastlingRights,
        &[
            "Ra1* Rh1* v:",
            "Ra1* Rh1 v Ra8* Rh8*: lost @ e1",
            "Ra1 Rh1* v: lost @ e1",
            "Ke2 Ra1 Rh1 v: lost*2 @ e2",
            "Kf1 Ra1 Rh1 v: lost*2 @ f1",
            "Kg1 Ra1 Rf1 v:",
            "Kc1 Rd1 Rh1 v:",
        ],
    );
}
