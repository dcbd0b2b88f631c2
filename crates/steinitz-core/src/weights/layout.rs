//! What a stack holds, by name, and where each weight lies in its flat array.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{
    declare::Declared,
    field::Field,
    migration::Migration,
    named::{Weights, covers},
    overlap::Overlap,
    revision::{Names, Revision},
};
use crate::{
    Theme,
    cache::Plan,
    place::{MOST_MEMBERS, Presence},
};

/// A term or a step.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) name: &'static str,
    /// Its places among the layout's fields.
    pub(crate) fields: Range<usize>,
    pub(crate) step: Option<StepKind>,
    pub(crate) voice: Voice,
    pub(crate) overlaps: &'static [Overlap],
    /// For a group's step: the group's name, and the number of its first member.
    pub(crate) ends_group: Option<(&'static str, usize)>,
    /// Whether the stack is without it, whatever a file says.
    pub(crate) is_removed: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StepKind {
    pub(crate) reads_clock: bool,
    pub(crate) favors_a_side: bool,
    pub(crate) scales: bool,
}

/// How a member shows in an assessment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice {
    /// Those of its middlegame values and of its endgame values.
    pub(crate) themes: [Theme; 2],
    pub(crate) glossary: &'static [(&'static str, &'static str)],
}

/// A name that a stack has, or had before it was extended, with the revisions under that name.
#[derive(Clone, Debug)]
pub(super) struct Generation {
    pub(super) name: &'static str,
    revisions: Option<Vec<Revision>>,
}

impl Generation {
    pub(super) fn revisions(&self) -> &[Revision] {
        self.revisions.as_deref().unwrap_or_default()
    }

    pub(super) fn revision(&self) -> u32 {
        1 + self.revisions().len() as u32
    }
}

/// The names and shapes of a stack's weights, which lie in one flat array of
/// `[middlegame, endgame]` pairs in the order of use.
#[derive(Clone, Debug)]
pub struct Layout {
    game: &'static str,
    /// The stacks that it extends, the oldest first, and then itself.
    pub(super) lineage: Vec<Generation>,
    pub(crate) members: Vec<Member>,
    pub(crate) fields: Vec<Field>,
    /// The stack's own migrations, and those of its terms, which may carry the result further.
    pub(crate) migrations: [Vec<Migration>; 2],
    pub(crate) caches: Vec<Plan>,
}

impl Layout {
    /// The game's name.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// The stack's name.
    pub fn stack(&self) -> &'static str {
        self.own().name
    }

    /// Whether it takes the weights of the stack with this name: its own, or one that it extends.
    pub fn takes_weights_of(&self, stack: &str) -> bool {
        self.lineage.iter().any(|generation| generation.name == stack)
    }

    /// Every field, in the order of the flat array.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The field with this full name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name() == name)
    }

    /// The values that the terms declare, from which a tune from scratch starts.
    pub fn starting_values(&self) -> Vec<[i32; 2]> {
        self.fields
            .iter()
            .flat_map(|field| (0..field.indices().len()).map(|entry| field.starting_value(entry)))
            .collect()
    }

    /// Gives a flat array its names.
    ///
    /// # Panics
    /// If `values` is shorter than this layout.
    #[inline]
    pub fn weights(&self, values: &[[i32; 2]]) -> Weights {
        let mut weights = Weights::new(self.game, self.stack());
        for generation in &self.lineage {
            weights.state_revision(generation.name, generation.revision());
        }
        for field in self.fields.iter().filter(|field| !field.is_dropped) {
            weights.set(field.name(), field.shape(), &values[field.indices()]);
        }
        weights
    }

    fn own(&self) -> &Generation {
        self.lineage.last().expect("a stack has a name")
    }

    pub(crate) fn fields_of(&self, member: &Member) -> &[Field] {
        &self.fields[member.fields.clone()]
    }

    /// The field that holds this index of the flat array.
    pub(crate) fn field_at(&self, index: usize) -> &Field {
        &self.fields[self.fields.partition_point(|field| field.indices().end <= index)]
    }

    /// Whether a member was dropped, by the user or by a revision.
    pub(crate) fn lacks(&self, member: &Member) -> bool {
        let fields = self.fields_of(member);
        member.is_removed || !fields.is_empty() && fields.iter().all(Field::is_dropped)
    }

    /// Which members take part under these values.
    pub(crate) fn presence(&self, values: &[[i32; 2]], clock: bool) -> [Presence; MOST_MEMBERS] {
        let is_new_and_zero =
            |field: &Field| field.is_added && values[field.indices()].iter().all(|&v| v == [0; 2]);
        let of = |member: &Member| {
            let fields = self.fields_of(member);
            if self.lacks(member) || !clock && member.step.is_some_and(|step| step.reads_clock) {
                Presence::Absent
            } else if !fields.is_empty() && fields.iter().all(is_new_and_zero) {
                Presence::Silent
            } else {
                Presence::Active
            }
        };
        core::array::from_fn(|number| self.members.get(number).map_or(Presence::Absent, of))
    }
}

/// Building one, and changing it with its stack.
impl Layout {
    pub(crate) fn new(game: &'static str, name: &'static str) -> Self {
        Self {
            game,
            lineage: vec![Generation { name, revisions: None }],
            members: Vec::new(),
            fields: Vec::new(),
            migrations: Default::default(),
            caches: Vec::new(),
        }
    }

    pub(crate) fn declare(
        &mut self,
        name: &'static str,
        lines: &[Declared],
        replaces: &[Migration],
        step: Option<StepKind>,
        voice: Voice,
        overlaps: &'static [Overlap],
    ) {
        assert!(
            self.members.iter().all(|member| member.name != name),
            "the stack `{}` has two terms called `{name}`",
            self.stack(),
        );
        assert!(self.members.len() < MOST_MEMBERS, "a stack holds {MOST_MEMBERS} terms at most");
        let fields = self.fields.len()..self.fields.len() + lines.len();
        for Overlap { table, .. } in overlaps {
            let is_declared = lines.iter().any(|line| line.name.to_ascii_lowercase() == *table);
            assert!(is_declared, "`{name}` has an overlap of `{table}`, but no such weight");
        }
        let (ends_group, is_removed) = (None, false);
        self.members.push(Member { name, fields, step, voice, overlaps, ends_group, is_removed });
        for &declared in lines {
            let offset = self.fields.last().map_or(0, |field| field.indices().end);
            self.fields.push(Field::new(name, declared, offset));
        }
        self.migrations[1].extend_from_slice(replaces);
    }

    /// Makes a group of the members from number `first` on.
    pub(crate) fn group_from(&mut self, first: usize, name: &'static str) {
        self.members.last_mut().expect("a group has a step").ends_group = Some((name, first));
    }

    /// Takes over the past of a layout whose members it has too.
    #[inline]
    pub(crate) fn inherit(&mut self, old: &Self) {
        self.lineage.clone_from(&old.lineage);
        self.migrations[0].clone_from(&old.migrations[0]);
        for member in &mut self.members {
            let Some(was) = old.members.iter().find(|was| was.name == member.name) else {
                continue;
            };
            member.is_removed = was.is_removed;
            for (field, was) in
                self.fields[member.fields.clone()].iter_mut().zip(old.fields_of(was))
            {
                (field.is_added, field.is_dormant, field.is_dropped) =
                    (was.is_added, was.is_dormant, was.is_dropped);
            }
        }
    }

    #[inline]
    pub(crate) fn rename(&mut self, name: &'static str) {
        if name != self.stack() {
            assert!(!self.takes_weights_of(name), "the stack already extends one called `{name}`");
            self.lineage.push(Generation { name, revisions: None });
        }
    }

    /// The members that a name stands for: a term or step, or else a group.
    #[inline]
    pub(crate) fn members_called(&self, name: &str) -> Option<Range<usize>> {
        let numbered = || self.members.iter().enumerate();
        let single = numbered().find(|(_, member)| member.name == name).map(|(n, _)| n..n + 1);
        single.or_else(|| {
            numbered().find_map(|(last, member)| {
                member.ends_group.filter(|group| group.0 == name).map(|(_, first)| first..last + 1)
            })
        })
    }

    #[inline]
    pub(crate) fn remove(&mut self, members: Range<usize>) {
        for member in &mut self.members[members] {
            member.is_removed = true;
            self.fields[member.fields.clone()].iter_mut().for_each(|field| field.is_dropped = true);
        }
    }

    pub(crate) fn revise(&mut self, revisions: Vec<Revision>) {
        let stack = self.stack();
        assert!(
            self.own().revisions.is_none(),
            "`{stack}` has its revisions already; give yours a name of its own first, with `named`"
        );
        for (index, revision) in revisions.iter().enumerate() {
            let (number, later) = (revision.number, &revisions[index + 1..]);
            assert!(number as usize == index + 2, "revision {number} should be {}", index + 2);
            // A mistyped name would let old files score wrongly, in silence.
            for name in revision.added.iter().chain(&revision.dropped) {
                let mut migrations = later.iter().flat_map(|later| &later.migrations);
                assert!(
                    self.fields.iter().any(|field| covers(name, field.name()))
                        || migrations.any(|m| covers(name, m.name) || covers(m.name, name)),
                    "revision {number} of `{stack}` names `{name}`, which has no weights there"
                );
            }
        }
        let added = Names::of(&mut revisions.iter(), |revision| &revision.added);
        let dropped = Names::of(&mut revisions.iter(), |revision| &revision.dropped);
        for field in &mut self.fields {
            field.is_added |= added.cover(field.name());
            if dropped.cover(field.name()) {
                (field.is_dormant, field.is_dropped) = (true, true);
            }
        }
        self.lineage.last_mut().expect("a stack has a name").revisions = Some(revisions);
    }
}
