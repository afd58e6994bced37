//! What irkind's C and Python bindings share. Depend on `irkind-c` or `irkind-python`, not on this crate.

pub mod catalog;
pub mod construct;
pub mod files;
pub mod ids;
mod status;
pub mod tree;

pub use status::{Failure, IrkStatus, Result};
