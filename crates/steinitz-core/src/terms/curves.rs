//! Steps that suit any game.

use crate::{Color, Gauge, Number, Step, Tapered, Theme, Words, weights};

weights! {
    /// Turns each side's [`Gauge::Danger`] into a penalty that grows with its square, since
    /// attackers are worth more together than apart.
    pub struct DangerCurve as "king_danger" {}

    /// Multiplies the first 400 centipawns of a lead by the leader's [`Gauge::Chances`], from 1/32
    /// up to 3. The rest counts in full, since no drawish feature saves a side that far behind.
    pub struct Scaling as "scaling" {}

    /// Bends the total, but never so that a larger lead scores less. A lead is steeper in the
    /// ending than in the middlegame if trading pays.
    pub struct Distortion as "distortion" {
        /// In 256ths, from 150 to 500 centipawns and beyond that. Up to 150 the slope is 1.
        SLOPE[2] = (256, 256), range(32, 1024);
    }
}

impl Step for DangerCurve {
    type Facts = ();

    const THEME: Theme = Theme::KingSafety;

    #[inline(always)]
    fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
        let white = r.gauge(Gauge::Danger, Color::White).at_least(0).at_most(1500);
        let black = r.gauge(Gauge::Danger, Color::Black).at_least(0).at_most(1500);
        total + (black - white) * (black + white) / 1024
    }

    fn tell(&self, _: &(), _: Color, _: &mut Words<'_>) {}
}

impl Step for Scaling {
    type Facts = ();

    const THEME: Theme = Theme::WinningChances;
    const SCALES: bool = true;

    #[inline(always)]
    fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
        let white = r.gauge(Gauge::Chances, Color::White);
        let black = r.gauge(Gauge::Chances, Color::Black);
        let doubtful = total.at_least(-400).at_most(400);
        total + doubtful * total.choose(white, black).at_least(-992).at_most(2048) / 1024
    }

    fn tell(&self, _: &(), _: Color, _: &mut Words<'_>) {}
}

impl Step for Distortion {
    type Facts = ();

    const THEME: Theme = Theme::WinningChances;
    const SCALES: bool = true;

    #[inline(always)]
    fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
        let small = total.at_least(-150).at_most(150);
        let clear = total.at_least(-500).at_most(500);
        let bent = (clear - small) * r.weight(Self::SLOPE.at(0))
            + (total - clear) * r.weight(Self::SLOPE.at(1));
        small + bent / 256
    }

    fn tell(&self, _: &(), _: Color, _: &mut Words<'_>) {}
}
