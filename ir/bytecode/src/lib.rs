//! Reads and writes MLIR's bytecode: its tables of attributes, types, strings and resources.
//!
//! ```
//! use irkind::{Aliases, Context};
//! use irkind_builtin::Builtin;
//! use irkind_bytecode::Reader;
//!
//! let ctx = Context::new();
//! ctx.load::<Builtin>();
//! let weights = ctx.parse_attribute("dense<[1, 2]> : tensor<2xi8>")?;
//! let mut aliases = Aliases::new(&ctx);
//! aliases.insert("weights", weights)?;
//!
//! let mut file = Vec::new();
//! irkind_bytecode::write(&aliases, &mut file)?;
//! assert_eq!(Reader::new(&ctx, file)?.aliases()?.attribute("weights"), Some(weights));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | save and load named values | [`write`](fn@write), [`Reader::aliases`] |
//! | read the attributes and types of any file | [`Reader::attribute`], [`Reader::ty`] |
//! | replace them, and keep the operations | [`Reader::rewrite`] |
//! | read your own operations | [`Reader::operations`], [`Cursor`] |
//! | write your own operations | [`Writer`], [`Tables`], [`Emit`] |
//! | give your dialect's kinds binary encodings | [`encodings!`] |
//! | let those encodings differ between versions | [`Versioning`] |
#![forbid(unsafe_code)]

mod aliases;
mod builtin;
mod encodings;
mod error;
mod fallback;
mod format;
mod read;
mod resources;
mod rewrite;
mod write;

pub use aliases::write;
pub use encodings::{
    Encodings,
    field::{Field, present, signed, varint},
    versions::{MlirRelease, Origin, Versioning},
};
pub use error::{Error, Result};
pub use format::{Cursor, Emit, VERSION, is_bytecode};
pub use read::{DialectEntry, OperationName, Reader, decoder::Decoder};
pub use resources::{ResourceData, ResourceEntry};
pub use write::{Writer, encoder::Encoder, tables::Tables};

/// What [`encodings!`] expands to. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::encodings::{read_row, reflected, root_of, unknown_code};
    pub use irkind;
    pub use pastey::paste;
}
