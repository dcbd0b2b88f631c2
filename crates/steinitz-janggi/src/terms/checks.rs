//! Checks that are one move away.

use steinitz_core::{Color, Reading, Term, Theme, Words, weights};

use super::once_if_any;
use crate::facts::Facts;

weights! {
    /// Checks that cannot be answered by taking the piece. They gain time, and mates begin so.
    pub struct SafeChecks as "safe_checks" {
        /// By whether the side is to move, and then by whether a rook has one, a cannon, a horse and
        /// an elephant.
        KINDS[2][2][2][2][2] = (10, 10), range(0, 1000);
        /// The same, as danger to the enemy king.
        DANGER[2][2][2][2][2] = (30, 30), attack, range(0, 1000);
    }
}

impl Term for SafeChecks {
    type Facts = Facts;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[(
        "safe check",
        "A check from a point that no enemy man now attacks, or only the king while two of the checking side's men do.",
    )];

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let (points, kinds) = facts.safe_checks(us);
        let (to_move, any) = (facts.side_to_move() == us, once_if_any(kinds));
        r.times_on(Self::KINDS.by(to_move).flat(kinds), any, points);
        r.times_on(Self::DANGER.by(to_move).flat(kinds), any, points);
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let (points, _) = facts.safe_checks(us);
        words.merit("$us has a safe check on $squares").about(0u128).showing(points);
    }
}
