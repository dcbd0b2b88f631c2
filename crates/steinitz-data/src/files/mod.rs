//! Opening, decoding and writing files, whatever they hold.

mod content;
mod decode;
mod input;
mod lines;
mod output;
mod replacement;

pub(crate) use content::{Content, extension};
pub(crate) use decode::{Peeked, Text, Unpacked, decode_as, decode_line};
pub use input::{Input, Meter};
pub(crate) use input::{Metered, input_name};
pub(crate) use lines::{CHUNK_BYTES, Chunk, Chunks};
pub use output::Output;
