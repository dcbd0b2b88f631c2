use steinitz_core::EachApart;
use steinitz_king::{PawnsByKings, PiecesAndKings};

use crate::support::{expect, expect_attack};

#[test]
fn a_piece_by_its_offset_from_each_king() {
    expect(
        EachApart::new(PiecesAndKings),
        &["Kg1 Nf3 v Kg8: own[0][152] enemy[0][40] guard[0][152] @ f3"],
    );
}

#[test]
fn a_piece_endangers_the_other_king() {
    expect_attack(
        EachApart::new(PiecesAndKings),
        &["Kg1 Qa7 v Kg8: own[3][221] enemy[3][109] assault[3][109] @ a7"],
    );
}

#[test]
fn a_pawn_by_the_square_of_each_king() {
    expect(
        PawnsByKings,
        &[
            "Kg1 h3 v Kc8: own[0][1][2][0] enemy[0][2][2][7] @ h3",
            "Ka4 b2 v Ke5: own[3][0][1][1] enemy[3][3][1][6] @ b2",
        ],
    );
}
