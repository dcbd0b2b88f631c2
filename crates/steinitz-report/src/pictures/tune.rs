//! The report on a tune.

use steinitz_core::Game;
use steinitz_tune::{Losses, Tuned};

use super::{
    chart, heat,
    markup::{Signed, Text, class, page, put},
};

/// The length of the lists of weights.
const LISTED: usize = 25;

/// An HTML page on a finished tune: loss curves, predicted against actual results, the weights that
/// moved most and the tables as heat maps. `sources` names the data, such as its files.
///
/// It is one file that needs nothing else, and every name in it stays plain text.
pub fn tune_report<G: Game>(tuned: &Tuned, sources: &[String]) -> String {
    let title = format!("Tune of {} ({})", tuned.weights.stack(), tuned.weights.game());
    let mut out = String::new();
    put!(out, "<h1>{}</h1>\n<p class=\"faint\">{}</p>\n", Text(&title), Text(&sources.join(", ")));
    out.push_str("<div class=\"figures\">");
    figures(&mut out, tuned);
    out.push_str("</div>\n<div class=\"columns\">\n");
    charts(&mut out, tuned);
    moved(&mut out, tuned);
    rare(&mut out, tuned);
    out.push_str(
        "</div>\n<h2>Tables</h2>\n<p class=\"faint\">Blue is above zero and orange below. Boards are \
         seen by the pieces' owner, and half a board stands for both wings.</p>\n<div class=\"maps\">\n",
    );
    for entry in tuned.weights.entries().filter(|entry| !entry.shape.is_empty()) {
        heat::maps::<G>(&mut out, &entry);
    }
    page(&title, include_str!("tune.css"), &(out + "</div>\n"))
}

fn figures(out: &mut String, tuned: &Tuned) {
    let mut figure = |name: &str, value: String, note: String| {
        put!(out, "<div class=\"card\"><span class=\"faint\">{name}</span><b>{value}</b>");
        put!(out, "<span class=\"faint\">{note}</span></div>");
    };
    let Losses { training, validation, .. } = tuned.losses;
    let before = tuned.history[0];
    let mut loss = |name, after: Option<f64>, before: Option<f64>| match after.zip(before) {
        Some((after, before)) => figure(name, format!("{after:.6}"), format!("from {before:.6}")),
        None => figure(name, "none".into(), "no positions".into()),
    };
    loss("Training loss", Some(training), Some(before.training));
    loss("Validation loss", validation, before.validation);
    let validating = format!("and {} to validate", tuned.validation_positions);
    figure("Positions", tuned.training_positions.to_string(), validating);
    let epochs = format!("of {}; K is {:.2}", tuned.history.len() - 1, tuned.k);
    figure("Epoch kept", tuned.best_epoch.to_string(), epochs);
}

fn section(out: &mut String, heading: &str, note: &str, content: &str) {
    put!(out, "<section class=\"card\"><h2>{heading}</h2><p class=\"faint\">{note}</p>");
    put!(out, "{content}</section>\n");
}

fn charts(out: &mut String, tuned: &Tuned) {
    let legend =
        "<span class=\"plus\">●</span> training, <span class=\"minus\">▲</span> validation";
    section(out, "Loss", legend, &chart::losses(&tuned.history));
    let (note, chart) = match tuned.calibration.bands(tuned.k, 20)[..] {
        [] => ("The data has no game results.", String::new()),
        ref bands => ("Mean game result; on the line is perfect.", chart::calibration(bands)),
    };
    section(out, "Predicted against actual", note, &chart);
}

fn moved(out: &mut String, tuned: &Tuned) {
    let mut moves = Vec::new();
    for (old, new) in tuned.start.entries().zip(tuned.weights.entries()) {
        let halves = [("mg", old.middlegame, new.middlegame), ("eg", old.endgame, new.endgame)];
        for (phase, from, to) in halves {
            let pairs = from.iter().zip(to).enumerate().filter(|(_, (from, to))| from != to);
            moves.extend(pairs.map(|(index, (&from, &to))| (new, index, phase, from, to)));
        }
    }
    moves.sort_by_key(|&(.., from, to)| -(to - from).abs());
    let mut table = String::from("<table class=\"list\"><tr><th>weight<th>from<th>to<th>change");
    for &(entry, index, phase, from, to) in moves.iter().take(LISTED) {
        let name = heat::indexed(entry.name, entry.shape, index);
        put!(table, "<tr><td>{} <span class=\"faint\">{phase}</span>", Text(&name));
        put!(table, "<td>{}<td>{}", Signed(from), Signed(to));
        put!(table, "<td class=\"{}\">{}", class(to - from), Signed(to - from));
    }
    let note = format!("{} values changed.", moves.len());
    section(out, "Weights that moved most", &note, &(table + "</table>"));
}

fn rare(out: &mut String, tuned: &Tuned) {
    // Those that no position uses are mostly impossible, such as a pawn on its first rank.
    let mut used: Vec<_> = tuned.rare.iter().collect();
    used.sort_by_key(|rare| (rare.positions == 0, rare.positions));
    let mut table = String::from("<table class=\"list\"><tr><th>weight<th>positions");
    for rare in used.iter().take(LISTED) {
        put!(table, "<tr><td>{}<td>{}", Text(&rare.to_string()), rare.positions);
    }
    let unused = used.iter().filter(|rare| rare.positions == 0).count();
    let note = format!("{} are in under 100 positions, {unused} of them in none.", used.len());
    section(out, "Weights that the data hardly touches", &note, &(table + "</table>"));
}
