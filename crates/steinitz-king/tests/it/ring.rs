use steinitz_king::KingRing;

use crate::support::expect_attack;

#[test]
fn weak_squares_and_safe_checks_by_the_kings_flights() {
    expect_attack(
        KingRing,
        &[
            "Kh1 Ra1 v Kg8 f7 g7 h7: check_danger[1][2][0][1][0] check[1][2][0][1][0] @ g8",
            "Kh1 Ra1 v Kg8 Rb8 f7 g7 h7:",
            "Kh1 Qh5 Ng5 v Kg8 Rf8 f7 g7 h7: weak[1][1][0] check_danger[1][1][0][0][1] check[1][1][0][0][1] @ g8",
            "Kh1 Ng5 v Kh8 Rg8 g7 h7 b: weak[0][0][0] check_danger[0][0][1][0][0] check[0][0][1][0][0] @ h8",
        ],
    );
}
