//! Temporary files: their place, their lock, and the clearing of those that a kill left behind.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

const PREFIX: &str = ".steinitz-";
const SUFFIX: &str = ".tmp";
/// Version 0.1 takes no locks, and its names have this many random letters where ours have more.
const OLD_LETTERS: usize = 6;
/// Such a file is stale once it has not been written for so long.
const OLD_AGE: Duration = Duration::from_secs(24 * 60 * 60);

/// A temporary file beside the one that it will replace. It is locked for as long as its writer
/// lives, which tells it from a stale one.
pub(super) struct Replacement {
    pub(super) file: File,
    temporary: PathBuf,
    pub(super) target: PathBuf,
}

impl Replacement {
    pub(super) fn start(target: PathBuf) -> io::Result<Self> {
        // A rename needs no right to the old file, so ask for that right first.
        let old = match OpenOptions::new().append(true).open(&target) {
            Ok(old) => Some(old.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let folder = target.parent().unwrap_or(&target);
        // Before the new file, which may need the room.
        clear_stale(folder);
        let mut listed = unfinished();
        let (file, temporary) = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .rand_bytes(OLD_LETTERS + 4)
            .make_in(folder, create_locked)?
            .keep()?;
        listed.push(temporary.clone());
        if let Some(permissions) = old {
            // Some file systems have no permissions to set.
            _ = file.set_permissions(permissions);
        }
        Ok(Self { file, temporary, target })
    }

    pub(super) fn commit(self) -> io::Result<()> {
        // Some file systems only admit here that they are full.
        self.file.sync_all()?;
        fs::rename(&self.temporary, &self.target)
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.temporary);
        unfinished().retain(|path| *path != self.temporary);
    }
}

/// The temporary files of this process.
pub(super) fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Until it is locked, another run may take it for stale. This error asks for another name.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes the temporary files that nobody holds. Where there are no locks, it removes none.
fn clear_stale(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let age = |facts: &fs::Metadata| facts.modified().ok()?.elapsed().ok();
        if let Some(letters) =
            name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX))
            && let Ok(facts) = entry.metadata()
            && facts.is_file()
            && (letters.len() != OLD_LETTERS || age(&facts) > Some(OLD_AGE))
            && let Ok(file) = OpenOptions::new().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
