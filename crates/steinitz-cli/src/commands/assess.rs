//! `steinitz assess`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use serde::Serialize;
use steinitz_core::{Assessment, Finding, Game, Reason};
use steinitz_report::{Verdict, square_name};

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

#[derive(Serialize)]
struct AssessmentJson<'a> {
    fen: String,
    score: i32,
    wdl: [f64; 3],
    themes: Vec<FindingJson<'a>>,
    verdict: String,
    men: Vec<StandingJson>,
    line: u64,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    name: &'static str,
    score: i32,
    reasons: Vec<ReasonJson<'a>>,
}

#[derive(Serialize)]
struct ReasonJson<'a> {
    text: &'a str,
    score: i32,
    squares: Vec<String>,
}

#[derive(Serialize)]
struct StandingJson {
    square: String,
    score: i32,
}

fn json_line<'a, G: Game>(line: u64, position: &G, assessment: &'a Assessment) -> String {
    let reason = |Reason { text, score, squares, .. }: &'a Reason| {
        let squares = squares.iter().map(|&square| square_name::<G>(square)).collect();
        ReasonJson { text, score: *score, squares }
    };
    let finding = |Finding { theme, score, reasons, .. }: &'a Finding| FindingJson {
        name: theme.name(),
        score: *score,
        reasons: reasons.iter().map(reason).collect(),
    };
    let men = assessment.men.iter();
    let verdict = Verdict::new(position, assessment);
    // In thousandths, which still add up to 1.
    let [win, _, loss] = verdict.wdl().map(|chance| (1000.0 * chance - 0.5).ceil().abs());
    let json = AssessmentJson {
        fen: position.to_string(),
        score: assessment.score.centipawns(),
        wdl: [win, 1000.0 - win - loss, loss].map(|thousandths| thousandths / 1000.0),
        themes: assessment.themes.iter().map(finding).collect(),
        verdict: verdict.headline(),
        men: men
            .map(|man| StandingJson { square: square_name::<G>(man.square), score: man.score })
            .collect(),
        line,
    };
    serde_json::to_string(&json).expect("it has no map")
}
