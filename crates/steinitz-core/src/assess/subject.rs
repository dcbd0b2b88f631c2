//! Where each weight shows in an assessment, for a tuner that weighs its themes.

use alloc::vec::Vec;

use crate::{Gauge, Layout, Theme};

/// The themes of a weight's middlegame and endgame values, and its part of the score over its value
/// times the score's slope by it. What only scales the score is folded into all themes, and has none.
pub type Subject = Option<([Theme; 2], f32)>;

/// The subject of each weight of the flat array.
pub fn subjects(layout: &Layout) -> Vec<Subject> {
    let mut all = Vec::new();
    for member in &layout.members {
        for field in layout.fields_of(member) {
            let own = [0, 1].map(|half| field.themes()[half].unwrap_or(member.voice.themes[half]));
            let subject = match field.gauge() {
                // Danger counts by its square, whose slope is twice its mean.
                Some(Gauge::Danger) => Some(([Theme::KingSafety; 2], 0.5)),
                None if !member.step.is_some_and(|step| step.scales) => Some((own, 1.0)),
                _ => None,
            };
            all.resize(field.indices().end, subject);
        }
    }
    all
}
