use steinitz_pieces::{BadBishop, Outposts};

use crate::support::expect;

#[test]
fn outposts() {
    expect(
        Outposts,
        &[
            "Nd5 e4 v d6 e5: outpost sheltered @ d5",
            "Bd5 e4 v c5: outpost sheltered @ d5",
            "Nc3 e4 v g7: outpost @ d5",
            "Nf3 f4 v d7 f7: sheltered @ f3",
            // A pawn can drive it off; no pawn protects it; it is too far back; it is a rook.
            "Nd5 e4 v c7: sheltered @ d5",
            "Nd5 v:",
            "Nd3 e2 v g7: sheltered @ d3",
            "Rd5 e4 v: sheltered @ d5",
            "Rd3 d4 v:",
        ],
    );
}

#[test]
fn bad_bishop() {
    expect(
        BadBishop,
        &[
            // The bishop on c1 is on the colour of b2 and d4, and the one on c8 on that of a2.
            "Bc1 b2 a2 v: pawn[1][0][1][1] pawn[2][0][1][0] @ a2 b2",
            "Bc1 d4 v Bc8 d5: pawn[1][2][3][3] rammed[1][2] rammed_chances[1][2] @ d4",
            "Bc1 Bf1 h3 v Bc8: pawn[3][1][2][0] @ h3",
            "Nb1 g2 v: pawn[0][0][1][1] @ g2",
            "Bc1 v d5:",
        ],
    );
}
