//! Weights by name, apart from any stack.

use alloc::{borrow::Cow, string::String, vec::Vec};

use crate::order::sorted_by;

/// A field as exported Rust holds it: full name, shape, middlegame values, endgame values.
type Compiled = (&'static str, &'static [usize], &'static [i32], &'static [i32]);

/// A stack's weights by name: what a file holds, and what a stack's `set_weights` takes.
#[derive(Clone, Debug)]
pub struct Weights {
    game: Cow<'static, str>,
    stack: Cow<'static, str>,
    /// Those beyond the first, by stack.
    revisions: Revisions,
    compiled: &'static [Compiled],
    owned: Vec<Owned>,
}

/// Two lists, since a `static` can neither allocate nor drop.
#[derive(Clone, Debug)]
struct Revisions {
    compiled: &'static [(&'static str, u32)],
    owned: Vec<(String, u32)>,
}

impl Revisions {
    const FIRST: Self = Self { compiled: &[], owned: Vec::new() };
}

#[derive(Clone, Debug)]
struct Owned {
    name: String,
    shape: Vec<usize>,
    halves: [Vec<i32>; 2],
    line: Option<usize>,
}

/// One named weight, or table of them, in [`Weights`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The full name, such as `mobility.knight`.
    pub name: &'a str,
    /// The dimensions, the last varying fastest. A single weight has none.
    pub shape: &'a [usize],
    /// The middlegame values.
    pub middlegame: &'a [i32],
    /// The endgame values.
    pub endgame: &'a [i32],
    /// Where it stands in its file, if it came from one.
    pub line: Option<usize>,
}

impl<'a> Entry<'a> {
    /// The part of its name before the field's.
    pub(crate) fn term(&self) -> &'a str {
        term_of(self.name)
    }

    /// The values as `[middlegame, endgame]` pairs.
    #[inline]
    pub fn pairs(&self) -> Vec<[i32; 2]> {
        self.middlegame.iter().zip(self.endgame).map(|(&mg, &eg)| [mg, eg]).collect()
    }
}

fn term_of(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(term, _)| term)
}

/// Whether `name`, of a term or a field, stands for the term or field `other`.
pub(crate) fn covers(name: &str, other: &str) -> bool {
    name == other || name == term_of(other)
}

impl Weights {
    /// No weights yet, for this game and the first [revision](Self::revision) of this stack.
    pub fn new(game: &str, stack: &str) -> Self {
        let [game, stack] = [game, stack].map(|name| String::from(name).into());
        Self { game, stack, revisions: Revisions::FIRST, compiled: &[], owned: Vec::new() }
    }

    /// Weights in a `static`, as exported Rust writes them. Each field is its full name, its
    /// shape, its middlegame values and its endgame values.
    pub const fn compiled(
        game: &'static str,
        stack: &'static str,
        fields: &'static [Compiled],
    ) -> Self {
        let (game, stack) = (Cow::Borrowed(game), Cow::Borrowed(stack));
        Self { game, stack, revisions: Revisions::FIRST, compiled: fields, owned: Vec::new() }
    }

    /// The same weights, for these revisions of the stack and of those that it extends.
    #[must_use]
    pub const fn at_revisions(mut self, revisions: &'static [(&'static str, u32)]) -> Self {
        self.revisions.compiled = revisions;
        self
    }

    /// The [`Revision`](crate::Revision) of `stack` that the weights were made for: 1, unless they
    /// say otherwise.
    pub fn revision(&self, stack: &str) -> u32 {
        self.stated_revisions().find(|&(name, _)| name == stack).map_or(1, |(_, number)| number)
    }

    fn stated_revisions(&self) -> impl Iterator<Item = (&str, u32)> {
        let owned = self.revisions.owned.iter().map(|(stack, number)| (stack.as_str(), *number));
        self.revisions.compiled.iter().copied().chain(owned)
    }

    /// Each stack that is beyond its first revision, with that revision, in the order of names.
    pub(crate) fn revisions(&self) -> Vec<(&str, u32)> {
        let all = self.stated_revisions().map(|(stack, _)| (stack, self.revision(stack)));
        let mut all = sorted_by(all.filter(|&(_, number)| number != 1).collect(), Ord::cmp);
        all.dedup();
        all
    }

    pub(crate) fn state_revision(&mut self, stack: &str, number: u32) {
        self.revisions.owned.push((stack.into(), number));
    }

    /// The game's name.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The stack's name.
    pub fn stack(&self) -> &str {
        &self.stack
    }

    /// The same weights, offered to another stack.
    #[must_use]
    #[inline]
    pub fn for_stack(self, stack: &str) -> Self {
        Self { stack: String::from(stack).into(), ..self }
    }

    /// Every entry, in the order of its first mention.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.compiled.len() + self.owned.len()).map(|number| self.entry(number))
    }

    // Out of line, or each loop over the entries would be compiled once for each list.
    #[inline(never)]
    fn entry(&self, number: usize) -> Entry<'_> {
        if let Some(&(name, shape, middlegame, endgame)) = self.compiled.get(number) {
            return Entry { name, shape, middlegame, endgame, line: None };
        }
        let Owned { name, shape, halves: [middlegame, endgame], line } =
            &self.owned[number - self.compiled.len()];
        Entry { name, shape, middlegame, endgame, line: *line }
    }

    /// The entry with this full name.
    #[inline(never)]
    pub fn get(&self, name: &str) -> Option<Entry<'_>> {
        let compiled = self.compiled.iter().map(|field| field.0);
        let mut names = compiled.chain(self.owned.iter().map(|owned| owned.name.as_str()));
        names.position(|found| found == name).map(|number| self.entry(number))
    }

    /// Adds or replaces an entry. A stack checks its name, shape and values when it loads them.
    pub fn set(&mut self, name: &str, shape: &[usize], pairs: &[[i32; 2]]) {
        let halves = [0, 1].map(|half| pairs.iter().map(|pair| pair[half]).collect());
        self.put(name, shape.into(), halves, None);
    }

    pub(crate) fn insert(&mut self, entry: Entry<'_>) {
        let halves = [entry.middlegame.into(), entry.endgame.into()];
        self.put(entry.name, entry.shape.into(), halves, entry.line);
    }

    pub(crate) fn put(
        &mut self,
        name: &str,
        shape: Vec<usize>,
        halves: [Vec<i32>; 2],
        line: Option<usize>,
    ) {
        let own = |entry: Entry<'_>| Owned {
            name: entry.name.into(),
            shape: entry.shape.into(),
            halves: [entry.middlegame.into(), entry.endgame.into()],
            line: entry.line,
        };
        if !self.compiled.is_empty() {
            self.owned = self.entries().map(own).collect();
            self.compiled = &[];
        }
        let new = Owned { name: name.into(), shape, halves, line };
        match self.owned.iter_mut().find(|owned| owned.name == name) {
            Some(owned) => *owned = new,
            None => self.owned.push(new),
        }
    }
}

/// Equal revisions, names, shapes and values, in any order and from any source.
impl PartialEq for Weights {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let same = |ours: Entry<'_>| {
            other.get(ours.name).is_some_and(|theirs| {
                (ours.shape, ours.middlegame, ours.endgame)
                    == (theirs.shape, theirs.middlegame, theirs.endgame)
            })
        };
        (self.game(), self.stack()) == (other.game(), other.stack())
            && self.revisions() == other.revisions()
            && self.entries().count() == other.entries().count()
            && self.entries().all(same)
    }
}

impl Eq for Weights {}
