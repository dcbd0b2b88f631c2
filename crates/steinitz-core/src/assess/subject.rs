//! Where each weight shows in an assessment, for a tuner that weighs its themes.

use alloc::{vec, vec::Vec};

use super::{claims::Claims, shares};
use crate::{Game, Gauge, Layout, Model, Theme};

/// The themes of a weight's middlegame and endgame values, and its part of the score over its value
/// times the score's slope by it. What only scales the score is folded into all themes, and has none.
pub type Subject = Option<([Theme; 2], f32)>;

/// How often each half of each weight came under each theme. A sentence may take a weight to
/// another theme than the declared one, so only assessments can tell.
#[derive(Clone, Debug)]
pub struct Sightings(Vec<[[u32; Theme::ALL.len()]; 2]>);

impl Sightings {
    /// In assessments of these positions.
    pub fn new<G: Game>(stack: &dyn Model<G>, positions: &[G::Packed]) -> Self {
        let layout = stack.layout();
        let weights = layout.fields().last().map_or(0, |field| field.indices().end);
        let mut seen = vec![[[0; Theme::ALL.len()]; 2]; weights];
        for position in positions {
            let (record, scene) = stack.tell(&G::unpack(position));
            let mut shares = shares::cut(&record, layout);
            Claims::settle(&mut shares, &record, layout, &scene);
            for share in shares {
                let credit = share.credit.map(|n| record.statements[share.member].credits[n]);
                if let Some((weight, _)) = credit.and_then(|credit| credit.weight) {
                    seen[weight][share.half][share.theme as usize] += 1;
                }
            }
        }
        Self(seen)
    }

    /// Takes in those of other positions.
    #[must_use]
    #[inline]
    pub fn and(mut self, other: Self) -> Self {
        let ours = self.0.as_flattened_mut().as_flattened_mut().iter_mut();
        ours.zip(other.0.as_flattened().as_flattened()).for_each(|(ours, theirs)| *ours += theirs);
        self
    }

    /// The subject of each weight of the flat array, with the themes that it came under most.
    #[inline]
    pub fn subjects(&self, layout: &Layout) -> Vec<Subject> {
        let mut all = Vec::new();
        for member in &layout.members {
            for field in layout.fields_of(member) {
                let usual = |weight: usize, half: usize| {
                    let declared = field.themes()[half].unwrap_or(member.voice.themes[half]);
                    let count = |&theme: &Theme| self.0[weight][half][theme as usize];
                    // The last of equals wins.
                    Theme::ALL
                        .iter()
                        .copied()
                        .chain([declared])
                        .max_by_key(count)
                        .unwrap_or(declared)
                };
                all.extend(field.indices().map(|weight| match field.gauge() {
                    // Danger counts by its square, whose slope is twice its mean.
                    Some(Gauge::Danger) => Some(([Theme::KingSafety; 2], 0.5)),
                    None if !member.step.is_some_and(|step| step.scales) => {
                        Some(([0, 1].map(|half| usual(weight, half)), 1.0))
                    }
                    _ => None,
                }));
            }
        }
        all
    }
}
