use steinitz_core::Each;
use steinitz_facts::Officer;
use steinitz_pieces::{PiecesAndFiles, PiecesAndQueens, PostsAndMobility};

use crate::support::expect;

#[test]
fn a_piece_by_the_hindmost_pawns_of_five_files() {
    expect(
        Each::<Officer, _>::new(PiecesAndFiles),
        &[
            "Kh1 Nd5 e4 c2 v Kh8 d6 d7 f7 b5: own[0][4][1] next[0][4][8] next[0][4][24] next_but_one[0][4][1] next_but_one[0][4][3] @ d5",
            "Kh1 Ra1 h2 v Kh8: own[2][0][0] next[2][0][0]*2 next_but_one[2][0][0]*2 @ a1",
        ],
    );
}

#[test]
fn a_piece_by_its_offset_from_an_only_queen() {
    expect(
        Each::<Officer, _>::new(PiecesAndQueens),
        &[
            "Kh1 Bb2 Qd1 v Kg8 Qf6: own[1][66] own[3][56] enemy[1][28] enemy[3][18] @ b2 d1",
            "Kh1 Bb2 v Kg8 Qf6 Qa7: own[1][56] enemy[1][56] @ b2",
        ],
    );
}

#[test]
fn a_piece_by_its_square_and_its_safe_squares() {
    expect(
        Each::<Officer, _>::new(PostsAndMobility),
        &[
            "Kh1 Na8 v Kh8 a7: safe_squares[0][7][0][1] @ a8",
            "Kh2 Qd4 v Kh7: safe_squares[3][3][3][11] @ d4",
        ],
    );
}
