//! Random values of every kind, built through the API, survive every way of copying them.
//!
//! `cargo test --test random -- --ignored` also passes them through `mlir-opt-22`.

mod bytecode;
mod compare;
mod forms;
mod generator;
mod mlir_limits;
mod mlir_opt;
mod round_trips;
mod stateful;
