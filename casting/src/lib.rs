//! `isa`, `cast` and `dyn_cast` for any hierarchy.

#![no_std]
#![forbid(unsafe_code)]

mod name;
mod present;
mod source;
mod target;
mod value;
mod verbs;

pub use name::fmt_type_name;
pub use present::{Present, cast_if_present, dyn_cast_if_present, isa_and_present};
pub use source::{CastTo, Castable, MayBe};
pub use target::{CastFrom, Isa};
pub use verbs::{cast, dyn_cast, isa, try_cast};
