//! How often `standard` mates a bare king from random starts, with our search on both sides.
//!
//! `cargo bench --bench mates`

use std::{process::ExitCode, thread};

use steinitz::{Color, Game, Position};
use steinitz_play::{Limits, Openings, SelfPlay};

const STARTS: usize = 50;
const NODES: u64 = 100_000;

/// White to move, with no piece that the bare king could take or fork, and not a dead draw.
fn start(pieces: &str, random: &mut fastrand::Rng) -> Option<Position> {
    let mut board: Vec<_> = format!("{:1<64}", format!("Kk{pieces}")).chars().collect();
    random.shuffle(&mut board);
    let ranks: Vec<String> = board.chunks(8).map(String::from_iter).collect();
    let text = (2..=8)
        .rev()
        .fold(ranks.join("/"), |text, run| text.replace(&"1".repeat(run), &run.to_string()));
    let position: Position = format!("{text} w - - 0 1").parse().ok()?;
    let king = board.iter().position(|&letter| letter == 'k')?;
    let is_near =
        |square: usize| (square / 8).abs_diff(king / 8).max((square % 8).abs_diff(king % 8)) < 2;
    let is_safe = (0..64).all(|square| !is_near(square) || "k1".contains(board[square]));
    (is_safe && position.outcome(&[]).is_none()).then_some(position)
}

fn main() -> ExitCode {
    let (mut random, mut status) = (fastrand::Rng::with_seed(1), ExitCode::SUCCESS);
    for (pieces, required) in [("Q", 50), ("R", 50), ("BB", 50), ("BN", 45)] {
        let starts = std::iter::repeat_with(|| start(pieces, &mut random)).flatten().take(STARTS);
        let openings =
            Openings::book(Default::default(), starts.collect(), 0, 1).expect("no game is over");
        let mut run = SelfPlay::new(openings, Limits::nodes(NODES));
        run.threads = thread::available_parallelism().map_or(1, usize::from);
        let mut lengths = Vec::new();
        for (game, _) in run.games(steinitz::by_name("standard").expect("a stack"), STARTS as u64) {
            match game.outcome.winner {
                Some(Color::White) => lengths.push(game.line.moves().len().div_ceil(2)),
                _ => println!("  {}: {}", game.line.positions()[0], game.outcome.reason),
            }
        }
        let longest = lengths.iter().max().unwrap_or(&0);
        println!(
            "K{pieces} against K: {} of {STARTS} mated, the longest in {longest} moves",
            lengths.len()
        );
        if lengths.len() < required {
            status = ExitCode::FAILURE;
        }
    }
    status
}
