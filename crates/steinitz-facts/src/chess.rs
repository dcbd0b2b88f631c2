//! Chess as a domain, and the choice of processor path.

use arrayvec::ArrayVec;
#[cfg(target_arch = "x86_64")]
use steinitz_board::attacks::Pext;
use steinitz_board::{
    BoardView, Color,
    attacks::{Magic, Sliders},
};
use steinitz_core::{Domain, Reads, Scene, Visitor};

use crate::{
    Facts, Placement,
    flat::{Flat, flatten},
    walk::Walk,
};

/// Chess, on one processor path. Every path gives the same scores.
///
/// The default is the best path: with the `std` feature the best that this processor has, and
/// without it the best that the build's target features allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chess(Path);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Path {
    Portable,
    /// With magics where PEXT is slow.
    #[cfg(target_arch = "x86_64")]
    Avx2(Option<Pext>),
    /// Only a name, which programs may look for. It runs the code of `Avx2`.
    #[cfg(target_arch = "x86_64")]
    Avx512(Pext),
}

#[cfg(all(target_arch = "x86_64", feature = "std"))]
macro_rules! has {
    ($($feature:tt)*) => { $(std::arch::is_x86_feature_detected!($feature))&&* };
}

#[cfg(all(target_arch = "x86_64", not(feature = "std")))]
macro_rules! has {
    ($($feature:tt)*) => { cfg!(all($(target_feature = $feature),*)) };
}

impl Chess {
    /// Every path that this processor can run, the portable one first and the best last.
    pub fn paths() -> impl Iterator<Item = Self> {
        let mut paths = ArrayVec::<Path, 4>::new();
        paths.push(Path::Portable);
        #[cfg(target_arch = "x86_64")]
        if has!("avx2" "bmi1" "bmi2" "lzcnt" "popcnt") {
            paths.push(Path::Avx2(None));
            if let Some(pext) = Pext::detect() {
                if has!("avx512f" "avx512bw" "avx512dq" "avx512vl" "avx512vpopcntdq") {
                    paths.push(Path::Avx512(pext));
                }
                paths.push(Path::Avx2(Some(pext)));
            }
        }
        paths.into_iter().map(Self)
    }
}

impl Default for Chess {
    fn default() -> Self {
        Self::paths().last().unwrap_or(Self(Path::Portable))
    }
}

impl Domain for Chess {
    const GAME: &'static str = "chess";
    const FULL_PHASE: i32 = 128;

    type Facts = Facts;

    #[inline(always)]
    fn phase(facts: &Facts) -> i32 {
        // From 24ths to 128ths, so that tapering is a shift.
        (facts.phase() * 171) >> 5
    }

    fn path(&self) -> &'static str {
        match self.0 {
            Path::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(None) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(Some(_)) => "avx2+pext",
            #[cfg(target_arch = "x86_64")]
            Path::Avx512(_) => "avx512+pext",
        }
    }

    #[inline]
    fn scene(facts: &Facts) -> Scene {
        crate::scene::scene(facts)
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Path::Portable {
            // SAFETY: `paths` offers another path only if the processor has these features.
            return unsafe { aside_on_avx2(work) };
        }
        aside_on_any_processor(work)
    }

    #[inline(always)]
    fn visit_flat<V: Visitor<Facts>>(&self, words: &[u64], visitor: V) -> V::Output {
        self.visit(&Flat(words.try_into().expect("`flat` gave these words")), visitor)
    }
}

impl<B: BoardView + ?Sized> Reads<B> for Chess {
    const CAN_BE_FLAT: bool = true;

    #[inline(always)]
    fn flat(board: &B) -> impl AsRef<[u64]> {
        flatten(board)
    }

    #[inline(always)]
    fn side_to_move(board: &B) -> Color {
        board.side_to_move()
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn visit<V: Visitor<Facts>>(&self, board: &B, visitor: V) -> V::Output {
        #[cfg(target_arch = "x86_64")]
        if V::HOT {
            // Each arm compiles every term again, so only a walk over the pieces gets one for PEXT.
            match self.0 {
                Path::Portable => {}
                Path::Avx2(Some(pext)) | Path::Avx512(pext) if const { V::WHOLE } => {
                    // SAFETY: `paths` offers a path only if the processor has its features.
                    return unsafe { on_avx2(board, pext, visitor) };
                }
                // SAFETY: the same.
                _ => return unsafe { on_avx2(board, Magic, visitor) },
            }
        }
        on_any_processor(board, visitor)
    }
}

#[inline(always)]
fn run<V: Visitor<Facts>>(
    board: &(impl BoardView + ?Sized),
    sliders: impl Sliders,
    visitor: V,
) -> V::Output {
    visitor.visit_walking(&mut Facts::new(Placement::new(board)), Walk(sliders))
}

#[inline(never)]
fn on_any_processor<V: Visitor<Facts>>(board: &(impl BoardView + ?Sized), visitor: V) -> V::Output {
    run(board, Magic, visitor)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[inline]
fn on_avx2<V: Visitor<Facts>>(
    board: &(impl BoardView + ?Sized),
    sliders: impl Sliders,
    visitor: V,
) -> V::Output {
    run(board, sliders, visitor)
}

#[inline(never)]
fn aside_on_any_processor<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[inline(never)]
fn aside_on_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}
