//! How a stack has changed, so that its old files can score as they did.

use alloc::{string::String, vec::Vec};

use super::{migration::Migration, named::covers};

/// What changed in a stack at one time. A new stack is at revision 1.
///
/// Each name is a term's, or one field's such as `"term.field"`, as it was just after the change.
/// [`Stack::with_revisions`](crate::Stack::with_revisions) takes them all.
///
/// ```
/// use steinitz_core::{Migration, Revision};
///
/// let second = Revision::new(2)
///     .adds("my_outposts")
///     .migrates(Migration::renamed("my_rooks.open", "my_rooks.open_file"))
///     .drops("my_center");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Revision {
    pub(super) number: u32,
    pub(super) migrations: Vec<Migration>,
    pub(super) added: Vec<&'static str>,
    pub(super) dropped: Vec<&'static str>,
}

impl Revision {
    /// Revision `number`, in which nothing has changed yet.
    pub const fn new(number: u32) -> Self {
        Self { number, migrations: Vec::new(), added: Vec::new(), dropped: Vec::new() }
    }

    /// This is new. For an older file it is zero, unless a migration gives it values. A new term or
    /// step does nothing while all its weights are zero.
    pub fn adds(mut self, name: &'static str) -> Self {
        self.added.push(name);
        self
    }

    /// Older files pass through this, even if the name is still in use. It replaces all that they
    /// have under that name.
    pub fn migrates(mut self, migration: Migration) -> Self {
        self.migrations.push(migration);
        self
    }

    /// This now counts only for a file that holds it. It stays in the stack's type, where
    /// [`Dormant`](crate::Dormant) saves its time.
    pub fn drops(mut self, name: &'static str) -> Self {
        self.dropped.push(name);
        self
    }
}

/// The names that some revisions have added or dropped, as they are called today.
#[derive(Debug, Default)]
pub(super) struct Names(Vec<String>);

impl Names {
    /// `pick` gives those that one revision names.
    pub(super) fn of(
        revisions: &mut dyn Iterator<Item = &Revision>,
        pick: fn(&Revision) -> &[&'static str],
    ) -> Self {
        let mut names = Vec::<String>::new();
        for revision in revisions {
            for migration in &revision.migrations {
                let new: Vec<_> =
                    names.iter().filter_map(|name| migration.new_name(name)).collect();
                names.retain(|name| {
                    !(covers(migration.name, name) && migration.new_name(name).is_some())
                });
                names.extend(new);
            }
            names.extend(pick(revision).iter().map(|&name| name.into()));
        }
        Self(names)
    }

    pub(super) fn cover(&self, field: &str) -> bool {
        self.0.iter().any(|name| covers(name, field))
    }
}
