//! The official count, which decides a game that nobody wins outright.
//!
//! Han's 1.5 points are a step of their own, and the last. So all the rest of a score is exactly
//! negated when the sides are exchanged.

use steinitz_core::{Color, Number, Reading, Step, Tapered, Term, Theme, Words, weights};

use crate::{
    POINT,
    facts::{Material, Placement},
};

/// The lead that wins a count for either side. Any less, and Han's 1.5 points decide.
pub(super) const CLEAR_LEAD: i32 = 2;

weights! {
    /// Han's 1.5 points for moving second, under any rules.
    pub struct Deom as "deom" {
        HAN = (3 * POINT / 2, 3 * POINT / 2);
    }

    /// Han's 1.5 points, under rules that count them.
    pub struct CountedDeom as "deom" {
        /// When one side would win a count without them, and when they would decide it.
        HAN[2] = (0, 3 * POINT / 2), range(0, 3 * POINT);
    }

    /// A lead that would win a count, under rules that have one. It matters most near the end.
    pub struct PointCount as "point_count" {
        /// For a lead of 2, 3, 4 and so on up to 9 points or more.
        LEAD[8] = (0, 0);
    }

    /// As the half-moves without a capture run out, the score gives way to the count, or to a draw.
    pub struct MoveLimit as "move_limit" {
        /// What a clear lead is worth when the limit is reached.
        WIN = (600, 600), range(0, 2000), stride(8);
        /// How much of the score has given way by then, in 256ths.
        SHARE = (192, 192), range(0, 256), stride(2);
    }
}

impl Step for Deom {
    type Facts = ();

    const THEME: Theme = Theme::Tempo;
    const GLOSSARY: &[(&str, &str)] = &[(
        "moving second",
        "Cho begins, so Han is given 1.5 points in a count. This evaluation allows for them under any rules.",
    )];
    const FAVORS_A_SIDE: bool = true;

    #[inline(always)]
    fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
        total - r.weight(Self::HAN)
    }

    fn tell(&self, _: &(), _: Color, words: &mut Words<'_>) {
        words.fact("Han has 1.5 points for moving second");
    }
}

impl Step for CountedDeom {
    type Facts = Material;

    const THEME: Theme = Theme::Tempo;
    const FAVORS_A_SIDE: bool = true;

    #[inline(always)]
    fn apply<R: Tapered>(&self, material: &Material, total: R::Number, r: &mut R) -> R::Number {
        let decides = material.lead(Color::White).abs() < CLEAR_LEAD;
        total - r.weight(Self::HAN.at(decides.into())) * i32::from(material.is_counted())
    }

    fn tell(&self, _: &Material, us: Color, words: &mut Words<'_>) {
        Deom.tell(&(), us, words);
    }
}

impl Term for PointCount {
    type Facts = Material;

    const THEME: Theme = Theme::Material;

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        let spare = material.lead(us) - CLEAR_LEAD;
        if material.is_counted() && spare >= 0 {
            r.times(Self::LEAD.at(spare as usize), 1);
        }
    }

    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        let lead = words.merit("$us has $count points more on the board, enough to win a count");
        lead.counting(material.lead(us).unsigned_abs());
    }
}

impl Step for MoveLimit {
    type Facts = Placement;

    const THEME: Theme = Theme::WinningChances;
    const GLOSSARY: &[(&str, &str)] = &[(
        "half-move",
        "One side's move. When too many have gone by without a capture, the game is counted or drawn.",
    )];
    const READS_CLOCK: bool = true;

    #[inline(always)]
    fn apply<R: Tapered>(&self, board: &Placement, total: R::Number, r: &mut R) -> R::Number {
        const LAST_HALF_MOVES: i32 = 64;
        let left = (i32::from(board.rules().move_limit()) - board.halfmove_clock()).max(0);
        if left >= LAST_HALF_MOVES {
            return total;
        }
        let (material, gone) = (board.material(), LAST_HALF_MOVES - left);
        let leader = (material.lead(Color::White) / CLEAR_LEAD).signum();
        let verdict = r.weight(Self::WIN) * (leader * i32::from(material.is_counted()));
        // The winner of the count loses nothing of a score that is better still.
        let surplus = ((total - verdict) * leader).at_least(0);
        let target = verdict + surplus * (leader * i32::from(material.is_counted()));
        total + (target - total) * r.weight(Self::SHARE) * gone / (256 * LAST_HALF_MOVES)
    }

    fn tell(&self, board: &Placement, _: Color, words: &mut Words<'_>) {
        let clock = words.fact("Nothing has been taken for $count half-moves");
        clock.counting(board.halfmove_clock().unsigned_abs());
    }
}
