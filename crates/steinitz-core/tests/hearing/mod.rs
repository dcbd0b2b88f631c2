//! Checks the sentences of assessments against the board, for the tests of both games.
//!
//! A [`Rule`] is written from what a sentence and its glossary entry say in English, and knows
//! only a plain [`Board`]. A new sentence needs one: see `parse` for the blanks of its pattern.
#![allow(dead_code, reason = "each game uses a part")]

pub(crate) mod board;
mod parse;
pub(crate) mod stacks;
mod vocabulary;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use steinitz_core::{Assessment, Game, Reason};

pub(crate) use self::parse::Said;
use self::{
    board::{Board, Square},
    stacks::Speaker,
};

/// A kind of sentence, and whether one of that kind is true.
pub(crate) type Rule = (&'static str, fn(&Board, &Said) -> bool);

pub(crate) struct Language {
    pub(crate) sides: [&'static str; 2],
    /// Each kind of man, with its letter in a FEN.
    pub(crate) kinds: &'static [(char, &'static str)],
    pub(crate) rules: &'static [&'static [Rule]],
}

impl Language {
    fn rules(&self) -> impl Iterator<Item = &'static Rule> {
        self.rules.iter().copied().flatten()
    }

    fn understand(&self, text: &str) -> Option<(&'static Rule, Said)> {
        let may_fit = |rule: &&Rule| {
            rule.0.split('{').all(|part| text.contains(part.rsplit('}').next().unwrap()))
        };
        let parse = |rule: &'static Rule| Some((rule, self.parse(rule.0, text, &Said::default())?));
        self.rules().filter(may_fit).find_map(parse)
    }

    /// The pattern of a true sentence, or what is wrong with it.
    pub(crate) fn judge(&self, board: &Board, text: &str, shown: &[u8]) -> Verdict {
        let (&(pattern, holds), mut said) = self.understand(text).ok_or(("no rule matches", ""))?;
        for other in &mut said.others {
            other.side = board.on(other.at).map_or(0, |man| man.side);
        }
        let named: Vec<Square> = said.named().collect();
        let is_shown = |at: &Square| shown.contains(&((at.1 * board.size.0 + at.0) as u8));
        if !said.men.iter().chain(&said.others).all(|man| board.men.contains(man)) {
            Err(("names a man that is not there", pattern))
        } else if named.iter().collect::<HashSet<_>>().len() < named.len() {
            Err(("names a square twice", pattern))
        } else if !holds(board, &said) {
            Err(("is false", pattern))
        } else if !named.iter().all(is_shown) {
            Err(("does not show a square that it names", pattern))
        } else {
            Ok(pattern)
        }
    }

    /// Asserts that a position with the sides exchanged gets the same reasons, turned round. It is
    /// for positions set by hand, since among equal reasons the choice goes by square.
    pub(crate) fn assert_turned(&self, one: &Assessment, flipped: &Assessment, ranks: i8) {
        let gist = |assessment: &Assessment, sign: i8| {
            let turned = |at: Square| if sign > 0 { at } else { (at.0, ranks - 1 - at.1) };
            let gist = |reason: &Reason| {
                let (rule, said) = self.understand(&reason.text).expect(&reason.text);
                let named: BTreeSet<Square> = said.named().map(turned).collect();
                (rule.0, said.us * sign, named, reason.score * i32::from(sign))
            };
            assessment
                .themes
                .iter()
                .flat_map(|theme| &theme.reasons)
                .map(gist)
                .collect::<BTreeSet<_>>()
        };
        assert_eq!(gist(one, 1), gist(flipped, -1));
    }
}

pub(crate) type Verdict = Result<&'static str, (&'static str, &'static str)>;

/// All that has been heard, so that one run reports every fault.
pub(crate) struct Hearing {
    language: &'static Language,
    /// By pattern, how many sentences were true.
    met: HashMap<&'static str, usize>,
    /// By fault, how often it was found, and the first example.
    faults: BTreeMap<String, (usize, String)>,
}

impl Hearing {
    pub(crate) fn new(language: &'static Language) -> Self {
        Self { language, met: HashMap::new(), faults: BTreeMap::new() }
    }

    pub(crate) fn hear<'a, G: Game>(
        &mut self,
        position: &G,
        rules: G::Rules,
        speakers: impl IntoIterator<Item = &'a Speaker<G>>,
    ) {
        let fen = position.to_string();
        let board = Board::read(&fen, rules.to_string(), self.language.kinds);
        let mut judged: HashMap<(String, Vec<u8>), Verdict> = HashMap::new();
        for speaker in speakers {
            let assessment = speaker.assess(position);
            let place = |text: &str| format!("{text}\n    {}: {fen}", speaker.layout().stack());
            let defined: Vec<&str> = assessment.glossary.iter().map(|entry| entry.word).collect();
            for Reason { text, squares, .. } in assessment.themes.iter().flat_map(|t| &t.reasons) {
                let verdict = *judged
                    .entry((text.clone(), squares.clone()))
                    .or_insert_with(|| self.language.judge(&board, text, squares));
                let fault = match verdict.map(|pattern| vocabulary::undefined(pattern, &defined)) {
                    Ok(words) if words.is_empty() => continue,
                    Ok(words) => format!("{words:?} not defined"),
                    Err((fault, "")) => format!("{fault}: ...{}", text.rsplit(' ').next().unwrap()),
                    Err((fault, pattern)) => format!("`{pattern}` {fault}"),
                };
                self.note(fault, place(text));
            }
        }
        judged.into_values().flatten().for_each(|kind| *self.met.entry(kind).or_default() += 1);
    }

    fn note(&mut self, fault: String, example: String) {
        self.faults.entry(fault).or_insert((0, example)).0 += 1;
    }

    /// Fails on any fault, and on any rule that no sentence has met.
    pub(crate) fn finish(self) {
        let (sentences, kinds) = (self.met.values().sum::<usize>(), self.met.len());
        println!("{sentences} true sentences of {kinds} kinds");
        let unmet = self.language.rules().filter(|rule| !self.met.contains_key(rule.0));
        let unmet = unmet.map(|rule| format!("`{}` was never said", rule.0));
        let faults = self.faults.iter().map(|(fault, (n, text))| format!("{fault} ({n}): {text}"));
        let report: Vec<String> = faults.chain(unmet).collect();
        assert!(report.is_empty(), "\n{}", report.join("\n"));
    }
}

#[test]
fn a_word_of_art_needs_its_definition() {
    let pattern = "{rook} is on a half-open file";
    assert_eq!(vocabulary::undefined(pattern, &["half", "file", "open file"]), ["half-open"]);
    assert!(vocabulary::undefined(pattern, &["half-open file"]).is_empty());
}
