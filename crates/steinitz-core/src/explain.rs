//! Making an explanation of a record.

use alloc::{string::String, vec::Vec};

use smallvec::SmallVec;

use crate::{
    Color, Explanation, Layout, Mark, Part,
    assess::text,
    number::nearest,
    order::order,
    pair::{Pair, Phase},
    place::Presence,
    reading::record::{Credit, Record},
};

/// A part before rounding.
#[derive(Default)]
struct Draft {
    name: String,
    /// For White, in centipawns times the full phase.
    exact: i64,
    sides: Option<[Pair; 2]>,
    marks: SmallVec<[Mark; 4]>,
    parts: Vec<Draft>,
}

#[inline]
pub(crate) fn explain(record: &Record, layout: &Layout, presence: &[Presence]) -> Explanation {
    let (phase, score) = (record.phase, record.score());
    let scaled = |centipawns: i64| centipawns.wrapping_mul(phase.full.into());
    // Each with the number of its last member.
    let mut drafts: Vec<(usize, Draft)> = Vec::new();
    for (number, member) in layout.members.iter().enumerate() {
        let [before, after] = record.statements[number].totals;
        let draft = match member.step {
            _ if presence[number] == Presence::Absent => None,
            None => term(record, layout, number),
            Some(_) => Some(step(record, layout, number, scaled(after.wrapping_sub(before)))),
        };
        drafts.extend(draft.map(|draft| (number, Draft { name: member.name.into(), ..draft })));
        if let Some((name, first)) = member.ends_group {
            let inside = drafts.split_off(drafts.partition_point(|&(last, _)| last < first));
            let group = Draft::of_parts(inside.into_iter().map(|(_, draft)| draft));
            if !group.parts.is_empty() {
                drafts.push((number, Draft { name: name.into(), exact: scaled(after), ..group }));
            }
        }
    }
    let excess = i64::from(score.centipawns()).wrapping_sub(record.total);
    let limit = (excess != 0).then(|| Draft {
        name: "score_limit".into(),
        exact: scaled(excess),
        ..Draft::default()
    });
    let whole = Draft::of_parts(drafts.into_iter().map(|(_, draft)| draft).chain(limit));
    Explanation {
        score,
        phase: f64::from(phase.now) / f64::from(phase.full),
        parts: whole.round(score.centipawns(), phase).parts,
    }
}

/// A term with a part for each field that it used. One that only feeds gauges has no draft, and
/// shows in the step that reads them.
#[inline]
fn term(record: &Record, layout: &Layout, number: usize) -> Option<Draft> {
    let mut parts: Vec<Draft> = Vec::new();
    for credit in record.statements[number].credits.iter().filter(|credit| credit.channel == 0) {
        let name =
            credit.weight.map_or("computed", |(index, _)| layout.field_at(index).short_name());
        let index = parts.iter().position(|part| part.name == name).unwrap_or_else(|| {
            parts.push(Draft { name: name.into(), ..Draft::default() });
            parts.len() - 1
        });
        parts[index].credit(credit, record.phase);
    }
    let fields = layout.fields_of(&layout.members[number]);
    let scoring_fields = fields.iter().filter(|field| field.gauge().is_none()).count();
    if parts.is_empty() && scoring_fields == 0 && !fields.is_empty() {
        return None;
    }
    let mut draft = Draft::of_parts(parts);
    draft.sides.get_or_insert_default();
    // A term's only weight would just repeat the term.
    if draft.parts.len() == 1 && scoring_fields == 1 {
        draft.marks = draft.parts.remove(0).marks;
    }
    Some(draft)
}

/// A step with a part for each term that fed the gauges that it read.
#[inline]
fn step(record: &Record, layout: &Layout, number: usize, exact: i64) -> Draft {
    let mut parts: Vec<(Draft, f64)> = Vec::new();
    for (term, credit, centipawns) in record.fed_to(number) {
        let name = layout.members[term].name;
        if parts.last().is_none_or(|(part, _)| part.name != name) {
            parts.push((Draft { name: name.into(), ..Draft::default() }, 0.0));
        }
        let (part, sum) = parts.last_mut().expect("one was just added");
        *sum += centipawns;
        part.marks.extend(marks(credit.squares, credit.side, 0.0).filter(|_| exact != 0));
    }
    let own = record.own_change(number);
    if own != 0.0 && !parts.is_empty() {
        parts.push((Draft { name: "computed".into(), ..Draft::default() }, own));
    }
    // The step's rounding is shared out by size, and the largest part closes the sum.
    let full = f64::from(record.phase.full);
    let size = parts.iter().map(|(_, sum)| sum.abs()).sum::<f64>().max(f64::MIN_POSITIVE);
    let gap = (exact as f64 / full - parts.iter().map(|(_, sum)| sum).sum::<f64>()) / size;
    let finish = |(part, sum): (Draft, f64)| Draft {
        exact: nearest((sum + gap * sum.abs()) * full),
        ..part
    };
    let mut draft = Draft::of_parts(parts.into_iter().map(finish));
    if let Some(largest) = draft.parts.iter_mut().max_by_key(|part| part.exact.unsigned_abs()) {
        largest.exact = largest.exact.wrapping_add(exact.wrapping_sub(draft.exact));
    }
    Draft { exact, ..draft }
}

/// Shares `centipawns` evenly among the squares.
#[inline]
fn marks(squares: u128, side: Color, centipawns: f64) -> impl Iterator<Item = Mark> {
    let centipawns = centipawns / f64::from(squares.count_ones());
    text::squares(squares).map(move |square| Mark { square, side, centipawns })
}

impl Draft {
    fn of_parts(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self { parts: parts.into_iter().collect(), ..Self::default() };
        for part in &whole.parts {
            whole.exact = whole.exact.wrapping_add(part.exact);
            if let Some([white, black]) = part.sides {
                let sides = whole.sides.get_or_insert_default();
                *sides = [sides[0] + white, sides[1] + black];
            }
        }
        whole
    }

    #[inline]
    fn credit(&mut self, &Credit { side, value, squares, .. }: &Credit, phase: Phase) {
        let sum = &mut self.sides.get_or_insert_default()[side.index()];
        *sum = *sum + value;
        let exact = i64::from(value.blend(phase)) * i64::from(side.sign());
        self.exact += exact;
        self.marks.extend(marks(squares, side, exact as f64 / f64::from(phase.full)));
    }

    /// Rounds the parts toward zero, and gives the centipawns left over to the largest remainders.
    #[inline]
    fn round(self, score: i32, phase: Phase) -> Part {
        let full = i64::from(phase.full);
        let mut scores: Vec<i64> = self.parts.iter().map(|part| part.exact / full).collect();
        let left_over = i64::from(score) - scores.iter().sum::<i64>();
        let due = |index: usize| self.parts[index].exact % full * left_over.signum();
        let order = order(scores.len(), &|a, b| due(b).cmp(&due(a)));
        for &index in order.iter().take(left_over.unsigned_abs() as usize) {
            scores[index] += left_over.signum();
        }
        let parts = self.parts.into_iter().zip(scores);
        Part {
            name: self.name,
            score,
            sides: self.sides.map(|sides| sides.map(Pair::halves)),
            marks: self.marks,
            parts: parts.map(|(part, score)| part.round(score as i32, phase)).collect(),
        }
    }
}
