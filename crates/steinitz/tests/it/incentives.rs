//! The shipped weights point the way that chess does.

use crate::{stack, support::position, white};

const PAWNS: [&str; 2] = ["a2 b2 f2 g2 h2", "a7 b7 f7 g7 h7"];

/// White's score with the kings on g1 and g8, as the mean over both sides' having the move.
fn score(name: &str, white_men: &str, black_men: &str) -> i32 {
    let men = format!("Kg1 {white_men} v Kg8 {black_men}");
    let turns = [men.clone(), men + " b"].map(|men| white(&mut stack(name), &position(&men)));
    (turns[0] + turns[1]) / 2
}

#[track_caller]
fn assert_rising(what: &str, scores: &[i32]) {
    assert!(scores.is_sorted_by(|before, after| before < after), "{what}: {scores:?}");
}

/// Pieces that the two sides trade, from the most to the fewest.
const TRADES: [[&str; 2]; 3] =
    [["Qc2 Ra1 Rf1 Be2", "Qc7 Ra8 Rf8 Be7"], ["Ra1 Rf1 Be2", "Ra8 Rf8 Be7"], ["Rf1", "Rf8"]];

#[test]
fn the_side_ahead_trades_pieces() {
    for (name, extra) in [("classic", "Nd2"), ("classic", "e3"), ("standard", "Nd2")] {
        let scores = TRADES.map(|[ours, theirs]| {
            score(name, &format!("{ours} {extra} {}", PAWNS[0]), &format!("{theirs} {}", PAWNS[1]))
        });
        assert_rising(&format!("{name} with {extra}"), &scores);
    }
}

#[test]
fn the_side_ahead_keeps_its_pawns() {
    for name in ["classic", "standard"] {
        let scores = [["", ""], ["g2", "g7"], ["f2 g2 h2", "f7 g7 h7"]].map(|[ours, theirs]| {
            score(name, &format!("Rc1 Nd2 {ours}"), &format!("Rb8 {theirs}"))
        });
        assert_rising(name, &scores);
    }
}

#[test]
fn the_side_whose_king_is_exposed_trades_pieces() {
    // The same pawns, but White's stand on the wing that its king has left.
    for name in ["classic", "standard"] {
        let scores = TRADES.map(|[ours, theirs]| {
            let men =
                format!("Kg1 {ours} a2 b2 c3 v Kb8 {} a7 b7 c6", theirs.replace("Ra8", "Rd8"));
            white(&mut stack(name), &position(&men.replace("Ra1", "Rd1")))
        });
        assert!(scores[0] < 0, "{name}: {scores:?}");
        assert_rising(name, &scores);
    }
}

#[test]
fn each_pawn_that_leaves_the_king_costs_safety() {
    let safety = |pawns| {
        let [ours, theirs] = TRADES[0];
        let men = format!("Kg1 {ours} {pawns} v Kg8 {theirs} {}", PAWNS[1]);
        // Open files are left out, since they count against the other king too.
        let explanation = stack("classic").explain(&position(&men));
        ["shelter", "holes"].iter().map(|name| explanation.find(name).unwrap().score).sum::<i32>()
    };
    assert_rising("classic", &["", "f2", "f2 h2", "f2 g2 h2"].map(safety));
    assert_rising("classic", &["f3 g3 h3", "f2 g3 h2", "f2 g2 h2"].map(safety));
}

#[test]
fn each_classic_term_has_the_sign_that_its_name_says() {
    let eval = stack("classic");
    for (name, sign, ours, theirs) in [
        ("doubled", -1, "Kg1 c2 c3", "Kg8"),
        ("isolated", -1, "Kg1 d4", "Kg8"),
        ("backward", -1, "Kg1 d3 e4", "Kg8 e5"),
        ("passed", 1, "Kg1 d6", "Kg8"),
        ("chain", 1, "Kg1 c3 d4", "Kg8"),
        ("phalanx", 1, "Kg1 d4 e4", "Kg8"),
        ("shelter", -1, "Kg1 f2 h2", "Kg8 f7 g7 h7"),
        ("holes", -1, "Kg1 f2 g3 h2", "Kg8 f7 g7 h7"),
        ("king_open_files", -1, "Kg1 f2 g2 h2", "Kg8 f7 h7"),
        ("center", 1, "Kg1 Nd5", "Kg8"),
        ("king_attack", 1, "Kg1 Ng5", "Kg8"),
        ("castled", 1, "Kg1", "Ke8"),
        ("castling_rights", -1, "Ke1 Rh1", "Ke8 Rh8*"),
        ("rook_open_file", 1, "Kg1 Rd1", "Kg8"),
        ("rook_seventh", 1, "Kg1 Rd7", "Kg8"),
        ("back_rank", -1, "Kg1 f2 g2 h2", "Kg8 f7 g7 h6"),
    ] {
        let men = format!("{ours} Qa1 Ra2 Bb1 v {theirs} Qa8 Ra7 Bb8");
        let score = eval.explain(&position(&men)).find(name).unwrap().score;
        assert_eq!(score.signum(), sign, "{name}");
    }
}

#[test]
fn every_stack_ranks_the_men_as_players_do() {
    let [ours, theirs] = [0, 1].map(|side| format!("{} {}", TRADES[1][side], PAWNS[side]));
    for name in steinitz::STACKS {
        let with = |man| score(name, &format!("{ours} {man}"), &theirs);
        assert_rising(name, &["", "d2", "Nd2", "Rd2", "Qd2"].map(with));
    }
}

/// Games between strong players have no such positions, so a tune can go astray here.
#[test]
fn odds_given_at_the_start_are_worth_about_the_man() {
    let count = |position| white(&mut stack("material"), &position);
    for black in ["r1bqkbnr", "rn1qkbnr", "1nbqkbnr", "rnb1kbnr", "1nb1kbn1", "4k3"] {
        let odds = position(&format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"));
        for name in steinitz::STACKS {
            let score = white(&mut stack(name), &odds);
            assert!(score >= count(odds).min(1500) / 2, "{name}: {score} against {black}");
        }
    }
}
