//! Solves king and pawn against king, and writes one bit a position.

use std::{array, env, fs, io, path::PathBuf, sync::LazyLock};

#[path = "src/kpk/index.rs"]
mod index;

use index::{POSITIONS, index};

fn distance(a: usize, b: usize) -> usize {
    (a % 8).abs_diff(b % 8).max((a / 8).abs_diff(b / 8))
}

/// Listed once, since a build script runs unoptimised.
fn king_moves(from: usize) -> impl Iterator<Item = usize> {
    static MOVES: LazyLock<[Vec<usize>; 64]> = LazyLock::new(|| {
        array::from_fn(|from| (0..64).filter(|&to| distance(from, to) == 1).collect())
    });
    MOVES[from].iter().copied()
}

fn pawn_attacks(pawn: usize, square: usize) -> bool {
    square / 8 == pawn / 8 + 1 && (square % 8).abs_diff(pawn % 8) == 1
}

/// Whether a queen, or else a rook, on `from` attacks `to` past the white king.
fn line_attacks(queen: bool, from: usize, to: usize, king: usize) -> bool {
    let delta = |square: usize| {
        ((square % 8) as isize - (from % 8) as isize, (square / 8) as isize - (from / 8) as isize)
    };
    let (files, ranks) = delta(to);
    let aligned = (files == 0) != (ranks == 0) || queen && files != 0 && files.abs() == ranks.abs();
    let steps = 1..files.abs().max(ranks.abs());
    aligned && steps.into_iter().all(|n| delta(king) != (n * files.signum(), n * ranks.signum()))
}

/// A queen or a rook wins unless it is taken at once or gives stalemate.
fn promotion_wins(white: usize, square: usize, black: usize) -> bool {
    let hangs = distance(black, square) == 1 && distance(white, square) > 1;
    !hangs
        && [true, false].into_iter().any(|queen| {
            let attacked = |to| distance(white, to) <= 1 || line_attacks(queen, square, to, white);
            attacked(black) || king_moves(black).any(|to| !attacked(to))
        })
}

fn white_can_win(won: &[bool], white: usize, pawn: usize, black: usize) -> bool {
    let then = |white, pawn| won[index(false, white, pawn, black)];
    let free = |square| square != white && square != black;
    let by_pawn = match pawn / 8 {
        6 => promotion_wins(white, pawn + 8, black),
        1 => then(white, pawn + 8) || free(pawn + 16) && then(white, pawn + 16),
        _ => then(white, pawn + 8),
    };
    free(pawn + 8) && by_pawn
        || king_moves(white).any(|to| to != pawn && distance(to, black) > 1 && then(to, pawn))
}

fn black_must_lose(won: &[bool], white: usize, pawn: usize, black: usize) -> bool {
    let legal = |&to: &usize| distance(to, white) > 1 && !pawn_attacks(pawn, to);
    let mut moves = king_moves(black).filter(legal).peekable();
    moves.peek().is_some() && moves.all(|to| to != pawn && won[index(true, white, pawn, to)])
}

fn main() -> io::Result<()> {
    let mut won = vec![false; POSITIONS];
    // A pawn never goes back, so each square needs only those ahead of it.
    for pawn in (8..56).rev().filter(|pawn| pawn % 8 < 4) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (white, black) in (0..64 * 64).map(|both| (both / 64, both % 64)) {
                if white == pawn || black == pawn || distance(white, black) <= 1 {
                    continue;
                }
                let [to_move, to_wait] = [true, false].map(|turn| index(turn, white, pawn, black));
                if !won[to_move] && !pawn_attacks(pawn, black) {
                    won[to_move] = white_can_win(&won, white, pawn, black);
                    changed |= won[to_move];
                }
                if !won[to_wait] {
                    won[to_wait] = black_must_lose(&won, white, pawn, black);
                    changed |= won[to_wait];
                }
            }
        }
    }
    let pack = |bits: &[bool]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    println!("cargo::rerun-if-changed=src/kpk/index.rs");
    fs::write(folder.join("kpk.bin"), won.chunks(8).map(pack).collect::<Vec<u8>>())
}
