//! `steinitz assess`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use steinitz_core::{Assessment, Game};
use steinitz_report::{Verdict, json};

use crate::{
    console, listing,
    options::{self, FormatArgs, GameArgs, ModelArgs, ThreadArgs},
    pictures,
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  steinitz assess "8/3b1k2/p3p1p1/1p1pPp1p/1P1N1P1P/P1P1K1P1/8/8 w"
  steinitz assess startpos moves e4 c5 Nf3 d6 --svg sicilian.svg --html sicilian.html
  steinitz assess --file positions.fen --format json
  steinitz assess --game janggi startpos"#;

/// Tell a player who stands better and why, by themes and in words
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The position, as a FEN, an EPD line, a Lichess URL or `startpos`, with any `moves` after it
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    fen: Vec<String>,

    /// A file with a position on each line; `-` answers standard input line by line
    #[arg(long, short, value_name = "FILE", conflicts_with_all = ["svg", "html"])]
    file: Option<PathBuf>,

    /// Also write a picture: the themes, and how well each man stands
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Also write a page on which choosing a reason lights up its squares
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let (model, is_json) = (self.model.load(stacks)?, self.format.is_json());
        let is_piped = self.fen == ["-"] && self.svg.is_none() && self.html.is_none();
        if let Some(path) = self.file.as_deref().or(is_piped.then_some(Path::new("-"))) {
            let answer = move |line, position: &G, text: &mut Vec<u8>| {
                let assessment = model.assess(position);
                // Writing to memory cannot fail.
                _ = match is_json {
                    true => writeln!(text, "{}", json_line(line, position, &assessment)),
                    false => {
                        writeln!(text, "{position}\n{}\n", Verdict::new(position, &assessment))
                    }
                };
            };
            return listing::answer_each(path, rules, is_json, self.threads.count(), answer);
        }
        let position = match options::position::<G>(&self.fen, rules) {
            Ok(position) => position,
            Err(error) => return listing::refuse(error, is_json),
        };
        let assessment = model.assess(&position);
        let verdict = Verdict::new(&position, &assessment);
        let svg = self.svg.as_deref().map(|path| (path, verdict.to_svg()));
        let html = self.html.as_deref().map(|path| (path, verdict.to_html()));
        match pictures::write([svg, html], &self.model)? {
            true => Ok(()),
            false if is_json => console::print(json_line(1, &position, &assessment)),
            false => console::print(verdict),
        }
    }
}

fn json_line<G: Game>(line: u64, position: &G, assessment: &Assessment) -> String {
    let mut value = json::assessment(&Verdict::new(position, assessment));
    value["line"] = line.into();
    value.to_string()
}
