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

#[test]
fn formation() {
    // The traits are 1 opposed, 2 supported, 4 phalanx, 8 lever and 16 rammed.
    expect(
        Formation,
        &[
            "a2 v: by_rank[1][0] by_file[0][0] @ a2",
            "d4 e4 v d5: by_rank[3][12] by_rank[3][21] by_file[3][12] by_file[3][21] @ d4 e4",
            "g2 f3 v f7: by_rank[1][0] by_rank[2][3] by_file[1][0] by_file[2][3] @ f3 g2",
            "v d5:",
        ],
    );
}

#[test]
fn pawn_pairs() {
    expect(
        PawnPairs,
        &["a2 b3 b5 v a5 a7 b6 e6: \
        neighbor[0][0][0] neighbor[0][1][2] neighbor[1][0][0] neighbor[1][2][0] \
        neighbor[2][0][0]*2 neighbor[3][0][0]*2 \
        opponent[0][0][0] opponent[0][1][4] opponent[1][0][0] opponent[1][2][5] \
        opponent[2][0][0]*2 opponent[3][0][0] opponent[3][0][5] \
        rival[0][0][0] rival[0][1][5] rival[1][0][0] rival[1][2][0] \
        rival[2][0][0] rival[2][0][5] rival[3][0][0] rival[3][0][5] @ a2 b3"],
    );
}

#[test]
fn pawn_chances() {
    expect(
        PawnChances,
        &[
            "v: width[0] front[0] passers[0][0] rams[0] open_files[6]",
            "f2 g3 h4 v f7 g6 h5: width[3] front[3] passers[0][0] rams[1] open_files[5] \
            square[1][2] square[2][1] square[3][0] targets",
            "a4 g2 v c5 d5 h7: width[7] front[8] passers[1][2] rams[0] open_files[3] \
            square[1][1] square[3][0] targets*3",
        ],
    );
}
