use steinitz_pawns::*;

use crate::support::expect;

#[test]
fn candidates() {
    expect(
        Candidates,
        &[
            "b4 c4 v b6: by_rank[3] @ c4",
            "b2 c5 d4 v b7 d7: by_rank[4] @ c5",
            // Too few helpers; the helper has gone ahead; passed already; opposed.
            "b2 c5 v b7 d7:",
            "b5 c4 v b6:",
            "b4 c4 v:",
            "b4 c4 v b6 c6:",
        ],
    );
}

#[test]
fn passer_kings() {
    expect(
        PasserKings,
        &[
            "Kd4 d5 v Kh8: own[4][2] enemy[4][4] file[3][0] @ d5",
            "Ka1 g5 h6 v Kg8 f7: own[5][7] enemy[5][1] file[0][1] @ h6",
            "Kd4 d5 v Kh8 d7:",
        ],
    );
}

#[test]
fn passer_path() {
    expect(
        PasserPath,
        &[
            "b5 v Kh8 Nh7: free @ b5",
            "b6 Rb1 Kc6 v Kh8 Nh7: safe_step[0] escorted[0] free pushed protected @ b6",
            "b7 v Kh7 Ng8: safe_step[1] free @ b7",
            "b7 Ba7 v Kh7 Rf8: escorted[1] @ b7",
            // The rook behind it does not see through it.
            "b5 v Kh8 Rb2: free chased @ b5",
            "b6 v Kh7 Rg8: safe_step[0] @ b6",
            "b5 v Kh8 Nb6:",
            "b3 v Kh8 Nh7:",
            "b5 v Kh8 Nh7 a7:",
        ],
    );
}
