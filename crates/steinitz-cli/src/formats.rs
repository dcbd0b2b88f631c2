//! The flags that choose a format of labelled positions.

use std::path::Path;

use clap::ValueEnum;
use steinitz_core::Game;
use steinitz_data::SampleFormat;

use crate::console;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum FormatName {
    Text,
    #[value(alias = "bullet")]
    Bulletformat,
    #[value(alias = "marlin")]
    Marlinformat,
    #[value(alias = "viri")]
    Viriformat,
}

impl From<FormatName> for SampleFormat {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Text => Self::Text,
            FormatName::Bulletformat => Self::Bullet,
            FormatName::Marlinformat => Self::Marlin,
            FormatName::Viriformat => Self::Viri,
        }
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct InFormatArgs {
    /// The format of the labelled files [default: text, unless a name ends in .bullet, .marlin or .vf]
    #[arg(long, value_enum, ignore_case = true, value_name = "FORMAT", help_heading = "Labels")]
    in_format: Option<FormatName>,

    /// Of viriformat's games, take only the quiet positions that have no mate score
    #[arg(long, help_heading = "Labels")]
    pub(crate) quiet_only: bool,
}

impl InFormatArgs {
    pub(crate) fn format(self) -> Option<SampleFormat> {
        self.in_format.map(Into::into)
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct OutFormatArgs {
    /// The format of --out [default: text, unless its name ends in .bullet, .marlin or .vf]
    #[arg(long, value_enum, ignore_case = true, value_name = "FORMAT")]
    out_format: Option<FormatName>,
}

impl OutFormatArgs {
    /// The format to write to `out`, with a warning of what it cannot keep.
    pub(crate) fn choose<G: Game>(self, out: &Path) -> anyhow::Result<SampleFormat> {
        let chosen = self.out_format.map(Into::into).or(SampleFormat::of_path(out));
        if chosen.is_none() && out.extension().is_some_and(|it| it == "bin" || it == "data") {
            console::warn(format_args!("{} gets text; see --out-format", out.display()));
        }
        let format = chosen.unwrap_or_default();
        format.check_game::<G>().map_err(console::usage)?;
        if format == SampleFormat::Bullet {
            console::warn(
                "bulletformat keeps only the men, as the side to move sees them: \
                 castling rights, en passant and clocks are lost",
            );
        }
        Ok(format)
    }
}
