//! The server's options, and the values that each takes.

use std::{fmt, ops::RangeInclusive, time::Duration};

use crate::search::Timing;

const MEGABYTES: RangeInclusive<u16> = 1..=4_096;
/// Test frameworks set this for every engine.
const THREADS: RangeInclusive<u16> = 1..=1;
const OVERHEAD_MILLISECONDS: RangeInclusive<u16> = 0..=5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    Hash,
    Threads,
    Overhead,
    Ponder,
    Stack,
    Weights,
    Chess960,
    Variant,
}

impl Name {
    /// In the order of the variants.
    const ALL: [(Self, &str); 8] = [
        (Self::Hash, "Hash"),
        (Self::Threads, "Threads"),
        (Self::Overhead, "Move Overhead"),
        (Self::Ponder, "Ponder"),
        (Self::Stack, "Stack"),
        (Self::Weights, "Weights"),
        (Self::Chess960, "UCI_Chess960"),
        (Self::Variant, "UCI_Variant"),
    ];

    pub(super) fn find(text: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, name)| name.eq_ignore_ascii_case(text)).map(|&(name, _)| name)
    }

    /// The option whose name has run into its value, as in `Weights new.toml` or `Hash=4`.
    pub(super) fn opening(text: &str) -> Option<Self> {
        text.match_indices([' ', '=']).take(2).find_map(|(end, _)| Self::find(&text[..end]))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::ALL[*self as usize].1)
    }
}

/// The values of the options.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub megabytes: usize,
    pub overhead: Duration,
    pub ponder: bool,
    pub stack: Option<String>,
    pub weights: Option<String>,
    pub chess960: bool,
    pub variant: String,
    stacks: Vec<String>,
    variants: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            megabytes: 16,
            overhead: Timing::default().overhead,
            ponder: false,
            stack: None,
            weights: None,
            chess960: false,
            variant: String::new(),
            stacks: Vec::new(),
            variants: Vec::new(),
        }
    }
}

impl Settings {
    /// Adds to the values of `Stack` and `UCI_Variant`.
    pub(super) fn offer(&mut self, stacks: &[&str], variants: Vec<String>) {
        for &stack in stacks {
            if !self.stacks.iter().any(|known| known == stack) {
                self.stacks.push(stack.to_owned());
            }
        }
        self.variants.extend(variants);
    }

    /// An error says what the option takes, and changes nothing.
    pub(super) fn set(&mut self, name: Name, value: &str) -> Result<(), String> {
        let text = Some(value).filter(|_| !matches!(value, "" | "<empty>"));
        match name {
            Name::Hash => self.megabytes = spin(value, MEGABYTES)?.into(),
            Name::Threads => _ = spin(value, THREADS).or(Err("the search has one thread"))?,
            Name::Overhead => {
                self.overhead = Duration::from_millis(spin(value, OVERHEAD_MILLISECONDS)?.into());
            }
            Name::Ponder => self.ponder = check(value)?,
            Name::Stack => self.stack = text.map(|text| combo(text, &self.stacks)).transpose()?,
            Name::Weights => self.weights = text.map(str::to_owned),
            Name::Chess960 => self.chess960 = check(value)?,
            Name::Variant => self.variant = combo(value, &self.variants)?,
        }
        Ok(())
    }

    /// The `option` lines, with the present values as the defaults.
    pub(super) fn offers(&self) -> String {
        let spin = |value: &dyn fmt::Display, range: RangeInclusive<u16>| {
            format!("spin default {value} min {} max {}", range.start(), range.end())
        };
        let combo = |value: &str, all: &[String]| {
            format!("combo default {value} var {}", all.join(" var "))
        };
        let stack = self.stack.as_ref().or(self.stacks.first()).map_or("", String::as_str);
        let weights = self.weights.as_deref().unwrap_or("<empty>");
        let lines = Name::ALL.map(|(name, _)| {
            let kind = match name {
                Name::Hash => spin(&self.megabytes, MEGABYTES),
                Name::Threads => spin(&1, THREADS),
                Name::Overhead => spin(&self.overhead.as_millis(), OVERHEAD_MILLISECONDS),
                Name::Ponder => format!("check default {}", self.ponder),
                Name::Stack => combo(stack, &self.stacks),
                Name::Weights => format!("string default {weights}"),
                Name::Chess960 => format!("check default {}", self.chess960),
                Name::Variant => combo(&self.variant, &self.variants),
            };
            format!("option name {name} type {kind}\n")
        });
        lines.concat()
    }
}

fn spin(value: &str, range: RangeInclusive<u16>) -> Result<u16, String> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("it takes a whole number from {} to {}", range.start(), range.end()))
}

fn check(value: &str) -> Result<bool, &'static str> {
    value.to_lowercase().parse().or(Err("it takes true or false"))
}

fn combo(value: &str, all: &[String]) -> Result<String, String> {
    let known = all.iter().find(|known| known.to_lowercase() == value.to_lowercase());
    known.cloned().ok_or_else(|| format!("it takes one of {}", all.join(", ")))
}
