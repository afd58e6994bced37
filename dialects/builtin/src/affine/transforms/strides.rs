//! Finds the strides that an affine map stands for.

use crate::{AffineBinaryExpr, AffineExpr, AffineMapAttr, AffineOp, DYNAMIC, StridedLayoutAttr, types::shape::Shape};
use irkind::{Error, Result};
use smallvec::{SmallVec, smallvec};

impl<'c> AffineMapAttr<'c> {
    /// The strided layout that places the elements of a memref of this shape as this map does.
    pub(crate) fn strided_layout(self, shape: &[i64]) -> Result<StridedLayoutAttr<'c>> {
        let mut found = Strides { strides: Shape::from_elem(0, self.dim_count() as usize), offset: 0 };
        match self.results() {
            _ if self.is_identity() => StridedLayoutAttr::row_major(self.context(), shape),
            [position] if found.add(position.simplified()).is_some() => {
                StridedLayoutAttr::try_get_with(self.context(), &found.strides, found.offset)
            }
            _ => Err(Error::new(format_args!("`{self:?}` cannot be expressed by strides"))),
        }
    }
}

/// The strides and the offset of the terms that have been seen. Any value that depends on a symbol is [`DYNAMIC`].
struct Strides {
    strides: Shape,
    offset: i64,
}

impl Strides {
    /// Adds the terms of `expr`. It is `None` if `expr` divides, or if a value overflows.
    fn add(&mut self, expr: AffineExpr<'_>) -> Option<()> {
        let mut pending: SmallVec<[_; 8]> = smallvec![(expr, 1)];
        while let Some((expr, scale)) = pending.pop() {
            if let Some(binary) = expr.dyn_cast::<AffineBinaryExpr>() {
                match binary.op() {
                    AffineOp::Add => pending.extend([(binary.lhs(), scale), (binary.rhs(), scale)]),
                    AffineOp::Mul => pending.push((binary.lhs(), scaled(scale, binary.rhs())?)),
                    AffineOp::FloorDiv | AffineOp::CeilDiv | AffineOp::Mod => return None,
                }
                continue;
            }
            let (total, amount) = match expr.as_dim() {
                Some(position) => (&mut self.strides[position as usize], scale),
                None => (&mut self.offset, scaled(scale, expr)?),
            };
            *total = combine(*total, amount, i64::checked_add)?;
        }
        Some(())
    }
}

/// `scale` times a constant or a symbolic expression.
fn scaled(scale: i64, factor: AffineExpr<'_>) -> Option<i64> {
    combine(scale, factor.as_constant().unwrap_or(DYNAMIC), i64::checked_mul)
}

fn combine(a: i64, b: i64, op: fn(i64, i64) -> Option<i64>) -> Option<i64> {
    if a == DYNAMIC || b == DYNAMIC { Some(DYNAMIC) } else { op(a, b) }
}
