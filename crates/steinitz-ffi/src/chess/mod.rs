//! The functions for chess.

mod board;

use std::ffi::{c_char, c_int};

use board::Board;
use steinitz::{Evaluator as _, Position};

use crate::{
    Out,
    explain::Part,
    handle::{Handle, Make},
    status::{Status, Text, given, guard},
};

/// `SteinitzEvaluator`.
type Evaluator = Handle<Position, Board, 1>;

const STACKS: [(&str, Make<Position, Board>); 4] = [
    ("standard", || Box::new(steinitz::standard())),
    ("fast", || Box::new(steinitz::fast())),
    ("classic", || Box::new(steinitz::classic())),
    ("material", || Box::new(steinitz::material())),
];

/// Makes an evaluator for a named stack, or for the strongest.
#[unsafe(no_mangle)]
extern "C" fn steinitz_create(stack: Text, evaluator: Out<Option<Box<Evaluator>>>) -> Status {
    guard(|| Evaluator::create(&STACKS, &stack, evaluator))
}

/// Frees an evaluator.
#[unsafe(no_mangle)]
extern "C" fn steinitz_free(evaluator: Option<Box<Evaluator>>) {
    drop(evaluator);
}

/// Replaces the weights with those in a weight file's text.
#[unsafe(no_mangle)]
extern "C" fn steinitz_load_weights(evaluator: Option<&mut Evaluator>, toml: Text) -> Status {
    guard(|| given(evaluator, "evaluator")?.load(&toml))
}

/// Replaces the weights with those in a weight file.
#[unsafe(no_mangle)]
extern "C" fn steinitz_load_weights_file(evaluator: Option<&mut Evaluator>, path: Text) -> Status {
    guard(|| given(evaluator, "evaluator")?.load_file(&path))
}

/// Scores bitboards for the side to move.
#[unsafe(no_mangle)]
extern "C" fn steinitz_evaluate(
    evaluator: Option<&mut Evaluator>,
    board: Option<&Board>,
    score: Out<i32>,
) -> Status {
    guard(|| {
        let (evaluator, score) = (given(evaluator, "evaluator")?, given(score, "score")?);
        score.write(evaluator.model.evaluate(&given(board, "board")?.position()?).centipawns());
        Ok(())
    })
}

/// Scores bitboards for the side to move, without checking that they are a position.
#[unsafe(no_mangle)]
extern "C" fn steinitz_score(evaluator: Option<&mut Evaluator>, board: Option<&Board>) -> i32 {
    evaluator
        .zip(board)
        .map_or(0, |(evaluator, board)| evaluator.model.evaluate(board).centipawns())
}

/// Starts to fetch the cache slot of a board that will be scored soon.
#[unsafe(no_mangle)]
extern "C" fn steinitz_prefetch(evaluator: Option<&Evaluator>, board: Option<&Board>) {
    if let Some((evaluator, board)) = evaluator.zip(board) {
        evaluator.model.prefetch(board);
    }
}

/// Scores a FEN for the side to move.
#[unsafe(no_mangle)]
extern "C" fn steinitz_evaluate_fen(
    evaluator: Option<&mut Evaluator>,
    fen: Text,
    score: Out<i32>,
) -> Status {
    guard(|| {
        let (evaluator, score) = (given(evaluator, "evaluator")?, given(score, "score")?);
        score.write(evaluator.model.evaluate(&board::parse(&fen)?).centipawns());
        Ok(())
    })
}

/// Takes White's score apart.
#[unsafe(no_mangle)]
extern "C" fn steinitz_explain(
    evaluator: Option<&mut Evaluator>,
    board: Option<&Board>,
    parts: Out<*const Part<1>>,
    count: Out<usize>,
) -> Status {
    guard(|| {
        let (evaluator, board) = (given(evaluator, "evaluator")?, given(board, "board")?);
        evaluator.explain(|| board.position(), parts, count)
    })
}

/// Resizes a hash table.
#[unsafe(no_mangle)]
extern "C" fn steinitz_set_cache_size(
    evaluator: Option<&mut Evaluator>,
    name: Text,
    bytes: usize,
) -> Status {
    guard(|| given(evaluator, "evaluator")?.set_cache_size(&name, bytes))
}

/// Switches scaling by the halfmove clock on or off.
#[unsafe(no_mangle)]
extern "C" fn steinitz_set_clock_scaling(evaluator: Option<&mut Evaluator>, on: c_int) -> Status {
    guard(|| given(evaluator, "evaluator").map(|it| it.model.set_clock_scaling(on != 0)))
}

/// Names the processor path in use.
#[unsafe(no_mangle)]
extern "C" fn steinitz_path(evaluator: Option<&Evaluator>, name: Out<*const c_char>) -> Status {
    guard(|| Evaluator::path(evaluator, name))
}
