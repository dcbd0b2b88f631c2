//! `steinitz explain`.

use serde_json::{Value, json};
use steinitz_core::{Explanation, Game, Part};
use steinitz_report::{Detail, diagram, square_name, table};

use crate::{
    console,
    games::{Playable, Run},
    options::{self, FormatArgs, GameArgs, ModelArgs},
};

const EXAMPLES: &str = r#"Examples:
  steinitz explain "r1bq1rk1/ppp1bppp/1nn5/4p3/8/P2P1NP1/1P2PPBP/RNBQ1RK1 w - - 1 9"
  steinitz explain "4k3/8/8/8/8/8/4P3/4K3 w" --stack classic --detail
  steinitz explain "startpos moves e2e4 c7c5" --format json"#;

/// Show how each term adds to a position's score, for White
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The position, as a FEN, an EPD line, a Lichess URL or a UCI `position` command
    #[arg(required = true)]
    fen: Vec<String>,

    /// Also list each term's weights, with their squares
    #[arg(long)]
    detail: bool,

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

    fn run<G: Playable>(self, rules: G::Rules) -> anyhow::Result<()> {
        let model = self.model.load::<G>()?;
        let position = options::position::<G>(&self.fen, rules)?;
        let explanation = model.explain(&position);
        if self.format.is_json() {
            return console::print_json(&explanation_json(&position, &explanation));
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

fn explanation_json<G: Game>(position: &G, explanation: &Explanation) -> Value {
    json!({
        "fen": position.to_string(),
        "score": explanation.score.centipawns(),
        "phase": explanation.phase,
        "terms": parts_json::<G>(&explanation.parts),
    })
}

fn parts_json<G: Game>(parts: &[Part]) -> Value {
    let part_json = |part: &Part| {
        let squares: Value = part.squares().into_iter().map(square_name::<G>).collect();
        let mut value = json!({"name": part.name, "score": part.score, "squares": squares});
        for (side, [mg, eg]) in ["white", "black"].into_iter().zip(part.sides.into_iter().flatten())
        {
            value[side] = json!({"mg": mg, "eg": eg});
        }
        value["terms"] = parts_json::<G>(&part.parts);
        value
    };
    parts.iter().map(part_json).collect()
}
