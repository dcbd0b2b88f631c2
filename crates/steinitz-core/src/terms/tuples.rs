//! One implementation for every size of tuple.

/// Calls `$each!` with every list of up to twelve type names.
macro_rules! for_tuples {
    ($each:ident) => {
        $crate::terms::tuples::for_tuples!($each: A B C D E G H I J K L M);
    };
    ($each:ident:) => {
        $each!();
    };
    ($each:ident: $first:ident $($rest:ident)*) => {
        $each!($first $($rest)*);
        $crate::terms::tuples::for_tuples!($each: $($rest)*);
    };
}
pub(crate) use for_tuples;
