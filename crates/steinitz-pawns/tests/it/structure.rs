use steinitz_pawns::*;

use crate::support::expect;

#[test]
fn doubled() {
    expect(
        Doubled,
        &[
            "c2 c3 v: pawn @ c2",
            "c2 c6 v c4: pawn @ c2",
            "c2 c3 c5 h2 h4 v: pawn*3 @ c2 c3 h2",
            "c2 d3 v c5 c6:",
        ],
    );
}

#[test]
fn isolated() {
    expect(
        Isolated,
        &[
            "d4 v: exposed @ d4",
            "d4 v d7: opposed @ d4",
            "d4 v d3 c5: exposed @ d4",
            "a2 h2 v h7: opposed exposed @ a2 h2",
            "c2 c4 e2 v: exposed*3 @ c2 c4 e2",
            "c2 d7 v Kh8:",
        ],
    );
}

#[test]
fn backward() {
    expect(
        Backward,
        &[
            "d3 e4 v e5: exposed @ d3",
            "d3 c4 v c5 d6: opposed @ d3",
            // The next square is safe; a neighbor is level; one is behind; there is none.
            "d3 e4 v e6:",
            "d3 c3 e4 v e5:",
            "d3 c2 e4 v e5:",
            "d3 v e5:",
        ],
    );
}

#[test]
fn passed() {
    expect(
        Passed,
        &[
            "d5 v: by_rank[4] @ d5",
            "a2 h7 v: by_rank[1] by_rank[6] @ a2 h7",
            "d5 v c5 d4 f6 Nd6: by_rank[4] @ d5",
            "d3 d5 v: by_rank[4] @ d5",
            "a5 v h6: by_rank[4] @ a5",
            "d5 v d7:",
            "d5 v c6:",
            "d2 v e7:",
        ],
    );
}

#[test]
fn chain() {
    expect(
        Chain,
        &[
            "c3 d4 e5 v: by_rank[3] by_rank[4] @ d4 e5",
            "c3 d4 e3 v: by_rank[3] @ d4",
            "c3 d5 v:",
            "d4 e4 v c3:",
            "h3 a4 a5 v:",
        ],
    );
}

#[test]
fn phalanx() {
    expect(
        Phalanx,
        &[
            "d4 e4 v: by_rank[3]*2 @ d4 e4",
            "f2 g2 h2 a6 b6 v: by_rank[1]*3 by_rank[5]*2 @ a6 b6 f2 g2 h2",
            "d4 f4 v e4:",
            "d4 e5 v:",
            "h3 a4 h4 v:",
        ],
    );
}
