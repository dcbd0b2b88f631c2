//! The `weights!` macro, and the constants that it builds.

use super::handle::{Gauge, Weight};
use crate::Theme;

/// Declares a term or a step: a unit struct, its name, and its weights with their starting values.
///
/// Each weight is a `(middlegame, endgame)` pair, and becomes a private constant of the struct: a
/// [`Weight`], or with dimensions a [`Table`](crate::Table). A table's starting values may depend
/// on its indices. In files and explanations the names are in lower case.
///
/// ```
/// steinitz_core::weights! {
///     /// Rooks that work together.
///     pub struct Rooks as "my_rooks" {
///         /// Two rooks on one file.
///         DOUBLED = (15, 5);
///         BY_RANK[8] = |rank| (2 * rank, 0), centered;
///         NEAR_KING[2][4] = (10, 0), danger, range(0, 500);
///     }
/// }
/// ```
///
/// | Option | Meaning |
/// |---|---|
/// | `range(low, high)` | The values that a file or the tuner may give; by default ±4000. |
/// | `centered` | While tuning, the table's mean stays where it starts, since another weight carries it. |
/// | `stride(n)` | A change of `n` matters about as much as a centipawn; by default 1. |
/// | `danger`, `chances` | The weight feeds that [`Gauge`] instead of the score. |
/// | `attack` | The weight feeds the other side's [`Gauge::Danger`]. |
/// | `theme(theme)` | In an assessment the weight comes under this [`Theme`], and not its term's. |
/// | `middlegame_theme(theme)` | The same for its middlegame value alone. |
#[macro_export]
macro_rules! weights {
    ($(
        $(#[$meta:meta])*
        $visibility:vis struct $term:ident as $name:literal {$(
            $(#[$field_meta:meta])*
            $field:ident $([$size:expr])* = $(|$($index:pat_param),+|)? ($mg:expr, $eg:expr)
                $(, $option:ident $(($($argument:expr),*))?)*;
        )*}
    )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default)]
        $visibility struct $term;

        impl $crate::Weighted for $term {
            const NAME: &'static str = $name;
            const DECLARED: &'static [$crate::__private::Declared] = &[$(
                $crate::__private::Declared::new(stringify!($field), &[$($size),*], |_indices| {
                    $(let &[$($index),+] = _indices else { panic!("one index per dimension") };)?
                    [$mg, $eg]
                })$(.$option($($($argument),*)?))*
            ),*];
        }

        impl $term {$(
            $(#[$field_meta])*
            const $field: $crate::__handle!($([$size])*) = $crate::__handle!(
                $crate::__private::locate(<Self as $crate::Weighted>::DECLARED, stringify!($field));
                $([$size])*
            );
        )*}
    )+};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __handle {
    () => { $crate::Weight };
    ([$size:expr] $($rest:tt)*) => { $crate::Table<$crate::__handle!($($rest)*), { $size }> };
    ($first:expr;) => { $first };
    ($first:expr; $($sizes:tt)+) => { $crate::__private::table($first) };
}

/// Something with a name and weights. [`weights!`](crate::weights!) implements it.
pub trait Weighted: Clone + Send + Sync + 'static {
    /// The name in explanations and weight files.
    const NAME: &'static str;
    #[doc(hidden)]
    const DECLARED: &'static [Declared];
}

/// No weight may be larger, so that sums over a board stay far inside 32 bits.
const LIMIT: i32 = 16_000;

/// One line of a `weights!` declaration.
#[derive(Clone, Copy, Debug)]
pub struct Declared {
    pub(crate) name: &'static str,
    pub(crate) shape: &'static [usize],
    pub(crate) start: fn(&[i32]) -> [i32; 2],
    pub(crate) range: (i32, i32),
    pub(crate) centered: bool,
    pub(crate) stride: i32,
    pub(crate) gauge: Option<Gauge>,
    pub(crate) themes: [Option<Theme>; 2],
    for_enemy: bool,
}

#[allow(missing_docs, reason = "the macro's table of options describes these")]
impl Declared {
    pub const fn new(
        name: &'static str,
        shape: &'static [usize],
        start: fn(&[i32]) -> [i32; 2],
    ) -> Self {
        Self {
            name,
            shape,
            start,
            range: (-4000, 4000),
            centered: false,
            stride: 1,
            gauge: None,
            themes: [None; 2],
            for_enemy: false,
        }
    }

    pub const fn range(self, low: i32, high: i32) -> Self {
        assert!(-LIMIT <= low && low <= high && high <= LIMIT, "a range lies within ±16000");
        Self { range: (low, high), ..self }
    }

    pub const fn centered(self) -> Self {
        Self { centered: true, ..self }
    }

    pub const fn stride(self, stride: i32) -> Self {
        assert!(stride > 0, "a stride is positive");
        Self { stride, ..self }
    }

    pub const fn danger(self) -> Self {
        Self { gauge: Some(Gauge::Danger), stride: 2, ..self }
    }

    pub const fn attack(self) -> Self {
        Self { for_enemy: true, ..self.danger() }
    }

    pub const fn chances(self) -> Self {
        Self { gauge: Some(Gauge::Chances), stride: 4, ..self }
    }

    pub const fn theme(self, theme: Theme) -> Self {
        Self { themes: [Some(theme); 2], ..self }
    }

    pub const fn middlegame_theme(self, theme: Theme) -> Self {
        Self { themes: [Some(theme), self.themes[1]], ..self }
    }

    pub(crate) const fn len(&self) -> usize {
        let (mut len, mut dimension) = (1, 0);
        while dimension < self.shape.len() {
            len *= self.shape[dimension];
            dimension += 1;
        }
        len
    }
}

/// How many pairs these lines declare.
#[inline]
pub(crate) const fn total_len(declared: &[Declared]) -> usize {
    match declared {
        [] => 0,
        [first, rest @ ..] => first.len() + total_len(rest),
    }
}

/// The first weight of the line called `name`.
#[inline]
pub const fn locate(declared: &[Declared], name: &str) -> Weight {
    let (mut offset, mut line) = (0, 0);
    while !declared[line].name.eq_ignore_ascii_case(name) {
        offset += declared[line].len();
        line += 1;
    }
    let Declared { gauge, for_enemy, .. } = declared[line];
    Weight { offset, gauge, for_enemy, negative_index: false }
}
