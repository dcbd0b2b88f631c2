//! `tune`, `loss` and `export`.

use std::{fs, thread, time::Duration};

use serde_json::Value;
use steinitz::{Color, Position, Weights, prelude::*};

use crate::common::{Ran, Scratch, case, repository};

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    for name in ["train.txt", "validation.txt"] {
        scratch.write(name, fs::read(repository("examples/data").join(name)).unwrap());
    }
    scratch
}

fn run(scratch: &Scratch, line: &str) -> Ran {
    scratch.run(&line.split(' ').collect::<Vec<_>>())
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn loss_is_the_least_mean_squared_error_over_k() {
    let scratch = scratch();
    // Enough lines to fill several rounds of the threads.
    scratch.write("many.txt", scratch.read("train.txt").repeat(10));
    let mut stack = steinitz::fast();
    let mut game = |line: &str| {
        let [fen, _, result] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let score = stack.evaluate_for(&fen.parse::<Position>().unwrap(), Color::White);
        (f64::from(score.centipawns()), result.parse::<f64>().unwrap())
    };
    let games: Vec<(f64, f64)> = scratch.read("train.txt").lines().map(&mut game).collect();
    let mse = |k: f64| {
        let error =
            |&(score, result): &(f64, f64)| 1.0 / (1.0 + 10f64.powf(-k * score / 400.0)) - result;
        games.iter().map(|game| error(game).powi(2)).sum::<f64>() / games.len() as f64
    };
    let loss =
        |options| run(&scratch, &format!("loss many.txt --stack fast --format json {options}"));
    let fitted = loss("--threads 2").exits(0).json();
    let k = number(&fitted["k"]);
    assert_eq!(fitted["positions"], 10 * games.len());
    assert!((number(&fitted["mse"]) - mse(k)).abs() < 1e-9);
    assert!(mse(k) < mse(1.01 * k) && mse(k) < mse(0.99 * k));
    assert_eq!(loss("--threads 1").json(), fitted);
    assert!((number(&loss("--k 2").json()["mse"]) - mse(2.0)).abs() < 1e-9);
}

#[test]
fn a_tune_writes_weights_that_do_better_and_leaves_nothing_else() {
    let scratch = scratch();
    let tune =
        "tune train.txt --stack fast --from-scratch --validation validation.txt --format json";
    run(&scratch, &format!("{tune} --freeze material,bishop* --epochs 0 --out start.toml"))
        .exits(0);
    let summary =
        run(&scratch, &format!("{tune} --freeze material,bishop* --patience 0 --out w.toml"));
    let summary = summary.exits(0).says("epoch 1/").json();
    assert!(number(&summary["training_loss"]) < number(&summary["starting_training_loss"]));
    assert_eq!(summary["validation_positions"], scratch.read("validation.txt").lines().count());
    assert!(summary["rare_weights"].as_array().unwrap().iter().any(|rare| rare["positions"] == 0));
    assert_eq!(scratch.files(), ["start.toml", "train.txt", "validation.txt", "w.toml"]);

    let loss =
        |file| run(&scratch, &format!("loss train.txt --weights {file} --format json")).json();
    assert!(number(&loss("w.toml")["mse"]) < number(&loss("start.toml")["mse"]));
    let [start, tuned] =
        ["start.toml", "w.toml"].map(|f| Weights::from_toml(&scratch.read(f)).unwrap());
    for entry in start.entries() {
        let is_frozen = entry.name.starts_with("material.") || entry.name.starts_with("bishop");
        assert_eq!(tuned.get(entry.name).unwrap().pairs() == entry.pairs(), is_frozen, "{entry:?}");
    }
}

#[test]
fn files_of_scores_and_files_of_results_mix() {
    let scratch = scratch();
    let without = |field: usize| -> String {
        let blank = |line: &str| {
            let mut fields: Vec<&str> = line.split(" | ").collect();
            if field == 1 {
                _ = fields.remove(1)
            } else {
                fields[2] = "-"
            }
            fields.join(" | ") + "\n"
        };
        scratch.read("validation.txt").lines().take(200).map(blank).collect()
    };
    scratch.write("results.txt", without(1));
    scratch.write("scores.txt", without(2));
    let tune = "tune results.txt scores.txt --stack fast --holdout 0 --out w.toml --format json";
    let summary = run(&scratch, tune).exits(0).json();
    assert_eq!(
        (&summary["training_positions"], &summary["validation_loss"]),
        (&400.into(), &Value::Null)
    );
    run(&scratch, "loss scores.txt").exits(1).says("no game result");
    run(&scratch, "loss results.txt scores.txt").exits(0).says("200 positions have no result");
    run(&scratch, "tune scores.txt --k fit --out w.toml").exits(2).says("game results");
}

#[test]
fn bad_labels_get_errors_and_warnings() {
    for (name, status, words) in [
        ("empty", 1, "empty.txt"),
        ("no_labels", 1, "label"),
        ("all_draws", 0, "draw"),
        ("inverted", 0, "inverted"),
        ("separable", 0, ""),
        ("five_bad_lines", 1, "line 17"),
    ] {
        let (scratch, file) = (Scratch::new(), case(&format!("labels-bad/{name}.txt")));
        let ran = scratch.run(&["tune", &file, "--out", "w.toml", "--format", "json"]);
        let ran = ran.exits(status).says(words);
        if ["empty", "no_labels"].contains(&name) {
            assert_eq!(scratch.files(), [""; 0]);
            continue;
        }
        assert!(number(&ran.json()["training_loss"]).is_finite());
        run(&scratch, "eval startpos --weights w.toml").exits(0);
    }
}

#[test]
fn wrong_usage_is_found_before_the_data_is_read() {
    let scratch = Scratch::new();
    for (options, words) in [
        ("--freeze nonesuch", "`nonesuch`"),
        ("--holdout 0.9", "--holdout"),
        ("--blend 70", "share"),
        ("--k 0", "above 0"),
        ("--checkpoint -", "ordinary"),
    ] {
        run(&scratch, &format!("tune missing.txt --out w.toml {options}")).exits(2).says(words);
    }
    run(&scratch, "tune missing.txt --out w.toml --resume").exits(1).says("no checkpoint");
}

#[test]
#[cfg(unix)]
fn an_interrupted_or_killed_tune_resumes_to_the_same_weights() {
    let scratch = scratch();
    let tune = "tune train.txt --stack classic --epochs 150 --patience 0 --out";
    run(&scratch, &format!("{tune} whole.toml")).exits(0);
    let (line, checkpoint) = (format!("{tune} w.toml"), scratch.path("w.toml.checkpoint"));
    let stop = |signal: &str| {
        let child = scratch.command(&line.split(' ').collect::<Vec<_>>()).spawn().unwrap();
        while !checkpoint.exists() && !scratch.path("w.toml").exists() {
            thread::sleep(Duration::from_millis(1));
        }
        let kill = format!("kill -{signal} {}", child.id());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        Ran::from(child.wait_with_output().unwrap())
    };
    let resume = || {
        run(&scratch, &format!("{line} --resume --threads 3")).exits(0).says("resuming");
        assert_eq!(scratch.read("w.toml"), scratch.read("whole.toml"));
        assert!(!checkpoint.exists());
        fs::remove_file(scratch.path("w.toml")).unwrap();
    };
    stop("INT").exits(130).says("resumes from w.toml.checkpoint");
    run(&scratch, &format!("{line} --resume --seed 1")).exits(1).says("other data");
    resume();
    assert_eq!(stop("KILL").status, None);
    resume();

    scratch.write("w.toml.checkpoint", "my notes");
    run(&scratch, &line).exits(1).says("no checkpoint");
    assert_eq!(scratch.read("w.toml.checkpoint"), "my notes");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_grows_by_at_most_64_bytes_a_position() {
    use std::io::{BufRead, BufReader};

    let scratch = scratch();
    let lines = scratch.read("train.txt");
    // `fast` swaps its positions for traces, so it has the most to go wrong.
    let peak = |copies: usize| {
        scratch.write("many.txt", lines.repeat(copies));
        let line = format!(
            "tune many.txt --stack fast --epochs 9999 --patience 0 --threads 2 -o {copies}"
        );
        let mut child = scratch.command(&line.split(' ').collect::<Vec<_>>()).spawn().unwrap();
        let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(progress.any(|line| line.unwrap().starts_with("epoch 1/")));
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        words.nth(1).unwrap().parse::<usize>().unwrap() * 1024
    };
    let growth = (peak(500) - peak(100)) / (400 * lines.lines().count());
    assert!(growth <= 64, "{growth}");
}

#[test]
fn export_picks_its_language_and_checks_its_file() {
    let scratch = Scratch::new();
    let weights = steinitz::fast().weights();
    for (out, text) in [
        ("w.toml", weights.to_toml()),
        ("w.h", weights.to_c()),
        ("w.rs", weights.to_rust("steinitz")),
    ] {
        run(&scratch, &format!("export --stack fast --out {out}")).exits(0);
        assert_eq!(scratch.read(out), text);
    }
    assert_eq!(run(&scratch, "export w.toml --crate crate").exits(0).out, weights.to_rust("crate"));
    assert_eq!(run(&scratch, "export w.toml --to c").exits(0).out, weights.to_c());

    scratch.write("mine.toml", weights.to_toml() + "[weights.mine.bonus]\nmg = 1\neg = 2\n");
    run(&scratch, "export mine.toml").exits(1).says("mine.toml").says("`mine.bonus`");
    assert!(run(&scratch, "export mine.toml --as-is").exits(0).out.contains("mine.bonus"));
}

#[test]
fn against_gives_changes_that_add_up() {
    fn check(change: &Value) {
        assert_eq!(number(&change["to"]) - number(&change["from"]), number(&change["change"]));
        let parts = change["terms"].as_array().unwrap();
        let sum: f64 = parts.iter().map(|part| number(&part["change"])).sum();
        assert!(parts.is_empty() || sum == number(&change["change"]), "{change}");
        parts.iter().for_each(check);
    }
    let (scratch, after) = (Scratch::new(), "startpos moves e2e4 d7d5 e4d5");
    let change = scratch.run(&["explain", "startpos", "--against", after, "--format", "json"]);
    let change = change.exits(0).json();
    check(&change);
    assert_eq!(change["to"], scratch.run(&["eval", after, "--format", "json"]).json()["score"]);

    let text = scratch.run(&["explain", "startpos", "--against", after, "--stack", "material"]);
    let rows: Vec<Vec<&str>> = text.out.lines().map(|l| l.split_whitespace().collect()).collect();
    assert_eq!(rows[5..], [["material", "0", "100", "+100"], ["total", "0", "100", "+100"]]);
    run(&scratch, "explain startpos --against nonsense").exits(1).says("--against");
}
