//! `standard` knows the textbook endings, and more men never make a won one score less.

use std::collections::BTreeMap;

use fastrand::Rng;
use steinitz::{Color, Game, Piece, Position, Square, Weights, terms::pawn_wins};

use crate::{Eval, rows, stack, support::position, white};

const CASES: &str = include_str!("../cases/endings.tsv");
/// Made by `endings.py sample`, as docs/strength.md tells.
const SAMPLE: &str = include_str!("../cases/random-endings.tsv");

fn is_right(eval: &mut Eval, row: &[&str]) -> bool {
    let score = white(eval, &position(row[1]));
    match row[2] {
        "white" => score >= 200,
        "black" => score <= -200,
        _ => score.abs() <= 100,
    }
}

#[test]
fn the_textbook_cases_get_their_verdicts() {
    let (mut eval, cases) = (stack("standard"), rows(CASES));
    let wrong: Vec<_> = cases.iter().filter(|row| !is_right(&mut eval, row)).collect();
    assert!(wrong.len() * 20 <= cases.len(), "{wrong:#?}");
}

#[test]
fn random_endings_of_every_kind_mostly_get_their_verdicts() {
    let (mut eval, mut kinds) = (stack("standard"), BTreeMap::<_, Vec<bool>>::new());
    for row in rows(SAMPLE) {
        let verdict = is_right(&mut eval, &row);
        kinds.entry(row[0]).or_default().push(verdict);
        kinds.entry("all").or_default().push(verdict);
    }
    for (kind, verdicts) in kinds {
        let percent = 100 * verdicts.iter().filter(|&&right| right).count() / verdicts.len();
        assert!(percent >= if kind == "all" { 90 } else { 80 }, "{kind}: {percent}%");
    }
}

#[test]
fn a_won_pawn_ending_scores_no_less_with_a_piece_more() {
    let mut eval = stack("standard");
    for row in rows(include_str!("../cases/more-is-better.tsv")) {
        let [more, less] = [row[0], row[1]].map(|fen| white(&mut eval, &position(fen)));
        assert!(more >= less, "{}: {more} against {less}", row[0]);
    }
}

/// With one more man on a random square, if that is legal, quiet and no stalemate.
fn with(position: &Position, side: Color, piece: Piece, rng: &mut Rng) -> Option<Position> {
    let (mut setup, square) = (*position.setup(), Square::new(rng.u32(..64)).bitboard());
    if ((setup.sides[0] | setup.sides[1]) & square).any() {
        return None;
    }
    setup.pieces[piece.index()] |= square;
    setup.sides[side.index()] |= square;
    Position::try_from(setup).ok().filter(|more| !more.legal_moves().is_empty())
}

#[test]
fn a_won_pawn_ending_gains_by_any_man_of_the_winner_and_by_none_of_the_loser() {
    let (mut eval, mut rng, mut compared) = (stack("standard"), Rng::with_seed(1), 0);
    for _ in 0..2000 {
        let [king, pawn, prey] = [0..64, 8..56, 0..64].map(|range| Square::new(rng.u32(range)));
        let turn = Color::ALL[rng.usize(..2)];
        if !pawn_wins(Color::White, king, pawn, prey, turn) {
            continue;
        }
        let mover = if turn == Color::White { "" } else { " b" };
        let less = position(&format!("K{king} {pawn} v K{prey}{mover}"));
        for (side, &piece) in Color::ALL
            .into_iter()
            .flat_map(|side| Piece::ALL[..5].iter().map(move |piece| (side, piece)))
        {
            if let Some(more) = with(&less, side, piece, &mut rng) {
                let gain = (white(&mut eval, &more) - white(&mut eval, &less)) * side.sign();
                assert!(gain > 0, "{more}");
                compared += 1;
            }
        }
    }
    assert!(compared > 5000, "{compared}");
}

/// Another man can take the pawn's last move or stand in its way, so a few may lose by it.
#[test]
fn other_won_endings_seldom_lose_by_another_man() {
    let (mut eval, mut rng) = (stack("standard"), Rng::with_seed(2));
    let (mut compared, mut worse) = (0, Vec::new());
    for row in rows(SAMPLE).iter().filter(|row| row[2] != "draw") {
        let (less, winner) =
            (position(row[1]), if row[2] == "white" { Color::White } else { Color::Black });
        for more in Piece::ALL[..5].iter().filter_map(|&piece| with(&less, winner, piece, &mut rng))
        {
            compared += 1;
            if (white(&mut eval, &more) - white(&mut eval, &less)) * winner.sign() < 0 {
                worse.push(more.to_string());
            }
        }
    }
    assert!(compared > 500 && worse.len() * 100 < compared, "{worse:#?}");
}

#[test]
fn each_stage_of_a_win_scores_more_than_the_last() {
    let mut eval = stack("standard");
    for stages in [
        &[
            "Kg1 a4 v Kg7 f7 g6 h7",
            "Kg1 a5 v Kg7 f7 g6 h7",
            "Kg1 a7 v Kg7 f7 g6 h7",
            "Kg1 Qa8 v Kg7 f7 g6 h7",
        ][..],
        &["Kg1 a5 v Kg7 h7", "Kg1 a7 v Kg7 h7", "Kg1 Qa8 v Kg7 h7", "Kg1 Qa8 v Kg7"],
        &["Kc8 Rd1 c7 v Ke7 Rb2", "Kb8 Rd1 Qc8 v Ke7 Ra2", "Kb8 Rd1 Qc8 v Ke7"],
        &["Kh1 Ra8 v Kb3 h6", "Kh4 Ra8 v Kb3 h6", "Kh4 Ra8 v Kb3"],
        &["Kd4 Bc1 e4 v Kd6", "Kd5 Bc1 e6 v Kd8", "Kd5 Bc1 Qe8 v Kb7"],
    ] {
        let scores: Vec<_> = stages.iter().map(|men| white(&mut eval, &position(men))).collect();
        assert!(scores[0] >= 200 && scores.is_sorted_by(|a, b| a < b), "{stages:?}: {scores:?}");
    }
}

#[test]
fn a_wall_holds_only_while_no_man_can_reach_a_pawn() {
    let mut eval = stack("standard");
    let mut score = |extra: &str| {
        white(&mut eval, &position(&format!("Kd2 b4 d4 f4 h4 {extra} v Kd7 b5 d5 f5 h5")))
    };
    for extra in ["Bc1", "Bc1 Be1", "b2 d3 h2"] {
        assert!((1..=40).contains(&score(extra)), "{extra}");
    }
    for extra in ["Bf1", "Nb1", "Ra1", "Qd1", "Bc1 a2"] {
        assert!(score(extra) > 100, "{extra}");
    }
}

#[test]
fn a_stalemated_bare_king_is_a_draw() {
    let mut eval = stack("standard");
    assert_eq!(white(&mut eval, &position("Kg1 Qb6 v Ka8 b")), 0);
    assert!(white(&mut eval, &position("Kg1 Qb6 v Ka8")) > 2000);
}

/// The first revision's defaults are what an empty file of that age falls back on.
#[test]
fn a_file_of_the_first_revision_gets_no_new_verdict() {
    let mut eval = stack("standard");
    eval.set_weights(&Weights::new("chess", "standard")).unwrap();
    for (fen, score) in [
        ("8/5pkp/6p1/P7/8/8/8/6K1 w - - 0 1", -148),
        ("6k1/1R6/8/6KP/8/8/2b5/8 w - - 0 1", 695),
        ("r7/3k4/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/3K4/8 w - - 0 1", -1148),
        ("8/8/1K6/7p/2R5/5k2/8/8 b - - 0 1", 353),
    ] {
        assert_eq!(white(&mut eval, &position(fen)), score, "{fen}");
    }
}
