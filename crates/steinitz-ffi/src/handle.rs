//! An evaluator as C holds it, for either game.

use std::{
    ffi::{CString, c_char},
    fs::File,
    io::{self, Read},
};

use steinitz_core::{__private::LEAST_CACHE_BYTES, Evaluator, Game, Model, Weights};

use crate::{
    Out,
    explain::{Listing, Part},
    status::{Status, Text, c_string, given},
};

const MAX_CACHE_BYTES: usize = 1 << 30;
const MAX_FILE_BYTES: u64 = 16 << 20;

/// A stack that reads C's board `B` as it is, besides a checked position.
pub(crate) trait Stack<G: Game, B>: Model<G> + Evaluator<B> {}

impl<G: Game, B, S: Model<G> + Evaluator<B>> Stack<G, B> for S {}

pub(crate) type Make<G, B> = fn() -> Box<dyn Stack<G, B>>;

/// A stack, and the strings and arrays that it has lent to C. A set of squares takes `WORDS`.
pub(crate) struct Handle<G: Game, B, const WORDS: usize> {
    pub(crate) model: Box<dyn Stack<G, B>>,
    path: CString,
    listing: Listing<WORDS>,
}

impl<G: Game, B, const WORDS: usize> Handle<G, B, WORDS> {
    /// The strongest of `stacks` comes first.
    pub(crate) fn create(
        stacks: &[(&str, Make<G, B>)],
        name: &Text,
        handle: Out<Option<Box<Self>>>,
    ) -> Result<(), Status> {
        let handle = given(handle, "evaluator")?.write(None);
        let name = if name.is_null() { stacks[0].0 } else { name.get("stack")? };
        let (_, make) = stacks.iter().find(|&&(known, _)| known == name).ok_or_else(|| {
            let known = Vec::from_iter(stacks.iter().map(|&(name, _)| name)).join(", ");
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
        *handle = Some(Box::new(Self { model, path, listing: Listing::default() }));
        Ok(())
    }

    pub(crate) fn load(&mut self, toml: &Text) -> Result<(), Status> {
        self.load_from(toml.get("toml")?, "")
    }

    pub(crate) fn load_file(&mut self, path: &Text) -> Result<(), Status> {
        let path = path.get("path")?;
        let toml = File::open(path)
            .and_then(|file| io::read_to_string(file.take(MAX_FILE_BYTES + 1)))
            .map_err(|error| Status::IoError.because(format_args!("{path}: {error}")))?;
        if toml.len() as u64 > MAX_FILE_BYTES {
            return Err(Status::BadWeights.because(format_args!("{path}: larger than 16 MiB")));
        }
        self.load_from(&toml, &format!("{path}: "))
    }

    /// `origin` begins each message.
    fn load_from(&mut self, toml: &str, origin: &str) -> Result<(), Status> {
        let warnings = Weights::from_toml(toml)
            .and_then(|weights| self.model.set_weights(&weights))
            .map_err(|error| Status::BadWeights.because(format_args!("{origin}{error}")))?;
        let lines: Vec<_> = warnings.iter().map(|warning| format!("{origin}{warning}")).collect();
        Status::Ok.because(lines.join("\n"));
        Ok(())
    }

    /// A null pointer is reported before a bad position.
    pub(crate) fn explain(
        &mut self,
        position: impl FnOnce() -> Result<G, Status>,
        parts: Out<*const Part<WORDS>>,
        count: Out<usize>,
    ) -> Result<(), Status> {
        let (parts, count) = (given(parts, "parts")?, given(count, "count")?);
        self.listing = Listing::new(&self.model.explain(&position()?));
        parts.write(self.listing.parts.as_ptr());
        count.write(self.listing.parts.len());
        Ok(())
    }

    pub(crate) fn set_cache_size(&mut self, name: &Text, bytes: usize) -> Result<(), Status> {
        let name = name.get("name")?;
        if bytes > MAX_CACHE_BYTES {
            return Err(Status::BadArgument.because("a cache takes at most 1 GiB"));
        }
        self.model.set_cache_size(name, bytes).map_err(|error| Status::BadArgument.because(error))
    }

    pub(crate) fn path(handle: Option<&Self>, name: Out<*const c_char>) -> Result<(), Status> {
        given(name, "name")?.write(given(handle, "evaluator")?.path.as_ptr());
        Ok(())
    }
}
