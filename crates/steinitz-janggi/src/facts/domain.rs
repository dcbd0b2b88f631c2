//! Janggi as a stack sees it, and the choice of processor path.

use steinitz_core::{Color, Domain, Game, Reads, Scene, Visitor, Walker};

use super::{Facts, Snapshot};
use crate::{BoardView, Position};

/// The game, as the first parameter of a [`Stack`](steinitz_core::Stack).
///
/// With `std` on x86-64, the default uses the processor's bit-counting and shifting instructions
/// even if the build did not assume them. Every path gives the same scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Janggi {
    /// Only ever true if the processor was seen to have POPCNT, BMI1 and BMI2.
    detected_bmi2: bool,
}

/// Whether the build already assumes all that could be detected.
const BUILT_FOR_BMI2: bool =
    cfg!(all(target_feature = "popcnt", target_feature = "bmi1", target_feature = "bmi2"));

impl Janggi {
    /// Every path that this processor can run, the portable one first and the best last.
    pub fn paths() -> impl Iterator<Item = Self> {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        let detected = {
            use std::is_x86_feature_detected as has;
            !BUILT_FOR_BMI2 && has!("popcnt") && has!("bmi1") && has!("bmi2")
        };
        #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
        let detected = false;
        [false]
            .into_iter()
            .chain(detected.then_some(true))
            .map(|detected_bmi2| Self { detected_bmi2 })
    }
}

impl Default for Janggi {
    fn default() -> Self {
        Self::paths().last().unwrap_or(Self { detected_bmi2: false })
    }
}

impl Domain for Janggi {
    const GAME: &'static str = Position::NAME;
    /// The phase is the points on the board beyond the last 16.
    const FULL_PHASE: i32 = 128;

    type Facts = Facts;

    #[inline(always)]
    fn phase(facts: &Facts) -> i32 {
        let material = facts.material();
        (material.points(Color::White) + material.points(Color::Black) - 16)
            .clamp(0, Self::FULL_PHASE)
    }

    fn path(&self) -> &'static str {
        if BUILT_FOR_BMI2 || self.detected_bmi2 { "bmi2" } else { "portable" }
    }

    fn scene(facts: &Facts) -> Scene {
        super::scene::scene(facts)
    }
}

impl<B: BoardView + ?Sized> Reads<B> for Janggi {
    #[inline(always)]
    fn side_to_move(board: &B) -> Color {
        board.side_to_move()
    }

    #[inline]
    fn visit<V: Visitor<Facts>>(&self, board: &B, visitor: V) -> V::Output {
        let board = &Snapshot::of(board);
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if const { V::HOT && !BUILT_FOR_BMI2 } && self.detected_bmi2 {
            #[target_feature(enable = "popcnt,bmi1,bmi2")]
            fn with_bmi2<V: Visitor<Facts>>(board: &Snapshot, v: V) -> V::Output {
                find_and_visit(board, v)
            }
            #[allow(unsafe_code)]
            // SAFETY: the flag is set only where these three features were detected.
            return unsafe { with_bmi2(board, visitor) };
        }
        as_built(board, visitor)
    }
}

/// A function of its own, so that the other path does not pay for this one's stack frame.
#[inline(never)]
fn as_built<V: Visitor<Facts>>(board: &Snapshot, visitor: V) -> V::Output {
    find_and_visit(board, visitor)
}

#[inline(always)]
fn find_and_visit<V: Visitor<Facts>>(board: &Snapshot, visitor: V) -> V::Output {
    visitor.visit_walking(&mut Facts::cheap(board), Walk)
}

#[derive(Clone, Copy)]
struct Walk;

impl Walker<Facts> for Walk {
    #[inline(always)]
    fn walk(self, facts: &mut Facts, found: impl FnMut(&Facts, Color)) {
        facts.find_attacks(found);
    }
}
