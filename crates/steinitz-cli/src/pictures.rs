//! Writing the pictures that a command was asked for.

use std::{io::Write, path::Path};

use steinitz_data::Output;

use crate::{options::ModelArgs, outlet::Outlet};

/// Writes each text to its path, once all the paths are known to be free. Tells whether one took
/// standard output.
pub(crate) fn write(
    pictures: [Option<(&Path, String)>; 2],
    model: &ModelArgs,
) -> anyhow::Result<bool> {
    let mut taken: Vec<&Path> = model.weights.as_deref().into_iter().collect();
    let (mut outputs, mut took_stdout) = (Vec::new(), false);
    for (path, text) in pictures.into_iter().flatten() {
        outputs.push((Outlet::new(Output::create(path, &taken)?), text));
        taken.push(path);
        took_stdout |= crate::commands::is_stdout(path);
    }
    for (mut output, text) in outputs {
        output.write_all(text.as_bytes())?;
        output.finish();
    }
    Ok(took_stdout)
}
