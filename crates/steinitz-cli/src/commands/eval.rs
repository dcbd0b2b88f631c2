//! `steinitz eval`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use serde_json::json;
use steinitz_core::{Game, Model, Perspective, Score};
use steinitz_data::{Error, FenList, Input, Output, Pasted};

use crate::{
    console,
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
        let mut scorer =
            Scorer { model: self.model.load(stacks)?, perspective, json: self.format.is_json() };
        if let Some(path) = self.file.as_deref().or((self.fen == ["-"]).then_some(Path::new("-"))) {
            return score_file(path, rules, &scorer, self.threads.count());
        }
        match options::position::<G>(&self.fen, rules) {
            Ok(position) if scorer.json => {
                console::print(json_line(1, &position, scorer.score(&position)))
            }
            Ok(position) => console::print(scorer.score(&position)),
            Err(error) if scorer.json => {
                console::print_json(&json!({"line": 1, "error": error.to_string()})).and(Err(error))
            }
            Err(error) => Err(error),
        }
    }
}

fn score_file<G: Playable>(
    path: &Path,
    rules: G::Rules,
    scorer: &Scorer<G>,
    threads: usize,
) -> anyhow::Result<()> {
    let mut out = Output::create("-", &[path])?;
    let input = Input::open(path)?;
    let (name, mut lines) = (input.name().to_owned(), 0);
    let workers =
        vec![scorer.clone(); threads].into_iter().map(|mut scorer| move |run| scorer.answer(run));
    for answers in FenList::map_runs(input, rules, workers.collect()) {
        lines += answers.lines;
        out.write_all(&answers.text)?;
        // Whoever feeds a pipe may be waiting for these before it sends more.
        out.flush()?;
        for remark in answers.remarks {
            if let Some((line, repair)) = console::skip_bad_line(remark)? {
                console::warn_of_line(format_args!("{name}, line {line}: {repair}"));
            }
        }
    }
    if lines == 0 {
        console::warn(format_args!("{name} is empty: it has no positions"));
    }
    Ok(out.finish()?)
}

/// What one thread makes of a run of lines.
struct Answers {
    lines: usize,
    text: Vec<u8>,
    /// Errors, and repairs with their lines.
    remarks: Vec<Result<(u64, String), Error>>,
}

#[derive(Clone)]
struct Scorer<G: Game> {
    model: Box<dyn Model<G>>,
    perspective: Perspective,
    json: bool,
}

impl<G: Game> Scorer<G> {
    fn score(&mut self, position: &G) -> Score {
        self.model.evaluate_for(position, self.perspective.maximizer(position.side_to_move()))
    }

    fn answer(&mut self, run: Vec<Result<Pasted<G>, Error>>) -> Answers {
        let (lines, mut text, mut remarks) = (run.len(), Vec::new(), Vec::new());
        for entry in run {
            // Writing to memory cannot fail.
            match entry {
                Ok(Pasted { position, repairs, line, .. }) => {
                    let score = self.score(&position);
                    _ = match self.json {
                        true => writeln!(text, "{}", json_line(line, &position, score)),
                        false => writeln!(text, "{position} | {score}"),
                    };
                    remarks.extend(repairs.into_iter().map(|repair| Ok((line, repair))));
                }
                Err(error) => {
                    if let (true, Error::Line { line, cause, .. }) = (self.json, &error) {
                        _ = writeln!(text, "{}", json!({"line": line, "error": cause}));
                    }
                    remarks.push(Err(error));
                }
            }
        }
        Answers { lines, text, remarks }
    }
}

/// A FEN has nothing to escape, and this is several times as fast as a JSON value.
fn json_line(line: u64, position: &impl Game, score: Score) -> String {
    format!(r#"{{"line":{line},"fen":"{position}","score":{score}}}"#)
}
