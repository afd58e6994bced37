//! Converts between strided layouts and affine maps.

use super::summary::checked_count;
use crate::{
    AffineBinaryExpr, AffineConstantExpr, AffineExpr, AffineMapAttr, AffineOp, AffineSymbolExpr, DYNAMIC,
    StridedLayoutAttr, types::shape::Shape,
};
use irkind::{Error, Result};

impl<'c> StridedLayoutAttr<'c> {
    /// The map from indices to a position in memory. Each dynamic value becomes a symbol, the offset first.
    ///
    /// ```
    /// use irkind_builtin::{DYNAMIC, StridedLayoutAttr};
    ///
    /// let ctx = irkind::Context::new();
    /// let map = StridedLayoutAttr::get_with(&ctx, &[DYNAMIC, 1], DYNAMIC).to_affine_map()?;
    /// assert_eq!(map.to_string(), "affine_map<(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1)>");
    /// # Ok::<(), irkind::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the map would be larger than [`MAX_AFFINE_SIZE`](crate::affine::MAX_AFFINE_SIZE).
    pub fn to_affine_map(self) -> Result<AffineMapAttr<'c>> {
        let (ctx, dim_count) = (self.context(), checked_count(self.strides().len(), "dimensions")?);
        let mut symbol_count = 0;
        let mut operand = |value: i64| -> Result<AffineExpr<'c>> {
            if value != DYNAMIC {
                return AffineConstantExpr::try_get(ctx, value).map(Into::into);
            }
            symbol_count += 1;
            AffineSymbolExpr::try_get(ctx, symbol_count - 1).map(Into::into)
        };
        let mut sum = operand(self.offset())?;
        for (position, &stride) in (0..).zip(self.strides()) {
            let term = AffineExpr::dim(ctx, position).try_apply(AffineOp::Mul, operand(stride)?)?;
            sum = sum.try_apply(AffineOp::Add, term)?;
        }
        AffineMapAttr::try_get(ctx, dim_count, symbol_count, &[sum])
    }
}

impl<'c> AffineMapAttr<'c> {
    /// The strided layout that places the elements of a memref of this shape as this map does.
    pub(crate) fn strided_layout(self, shape: &[i64]) -> Result<StridedLayoutAttr<'c>> {
        let mut found = Strides { strides: Shape::from_elem(0, self.dim_count() as usize), offset: 0 };
        match self.results() {
            _ if self.is_identity() => StridedLayoutAttr::row_major(self.context(), shape),
            [position] if found.add(position.simplified(), 1).is_some() => {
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
    /// Adds `expr * scale`. It is `None` if `expr` divides, or if a value overflows.
    fn add(&mut self, expr: AffineExpr<'_>, scale: i64) -> Option<()> {
        let Some(binary) = expr.dyn_cast::<AffineBinaryExpr>() else {
            let (total, amount) = match expr.as_dim() {
                Some(position) => (&mut self.strides[position as usize], scale),
                None => (&mut self.offset, scaled(scale, expr)?),
            };
            *total = combine(*total, amount, i64::checked_add)?;
            return Some(());
        };
        match binary.op() {
            AffineOp::Add => expr.terms_last_first().iter().try_for_each(|&term| self.add(term, scale)),
            AffineOp::Mul => self.add(binary.lhs(), scaled(scale, binary.rhs())?),
            AffineOp::FloorDiv | AffineOp::CeilDiv | AffineOp::Mod => None,
        }
    }
}

/// `scale` times a constant or a symbolic expression.
fn scaled(scale: i64, factor: AffineExpr<'_>) -> Option<i64> {
    combine(scale, factor.as_constant().unwrap_or(DYNAMIC), i64::checked_mul)
}

fn combine(a: i64, b: i64, op: fn(i64, i64) -> Option<i64>) -> Option<i64> {
    if a == DYNAMIC || b == DYNAMIC { Some(DYNAMIC) } else { op(a, b) }
}
