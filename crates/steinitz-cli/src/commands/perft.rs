//! `steinitz perft`.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};
use steinitz_core::Game;
use steinitz_data::{Error, Input, PerftCase, in_order, limits, read_perft_suite};

use crate::{
    console,
    options::{self, FormatArgs, GameArgs, ThreadArgs},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  steinitz perft --depth 4
  steinitz perft "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1" --depth 3 --divide
  steinitz perft --file perft.epd --depth 3"#;

/// Count the legal move sequences of a given length, or check a suite of known counts
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The position [default: the usual start]
    #[arg(conflicts_with = "file")]
    fen: Vec<String>,

    /// A suite with lines such as `FEN ;D1 20 ;D2 400`
    #[arg(long, short, value_name = "SUITE")]
    file: Option<PathBuf>,

    /// The number of half-moves; for a suite, the deepest count to check
    #[arg(long, short, value_name = "N", required_unless_present = "file")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(limits::PERFT_DEPTH)))]
    depth: Option<u32>,

    /// Also give the count after each first move
    #[arg(long, conflicts_with = "file")]
    divide: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, _: &Stacks<G>) -> anyhow::Result<()> {
        match (&self.file, &self.fen[..]) {
            (Some(path), _) => self.check_suite::<G>(path, rules),
            (None, []) => self.count(G::start(rules, 0), rules),
            (None, fen) => self.count(options::position::<G>(fen, rules)?, rules),
        }
    }
}

impl Args {
    fn count<G: Playable>(&self, position: G, rules: G::Rules) -> anyhow::Result<()> {
        let (depth, rules) = (self.depth.unwrap_or(0), position.rules_needed(rules));
        let first_moves = if depth == 0 { Vec::new() } else { position.legal_moves().to_vec() };
        let count = move |mv| (position.uci(mv, rules), position.after(mv).perft(depth - 1));
        let counts: Vec<_> =
            in_order(first_moves.into_iter(), vec![count; self.threads.count()]).collect();
        let nodes: u64 = if depth == 0 { 1 } else { counts.iter().map(|(_, nodes)| nodes).sum() };
        match (self.format.is_json(), self.divide) {
            (true, false) => console::print_json(&json!({"nodes": nodes})),
            (true, true) => {
                let moves: Map<_, _> =
                    counts.into_iter().map(|(mv, nodes)| (mv, Value::from(nodes))).collect();
                console::print_json(&json!({"nodes": nodes, "moves": moves}))
            }
            (false, false) => console::print(nodes),
            (false, true) => {
                counts
                    .iter()
                    .try_for_each(|(mv, nodes)| console::print(format_args!("{mv}: {nodes}")))?;
                console::print(format_args!("total: {nodes}"))
            }
        }
    }

    fn check_suite<G: Playable>(&self, path: &Path, rules: G::Rules) -> anyhow::Result<()> {
        let input = Input::open(path)?;
        let (file, deepest, json) = (input.name().to_owned(), self.depth, self.format.is_json());
        let name = file.clone();
        let check = move |case: Result<PerftCase<G>, Error>| {
            let case = case?;
            let cause = "the line has no count to check; see --depth".into();
            let count = Count::of(&case, deepest).ok_or(Error::Line {
                file: file.clone(),
                line: case.line,
                cause,
            })?;
            Ok((case, count))
        };
        let (mut passed, mut unchecked, mut total) = (0, 0, 0);
        for checked in in_order(read_perft_suite(input, rules), vec![check; self.threads.count()]) {
            total += 1;
            if let (true, Err(Error::Line { line, cause, .. })) = (json, &checked) {
                console::print_json(&json!({"line": line, "error": cause}))?;
            }
            let Some((case, Count { depth, nodes, expected })) = console::skip_bad_line(checked)?
            else {
                continue;
            };
            let (line, fen, ok) = (
                case.line,
                case.position.to_string(),
                expected.is_none_or(|expected| expected == nodes),
            );
            for repair in &case.repairs {
                console::warn_of_line(format_args!("{name}, line {line}: {repair}"));
            }
            if json {
                console::print_json(
                    &json!({"line": line, "fen": fen, "depth": depth, "nodes": nodes, "expected": expected, "ok": ok}),
                )?;
            } else {
                console::print(format_args!(
                    "{fen} ;D{depth} {nodes}{}",
                    if ok { "" } else { " ; wrong" }
                ))?;
            }
            match expected.filter(|_| !ok) {
                Some(expected) => console::bad_input(format_args!(
                    "{name}, line {line}: depth {depth} gives {nodes} nodes, but the suite expects {expected}"
                )),
                None if expected.is_some() => passed += 1,
                None => unchecked += 1,
            }
        }
        anyhow::ensure!(total > 0, "{name} is empty: it has no positions");
        if !json {
            let failed = total - passed - unchecked;
            console::print(format_args!(
                "{passed} passed, {failed} failed, {unchecked} with no count to check"
            ))?;
        }
        Ok(())
    }
}

struct Count {
    depth: u32,
    nodes: u64,
    expected: Option<u64>,
}

impl Count {
    /// The first count that is wrong, or else the last. A line with none is counted at `deepest`.
    fn of<G: Game>(case: &PerftCase<G>, deepest: Option<u32>) -> Option<Self> {
        let count = |depth, expected| Self { depth, nodes: case.position.perft(depth), expected };
        let mut last = None;
        for &(depth, expected) in
            case.counts.iter().filter(|(depth, _)| deepest.is_none_or(|deepest| *depth <= deepest))
        {
            if last.insert(count(depth, Some(expected))).nodes != expected {
                break;
            }
        }
        last.or_else(|| Some(count(deepest?, None)))
    }
}
