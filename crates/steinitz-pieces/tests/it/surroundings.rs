use steinitz_core::{Each, EachApart};
use steinitz_facts::Officer;
use steinitz_pieces::{PiecesAndFiles, PostsAndMobility};

use crate::support::expect;

#[test]
fn a_piece_by_the_hindmost_pawns_of_five_files() {
    expect(
        EachApart::new(PiecesAndFiles),
        &[
            "Kh1 Nd5 e4 c2 v Kh8 d6 d7 f7 b5: pawns[0][4][0][1] pawns[0][4][1][24] pawns[0][4][2][1] pawns[0][4][3][8] pawns[0][4][4][3] @ d5",
            "Kh1 Ra1 h2 b3 v Kb8: pawns[2][0][0][0] pawns[2][0][1][0] pawns[2][0][2][0] pawns[2][0][3][16] pawns[2][0][4][0] @ a1",
        ],
    );
}

#[test]
fn a_piece_by_its_safe_squares_and_its_own() {
    expect(
        Each::<Officer, _>::new(PostsAndMobility),
        &["Kh1 Na8 v Kh8 a7: square[0][1][7][7] @ a8", "Kh2 Qd4 v Kc7: square[3][27][3][3] @ d4"],
    );
}
