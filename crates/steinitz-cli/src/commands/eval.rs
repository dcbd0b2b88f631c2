//! `steinitz eval`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use steinitz_core::{Game, Model, Perspective, Score};

use crate::{
    console, listing,
    options::{self, FormatArgs, GameArgs, ModelArgs, ThreadArgs},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  steinitz eval "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
  steinitz eval "4k3/8/8/8/8/8/4P3/4K3 b" --stack material --perspective side
  steinitz eval --file positions.fen --format json"#;

/// Score a position, or each position of a file, in centipawns
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The position, as a FEN, an EPD line, a Lichess URL or a UCI `position` command
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    fen: Vec<String>,

    /// A file with a position on each line; `-` answers standard input line by line
    #[arg(long, short, value_name = "FILE")]
    file: Option<PathBuf>,

    /// The side for which a positive score is good
    #[arg(long, value_enum, ignore_case = true, default_value = "white")]
    perspective: View,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum View {
    #[value(alias = "cho")]
    White,
    #[value(alias = "han")]
    Black,
    Side,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let perspective = match self.perspective {
            View::White => Perspective::White,
            View::Black => Perspective::Black,
            View::Side => Perspective::SideToMove,
        };
        let (model, json) = (self.model.load(stacks)?, self.format.is_json());
        let mut scorer = Scorer { model, perspective, json, waiting: Default::default() };
        if let Some(path) = self.file.as_deref().or((self.fen == ["-"]).then_some(Path::new("-"))) {
            return listing::answer_each(path, rules, json, self.threads.count(), scorer);
        }
        match options::position::<G>(&self.fen, rules) {
            Ok(position) if scorer.json => {
                console::print(json_line(1, &position, scorer.score(&position)))
            }
            Ok(position) => console::print(scorer.score(&position)),
            Err(error) => listing::refuse(error, scorer.json),
        }
    }
}

#[derive(Clone)]
struct Scorer<G: Game> {
    model: Box<dyn Model<G>>,
    perspective: Perspective,
    json: bool,
    /// The scores of the positions to come, each for its side to move.
    waiting: std::vec::IntoIter<Score>,
}

impl<G: Game> Scorer<G> {
    fn score(&mut self, position: &G) -> Score {
        self.model.evaluate_for(position, self.perspective.maximizer(position.side_to_move()))
    }
}

impl<G: Game> listing::Answer<G> for Scorer<G> {
    fn prepare<'a>(&mut self, positions: impl Iterator<Item = &'a G>) {
        let positions = Vec::from_iter(positions.cloned());
        let mut scores = vec![Score::ZERO; positions.len()];
        self.model.evaluate_many(&positions, &mut scores);
        self.waiting = scores.into_iter();
    }

    fn answer(&mut self, line: u64, position: &G, text: &mut Vec<u8>) {
        let (mover, score) =
            (position.side_to_move(), self.waiting.next().expect("it was prepared"));
        let score = if self.perspective.maximizer(mover) == mover { score } else { -score };
        // Writing to memory cannot fail.
        _ = match self.json {
            true => writeln!(text, "{}", json_line(line, position, score)),
            false => writeln!(text, "{position} | {score}"),
        };
    }
}

/// A FEN has nothing to escape, and this is several times as fast as a JSON value.
fn json_line(line: u64, position: &impl Game, score: Score) -> String {
    format!(r#"{{"line":{line},"fen":"{position}","score":{score}}}"#)
}
