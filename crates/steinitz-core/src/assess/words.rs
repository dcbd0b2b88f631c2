//! What a term says to a player, and which of its weights each sentence stands for.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt::Display, ops::Range};

use smallvec::SmallVec;

use crate::{Color, Scene, Squares, Theme, weights::handle::Handle};

/// Collects a term's sentences for the side that is being read.
///
/// A sentence takes up what the term credited to that side, less what earlier sentences took, and
/// that is its score. One that takes up nothing is not said. Equal sentences are joined, also across
/// terms. In the text, these words are filled in:
///
/// | Word | Becomes |
/// |---|---|
/// | `$us`, `$them` | the sides' names |
/// | `$man` | the men that it is [about](Sentence::about): `White's pawns on c4 and d4` |
/// | `$file` | the file of the first of those: `c` |
/// | `$squares` | the squares that it [shows](Sentence::showing): `g7 and h7` |
/// | `$others` | the men on those: `the rook on d1` |
/// | `$count` | how many those are, in words |
/// | `(s)` | `s`, unless that count is one |
///
/// ```
#[doc = include_str!("../stones.txt")]
/// weights! { struct Corners as "my_corners" { STONE = (30, 30); } }
/// impl Term for Corners {
///     type Facts = Stones;
///     const THEME: Theme = Theme::Space;
///
///     fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
///         r.on(Self::STONE, stones.0[us.index()] & 0x81);
///     }
///
///     fn tell(&self, _: &Stones, _: Color, words: &mut Words<'_>) {
///         words.merit("$us holds $count corner(s): $squares");
///     }
/// }
/// let assessment = count().with(Corners).assess(&Stones([0x81, 0]));
/// let reason = &assessment.theme(Theme::Space).unwrap().reasons[0];
/// assert_eq!((&*reason.text, reason.score), ("White holds two corners: a1 and h1", 60));
/// ```
#[derive(Debug)]
pub struct Words<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) side: Color,
    /// The credits of the reading that these words follow.
    pub(crate) credits: Range<usize>,
    pub(crate) sentences: &'a mut Vec<Sentence>,
}

/// What a sentence claims to be for its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Merit,
    Fault,
    Fact,
    /// It has no words, and only says which men its weights are about.
    Silent,
    /// It has no words, and its weights are the usual level of a gauge.
    Usual,
    /// The term has no words, so its name must do.
    Name,
}

/// One sentence of [`Words`]. Its methods narrow what it takes up, and choose what it shows.
#[derive(Clone, Debug)]
pub struct Sentence {
    pub(crate) text: String,
    pub(crate) otherwise: Option<String>,
    pub(crate) tone: Tone,
    pub(crate) side: Color,
    pub(crate) credits: Range<usize>,
    /// Counted from the term's first weight. If there are none, it takes all.
    pub(crate) weights: SmallVec<[Range<usize>; 2]>,
    pub(crate) on: Option<u128>,
    pub(crate) half: Option<usize>,
    pub(crate) both_sides: bool,
    pub(crate) each: bool,
    pub(crate) about: Option<u128>,
    pub(crate) showing: Option<u128>,
    pub(crate) count: Option<u32>,
    pub(crate) theme: Option<Theme>,
}

impl Words<'_> {
    /// Something good for the side. It is left unsaid where the weights make it count against it.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert_eq!(told(|words| _ = words.merit("$us has stones")), ["White has stones +60"]);
    /// ```
    pub fn merit(&mut self, text: impl Display) -> &mut Sentence {
        self.add(Tone::Merit, text)
    }

    /// Something bad for the side. It is left unsaid where the weights make it count for it.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert!(told(|words| _ = words.fault("$us has stones")).is_empty());
    /// ```
    pub fn fault(&mut self, text: impl Display) -> &mut Sentence {
        self.add(Tone::Fault, text)
    }

    /// Something that may count either way.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert_eq!(told(|words| _ = words.fact("$them is away")), ["Black is away +60"]);
    /// ```
    pub fn fact(&mut self, text: impl Display) -> &mut Sentence {
        self.add(Tone::Fact, text)
    }

    /// No words, for weights that only need to be put down to other men [than
    /// their own](Sentence::about), or kept from later sentences.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// let said = told(|words| {
    ///     words.nothing().on(1u64);
    ///     words.merit("$squares");
    /// });
    /// assert_eq!(said, ["b1 and c1 +50"]);
    /// ```
    pub fn nothing(&mut self) -> &mut Sentence {
        self.add(Tone::Silent, "")
    }

    /// No words, for the weights that hold the usual level of a gauge by which a step
    /// [scales](crate::Step::SCALES). Only a departure from that level can be special.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert!(told(|words| _ = words.usual()).is_empty());
    /// ```
    pub fn usual(&mut self) -> &mut Sentence {
        self.add(Tone::Usual, "")
    }

    /// Compares the two sides' men, as in `White has a rook against a bishop and a pawn`, and takes
    /// up both sides' credits. `lead` is this side's in points. Only the side that leads says it, or
    /// else the one with the dearer man, by the order of the [`Scene`]'s kinds.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert_eq!(told(|words| _ = words.balance(2)), ["White is two stones up +20"]);
    /// ```
    #[inline]
    pub fn balance(&mut self, lead: i32) -> Option<&mut Sentence> {
        let (scene, us) = (self.scene, self.side);
        let count = |side, kind| scene.men(side, kind).count_ones() as i32;
        let extra = |kind| count(us, kind) - count(!us, kind);
        let differing = || (0..scene.kinds.len()).rev().filter(|&kind| extra(kind) != 0);
        if (lead, differing().next().map_or(0, extra)) <= (0, 0) {
            return None;
        }
        let list =
            |sign: i32| Self::list(differing().map(|kind| (sign * extra(kind), scene.kinds[kind])));
        let surplus = |kind| scene.men(if extra(kind) > 0 { us } else { !us }, kind);
        // The cheapest men are many, and would hide the others.
        let dearer = differing().filter(|&kind| kind > 0).map(surplus).reduce(|a, b| a | b);
        let (won, given) = (list(1), list(-1));
        let sentence = match given.is_empty() {
            true => self.fact(format_args!("$us is {won} up")),
            false => self
                .merit(format_args!("$us has {won} against {given}"))
                .otherwise(format_args!("$them has {given} against {won}")),
        };
        Some(sentence.for_both_sides().showing(dearer.unwrap_or(surplus(0))))
    }

    /// A side's men of one kind, numbered as the game's [`Scene`] does. A sentence may need more
    /// of the board than its term's facts hold.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// let said = told(|words| {
    ///     let stones = words.men(Color::White, 0).count_ones();
    ///     words.merit(format_args!("{stones} stones"));
    /// });
    /// assert_eq!(said, ["3 stones +60"]);
    /// ```
    pub fn men(&self, side: Color, kind: usize) -> u128 {
        self.scene.men(side, kind)
    }

    /// Lists things by their number, leaving out those of which there are none.
    ///
    /// ```
    /// let list = steinitz_core::Words::list([(1, "elephant"), (0, "horse"), (2, "pawn")]);
    /// assert_eq!(list, "an elephant and two pawns");
    /// ```
    pub fn list<'a>(things: impl IntoIterator<Item = (i32, &'a str)>) -> String {
        super::text::counted(things)
    }

    pub(crate) fn by_name(&mut self) {
        self.add(Tone::Name, "").for_both_sides();
    }

    fn add(&mut self, tone: Tone, text: impl Display) -> &mut Sentence {
        self.sentences.push(Sentence {
            text: text.to_string(),
            otherwise: None,
            tone,
            side: self.side,
            credits: self.credits.clone(),
            weights: SmallVec::new(),
            on: None,
            half: None,
            both_sides: false,
            each: false,
            about: None,
            showing: None,
            count: None,
            theme: None,
        });
        self.sentences.last_mut().expect("one was just added")
    }
}

impl Sentence {
    /// Takes up only this weight or table, and any others that it is given in the same way.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert_eq!(told(|words| _ = words.merit("$squares").of(Files::FILE.at(1))), ["b1 +20"]);
    /// ```
    pub fn of(&mut self, weights: impl Handle) -> &mut Self {
        self.weights.push(weights.offsets());
        self
    }

    /// Takes up only what was credited to these squares.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert_eq!(told(|words| _ = words.merit("$squares").on(0b101u64)), ["a1 and c1 +40"]);
    /// ```
    pub fn on(&mut self, squares: impl Squares) -> &mut Self {
        self.on = Some(squares.bits());
        self
    }

    /// Takes up only the weights' middlegame values.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert_eq!(told(|words| _ = words.merit("Early").in_middlegame()), ["Early +60"]);
    /// ```
    pub fn in_middlegame(&mut self) -> &mut Self {
        self.half = Some(0);
        self
    }

    /// Takes up only the weights' endgame values.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert!(told(|words| _ = words.merit("Late").in_endgame()).is_empty());
    /// ```
    pub fn in_endgame(&mut self) -> &mut Self {
        self.half = Some(1);
        self
    }

    /// Takes up the other side's credits too, for a sentence that compares the two.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// let said = told(|words| _ = words.merit("$us has more").for_both_sides());
    /// assert_eq!(said, ["White has more +20"]);
    /// ```
    pub fn for_both_sides(&mut self) -> &mut Self {
        self.both_sides = true;
        self
    }

    /// Is said once for each square that was credited.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// let said = told(|words| _ = words.merit("$man").on(0b11u64).each());
    /// assert_eq!(said, ["White's stone on b1 +20", "White's stone on a1 +10"]);
    /// ```
    pub fn each(&mut self) -> &mut Self {
        self.each = true;
        self
    }

    /// Names the men that it is about, who then [stand](crate::Standing) better or worse by its
    /// score. By default they are those on the squares that were credited.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// let said = told(|words| _ = words.merit("$man leads").about(1u64));
    /// assert_eq!(said, ["White's stone on a1 leads +60"]);
    /// ```
    pub fn about(&mut self, men: impl Squares) -> &mut Self {
        self.about = Some(men.bits());
        self
    }

    /// Names the squares that show it, beside the men that it is about. By default they are those
    /// that were credited.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// let said = told(|words| _ = words.merit("$us faces $others").showing(8u64));
    /// assert_eq!(said, ["White faces the stone on d1 +60"]);
    /// ```
    pub fn showing(&mut self, squares: impl Squares) -> &mut Self {
        self.showing = Some(squares.bits());
        self
    }

    /// Puts what it takes up under another theme than its term's, unless it is left unsaid for its
    /// sign. What feeds a gauge stays where it is.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert!(told(|words| _ = words.merit("Elsewhere").under(Theme::Space)).is_empty());
    /// ```
    pub fn under(&mut self, theme: Theme) -> &mut Self {
        self.theme = Some(theme);
        self
    }

    /// Gives the words for when it counts the other way than it claims.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// let said = told(|words| _ = words.fault("$us is spread").otherwise("$us is wide"));
    /// assert_eq!(said, ["White is wide +60"]);
    /// ```
    pub fn otherwise(&mut self, text: impl Display) -> &mut Self {
        self.otherwise = Some(text.to_string());
        self
    }

    /// Gives the number for `$count`, in place of that of the squares that it shows.
    ///
    /// ```
    #[doc = concat!(include_str!("../stones.txt"), include_str!("told.txt"))]
    /// assert_eq!(told(|words| _ = words.merit("$count row(s)").counting(1)), ["One row +60"]);
    /// ```
    pub fn counting(&mut self, count: u32) -> &mut Self {
        self.count = Some(count);
        self
    }
}
