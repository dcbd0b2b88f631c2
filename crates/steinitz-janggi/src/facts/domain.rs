//! Janggi as a stack sees it, and the choice of processor path.

use steinitz_core::{Color, Domain, Game, Reads, Scene, Visitor, Walker};

use super::{Facts, Snapshot};
use crate::{BoardView, Position};

/// The game, as the first parameter of a [`Stack`](steinitz_core::Stack).
///
/// With `std` on x86-64, the default uses the processor's bit-counting and vector instructions
/// even if the build did not assume them. Every path gives the same scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Janggi {
    /// Only ever true if the processor was seen to have POPCNT, LZCNT, BMI1, BMI2 and AVX2.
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
            let counts = has!("popcnt") && has!("lzcnt");
            !BUILT_FOR_BMI2 && counts && has!("bmi1") && has!("bmi2") && has!("avx2")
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

    #[inline(always)]
    fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if const { !BUILT_FOR_BMI2 } && self.detected_bmi2 {
            #[allow(unsafe_code)]
            // SAFETY: the flag is set only where these five features were detected.
            return unsafe { with_bmi2(work) };
        }
        as_built(work)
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
        if const { V::HOT } {
            self.aside(
                #[inline(always)]
                move || find_and_visit(board, visitor),
            )
        } else {
            as_built(move || find_and_visit(board, visitor))
        }
    }
}

/// A function of its own, so that the other path does not pay for this one's stack frame.
#[inline(never)]
fn as_built<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
#[inline(never)]
fn with_bmi2<T>(work: impl FnOnce() -> T) -> T {
    work()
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
