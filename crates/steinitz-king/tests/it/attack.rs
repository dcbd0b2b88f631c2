use steinitz_king::*;

use crate::support::expect;

#[test]
fn king_attack() {
    expect(
        KingAttack,
        &[
            "Ng5 v Kg8: piece @ g5",
            "Bh6 v Kg8: piece*2 @ h6",
            "Rd7 Qh5 v Kg8: piece queen @ d7 h5",
            "Qf6 v Kg8: queen*2 @ f6",
            "Ng4 Rc7 Qh4 v Kg8:",
            "Kg6 f6 h6 v Kg8:",
        ],
    );
}

#[test]
fn back_rank() {
    expect(
        BackRank,
        &[
            "Kg1 f2 g2 h2 v Ra8: no_air @ g1",
            "Kh1 g2 Bh2 v Qd8: no_air @ h1",
            "Kg1 f2 g2 h3 v Ra8 g3: no_air @ g1",
            "Kg1 f2 g2 h3 v Ra8:",
            "Kg1 f2 g2 h2 Ra1 v Bc8 Nb8:",
            "Kg2 f3 g3 h3 f2 h2 v Ra8:",
        ],
    );
}
