//! Where a memref's elements are: its strides and offset, and its layout as an affine map.

use super::shape::Shape;
use crate::{AffineMapAttr, DYNAMIC, MemRefLayoutAttr, MemRefType, StridedLayoutAttr, affine::summary::checked_count};
use irkind::{Context, Error, Result};

/// # Layout
impl<'c> MemRefType<'c> {
    /// The stride of each dimension, and the offset, in elements. Any of them may be [`DYNAMIC`].
    ///
    /// ```
    /// use irkind_builtin::{Builtin, DYNAMIC, MemRefType};
    ///
    /// let ctx = irkind::Context::new();
    /// ctx.load::<Builtin>();
    /// let strides = |text| ctx.parse::<MemRefType>(text).unwrap().strides_and_offset();
    /// assert_eq!(strides("memref<2x?x4xf32>")?, (&[DYNAMIC, 4, 1][..], 0));
    /// assert_eq!(strides("memref<2x3xf32, affine_map<(i, j) -> (i + j * 2 + 7)>>")?, (&[1, 2][..], 7));
    /// assert!(strides("memref<8xf32, affine_map<(i) -> (i mod 4)>>").is_err());
    /// # Ok::<(), irkind::Error>(())
    /// ```
    ///
    /// # Errors
    /// Where [`strided_layout`](Self::strided_layout) fails.
    #[inline]
    pub fn strides_and_offset(self) -> Result<(&'c [i64], i64)> {
        self.strided_layout().map(|layout| (layout.strides(), layout.offset()))
    }

    /// The strided layout that places elements as its own layout does.
    ///
    /// # Errors
    /// If there is none, the layout is opaque, or a stride overflows.
    #[inline]
    pub fn strided_layout(self) -> Result<StridedLayoutAttr<'c>> {
        match self.layout() {
            Some(layout) => layout.require::<MemRefLayoutAttr>()?.to_strided(self.shape()),
            None => StridedLayoutAttr::row_major(self.context(), self.shape()),
        }
    }

    /// Its layout as an affine map. With no layout, that is the identity.
    ///
    /// # Errors
    /// If the layout has no such map, or is opaque.
    pub fn layout_map(self) -> Result<AffineMapAttr<'c>> {
        match self.layout() {
            Some(layout) => layout.require::<MemRefLayoutAttr>()?.to_affine_map(),
            None => AffineMapAttr::try_identity(self.context(), checked_count(self.shape().len(), "dimensions")?),
        }
    }
}

impl<'c> StridedLayoutAttr<'c> {
    /// The strides of a memref of this shape that has no layout: the last dimension has the stride 1, and there are
    /// no gaps. As in MLIR, the strides before a dynamic or an empty dimension are [`DYNAMIC`].
    ///
    /// # Errors
    /// If a stride overflows.
    pub fn row_major(ctx: &'c Context, shape: &[i64]) -> Result<Self> {
        let mut strides = Shape::from_elem(1, shape.len());
        for dim in (1..shape.len()).rev() {
            strides[dim - 1] = match (strides[dim], shape[dim]) {
                (DYNAMIC, _) | (_, ..=0) => DYNAMIC,
                (stride, size) => stride.checked_mul(size).ok_or_else(|| Error::new("a stride overflows an `i64`"))?,
            };
        }
        Self::try_get(ctx, &strides)
    }
}
