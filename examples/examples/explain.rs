//! Scores a position and says why: `cargo run --example explain -- "FEN"`.

use steinitz::{Color, Position, Square, prelude::*};

const ISOLATED_QUEEN_PAWN: &str = "r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 3 10";

fn main() -> anyhow::Result<()> {
    let fen = std::env::args().nth(1);
    let position: Position = fen.as_deref().unwrap_or(ISOLATED_QUEEN_PAWN).parse()?;
    let mut eval = steinitz::standard();

    let score = eval.evaluate_for(&position, Color::White);
    println!("{score:+} centipawns: White expects {:.2} of a point", score.expected_result());

    let mut parts = eval.explain(&position).parts;
    assert_eq!(parts.iter().map(|part| part.score).sum::<i32>(), score.centipawns());
    parts.retain(|part| part.score != 0);
    parts.sort_by_key(|part| -part.score.abs());
    for part in parts {
        print!("{:>+6}  {:<20}", part.score, part.name);
        for square in part.squares() {
            print!(" {}", Square::new(square.into()));
        }
        println!();
    }
    Ok(())
}
