//! Status codes, their messages, and the guard that stops panics.

use std::{
    cell::RefCell,
    ffi::{CStr, CString, c_char},
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr::NonNull,
};

/// `SteinitzStatus`: what became of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub(crate) enum Status {
    Ok,
    NullPointer,
    BadArgument,
    BadPosition,
    BadWeights,
    IoError,
    InternalError,
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

impl Status {
    /// Records the cause for `steinitz_message`.
    #[cold]
    pub(crate) fn because(self, cause: impl Display) -> Self {
        // While a thread is ending, its message may be gone already.
        _ = MESSAGE.try_with(|message| message.replace(c_string(&cause.to_string())));
        self
    }
}

/// The cause of this thread's last failure, or the warnings of its last load.
#[unsafe(no_mangle)]
extern "C" fn steinitz_message() -> *const c_char {
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

/// Runs the body of an exported function.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Status>) -> Status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(result) => result.err().unwrap_or(Status::Ok),
        Err(_) => Status::InternalError.because("internal error: the library panicked"),
    }
}

/// An argument that must not be null.
#[inline(always)]
pub(crate) fn given<T>(argument: Option<T>, name: &str) -> Result<T, Status> {
    argument.ok_or_else(|| Status::NullPointer.because(format_args!("`{name}` is NULL")))
}

/// A field of a board whose value means nothing.
pub(crate) fn out_of_range(field: impl Display, value: u32) -> Status {
    Status::BadPosition.because(format_args!("`{field}` is out of range: {value}"))
}

/// A `const char *` argument. Only C makes one, and it promises null or a string that ends in a
/// zero byte and outlives the call.
#[derive(Debug)]
#[repr(transparent)]
pub(crate) struct Text(Option<NonNull<c_char>>);

impl Text {
    pub(crate) fn is_null(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn get(&self, name: &str) -> Result<&str, Status> {
        let start = given(self.0, name)?;
        // SAFETY: the type's promise, and the pointer is not null.
        let text = unsafe { CStr::from_ptr(start.as_ptr()) };
        text.to_str()
            .map_err(|_| Status::BadArgument.because(format_args!("`{name}` is not UTF-8")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("on purpose")), Status::InternalError);
        let message = Text(NonNull::new(steinitz_message().cast_mut()));
        assert!(message.get("message").unwrap().contains("panicked"));
    }
}
