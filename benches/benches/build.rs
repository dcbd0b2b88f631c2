//! What the crates cost a small host to build, against the release.
//!
//! `cargo bench --bench build`

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use steinitz_benches::host::{Host, RELEASE, output};

const ROWS: [&str; 5] = [
    "clean release build, CPU s",
    "rebuild after an edit, CPU s",
    "packages",
    "a call in the release build, ns",
    "a call in a debug host, ns",
];

/// The hosts take turns, and each keeps its best time, since one build can be off by a fifth.
const ROUNDS: usize = 5;

fn clean_build(host: &Host) -> f64 {
    _ = fs::remove_dir_all(host.folder.join("target"));
    let seconds = host.build("release");
    eprintln!("{}: {seconds:.1} s", host.folder.file_name().unwrap_or_default().display());
    seconds
}

fn measure(host: &Host, clean: f64) -> [f64; ROWS.len()] {
    let source = host.folder.join("src/main.rs");
    let edited = fs::read_to_string(&source).expect("the host").replace("200_000", "200_001");
    fs::write(source, edited).expect("the host");
    let again = host.build("release");
    host.build("dev");

    let mut tree = Command::new("cargo");
    tree.current_dir(&host.folder).args(["tree", "-e", "normal,build", "--prefix", "none"]);
    let tree = output(tree.arg("--no-dedupe"));
    let packages = BTreeSet::from_iter(tree.lines().skip(1));
    let call = |build| {
        let once = |_| output(&mut host.program(build)).trim().parse::<u32>().expect("a time");
        f64::from((0..9).map(once).min().expect("nine runs"))
    };
    [clean, again, packages.len() as f64, call("release"), call("debug")]
}

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let hosts = [
        Some(Host::today("host", "steinitz", scratch)),
        Host::release("host", "steinitz", scratch),
    ];
    let mut best = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        for (best, host) in best.iter_mut().zip(hosts.iter().flatten()) {
            *best = best.min(clean_build(host));
        }
    }
    let [today, release] =
        [0, 1].map(|n| hosts[n].as_ref().map_or([f64::NAN; _], |host| measure(host, best[n])));
    println!("{:34}{:>8}{RELEASE:>9}{:>7}", "", "today", "ratio");
    for ((row, today), release) in ROWS.iter().zip(today).zip(release) {
        println!("{row:34}{today:8.1}{release:9.1}{:7.2}", today / release);
    }
}
