//! Owns every value's memory. All of the crate's `unsafe` is in this folder.
//!
//! The safety argument rests on three facts. `arena` upholds the first, `uniquer` the second and `stored` the third.
//! A file that has invariants of its own lists them at its top.
//!
//! - **Lasting.** Whatever a context has published stays at its address, unchanged apart from atomics, until the
//!   context drops.
//! - **Typed.** A value whose descriptor has the slot address of a `Kind<P, B>` holds a `P`, and as its body a `B`.
//! - **Closed.** Stored parameters borrow only from their own context, or for `'static`.
//!
//! All three hold however users implement our traits.
#![allow(unsafe_code)]

pub(crate) mod arena;
pub(crate) mod body;
mod buckets;
pub(crate) mod buffer;
pub(crate) mod index;
pub(crate) mod lanes;
pub(crate) mod models;
pub(crate) mod owner;
pub(crate) mod positions;
pub(crate) mod published;
pub(crate) mod raw;
pub(crate) mod shared_bytes;
pub(crate) mod shortcuts;
pub mod stack;
pub(crate) mod stored;
pub(crate) mod table;
pub(crate) mod uniquer;
