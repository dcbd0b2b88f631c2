//! Moving each table's mean into the plainer weight beneath it, which makes their split unique.

use alloc::{vec, vec::Vec};

use crate::{
    Game, Layout, Model,
    number::nearest,
    reading::record::{Keys, Record},
    sums::CHANNELS,
    weights::overlap::Trade,
};

/// Tables that overlap in several ways settle by turns, and within far fewer rounds than this.
const ROUNDS: usize = 200;

/// What positions show of a stack's overlaps.
#[derive(Clone, Debug)]
pub struct Usage {
    trades: Vec<Trade>,
    /// For each weight, the trades that move it, and by how much.
    moved_by: Vec<Vec<(usize, i32)>>,
    /// Whether a position has shown that each trade would change a score.
    is_false: Vec<bool>,
    /// For each weight and half, its part in the scores.
    uses: Vec<[f64; 2]>,
}

impl Usage {
    /// Of no position yet.
    pub fn new(layout: &Layout) -> Self {
        let (trades, len) =
            (layout.trades(), layout.fields().last().map_or(0, |f| f.indices().end));
        let mut moved_by = vec![Vec::new(); len];
        for (number, trade) in trades.iter().enumerate() {
            trade.changes().for_each(|(index, times)| moved_by[index].push((number, times)));
        }
        Self { is_false: vec![false; trades.len()], uses: vec![[0.0; 2]; len], trades, moved_by }
    }

    /// Whether the stack has no overlaps.
    pub fn is_idle(&self) -> bool {
        self.trades.is_empty()
    }

    /// Counts a position.
    pub fn add<G: Game>(&mut self, stack: &dyn Model<G>, position: &G) {
        self.note(&stack.record(position, Keys::Found));
    }

    /// Counts a record, and gives the first weight of each table whose overlap it newly refutes,
    /// with the table's member.
    pub(crate) fn note(&mut self, record: &Record) -> Vec<(usize, usize)> {
        // A gauge matters as much as the steps made of it: the chances of the side behind do not.
        let mut worth = [0.0; CHANNELS];
        for effect in record.statements.iter().filter_map(|said| said.effect) {
            worth.iter_mut().zip(effect.slopes).for_each(|(worth, slope)| *worth += slope.abs());
        }
        worth[0] = 1.0;
        let middlegame = f64::from(record.phase.now) / f64::from(record.phase.full);
        let mut changes = vec![[0i64; CHANNELS]; self.trades.len()];
        for credit in record.statements.iter().flat_map(|said| &said.credits) {
            let Some((index, count)) = credit.weight else { continue };
            let part = f64::from(count).abs() * worth[credit.channel];
            self.uses[index][0] += part * middlegame;
            self.uses[index][1] += part * (1.0 - middlegame);
            for &(trade, times) in &self.moved_by[index] {
                changes[trade][credit.channel] +=
                    i64::from(count) * i64::from(times * credit.sign());
            }
        }
        let mut refuted = Vec::new();
        for ((trade, is_false), change) in self.trades.iter().zip(&mut self.is_false).zip(changes) {
            if change != [0; CHANNELS] && !core::mem::replace(is_false, true) {
                refuted.push((trade.member, trade.from[0]));
            }
        }
        refuted
    }

    /// Takes in the count of other positions.
    #[must_use]
    pub fn and(mut self, other: &Self) -> Self {
        let uses = self.uses.as_flattened_mut().iter_mut().zip(other.uses.as_flattened());
        uses.for_each(|(ours, theirs)| *ours += theirs);
        self.is_false.iter_mut().zip(&other.is_false).for_each(|(ours, theirs)| *ours |= theirs);
        self
    }

    /// Makes every trade among the weights that `may_move`. Amounts are whole, so scores stay
    /// exactly as they were, and stop short where a weight would leave its range.
    pub fn purify(
        &self,
        layout: &Layout,
        values: &mut [[i32; 2]],
        may_move: impl Fn(usize) -> bool,
    ) {
        let sound = self.trades.iter().zip(&self.is_false).filter(|(_, is_false)| !**is_false);
        let trades: Vec<&Trade> = sound
            .map(|(trade, _)| trade)
            .filter(|trade| trade.changes().all(|(index, _)| may_move(index)))
            .collect();
        for _ in 0..ROUNDS {
            let mut has_moved = false;
            for (trade, half) in trades.iter().flat_map(|trade| [(trade, 0), (trade, 1)]) {
                let mut amount = self.due(trade, half, values);
                for (index, times) in trade.changes() {
                    let (low, high) = layout.field_at(index).range().into_inner();
                    let value = values[index][half];
                    amount = ((value + times * amount).clamp(low, high) - value) * times;
                }
                trade.changes().for_each(|(index, times)| values[index][half] += times * amount);
                has_moved |= amount != 0;
            }
            if !has_moved {
                break;
            }
        }
    }

    /// What the table's entries hold that is not their own.
    fn due(&self, trade: &Trade, half: usize, values: &[[i32; 2]]) -> i32 {
        if let Some(anchor) = trade.anchors[half] {
            return values[anchor][half];
        }
        let uses = |&index: &usize| self.uses[index][half];
        let sum: f64 =
            trade.from.iter().map(|index| uses(index) * f64::from(values[*index][half])).sum();
        let mean = sum / trade.from.iter().map(uses).sum::<f64>();
        // A mean of a half would go back and forth. One of no uses is not a number, and gives 0.
        if mean.abs() > 0.501 { nearest(mean) as i32 } else { 0 }
    }
}

impl Trade {
    /// How each weight changes when a unit is traded.
    fn changes(&self) -> impl Iterator<Item = (usize, i32)> {
        self.from.iter().map(|&index| (index, -1)).chain(self.to.iter().copied())
    }
}
