//! The stored weight files give the scores that their release gave.
//!
//! They stand for those that users keep. A changed stack needs a revision, not a new file.

use std::fs;

use steinitz::{Color, Game, Model, Weights, WeightsWarning};

use crate::common::{Scratch, repository};

const FIXTURES: &str = "crates/steinitz-cli/tests/fixtures";

/// A weight file, with positions and the scores that commit 6c3582f gave them.
struct Stored {
    path: String,
    weights: Weights,
    scores: Vec<(String, i32)>,
}

fn stored() -> Vec<Stored> {
    let folder = repository(FIXTURES);
    let files = fs::read_dir(folder.join("weights-format-1")).unwrap();
    let read = |path: std::path::PathBuf| {
        let weights = Weights::from_toml(&fs::read_to_string(&path).unwrap()).unwrap();
        let table = folder.join(format!("weights-format-1-scores/{}.tsv", weights.game()));
        let table = fs::read_to_string(table).unwrap();
        let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let column = rows.next().unwrap().iter().position(|&name| path.ends_with(name));
        let column = column.expect("every stored file has its scores");
        let scores = rows.map(|row| (row[0].to_owned(), row[column].parse().unwrap())).collect();
        Stored { path: path.display().to_string(), weights, scores }
    };
    let stored: Vec<_> = files.map(|entry| read(entry.unwrap().path())).collect();
    assert!(stored.len() >= 7 && stored.iter().all(|file| file.scores.len() >= 100));
    stored
}

#[test]
fn each_scores_as_it_did_also_once_it_is_saved_again() {
    for Stored { path, weights, scores } in stored() {
        let (scratch, game) = (Scratch::new(), weights.game());
        scratch.write("list.fen", String::from_iter(scores.iter().map(|row| row.0.clone() + "\n")));
        scratch.run(&["export", &path, "--game", game, "--out", "again.toml"]).exits(0);
        for file in [&path, "again.toml"] {
            let line = ["eval", "-f", "list.fen", "--game", game, "--weights", file];
            let out = scratch.run(&line).exits(0).out;
            assert_eq!(out.lines().count(), scores.len());
            for (line, (fen, score)) in out.lines().zip(&scores) {
                assert_eq!(line, format!("{fen} | {score}"), "{path} as {file}");
            }
        }
    }
}

/// Equal scores prove little if a field is passed over in favour of a default that equals it.
#[test]
fn every_stored_field_reaches_a_pinned_score() {
    for file in stored() {
        let stack = file.weights.stack();
        match file.weights.game() {
            "chess" => each_field_counts(steinitz::by_name(stack).unwrap(), &file),
            _ => each_field_counts(steinitz_janggi::by_name(stack).unwrap(), &file),
        }
    }
}

fn each_field_counts<G: Game>(mut stack: Box<dyn Model<G>>, file: &Stored) {
    let warnings = stack.set_weights(&file.weights).unwrap();
    assert!(warnings.iter().all(|w| matches!(w, WeightsWarning::Older { .. })), "{warnings:?}");
    for entry in file.weights.entries() {
        // Some of these may be out of the field's range.
        let counts = [40, -40, 5, -5].into_iter().any(|shift| {
            let (mut changed, mut pairs) = (file.weights.clone(), entry.pairs());
            for (index, pair) in pairs.iter_mut().enumerate() {
                *pair = pair.map(|half| half + shift * (1 + index as i32 % 3));
            }
            changed.set(entry.name, entry.shape, &pairs);
            stack.set_weights(&changed).is_ok()
                && file.scores.iter().any(|(fen, score)| {
                    let position = G::from_fen(fen, Default::default()).unwrap();
                    stack.evaluate_for(&position, Color::White).centipawns() != *score
                })
        });
        assert!(counts, "{}: no pinned score depends on {}", file.path, entry.name);
    }
}
