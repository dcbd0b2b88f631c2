//! What the name of a column says of its values.

/// What a column may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Result,
    Score,
    /// The moves to a mate, or whether there is one.
    Mate,
    /// Whether the score is `cp` or `mate`.
    Kind,
}

/// Names for a result, the surest first.
const RESULT_NAMES: [&str; 8] =
    ["result", "whiteresult", "gameresult", "outcome", "wdl", "winner", "pgn", "res"];
/// Names for a score, the surest first.
const SCORE_NAMES: [&str; 7] =
    ["score", "whitescore", "cp", "centipawns", "eval", "evaluation", "ce"];
/// Words that make a name one of a fact about a label, as in `eval_depth`.
const ABOUT: &str = "depth seldepth node nodes knodes time ms sec secs seconds count id index idx \
    ply version date rank multipv bound confidence std diff delta change swing gain drop loss \
    error type kind unit";

/// How surely a name is that of a label; lower is surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// A usual name, by its place among them.
    Usual(usize),
    /// One that ends in a label's word, as `static_eval` does.
    Ending,
    /// One that goes on after such a word, as `eval_stockfish` does.
    Inside,
}

/// A name in lower-case words and numbers.
#[derive(Debug)]
pub(super) struct Name {
    words: Vec<String>,
    joined: String,
}

fn among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Name {
    pub(super) fn new(text: &str) -> Self {
        let (mut words, mut last) = (Vec::<String>::new(), ' ');
        for c in text.chars() {
            let goes_on = last.is_ascii_alphanumeric()
                && last.is_ascii_digit() == c.is_ascii_digit()
                && !(last.is_ascii_lowercase() && c.is_ascii_uppercase());
            match words.last_mut() {
                _ if !c.is_ascii_alphanumeric() => {}
                Some(word) if goes_on => word.push(c.to_ascii_lowercase()),
                _ => words.push(c.to_ascii_lowercase().into()),
            }
            last = c;
        }
        Self { joined: words.concat(), words }
    }

    /// Whether this is one of the names in `list`, which are parted by spaces.
    pub(super) fn is(&self, list: &str) -> bool {
        among(&self.joined, list)
    }

    fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| among(word, list))
    }

    pub(super) fn shared_words(&self, other: &Self) -> usize {
        self.words.iter().filter(|word| other.words.contains(word)).count()
    }

    pub(super) fn role(&self) -> Option<Role> {
        match () {
            () if self.is_mate() => Some(Role::Mate),
            () if self.is_kind() => Some(Role::Kind),
            () if self.result_rank().is_some() => Some(Role::Result),
            () => self.score_rank().map(|_| Role::Score),
        }
    }

    pub(super) fn result_rank(&self) -> Option<Rank> {
        self.rank(&RESULT_NAMES, &["result", "outcome", "winner"])
    }

    pub(super) fn score_rank(&self) -> Option<Rank> {
        self.rank(&SCORE_NAMES, &["score", "evaluation", "eval", "centipawn", "cp"])
    }

    fn rank(&self, usual: &[&str], parts: &[&str]) -> Option<Rank> {
        let leaf = self.words.last()?;
        if let Some(place) = usual.iter().position(|name| *name == self.joined) {
            return Some(Rank::Usual(place));
        }
        // `cp` is too short to be looked for inside a word.
        let tail = |word: &'_ String, part: &str| match word.find(part)? {
            _ if part.len() < 3 && word != part => None,
            at => Some(word[at + part.len()..].to_owned()),
        };
        let tail = |word| parts.iter().find_map(|part| tail(word, part));
        let (at, rest) =
            self.words.iter().enumerate().find_map(|(at, word)| Some((at, tail(word)?)))?;
        let after = [&[rest], &self.words[at + 1..]].concat();
        // `eval_depth_20` is the score at that depth.
        let is_numbered = |at: usize| after.get(at + 1).is_some_and(|next| next.as_str() < "a");
        let is_about = (0..after.len()).any(|at| among(&after[at], ABOUT) && !is_numbered(at));
        let counts = |before: &String| among(before, "n num has is of");
        let is_other = self.words[..at].iter().any(counts) || self.has("black") || self.is_mate();
        let ends = tail(leaf).is_some() || among(leaf, "value pawns white stm");
        (!is_about && !is_other).then_some(if ends { Rank::Ending } else { Rank::Inside })
    }

    pub(super) fn is_mate(&self) -> bool {
        const AFTER: &str = "in n moves ply plies distance score eval value white stm found flag";
        let after = self.words.rsplit(|word| word == "mate").next().unwrap_or_default();
        // EPD's `dm` is a direct mate.
        self.is("dm matein")
            || (after.len() < self.words.len()
                && after.iter().all(|word| among(word, AFTER))
                && !self.has("check stale or with"))
    }

    /// Whether a column of mates says only yes or no.
    pub(super) fn is_flag(&self) -> bool {
        self.has("is has found flag")
    }

    /// Whether this is like `score_type`.
    pub(super) fn is_kind(&self) -> bool {
        matches!(&self.words[..], [.., label, kind]
            if among(kind, "type kind unit") && among(label, "score eval evaluation"))
            || self.is("scoretype evaltype")
    }

    /// Whether the name itself says that the values are from the side to move, as EPD's do.
    pub(super) fn is_for_mover(&self) -> bool {
        self.is("ce dm") || self.has("stm mover") || self.joined.contains("sidetomove")
    }

    pub(super) fn is_epd_comment(&self) -> bool {
        matches!(self.joined.as_bytes(), [b'c', b'0'..=b'9'])
    }

    /// Whether values that look like results may be taken for them under this name.
    pub(super) fn may_be_result(&self) -> bool {
        let is_perft_depth = matches!(self.joined.as_bytes(), [b'd', b'0'..=b'9']);
        self.is_epd_comment()
            || !(is_perft_depth
                || crate::cells::is_opcode(&self.joined)
                || self.is("side stm turn color colour tomove sidetomove")
                || self.is_mate()
                || self.has("depth seldepth nodes knodes multipv ply id index check capture black"))
    }
}

pub(super) fn is_fen_name(name: &str) -> bool {
    ["fen", "epd", "position"].iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Which of several FENs is the position, if a flag has `given` a name or not; lower is surer.
pub(super) fn fen_rank(name: &str, given: Option<&str>) -> (bool, bool) {
    (!given.is_some_and(|given| given.eq_ignore_ascii_case(name)), !is_fen_name(name))
}
