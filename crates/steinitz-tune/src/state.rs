//! All that changes during a tune, and its form as a checkpoint.

use crate::{Error, Losses, adam::Adam};

const MAGIC: &[u8; 16] = b"steinitz-tune 2\n";

/// A tune in progress. With the data and the options, it decides all that follows.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(crate) adam: Adam,
    /// The start, and then each finished epoch.
    pub(crate) history: Vec<Losses>,
    /// Batches done in the current epoch.
    pub(crate) batch: usize,
    /// The current epoch's squared errors so far, and the positions that they cover.
    pub(crate) errors: f64,
    pub(crate) positions: usize,
    /// How far the integer reading fell short of the float one when the epoch began.
    pub(crate) shortfall: f64,
    /// Each change in the second half of the current epoch, times the updates of that half before
    /// it. This gives the weights' mean over the half.
    pub(crate) drift: Vec<f64>,
    /// The best epoch so far, 0 until one has ended, and its weights.
    pub(crate) best_epoch: usize,
    pub(crate) best: Vec<f64>,
}

/// A checkpoint holds its tune's fingerprint, and then the state's lists, visits, losses, counts and sums.
type Saved<List> = (u32, [List; 5], Vec<u64>, Vec<(f64, Option<f64>)>, [usize; 3], [f64; 2]);

impl State {
    pub(crate) fn new(start: &[f64], losses: Losses, shortfall: f64) -> Self {
        Self {
            adam: Adam::new(start.to_vec()),
            history: vec![losses],
            batch: 0,
            errors: 0.0,
            positions: 0,
            shortfall,
            drift: vec![0.0; start.len()],
            best_epoch: 0,
            best: start.to_vec(),
        }
    }

    /// The magic line, the state of the tune with this fingerprint, and a checksum.
    pub(crate) fn to_bytes(&self, tune: u32) -> Vec<u8> {
        let Adam { weights, mean, square, visited } = &self.adam;
        let saved: Saved<&[f64]> = (
            tune,
            [weights, mean, square, &self.drift, &self.best],
            visited.clone(),
            self.history.iter().map(|losses| (losses.training, losses.validation)).collect(),
            [self.batch, self.positions, self.best_epoch],
            [self.errors, self.shortfall],
        );
        let mut bytes = postcard::to_extend(&saved, MAGIC.to_vec()).expect("a vector takes it all");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a checkpoint of the tune with this fingerprint, which has `len` values.
    pub(crate) fn from_bytes(bytes: &[u8], tune: u32, len: usize) -> Result<Self, Error> {
        let saved = bytes
            .split_last_chunk()
            .filter(|(body, checksum)| crc32fast::hash(body).to_le_bytes() == **checksum)
            .and_then(|(body, _)| postcard::from_bytes(body.strip_prefix(MAGIC)?).ok());
        let (theirs, lists, visited, history, [batch, positions, best_epoch], [errors, shortfall]): Saved<
            Vec<f64>,
        > = saved.ok_or(Error::DamagedCheckpoint)?;
        if theirs != tune {
            return Err(Error::ForeignCheckpoint);
        }
        let fits = lists.iter().all(|list| list.len() == len) && 2 * visited.len() == len;
        if best_epoch >= history.len() || !fits {
            return Err(Error::DamagedCheckpoint);
        }
        let [weights, mean, square, drift, best] = lists;
        let adam = Adam { weights, mean, square, visited };
        let history =
            history.into_iter().map(|(training, validation)| Losses { training, validation });
        Ok(Self {
            adam,
            history: history.collect(),
            batch,
            errors,
            positions,
            shortfall,
            drift,
            best_epoch,
            best,
        })
    }
}
