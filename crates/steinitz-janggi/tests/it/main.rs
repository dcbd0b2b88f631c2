//! Tests of the Janggi board, rules and evaluation.

mod details;
mod endings;
mod fen;
mod games;
mod host;
mod moves;
mod pyffish;
mod sentences;
mod slow;
mod stacks;
mod terms;

use steinitz_janggi::{Position, Square};

/// A position from a list such as `"Ke1 Ra1 kd10 b"`: upper case for Cho, and Han's turn at a lone `b`.
fn fen_of(pieces: &str) -> String {
    let mut ranks = [['1'; 9]; 10];
    for piece in pieces.split(' ').filter(|&word| word != "b") {
        let square = piece[1..].parse::<Square>().unwrap();
        ranks[9 - square.rank() as usize][square.file() as usize] = piece.chars().next().unwrap();
    }
    let board = ranks.map(String::from_iter).join("/");
    format!("{board} {} - - 0 1", if pieces.ends_with(" b") { 'b' } else { 'w' })
}

fn position(pieces: &str) -> Position {
    fen_of(pieces).parse().unwrap()
}
