//! The terms that look at attacks, checks and armies in detail.

use steinitz_janggi::{Color, Each, Piece, Position, Rules, prelude::*, terms::*};

use crate::{
    fen_of,
    games::random_positions,
    slow::{Board, Point, points},
    terms::{check, uses},
};

#[test]
fn targets_match_a_slow_count() {
    let mut seen = std::collections::BTreeSet::new();
    for position in random_positions(40).step_by(3) {
        let board = Board::new(&position);
        let bearing = |side: Color, to: Point| {
            let men = points().filter_map(move |at| Some((at, board.at(at)?)));
            men.filter(move |&(at, (owner, _))| owner == side && board.reaches(at, to))
                .map(|(_, (_, piece))| piece)
        };
        let mut expected = [0; 288];
        for (at, (owner, victim)) in points().filter_map(|at| Some((at, board.at(at)?))) {
            let can_take = |&piece: &Piece| (piece, victim) != (Piece::Cannon, Piece::Cannon);
            let attackers: Vec<Piece> = bearing(!owner, at).filter(can_take).collect();
            if let (Some(cheapest), true) = (attackers.iter().min(), victim != Piece::King) {
                let defence = match (bearing(owner, at).count(), attackers.len()) {
                    (0, _) => 0,
                    (1, 2..) => 1,
                    (1, _) => 2,
                    _ => 3,
                };
                let indices = [
                    (usize::from(position.side_to_move() != owner), 2),
                    (defence, 4),
                    ([0, 1, 1, 2, 3, 4, 5][cheapest.index()], 6),
                    (victim.index(), 6),
                ];
                let entry = indices.iter().fold(0, |entry, (index, size)| entry * size + index);
                expected[entry] -= owner.sign();
                seen.insert(entry);
            }
        }
        let expected = expected.iter().enumerate().filter(|(_, count)| **count != 0);
        let expected: Vec<_> = expected.map(|(at, &n)| (format!("exchange[{at}]"), n)).collect();
        let mut found = uses(Targets, &position);
        found.retain(|(name, _)| name.starts_with("exchange"));
        assert_eq!(found, expected, "{position}");
    }
    assert!(seen.len() > 150, "{}", seen.len());
}

#[test]
fn only_the_two_best_threats_count_by_their_size() {
    let ranked = |pieces: &str| {
        let all = uses(Targets, &crate::position(pieces)).into_iter().map(|(name, _)| name);
        all.filter(|name| name.starts_with(['b', 's'])).collect::<Vec<_>>().join(" ")
    };
    // A loose piece is won whole, and a protected one for the pawn that takes it.
    assert_eq!(ranked("Kd1 kf10 Pb6 na6 bc6 b"), "best[4] second[2]");
    assert_eq!(ranked("Kd1 kf10 Pb6 na6 bc6 ca9 rb7 pa7 Pa5 Pc5"), "best[1] best[23] second[15]");
    assert_eq!(ranked("Kd1 kf10 Ra1 na6 pa7"), "");
}

#[test]
fn a_threatened_piece_is_cramped_by_its_retreats() {
    check(
        Cramped,
        &[
            ("Kd1 kf10 Na1 ra5", "piece[17] 1"),
            ("Kd1 kf10 Na1 ra5 pb4 b", "piece[4] 1"),
            ("Kd1 kf10 Na1 ra5 Rb1", ""),
            ("Kd1 kf10 Ne5 ra5", ""),
        ],
    );
}

#[test]
fn legs_and_screens_are_counted() {
    let cases = [
        ("Kd1 kf10 Ne5 Be6", "elephant 2, horse 2"),
        ("Kd1 kf10 Be5 pe6 pg4", "elephant 3"),
        ("Kd1 kf10 Na1 pb2", ""),
    ];
    check(Each::new(Blocked), &cases);
    let cases = [
        ("Kd1 kf10 Ca5", "ahead 1, aside 1"),
        ("Kd1 kf10 Ca5 pa7 pi5", "aside 1"),
        ("Kd1 kf10 Ca5 Pa4 Pb5", "ahead 1"),
    ];
    check(Each::new(IdleCannons), &cases);
}

#[test]
fn pieces_are_placed_by_the_kings_and_the_pawns() {
    check(
        Each::new(PiecesAndKings),
        &[("Ke2 kf10 Nc7", "own[116] 1, enemy[105] 1"), ("Kd1 kf10 Ra1 ri10", "")],
    );
    check(
        Each::new(PiecesAndPawns),
        &[
            ("Kd1 kf10 Ra1 Pa4 pa7", "rook[3] 1"),
            ("Kd1 kf10 Nc5 Pc4 pd6", "horse[36] 1"),
            ("Kd1 kf10 nc6 Pc2 Pa5", "horse[33] -1"),
        ],
    );
}

#[test]
fn a_check_is_safe_where_the_piece_cannot_be_taken() {
    check(
        SafeChecks,
        &[
            ("Kd1 kf10 Ra2", "kinds[24] 1, danger[24] -1"),
            ("Kd1 kf10 Nb8 b", "kinds[2] 1, danger[2] -1"),
            ("Kd1 kf10 Nb8 ad8 b", ""),
        ],
    );
}

#[test]
fn a_line_to_the_king_is_told_by_the_men_on_it() {
    check(
        KingLines,
        &[
            ("Kd1 kf10 Ra10 nc10", "men[169] 1, danger[73] -1"),
            ("Kd1 kf10 Rf2 Pf5 b", "men[52] 1, danger[52] -1"),
            ("Kd1 kf10 Cf2 Pf5 pf7 cf8", "men[114] 1, danger[18] -1"),
            ("Kd1 kf10 Re2 Cg3", ""),
        ],
    );
}

#[test]
fn advisors_count_as_a_pair() {
    check(
        PalaceFormation,
        &[
            ("Kd1 kf10 Ad2 Ae1", "advisors[12] 1, guards[0] -1, guards[6] 1"),
            ("Ke1 ke10 Ad2 Ad1 af9 af10", ""),
        ],
    );
}

#[test]
fn armies_and_bikjang_go_by_the_rules() {
    let under = |rules, pieces| Position::from_fen(&fen_of(pieces), rules).unwrap();
    let names = |all: Vec<(String, i32)>| {
        all.iter().map(|(name, n)| format!("{name} {n}")).collect::<Vec<_>>().join(", ")
    };
    let army = "Kd1 kf10 Ra1 Pa4 ae9";
    check(MatingForce, &[(army, "danger[0] 1, danger[28] -1, counted[1] -1, counted[84] 1")]);
    assert_eq!(
        names(uses(MatingForce, &under(Rules::Casual, army))),
        "danger[0] 1, danger[28] -1, uncounted[1] -1, uncounted[84] 1, pawns[5] 1"
    );
    check(SafeLead, &[("Kd1 kf10 Ra1 Ad2 na9", "against[4] 1"), ("Kd1 kf10 Ba1 pa7", "")]);
    assert_eq!(uses(SafeLead, &under(Rules::Casual, army)), []);

    check(
        Bikjang,
        &[
            ("Ke1 ke10 Pa4", "facing[1] 1"),
            ("Kd1 ke10 Pa4 b", "offer[0] 1"),
            ("Kd1 ke10 Pe4", ""),
            ("Ke1 ke10", ""),
        ],
    );
    assert_eq!(uses(Bikjang, &under(Rules::Modern, "Ke1 ke10 Pa4")), []);
    assert_eq!(names(uses(Bikjang, &under(Rules::Traditional, "Kd1 ke10 Pe4"))), "draw[1] 1");
}
