//! Where each weight shows in an explanation and an assessment, for a tuner that weighs their parts.

use alloc::vec::Vec;

use crate::{Gauge, Layout, Theme};

/// What a weight speaks of.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// The number of its term in the stack.
    pub term: u16,
    /// Those of its middlegame value and of its endgame value.
    pub themes: [Theme; 2],
    /// Its part of the score, over its value times the score's slope by it.
    pub share: f32,
}

/// The subject of each weight of the flat array.
pub fn subjects(layout: &Layout) -> Vec<Subject> {
    let mut all = Vec::new();
    for (term, member) in (0..).zip(&layout.members) {
        for field in layout.fields_of(member) {
            let own = [0, 1].map(|half| field.themes()[half].unwrap_or(member.voice.themes[half]));
            let (themes, share) = match field.gauge() {
                // Danger counts by its square, whose slope is twice its mean.
                Some(Gauge::Danger) => ([Theme::KingSafety; 2], 0.5),
                None if !member.step.is_some_and(|step| step.scales) => (own, 1.0),
                // What scales the score is folded into the other parts.
                _ => (own, 0.0),
            };
            all.resize(field.indices().end, Subject { term, themes, share });
        }
    }
    all
}
