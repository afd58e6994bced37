//! Owns every value's memory. All of the crate's `unsafe` is in this folder, but for one block in `serde/tokens.rs`.
//!
//! The safety argument rests on three facts, which hold however users implement our traits. A file that has invariants
//! of its own lists them at its top.
//!
//! - Whatever a context has published stays at its address, unchanged apart from atomics and cached fields, until the
//!   context drops. `arena` sees to that.
//! - A value whose descriptor has the slot address of a `Kind<P, C>` holds the parameters `P` and the cached fields `C`.
//!   `uniquer` sees to that.
//! - Stored parameters borrow only from their own context, or for `'static`. `stored` sees to that.
#![allow(unsafe_code)]

pub(crate) mod arena;
mod buckets;
pub(crate) mod buffer;
pub(crate) mod cache;
pub(crate) mod models;
pub(crate) mod owner;
pub(crate) mod packing;
pub(crate) mod raw;
pub(crate) mod rcu_cell;
pub(crate) mod shared_bytes;
pub(crate) mod stack;
pub(crate) mod stored;
pub(crate) mod table;
pub(crate) mod thread_arenas;
pub(crate) mod uniquer;
