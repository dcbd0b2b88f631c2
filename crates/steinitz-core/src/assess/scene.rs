//! What an assessment needs of a game: names for what is on the board, and the odds of a score.

use alloc::{format, string::String, vec::Vec};

use crate::{Color, odds::exp};

/// A board as a player sees it, which a game gives through [`Domain::scene`](crate::Domain::scene).
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) sides: [&'static str; 2],
    files: u8,
    pub(crate) kinds: &'static [&'static str],
    /// For each kind, each side's squares.
    men: Vec<[u128; 2]>,
    pub(crate) glossary: &'static [(&'static str, &'static str)],
    margin: f64,
    spread: f64,
}

/// An empty board of eight files, with no draws.
impl Default for Scene {
    fn default() -> Self {
        Self::new(["White", "Black"], 8, &[], |_, _| 0)
    }
}

impl Scene {
    /// `kinds` are the men's names, the cheapest first, and `men` gives a side's squares for an index into those.
    /// The danger to a side is put down to its man called `king`.
    ///
    /// ```
    /// # use steinitz_core::Scene;
    /// let stones: [u64; 2] = [0b11, 0b100];
    /// let scene = Scene::new(["Red", "Blue"], 8, &["stone"], |side, _| stones[side.index()].into());
    /// ```
    pub fn new(
        sides: [&'static str; 2],
        files: u8,
        kinds: &'static [&'static str],
        men: impl Fn(Color, usize) -> u128,
    ) -> Self {
        let men = (0..kinds.len()).map(|kind| Color::ALL.map(|side| men(side, kind))).collect();
        let spread = 400.0 / core::f64::consts::LN_10;
        Self { sides, files: files.clamp(1, 26), kinds, men, glossary: &[], margin: 0.0, spread }
    }

    /// Sets the odds by the `points` of material on the board. A side wins with the chance
    /// 1 / (1 + e^((margin - its score) / spread)), so the margin is the lead that wins half of the
    /// games. Each row has points, in rising order, a margin and a spread; between rows both change
    /// evenly.
    ///
    /// ```
    /// let odds = [(10, 300.0, 80.0), (78, 150.0, 130.0)];
    /// let scene = steinitz_core::Scene::default().with_odds(&odds, 40);
    /// ```
    #[must_use]
    pub fn with_odds(self, rows: &[(i32, f64, f64)], points: i32) -> Self {
        let below = rows.iter().rfind(|row| row.0 <= points).or(rows.first());
        let Some(low) = below else { return self };
        let high = rows.iter().find(|row| row.0 > points).unwrap_or(low);
        let share = f64::from((points - low.0).max(0)) / f64::from((high.0 - low.0).max(1));
        let between = |low: f64, high: f64| low + share * (high - low);
        Self {
            margin: between(low.1, high.1).max(0.0),
            spread: between(low.2, high.2).max(1.0),
            ..self
        }
    }

    /// Says that the game can only be drawn.
    ///
    /// ```
    /// let bare_kings = steinitz_core::Scene::default().drawn();
    /// ```
    #[must_use]
    pub fn drawn(self) -> Self {
        Self { margin: f64::INFINITY, ..self }
    }

    /// Defines words that several terms use, as [`Term::GLOSSARY`](crate::Term::GLOSSARY) does.
    ///
    /// ```
    /// let scene = steinitz_core::Scene::default().with_glossary(&[("edge", "The outer ring.")]);
    /// ```
    #[must_use]
    pub fn with_glossary(self, glossary: &'static [(&'static str, &'static str)]) -> Self {
        Self { glossary, ..self }
    }

    pub(crate) fn men(&self, side: Color, kind: usize) -> u128 {
        self.men.get(kind).map_or(0, |men| men[side.index()])
    }

    pub(crate) fn side(&self, side: Color) -> u128 {
        self.men.iter().fold(0, |all, men| all | men[side.index()])
    }

    pub(crate) fn king(&self, side: Color) -> u128 {
        self.kinds.iter().position(|&name| name == "king").map_or(0, |kind| self.men(side, kind))
    }

    /// The owner and the name of the man on a square.
    pub(crate) fn man_on(&self, square: u8) -> Option<(Color, &'static str)> {
        self.men.iter().zip(self.kinds).find_map(|(men, &name)| {
            let owns = |side: &Color| men[side.index()] >> square & 1 != 0;
            Color::ALL.into_iter().find(owns).map(|side| (side, name))
        })
    }

    pub(crate) fn file_name(&self, square: u8) -> char {
        (b'a' + square % self.files).into()
    }

    pub(crate) fn square_name(&self, square: u8) -> String {
        format!("{}{}", self.file_name(square), square / self.files + 1)
    }

    /// White's chances of a win, a draw and a loss.
    #[inline]
    pub(crate) fn wdl(&self, score: i32) -> [f64; 3] {
        let wins = |lead: i32| 1.0 / (1.0 + exp((self.margin - f64::from(lead)) / self.spread));
        let (win, loss) = (wins(score), wins(-score));
        [win, (1.0 - (win + loss)).max(0.0), loss]
    }
}
