//! The least that an engine asks of the crates: `standard`'s score of a board of its own. The
//! `build` benchmark times how long this takes to compile.

use std::{hint::black_box, time::Instant};

use steinitz::{BoardView, Color, Evaluator, Piece};

const CALLS: u32 = 200_000;

struct Board {
    pieces: [u64; 6],
    sides: [u64; 2],
}

impl BoardView for Board {
    fn pieces(&self, piece: Piece) -> u64 {
        self.pieces[piece as usize]
    }

    fn side(&self, color: Color) -> u64 {
        self.sides[color as usize]
    }

    fn side_to_move(&self) -> Color {
        Color::White
    }

    fn castling_rooks(&self) -> u64 {
        0
    }
}

/// Prints the nanoseconds of a call, on the starting position.
fn main() {
    let both = |rank: u64| rank | rank.swap_bytes();
    let pieces = [0xff00, 0x42, 0x24, 0x81, 0x08, 0x10].map(both);
    let board = Board { pieces, sides: [0xffff, 0xffff << 48] };
    let (mut eval, start) = (steinitz::standard(), Instant::now());
    for _ in 0..CALLS {
        black_box(eval.evaluate(black_box(&board)));
    }
    println!("{}", (start.elapsed() / CALLS).as_nanos());
}
