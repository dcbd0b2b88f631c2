//! Pictures of one position, and of two.

use serde_json::json;
use steinitz::Position;
use steinitz_core::{Game, Model};
use steinitz_report::{Change, Picture};

use crate::{
    browser::{ask, literal},
    samples::{CHESS, JANGGI, MARKUP, Markup, markup_as_text, position},
};

/// `choose` clicks a term. `lit` names the washed squares, by where they lie on the first board.
fn helpers<G: Game>() -> String {
    let (files, ranks) = (G::FILES, G::RANKS);
    format!(
        "const choose = (name) => shown('.name').find((node) => node.textContent == name).click();
        const board = page.querySelector('svg rect').getBoundingClientRect();
        const lit = () => shown('svg:first-child [data-layer] rect[stroke]').map((node) => {{
            const box = node.getBoundingClientRect();
            const file = Math.floor((box.x + box.width / 2 - board.x) / board.width * {files});
            const rank = Math.ceil((board.bottom - box.y - box.height / 2) / board.height * {ranks});
            return 'abcdefghi'[file] + rank;
        }}).sort().join(' ');"
    )
}

fn html<G: Game>(stack: &dyn Model<G>, fen: &str) -> String {
    let position = position(fen);
    Picture::new(MARKUP, &position, &stack.explain(&position)).to_html()
}

#[test]
fn the_svg_shows_each_piece_its_share_and_each_term() {
    let position: Position = position(CHESS);
    let explanation = steinitz::material().with(Markup).explain(&position);
    let svg = Picture::new("plain", &position, &explanation).to_svg();
    let count = |text: &str| svg.matches(text).count();
    assert_eq!(count("class=\"piece\""), 15);
    assert_eq!([">+100<", ">\u{2212}100<", ">+500<", ">\u{2212}500<"].map(count), [4, 4, 1, 1]);
    // Two minor pieces and the bar for material; the king and its term's bar; the total.
    assert_eq!([">+300<", ">+77<", ">+377<"].map(count), [3, 2, 1]);
    assert_eq!(count("<b id"), 0);
}

#[test]
fn changes_name_only_what_differs() {
    let stack = steinitz::classic();
    let [from, to] = [CHESS, "2r3k1/5ppp/1n6/3P4/8/5N2/5PPP/1B1R2K1 w - - 0 30"]
        .map(|fen| stack.explain(&position::<Position>(fen)));
    let change = Change::between(&from, &to);
    assert_eq!((&*change.parts[0].name, change.parts[0].difference()), ("material", 100));
    assert_eq!(change.parts.iter().map(Change::difference).sum::<i32>(), change.difference());
    assert!(change.parts.iter().all(|part| part.name != "castled"));
    assert_eq!(Change::between(&from, &from).parts, []);
}

#[test]
#[ignore = "needs chromium"]
fn choosing_a_chess_term_lights_its_squares() {
    let script = "const before = lit();
        choose('passed');
        const passed = lit();
        choose('material');
        choose('rook');
        const rooks = lit();
        choose('rook');
        return [before, passed, rooks, lit(), shown('.piece').length, board.width > 280];";
    let answer =
        ask(&html::<Position>(&steinitz::classic(), CHESS), &(helpers::<Position>() + script));
    assert_eq!(answer, json!(["", "a4 d5", "c8 d1", "", 15, true]));
}

#[test]
#[ignore = "needs chromium"]
fn choosing_a_janggi_term_lights_its_squares() {
    type Janggi = steinitz_janggi::Position;
    let page = html::<Janggi>(&steinitz_janggi::material(), JANGGI);
    let script = "choose('material'); choose('rook'); return [lit(), shown('.piece').length];";
    assert_eq!(ask(&page, &(helpers::<Janggi>() + script)), json!(["a1 a9 i1 i10", 32]));
}

#[test]
#[ignore = "needs chromium"]
fn names_stay_text_on_the_page_and_in_the_svg() {
    let stack = steinitz::material().with(Markup);
    let [first, second] = [CHESS, "4k3/8/8/8/8/8/8/K7 w - - 0 1"].map(position::<Position>);
    let explanations = (stack.explain(&first), steinitz::material().explain(&second));
    let picture = Picture::new(MARKUP, &first, &explanations.0).against(&second, &explanations.1);
    let script = format!(
        "const name = {};
        choose(name);
        const svg = new DOMParser().parseFromString({}, 'image/svg+xml');
        const titles = [...svg.querySelectorAll('title')].map((node) => node.textContent);
        return [lit(), page.title.endsWith(name), page.querySelector('#caption').textContent,
            all('#leak').length, titles.includes(name), svg.querySelector('parsererror, #leak')];",
        literal(&markup_as_text()),
        literal(&picture.to_svg()),
    );
    let caption = format!("{} \u{2212}77: g1", markup_as_text());
    let answer = ask(&picture.to_html(), &(helpers::<Position>() + &script));
    assert_eq!(answer, json!(["g1", true, caption, 0, true, null]));
}
