//! From a finished game to the bytes of each output.

use std::{
    env,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;
use serde::Serialize;
use steinitz_core::{Color, Game, Score};
use steinitz_data::{Output, SampleFormat};
use steinitz_play::{Played, Seen, Value};

use super::Args;
use crate::outlet::Outlet;

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Summary {
    pub(super) games: u64,
    pub(super) white_wins: u64,
    pub(super) draws: u64,
    pub(super) black_wins: u64,
    pub(super) positions: u64,
    pub(super) leaves: u64,
}

pub(super) struct Outputs<'a> {
    args: &'a Args,
    /// For the positions, the leaves and the PGN.
    outlets: [Option<Outlet>; 3],
    format: SampleFormat,
    /// The first output that is no pipe or device.
    pub(super) first_file: Option<&'a Path>,
    /// Where there should be room for a large file.
    folder: PathBuf,
    seen: Seen,
    pub(super) summary: Summary,
}

impl<'a> Outputs<'a> {
    /// `taken` holds the paths that they must not overwrite, and gains theirs.
    pub(super) fn create<G: Game>(
        args: &'a Args,
        taken: &mut Vec<&'a Path>,
    ) -> anyhow::Result<Self> {
        let format = args.out_format.choose::<G>(&args.out)?;
        let (mut outlets, mut first) = ([None, None, None], None);
        for (outlet, path) in outlets.iter_mut().zip(args.paths()) {
            let Some(path) = path else { continue };
            let output = Output::create(path, taken)?;
            first = first.or(output.folder().map(|folder| (path, folder.to_owned())));
            *outlet = Some(Outlet::new(output));
            taken.push(path);
        }
        let (first_file, folder) = first.unzip();
        let folder = folder.unwrap_or_else(env::temp_dir);
        let (seen, summary) = (Seen::new(&folder), Summary::default());
        Ok(Self { args, outlets, format, first_file, folder, seen, summary })
    }

    /// Writes the next game. A run that resumes passes its kept games through here again, so the
    /// bytes may depend on the games so far, and on nothing else.
    pub(super) fn add<G: Game>(
        &mut self,
        game: &Played<G>,
        leaves: &[G],
        rules: G::Rules,
        player: &str,
    ) -> anyhow::Result<()> {
        let Self { outlets: [samples_out, leaves_out, pgn_out], summary, seen, folder, .. } = self;
        let mut is_new = |key| {
            let cause = || format!("cannot keep the positions seen in {}", folder.display());
            seen.insert(key).with_context(cause)
        };
        summary.games += 1;
        *match game.outcome.winner {
            Some(Color::White) => &mut summary.white_wins,
            Some(Color::Black) => &mut summary.black_wins,
            None => &mut summary.draws,
        } += 1;
        if let Some(out) = samples_out {
            let (mut kept, mut bytes) = (Vec::new(), Vec::new());
            for sample in game.samples(self.args.every) {
                if is_new(sample.position.key())? {
                    kept.push(sample);
                }
            }
            let is_whole = self.format == SampleFormat::Viri;
            anyhow::ensure!(
                !is_whole || game.values.iter().all(Option::is_some),
                "viriformat needs a score for every move, and a search had too few nodes to give one"
            );
            let (start, result) = (&game.line.positions()[0], game.outcome.white_points() as f32);
            self.format.write_game(start, scored_moves(game), result, &kept, &mut bytes)?;
            out.write_all(&bytes)?;
            summary.positions += if is_whole { game.values.len() } else { kept.len() } as u64;
        }
        if let Some(out) = leaves_out {
            for leaf in leaves {
                // A leaf is its FEN, here and in the journal, and a FEN forgets a pass in Janggi.
                let fen = leaf.to_string();
                let key = G::from_fen(&fen, rules).as_ref().unwrap_or(leaf).key();
                // The keys are inverted so that asking for leaves does not change the other file.
                if is_new(!key)? {
                    writeln!(out, "{fen}")?;
                    summary.leaves += 1;
                }
            }
        }
        if let Some(out) = pgn_out {
            out.write_all(game.pgn(rules, summary.games, [player; 2]).as_bytes())?;
        }
        Ok(())
    }

    pub(super) fn is_any_open(&self) -> bool {
        self.outlets.iter().flatten().any(Outlet::is_open)
    }

    pub(super) fn into_outlets(self) -> impl Iterator<Item = (&'a Path, Outlet)> {
        self.args
            .paths()
            .into_iter()
            .zip(self.outlets)
            .filter_map(|(path, outlet)| path.zip(outlet))
    }
}

/// Each move, with White's score for the position before it.
fn scored_moves<G: Game>(game: &Played<G>) -> impl Iterator<Item = (G::Move, Score)> {
    let scores = game.line.positions().iter().zip(&game.values).map_while(|(position, value)| {
        let score = match (*value)? {
            Value::Mate(1..) => Score::MAX,
            Value::Mate(_) => Score::MIN,
            value => value.to_score(1.0),
        };
        Some(score.for_side(position.side_to_move()))
    });
    game.line.moves().iter().copied().zip(scores)
}
