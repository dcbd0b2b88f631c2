//! Streaming the samples of a binary file.

use std::{
    iter,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use steinitz_board::Position;
use steinitz_core::{Color, Game, Score};

use super::{
    Labelled, SampleFormat,
    blocks::{Block, Blocks},
    cast,
};
use crate::{Error, Input, LabelOptions, Sample, in_order, parallel::thread_count};

/// A sample with the number of its record.
type Item<G> = Result<(u64, Sample<G>), Error>;

/// The samples of a binary file, in order. A bad record gives an error, and reading goes on.
pub(crate) struct Records<G> {
    pub(crate) samples: Box<dyn Iterator<Item = Item<G>> + Send>,
    pub(crate) tally: Arc<Tally>,
}

impl<G: Game> Records<G> {
    /// The binary format that the options or else the input's name give, if any.
    pub(crate) fn format(input: &Input, options: &LabelOptions) -> Option<SampleFormat> {
        // Every record has its result's byte, so a list of bullet games is still text.
        let named = SampleFormat::of_path(input.name())
            .filter(|_| input.head().iter().any(|&byte| byte <= 2));
        options.format.or(named).filter(|&format| format != SampleFormat::Text)
    }

    /// Refuses a file in which most of the first records are bad.
    pub(crate) fn open(
        input: Input,
        format: SampleFormat,
        options: &LabelOptions,
    ) -> Result<Self, Error> {
        let name = input.name().to_owned();
        format.check_game::<G>().map_err(|cause| Error::content(&name, cause))?;
        let advice =
            SampleFormat::advice(input.head()).filter(|it| !it.contains(&*format.to_string()));
        let mut blocks = Blocks::new(name.clone(), format, input.into_bytes());
        let first = blocks.next().unwrap_or_else(|| Err(Error::content(&name, "it is empty")))?;
        if let Some((number, cause)) = first.misfit(format) {
            let doubt =
                advice.map_or(", or is damaged".into(), |it| format!(" ({it}: see --in-format)"));
            let cause = format!("it is not {format}{doubt}: record {number}: {cause}");
            return Err(Error::content(&name, cause));
        }
        let tally = Arc::new(Tally::new(format, options));
        let decoder = Decoder { name, format, options: options.clone(), tally: Arc::clone(&tally) };
        let work = move |block: Result<Block, Error>| {
            block.map_or_else(|error| vec![Err(error)], |block| decoder.block(&block))
        };
        let blocks = iter::once(Ok(first)).chain(blocks);
        let samples: Box<dyn Iterator<Item = _> + Send> = match thread_count(options.threads) {
            1 => Box::new(blocks.flat_map(work)),
            threads => Box::new(in_order(blocks, vec![work; threads]).flatten()),
        };
        Ok(Self { samples, tally })
    }
}

#[derive(Clone)]
struct Decoder {
    name: String,
    format: SampleFormat,
    options: LabelOptions,
    tally: Arc<Tally>,
}

impl Decoder {
    fn block<G: Game>(&self, block: &Block) -> Vec<Item<G>> {
        let (mut items, mut found) = (Vec::with_capacity(1024), Vec::new());
        let (mut moveless, mut mates, mut unquiet) = (0, 0, 0);
        for (record, bytes) in block.records(self.format) {
            if let Err(cause) = self.format.read(bytes, &mut found) {
                items.push(Err(Error::Record { file: self.name.clone(), record, cause }));
                continue;
            }
            moveless += u64::from(found.is_empty());
            for labelled in &found {
                let is_mate = i32::from(labelled.score).abs() > Score::MAX.centipawns();
                let is_unquiet =
                    self.format == SampleFormat::Viri && (is_mate || !labelled.position.is_quiet());
                unquiet += u64::from(is_unquiet);
                if !(is_unquiet && self.options.quiet_only) {
                    mates += u64::from(is_mate);
                    items.extend(cast(self.sample(labelled)).map(|sample| Ok((record, sample))));
                }
            }
        }
        self.tally.moveless.fetch_add(moveless, Relaxed);
        self.tally.mates.fetch_add(mates, Relaxed);
        self.tally.unquiet.fetch_add(unquiet, Relaxed);
        items
    }

    /// Some engines write the mover's labels against the format's rule, so the options still count.
    fn sample(&self, labelled: &Labelled) -> Sample<Position> {
        let Labelled { position, score, mut result } = *labelled;
        let mut score = Score::new(score.into());
        if position.side_to_move() == Color::Black {
            score = if self.options.scores_for_mover { -score } else { score };
            result = if self.options.results_for_mover { 1.0 - result } else { result };
        }
        Sample::new(position, Some(score), Some(result))
    }
}

/// What the user should know of the records read so far.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    format: SampleFormat,
    quiet_only: bool,
    moveless: AtomicU64,
    mates: AtomicU64,
    unquiet: AtomicU64,
}

impl Tally {
    fn new(format: SampleFormat, options: &LabelOptions) -> Self {
        Self { format, quiet_only: options.quiet_only, ..Self::default() }
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let unquiet = match self.quiet_only {
            true => "positions left out, as they are not quiet or have a mate score",
            false => {
                "positions that are not quiet or have a mate score, which --quiet-only leaves out"
            }
        };
        let counts = [
            (&self.moveless, "games that have no move, and so no labelled position"),
            (&self.mates, "scores beyond ±20,000, such as mates, which are held at that bound"),
            (&self.unquiet, unquiet),
        ];
        let counted = counts.into_iter().filter_map(|(count, things)| {
            Some(count.load(Relaxed))
                .filter(|&count| count > 0)
                .map(|count| format!("{things}: {count}"))
        });
        let lost = "bulletformat keeps only the men, so every position is read with White to move, \
                    and without castling rights, en passant or clocks";
        let lost = (self.format == SampleFormat::Bullet).then(|| lost.into());
        lost.into_iter().chain(counted).collect()
    }
}
