//! The builtin attributes that hold no numbers.

mod dictionary;
pub(crate) mod distinct;
mod simple;
mod strided;
mod string;
mod symbol;

pub use dictionary::*;
pub use distinct::*;
pub use simple::*;
pub use strided::*;
pub use string::*;
pub use symbol::*;
