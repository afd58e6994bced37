//! Turns MLIR's TableGen files into irkind declarations.
#![forbid(unsafe_code)]
