//! One module for each command.

mod annotate;
mod assess;
mod bench;
mod completions;
mod contest;
mod convert;
mod eval;
mod explain;
mod export;
mod extract;
mod genfens;
mod label;
mod loss;
mod perft;
mod selfplay;
mod tune;
mod uci;

use clap::Subcommand;

pub(crate) use self::genfens::from_openbench;
pub(crate) use self::tune::is_stdout;
use crate::{run::Run, stacks::AllStacks};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Eval(eval::Args),
    Assess(assess::Args),
    Explain(explain::Args),
    Annotate(annotate::Args),
    Perft(perft::Args),
    Extract(extract::Args),
    Convert(convert::Args),
    Loss(loss::Args),
    Tune(Box<tune::Args>),
    Export(export::Args),
    Label(label::Args),
    Selfplay(selfplay::Args),
    Match(Box<contest::Args>),
    Uci(uci::Args),
    Bench(bench::Args),
    Genfens(genfens::Args),
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self, stacks: &AllStacks, syntax: clap::Command) -> anyhow::Result<()> {
        match self {
            Self::Eval(args) => args.dispatch(stacks),
            Self::Assess(args) => args.dispatch(stacks),
            Self::Explain(args) => args.dispatch(stacks),
            Self::Annotate(args) => args.dispatch(stacks),
            Self::Perft(args) => args.dispatch(stacks),
            Self::Extract(args) => args.dispatch(stacks),
            Self::Convert(args) => args.dispatch(stacks),
            Self::Loss(args) => args.dispatch(stacks),
            Self::Tune(args) => args.dispatch(stacks),
            Self::Export(args) => args.dispatch(stacks),
            Self::Label(args) => args.dispatch(stacks),
            Self::Selfplay(args) => args.dispatch(stacks),
            Self::Match(args) => args.dispatch(stacks),
            Self::Uci(args) => args.run(stacks),
            Self::Bench(args) => args.dispatch(stacks),
            Self::Genfens(args) => args.dispatch(stacks),
            Self::Completions(args) => args.run(syntax),
        }
    }
}
