//! The functions of the header, in its order. Their doc comments are written for C.
//!
//! Each is safe code around `run` or `run_into`: the types of `boundary` carry what C promises.

mod context;
mod values;

mod builtin;

mod shaped;

mod rewrite;

mod kinds;

mod define;
