//! Putting the change in one theme into words.

use steinitz_core::{Assessment, Finding, Game, Reason, Theme};

use super::Moment;

/// How a theme differs between two positions of a game.
pub(super) struct Shift<'a, G: Game> {
    old: &'a Finding,
    new: &'a Finding,
    then: &'a Moment<G>,
    /// The later position, and those that follow it.
    after: &'a [&'a Moment<G>],
}

impl<'a, G: Game> Shift<'a, G> {
    pub(super) fn of(
        theme: Theme,
        then: &'a Moment<G>,
        after: &'a [&'a Moment<G>],
    ) -> Option<Self> {
        let (old, new) = (then.assessment.theme(theme)?, after.first()?.assessment.theme(theme)?);
        Some(Self { old, new, then, after })
    }

    /// In centipawns for White.
    pub(super) fn change(&self) -> i32 {
        self.new.score - self.old.score
    }

    /// The theme, the direction and the reason. With no new reason there is nothing to say, unless
    /// the change `is_large` and takes a lead away.
    pub(super) fn sentence(&self, is_large: bool) -> Option<String> {
        let sign = self.change().signum();
        let [gainer, loser] = [sign < 0, sign > 0].map(|black| G::SIDES[usize::from(black)]);
        let cause = match (self.new.theme, self.new_reason()) {
            (Theme::Material, _) => self.material()?,
            (_, Some(reason)) => format!(": {}", in_mid_sentence::<G>(&reason.text)),
            (Theme::Threats | Theme::WinningChances, None) => return None,
            _ if is_large && sign * self.old.score < 0 => {
                let is_gone = sign * self.new.score > -Assessment::NEAR_ZERO;
                format!(", where {loser}'s lead {}", if is_gone { "is gone" } else { "shrinks" })
            }
            _ => return None,
        };
        let now = self.after[0];
        let lead = match self.new.theme {
            // A drawish ending costs the side that is ahead, and wins nothing for the other.
            Theme::WinningChances if sign * self.then.assessment.score.centipawns() < 0 => {
                format!("{loser} loses")
            }
            _ => format!("{gainer} gains"),
        };
        let subject = match self.new.theme {
            Theme::Other => "other terms".into(),
            theme => theme.title().to_lowercase(),
        };
        let when = match now.line.is_empty() {
            true => String::new(),
            false => format!("After {}, ", now.line_text()),
        };
        let pawns = f64::from(self.change().abs()) / 100.0;
        Some(format!("{when}{lead} {pawns:.1} in {subject}{cause}."))
    }

    /// The reason that has grown most in the direction of the change.
    fn new_reason(&self) -> Option<&'a Reason> {
        let sign = self.change().signum();
        // Only the largest reasons are listed, so one that was not may have been nearly as large.
        let unlisted = self.old.reasons.iter().rev().nth(1).map_or(0, |old| old.score.abs());
        let is_gone = |old: &&Reason| self.new.reasons.iter().all(|new| new.text != old.text);
        let growth = |reason: &Reason| {
            let has_changed = |&square: &u8| {
                self.then.judged.letter_on(square) != self.after[0].judged.letter_on(square)
            };
            sign * reason.score
                - match self
                    .old
                    .reasons
                    .iter()
                    .filter(is_gone)
                    .find(|old| are_alike(&old.text, &reason.text))
                {
                    Some(old) => sign * old.score,
                    None if reason.squares.iter().any(has_changed) => 0,
                    None => unlisted,
                }
        };
        let is_news = |reason: &&Reason| {
            sign * reason.score > 0
                && self.old.reasons.iter().all(|old| old.text != reason.text)
                && 4 * growth(reason) >= self.change().abs()
                && (self.new.theme != Theme::Threats || self.outlasts_the_reply(reason))
        };
        self.new.reasons.iter().filter(is_news).max_by_key(|reason| growth(reason))
    }

    fn outlasts_the_reply(&self, reason: &Reason) -> bool {
        let mut later = self.after.iter().filter_map(|next| next.assessment.theme(self.new.theme));
        later.all(|finding| finding.reasons.iter().any(|other| other.text == reason.text))
    }

    /// How the material stands, if the balance has changed. A trade alone changes what a lead is
    /// worth, but nobody has gained by it.
    fn material(&self) -> Option<String> {
        let now = balance(&self.after[0].judged);
        if now == balance(&self.then.judged) {
            return None;
        }
        if now == [0; 26] {
            return Some(": now both sides have the same men".into());
        }
        let is_new = |new: &&Reason| self.old.reasons.iter().all(|old| old.text != new.text);
        let reason = self.new.reasons.iter().find(is_new)?;
        Some(format!(": now {}", in_mid_sentence::<G>(&reason.text)))
    }
}

/// White's men less Black's, by letter.
pub(super) fn balance<G: Game>(position: &G) -> [i32; 26] {
    let mut balance = [0; 26];
    for (side, letter) in (0..G::FILES * G::RANKS).filter_map(|square| position.letter_on(square)) {
        balance[letter as usize % 26] += side.sign();
    }
    balance
}

/// Whether two sentences differ in one word at most, as when a pawn has made a step.
fn are_alike(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|text| text.split(' '));
    first.clone().count() == second.clone().count()
        && first.zip(second).filter(|(a, b)| a != b).count() <= 1
}

fn in_mid_sentence<G: Game>(text: &str) -> String {
    let mut text = text.to_owned();
    if !G::SIDES.iter().any(|side| text.starts_with(side))
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_lowercase();
    }
    text
}
