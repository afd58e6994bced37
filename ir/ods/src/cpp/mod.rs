//! As much C++ as the records need: the names of types, and the expressions of default values.

mod expression;
mod types;

pub use expression::{Expression, constant};
pub use types::{Classes, Ty, resolve_with};
