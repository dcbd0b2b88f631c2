//! Reviewed games as a page that steps through them.

use std::{
    collections::{BTreeSet, HashMap},
    marker::PhantomData,
};

use maud::{Markup, PreEscaped, html};
use serde_json::{Value as Json, json};
use steinitz_core::{Color, Definition, Finding, Game, Theme};

use super::{board, markup::page, verdict_html::PLAIN_WORDS};
use crate::{Moment, Review, Value};

/// A page that steps through games, with a graph of the score and of each theme.
///
/// It is one file that needs nothing else, and in which every name and comment stays plain text.
#[derive(Debug)]
pub struct ReviewPage<G> {
    stack: String,
    /// Each game as JSON.
    games: Vec<Markup>,
    themes: Vec<Theme>,
    /// The words that the reasons use.
    words: BTreeSet<Definition>,
    /// Each kind of man that is on some board: whether it is White's, and its letter.
    men: BTreeSet<(bool, char)>,
    left_out: u64,
    game: PhantomData<G>,
}

impl<G: Game> ReviewPage<G> {
    /// The most games that a page holds.
    pub const GAMES: usize = 50;
    /// The size past which a page takes no further game.
    pub const BYTES: usize = 8 << 20;

    /// A page without games. `stack` names the evaluation.
    pub fn new(stack: &str) -> Self {
        let (games, themes, words, men) = Default::default();
        Self { stack: stack.into(), games, themes, words, men, left_out: 0, game: PhantomData }
    }

    /// How many games it holds.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// Whether it has reached [`GAMES`](Self::GAMES) or [`BYTES`](Self::BYTES).
    pub fn is_full(&self) -> bool {
        self.games() >= Self::GAMES
            || self.games.iter().map(|game| game.0.len()).sum::<usize>() >= Self::BYTES
    }

    /// Counts a game that is not shown, so that the page can say so.
    pub fn leave_out(&mut self) {
        self.left_out += 1;
    }

    /// Adds a game with its PGN `tags`, unless the page is full or the review is empty. `comments`
    /// gives the game's own comments after so many half-moves.
    pub fn add(
        &mut self,
        review: &Review<G>,
        tags: &[(String, String)],
        comments: impl Fn(usize) -> Vec<String>,
    ) {
        let Some(first) = review.moments.first().filter(|_| !self.is_full()) else {
            return self.leave_out();
        };
        self.themes = first.assessment.themes.iter().map(|finding| finding.theme).collect();
        let mut texts = Texts::default();
        let mut moments = Vec::new();
        for (ply, moment) in review.moments.iter().enumerate() {
            for position in [&moment.position, &moment.judged] {
                let men = board::squares::<G>().filter_map(|square| position.letter_on(square));
                self.men.extend(men.map(|(side, letter)| (side == Color::White, letter)));
            }
            self.words.extend(&moment.assessment.glossary);
            moments.push(moment_json(moment, &comments(ply), &mut texts));
        }
        let [title, details] = heading::<G>(tags);
        let game =
            json!({ "title": title, "details": details, "texts": texts.list, "moments": moments });
        self.games.push(html! { (game) });
    }

    /// The page in HTML.
    pub fn to_html(&self) -> String {
        let (before, after) =
            include_str!("review.html").split_once("<!-- board -->").expect("it has a board");
        let setting = json!({
            "files": G::FILES,
            "ranks": G::RANKS,
            "left": board::corner::<G>(0).0,
            "sides": G::SIDES,
            "themes": Vec::from_iter(self.themes.iter().map(|theme| [theme.name(), theme.title()])),
        });
        let body = html! {
            header {
                h1 {}
                p #details.faint {}
                select #games aria-label="Game" {}
                @if self.left_out > 0 {
                    @let all = self.games() as u64 + self.left_out;
                    p.faint { "This page holds " (self.games()) " of the " (all) " games." }
                }
            }
            (PreEscaped(before)) (self.board()) (PreEscaped(after))
            (self.glossary())
            #data hidden { "[" (setting) @for game in &self.games { ",\n" (game) } "]" }
            script type="module" { (PreEscaped(include_str!("review.js"))) }
        };
        page(&format!("Annotated games · {}", self.stack), include_str!("review.css"), body)
    }

    /// One empty board, and one drawing of each kind of man for the script to copy.
    fn board(&self) -> Markup {
        let (width, height) = board::size::<G>();
        html! {
            svg #board viewBox={ "0 0 " (width) " " (height) } role="img" {
                defs {
                    @for &(is_white, letter) in &self.men {
                        g data-man=(if is_white { letter } else { letter.to_ascii_lowercase() }) {
                            (board::man::<G>(letter, is_white))
                        }
                    }
                }
                (board::background::<G>())
                g #marks {}
                g #men {}
            }
        }
    }

    fn glossary(&self) -> Markup {
        let themes = self.themes.iter().map(|theme| (theme.title(), theme.meaning()));
        let words = self.words.iter().map(|entry| (entry.word, entry.meaning));
        html! {
            footer.card {
                h2 { "What the words mean" }
                dl {
                    dt { "Score" }
                    dd {
                        "The sum of the themes, in pawns: " b.plus { "+" } " favours " (G::SIDES[0]) ", "
                        b.minus { "\u{2212}" } " favours " (G::SIDES[1]) ". It comes from the evaluation "
                        code { (self.stack) } ", which looks ahead only through pending captures and checks, "
                        "so it misses deeper tactics. #2 is mate in two moves."
                    }
                    @for (word, meaning) in themes.chain(words).chain(PLAIN_WORDS.iter().copied()) {
                        dt { (word) } dd { (meaning) }
                    }
                }
            }
        }
    }
}

/// The players, and what else the tags tell of the game.
fn heading<G: Game>(tags: &[(String, String)]) -> [String; 2] {
    let tag = |name: &str| {
        let value = &tags.iter().find(|tag| tag.0 == name)?.1;
        value
            .contains(char::is_alphanumeric)
            .then(|| value.trim_end_matches(".??.??").trim_end_matches(".??"))
    };
    let (white, black) = (tag("White").unwrap_or(G::SIDES[0]), tag("Black").unwrap_or(G::SIDES[1]));
    let round = tag("Round").map(|round| format!("round {round}"));
    let details = [tag("Event"), round.as_deref(), tag("Date"), tag("Result")];
    [format!("{white} \u{2013} {black}"), Vec::from_iter(details.into_iter().flatten()).join(" · ")]
}

/// Sentences by number, since most hold for many moves.
#[derive(Default)]
struct Texts {
    list: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Texts {
    fn number(&mut self, text: &str) -> usize {
        *self.numbers.entry(text.into()).or_insert_with(|| {
            self.list.push(text.into());
            self.list.len() - 1
        })
    }
}

fn moment_json<G: Game>(moment: &Moment<G>, comments: &[String], texts: &mut Texts) -> Json {
    let (score, has_themes) = match moment.value {
        Value::Score(score) => (score.centipawns(), true),
        Value::Ends(outcome, _) => (outcome.winner.map_or(0, |side| 30_000 * side.sign()), false),
    };
    let mut out = json!({
        "fen": moment.position.to_string(),
        "score": score,
        "value": moment.value.to_string(),
        "verdict": texts.number(&moment.verdict()),
    });
    if let Some((mv, text)) = &moment.played {
        (out["move"], out["squares"]) = (json!(text), json!(G::move_squares(*mv)));
    }
    if !moment.line.is_empty() {
        (out["line"], out["judged"]) =
            (moment.line_text().into(), moment.judged.to_string().into());
    }
    if let Some(remark) = &moment.remark {
        (out["remark"], out["about"]) = (json!(remark.text), remark.theme.name().into());
    }
    if !comments.is_empty() {
        out["comments"] = comments.into();
    }
    if has_themes {
        out["themes"] = moment.assessment.themes.iter().map(|f| finding_json(f, texts)).collect();
    }
    out
}

/// `[score, [text, score, square, …], …]`.
fn finding_json(finding: &Finding, texts: &mut Texts) -> Json {
    let reasons = finding.reasons.iter().map(|reason| {
        let head = [json!(texts.number(&reason.text)), json!(reason.score)];
        head.into_iter().chain(reason.squares.iter().map(|square| json!(square))).collect()
    });
    [json!(finding.score)].into_iter().chain::<Vec<Json>>(reasons.collect()).collect()
}
