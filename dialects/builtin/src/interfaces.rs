//! The interfaces through which builtin kinds and a user's own meet.

use crate::{DYNAMIC, MemRefType, RankedTensorType, VectorType};
use irkind::{Result, Type};

/// An attribute that has a type.
#[irkind::attr_interface(TypedAttr)]
pub trait Typed<'c> {
    /// Its type.
    fn ty(self) -> Type<'c>;
}

/// A type with a shape and an element type: a tensor, a memref or a vector.
///
/// ```
/// use irkind_builtin::{Builtin, ShapedType};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Builtin>();
/// assert_eq!(ctx.parse::<ShapedType>("vector<2x3xi8>")?.element_count(), Some(6));
/// assert_eq!(ctx.parse::<ShapedType>("tensor<*xi8>")?.shape(), None);
/// # Ok::<(), irkind::ParseError>(())
/// ```
#[irkind::type_interface(ShapedType, inline_for(RankedTensorType, VectorType, MemRefType))]
pub trait Shaped<'c> {
    /// The type of its elements.
    fn element_type(self) -> Type<'c>;

    /// The size of each dimension, which may be [`DYNAMIC`], or `None` if it is unranked.
    fn shape(self) -> Option<&'c [i64]>;

    /// A type like this one with another shape and element type. The other parameters stay as they are.
    ///
    /// # Errors
    /// If there is no such type.
    fn reshaped(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<Type<'c>>;

    /// How many dimensions it has, or `None` if it is unranked.
    fn rank(self) -> Option<usize> {
        self.shape().map(<[i64]>::len)
    }

    /// Whether it is ranked and has no dynamic dimension.
    fn has_static_shape(self) -> bool {
        self.shape().is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// How many elements it has, or `None` if the shape is not static or the count does not fit an `i64`.
    fn element_count(self) -> Option<u64> {
        let shape = self.shape().filter(|shape| shape.iter().all(|&size| size >= 0))?;
        if shape.contains(&0) {
            return Some(0);
        }
        shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size)).map(i64::unsigned_abs)
    }
}

/// Marks a type that may be the element of a memref.
#[irkind::type_interface]
pub struct MemRefElementType;

/// Marks a type that may be the element of a vector.
#[irkind::type_interface]
pub struct VectorElementType;

/// An attribute that says how a memref's indices map to memory.
#[irkind::attr_interface(MemRefLayoutAttr)]
pub trait MemRefLayout<'c> {
    /// Checks that it suits a memref of this shape.
    ///
    /// # Errors
    /// If it does not.
    fn verify_layout(self, shape: &[i64]) -> Result<()>;

    /// Whether it says no more than having no layout does. A memref drops such a layout.
    fn is_identity(self) -> bool {
        false
    }
}

/// A memory space that has a say in which memrefs use it.
///
/// As in MLIR, an attribute of another dialect needs no interface to be a memory space.
#[irkind::attr_interface(MemorySpaceAttr)]
pub trait MemorySpace<'c> {
    /// Checks that a memref of this shape, or of none, and this element type may live there.
    ///
    /// # Errors
    /// If it may not.
    fn verify_memref(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<()>;
}

/// An encoding that has a say in which tensors use it.
///
/// As in MLIR, an attribute needs no interface to be an encoding.
#[irkind::attr_interface(TensorEncodingAttr)]
pub trait TensorEncoding<'c> {
    /// Checks that it suits a tensor of this shape and element type.
    ///
    /// # Errors
    /// If it does not.
    fn verify_encoding(self, shape: &[i64], element_type: Type<'c>) -> Result<()>;
}
