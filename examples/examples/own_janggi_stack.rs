//! A Janggi term of your own, with every command of `steinitz`:
//! `cargo run --release --example own_janggi_stack -- explain startpos`.

use std::process::ExitCode;

use steinitz_janggi::{Color, Each, Piece, StandardWith, facts::Officer, prelude::*, weights};

weights! {
    /// A cannon moves only by jumping, so one without a screen is out of play.
    struct StuckCannon as "my_stuck_cannon" {
        CANNON = (-30, -60);
    }
}

impl Term for StuckCannon {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        if officer.piece() == Piece::Cannon && officer.attacks().is_empty() {
            r.on(Self::CANNON, officer.square());
        }
    }
}

fn mine() -> StandardWith<Each<Officer, StuckCannon>> {
    steinitz_janggi::standard().with(Each::new(StuckCannon)).named("mine")
}

fn main() -> ExitCode {
    steinitz_cli::App::new().janggi(mine()).run()
}

#[test]
fn the_stack_passes_its_check() {
    steinitz_janggi::check(&mine()).unwrap();
}
