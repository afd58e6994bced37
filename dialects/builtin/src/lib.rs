//! MLIR's builtin attributes and types for irkind.
