//! The report on a tune.

use maud::{Markup, html};
use steinitz_core::Game;
use steinitz_tune::{Losses, Tuned};

use super::{
    chart, heat,
    markup::{Signed, class, page},
};

/// The length of the lists of weights.
const LISTED: usize = 25;

/// An HTML page on a finished tune: loss curves, predicted against actual results, the weights that
/// moved most and the tables as heat maps. `sources` names the data, such as its files.
///
/// It is one file that needs nothing else, and every name in it stays plain text.
pub fn tune_report<G: Game>(tuned: &Tuned, sources: &[String]) -> String {
    let title = format!("Tune of {} ({})", tuned.weights.stack(), tuned.weights.game());
    let body = html! {
        h1 { (title) }
        p.faint { (sources.join(", ")) }
        .figures { (figures(tuned)) }
        .columns { (charts(tuned)) (moved(tuned)) (rare(tuned)) }
        h2 { "Tables" }
        p.faint {
            "Blue is above zero and orange below. "
            "Boards are seen by the pieces' owner, and half a board stands for both wings."
        }
        .maps {
            @for entry in tuned.weights.entries().filter(|entry| !entry.shape.is_empty()) {
                (heat::maps::<G>(&entry))
            }
        }
    };
    page(&title, include_str!("tune.css"), body)
}

fn figures(tuned: &Tuned) -> Markup {
    let figure = |name: &str, value: String, note: String| {
        html! { .card { span.faint { (name) } b { (value) } span.faint { (note) } } }
    };
    let loss = |name, after: Option<f64>, before: Option<f64>| match after.zip(before) {
        Some((after, before)) => figure(name, format!("{after:.6}"), format!("from {before:.6}")),
        None => figure(name, "none".into(), "no positions".into()),
    };
    let (Losses { training, validation, .. }, before) = (tuned.losses, tuned.history[0]);
    let validating = format!("and {} to validate", tuned.validation_positions);
    let epochs = format!("of {}; K is {:.2}", tuned.history.len() - 1, tuned.k);
    html! {
        (loss("Training loss", Some(training), Some(before.training)))
        (loss("Validation loss", validation, before.validation))
        (figure("Positions", tuned.training_positions.to_string(), validating))
        (figure("Epoch kept", tuned.best_epoch.to_string(), epochs))
    }
}

fn section(heading: &str, note: Markup, content: Markup) -> Markup {
    html! { section.card { h2 { (heading) } p.faint { (note) } (content) } }
}

fn charts(tuned: &Tuned) -> Markup {
    let legend = html! { span.plus { "●" } " training, " span.minus { "▲" } " validation" };
    let (note, chart) = match tuned.calibration.bands(tuned.k, 20)[..] {
        [] => ("The data has no game results.", Markup::default()),
        ref bands => ("Mean game result; on the line is perfect.", chart::calibration(bands)),
    };
    html! {
        (section("Loss", legend, chart::losses(&tuned.history)))
        (section("Predicted against actual", html! { (note) }, chart))
    }
}

fn moved(tuned: &Tuned) -> Markup {
    let mut moves = Vec::new();
    for (old, new) in tuned.start.entries().zip(tuned.weights.entries()) {
        let halves = [("mg", old.middlegame, new.middlegame), ("eg", old.endgame, new.endgame)];
        for (phase, from, to) in halves {
            let pairs = from.iter().zip(to).enumerate().filter(|(_, (from, to))| from != to);
            moves.extend(pairs.map(|(index, (&from, &to))| (new, index, phase, from, to)));
        }
    }
    moves.sort_by_key(|&(.., from, to)| -(to - from).abs());
    let table = html! {
        table.list {
            tr { th { "weight" } th { "from" } th { "to" } th { "change" } }
            @for &(entry, index, phase, from, to) in moves.iter().take(LISTED) {
                tr {
                    td { (heat::indexed(entry.name, entry.shape, index)) " " span.faint { (phase) } }
                    td { (Signed(from)) }
                    td { (Signed(to)) }
                    td.(class(to - from)) { (Signed(to - from)) }
                }
            }
        }
    };
    section("Weights that moved most", html! { (moves.len()) " values changed." }, table)
}

fn rare(tuned: &Tuned) -> Markup {
    // Those that no position uses are mostly impossible, such as a pawn on its first rank.
    let mut used: Vec<_> = tuned.rare.iter().collect();
    used.sort_by_key(|rare| (rare.positions == 0, rare.positions));
    let table = html! {
        table.list {
            tr { th { "weight" } th { "positions" } }
            @for rare in used.iter().take(LISTED) { tr { td { (rare) } td { (rare.positions) } } }
        }
    };
    let unused = used.iter().filter(|rare| rare.positions == 0).count();
    let note = html! { (used.len()) " are in under 100 positions, " (unused) " of them in none." };
    section("Weights that the data hardly touches", note, table)
}
