//! For working with names, strings and dictionaries.

pub(crate) mod array;
pub(crate) mod dictionary;
pub(crate) mod dictionary_edit;
pub(crate) mod distinct;
pub(crate) mod name;
pub(crate) mod simple;
pub(crate) mod strided;
pub(crate) mod string;
pub(crate) mod symbol;

pub use dictionary_edit::DictionaryBuilder;
pub use name::AsName;
pub use string::StringValue;
