//! The rarer types, such as the floats of 4, 6 and 8 bits.

pub(crate) mod families;
pub(crate) mod function;
mod layout;
pub(crate) mod memref;
pub(crate) mod queries;
pub(crate) mod scalar;
pub(crate) mod shape;
pub(crate) mod tensor;
pub(crate) mod vector;

pub use crate::number::float::types::{
    Float4E2M1FNType, Float6E2M3FNType, Float6E3M2FNType, Float8E3M4Type, Float8E4M3B11FNUZType, Float8E4M3FNType,
    Float8E4M3FNUZType, Float8E4M3Type, Float8E5M2FNUZType, Float8E5M2Type, Float8E5M3FNUType, Float8E8M0FNUType,
    Float80Type, Float128Type, FloatTF32Type,
};
pub use function::GraphType;
pub use scalar::MXInt8Type;
pub use shape::are_compatible_shapes;
