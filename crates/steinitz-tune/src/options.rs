//! The choices that shape a tune.

use steinitz_core::{Field, Layout};

use crate::Error;

/// How to tune. Start from [`Options::default`] and change what you need.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Passes over the training positions. The learning rate falls to zero across them. `None`,
    /// the default, is 20, or up to 200 for sets of under a million positions.
    pub epochs: Option<u32>,
    /// The peak learning rate, in units of each weight's declared stride. Default 1.
    pub learning_rate: f64,
    /// Positions per update. `None`, the default, picks a size to suit the data.
    pub batch_size: Option<usize>,
    /// The score's share of the target where a position has both a score and a result, from 0 to 1.
    /// Default 0.7.
    pub score_share: f64,
    /// The K of `1 / (1 + 10^(-k * score / 400))`. `None` fits it to the starting weights and the
    /// results, and then holds it. The default, 1, keeps the centipawn scale.
    pub k: Option<f64>,
    /// How hard weights are pulled toward their starting values; 0 for not at all. Default 1.
    pub regularization: f64,
    /// How much fit to give up for scores whose themes cancel each other less, which
    /// makes explanations plainer. The default, 0, gives up none.
    pub restraint: f64,
    /// How much fit to give up so that the gift of a safe pawn never lowers its owner's score. The
    /// default, 0, gives up none.
    pub gifts: f64,
    /// Stop after so many epochs without a better validation loss; 0 never stops early and keeps the
    /// last epoch's weights. `None`, the default, is a quarter of the epochs and at least 5.
    pub patience: Option<u32>,
    /// Weights that keep their starting values: a term (`passed`), one of its fields
    /// (`passed.rank`), or the start of a name (`king*`).
    pub freeze: Vec<String>,
    /// If not empty, only these weights move. They are named as in [`freeze`](Self::freeze).
    pub only: Vec<String>,
    /// Start from the weights that the terms declare, not those that the stack holds. Weights that
    /// do not move keep the stack's values.
    pub from_scratch: bool,
    /// Whether to end by moving what each table shares with a plainer weight into that weight; see
    /// [`Overlap`](steinitz_core::Overlap). It changes no score, and keeps explanations true. `None`,
    /// the default, does so unless the starting weights are kept.
    pub purify: Option<bool>,
    /// Decides the order of the positions.
    pub seed: u64,
    /// Worker threads; 0, the default, takes one per core. The result is the same for any number.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            epochs: None,
            learning_rate: 1.0,
            batch_size: None,
            score_share: 0.7,
            k: Some(1.0),
            regularization: 1.0,
            restraint: 0.0,
            gifts: 0.0,
            patience: None,
            freeze: Vec::new(),
            only: Vec::new(),
            from_scratch: false,
            purify: None,
            seed: 0,
            threads: 0,
        }
    }
}

impl Options {
    /// Finds wrong options before any data is loaded. A tune checks them again.
    ///
    /// # Errors
    /// If a number is out of range, a name matches no weight of `layout`, or no weight is left free.
    pub fn check(&self, layout: &Layout) -> Result<(), Error> {
        let positive = |value: f64| value > 0.0 && value <= 1e3;
        let rules = [
            (positive(self.learning_rate), "the learning rate must be above 0 and at most 1000"),
            (self.k.is_none_or(positive), "K must be above 0 and at most 1000"),
            (self.batch_size != Some(0), "the batch size must be at least 1"),
            ((0.0..=1.0).contains(&self.score_share), "the score's share must be from 0 to 1"),
            ((0.0..=1e9).contains(&self.regularization), "regularization must be from 0 to 1e9"),
            ((0.0..=100.0).contains(&self.restraint), "restraint must be from 0 to 100"),
            ((0.0..=100.0).contains(&self.gifts), "the price of gifts must be from 0 to 100"),
        ];
        if let Some((_, rule)) = rules.iter().find(|(holds, _)| !holds) {
            return Err(Error::Option(rule));
        }
        let fields = || layout.fields().iter();
        let mut names = self.freeze.iter().chain(&self.only);
        if let Some(name) = names.find(|name| !fields().any(|field| matches(name, field))) {
            let mut terms: Vec<_> = fields().map(Field::term).collect();
            terms.dedup();
            return Err(Error::UnknownName { name: name.clone(), terms: terms.join(", ") });
        }
        if fields().any(|field| self.moves(field)) { Ok(()) } else { Err(Error::AllFrozen) }
    }

    pub(crate) fn moves(&self, field: &Field) -> bool {
        let named = |names: &[String]| names.iter().any(|name| matches(name, field));
        field.range().start() < field.range().end()
            && !named(&self.freeze)
            && (self.only.is_empty() || named(&self.only))
    }
}

fn matches(name: &str, field: &Field) -> bool {
    match name.strip_suffix('*') {
        Some(prefix) => field.name().starts_with(prefix),
        None => name == field.name() || name == field.term(),
    }
}
