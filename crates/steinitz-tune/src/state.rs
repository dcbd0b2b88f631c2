//! All that changes during a tune, and its form as a checkpoint.

use crate::{Error, Losses, adam::Adam};

const MAGIC: &[u8; 16] = b"steinitz-tune 1\n";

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
    /// The sum of the weights after each update in the second half of the current epoch.
    pub(crate) sum: Vec<f64>,
    /// The best epoch so far, 0 until one has ended, and its weights.
    pub(crate) best_epoch: usize,
    pub(crate) best: Vec<f64>,
}

/// A quick hash that is the same on every machine. It guards against accidents only.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fingerprint(pub(crate) u64);

impl Fingerprint {
    pub(crate) fn word(self, word: u64) -> Self {
        Self((self.0.rotate_left(26) ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(crate) fn words(self, words: impl IntoIterator<Item = u64>) -> Self {
        words.into_iter().fold(self, Self::word)
    }

    pub(crate) fn text(self, text: &str) -> Self {
        self.words(text.bytes().map(u64::from))
    }
}

impl State {
    pub(crate) fn new(start: &[f64], losses: Losses, shortfall: f64) -> Self {
        Self {
            adam: Adam::new(start.to_vec()),
            history: vec![losses],
            batch: 0,
            errors: 0.0,
            positions: 0,
            shortfall,
            sum: vec![0.0; start.len()],
            best_epoch: 0,
            best: start.to_vec(),
        }
    }

    /// The magic line, then little-endian words: the tune's fingerprint, the state, a checksum.
    pub(crate) fn to_bytes(&self, tune: Fingerprint) -> Vec<u8> {
        let counts = [self.batch, self.positions, self.best_epoch].map(|count| count as u64);
        let Adam { weights, mean, square } = &self.adam;
        let lists = [weights, mean, square, &self.sum, &self.best].into_iter().flatten().copied();
        let history = self.history.iter();
        let history = history.flat_map(|l| [l.training, l.validation.unwrap_or(f64::NAN)]);
        let floats =
            [self.errors, self.shortfall].into_iter().chain(lists).chain(history).map(f64::to_bits);
        let mut words: Vec<u64> = [tune.0].into_iter().chain(counts).chain(floats).collect();
        words.push(Fingerprint::default().words(words.iter().copied()).0);
        MAGIC.iter().copied().chain(words.into_iter().flat_map(u64::to_le_bytes)).collect()
    }

    /// Reads a checkpoint of the tune with this fingerprint, which has `len` values.
    pub(crate) fn from_bytes(bytes: &[u8], tune: Fingerprint, len: usize) -> Result<Self, Error> {
        let body = bytes.strip_prefix(MAGIC).ok_or(Error::DamagedCheckpoint)?;
        let words: Vec<u64> = body.as_chunks().0.iter().map(|&w| u64::from_le_bytes(w)).collect();
        let [theirs, batch, positions, best_epoch, errors, shortfall, ref rest @ .., checksum] =
            words[..]
        else {
            return Err(Error::DamagedCheckpoint);
        };
        if Fingerprint::default().words(words[..words.len() - 1].iter().copied()).0 != checksum {
            return Err(Error::DamagedCheckpoint);
        }
        if theirs != tune.0 {
            return Err(Error::ForeignCheckpoint);
        }
        let floats: Vec<f64> = rest.iter().map(|&word| f64::from_bits(word)).collect();
        let (lists, history) = floats.split_at_checked(5 * len).ok_or(Error::DamagedCheckpoint)?;
        let [weights, mean, square, sum, best] =
            std::array::from_fn(|list| lists[list * len..][..len].to_vec());
        let losses = |&[training, validation]: &[f64; 2]| Losses {
            training,
            validation: (!validation.is_nan()).then_some(validation),
        };
        let history: Vec<Losses> = history.as_chunks().0.iter().map(losses).collect();
        if best_epoch >= history.len() as u64 {
            return Err(Error::DamagedCheckpoint);
        }
        Ok(Self {
            adam: Adam { weights, mean, square },
            history,
            batch: batch as usize,
            errors: f64::from_bits(errors),
            positions: positions as usize,
            shortfall: f64::from_bits(shortfall),
            sum,
            best_epoch: best_epoch as usize,
            best,
        })
    }
}
