//! Owns every value's memory. All of the crate's `unsafe` is in this folder.
//!
//! Three facts carry the safety argument, and each file says which it upholds and which it uses:
//!
//! - **Lasting.** What a context has stored stays where it is, unchanged but for atomics, until the
//!   context drops.
//! - **Typed.** Storage that is marked with the address of a `Slot<K>` holds the parameters of `K`.
//! - **Closed.** Stored parameters borrow only from their own context, or for `'static`.
//!
//! No trait that a user implements is trusted for any of them.
#![allow(unsafe_code)]

pub(crate) mod arena;
pub(crate) mod body;
mod buckets;
pub(crate) mod models;
pub(crate) mod owner;
pub(crate) mod published;
pub(crate) mod raw;
pub(crate) mod table;
pub(crate) mod uniquer;
