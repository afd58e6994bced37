//! The interfaces that several families of builtin kinds share.

use crate::{
    AffineMapAttr, DYNAMIC, DenseElementsAttr, FloatAttr, IntegerAttr, MemRefType, RankedTensorType, StridedLayoutAttr,
    VectorType,
};
use irkind::{Attribute, Error, Result, Type};

/// An attribute that has a type.
#[irkind::attr_interface(TypedAttr, inline_for(IntegerAttr, FloatAttr, DenseElementsAttr))]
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

    /// A type like this one with another shape.
    ///
    /// # Errors
    /// If there is no such type.
    fn with_shape(self, shape: &[i64]) -> Result<Type<'c>> {
        self.reshaped(Some(shape), self.element_type())
    }

    /// A type like this one with another element type.
    ///
    /// # Errors
    /// If there is no such type.
    fn with_element_type(self, element_type: Type<'c>) -> Result<Type<'c>> {
        self.reshaped(self.shape(), element_type)
    }

    /// How many dimensions it has, or `None` if it is unranked.
    fn rank(self) -> Option<usize> {
        self.shape().map(<[i64]>::len)
    }

    /// The size of the dimension `dim`, which may be [`DYNAMIC`], or `None` if it is unranked or has no such dimension.
    fn dim_size(self, dim: usize) -> Option<i64> {
        self.shape()?.get(dim).copied()
    }

    /// Whether it has a dimension `dim` whose size is [`DYNAMIC`].
    fn is_dynamic_dim(self, dim: usize) -> bool {
        self.dim_size(dim) == Some(DYNAMIC)
    }

    /// How many of its sizes are [`DYNAMIC`]. An unranked type has no sizes.
    fn dynamic_dim_count(self) -> usize {
        count_dynamic(self.shape().unwrap_or_default())
    }

    /// How many dynamic dimensions come before `dim`, or `None` if `dim` is not dynamic. That is the index of its size
    /// among the operands of an operation that allocates the type.
    fn dynamic_dim_index(self, dim: usize) -> Option<usize> {
        self.shape().filter(|_| self.is_dynamic_dim(dim)).map(|shape| count_dynamic(&shape[..dim]))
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

#[inline]
fn count_dynamic(shape: &[i64]) -> usize {
    shape.iter().filter(|&&size| size == DYNAMIC).count()
}

/// A type whose values hold an address in memory, as a memref's do. It is MLIR's `PtrLikeTypeInterface`.
#[irkind::type_interface(PtrLikeType)]
pub trait PtrLike<'c> {
    /// The memory space that it points into, or `None` for the default one.
    fn memory_space(self) -> Option<Attribute<'c>>;

    /// The type that it points to, or `None` if the pointer is opaque.
    fn pointee_type(self) -> Option<Type<'c>>;

    /// Whether a value holds more than the address, as a memref holds its sizes.
    fn has_ptr_metadata(self) -> bool;

    /// A type like this one that points into `space`. It points to `pointee` if that is given, and otherwise to what
    /// this one does.
    ///
    /// # Errors
    /// If there is no such type, as when an opaque pointer is given a `pointee`.
    fn retargeted(self, space: Option<Attribute<'c>>, pointee: Option<Type<'c>>) -> Result<Type<'c>>;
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

    /// Whether it places elements just as a memref with no layout does. A memref drops such a layout.
    fn is_identity(self) -> bool {
        false
    }

    /// The map from a memref's indices to where the element is.
    ///
    /// # Errors
    /// If no affine map describes the layout, which is the default.
    fn to_affine_map(self) -> Result<AffineMapAttr<'c>> {
        Err(Error::new(format_args!("the layout `{:?}` has no affine map", self.as_handle())))
    }

    /// The strided layout that places the elements of a memref of this shape as this layout does. By default it is
    /// worked out from the affine map.
    ///
    /// # Errors
    /// If there is none, or this layout does not suit the shape.
    fn to_strided(self, shape: &[i64]) -> Result<StridedLayoutAttr<'c>> {
        self.to_affine_map()?.to_strided(shape)
    }
}

/// A memory space that can refuse the memrefs that use it.
///
/// An attribute does not need this interface to be a memory space.
#[irkind::attr_interface(MemorySpaceAttr)]
pub trait MemorySpace<'c> {
    /// Checks that a memref of this shape and element type may live there. An unranked memref has no shape.
    ///
    /// # Errors
    /// If it may not.
    fn verify_memref(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<()>;
}

/// An encoding that can refuse the tensors that use it.
///
/// An attribute does not need this interface to be an encoding.
#[irkind::attr_interface(TensorEncodingAttr)]
pub trait TensorEncoding<'c> {
    /// Checks that it suits a tensor of this shape and element type.
    ///
    /// # Errors
    /// If it does not.
    fn verify_encoding(self, shape: &[i64], element_type: Type<'c>) -> Result<()>;
}
