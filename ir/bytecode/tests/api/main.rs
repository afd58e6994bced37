//! The crate as its users see it. `cargo test -p irkind-bytecode -- --ignored` also asks `mlir-opt-22`.

mod damage;
mod encodings;
mod fallback;
mod host;
mod mlir;
mod released;
mod resources;
mod rewrite;
mod support;
mod values;
mod versions;
