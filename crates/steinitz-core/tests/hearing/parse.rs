//! Reading a finished sentence by a rule's pattern. Bad grammar matches nothing.
//!
//! | Blank | Matches |
//! |---|---|
//! | `{us}`, `{them}` | a side, and the other one |
//! | `{man}`, or a kind such as `{pawn}` | one man of `us`: `White's pawn on c4` |
//! | `{men}`, `{pawns}` | two or more |
//! | `{others}` | men without an owner: `the rook on d1 and the pawns on a2 and b2` |
//! | `{squares}`, `{file}` | `g7 and h7`, `c` |
//! | `{n}`, `{s}` | a number above zero, and `s` unless that is one |
//! | `{list}` | `an elephant and two pawns` |

use super::{
    Language,
    board::{Man, Side, Square},
};

/// What a sentence names.
#[derive(Clone, Debug, Default)]
pub(crate) struct Said {
    /// Zero if it names no side.
    pub(crate) us: Side,
    pub(crate) men: Vec<Man>,
    /// Their owners are those on the board.
    pub(crate) others: Vec<Man>,
    pub(crate) squares: Vec<Square>,
    pub(crate) file: i8,
    pub(crate) n: usize,
    pub(crate) lists: Vec<Vec<(usize, &'static str)>>,
}

const NUMBERS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

impl Said {
    pub(crate) fn man(&self) -> Man {
        self.men[0]
    }

    pub(crate) fn named(&self) -> impl Iterator<Item = Square> {
        self.men.iter().chain(&self.others).map(|man| man.at).chain(self.squares.iter().copied())
    }

    /// Whether links lead from the first man to all the others.
    pub(crate) fn are_joined(&self, linked: fn(Man, Man) -> bool) -> bool {
        let mut group = vec![self.man()];
        let joins =
            |group: &[Man], man| !group.contains(&man) && group.iter().any(|&m| linked(m, man));
        while let Some(&next) = self.men.iter().find(|&&man| joins(&group, man)) {
            group.push(next);
        }
        group.len() == self.men.len()
    }

    fn take_side(&mut self, side: Side) -> Option<()> {
        (std::mem::replace(&mut self.us, side) != -side).then_some(())
    }
}

impl Language {
    pub(super) fn parse(&self, pattern: &str, text: &str, said: &Said) -> Option<Said> {
        let Some((words, rest)) = pattern.split_once('{') else {
            return (pattern == text).then(|| said.clone());
        };
        let (text, (blank, rest)) = (text.strip_prefix(words)?, rest.split_once('}')?);
        let next = rest.split('{').next()?;
        (0..=text.len()).filter(|&end| text[end..].starts_with(next)).find_map(|end| {
            let mut said = said.clone();
            self.fill(blank, &text[..end], &mut said)?;
            self.parse(rest, &text[end..], &said)
        })
    }

    fn fill(&self, blank: &str, text: &str, said: &mut Said) -> Option<()> {
        match blank {
            "us" => said.take_side(self.side(text)?)?,
            "them" => said.take_side(-self.side(text)?)?,
            "others" => said.others = self.men(text, 0, "the ")?,
            "squares" => {
                said.squares = items(text)?.into_iter().map(square).collect::<Option<_>>()?
            }
            "file" => said.file = square(&format!("{text}1"))?.0,
            "n" => said.n = number(text)?,
            "s" => (text == if said.n == 1 { "" } else { "s" }).then_some(())?,
            "list" => {
                let things = items(text)?.into_iter().map(|item| self.counted(item));
                said.lists.push(things.collect::<Option<_>>()?);
            }
            _ => {
                let (owner, men) = text.split_once("'s ")?;
                said.take_side(self.side(owner)?)?;
                said.men = self.men(men, said.us, "")?;
                let is_any = matches!(blank, "man" | "men");
                let fits = |man: &Man| is_any || man.kind == blank.trim_end_matches('s');
                let several = blank == "men" || blank.ends_with('s');
                (said.men.iter().all(fits) && several == (said.men.len() > 1)).then_some(())?;
            }
        }
        Some(())
    }

    fn side(&self, name: &str) -> Option<Side> {
        self.sides.iter().position(|&side| side == name).map(|index| [1, -1][index])
    }

    fn kind(&self, name: &str, count: usize) -> Option<&'static str> {
        let name = if count == 1 { name } else { name.strip_suffix('s')? };
        self.kinds.iter().map(|kind| kind.1).find(|&kind| kind == name)
    }

    fn counted(&self, text: &str) -> Option<(usize, &'static str)> {
        let (count, name) = text.split_once(' ')?;
        let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        let count = if count == article { 1 } else { number(count).filter(|&count| count > 1)? };
        Some((count, self.kind(name, count)?))
    }

    /// Each kind begins a group, and bare squares go on with it.
    fn men(&self, text: &str, side: Side, article: &str) -> Option<Vec<Man>> {
        let mut groups: Vec<(&str, Vec<Square>)> = Vec::new();
        for part in text.split(", ").flat_map(|part| part.split(" and ")) {
            match part.split_once(" on ") {
                Some((name, at)) => groups.push((name.strip_prefix(article)?, vec![square(at)?])),
                None => groups.last_mut()?.1.push(square(part)?),
            }
        }
        let mut men = Vec::new();
        for (name, squares) in groups {
            let kind = self.kind(name, squares.len())?;
            men.extend(squares.into_iter().map(|at| Man { side, kind, at }));
        }
        Some(men)
    }
}

/// The parts of `a, b and c`.
fn items(text: &str) -> Option<Vec<&str>> {
    match text.rsplit_once(" and ") {
        Some((first, last)) => Some(first.split(", ").chain([last]).collect()),
        None => (!text.is_empty()).then(|| vec![text]),
    }
}

fn square(text: &str) -> Option<Square> {
    let file = "abcdefghi".find(text.get(..1)?)?;
    let rank = text[1..].parse::<i8>().ok().filter(|rank| (1..=10).contains(rank))?;
    Some((file as i8, rank - 1))
}

fn number(text: &str) -> Option<usize> {
    let in_words = NUMBERS.iter().position(|&word| word == text).map(|index| index + 1);
    in_words.or_else(|| text.parse().ok().filter(|&number| number > NUMBERS.len()))
}
