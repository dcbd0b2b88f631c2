use steinitz_pieces::*;

use crate::support::expect;

#[test]
fn non_captures() {
    expect(
        NonCaptures,
        &[
            "Nd4 v: move[0]*8 @ d4",
            "Nd4 e2 v c6: move[0]*6 @ d4",
            "Bc1 Rh1 h3 v: move[1]*7 move[2]*3 @ c1 h1",
            "Qa1 v a3 c3: move[3]*5 @ a1",
            "Ba1 b2 v:",
        ],
    );
}

#[test]
fn attacking() {
    expect(
        Attacking,
        &[
            "Nd4 v c6 Bf5 d5: man*2 @ c6 f5",
            "e4 Rd1 v d5: man @ d5",
            "Ke4 v Nd4: man @ d4",
            "Ra1 a2 v a7:",
            "Re2 v b:",
        ],
    );
}

#[test]
fn protecting() {
    expect(
        Protecting,
        &[
            "d4 Ne5 v: higher @ e5",
            "Kh1 Nf3 Rd4 Qd2 v: higher*2 @ d2 d4",
            "d4 c5 v: equal @ c5",
            "Ra1 Ra4 v: equal*2 @ a1 a4",
            "Nb1 Ba3 v: equal @ a3",
            // A dearer man or the king protects; the man belongs to the enemy.
            "Ra1 Na4 d2 v:",
            "d4 v Nc5:",
        ],
    );
}

#[test]
fn tempo() {
    expect(Tempo, &["v: to_move", "v b:"]);
}
