//! One module for each command.

mod completions;
mod convert;
mod eval;
mod explain;
mod export;
mod extract;
mod loss;
mod perft;
mod tune;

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
            Self::Completions(args) => args.run(),
        }
    }
}
