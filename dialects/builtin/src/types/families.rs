//! The abstract kinds for any tensor and any memref, and the accessors that they take from their descendants.

use crate::{Builtin, MemRefElementType, MemRefType, PtrLikeType, RankedTensorType, Shaped, ShapedType};
use irkind::{Attribute, Result, Type};

/// A tensor, ranked or not.
///
/// A kind of your own with this supertype must implement [`ShapedType`], or the accessors here panic for it.
///
/// ```
/// use irkind_builtin::{Builtin, TensorType};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Builtin>();
/// let ranks = ["tensor<2x?xi8>", "tensor<*xi8>"].map(|text| ctx.parse::<TensorType>(text).unwrap().rank());
/// assert_eq!(ranks, [Some(2), None]);
/// ```
#[irkind::type_def(dialect = Builtin, mnemonic = "any_tensor", abstract)]
pub struct TensorType;

/// A memref, ranked or not.
///
/// A kind of your own with this supertype must implement [`ShapedType`], or the accessors here panic for it.
#[irkind::type_def(dialect = Builtin, mnemonic = "any_memref", abstract, implements(MemRefElementType))]
pub struct BaseMemRefType;

impl<'c> BaseMemRefType<'c> {
    /// Its memory space, or `None` for the default one.
    #[inline]
    pub fn memory_space(self) -> Option<Attribute<'c>> {
        self.dyn_cast::<PtrLikeType>()?.memory_space()
    }
}

/// Gives an abstract kind the methods of [`ShapedType`].
macro_rules! shaped_accessors {
    ($($kind:ident, mostly $ranked:ident;)*) => {$(
        impl<'c> From<$kind<'c>> for ShapedType<'c> {
            #[inline]
            #[track_caller]
            fn from(ty: $kind<'c>) -> Self {
                // The usual kind has its table at hand, so nothing is looked up for it.
                ty.dyn_cast::<$ranked>().map_or_else(|| ty.cast(), Into::into)
            }
        }

        impl<'c> $kind<'c> {
            shaped_accessors! { @methods $ranked
                element_type() -> Type<'c>;
                shape() -> Option<&'c [i64]>;
                rank() -> Option<usize>;
                has_static_shape() -> bool;
                element_count() -> Option<u64>;
                dim_size(dim: usize) -> Option<i64>;
                is_dynamic_dim(dim: usize) -> bool;
                dynamic_dim_count() -> usize;
                dynamic_dim_index(dim: usize) -> Option<usize>;
                reshaped(shape: Option<&[i64]>, element_type: Type<'c>) -> Result<Type<'c>>;
                with_shape(shape: &[i64]) -> Result<Type<'c>>;
                with_element_type(element_type: Type<'c>) -> Result<Type<'c>>;
            }
        }
    )*};
    (@methods $ranked:ident $($method:ident($($argument:ident: $ty:ty),*) -> $result:ty;)*) => {$(
        #[doc = concat!("See [`ShapedType::", stringify!($method), "`].")]
        #[inline]
        #[track_caller]
        pub fn $method(self, $($argument: $ty),*) -> $result {
            match self.dyn_cast::<$ranked>() {
                Some(ranked) => Shaped::$method(ranked, $($argument),*),
                None => self.cast::<ShapedType>().$method($($argument),*),
            }
        }
    )*};
}

shaped_accessors! {
    TensorType, mostly RankedTensorType;
    BaseMemRefType, mostly MemRefType;
}
