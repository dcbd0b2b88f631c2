//! Moving what a table shares with a plainer weight into that weight, which makes their split unique.
//!
//! Of all the splits that give the same scores, it takes the one in which each detailed term says
//! least: the sum of squares of what the term adds to the scores is smallest. So a term keeps only
//! what its plainer weights cannot say, also where several of its tables say a thing together.

pub(crate) mod audit;

use alloc::{vec, vec::Vec};
use core::ops::Range;

use self::audit::Audit;
use crate::{
    Game, Layout, Model,
    number::nearest,
    reading::record::{Credit, Keys},
    sums::CHANNELS,
    weights::overlap::{Trade, anchors},
};

/// How much each single use of a weight counts beside the term's sum. It settles what the sum leaves
/// open, such as a constant that both sides get, and centres a table on its ordinary entry.
const SINGLE_USE: f64 = 0.1;
/// The uses that an entry is given beyond those seen, so that an unseen one settles too.
const UNSEEN: f64 = 0.01;
/// The trades settle by turns, until none is due more than this, or for so many rounds.
const SETTLED: f64 = 0.005;
const ROUNDS: usize = 1000;

/// What positions show of a stack's overlaps.
#[derive(Clone, Debug)]
pub struct Usage {
    audit: Audit,
    /// For each weight and half, its part in the scores.
    uses: Vec<[f64; 2]>,
    /// For each trade: its term's weights, and for each the sum of its net count times that of the
    /// trade's entries. That is by middlegame squared, middlegame times endgame, and endgame squared.
    moments: Vec<(Range<usize>, Vec<[f64; 3]>)>,
}

impl Usage {
    /// Of no position yet.
    #[inline]
    pub fn new(layout: &Layout) -> Self {
        let audit = Audit::new(layout);
        let moments = |trade: &Trade| {
            let fields = layout.fields_of(&layout.members[trade.member]);
            let term = fields[0].indices().start..fields[fields.len() - 1].indices().end;
            (term.clone(), vec![[0.0; 3]; term.len()])
        };
        let uses = vec![[0.0; 2]; audit.moved_by.len()];
        Self { uses, moments: audit.trades.iter().map(moments).collect(), audit }
    }

    /// Whether the stack has no overlaps.
    pub fn is_idle(&self) -> bool {
        self.audit.trades.is_empty()
    }

    /// Counts a position.
    pub fn add<G: Game>(&mut self, stack: &dyn Model<G>, position: &G) {
        let record = stack.record(position, Keys::Found);
        self.audit.note(&record);
        // A gauge matters as much as the steps made of it: the chances of the side behind do not.
        let mut worth = [0.0; CHANNELS];
        for effect in record.statements.iter().filter_map(|said| said.effect) {
            worth.iter_mut().zip(effect.slopes).for_each(|(worth, slope)| *worth += slope.abs());
        }
        worth[0] = 1.0;
        let early = f64::from(record.phase.now) / f64::from(record.phase.full);
        let late = 1.0 - early;
        let mut nets = vec![0.0; self.moments.len()];
        let net = |credit: &Credit, count: i32| f64::from(count) * f64::from(credit.sign());
        for (member, said) in record.statements.iter().enumerate() {
            for (credit, index, count) in said.weighted() {
                let part = f64::from(count).abs() * worth[credit.channel];
                self.uses[index][0] += part * early;
                self.uses[index][1] += part * late;
                for &(trade, times) in
                    self.audit.moved_by[index].iter().filter(|_| credit.channel == 0)
                {
                    if self.audit.trades[trade].member == member {
                        nets[trade] -= net(credit, count) * f64::from(times);
                    }
                }
            }
        }
        for (trade, net_of_trade) in nets.into_iter().enumerate().filter(|(_, net)| *net != 0.0) {
            let (term, moments) = &mut self.moments[trade];
            let credits = record.statements[self.audit.trades[trade].member].weighted();
            for (credit, index, count) in credits.filter(|(credit, ..)| credit.channel == 0) {
                let sums = moments[index - term.start].iter_mut();
                for (sum, share) in sums.zip([early * early, early * late, late * late]) {
                    *sum += share * net_of_trade * net(credit, count);
                }
            }
        }
    }

    /// Takes in the count of other positions.
    #[must_use]
    #[inline]
    pub fn and(mut self, other: &Self) -> Self {
        let add = |ours: &mut [f64], theirs: &[f64]| {
            ours.iter_mut().zip(theirs).for_each(|(a, b)| *a += b)
        };
        add(self.uses.as_flattened_mut(), other.uses.as_flattened());
        for (ours, theirs) in self.moments.iter_mut().zip(&other.moments) {
            add(ours.1.as_flattened_mut(), theirs.1.as_flattened());
        }
        let verdicts = self.audit.is_false.iter_mut().zip(&other.audit.is_false);
        verdicts.for_each(|(ours, theirs)| *ours |= theirs);
        self
    }

    /// Makes every trade among the weights that `may_move`. Amounts are whole, so scores stay
    /// exactly as they were, and they stop short where a weight would leave its range.
    pub fn purify(
        &self,
        layout: &Layout,
        values: &mut [[i32; 2]],
        may_move: impl Fn(usize) -> bool,
    ) {
        let Audit { trades, is_false, .. } = &self.audit;
        let is_open =
            |&n: &usize| !is_false[n] && trades[n].changes().all(|(index, _)| may_move(index));
        let mut open: Vec<(usize, usize)> =
            (0..trades.len()).filter(is_open).flat_map(|n| [(n, 0), (n, 1)]).collect();
        // An entry that stands for an absent subject answers to no other trade.
        let fixed = anchors(layout);
        open.retain(|&(number, half)| {
            let Trade { from, anchors, .. } = &trades[number];
            !anchors[half].is_empty() || from.iter().any(|&index| !fixed.contains(&(index, half)))
        });
        let mut books = Books::new(layout, values);
        let mut amounts = vec![0.0; open.len()];
        for _ in 0..ROUNDS {
            let mut largest = 0.0f64;
            for (&(number, half), amount) in open.iter().zip(&mut amounts) {
                let made = books.make(&trades[number], half, self.due(number, half, &books.values));
                (*amount, largest) = (*amount + made, largest.max(made.abs()));
            }
            if largest < SETTLED {
                break;
            }
        }
        // Again from the start, in whole numbers. A range may hold up one trade until another is made.
        let mut books = Books::new(layout, values);
        amounts.iter_mut().for_each(|amount| *amount = nearest(*amount) as f64);
        for _ in 0..ROUNDS {
            let before = amounts.clone();
            for (&(number, half), amount) in open.iter().zip(&mut amounts) {
                *amount -= books.make(&trades[number], half, *amount);
            }
            if amounts == before {
                break;
            }
        }
        for &(number, half) in &open {
            if let [anchor] = trades[number].anchors[half][..] {
                books.make(&trades[number], half, books.values[anchor][half]);
            }
        }
        values.iter_mut().zip(books.values).for_each(|(pair, new)| *pair = new.map(|x| x as i32));
    }

    /// What a trade's entries hold that is not their own.
    #[inline]
    fn due(&self, number: usize, half: usize, values: &[[f64; 2]]) -> f64 {
        let (trade, (term, moments)) = (&self.audit.trades[number], &self.moments[number]);
        let uses = |index: usize| self.uses[index][half] + UNSEEN;
        if let anchors @ [_, ..] = &trade.anchors[half][..] {
            let sum: f64 = anchors.iter().map(|&index| uses(index) * values[index][half]).sum();
            return sum / anchors.iter().copied().map(uses).sum::<f64>();
        }
        let slope = |(m, pair): (&[f64; 3], &[f64; 2])| m[half] * pair[0] + m[half + 1] * pair[1];
        let mut slope: f64 = moments.iter().zip(&values[term.clone()]).map(slope).sum();
        let mut curvature = 0.0;
        for (index, times) in trade.changes().filter(|(index, _)| term.contains(index)) {
            let (times, single) = (f64::from(times), SINGLE_USE * uses(index));
            curvature -= times * moments[index - term.start][2 * half];
            // A table that only ever takes is the plain one, and is to carry all that it can.
            if self.audit.moved_by[index].iter().any(|&(_, times)| times < 0) {
                slope -= times * single * values[index][half];
                curvature += single;
            }
        }
        slope / curvature
    }
}

/// The weights while they are traded.
struct Books {
    values: Vec<[f64; 2]>,
    ranges: Vec<[f64; 2]>,
}

impl Books {
    #[inline]
    fn new(layout: &Layout, values: &[[i32; 2]]) -> Self {
        let ranges = layout.fields().iter().flat_map(|field| {
            let (low, high) = field.range().into_inner();
            field.indices().map(move |_| [low.into(), high.into()])
        });
        Self {
            values: values.iter().map(|pair| pair.map(f64::from)).collect(),
            ranges: ranges.collect(),
        }
    }

    /// Trades as much of `amount` as the ranges allow, and gives that.
    #[inline]
    fn make(&mut self, trade: &Trade, half: usize, mut amount: f64) -> f64 {
        for (index, times) in trade.changes() {
            let ([low, high], value, times) =
                (self.ranges[index], self.values[index][half], f64::from(times));
            amount = ((value + times * amount).clamp(low, high) - value) * times;
        }
        trade
            .changes()
            .for_each(|(index, times)| self.values[index][half] += f64::from(times) * amount);
        amount
    }
}
