//! The text of the attributes that hold many elements.

mod hex;
mod lists;
mod literal;
pub(super) mod parse;
pub(super) mod print;
mod scan;
mod section;
