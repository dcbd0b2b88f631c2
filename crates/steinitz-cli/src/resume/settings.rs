//! Telling one run from another, in words that a refusal can show.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use crc32fast::Hasher;
use steinitz_core::{Game, Model};
use steinitz_play::{Engine, Limits, Line, Openings, Search, Settings};

pub(crate) fn settings(named: &[(&str, &dyn Display)]) -> Settings {
    named.iter().map(|(name, value)| ((*name).to_owned(), value.to_string())).collect()
}

pub(crate) fn limits_text(limits: Limits) -> String {
    let parts = [
        limits.depth.map(|depth| format!("depth {depth}")),
        limits.nodes.map(|nodes| format!("{nodes} nodes")),
        limits.time.map(|time| format!("{time:?} a move")),
        limits.clock.map(|clock| format!("{:?} + {:?}", clock.remaining, clock.increment)),
        limits.clock.and_then(|clock| clock.moves_to_go).map(|moves| format!("for {moves} moves")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A stack's name, and a checksum of its weights and of a few short searches. Those notice a
/// program that was built again with other terms or another search.
pub(crate) fn model_identity<G: Game>(model: &dyn Model<G>) -> String {
    let (mut model, mut sum) = (model.boxed_clone(), Hasher::new());
    sum.update(model.weights().to_toml().as_bytes());
    let (mut search, rules) = (Search::new(1), G::Rules::default());
    for plies in [8, 30, 60, 120] {
        let line = Line::new(Openings::<G>::random(rules, plies, 0).get(0));
        let report = search.run(&line, &mut model, Limits::nodes(500));
        sum.update(format!("{:?} {}", report.value, report.depth).as_bytes());
    }
    format!("{}, checksum {:08x}", model.layout().stack(), sum.finalize())
}

/// An engine's command and options, and a checksum of its program and weights where they are named
/// by their paths. Other options may name files that change, such as logs.
pub(crate) fn engine_identity(engine: &Engine) -> String {
    let is_weights = |name: &str| {
        ["weights", "evalfile"].iter().any(|start| name.to_lowercase().starts_with(start))
    };
    let weights = engine.options.iter().filter(|(name, _)| is_weights(name));
    let files = weights.map(|(_, path)| Path::new(path)).chain([&*engine.program]);
    let mut sum = Hasher::new();
    // What cannot be read is for the engine to refuse.
    files.filter(|path| path.is_file()).for_each(|path| _ = add_file(&mut sum, path));
    let options: String =
        engine.options.iter().map(|(name, value)| format!(", {name}={value}")).collect();
    format!("{engine}{options}, checksum {:08x}", sum.finalize())
}

fn add_file(sum: &mut Hasher, path: &Path) -> io::Result<()> {
    let mut reader = BufReader::with_capacity(64 << 10, File::open(path)?);
    while let bytes @ [_, ..] = reader.fill_buf()? {
        sum.update(bytes);
        let count = bytes.len();
        reader.consume(count);
    }
    Ok(())
}
