//! Chess as a domain, and the choice of processor path.

#[cfg(target_arch = "x86_64")]
use steinitz_board::attacks::Pext;
use steinitz_board::{
    BoardView, Color,
    attacks::{Magic, Sliders},
};
use steinitz_core::{Domain, Reads, Visitor};

use crate::{Facts, Material, Placement, placement::Snapshot};

/// Chess, on one processor path. Every path gives the same scores.
///
/// The default is the best path: with the `std` feature the best that this processor has, and
/// without it the best that the build's target features allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chess(Path);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Path {
    Portable,
    /// x86-64-v3 where PEXT is slow.
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Pext(Pext),
}

impl Chess {
    /// Every path that this processor can run, the portable one first and the best last.
    pub fn paths() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let faster = has_x86_64_v3().then(|| [Some(Path::Avx2), Pext::detect().map(Path::Pext)]);
        #[cfg(not(target_arch = "x86_64"))]
        let faster = None::<[Option<Path>; 0]>;
        [Path::Portable].into_iter().chain(faster.into_iter().flatten().flatten()).map(Self)
    }
}

impl Default for Chess {
    fn default() -> Self {
        Self::paths().last().unwrap_or(Self(Path::Portable))
    }
}

impl Domain for Chess {
    const GAME: &'static str = "chess";
    const FULL_PHASE: i32 = Material::FULL_PHASE;

    type Facts = Facts;

    #[inline(always)]
    fn phase(facts: &Facts) -> i32 {
        facts.material().phase()
    }

    fn path(&self) -> &'static str {
        match self.0 {
            Path::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Path::Pext(_) => "avx2+pext",
        }
    }
}

impl<B: BoardView + ?Sized> Reads<B> for Chess {
    #[inline(always)]
    fn side_to_move(board: &B) -> Color {
        board.side_to_move()
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn visit<V: Visitor<Facts>>(&self, board: &B, visitor: V) -> V::Output {
        let board = &Snapshot::of(board);
        #[cfg(target_arch = "x86_64")]
        if V::HOT {
            match self.0 {
                // SAFETY: `paths` offers this path only where `has_x86_64_v3`.
                Path::Pext(pext) => return unsafe { on_x86_64_v3(board, pext, visitor) },
                // SAFETY: the same.
                Path::Avx2 => return unsafe { on_x86_64_v3(board, Magic, visitor) },
                Path::Portable => {}
            }
        }
        on_any_processor(board, visitor)
    }
}

#[inline(always)]
fn run<V: Visitor<Facts>>(board: &Snapshot, sliders: impl Sliders, visitor: V) -> V::Output {
    let mut facts = Facts::new(Placement::new(board));
    if V::WHOLE {
        facts.find_attacks(sliders);
    }
    visitor.visit(&facts)
}

#[inline(never)]
fn on_any_processor<V: Visitor<Facts>>(board: &Snapshot, visitor: V) -> V::Output {
    run(board, Magic, visitor)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[inline(never)]
fn on_x86_64_v3<V: Visitor<Facts>>(
    board: &Snapshot,
    sliders: impl Sliders,
    visitor: V,
) -> V::Output {
    run(board, sliders, visitor)
}

#[cfg(target_arch = "x86_64")]
fn has_x86_64_v3() -> bool {
    #[cfg(feature = "std")]
    macro_rules! has {
        ($($feature:tt)*) => { $(std::arch::is_x86_feature_detected!($feature))&&* };
    }
    #[cfg(not(feature = "std"))]
    macro_rules! has {
        ($($feature:tt)*) => { cfg!(all($(target_feature = $feature),*)) };
    }
    has!("avx2" "bmi1" "bmi2" "lzcnt" "popcnt")
}
