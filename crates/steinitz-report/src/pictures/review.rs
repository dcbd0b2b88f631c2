//! Reviewed games as a page that steps through them.

use std::{
    collections::{BTreeSet, HashMap},
    marker::PhantomData,
};

use steinitz_core::{Color, Definition, Finding, Game, Theme};

use super::{
    board,
    json::{List, Quoted},
    markup::{Text, page, put},
};
use crate::{Moment, Review, Value};

/// A page that steps through games, with a graph of the score and of each theme.
///
/// It is one file that needs nothing else, and in which every name and comment stays plain text.
#[derive(Debug)]
pub struct ReviewPage<G> {
    stack: String,
    /// Each game as JSON.
    games: Vec<String>,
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
            || self.games.iter().map(String::len).sum::<usize>() >= Self::BYTES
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
        self.games.push(format!(
            "{{\"title\":{},\"details\":{},\"texts\":{},\"moments\":[\n{}]}}",
            Quoted(&title),
            Quoted(&details),
            List(texts.list.iter().map(|text| Quoted(text))),
            moments.join(",\n"),
        ));
    }

    /// The page in HTML.
    pub fn to_html(&self) -> String {
        let mut body = String::from("<header><h1></h1><p id=\"details\" class=\"faint\"></p>");
        body.push_str("<select id=\"games\" aria-label=\"Game\"></select>");
        if self.left_out > 0 {
            let (shown, all) = (self.games(), self.games() as u64 + self.left_out);
            put!(body, "<p class=\"faint\">This page holds {shown} of the {all} games.</p>");
        }
        body.push_str("</header>\n");
        body += &include_str!("review.html").replace("<!-- board -->", &self.board());
        self.glossary(&mut body);
        let theme = |theme: &Theme| List([theme.name(), theme.title()].map(Quoted).into_iter());
        put!(
            body,
            "<script type=\"application/json\" id=\"data\">{{\"files\":{},\"ranks\":{},\"left\":{},\
             \"sides\":{},\"themes\":{},\"games\":[\n{}]}}</script>\n<script type=\"module\">\n{}</script>\n",
            G::FILES,
            G::RANKS,
            board::corner::<G>(0).0,
            List(G::SIDES.map(Quoted).into_iter()),
            List(self.themes.iter().map(theme)),
            self.games.join(",\n"),
            include_str!("review.js"),
        );
        page(&format!("Annotated games · {}", self.stack), include_str!("review.css"), &body)
    }

    /// One empty board, and one drawing of each kind of man for the script to copy.
    fn board(&self) -> String {
        let (width, height) = board::size::<G>();
        let mut out =
            format!(r#"<svg id="board" viewBox="0 0 {width} {height}" role="img"><defs>"#);
        for &(is_white, letter) in &self.men {
            let name = if is_white { letter } else { letter.to_ascii_lowercase() };
            put!(out, r#"<g data-man="{}">"#, Text(&name.to_string()));
            board::man::<G>(&mut out, letter, is_white);
            out.push_str("</g>\n");
        }
        out.push_str("</defs>");
        board::background::<G>(&mut out);
        out + r#"<g id="marks"></g><g id="men"></g></svg>"#
    }

    fn glossary(&self, out: &mut String) {
        let [white, black] = G::SIDES.map(Text);
        put!(
            out,
            "<footer class=\"card\"><h2>What the words mean</h2><dl><dt>Score</dt><dd>The sum of the \
             themes, in pawns: <b class=\"plus\">+</b> favours {white}, <b class=\"minus\">\u{2212}</b> \
             favours {black}. It comes from the evaluation <code>{}</code>, which looks ahead only through \
             pending captures and checks, so it misses deeper tactics. #2 is mate in two moves.</dd>\n",
            Text(&self.stack),
        );
        for theme in &self.themes {
            put!(out, "<dt>{}</dt><dd>{}</dd>\n", Text(theme.title()), Text(theme.meaning()));
        }
        let words = self.words.iter().map(|entry| (entry.word, entry.meaning));
        for (word, meaning) in words.chain(super::verdict_html::PLAIN_WORDS.iter().copied()) {
            put!(out, "<dt>{}</dt><dd>{}</dd>\n", Text(word), Text(meaning));
        }
        out.push_str("</dl></footer>\n");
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

fn moment_json<G: Game>(moment: &Moment<G>, comments: &[String], texts: &mut Texts) -> String {
    let (score, has_themes) = match moment.value {
        Value::Score(score) => (score.centipawns(), true),
        Value::Ends(outcome, _) => (outcome.winner.map_or(0, |side| 30_000 * side.sign()), false),
    };
    let mut out = format!(
        r#"{{"fen":{},"score":{score},"value":"{}","verdict":{}"#,
        Quoted(&moment.position.to_string()),
        moment.value,
        texts.number(&moment.verdict()),
    );
    if let Some((mv, text)) = &moment.played {
        let (from, to) = G::move_squares(*mv);
        put!(out, r#","move":{},"squares":[{from},{to}]"#, Quoted(text));
    }
    if !moment.line.is_empty() {
        let (line, judged) = (moment.line_text(), moment.judged.to_string());
        put!(out, r#","line":{},"judged":{}"#, Quoted(&line), Quoted(&judged));
    }
    if let Some(remark) = &moment.remark {
        put!(out, r#","remark":{},"about":"{}""#, Quoted(&remark.text), remark.theme.name());
    }
    if !comments.is_empty() {
        put!(out, r#","comments":{}"#, List(comments.iter().map(|text| Quoted(text))));
    }
    if has_themes {
        let themes = moment.assessment.themes.iter().map(|finding| finding_json(finding, texts));
        put!(out, r#","themes":[{}]"#, themes.collect::<Vec<_>>().join(","));
    }
    out + "}"
}

/// `[score, [text, score, square, …], …]`.
fn finding_json(finding: &Finding, texts: &mut Texts) -> String {
    let mut out = format!("[{}", finding.score);
    for reason in &finding.reasons {
        put!(out, ",[{},{}", texts.number(&reason.text), reason.score);
        reason.squares.iter().for_each(|square| put!(out, ",{square}"));
        out.push(']');
    }
    out + "]"
}
