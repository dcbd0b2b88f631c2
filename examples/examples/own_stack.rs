//! A term of your own, with every command of `steinitz`:
//! `cargo run --release --example own_stack -- explain startpos`.

use std::process::ExitCode;

use steinitz::{Color, Piece, StandardWith, facts::Placement, prelude::*, weights};

weights! {
    /// Rooks that share a file back each other up, so that they can force their way down it.
    struct DoubledRooks as "my_doubled_rooks" {
        ROOK = (10, 5);
    }
}

impl Term for DoubledRooks {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let rooks = board.pieces(us, Piece::Rook);
        r.on(Self::ROOK, rooks & rooks.forward(us).fill_forward(us));
    }
}

fn mine() -> StandardWith<DoubledRooks> {
    steinitz::standard().with(DoubledRooks).named("mine")
}

fn main() -> ExitCode {
    steinitz_cli::App::new().chess(mine()).run()
}

#[test]
fn the_stack_passes_its_check() {
    steinitz::check(&mine()).unwrap();
}
