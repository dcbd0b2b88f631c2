//! What the benchmarks share.

pub mod host;
pub mod race;

use std::{env, fs};

use steinitz_board::{Game, Position};

/// Quiet positions to start from, as FENs.
///
/// They are the lines of the file that `STEINITZ_ROOTS` names, or else 200 positions from shallow
/// games of Stockfish against itself.
///
/// # Panics
/// If the named file cannot be read.
pub fn roots() -> Vec<String> {
    let text = match env::var("STEINITZ_ROOTS") {
        Ok(path) => fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}")),
        Err(_) => include_str!("../roots.fen").into(),
    };
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
}

/// Each root and then the positions one move on, in the order of a search, without those in check.
///
/// # Panics
/// If a root is no FEN.
pub fn positions() -> Vec<Position> {
    let mut positions = Vec::new();
    for fen in roots() {
        let root: Position = fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"));
        positions.push(root);
        positions.extend(root.legal_moves().into_iter().map(|mv| root.after(mv)));
    }
    positions.retain(|position| !position.in_check());
    positions
}
