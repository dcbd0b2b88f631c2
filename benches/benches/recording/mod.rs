//! Traces: the positions that a search evaluated, in their order, as a list of FENs.

use std::path::Path;

use steinitz::{Color, Evaluator, Game, Score};
use steinitz_data::{FenList, Input, Readable};
use steinitz_play::{Limits, Line, Search};

struct Recorder<E>(E, String);

impl<G: Game, E: Evaluator<G>> Evaluator<G> for Recorder<E> {
    fn evaluate(&mut self, position: &G) -> Score {
        self.evaluate_for(position, position.side_to_move())
    }

    fn evaluate_for(&mut self, position: &G, side: Color) -> Score {
        self.1 += &format!("{position}\n");
        self.0.evaluate_for(position, side)
    }
}

/// Our own search's, from 25 of these roots.
pub(crate) fn record<G: Game>(eval: impl Evaluator<G>, roots: impl Iterator<Item = G>) -> String {
    println!("This trace comes from our own search.");
    let mut recorder = Recorder(eval, String::new());
    for root in roots.take(25) {
        Search::new(16).run(&Line::new(root), &mut recorder, Limits::nodes(20_000));
    }
    recorder.1
}

pub(crate) fn read<G: Readable>(path: &Path) -> String {
    let input = Input::open(path).unwrap_or_else(|error| panic!("{error}"));
    let list = FenList::<G>::new(input, Default::default());
    let read = list.map(|line| line.unwrap_or_else(|error| panic!("{error}")));
    read.map(|line| format!("{}\n", line.position)).collect()
}
