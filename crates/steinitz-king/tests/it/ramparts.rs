use steinitz_king::{KingAndPawns, KingAndPieces, Ramparts};

use crate::support::{expect, expect_attack};

#[test]
fn ramparts() {
    expect(
        Ramparts,
        &[
            // From the edge inward: h3 is blocked by h4, g2 faces g5, and the f-file is open.
            "Kg1 g2 h3 v g5 h4: shelter[1][0][2] shelter[1][1][1] shelter[1][2][0] \
            storm[1][0][3] storm[1][1][4] storm[1][2][0] \
            front[0][2][3] front[1][1][4] front[2][0][0] \
            front_danger[0][2][3] front_danger[1][1][4] front_danger[2][0][0] \
            square_danger[0][1] castling[0] castling_danger[0] @ g1",
            // Pawns behind the king do not count.
            "Ka3 a2 b3 v c2: shelter[0][0][0] shelter[0][1][2] shelter[0][2][0] \
            storm[0][0][0] storm[0][1][0] storm[0][2][0] \
            front[0][0][0] front[1][2][0] front[2][0][0] \
            front_danger[0][0][0] front_danger[1][2][0] front_danger[2][0][0] \
            square_danger[2][0] castling[0] castling_danger[0] @ a3",
            "Rh1* d4 f2 v e5: shelter[3][0][1] shelter[3][1][0] shelter[3][2][3] \
            storm[3][0][0] storm[3][1][4] storm[3][2][0] \
            front[0][1][0] front[1][0][4] front[2][3][0] \
            front_danger[0][1][0] front_danger[1][0][4] front_danger[2][3][0] \
            square_danger[0][3] castling[1] castling_danger[1] @ e1",
        ],
    );
}

#[test]
fn king_and_pieces() {
    expect(
        KingAndPieces,
        &[
            "Kg1 v: square[0][0][1] army[0] bishops[0][0][1] @ g1",
            // The king on g1 shares its colour with the bishop on f8, and not with the one on f1.
            "Kg1 Bf1 v Bf8 Ra8: square[1][0][1] army[6] bishops[2][1][1] @ g1",
            "Kd2 v Qa8 Nb8: square[2][1][3] army[9] bishops[0][0][3] @ d2",
        ],
    );
}

#[test]
fn king_and_pawns() {
    expect(
        KingAndPawns,
        &[
            "Kg1 f2 v Kb8: king[0][1] pawn[1][10] own_king[65] enemy_king[12] guard[65] target[4] \
            chances[1][0] defender[0][1] @ f2 g1",
            // The pawn on d5 is protected, so the target is the one on e6. Both endanger the king.
            "Kd4 v Kc6 d5 e6: king[3][3] assault[41] assault[48] target[2] \
            chances[0][3] defender[2][2] @ d4",
        ],
    );
    // Seen in the danger to the other king, `assault` takes the place of `guard`.
    expect_attack(
        KingAndPawns,
        &["Kg1 f2 v Kb8: king[0][1] pawn[1][10] own_king[65] enemy_king[12] assault[12] \
        target[4] chances[1][0] defender[0][1] @ f2 g1"],
    );
}
