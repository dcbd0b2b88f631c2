//! Random games, checked by Fairy-Stockfish's Python binding.
//!
//! pyffish takes over 2 ms to answer anything. So it replays each game once, which checks every
//! move and its SAN, and is asked for all legal moves and for the outcome only at some positions.
//! `JANGGI_GAMES` sets the games for each rule set, and `JANGGI_PROBES` the positions of each kind.

use std::{
    collections::BTreeMap,
    env,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use fastrand::Rng;
use steinitz_janggi::{Move, Position, prelude::*};

use crate::{
    games::{Record, random_game},
    moves::sorted_moves,
};

fn setting(name: &str, default: usize) -> usize {
    env::var(name).map_or(default, |text| text.parse().unwrap())
}

/// Some of the half-moves at which `wanted` holds.
fn sample(game: &Record, rng: &mut Rng, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
    let plies = (0..game.moves.len()).filter(|&ply| wanted(ply));
    let mut plies: Vec<usize> = plies.collect();
    rng.shuffle(&mut plies);
    plies.truncate(setting("JANGGI_PROBES", 2));
    plies
}

#[test]
#[ignore = "needs pyffish"]
fn moves_and_endings_agree_with_pyffish() {
    let mut oracle = Command::new("python3")
        .args(["-c", include_str!("pyffish_oracle.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut questions = oracle.stdin.take().unwrap();
    let mut answers = BufReader::new(oracle.stdout.take().unwrap()).lines();
    let mut tally = BTreeMap::new();
    for (set, &rules) in Position::RULES.iter().enumerate() {
        for number in 0..setting("JANGGI_GAMES", 25) {
            let seed = (4 * number + set) as u64;
            let (game, rng) = (random_game(rules, seed), &mut Rng::with_seed(seed));
            let Record { positions, moves } = &game;
            let mut agree = |question: &str, ply: usize, ours: String| {
                let played: Vec<String> = moves[..ply].iter().map(Move::to_string).collect();
                let line = format!("{question};{rules};{};{}\n", positions[0], played.join(" "));
                questions.write_all(line.as_bytes()).unwrap();
                assert_eq!(ours, answers.next().unwrap().unwrap(), "{line}");
                *tally.entry(format!("asked for {question}")).or_insert(0) += 1;
            };
            let san: Vec<String> = positions.iter().zip(moves).map(|(p, &mv)| p.san(mv)).collect();
            agree("san", moves.len(), san.join(" "));
            let pressed = |ply: usize| positions[ply].in_check() || positions[ply].in_bikjang();
            let plies = [sample(&game, rng, pressed), sample(&game, rng, |ply| !pressed(ply))];
            for ply in plies.concat() {
                agree("moves", ply, sorted_moves(&positions[ply]).join(" "));
            }
            // An ending is most likely to be missed just before ours, or where a move is undone.
            let undone = |ply: usize| ply > 4 && moves[ply - 1].to() == moves[ply - 3].from();
            for ply in sample(&game, rng, undone).into_iter().chain([moves.len() - 1]) {
                agree("claim", ply, "none".into());
            }
            let (last, earlier) = positions.split_last().unwrap();
            let outcome = last.outcome(earlier).unwrap();
            let question = if last.legal_moves().is_empty() { "result" } else { "claim" };
            agree(question, moves.len(), outcome.white_points().to_string());
            *tally.entry(format!("{rules}: {}", outcome.reason)).or_insert(0) += 1;
            *tally.entry("half-moves".into()).or_insert(0) += moves.len();
        }
    }
    drop(questions);
    assert!(oracle.wait().unwrap().success());
    println!("{tally:#?}");
}
