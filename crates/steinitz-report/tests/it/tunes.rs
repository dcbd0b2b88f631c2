//! The report on a tune.

use serde_json::json;
use steinitz::Position;
use steinitz_report::tune_report;

use crate::{
    browser::ask,
    samples::{CHESS, JANGGI, MARKUP, marked_up_tune, markup_as_text, tune},
};

#[test]
fn a_tune_of_no_epochs_still_has_a_report() {
    let report = tune_report::<Position>(&tune::<Position>(&mut steinitz::fast(), CHESS, 0), &[]);
    assert!(report.contains("0 values changed") && !report.contains("NaN"));
}

#[test]
#[ignore = "needs chromium"]
fn the_report_keeps_names_as_text_and_lists_the_largest_move() {
    let tuned = marked_up_tune();
    let values =
        |weights: &steinitz::Weights| weights.entries().flat_map(|e| e.pairs()).flatten().collect();
    let [from, to]: [Vec<i32>; 2] = [&tuned.start, &tuned.weights].map(values);
    let largest = from.iter().zip(to).map(|(from, to)| (to - from).abs()).max().unwrap();
    let script = "const text = (selector) => page.querySelector(selector).textContent;
        return [text('h1 + p'), text('figcaption'), +text('.list td:last-child').slice(1),
            shown('svg').length];";
    let answer = ask(&tune_report::<Position>(&tuned, &[MARKUP.into()]), script);
    assert_eq!(answer, json!([markup_as_text(), markup_as_text() + ".king", largest, 2]));
}

#[test]
#[ignore = "needs chromium"]
fn heat_maps_show_boards_with_the_far_rank_on_top() {
    let tuned = tune::<steinitz_janggi::Position>(&mut steinitz_janggi::classic(), JANGGI, 2);
    let horse = tuned.weights.entries().find(|e| e.shape == [10, 5] && e.name.ends_with("horse"));
    let horse = horse.unwrap();
    let script = format!(
        "const map = all('figcaption').find((node) => node.textContent == '{}').nextSibling;
        const cut = all('.heat td').filter((cell) => cell.scrollWidth > cell.clientWidth).length;
        const row = [...map.rows[1].cells].map((cell) => +cell.textContent);
        return [map.rows[0].textContent, row, cut];",
        horse.name
    );
    let answer = ask(&tune_report::<steinitz_janggi::Position>(&tuned, &[]), &script);
    let far_rank = [&[10], &horse.middlegame[45..]].concat();
    assert_eq!(answer, json!(["abcde", far_rank, 0]));
}
