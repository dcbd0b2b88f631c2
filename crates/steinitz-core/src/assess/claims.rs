//! Matching the terms' sentences with the shares that they stand for.

use alloc::{string::String, vec, vec::Vec};

use super::{
    shares::Share,
    text::{Blanks, fill, squares},
    words::{Sentence, Tone},
};
use crate::{Color, Layout, Scene, reading::record::Record};

/// A finished sentence, which one term or several have said.
#[derive(Debug)]
pub(super) struct Claim {
    /// For a term without words, its name.
    text: String,
    otherwise: Option<String>,
    /// The text with its blanks, and the kind of man that it is about.
    template: (String, Option<&'static str>),
    pub(super) tone: Tone,
    side: Color,
    pub(super) squares: u128,
}

impl Claim {
    /// Whether the other says the same of the other side.
    pub(super) fn mirrors(&self, other: &Self) -> bool {
        self.side != other.side && self.template == other.template && self.tone != Tone::Name
    }

    /// Its words for this score for White, if it has any that are a true account of it.
    #[inline]
    pub(super) fn words_for(&self, score: f64) -> Option<&str> {
        match self.tone {
            Tone::Silent | Tone::Usual => None,
            tone if agrees(tone, self.side, score) => Some(&self.text),
            _ => self.otherwise.as_deref(),
        }
    }
}

#[inline]
fn agrees(tone: Tone, side: Color, score: f64) -> bool {
    let for_side = score * f64::from(side.sign());
    match tone {
        Tone::Merit => for_side > 0.0,
        Tone::Fault => for_side < 0.0,
        Tone::Fact | Tone::Name | Tone::Silent | Tone::Usual => true,
    }
}

#[derive(Debug, Default)]
pub(super) struct Claims {
    pub(super) all: Vec<Claim>,
}

impl Claims {
    /// Lets each sentence in turn take up its shares.
    #[inline]
    pub(super) fn settle(
        shares: &mut [Share],
        record: &Record,
        layout: &Layout,
        scene: &Scene,
    ) -> Self {
        let mut claims = Self::default();
        for shares in shares.chunk_by_mut(|a, b| a.member == b.member) {
            let (said, member) =
                (&record.statements[shares[0].member], &layout.members[shares[0].member]);
            let first = layout.fields_of(member).first().map_or(0, |field| field.indices().start);
            for sentence in &said.sentences {
                let takes = |share: &Share| match share.credit {
                    _ if share.claim.is_some() => false,
                    // A step's change is no side's, so it goes to the sentence that it bears out.
                    None => agrees(sentence.tone, sentence.side, share.value),
                    Some(number) => {
                        let credit = &said.credits[number];
                        let offset = credit.weight.map(|(index, _)| index - first);
                        sentence.credits.contains(&number)
                            && (sentence.both_sides || credit.side == sentence.side)
                            && covers(sentence, share, offset)
                    }
                };
                let taken: Vec<usize> = (0..shares.len()).filter(|&i| takes(&shares[i])).collect();
                let credited = taken.iter().fold(0, |all, &index| all | shares[index].square);
                let sets: Vec<u128> = match sentence.each {
                    _ if taken.is_empty() => continue,
                    true => squares(credited).map(|square| 1 << square).collect(),
                    false => vec![credited],
                };
                for set in sets {
                    let claim = claims.add(sentence, member.name, set, scene);
                    for &index in &taken {
                        let share = &mut shares[index];
                        if !sentence.each || share.square == set {
                            share.claim = Some(claim);
                            share.under = sentence.theme.filter(|_| share.channel == 0);
                            share.men = sentence.about.unwrap_or(share.men);
                        }
                    }
                }
            }
        }
        claims.move_between_themes(shares);
        claims
    }

    /// A sentence that the weights belie is not said, and so takes nothing to its theme.
    #[inline]
    fn move_between_themes(&self, shares: &mut [Share]) {
        let sums = self.sums(shares.iter().filter(|share| share.channel == 0));
        for share in shares {
            let holds = |n: usize| agrees(self.all[n].tone, self.all[n].side, sums[n]);
            share.theme =
                share.under.filter(|_| share.claim.is_some_and(holds)).unwrap_or(share.theme);
        }
    }

    /// What each claim has taken up of these shares.
    pub(super) fn sums<'a>(&self, shares: impl IntoIterator<Item = &'a Share>) -> Vec<f64> {
        let mut sums = vec![0.0; self.all.len()];
        for share in shares {
            share.claim.into_iter().for_each(|claim| sums[claim] += share.value);
        }
        sums
    }

    #[inline]
    fn add(&mut self, sentence: &Sentence, term: &str, credited: u128, scene: &Scene) -> usize {
        let &Sentence { tone, side, .. } = sentence;
        let (men, shown) =
            (sentence.about.unwrap_or(credited), sentence.showing.unwrap_or(credited));
        let count = sentence.count.unwrap_or(shown.count_ones());
        let fill = |text: &String| fill(text, scene, &Blanks { side, men, shown, count });
        let text = match tone {
            Tone::Name => term.into(),
            _ => fill(&sentence.text),
        };
        // What is good for one side is bad for the other, so a text is one claim whoever says it.
        let number = self
            .all
            .iter()
            .position(|claim| claim.text == text && (claim.tone == tone || !text.is_empty()))
            .unwrap_or_else(|| {
                let kind =
                    squares(men).find_map(|square| scene.man_on(square)).map(|(_, kind)| kind);
                let kind = kind.filter(|_| sentence.text.contains("$man"));
                let otherwise = sentence.otherwise.as_ref().map(fill);
                self.all.push(Claim {
                    text,
                    otherwise,
                    template: (sentence.text.clone(), kind),
                    tone,
                    side,
                    squares: 0,
                });
                self.all.len() - 1
            });
        let is_named = sentence.about.is_some() || sentence.text.contains("$man");
        self.all[number].squares |= shown | if is_named { men } else { 0 };
        number
    }
}

#[inline]
fn covers(sentence: &Sentence, share: &Share, offset: Option<usize>) -> bool {
    let has_weight = |offset| sentence.weights.iter().any(|range| range.contains(&offset));
    (sentence.weights.is_empty() || offset.is_some_and(has_weight))
        && sentence.on.is_none_or(|on| on & share.square != 0)
        && sentence.half.is_none_or(|half| half == share.half)
}
