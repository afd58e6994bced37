//! The builtin types, floats and opaque types aside.

mod function;
mod memref;
mod scalar;
mod shape;
mod tensor;
mod vector;

pub use function::*;
pub use memref::*;
pub use scalar::*;
pub use shape::*;
pub use tensor::*;
pub use vector::*;

/// Whether `value` is of a kind that this crate defines. Those are the only ones that it can rule out as
/// elements and memory spaces, as it knows what they mean.
fn is_builtin<R: irkind::RootMarker>(value: irkind::Handle<'_, R>) -> bool {
    value.descriptor().dialect() == <crate::Builtin as irkind::Dialect>::NAME
}
