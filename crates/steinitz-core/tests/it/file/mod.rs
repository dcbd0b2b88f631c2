//! Weight files, on stacks of terms that have weights and nothing else.

mod errors;
mod evolution;
mod export;
mod revisions;
mod round_trip;

use steinitz_core::{Color, Domain, Migration, Reading, Stack, Term, Terms, Weights, weights};

/// A file as the first release wrote it. It must load for ever, so never edit it.
const STORED: &str = include_str!("../../fixtures/weights-format-1.toml");

#[derive(Clone, Copy, Default)]
struct Stones;

impl Domain for Stones {
    const GAME: &'static str = "stones";
    const FULL_PHASE: i32 = 1;

    type Facts = ();

    fn phase(_: &()) -> i32 {
        1
    }

    fn path(&self) -> &'static str {
        "plain"
    }
}

weights! {
    struct Count as "count" {
        STONE = (100, 100), range(0, 1000);
    }

    struct Edge as "edge" {
        BY_SIDE[2] = (1, 1);
    }

    struct Zones as "zones" {
        VALUE[2][3] = (0, 0);
    }

    /// `edge` as a later release might have it, with four sides where there were two.
    struct Rim as "rim" {
        BY_SIDE[4] = (2, 2);
    }
}

macro_rules! terms {
    ($($term:ident: $weight:expr, $replaces:expr;)*) => {$(
        impl Term for $term {
            type Facts = ();

            const REPLACES: &'static [Migration] = $replaces;

            fn read(&self, _: &(), _: Color, r: &mut impl Reading) {
                r.times($weight, 1);
            }
        }
    )*};
}

terms! {
    Count: Self::STONE, &[];
    Edge: Self::BY_SIDE.at(0), &[];
    Zones: Self::VALUE.at(0).at(0), &[];
    Rim: Self::BY_SIDE.at(0), &[Migration::reshaped("edge", |old, new| {
        let [near, far] = old.get("edge.by_side")?.pairs().try_into().ok()?;
        new.set("rim.by_side", &[4], &[near, near, far, far]);
        Some(())
    })];
}

fn stack<T: Terms<()>>(terms: T) -> Stack<Stones, T> {
    Stack::new("simple", terms, ())
}

fn stored() -> Weights {
    Weights::from_toml(STORED).unwrap()
}
