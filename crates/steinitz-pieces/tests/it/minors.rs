use steinitz_pieces::{BadBishop, Outposts};

use crate::support::expect;

#[test]
fn outposts() {
    expect(
        Outposts,
        &[
            "Nd5 e4 v d6 e5: knight shielded @ d5",
            "Bd5 e4 v c5: bishop @ d5",
            "Nc3 e4 v g7: reachable @ d5",
            "Nf3 f4 v d7 f7: shielded @ f3",
            // A pawn can drive it off; no pawn protects it; it is too far back; it is a rook.
            "Nd5 e4 v c7:",
            "Nd5 v:",
            "Nd3 e2 v g7:",
            "Rd5 e4 v:",
        ],
    );
}

#[test]
fn bad_bishop() {
    expect(
        BadBishop,
        &[
            "Bc1 b2 a2 v: pawns @ b2",
            "Bc1 d4 e4 v d5: pawns center_pawns blocked @ d4",
            "Bf1 d4 v d5 e5: enemy_pawns @ d5",
            "Bc1 Bf1 a2 b2 v: pawns*2 @ a2 b2",
            "Nb1 d4 v Bf8 d5:",
        ],
    );
}
