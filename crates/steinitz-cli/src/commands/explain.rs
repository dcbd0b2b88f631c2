//! `steinitz explain`.

use std::path::PathBuf;

use anyhow::Context;
use serde_json::{Value, json};
use steinitz_core::Game;
use steinitz_report::{Change, Detail, Picture, diagram, table};

use crate::{
    console,
    options::{self, FormatArgs, GameArgs, ModelArgs},
    pictures,
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  steinitz explain "r1bq1rk1/ppp1bppp/1nn5/4p3/8/P2P1NP1/1P2PPBP/RNBQ1RK1 w - - 1 9"
  steinitz explain "4k3/8/8/8/8/8/4P3/4K3 w" --stack classic --detail
  steinitz explain "startpos moves e2e4 c7c5" --format json
  steinitz explain "startpos moves e2e4 c7c5" --svg sicilian.svg --html sicilian.html
  steinitz explain "startpos" --against "startpos moves g1f3" --detail"#;

/// Show an engine author how each term adds to a position's score, for White
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The position, as a FEN, an EPD line, a Lichess URL or a UCI `position` command
    #[arg(required = true)]
    fen: Vec<String>,

    /// Also list each term's weights, with their squares
    #[arg(long)]
    detail: bool,

    /// Show which terms change from the position to this second one, and by how much
    #[arg(long, value_name = "FEN2")]
    against: Option<String>,

    /// Also write a picture: the board with each piece's contribution, and bars by term
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Also write a page on which choosing a term lights up its squares
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    format: FormatArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let model = self.model.load(stacks)?;
        let position = options::position::<G>(&self.fen, rules)?;
        let explanation = model.explain(&position);
        let second = self.against.clone().map(|fen| options::position::<G>(&[fen], rules));
        let second = second.transpose().context("--against")?;
        let second = second.map(|position| (model.explain(&position), position));
        let mut picture = Picture::new(model.layout().stack(), &position, &explanation);
        if let Some((explanation, position)) = &second {
            picture = picture.against(position, explanation);
        }
        let svg = self.svg.as_deref().map(|path| (path, picture.to_svg()));
        let html = self.html.as_deref().map(|path| (path, picture.to_html()));
        if pictures::write([svg, html], &self.model)? {
            return Ok(());
        }
        if let Some((second_explanation, second)) = &second {
            let change = Change::between(&explanation, second_explanation);
            return self.print_change([&position, second], &change);
        }
        if self.format.is_json() {
            return console::print_json(&steinitz_report::json::explanation(
                &position,
                &explanation,
            ));
        }
        let detail = if self.detail { Detail::Weights } else { Detail::Terms };
        let (board, table) = (diagram(&position), table::<G>(&explanation, detail));
        let (mover, stack) = (G::SIDES[position.side_to_move().index()], model.layout().stack());
        console::print(format_args!(
            "{board}\n{position}\n{mover} to move. Stack: {stack}.\n\n{}",
            table.trim_end()
        ))
    }
}

impl Args {
    fn print_change<G: Game>(
        &self,
        [first, second]: [&G; 2],
        change: &Change,
    ) -> anyhow::Result<()> {
        if self.format.is_json() {
            let mut value = change_json(change);
            value["fen"] = first.to_string().into();
            value["against"] = second.to_string().into();
            return console::print_json(&value);
        }
        let mut change = change.clone();
        if !self.detail {
            change.parts.retain(|term| term.difference() != 0);
            change.parts.iter_mut().for_each(|term| term.parts.clear());
        }
        let (side, table) = (G::SIDES[0], change.to_string());
        console::print(format_args!(
            "first:  {first}\nsecond: {second}\nCentipawns for {side}.\n\n{}",
            table.trim_end()
        ))
    }
}

fn change_json(change: &Change) -> Value {
    let Change { name, from, to, parts, .. } = change;
    let terms: Value = parts.iter().map(change_json).collect();
    json!({"name": name, "from": from, "to": to, "change": change.difference(), "terms": terms})
}
