//! Kings that face each other, or can.

use steinitz_core::{Color, Reading, Term, Theme, Words, weights};

use super::count::CLEAR_LEAD;
use crate::{Bitboard, Piece, facts::Facts};

weights! {
    /// Bikjang ends the game unless it is parried, so it is a weapon for the side that the end suits.
    /// Each table is by whether that side is to move.
    pub struct Bikjang as "bikjang" {
        /// The kings face each other, and this side would win the count.
        FACING[2] = |to_move| (20 + 500 * to_move, 20 + 500 * to_move), range(0, 4000), stride(4);
        /// Its king can step to face the other, and it would win the count.
        OFFER[2] = (10, 10), range(0, 1000);
        /// Where bikjang draws: its chances when the kings face each other, or the enemy's can do so.
        DRAW[2] = (-100, -100), chances, range(-1024, 0), stride(4);
    }
}

/// Whether the kings face each other, and the points on which that of `us` can step to do so.
#[inline(always)]
fn bikjang(facts: &Facts, us: Color) -> (bool, Bitboard) {
    let points = facts.facing_points(us);
    (points.intersects(facts.of_kind(Piece::King)), (points & facts.escapes(us)) - facts.occupied())
}

impl Term for Bikjang {
    type Facts = Facts;

    const THEME: Theme = Theme::WinningChances;
    const GLOSSARY: &[(&str, &str)] = &[(
        "bikjang",
        "The kings face each other on a file, with no man between. The side to move must part them, or else the game is counted or drawn.",
    )];

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        if !facts.rules().has_bikjang() {
            return;
        }
        let (material, to_move) = (facts.material(), facts.side_to_move() == us);
        if material.is_counted() {
            if facts.facing_points(us).any() && material.lead(us) >= CLEAR_LEAD {
                match bikjang(facts, us) {
                    (true, _) => r.on(Self::FACING.by(to_move), facts.king(us)),
                    (_, steps) => r.times_on(Self::OFFER.by(to_move), steps.any().into(), steps),
                }
            }
        } else {
            let (is_facing, steps) = bikjang(facts, !us);
            r.times_on(Self::DRAW.by(to_move), (is_facing || steps.any()).into(), steps);
        }
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let (kings, is_counted) = (facts.of_kind(Piece::King), facts.material().is_counted());
        let side = if is_counted { us } else { !us };
        match (bikjang(facts, side), is_counted) {
            ((true, _), true) => {
                words.merit("The kings are in bikjang, and $us would win the count")
            }
            ((true, _), false) => words.fault("The kings are in bikjang, which may draw"),
            (_, true) => words.merit("$us can offer bikjang, and would win the count"),
            (_, false) => words.fault("$them can offer bikjang, which may draw"),
        }
        .about(0u128)
        .showing(kings | bikjang(facts, side).1);
    }
}
