//! A tune on a thread of its own, so that Python can take Ctrl-C at any point of it.

use std::{
    path::PathBuf,
    str::FromStr,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};
use serde_json::{Value, json};
use steinitz_core::{Model, Score};
use steinitz_data::{Input, LabelOptions, SampleReader};
use steinitz_tune::{Dataset, Losses, Options, Tuned, Tuner};

use crate::{
    bad,
    batch::{self, Notes},
    engine::{Engine, Playable},
    file_error, warn,
};

/// The arguments of `Evaluator.tune`, which documents them.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Request<'py> {
    data: Source<'py>,
    validation: Option<Source<'py>>,
    holdout: f64,
    progress: Option<Bound<'py, PyAny>>,
    epochs: Option<u32>,
    from_scratch: bool,
    freeze: Vec<String>,
    only: Vec<String>,
    score_share: f64,
    k: Option<f64>,
    patience: Option<u32>,
    learning_rate: f64,
    regularization: f64,
    restraint: f64,
    gifts: f64,
    batch_size: Option<usize>,
    purify: Option<bool>,
    seed: u64,
    threads: usize,
}

#[derive(FromPyObject)]
enum Source<'py> {
    Files(Files),
    /// Yields each board with its result and its score.
    Samples {
        rows: Bound<'py, PyAny>,
    },
}

#[derive(FromPyObject)]
struct Files {
    paths: Vec<PathBuf>,
    stm_results: bool,
    stm_scores: bool,
    result_column: Option<String>,
    score_column: Option<String>,
    fen_column: Option<String>,
    result_scale: Option<String>,
    score_unit: Option<String>,
    skip_bad_lines: bool,
}

/// A source that no longer needs the interpreter.
enum Data<G: Playable> {
    Files(Files),
    Ready(Dataset<G>),
}

enum Event {
    Warning(String),
    Epoch(usize, Losses),
    End(PyResult<(String, String)>),
}

pub(crate) fn tune<G: Playable>(
    py: Python<'_>,
    engine: &Engine<G>,
    request: Request<'_>,
) -> PyResult<(String, String)> {
    let (options, holdout, rules) = (request.options(), request.holdout, engine.rules);
    options.check(engine.model.layout()).map_err(bad)?;
    if !(0.0..=0.5).contains(&holdout) {
        return Err(bad("the holdout must be from 0 to 0.5"));
    }
    let data = request.data.gather::<G>(rules)?;
    let validation = request.validation.map(|source| source.gather(rules)).transpose()?;

    let (events, mut inbox) = mpsc::channel();
    let (model, waiting) = (engine.model.clone(), Arc::new(()));
    let worker = Worker { model, rules, options, events, caller: Arc::downgrade(&waiting) };
    thread::Builder::new().spawn(move || {
        _ = worker.events.send(Event::End(worker.run(data, validation, holdout)));
    })?;
    loop {
        let inbox = &mut inbox;
        match py.detach(move || inbox.recv_timeout(Duration::from_millis(50))) {
            Ok(Event::End(end)) => return end,
            Ok(Event::Warning(text)) => warn(py, text)?,
            Ok(Event::Epoch(epoch, Losses { training, validation, .. })) => {
                if let Some(progress) = &request.progress {
                    progress.call1((epoch, training, validation))?;
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(_) => return Err(PyRuntimeError::new_err("the tuner panicked")),
        }
        py.check_signals()?;
    }
}

impl Request<'_> {
    fn options(&self) -> Options {
        let mut options = Options::default();
        (options.epochs, options.patience) = (self.epochs, self.patience);
        (options.from_scratch, options.purify) = (self.from_scratch, self.purify);
        (options.freeze, options.only) = (self.freeze.clone(), self.only.clone());
        (options.score_share, options.k) = (self.score_share, self.k);
        (options.learning_rate, options.batch_size) = (self.learning_rate, self.batch_size);
        options.regularization = self.regularization;
        (options.restraint, options.gifts) = (self.restraint, self.gifts);
        (options.seed, options.threads) = (self.seed, self.threads.min(1024));
        options
    }
}

impl Source<'_> {
    fn gather<G: Playable>(self, rules: G::Rules) -> PyResult<Data<G>> {
        let rows = match self {
            Self::Files(files) => return Ok(Data::Files(files)),
            Self::Samples { rows } => rows,
        };
        let (mut data, mut notes) = (Dataset::new(), Notes::default());
        for (index, row) in rows.try_iter()?.enumerate() {
            let (board, result, score): (Bound<'_, PyAny>, _, _) = row?.extract()?;
            let position = notes.read(index, &batch::given(index, &board)?, rules);
            notes.check()?;
            let (result, score) = labels(result, score).map_err(|cause| batch::at(index, cause))?;
            position.inspect(|position| data.push(position, score, result));
        }
        notes.tell(rows.py())?;
        Ok(Data::Ready(data))
    }
}

/// A label that is `None` or NaN is missing.
fn labels(
    result: Option<Bound<'_, PyAny>>,
    score: Option<Bound<'_, PyAny>>,
) -> Result<(Option<f64>, Option<Score>), String> {
    let number = |label: Option<Bound<'_, PyAny>>| match label {
        None => Ok(None),
        Some(label) => match label.extract::<f64>() {
            Ok(number) => Ok(Some(number).filter(|number| !number.is_nan())),
            Err(_) => Err(format!("the label {label:?} is not a number")),
        },
    };
    match (number(result)?, number(score)?) {
        (None, None) => Err("the position has neither a result nor a score".into()),
        (Some(result), _) if !(0.0..=1.0).contains(&result) => {
            Err(format!("a result is White's points, from 0 to 1, and not {result}"))
        }
        (result, score) => Ok((result, score.map(|score| Score::new(score.round() as i32)))),
    }
}

struct Worker<G: Playable> {
    model: Box<dyn Model<G>>,
    rules: G::Rules,
    options: Options,
    events: Sender<Event>,
    caller: std::sync::Weak<()>,
}

impl<G: Playable> Worker<G> {
    /// Fails once the caller has stopped waiting.
    fn is_wanted(&self) -> PyResult<()> {
        if self.caller.strong_count() == 0 { Err(bad("the tune was stopped")) } else { Ok(()) }
    }

    fn warn(&self, text: impl ToString) {
        _ = self.events.send(Event::Warning(text.to_string()));
    }

    fn run(
        &self,
        data: Data<G>,
        validation: Option<Data<G>>,
        holdout: f64,
    ) -> PyResult<(String, String)> {
        let sources = match &data {
            Data::Files(files) => {
                files.paths.iter().map(|path| path.display().to_string()).collect()
            }
            Data::Ready(_) => vec!["positions from Python".into()],
        };
        let tuner = match validation {
            Some(validation) => Tuner::with_validation(self.read(data)?, self.read(validation)?),
            None => Tuner::holding_out(self.read(data)?, holdout),
        };
        let mut run = tuner.start(&*self.model, &self.options).map_err(bad)?;
        let mut told = 0;
        while run.advance() {
            self.is_wanted()?;
            let progress = run.progress();
            if progress.epochs > told {
                told = progress.epochs;
                _ = self.events.send(Event::Epoch(told, progress.losses));
            }
        }
        let tuned = run.finish();
        tuned.warnings.iter().for_each(|warning| self.warn(warning));
        let page = steinitz_report::tune_report::<G>(&tuned, &sources);
        Ok((tuned.weights.to_toml(), summary(&tuned, &page).to_string()))
    }

    fn read(&self, data: Data<G>) -> PyResult<Dataset<G>> {
        let files = match data {
            Data::Ready(data) => return Ok(data),
            Data::Files(files) => files,
        };
        let (mut data, options) = (Dataset::new(), files.options(self.options.threads)?);
        for path in &files.paths {
            let (input, before) = (Input::open(path).map_err(file_error)?, data.len());
            let mut reader = SampleReader::new(input, self.rules, &options).map_err(file_error)?;
            let (mut first_skipped, mut skipped) = (None, 0);
            for sample in &mut reader {
                self.is_wanted()?;
                match sample {
                    Ok(sample) => {
                        data.push(&sample.position, sample.score, sample.result.map(f64::from))
                    }
                    Err(error) if error.is_bad_line() && files.skip_bad_lines => {
                        first_skipped.get_or_insert(error);
                        skipped += 1;
                    }
                    Err(error) => return Err(file_error(error)),
                }
            }
            first_skipped.inspect(|first| self.warn(format!("{first} (lines skipped: {skipped})")));
            reader.warnings().iter().for_each(|warning| self.warn(warning));
            if data.len() == before {
                let name = path.display();
                return Err(bad(format!("{name}: no line holds a legal position with a label")));
            }
        }
        Ok(data)
    }
}

impl Files {
    fn options(&self, threads: usize) -> PyResult<LabelOptions> {
        fn parse<T: FromStr<Err = &'static str>>(
            name: &str,
            text: Option<&str>,
        ) -> PyResult<Option<T>> {
            text.map(str::parse).transpose().map_err(|advice| bad(format!("{name}: {advice}")))
        }
        let mut options = LabelOptions::default();
        (options.results_for_mover, options.scores_for_mover) = (self.stm_results, self.stm_scores);
        options.result_column.clone_from(&self.result_column);
        options.score_column.clone_from(&self.score_column);
        options.fen_column.clone_from(&self.fen_column);
        options.result_scale = parse("result_scale", self.result_scale.as_deref())?;
        options.score_unit = parse("score_unit", self.score_unit.as_deref())?;
        options.threads = threads;
        Ok(options)
    }
}

fn summary(tuned: &Tuned, page: &str) -> Value {
    let history = tuned.history.iter().map(|losses| json!([losses.training, losses.validation]));
    json!({
        "training_loss": tuned.losses.training,
        "validation_loss": tuned.losses.validation,
        "training_positions": tuned.training_positions,
        "validation_positions": tuned.validation_positions,
        "best_epoch": tuned.best_epoch,
        "k": tuned.k,
        "history": Value::from_iter(history),
        "rare_weights": Value::from_iter(tuned.rare.iter().map(ToString::to_string)),
        "report": page,
    })
}
