use steinitz_pawns::PasserAdvance;

use crate::support::expect;

#[test]
fn a_passed_pawn_by_its_next_square_its_path_and_what_is_behind() {
    expect(
        PasserAdvance,
        &[
            "Kh1 a6 v Kh8: next_square[1][5][0][0][0] path[1][5][0][0][0][0] behind[1][5][0][0] @ a6",
            "Kh1 d5 Rd1 v Kd6 Nf6 b: next_square[0][4][3][0][0] path[0][4][1][0][1][1] behind[0][4][1][0] @ d5",
            "Kh1 b7 Bf4 v Kh8 Rb8 Nd7 Rc8: next_square[1][6][2][1][2] path[1][6][1][1][0][1] behind[1][6][0][0] @ b7",
            "Kb6 b5 v Kh8 Bh2: next_square[1][4][1][0][0] path[1][4][1][0][1][0] behind[1][4][0][0] @ b5",
            "Kh2 a6 v Kh8 Ra1: next_square[1][5][0][0][0] path[1][5][0][0][0][1] behind[1][5][0][1] @ a6",
            "Kh1 a5 v Kh8 b7:",
        ],
    );
}
