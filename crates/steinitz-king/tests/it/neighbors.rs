use steinitz_core::Each;
use steinitz_facts::Officer;
use steinitz_king::{PawnsByKings, PiecesAndKings};

use crate::support::{expect, expect_attack};

#[test]
fn a_piece_by_its_offset_from_each_king() {
    expect(
        Each::<Officer, _>::new(PiecesAndKings),
        &["Kg1 Nf3 v Kg8: own[0][73] enemy[0][17] guard[0][73] @ f3"],
    );
}

#[test]
fn a_piece_endangers_the_other_king() {
    expect_attack(
        Each::<Officer, _>::new(PiecesAndKings),
        &["Kg1 Qa7 v Kg8: own[3][110] enemy[3][54] assault[3][54] @ a7"],
    );
}

#[test]
fn a_pawn_by_the_square_of_each_king() {
    expect(
        PawnsByKings,
        &[
            "Kg1 h3 v Kc8: own[0][1][8] enemy[0][2][15] @ h3",
            "Ka4 b2 v Ke5: own[3][0][1] enemy[3][3][6] @ b2",
        ],
    );
}
