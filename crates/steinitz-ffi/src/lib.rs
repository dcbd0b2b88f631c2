//! The C interface to the Steinitz evaluations of chess and Janggi. `include/steinitz.h` is its
//! reference.
//!
//! A pointer arrives as an `Option` of a reference or a box, which has the same layout. So a null
//! is caught by ordinary code, and the caller's one duty is that any other pointer be valid.
#![allow(unsafe_code, reason = "exporting a symbol counts as unsafe")]

mod chess;
mod explain;
mod handle;
mod janggi;
mod status;

use std::{ffi::c_char, mem::MaybeUninit};

/// A pointer through which a result is returned.
type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// The library's version.
#[unsafe(no_mangle)]
extern "C" fn steinitz_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
