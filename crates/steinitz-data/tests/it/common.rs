//! Case files and random games.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use steinitz_board::{Game, Move, Position, Rules};
use steinitz_data::Input;

pub(crate) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub(crate) fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

/// The rows of a table, without its header.
pub(crate) fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(case(name)).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

pub(crate) fn input(bytes: impl Into<Vec<u8>>) -> Input {
    Input::new("test", Cursor::new(bytes.into())).unwrap()
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1886), failure_persistence: None, ..Config::default() }
}

/// Plays the legal move that each choice picks, and lists each move with the position before it.
pub(crate) fn play(mut position: Position, choices: &[u8]) -> (Vec<(Position, Move)>, Position) {
    let mut moves = Vec::new();
    for &choice in choices {
        let legal = position.legal_moves();
        let Some(index) = usize::from(choice).checked_rem(legal.len()) else { break };
        moves.push((position, legal[index]));
        position = position.after(legal[index]);
    }
    (moves, position)
}

/// A random game from the usual array or one of Chess960's, with its last position.
pub(crate) fn games() -> impl Strategy<Value = (Vec<(Position, Move)>, Position)> {
    (prop_oneof![Just(0), 0..960_u32], prop::collection::vec(any::<u8>(), 1..160))
        .prop_map(|(array, choices)| play(Position::start(Rules::Chess960, array), &choices))
}
