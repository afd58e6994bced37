//! The builtin attributes that hold no numbers.

pub(crate) mod array;
pub(crate) mod dictionary;
pub(crate) mod dictionary_edit;
pub(crate) mod distinct;
pub(crate) mod name;
pub(crate) mod simple;
pub(crate) mod strided;
pub(crate) mod string;
pub(crate) mod symbol;
