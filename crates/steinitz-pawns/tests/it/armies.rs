use steinitz_pawns::{PassersAndPieces, PawnsAndPieces};

use crate::support::expect;

#[test]
fn pawns_and_pieces() {
    expect(
        PawnsAndPieces,
        &[
            "g3 v: with[0][2][1] against[0][2][1] @ g3",
            // Bishops do not count.
            "g3 Bc1 v Qd8 Bc8: with[0][2][1] against[4][2][1] @ g3",
            "d4 Nb1 Ng1 Ra1 v d5 Ra8: with[3][3][3] against[2][3][3] rams[0][1]*2 rams[1][1] @ d4",
        ],
    );
}

#[test]
fn passers_and_pieces() {
    expect(
        PassersAndPieces,
        &[
            "b5 Ra1 v Nh7: with[4][4] against[1][4] chances[4][4] @ b5",
            "b5 Bc1 v Bc8 h3: with[2][4] against[2][4] chances[2][4] counterplay[2][5] @ b5",
            "Qd1 v Qd8 h7: counterplay[6][1]",
            "b5 Ra1 v Nh7 a7:",
        ],
    );
}

#[test]
fn a_pawn_is_unstoppable_outside_the_kings_square() {
    expect(
        PassersAndPieces,
        &[
            "a3 v Kh4: with[0][2] against[0][2] chances[0][2] unstoppable[1] @ a3",
            "a3 v Kg4: with[0][2] against[0][2] chances[0][2] unstoppable[0] @ a3",
            "a3 v Kf4: with[0][2] against[0][2] chances[0][2] @ a3",
            // Its first step is a double one.
            "a2 v Kg3: with[0][1] against[0][1] chances[0][1] unstoppable[0] @ a2",
            "a3 v Kh4 Nh8: with[0][2] against[1][2] chances[1][2] @ a3",
        ],
    );
}
