//! Which files of a folder or an archive hold games, and a count of those that do not.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{Error, Readable, files::extension};

const ARCHIVES: [&str; 7] = ["tar", "zip", "tgz", "tbz", "tbz2", "txz", "tzst"];

/// How many of the files that are passed over are kept by name.
const NAMED: usize = 5;

/// The files in folders and archives that were not read, since their names promise no games.
#[derive(Clone, Debug, Default)]
pub struct PassedOver(Arc<Mutex<(u64, Vec<String>)>>);

impl PassedOver {
    /// How many there have been so far.
    pub fn count(&self) -> u64 {
        self.lock().0
    }

    /// The names of the first few.
    pub fn first_names(&self) -> Vec<String> {
        self.lock().1.clone()
    }

    pub(super) fn add(&self, name: impl ToString) {
        let (count, names) = &mut *self.lock();
        *count += 1;
        if names.len() < NAMED {
            names.push(name.to_string());
        }
    }

    fn lock(&self) -> MutexGuard<'_, (u64, Vec<String>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether a name is like `a.pgn`, `a.PGN.bz2` or `a.zip`. Hidden files, such as those that macOS
/// leaves in archives, are not.
pub(super) fn may_hold_games<G: Readable>(path: &Path) -> bool {
    let is_hidden = path.file_name().is_none_or(|name| name.as_encoded_bytes().starts_with(b"."));
    let extension = &*extension(path);
    !is_hidden && (G::RECORD_EXTENSIONS.contains(&extension) || ARCHIVES.contains(&extension))
}

/// The error for a folder or an archive that has only so many `others`.
pub(super) fn none_inside<G: Readable>(name: &str, others: u64) -> Error {
    let kinds = G::RECORD_EXTENSIONS.join(" or .");
    Error::content(name, format!("there is no .{kinds} file inside (other files: {others})"))
}

/// Hands over each file below a folder, in the order of their names.
pub(super) fn walk(
    folder: &Path,
    seen: &mut HashSet<PathBuf>,
    take: &mut impl FnMut(PathBuf),
) -> io::Result<()> {
    // Links may lead in a circle, or to one folder twice.
    if !seen.insert(folder.canonicalize()?) {
        return Ok(());
    }
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() { walk(&path, seen, take)? } else { take(path) }
    }
    Ok(())
}
