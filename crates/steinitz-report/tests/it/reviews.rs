//! Games judged move by move, and the page that steps through them.

use serde_json::json;
use steinitz::{Color, Position, facts::Facts, prelude::*};
use steinitz_core::{Game, Model, Theme, weights};
use steinitz_report::{Review, ReviewPage, Value};

use crate::{
    browser::{ask, literal},
    samples::{JANGGI, MARKUP, Markup, position},
};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const OPERA: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 \
                     cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

fn review<G: Game>(model: &mut dyn Model<G>, fen: &str, words: &str) -> Review<G> {
    let (mut positions, mut moves) = (vec![position::<G>(fen)], Vec::new());
    for word in words.split_whitespace() {
        let last = positions[moves.len()].clone();
        let mv = last.legal_moves().into_iter().find(|&mv| last.san(mv) == word).expect(word);
        positions.push(last.after(mv));
        moves.push(mv);
    }
    Review::new(model, &positions, &moves)
}

fn values(fen: &str, words: &str) -> String {
    let moments = review::<Position>(&mut steinitz::material(), fen, words).moments;
    Vec::from_iter(moments.iter().map(|moment| moment.value.to_string())).join(" ")
}

fn remarks(model: &mut dyn Model<Position>, fen: &str, words: &str) -> Vec<(usize, String)> {
    let moments = review(model, fen, words).moments.into_iter().enumerate();
    moments.filter_map(|(ply, moment)| Some((ply, moment.remark?.text))).collect()
}

#[test]
fn half_a_trade_is_judged_where_the_trade_ends() {
    let game = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6";
    let moments = review::<Position>(&mut steinitz::standard(), START, game).moments;
    assert_eq!(moments[6].judged, moments[6].position, "an even trade is only offered");
    assert!(moments[7].line[0].ends_with("xc6"), "{:?}", moments[7].line);
    assert!(moments[7].assessment.score.centipawns().abs() < 200);
}

#[test]
fn checks_are_answered_and_traps_declined() {
    // The fork wins the rook, whichever way the king goes.
    assert_eq!(values("r3k3/2N4p/8/8/8/8/7P/4K3 b - - 0 1", ""), "3.00");
    // Taking the knight allows a capture that mates.
    assert_eq!(values("4r1k1/5ppp/8/3n4/8/8/3R1PPP/4B1K1 w - - 0 1", ""), "0.00");
}

#[test]
fn the_rules_outrank_the_score() {
    assert_eq!(values(START, "f3 e5 g4 Qh4#"), "0.00 0.00 0.00 #-1 #-0");
    assert_eq!(values("7k/8/8/5Q2/8/8/8/K7 w - - 0 1", "Qf7"), "9.00 0.00");
    assert_eq!(values("7k/8/8/8/8/8/1r6/KB6 w - - 0 1", ""), "0.00");
    let shuffle = "Rb1 Kg8 Ra1 Kh8 Rb1 Kg8 Ra1 Kh8";
    let rook_up = "7k/8/8/8/8/8/8/R3K3 w - - 0 1";
    assert!(values(rook_up, shuffle).ends_with("5.00 0.00"));
    assert!(!values(rook_up, &format!("{shuffle} Ra2")).contains("0.00"), "nobody claimed it");
}

#[test]
fn a_board_full_of_captures_is_judged() {
    let fen = "6nk/6pp/qRqRqR2/BqNqB3/rQnQb3/QrQ1R3/PP6/KN6 w - - 0 1";
    let moment = review::<Position>(&mut steinitz::standard(), fen, "").moments.remove(0);
    assert!((1..=24).contains(&moment.line.len()), "{:?}", moment.line);
}

#[test]
fn material_is_told_once_it_has_lasted() {
    let told = |words| remarks(&mut steinitz::material(), START, words);
    assert_eq!(told("d4 d5 c4 dxc4 e3 e6 Bxc4 Nf6 Nf3"), []);
    assert_eq!(
        told("e4 e5 f4 exf4 Nf3 d6 d4 h6 Bxf4 Nc6"),
        [
            (4, "Black gains 1.0 in material: now Black is a pawn up.".into()),
            (9, "White gains 1.0 in material: now both sides have the same men.".into()),
        ]
    );
    let ending = "After 3...Nxh5, Black gains 9.0 in material: now Black is a queen up.";
    assert_eq!(told("e3 Nf6 a3 a6 Qh5"), [(5, ending.into())]);
}

weights! {
    /// A theme that swings with every move.
    struct Mover as "mover" {
        TURN[1] = (300, 300);
    }
}

impl Term for Mover {
    type Facts = Facts;
    const THEME: Theme = Theme::KingSafety;

    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        if facts.side_to_move() == us {
            r.on(Self::TURN.at(0), facts.king(us));
        }
    }
}

#[test]
fn the_turn_alone_is_no_news() {
    let game = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d3 Bb4+ c3 Bd6 O-O";
    assert_eq!(remarks(&mut steinitz::material().with(Mover), START, game), []);
}

#[test]
fn a_remark_gives_a_reason_of_its_own_position() {
    let mut stack = steinitz::standard();
    let moments = review::<Position>(&mut stack, START, OPERA).moments;
    let mut checked = 0;
    for (moment, remark) in moments.iter().filter_map(|it| Some((it, it.remark.as_ref()?))) {
        let Some((_, cause)) = remark.text.split_once(": ") else { continue };
        let finding = stack.assess(&moment.position).theme(remark.theme).unwrap().clone();
        let is_named = |text: &str| cause.to_lowercase().contains(&text.to_lowercase());
        assert!(finding.reasons.iter().any(|it| is_named(&it.text)), "{remark:?}");
        checked += 1;
    }
    assert!(checked > 0);
    assert!(matches!(moments[33].value, Value::Ends(_, 0)));
    assert_eq!(moments[33].verdict(), "White has won: checkmate");
}

fn tags(white: &str) -> [(String, String); 2] {
    [("White".into(), white.into()), ("Date".into(), "1858.??.??".into())]
}

#[test]
fn a_full_page_counts_what_it_leaves_out() {
    let game = review::<Position>(&mut steinitz::material(), START, "e4");
    let mut page = ReviewPage::new("material");
    (0..52).for_each(|_| page.add(&game, &[], |_| Vec::new()));
    assert!(page.to_html().contains("holds 50 of the 52 games"));
}

const HELPERS: &str = "
    const text = (id) => page.getElementById(id).textContent;
    const click = (selector, index = 0) => all(selector)[index].click();
    const press = (key) => page.body.dispatchEvent(new view.KeyboardEvent('keydown', { key, bubbles: true }));
    const state = () => [text('move'), shown('#men > g').length];";

#[test]
#[ignore = "needs chromium"]
fn the_page_steps_by_buttons_keys_moves_and_graph() {
    let mut page = ReviewPage::<Position>::new("material");
    for (white, game) in [("Morphy", OPERA), ("Second", "d4")] {
        page.add(&review(&mut steinitz::material(), START, game), &tags(white), |_| Vec::new());
    }
    let script = "const seen = [state()];
        click('#next'); press('ArrowRight'); press('ArrowRight'); press('ArrowLeft');
        seen.push(state());
        click('#moves button', 7);
        seen.push(state());
        click('#line');
        seen.push(state());
        const box = all('#graph')[0].getBoundingClientRect();
        all('#graph')[0].dispatchEvent(new view.MouseEvent('click', { clientX: box.x + box.width * 20 / 33 }));
        click('#themes button');
        seen.push(state(), shown('#marks .reason').length > 0);
        press('End'); click('#next');
        seen.push(text('verdict'), text('details'));
        all('#games')[0].selectedIndex = 1;
        all('#games')[0].dispatchEvent(new view.Event('change'));
        return [...seen, state(), page.title, all('#moves button').length];";
    assert_eq!(
        ask(&page.to_html(), &format!("{HELPERS}{script}")),
        json!([
            ["Start", 32],
            ["1...e5", 32],
            ["4...Bxf3", 30],
            ["after 5.gxf3 dxe5", 28],
            ["after 11.Bxb5+ Nbd7", 25],
            true,
            "White has won: checkmate",
            "1858",
            ["Start", 32],
            "Second – Black",
            1
        ])
    );
}

#[test]
#[ignore = "needs chromium"]
fn a_janggi_page_has_every_man_on_its_point() {
    let mut page = ReviewPage::<steinitz_janggi::Position>::new("standard");
    page.add(&review(&mut steinitz_janggi::standard(), JANGGI, "Ra2"), &[], |_| Vec::new());
    let script = "press('End');
        return [...state(), page.title, all('#men [data-man=R]')[0].getAttribute('transform')];";
    let expected = json!(["8.Ra2", 32, "Cho – Han", "translate(34,800)"]);
    assert_eq!(ask(&page.to_html(), &format!("{HELPERS}{script}")), expected);
}

#[test]
#[ignore = "needs chromium"]
fn names_and_comments_stay_text() {
    let hostile = format!("<!--<script>{MARKUP}\\\u{2028}{}", "w".repeat(200));
    let mut page = ReviewPage::<Position>::new(&hostile);
    let game = review(&mut steinitz::material().with(Markup), START, "e4");
    (0..2).for_each(|_| page.add(&game, &tags(&hostile), |_| vec![hostile.clone()]));
    let script = format!(
        "{HELPERS} const hostile = {};
        return [text('comments') === hostile, all('h1')[0].textContent.startsWith(hostile),
            text('themes').includes('<b id=\"leak\">')];",
        literal(&hostile),
    );
    assert_eq!(ask(&page.to_html(), &script), json!([true, true, true]));
}
