//! The files that a tune writes.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use steinitz_core::Weights;
use steinitz_data::Output;

use super::Args;
use crate::console;

const NO_INPUTS: &[&Path] = &[];

pub(crate) fn is_stdout(path: &Path) -> bool {
    path == Path::new("-") || path == Path::new("/dev/stdout")
}

/// Whether `path` is, or would become, an ordinary file.
fn is_ordinary(path: &Path) -> bool {
    !is_stdout(path) && (path.is_file() || !path.exists())
}

/// A place that was found writable before the work began.
enum Place {
    /// Opened again when it is needed, so that a kill leaves no temporary file.
    File(PathBuf),
    Stream(Output),
}

impl Place {
    /// `taken` holds the paths that it must not overwrite, and gains this one.
    fn claim(path: &Path, taken: &mut Vec<PathBuf>) -> anyhow::Result<Self> {
        let output = Output::create(path, taken)?;
        taken.push(path.to_owned());
        Ok(if is_ordinary(path) { Self::File(path.to_owned()) } else { Self::Stream(output) })
    }

    fn write(self, bytes: &[u8]) -> anyhow::Result<()> {
        let mut output = match self {
            Self::File(path) => Output::create(path, NO_INPUTS)?,
            Self::Stream(output) => output,
        };
        output.write_all(bytes)?;
        Ok(output.finish()?)
    }
}

pub(super) struct Files {
    weights: Place,
    report: Option<Place>,
    pub(super) checkpoint: Checkpoint,
}

impl Files {
    pub(super) fn claim(args: &Args) -> anyhow::Result<Self> {
        let inputs = args.data.iter().chain(&args.validation).chain(&args.model.weights);
        let mut taken: Vec<PathBuf> = inputs.cloned().collect();
        let weights = Place::claim(&args.out, &mut taken)?;
        let report = args.report.as_ref().map(|path| Place::claim(path, &mut taken)).transpose()?;
        let beside_out = is_ordinary(&args.out).then(|| {
            let mut name = args.out.clone().into_os_string();
            name.push(".checkpoint");
            PathBuf::from(name)
        });
        let checkpoint = args.checkpoint.clone().or(beside_out);
        if let Some(path) = &checkpoint {
            let is_compressed = path.extension().is_some_and(|end| end == "gz" || end == "zst");
            if is_compressed || !is_ordinary(path) {
                return Err(console::usage("a checkpoint must be an ordinary, uncompressed file"));
            }
            Place::claim(path, &mut taken)?;
        }
        match &checkpoint {
            None if args.resume => {
                Err(console::usage("--resume needs --checkpoint with this --out"))
            }
            Some(path) if args.resume && !path.exists() => {
                Err(anyhow::anyhow!("{}: there is no checkpoint to resume", path.display()))
            }
            _ => Ok(Self { weights, report, checkpoint: Checkpoint(checkpoint) }),
        }
    }

    /// Writes the results. The checkpoint goes only once they are safe.
    pub(super) fn write(self, weights: &Weights, report: impl Fn() -> String) {
        let mut is_safe = console::is_written(self.weights.write(weights.to_toml().as_bytes()));
        if let Some(place) = self.report {
            is_safe &= console::is_written(place.write(report().as_bytes()));
        }
        if let Some(path) = self.checkpoint.0.filter(|_| is_safe) {
            // One that stays does no harm: it holds this very result.
            _ = fs::remove_file(path);
        }
    }
}

/// The checkpoint's file. A tune that writes to a pipe has none unless it is given one.
pub(super) struct Checkpoint(Option<PathBuf>);

impl Checkpoint {
    pub(super) fn name(&self) -> Option<String> {
        self.0.as_ref().map(|path| path.display().to_string())
    }

    pub(super) fn load(&self) -> anyhow::Result<Option<Vec<u8>>> {
        let Some(path) = &self.0 else { return Ok(None) };
        match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some).with_context(|| format!("cannot read {}", path.display())),
        }
    }

    pub(super) fn save(&self, bytes: &[u8]) -> anyhow::Result<()> {
        self.0.clone().map_or(Ok(()), |path| Place::File(path).write(bytes))
    }
}
