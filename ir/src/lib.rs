//! Uniqued attributes and types for compilers, after MLIR's model.
