//! One module for each command.

mod bench;
mod completions;
mod contest;
mod convert;
mod eval;
mod explain;
mod export;
mod extract;
mod label;
mod loss;
mod perft;
mod selfplay;
mod tune;
mod uci;

use clap::Subcommand;

use crate::games::Run;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Eval(eval::Args),
    Explain(explain::Args),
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
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Eval(args) => args.dispatch(),
            Self::Explain(args) => args.dispatch(),
            Self::Perft(args) => args.dispatch(),
            Self::Extract(args) => args.dispatch(),
            Self::Convert(args) => args.dispatch(),
            Self::Loss(args) => args.dispatch(),
            Self::Tune(args) => args.dispatch(),
            Self::Export(args) => args.dispatch(),
            Self::Label(args) => args.dispatch(),
            Self::Selfplay(args) => args.dispatch(),
            Self::Match(args) => args.dispatch(),
            Self::Uci(args) => args.dispatch(),
            Self::Bench(args) => args.dispatch(),
            Self::Completions(args) => args.run(),
        }
    }
}
