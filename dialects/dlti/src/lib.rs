//! MLIR's dlti dialect and data layouts for irkind.
#![forbid(unsafe_code)]
