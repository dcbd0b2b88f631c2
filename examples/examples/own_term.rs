//! Tunes a new term through the libraries, without the command, and finds it in an explanation:
//! `cargo run --release --example own_term -- POSITIONS`.

use steinitz::{Color, Facts, Piece, Position, Square, prelude::*, weights};
use steinitz_data::{Input, LabelOptions, SampleReader};
use steinitz_tune::{Dataset, Options, Tuner};

weights! {
    /// Rooks with room to move, and rooks that guard each other. The tuner finds the values.
    struct ActiveRooks as "my_active_rooks" {
        SQUARE = (0, 0);
        CONNECTED = (0, 0);
    }
}

impl Term for ActiveRooks {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, board: &Facts, us: Color, r: &mut impl Reading) {
        for (rook, attacks) in board.attacks_by_piece(us, Piece::Rook) {
            let room = attacks & !board.side(us);
            r.times_on(Self::SQUARE, room.count() as i32, rook);
        }
        r.on(Self::CONNECTED, board.pieces(us, Piece::Rook) & board.attacks(us, Piece::Rook));
    }
}

fn main() -> anyhow::Result<()> {
    let sample_file = concat!(env!("CARGO_MANIFEST_DIR"), "/data/train.txt");
    let input = Input::open(std::env::args().nth(1).as_deref().unwrap_or(sample_file))?;
    let mut data = Dataset::<Position>::new();
    for sample in SampleReader::new(input, Default::default(), &LabelOptions::default())? {
        let sample = sample?;
        data.push(&sample.position, sample.score, sample.result.map(f64::from));
    }

    let mut eval = steinitz::fast().with(ActiveRooks);
    let mut options = Options::default();
    options.only = vec!["my_active_rooks".into()];
    let tuned = Tuner::new(data).tune(&mut eval, &options)?;
    let (before, after) = (tuned.history[0].training, tuned.losses.training);
    println!("loss {before:.5} before, {after:.5} after");
    tuned.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    assert!(after < before);
    for entry in tuned.weights.entries().filter(|entry| entry.name.starts_with("my_active_rooks")) {
        println!("{} = {:?}", entry.name, entry.pairs()[0]);
    }

    let position: Position = "rb4kr/pp3ppp/2p5/8/8/2P3B1/PP3PPP/3RR1K1 w - - 0 20".parse()?;
    let explanation = eval.explain(&position);
    let part = explanation.find("my_active_rooks").expect("every term is explained");
    let squares = part.squares().into_iter().map(|square| Square::new(square.into()).to_string());
    println!("{} gives {:+} on {}", part.name, part.score, Vec::from_iter(squares).join(" "));
    assert!(part.score > 0, "White's rooks are the active ones");
    Ok(())
}
