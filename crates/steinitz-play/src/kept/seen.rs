//! An exact set of position keys, in bounded memory.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

/// So many keys fill a hash table of 9 MB.
const IN_MEMORY: usize = 900_000;
/// The leading bits that pick a key's stretch of the file.
const BITS: u32 = 18;

/// The keys seen so far. The latest are in memory, and the rest in order in a file with no name.
#[derive(Debug)]
pub struct Seen {
    latest: HashSet<u64>,
    limit: usize,
    folder: PathBuf,
    older: Option<Sorted>,
}

#[derive(Debug)]
struct Sorted {
    file: File,
    /// The number of keys before each stretch, and at last of all.
    starts: Vec<u64>,
}

impl Seen {
    /// An empty set, whose file will be in `folder` if it needs one.
    pub fn new(folder: &Path) -> Self {
        Self::holding(IN_MEMORY, folder)
    }

    fn holding(limit: usize, folder: &Path) -> Self {
        Self { latest: HashSet::new(), limit, folder: folder.to_owned(), older: None }
    }

    /// Adds a key, and tells whether it is new.
    ///
    /// # Errors
    /// If the file cannot be read or written.
    pub fn insert(&mut self, key: u64) -> io::Result<bool> {
        // An odd factor keeps keys apart, and spreads any game's over the stretches.
        let key = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if self.latest.len() >= self.limit {
            self.spill()?;
        }
        let is_old = self.older.as_mut().map_or(Ok(false), |older| older.holds(key))?;
        Ok(!is_old && self.latest.insert(key))
    }

    /// Merges the latest keys and the older ones into a new file.
    fn spill(&mut self) -> io::Result<()> {
        let mut latest: Vec<_> = self.latest.iter().copied().collect();
        latest.sort_unstable();
        let mut latest = latest.into_iter().peekable();
        let mut writer = BufWriter::with_capacity(64 << 10, tempfile::tempfile_in(&self.folder)?);
        let mut starts = vec![0; (1 << BITS) + 1];
        let mut write = |key: u64| {
            starts[stretch(key) + 1] += 1;
            writer.write_all(&key.to_le_bytes())
        };
        if let Some(older) = &mut self.older {
            older.file.rewind()?;
            let (mut reader, mut bytes) = (BufReader::with_capacity(64 << 10, &older.file), [0; 8]);
            for _ in 0..older.starts[1 << BITS] {
                reader.read_exact(&mut bytes)?;
                let old = u64::from_le_bytes(bytes);
                while let Some(new) = latest.next_if(|&new| new < old) {
                    write(new)?;
                }
                write(old)?;
            }
        }
        latest.try_for_each(write)?;
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        self.older = Some(Sorted { file: writer.into_inner()?, starts });
        self.latest.clear();
        Ok(())
    }
}

impl Sorted {
    fn holds(&mut self, key: u64) -> io::Result<bool> {
        let (start, end) = (self.starts[stretch(key)], self.starts[stretch(key) + 1]);
        let mut keys = vec![[0; 8]; (end - start) as usize];
        self.file.seek(SeekFrom::Start(8 * start))?;
        self.file.read_exact(keys.as_flattened_mut())?;
        Ok(keys.binary_search_by_key(&key, |&bytes| u64::from_le_bytes(bytes)).is_ok())
    }
}

fn stretch(key: u64) -> usize {
    (key >> (u64::BITS - BITS)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_set_in_memory() {
        let folder = tempfile::tempdir().unwrap();
        let (mut seen, mut plain) = (Seen::holding(1_500, folder.path()), HashSet::new());
        let mut random = fastrand::Rng::with_seed(1);
        let keys: Vec<_> = (0..12_000).map(|_| random.u64(..)).chain([0, u64::MAX]).collect();
        for _ in 0..30_000 {
            let key = keys[random.usize(..keys.len())];
            assert_eq!(seen.insert(key).unwrap(), plain.insert(key));
            assert!(seen.latest.len() <= 1_500);
        }
        assert!(seen.older.unwrap().starts[1 << BITS] > 9_000);
    }
}
