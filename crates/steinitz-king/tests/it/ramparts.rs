use steinitz_king::{KingAndPawns, Ramparts};

use crate::support::expect;

#[test]
fn ramparts() {
    expect(
        Ramparts,
        &[
            // From the edge inward: h3 is blocked by h4, g2 faces g5, and the f-file is open.
            "Kg1 g2 h3 v g5 h4: shelter[1][0][2] shelter[1][1][1] shelter[1][2][0] \
            storm[1][1][4] storm[1][2][0] blocked[3] \
            shelter_danger[0][2] shelter_danger[1][1] shelter_danger[2][0] \
            storm_danger[1][4] storm_danger[2][0] \
            square_danger[0][1] castling[0] castling_danger[0] @ g1",
            // Pawns behind the king do not count.
            "Ka3 a2 b3 v c2: shelter[0][0][0] shelter[0][1][2] shelter[0][2][0] \
            storm[0][0][0] storm[0][1][0] storm[0][2][0] \
            shelter_danger[0][0] shelter_danger[1][2] shelter_danger[2][0] \
            storm_danger[0][0] storm_danger[1][0] storm_danger[2][0] \
            square_danger[2][0] castling[0] castling_danger[0] @ a3",
            "Rh1* d4 f2 v e5: shelter[3][0][1] shelter[3][1][0] shelter[3][2][3] \
            storm[3][0][0] storm[3][1][4] storm[3][2][0] \
            shelter_danger[0][1] shelter_danger[1][0] shelter_danger[2][3] \
            storm_danger[0][0] storm_danger[1][4] storm_danger[2][0] \
            square_danger[0][3] castling[1] castling_danger[1] @ e1",
        ],
    );
}

#[test]
fn king_and_pawns() {
    expect(
        KingAndPawns,
        &[
            "Kg1 f2 v Kb8: king[0][1] pawn[1][10] own_king[65] enemy_king[12] target[4] \
            chances[1][0] defender[0][1] @ f2 g1",
            // The pawn on d5 is protected, so the target is the one on e6.
            "Kd4 v Kc6 d5 e6: king[3][3] target[2] chances[0][3] defender[2][2] @ d4",
        ],
    );
}
