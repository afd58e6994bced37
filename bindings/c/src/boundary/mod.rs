//! All the `unsafe` code of this crate: reading C's pointers, giving it memory, calling it, and sharing contexts.
//!
//! Its types have private fields, and no exported function can be named from Rust. So a value of one of them
//! was either made here from a borrow, or passed by C under the rules at the top of the header. Those rules
//! are what the `SAFETY` notes call *the contract*.

mod barrier;
pub(crate) mod block;
pub(crate) mod host;
pub(crate) mod live;
pub(crate) mod pointer;
