//! One checked C ABI for the attributes and types of every irkind dialect.
//!
//! This package builds `libirkind_c`, shared and static, with the bundled dialects. Its reference is the
//! header, `include/irkind.h`. Unlike MLIR's C API it has no glue for each kind: values cross as checked
//! references and their parameters as trees, and a reference of the wrong kind is an error.
//!
//! Rust needs this crate only to build the same ABI with more dialects. Depend on it from a `cdylib` or a
//! `staticlib`, and name them:
//!
//! ```
//! #[irkind::dialect(name = "toy", kinds(TokenType))]
//! pub struct Toy;
//!
//! #[irkind::type_def(dialect = Toy, mnemonic = "token")]
//! pub struct TokenType;
//!
//! irkind_c::export_dialects!(toy: Toy);
//! # fn main() {}
//! ```
//!
//! The library then has every function of the header, and `IrkStatus irkind_register_toy(void)`. Build it with
//! `panic = "unwind"`, the default: otherwise a panic or a failed callback ends the process.

#[expect(unsafe_code, reason = "only for `no_mangle`")]
mod api;
#[expect(unsafe_code, reason = "it follows the pointers that C passes")]
mod boundary;
mod call;
mod export;
mod foreign;
mod ids;
mod registry;
mod tree;

pub use export::register;
pub use irkind_bindings::{IrkStatus, catalog::Catalog};
