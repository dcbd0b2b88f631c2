//! What terms take up in a stack, and where each lies. All of it is constant once inlined.

/// How many terms and steps a stack can hold.
pub(crate) const MOST_MEMBERS: usize = 1024;

/// What a term, a step or a group of them needs of its stack.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// How many terms and steps it holds.
    pub(crate) members: usize,
    pub(crate) weights: usize,
    pub(crate) caches: usize,
    /// A bit for each channel that it may feed.
    pub(crate) channels: u32,
    /// Whether it reads the whole facts, the costly ones included.
    pub(crate) whole: bool,
    /// Whether it holds a step, which sees the phase and the gauges.
    pub(crate) has_step: bool,
    /// Whether it is a [`Ready`](crate::__private::Ready), with nothing added.
    pub(crate) is_ready: bool,
}

impl Needs {
    pub(crate) const NOTHING: Self = Self {
        members: 0,
        weights: 0,
        caches: 0,
        channels: 0,
        whole: false,
        has_step: false,
        is_ready: false,
    };

    pub(crate) const fn and(self, other: Self) -> Self {
        Self {
            members: self.members + other.members,
            weights: self.weights + other.weights,
            caches: self.caches + other.caches,
            channels: self.channels | other.channels,
            whole: self.whole | other.whole,
            has_step: self.has_step | other.has_step,
            is_ready: false,
        }
    }
}

/// The number of a term or step in its stack, with those of its first weight and its first cache.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub(crate) member: usize,
    pub(crate) weight: usize,
    pub(crate) cache: usize,
    /// A term about one piece is read during the walk if it feeds no channel but these.
    pub(crate) in_walk: u32,
}

impl Place {
    #[inline(always)]
    pub(crate) const fn after(self, needs: Needs) -> Self {
        Self {
            member: self.member + needs.members,
            weight: self.weight + needs.weights,
            cache: self.cache + needs.caches,
            in_walk: self.in_walk,
        }
    }
}

/// Whether a term or step takes part in its stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It does.
    Active = 1,
    /// A revision added it, and its weights are all zero. It says nothing, but can be tuned.
    Silent = 2,
    /// It was dropped. Its weights are zero and stay so.
    Absent = 4,
}
