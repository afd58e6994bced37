//! MLIR's bytecode for irkind.
#![forbid(unsafe_code)]
