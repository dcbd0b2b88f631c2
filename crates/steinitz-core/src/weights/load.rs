//! Bringing named weights up to date, checking them against a stack, and filling in the rest.

use alloc::{format, string::String, vec::Vec};

use super::{
    field::Field,
    layout::Layout,
    named::{Entry, Weights, covers},
    report::{WeightsError, WeightsWarning},
    revision::{Names, Revision},
};

/// What a stack falls back on where weights leave something out.
#[derive(Clone, Debug)]
pub(crate) struct Defaults {
    pub(crate) values: Vec<[i32; 2]>,
    /// Those of earlier revisions, for files that are as old. The last has the first say.
    pub(crate) earlier: Vec<Weights>,
}

/// Weights that fit their stack.
pub(crate) struct Loaded {
    /// The stack's, with the dormant fields awake that the weights hold.
    pub(crate) layout: Layout,
    pub(crate) values: Vec<[i32; 2]>,
    pub(crate) warnings: Vec<WeightsWarning>,
}

pub(crate) fn load(
    layout: &Layout,
    defaults: &Defaults,
    given: &Weights,
) -> Result<Loaded, WeightsError> {
    let mut warnings = check_origin(layout, given)?;
    let mut weights = given.clone();
    let peers = defaults.earlier.iter().rev().filter(|earlier| are_as_old(layout, earlier, given));
    for entry in peers.flat_map(Weights::entries) {
        if weights.get(entry.name).is_none() {
            weights.insert(entry);
            warn_once(&mut warnings, missing(given, entry.term(), entry.name));
        }
    }
    migrate(layout, given, &mut weights, &mut warnings)?;

    let newer =
        Names::of(&mut revisions_after(layout, given).into_iter(), |revision| &revision.added);
    let (mut layout, mut values) = (layout.clone(), defaults.values.clone());
    if let Some(entry) = weights.entries().find(|entry| layout.field(entry.name).is_none()) {
        let cause = format!("unknown weight `{}` for the stack `{}`", entry.name, layout.stack());
        return Err(WeightsError::new(entry.line, cause));
    }
    for member in &layout.members {
        for field in &mut layout.fields[member.fields.clone()] {
            let (entry, slots) = (weights.get(field.name()), &mut values[field.indices()]);
            field.is_dropped = member.is_removed || field.is_dormant && entry.is_none();
            match entry {
                Some(_) if member.is_removed => {
                    slots.fill([0; 2]);
                    warn_once(&mut warnings, WeightsWarning::Unused(member.name.into()));
                }
                Some(entry) => {
                    store(field, entry, slots).map_err(|why| WeightsError::new(entry.line, why))?;
                }
                None if field.is_dropped || newer.cover(field.name()) => slots.fill([0; 2]),
                None => warn_once(&mut warnings, missing(&weights, member.name, field.name())),
            }
        }
    }
    Ok(Loaded { layout, values, warnings })
}

/// Whether the weights predate a revision of the stack.
pub(crate) fn are_older(layout: &Layout, weights: &Weights) -> bool {
    !revisions_after(layout, weights).is_empty()
}

fn are_as_old(layout: &Layout, these: &Weights, those: &Weights) -> bool {
    layout.lineage.iter().all(|stack| these.revision(stack.name) == those.revision(stack.name))
}

/// The revisions that the weights predate: those of the stacks that were extended, and then its own.
fn revisions_after<'a>(layout: &'a Layout, weights: &Weights) -> Vec<&'a Revision> {
    let mut after = Vec::new();
    for stack in &layout.lineage {
        let theirs = weights.revision(stack.name);
        after.extend(stack.revisions().iter().filter(|revision| revision.number > theirs));
    }
    after
}

/// Refuses the weights of another game or stack, or of a later revision, and warns of older ones.
fn check_origin(layout: &Layout, weights: &Weights) -> Result<Vec<WeightsWarning>, WeightsError> {
    let refuse = |cause| Err(WeightsError::new(None, format!("the weights are for {cause}")));
    if weights.game() != layout.game() {
        return refuse(format!("the game `{}`, not `{}`", weights.game(), layout.game()));
    }
    if !layout.takes_weights_of(weights.stack()) {
        return refuse(format!("the stack `{}`, not `{}`", weights.stack(), layout.stack()));
    }
    let mut warnings = Vec::new();
    for generation in &layout.lineage {
        let stack = generation.name;
        let (revision, current) = (weights.revision(stack), generation.revision());
        if revision > current {
            return refuse(format!(
                "revision {revision} of `{stack}`, and this program has only revision {current}"
            ));
        } else if revision < current {
            warnings.push(WeightsWarning::Older { stack: stack.into(), revision, current });
        }
    }
    Ok(warnings)
}

/// Passes `weights` through the revisions that came after `given`, and then through the migrations
/// that go by name alone.
fn migrate(
    layout: &Layout,
    given: &Weights,
    weights: &mut Weights,
    warnings: &mut Vec<WeightsWarning>,
) -> Result<(), WeightsError> {
    for migration in revisions_after(layout, given).iter().flat_map(|revision| &revision.migrations)
    {
        // That the weights are older has been said, so only a loss is news.
        warnings.extend(migration.apply(weights, &|_| false)?.filter(|_| migration.retires()));
    }
    let fits =
        |entry: &Entry<'_>| layout.field(entry.name).is_some_and(|f| f.shape() == entry.shape);
    for migration in layout.migrations.iter().flatten() {
        let is_in_use = layout.fields.iter().any(|field| covers(migration.name, field.name()));
        // A retired term that was added back takes its weights again, and refuses wrong ones.
        if !(migration.retires() && is_in_use) {
            warnings.extend(migration.apply(weights, &fits)?);
        }
    }
    Ok(())
}

/// Names the whole term, unless the weights have a part of it.
fn missing(weights: &Weights, term: &str, field: &str) -> WeightsWarning {
    let partly = weights.entries().any(|entry| entry.term() == term);
    WeightsWarning::Missing(if partly { field } else { term }.into())
}

fn warn_once(warnings: &mut Vec<WeightsWarning>, warning: WeightsWarning) {
    if !warnings.contains(&warning) {
        warnings.push(warning);
    }
}

fn store(field: &Field, entry: Entry<'_>, slots: &mut [[i32; 2]]) -> Result<(), String> {
    let Entry { name, shape, middlegame, endgame, .. } = entry;
    if shape != field.shape() {
        return Err(format!("`{name}` has the shape {shape:?}, not {:?}", field.shape()));
    }
    let range = field.range();
    for (half, (phase, given)) in [("mg", middlegame), ("eg", endgame)].into_iter().enumerate() {
        if given.len() != slots.len() {
            let (given, needed) = (given.len(), slots.len());
            return Err(format!(
                "`{name}` has {given} {phase} values, but its shape {shape:?} needs {needed}"
            ));
        }
        for (slot, &value) in slots.iter_mut().zip(given) {
            if !range.contains(&value) {
                let (low, high) = (range.start(), range.end());
                return Err(format!(
                    "`{name}` has the {phase} value {value}, out of its range {low} to {high}"
                ));
            }
            slot[half] = value;
        }
    }
    Ok(())
}
