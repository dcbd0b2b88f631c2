//! Tables that count the same thing, and so can trade a constant without changing any score.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{field::Field, layout::Layout};

/// An entry's indices in its table, followed by zeros.
type Indices = [usize; 8];

/// Says that one of a term's tables applies exactly as often as a plainer weight does.
///
/// A tuner cannot tell which of the two a constant belongs to, and leaves it anywhere. After a tune,
/// whatever the plainer weight can say is therefore moved into it, so that the term holds only the
/// departure that its name speaks of. No score changes. A [check](crate::check_with) tests the claim.
///
/// ```
#[doc = include_str!("../stones.txt")]
/// weights! { struct Ranks as "my_ranks" { RANK[8] = (0, 0); } }
/// impl Term for Ranks {
///     type Facts = u32;
///     // Every stone stands on some rank.
///     const OVERLAPS: &[Overlap] = &[Overlap::new("rank", "count.stone")];
///
///     fn read(&self, square: &u32, _: Color, r: &mut impl Reading) {
///         r.on(Self::RANK.at(*square as usize / 8), 1u64 << square);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    pub(crate) table: &'static str,
    /// The plainer weights, each with how often it applies for one use of the table.
    plain: [Option<(&'static str, i32)>; 2],
    classes: [fn(Indices) -> usize; 2],
    only: fn(Indices) -> bool,
    /// For each half, the entries that stand for the subject's absence.
    anchors: [fn(Indices) -> bool; 2],
}

impl Overlap {
    /// `table` is a field of this term, and `plain` the full name of a field of any. In a stack
    /// without that, nothing moves.
    ///
    /// ```
    /// let each_pawn = steinitz_core::Overlap::new("by_rank", "material.pawn");
    /// ```
    pub const fn new(table: &'static str, plain: &'static str) -> Self {
        Self { plain: [Some((plain, 1)), None], ..Self::between_sides(table) }
    }

    /// A table that applies equally often to both sides, so that its mean adds nothing to a score.
    ///
    /// ```
    /// let once_a_side = steinitz_core::Overlap::between_sides("by_king_rank");
    /// ```
    #[inline]
    pub const fn between_sides(table: &'static str) -> Self {
        Self {
            table,
            plain: [None; 2],
            classes: [|_| 0; 2],
            only: |_| true,
            anchors: [|_| false; 2],
        }
    }

    /// The table applies as often as the plain weight, less as often as this one.
    ///
    /// ```
    /// let each_file = steinitz_core::Overlap::new("file", "material.pawn").less("doubled.pawn");
    /// ```
    #[must_use]
    pub const fn less(self, other: &'static str) -> Self {
        Self { plain: [self.plain[0], Some((other, -1))], ..self }
    }

    /// The claim holds class by class: `ours` gives an entry's class from its indices in the table,
    /// and `plain` from those in the plainer one.
    ///
    /// ```
    /// # use steinitz_core::Overlap;
    /// let by_rank = Overlap::new("escort", "passed.by_rank").by(|[_, rank, ..]| rank, |[rank, ..]| rank);
    /// ```
    #[must_use]
    pub const fn by(self, ours: fn([usize; 8]) -> usize, plain: fn([usize; 8]) -> usize) -> Self {
        Self { classes: [ours, plain], ..self }
    }

    /// The claim is about these entries of the table alone.
    ///
    /// ```
    /// # use steinitz_core::Overlap;
    /// let knights = Overlap::new("by_kind", "material.knight").only(|[kind, ..]| kind == 0);
    /// ```
    #[must_use]
    pub const fn only(self, entries: fn([usize; 8]) -> bool) -> Self {
        Self { only: entries, ..self }
    }

    /// These entries stand for the absence of the term's subject, so they are made zero: on average
    /// where a class has several, and for good where it has one.
    ///
    /// ```
    /// # use steinitz_core::Overlap;
    /// let bishops = Overlap::new("pawn", "material.pawn").zero_where(|[bishops, ..]| bishops == 0);
    /// ```
    #[must_use]
    pub const fn zero_where(self, absent: fn([usize; 8]) -> bool) -> Self {
        Self { anchors: [absent; 2], ..self }
    }

    /// The same for the endgame values alone, where the subject is absent only in an ending.
    ///
    /// ```
    /// # use steinitz_core::Overlap;
    /// let army = Overlap::new("pawn", "material.pawn").zero_in_endgame_where(|[army, ..]| army == 0);
    /// ```
    #[must_use]
    pub const fn zero_in_endgame_where(self, absent: fn([usize; 8]) -> bool) -> Self {
        Self { anchors: [self.anchors[0], absent], ..self }
    }
}

/// One class of an overlap in one stack: a way to change weights that changes no score.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trade {
    pub(crate) member: usize,
    /// The table's entries, as indices of the flat array. Each gives up the same amount.
    pub(crate) from: Vec<usize>,
    /// The entries that take it, each so many times.
    pub(crate) to: Vec<(usize, i32)>,
    /// For each half, the entries whose mean is to be zero.
    pub(crate) anchors: [Vec<usize>; 2],
}

impl Trade {
    /// How each weight changes when a unit is traded.
    #[inline]
    pub(crate) fn changes(&self) -> impl Iterator<Item = (usize, i32)> {
        self.from.iter().map(|&index| (index, -1)).chain(self.to.iter().copied())
    }
}

/// Each entry of a field, by its index in the flat array and in its table.
#[inline]
fn entries(field: &Field) -> impl Iterator<Item = (usize, Indices)> {
    field.indices().enumerate().map(|(mut entry, index)| {
        let mut indices = Indices::default();
        for (axis, size) in field.shape().iter().enumerate().rev() {
            indices.get_mut(axis).into_iter().for_each(|index| *index = entry % size);
            entry /= size;
        }
        (index, indices)
    })
}

impl Overlap {
    /// The table's side of each trade, by class.
    #[inline]
    fn classes(&self, member: usize, table: &Field) -> BTreeMap<usize, Trade> {
        let mut classes = BTreeMap::new();
        for (index, indices) in entries(table).filter(|(_, at)| (self.only)(*at)) {
            let new = || Trade { member, ..Trade::default() };
            let trade = classes.entry(self.classes[0](indices)).or_insert_with(new);
            trade.from.push(index);
            for (anchors, is_anchor) in trade.anchors.iter_mut().zip(self.anchors) {
                anchors.extend(is_anchor(indices).then_some(index));
            }
        }
        classes
    }
}

impl Layout {
    /// Each overlap of the members that are present, with its member's number and its table.
    #[inline]
    fn overlaps(&self) -> impl Iterator<Item = (usize, &Overlap, &Field)> {
        self.members.iter().enumerate().flat_map(move |(number, member)| {
            member.overlaps.iter().filter_map(move |overlap| {
                let mut fields = self.fields_of(member).iter();
                let table = fields.find(|field| field.short_name() == overlap.table)?;
                (!table.is_dropped).then_some((number, overlap, table))
            })
        })
    }

    /// The trades that this stack allows.
    #[inline]
    pub(crate) fn trades(&self) -> Vec<Trade> {
        let mut trades = Vec::new();
        for (member, overlap, table) in self.overlaps() {
            let find = |&(name, times): &(&str, i32)| {
                self.field(name).filter(|field| !field.is_dropped).map(|field| (field, times))
            };
            let Some(plain) = overlap.plain.iter().flatten().map(find).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let mut classes = overlap.classes(member, table);
            for &(field, times) in &plain {
                for (index, indices) in entries(field) {
                    let trade = classes.get_mut(&overlap.classes[1](indices));
                    trade.into_iter().for_each(|trade| trade.to.push((index, times)));
                }
            }
            trades.extend(classes.into_values().filter(|t| plain.is_empty() || !t.to.is_empty()));
        }
        trades
    }
}

/// The values that stand alone for an absent subject, as an index of the flat array and a half.
#[inline]
pub fn anchors(layout: &Layout) -> Vec<(usize, usize)> {
    let trades =
        layout.overlaps().flat_map(|(member, overlap, table)| overlap.classes(member, table));
    let halves = trades.flat_map(|(_, trade)| trade.anchors.into_iter().enumerate());
    halves
        .filter(|(_, anchors)| anchors.len() == 1)
        .map(|(half, anchors)| (anchors[0], half))
        .collect()
}
