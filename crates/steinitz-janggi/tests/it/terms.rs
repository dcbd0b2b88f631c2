//! Each term, on positions built to trigger it and on near misses.

use steinitz_janggi::{
    Color, Each, Facts, Janggi, Piece, Position, Rules, Stack, Steps, Tape, Terms, prelude::*,
    terms::*,
};

use crate::{
    fen_of,
    games::random_positions,
    position,
    slow::{Board, Point, points},
};

/// How much more often each weight applies for Cho than for Han, such as `"beside[1] 2"`.
pub(crate) fn uses<T: Terms<Facts>>(terms: T, position: &Position) -> Vec<(String, i32)> {
    let (stack, mut tape) = (Stack::<Janggi, _, _>::new("test", terms, Sum), Tape::new());
    let mut gradient = vec![[0.0; 2]; stack.values().len()];
    stack.trace(position, &gradient, &mut tape);
    tape.add_gradient(1.0, &mut gradient);
    let mut found = Vec::new();
    for field in stack.layout().fields() {
        for (entry, [middlegame, endgame]) in gradient[field.indices()].iter().enumerate() {
            let name = field.name().split_once('.').unwrap().1;
            let index = if field.shape().is_empty() { "".into() } else { format!("[{entry}]") };
            found.push((format!("{name}{index}"), (middlegame + endgame).round() as i32));
        }
    }
    found.retain(|(_, count)| *count != 0);
    found
}

steinitz_janggi::weights! {
    /// Lets the gauges show in the score, Cho's less Han's.
    struct Sum as "sum" {}
}

impl Step for Sum {
    type Facts = ();

    fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
        use steinitz_janggi::Gauge::{Chances, Danger};
        let [cho, han] = Color::ALL.map(|side| r.gauge(Danger, side) + r.gauge(Chances, side));
        total + cho - han
    }
}

#[track_caller]
pub(crate) fn check<T: Terms<Facts>>(terms: T, cases: &[(&str, &str)]) {
    for (pieces, expected) in cases {
        let found = uses(terms.clone(), &position(pieces));
        let found: Vec<String> = found.iter().map(|(name, n)| format!("{name} {n}")).collect();
        assert_eq!(found.join(", "), *expected, "{pieces}");
    }
}

#[test]
fn mobility_attack_and_protection_match_a_slow_count() {
    for position in random_positions(8).step_by(5) {
        let board = Board::new(&position);
        let men = |side: Color| {
            points().filter_map(move |at| board.at(at).filter(|m| m.0 == side).map(|m| (at, m.1)))
        };
        let for_cho = |count: &dyn Fn(Color) -> usize| {
            count(Color::White) as i32 - count(Color::Black) as i32
        };
        let mut expected = Vec::new();
        for piece in Piece::ALL {
            let moves = for_cho(&|side| {
                let movers = |to: Point| {
                    men(side).filter(|m| m.1 == piece && board.reaches(m.0, to)).count()
                };
                let most = if piece <= Piece::Advisor { 1 } else { 2 };
                points().filter(|&to| board.at(to).is_none()).map(|to| movers(to).min(most)).sum()
            });
            expected.push((piece.to_string(), moves));
        }
        let subjects = |side| men(side).filter(|man| man.1 != Piece::King);
        let attacked = |side: Color| {
            subjects(!side).filter(|to| men(side).any(|from| board.can_move(from.0, to.0))).count()
        };
        expected.push(("piece".into(), for_cho(&attacked)));
        for (name, order) in [("higher", 1.cmp(&2)), ("equal", 1.cmp(&1))] {
            let protects = |guard: (Point, Piece), ward: (Point, Piece)| {
                guard.1.points().cmp(&ward.1.points()) == order && board.reaches(guard.0, ward.0)
            };
            let count =
                |side| subjects(side).filter(|&w| subjects(side).any(|g| protects(g, w))).count();
            expected.push((name.into(), for_cho(&count)));
        }
        expected.retain(|(_, count)| *count != 0);
        assert_eq!(uses((NonCaptures, Attacking, Protecting), &position), expected, "{position}");
    }
}

#[test]
fn tables_fold_the_wings_and_face_their_owner() {
    let tables = (Each::new(PieceSquares), PawnSquares, PalaceSquares);
    check(
        tables,
        &[
            ("Kd1 kf10 Bb6 bh5", ""),
            ("Kd1 kf10 Bh6 ri10", "elephant[26] 1, rook[0] -1"),
            ("Ke2 kf10 Af3 Pe8 pa7", "pawn[0] -1, pawn[24] 1, king[0] -1, king[3] 1, advisor[4] 1"),
        ],
    );
    check(GeneratedSquares, &[("Kd1 kf10 Ng7", "horse[0] 6, horse[1] 2, horse[2] 3, horse[4] 2")]);
}

#[test]
fn mobility_curves_leave_out_what_pawns_attack() {
    let cases = [
        ("Kd1 kf10 Na1", "horse[2] 1"),
        ("Kd1 kf10 Na1 pb4", "horse[1] 1"),
        ("Kd1 kf10 Ca5", "cannon[0] 1"),
        ("Kd1 kf10 Ca5 Pg5", "cannon[2] 1"),
    ];
    check(Each::new(Mobility), &cases);
}

#[test]
fn linked_pawns_stand_side_by_side() {
    check(
        LinkedPawns,
        &[
            ("Kd1 kf10 Pa4 Pb4 pi7", "beside[0] 2"),
            ("Kd1 kf10 Pa5 Pb5 Pc5 pi7", "beside[1] 3, flanked 1"),
            ("Kd1 kf10 Pa4 Pc4 pi7", "near 2"),
            ("Kd1 kf10 Pi4 Pa5 pi7", ""),
            ("Kd1 kf10 Pa4 Pa5 pi7", "backed 1"),
            ("Kd1 kf10 Pa4 Pe8 pi7", "passed 1"),
            ("Kd1 kf10 Pa4 Pe7 pi7", ""),
        ],
    );
}

#[test]
fn cannon_screens_are_counted_to_the_king() {
    check(
        CannonScreens,
        &[
            ("Kd1 ke9 Ce3", "at_king[0] 1"),
            ("Kd1 ke9 Ce3 Pe4 pe7 ae10", "at_king[2] 1"),
            ("Kd1 ke9 Ca9 nb9 ad9", "at_king[7] 1"),
            ("Kd1 ke9 Ce3 Pe4 ce8", "muffled 1"),
            ("Kd1 ke9 Cf3", ""),
        ],
    );
}

#[test]
fn threats_need_a_loose_or_a_dearer_victim() {
    check(
        Threats,
        &[
            ("Kd1 kf10 Ra1 na6 b", "pending[3] 1"),
            ("Kd1 kf10 Ra1 na6", "with_move[3] 1"),
            ("Kd1 kf10 Ra1 na6 pa7 b", ""),
            ("Kd1 kf10 Pb6 na6 pa7 bc6 b", "pending[2] 1, pending[3] 1, fork 1"),
        ],
    );
}

#[test]
fn a_palace_is_judged_by_its_guards_and_its_attackers() {
    check(
        PalaceSafety,
        &[
            ("Kd1 kf10", ""),
            ("Kd1 kf10 nc5", "attacked[2] 1, weak 1"),
            ("Kd1 kf10 nc5 Ad2 af9", "attacked[2] 1"),
            (
                "Kd1 kf10 ra2",
                "attacked[4] 3, weak 3, escapes[1] 1, escapes[3] -1, rooks[0] -1, rooks[1] 1",
            ),
        ],
    );
    check(
        PalaceGuard,
        &[
            ("Kd1 kf10 Ad2 af9", ""),
            ("Kd1 kf10 Ad2 ad9 Ce3", "advisor[3] 1, advisor[5] -1, cannon[7] 1"),
            ("Ke2 kf10", "exposure[0] -1, exposure[3] 1"),
        ],
    );
}

#[test]
fn material_terms_see_the_counts() {
    check(PointCount, &[("Kd1 kf10 Pa4", "lead[0] 1"), ("Kd1 kf10 Pa4 ba10", "")]);
    let casual = Position::from_fen(&fen_of("Kd1 kf10 Pa4"), Rules::Casual).unwrap();
    assert_eq!(uses(PointCount, &casual), []);
    check(
        Imbalance,
        &[(
            "Kd1 kf10 Ca1 Cb1 Pa4 ae9",
            "together[10] 2, together[14] 1, against[0] -1, against[7] 2",
        )],
    );
    check(
        MaterialChances,
        &[("Kd1 kf10 Ra1 Nb1 ae9", "force[0] -1, force[6] 1, guards[0] -1, guards[1] 1")],
    );
    check(Tempo, &[("Kd1 kf10", "move 1"), ("Kd1 kf10 b", "move -1")]);
}

#[test]
fn the_count_takes_over_near_the_move_limit() {
    fn score(steps: impl Steps<Facts>, pieces: &str, rules: Rules, clock: u16) -> i32 {
        let fen = fen_of(pieces).replace(" 0 1", &format!(" {clock} 90"));
        let mut stack = Stack::<Janggi, _, _>::new("test", PieceValues, steps);
        stack.evaluate(&Position::from_fen(&fen, rules).unwrap()).centipawns()
    }
    let pawn_up = |rules, clock| score(MoveLimit, "Kd1 kf10 Pa4", rules, clock);
    assert_eq!(pawn_up(Rules::Janggi, 30), 100);
    assert_eq!(pawn_up(Rules::Janggi, 100), 100 + 500 * 3 / 4);
    assert_eq!(pawn_up(Rules::Modern, 100), 100);
    assert_eq!(pawn_up(Rules::Traditional, 100), 25);
    assert_eq!(score(MoveLimit, "Kd1 kf10 ra5 rb5", Rules::Janggi, 99), -1300);
    assert_eq!(score(CountedDeom, "Kd1 kf10", Rules::Janggi, 0), -75);
    assert_eq!(score(CountedDeom, "Kd1 kf10", Rules::Casual, 0), 0);
}
