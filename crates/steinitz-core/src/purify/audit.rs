//! Testing on positions that the trades which terms claim really change no score.

use alloc::{vec, vec::Vec};

use crate::{Layout, reading::record::Record, sums::CHANNELS, weights::overlap::Trade};

#[derive(Clone, Debug)]
pub(crate) struct Audit {
    pub(super) trades: Vec<Trade>,
    /// For each weight, the trades that move it, and by how much.
    pub(super) moved_by: Vec<Vec<(usize, i32)>>,
    /// Whether a position has shown that each trade would change a score.
    pub(super) is_false: Vec<bool>,
}

impl Audit {
    #[inline]
    pub(crate) fn new(layout: &Layout) -> Self {
        let trades = layout.trades();
        let mut moved_by = vec![Vec::new(); layout.fields().last().map_or(0, |f| f.indices().end)];
        for (number, trade) in trades.iter().enumerate() {
            trade.changes().for_each(|(index, times)| moved_by[index].push((number, times)));
        }
        Self { is_false: vec![false; trades.len()], trades, moved_by }
    }

    /// Gives the trades that this record is the first to refute.
    #[inline]
    pub(crate) fn note(&mut self, record: &Record) -> Vec<&Trade> {
        let mut changes = vec![[0i64; CHANNELS]; self.trades.len()];
        for credit in record.statements.iter().flat_map(|said| &said.credits) {
            let Some((index, count)) = credit.weight else { continue };
            for &(trade, times) in &self.moved_by[index] {
                changes[trade][credit.channel] +=
                    i64::from(count) * i64::from(times * credit.sign());
            }
        }
        let mut refuted = Vec::new();
        for ((trade, is_false), change) in self.trades.iter().zip(&mut self.is_false).zip(changes) {
            if change != [0; CHANNELS] && !core::mem::replace(is_false, true) {
                refuted.push(trade);
            }
        }
        refuted
    }
}
