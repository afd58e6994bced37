//! The workloads and inputs that the Rust contenders share. `mlir/workloads.cpp` mirrors them in C++.
//!
//! A contender implements the traits for what it can express, and adds their workloads to a [`Suite`].

pub mod casting;
pub mod composite;
pub mod inputs;
pub mod measure;
mod suite;
pub mod texts;
pub mod uniquing;

pub use suite::Suite;
