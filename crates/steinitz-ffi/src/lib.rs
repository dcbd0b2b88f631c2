//! The C interface to the Steinitz chess evaluation. `include/steinitz.h` is its reference.
//!
//! A pointer arrives as an `Option` of a reference or a box, which has the same layout. So a null
//! is caught by ordinary code, and the caller's one duty is that any other pointer be valid.
#![allow(unsafe_code, reason = "exporting a symbol counts as unsafe")]

mod board;
mod explain;
mod stacks;
mod status;

use std::{
    ffi::{CString, c_char, c_int},
    fs::File,
    io::{self, Read},
    mem::MaybeUninit,
};

pub use board::{Board, steinitz_board_from_fen};
use explain::Listing;
pub use explain::Part;
use stacks::{STACKS, Stack};
pub use status::{Status, Text, steinitz_message};
use status::{c_string, given, guard};
use steinitz::{Evaluator as _, Weights};
use steinitz_core::__private::LEAST_CACHE_BYTES;

/// A pointer through which a result is returned.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

const MAX_CACHE_BYTES: usize = 1 << 30;
const MAX_FILE_BYTES: u64 = 16 << 20;

/// `SteinitzEvaluator`: a stack, and the strings and arrays that it has lent to C.
#[derive(Debug)]
pub struct Evaluator {
    model: Box<dyn Stack>,
    path: CString,
    listing: Listing,
}

impl Evaluator {
    /// `origin` begins each message.
    fn load(&mut self, toml: &str, origin: &str) -> Result<(), Status> {
        let warnings = Weights::from_toml(toml)
            .and_then(|weights| self.model.set_weights(&weights))
            .map_err(|error| Status::BadWeights.because(format_args!("{origin}{error}")))?;
        let lines: Vec<_> = warnings.iter().map(|warning| format!("{origin}{warning}")).collect();
        Status::Ok.because(lines.join("\n"));
        Ok(())
    }
}

/// Makes an evaluator for a named stack, or for the strongest.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_create(stack: Text, evaluator: Out<Option<Box<Evaluator>>>) -> Status {
    guard(|| {
        let evaluator = given(evaluator, "evaluator")?.write(None);
        let name = if stack.is_null() { STACKS[0].0 } else { stack.get("stack")? };
        let (_, make) = STACKS.into_iter().find(|&(known, _)| known == name).ok_or_else(|| {
            let known = STACKS.map(|(name, _)| name).join(", ");
            Status::BadArgument.because(format_args!("unknown stack `{name}`: expected {known}"))
        })?;
        let model = make();
        if let Some(cache) = model.caches().iter().find(|cache| cache.bytes == LEAST_CACHE_BYTES) {
            let name = cache.name;
            return Err(
                Status::InternalError.because(format_args!("no memory for the cache `{name}`"))
            );
        }
        let path = c_string(model.path());
        *evaluator = Some(Box::new(Evaluator { model, path, listing: Listing::default() }));
        Ok(())
    })
}

/// Frees an evaluator.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_free(evaluator: Option<Box<Evaluator>>) {
    drop(evaluator);
}

/// Replaces the weights with those in a weight file's text.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_load_weights(evaluator: Option<&mut Evaluator>, toml: Text) -> Status {
    guard(|| given(evaluator, "evaluator")?.load(toml.get("toml")?, ""))
}

/// Replaces the weights with those in a weight file.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_load_weights_file(
    evaluator: Option<&mut Evaluator>,
    path: Text,
) -> Status {
    guard(|| {
        let (evaluator, path) = (given(evaluator, "evaluator")?, path.get("path")?);
        let toml = File::open(path)
            .and_then(|file| io::read_to_string(file.take(MAX_FILE_BYTES + 1)))
            .map_err(|error| Status::IoError.because(format_args!("{path}: {error}")))?;
        if toml.len() as u64 > MAX_FILE_BYTES {
            return Err(Status::BadWeights.because(format_args!("{path}: larger than 16 MiB")));
        }
        evaluator.load(&toml, &format!("{path}: "))
    })
}

/// Scores bitboards for the side to move.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_evaluate(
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
pub extern "C" fn steinitz_score(evaluator: Option<&mut Evaluator>, board: Option<&Board>) -> i32 {
    evaluator
        .zip(board)
        .map_or(0, |(evaluator, board)| evaluator.model.evaluate(board).centipawns())
}

/// Starts to fetch the cache slot of a board that will be scored soon.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_prefetch(evaluator: Option<&Evaluator>, board: Option<&Board>) {
    if let Some((evaluator, board)) = evaluator.zip(board) {
        evaluator.model.prefetch(board);
    }
}

/// Scores a FEN for the side to move.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_evaluate_fen(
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
pub extern "C" fn steinitz_explain(
    evaluator: Option<&mut Evaluator>,
    board: Option<&Board>,
    parts: Out<*const Part>,
    count: Out<usize>,
) -> Status {
    guard(|| {
        let (evaluator, board) = (given(evaluator, "evaluator")?, given(board, "board")?);
        let (parts, count) = (given(parts, "parts")?, given(count, "count")?);
        evaluator.listing = Listing::new(&evaluator.model.explain(&board.position()?));
        parts.write(evaluator.listing.parts.as_ptr());
        count.write(evaluator.listing.parts.len());
        Ok(())
    })
}

/// Resizes a hash table.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_set_cache_size(
    evaluator: Option<&mut Evaluator>,
    name: Text,
    bytes: usize,
) -> Status {
    guard(|| {
        let (evaluator, name) = (given(evaluator, "evaluator")?, name.get("name")?);
        if bytes > MAX_CACHE_BYTES {
            return Err(Status::BadArgument.because("a cache takes at most 1 GiB"));
        }
        evaluator.model.set_cache_size(name, bytes).map_err(|e| Status::BadArgument.because(e))
    })
}

/// Switches scaling by the halfmove clock on or off.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_set_clock_scaling(
    evaluator: Option<&mut Evaluator>,
    on: c_int,
) -> Status {
    guard(|| given(evaluator, "evaluator").map(|it| it.model.set_clock_scaling(on != 0)))
}

/// Names the processor path in use.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_path(evaluator: Option<&Evaluator>, name: Out<*const c_char>) -> Status {
    guard(|| {
        given(name, "name")?.write(given(evaluator, "evaluator")?.path.as_ptr());
        Ok(())
    })
}

/// The library's version.
#[unsafe(no_mangle)]
pub extern "C" fn steinitz_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
