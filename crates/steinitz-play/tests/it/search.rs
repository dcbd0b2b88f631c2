//! The search against brute force, and at its limits.

use std::time::Duration;

use steinitz_board::Position;
use steinitz_core::Game;
use steinitz_janggi::Position as Janggi;
use steinitz_play::{Clock, Limits, Line, Openings, Report, Search, Stop, Value};

use crate::common::{ForWhite, position, simple};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn search<G: Game>(line: &Line<G>, limits: Limits) -> Report<G> {
    Search::new(1).run(line, &mut ForWhite(simple), limits)
}

fn line(fen: &str, moves: &str) -> Line<Position> {
    let mut line = Line::new(position(fen));
    for text in moves.split_whitespace() {
        line.play(line.position().parse_uci(text).unwrap());
    }
    line
}

/// Whether the side to move mates within `moves`, by trying everything.
fn mates(position: &Position, moves: u32) -> bool {
    moves > 0 && position.legal_moves().iter().any(|&mv| is_lost(&position.after(mv), moves - 1))
}

fn is_lost(position: &Position, moves: u32) -> bool {
    let replies = position.legal_moves();
    (position.in_check() || !replies.is_empty())
        && replies.iter().all(|&mv| mates(&position.after(mv), moves))
}

#[test]
fn mate_distances_agree_with_brute_force() {
    let (mut random, mut found) = (fastrand::Rng::with_seed(1), [0; 3]);
    for _ in 0..24 {
        let mut position = position("3qk3/8/8/8/8/8/8/R2QK2R w - - 0 1");
        while position.outcome(&[]).is_none() && position.fullmove_number() < 45 {
            let truth = (1..=2).find(|&moves| mates(&position, moves));
            let report = search(
                &Line::new(position),
                Limits::nodes(if truth.is_some() { 20_000 } else { 300 }),
            );
            match truth {
                Some(moves) => {
                    assert_eq!(
                        report.value,
                        Some(Value::Mate(moves as i32)),
                        "{position}: {report:?}"
                    );
                    assert!(
                        is_lost(&position.after(report.best().unwrap()), moves - 1),
                        "{position}"
                    );
                }
                None => assert!(!matches!(report.value, Some(Value::Mate(1..=2))), "{position}"),
            }
            found[truth.unwrap_or(0) as usize] += 1;
            position = position.after(random.choice(position.legal_moves()).unwrap());
        }
    }
    assert!(found.iter().all(|&count| count >= 20), "{found:?}");
}

#[test]
fn a_finished_game_has_a_verdict_and_no_move() {
    for (fen, value) in [
        ("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1", Value::Mate(0)),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", Value::Centipawns(0)),
    ] {
        let report = search(&line(fen, ""), Limits::depth(3));
        assert_eq!((report.best(), report.value), (None, Some(value)));
    }
    let report = search(&line("7k/8/6K1/8/8/8/8/R7 b - - 0 1", ""), Limits::depth(4));
    assert_eq!(report.value, Some(Value::Mate(-1)));
}

#[test]
fn the_fifty_move_rule_draws_but_mate_outranks_it() {
    let value = |fen| search(&line(fen, ""), Limits::depth(6)).value.unwrap();
    assert_eq!(value("8/8/8/4k3/8/8/8/KQ6 w - - 98 90"), Value::Centipawns(0));
    assert_eq!(value("8/8/8/4k3/8/8/8/KQ6 w - - 0 90"), Value::Centipawns(900));
    assert_eq!(value("7k/8/6K1/8/8/8/8/R7 w - - 99 90"), Value::Mate(1));
}

#[test]
fn the_losing_side_finds_a_perpetual_check() {
    let report = search(&line("6k1/6p1/8/7Q/8/8/qrr5/7K w - - 0 1", ""), Limits::depth(8));
    assert_eq!(report.value, Some(Value::Centipawns(0)));
}

#[test]
fn a_third_occurrence_draws_and_a_second_does_not() {
    let (fen, there_and_back) = ("6nk/8/8/8/8/8/8/KQ6 w - - 0 1", "b1c1 g8f6 c1b1 f6g8 ");
    let second = search(&line(fen, "b1c1 g8f6 c1b1"), Limits::depth(3));
    assert!(matches!(second.value, Some(Value::Centipawns(..-500))), "{second:?}");
    let history = line(fen, &format!("{there_and_back} b1c1 g8f6 c1b1"));
    let third = search(&history, Limits::depth(3));
    assert_eq!(
        (third.best(), third.value),
        (history.position().parse_uci("f6g8"), Some(Value::Centipawns(0)))
    );
}

#[test]
fn the_table_solves_a_deep_pawn_ending() {
    // Lasker and Reichhelm, 1901: only Kb1 wins a pawn, some twenty half-moves on.
    let study = line("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1", "");
    let report = search(&study, Limits::nodes(200_000));
    assert_eq!(report.best(), study.position().parse_uci("a1b1"), "{report:?}");
    assert!(matches!(report.value, Some(Value::Centipawns(180..))), "{report:?}");
}

fn is_repeatable_and_legal<G: Game>() {
    let openings = Openings::<G>::random(G::Rules::default(), 30, 5);
    for index in 0..8 {
        let line = Line::new(openings.get(index));
        let mut strict = ForWhite(|position: &G| {
            assert!(!position.in_check(), "{position}");
            simple(position)
        });
        let mut used = Search::new(1);
        let first = used.run(&line, &mut strict, Limits::nodes(3_000));
        used.clear();
        let second = used.run(&line, &mut strict, Limits::nodes(3_000));
        assert_eq!(
            (&first.variation, first.value, first.nodes),
            (&second.variation, second.value, second.nodes)
        );
        first.variation.iter().fold(line.position().clone(), |position, mv| {
            assert!(position.legal_moves().contains(mv));
            position.after(*mv)
        });
    }
}

#[test]
fn searches_repeat_exactly_and_never_score_a_check() {
    is_repeatable_and_legal::<Position>();
    is_repeatable_and_legal::<Janggi>();
}

#[test]
fn any_limit_leaves_a_legal_move() {
    let line = line(KIWIPETE, "");
    let is_legal =
        |report: Report<Position>| line.position().legal_moves().contains(&report.best().unwrap());
    for nodes in [0, 1, 2, 50, 999] {
        let report = search(&line, Limits::nodes(nodes));
        assert_eq!(report.nodes, nodes);
        assert!(is_legal(report));
    }
    for limits in [Limits::depth(0), Limits::time(Duration::ZERO), Limits::clock(Clock::default())]
    {
        assert!(is_legal(search(&line, limits)));
    }
    let stop = Stop::new();
    stop.request();
    assert!(is_legal(Search::new(0).run_with(
        &line,
        &mut ForWhite(simple),
        Limits::default(),
        &stop,
        &mut |_| {}
    )));
}

#[test]
fn extreme_scores_and_positions_do_not_overflow() {
    let queens = line("3qk3/qqqqqqqq/8/8/8/8/QQQQQQQQ/3QK3 w - - 0 1", "");
    for line in [queens, line(KIWIPETE, "")] {
        let mut wild = ForWhite(|position: &Position| position.key() as i32);
        assert!(Search::new(1).run(&line, &mut wild, Limits::nodes(30_000)).best().is_some());
    }
}

#[test]
fn a_table_that_cannot_be_allocated_is_an_error() {
    // No address space holds the first, and the second overflows a size.
    for megabytes in [usize::MAX >> 22, usize::MAX] {
        assert_eq!(Search::<Position>::try_new(megabytes).unwrap_err().megabytes, megabytes);
    }
}
