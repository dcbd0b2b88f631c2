//! The options that say how to tune.

use steinitz_tune::Options;

use crate::options::ThreadArgs;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Method")]
pub(super) struct MethodArgs {
    /// Start from the weights that the terms declare, not from the tuned ones
    #[arg(long)]
    from_scratch: bool,

    /// Weights that keep their values: a term, a `term.field` or a `prefix*`, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    freeze: Vec<String>,

    /// Tune only these weights, named as for --freeze
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    only: Vec<String>,

    /// The score's share of the target where there is also a result: 0 for results, 1 for scores
    #[arg(long, visible_alias = "blend", value_name = "SHARE")]
    #[arg(default_value_t = Options::default().score_share)]
    score_share: f64,

    /// K in 1 / (1 + 10^(-K * score / 400)), or `fit` to fit it to the starting weights
    #[arg(long, value_name = "K|fit", default_value = "1", value_parser = slope)]
    k: Slope,

    /// Passes over the data [default: 20, or up to 200 for under a million positions]
    #[arg(long, value_name = "N")]
    epochs: Option<u32>,

    /// Stop after N epochs without a better validation loss; 0 always keeps the last epoch
    /// [default: a quarter of the epochs, at least 5]
    #[arg(long, value_name = "N")]
    patience: Option<u32>,

    /// The peak learning rate, as a multiple of the usual one
    #[arg(long, value_name = "RATE", default_value_t = Options::default().learning_rate)]
    learning_rate: f64,

    /// The pull toward the starting weights, as a multiple of the usual one; 0 for none
    #[arg(long, alias = "regularisation", visible_alias = "l2", value_name = "STRENGTH")]
    #[arg(default_value_t = Options::default().regularization)]
    regularization: f64,

    /// How much fit to give up for scores whose themes cancel each other less; try 1
    #[arg(long, value_name = "STRENGTH", default_value_t = Options::default().restraint)]
    restraint: f64,

    /// How much fit to give up so that a safe extra pawn never lowers its owner's score; try 1
    #[arg(long, value_name = "STRENGTH", default_value_t = Options::default().gifts)]
    gifts: f64,

    /// Positions per update [default: four times the square root of their number]
    #[arg(long, value_name = "N")]
    batch_size: Option<usize>,

    /// Whether to move what overlapping tables share into the plain values, which changes no score
    /// [default: unless the starting weights are kept]
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    purify: Option<bool>,

    /// Decides the order of the positions
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

/// A K to hold, or `None` to fit it.
#[derive(Clone, Copy, Debug)]
struct Slope(Option<f64>);

fn slope(text: &str) -> Result<Slope, &'static str> {
    match text {
        "fit" => Ok(Slope(None)),
        _ => positive(text).map(|k| Slope(Some(k))).or(Err("expected a number above 0, or `fit`")),
    }
}

pub(crate) fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.ok_or("expected a number above 0")
}

impl MethodArgs {
    pub(super) fn options(&self, threads: ThreadArgs) -> Options {
        let names = |names: &[String]| names.iter().map(|name| name.trim().to_owned()).collect();
        let mut options = Options::default();
        options.from_scratch = self.from_scratch;
        options.freeze = names(&self.freeze);
        options.only = names(&self.only);
        options.score_share = self.score_share;
        options.k = self.k.0;
        options.epochs = self.epochs;
        options.patience = self.patience;
        options.learning_rate = self.learning_rate;
        options.regularization = self.regularization;
        options.restraint = self.restraint;
        options.gifts = self.gifts;
        options.batch_size = self.batch_size;
        options.purify = self.purify;
        options.seed = self.seed;
        options.threads = threads.count();
        options
    }
}
