//! The operators and methods that combine expressions.

use super::rewrite::Simplifier;
use crate::{AffineConstantExpr, AffineExpr, AffineOp};
use irkind::{Context, OrPanic, Result};
use std::ops::{Add, Mul, Neg, Sub};

/// What an [`AffineExpr`] can be combined with: another one, or an `i64`.
pub trait AffineOperand<'c> {
    /// The operand as an expression of `ctx`.
    ///
    /// # Errors
    /// If it is of another context.
    fn into_expr(self, ctx: &'c Context) -> Result<AffineExpr<'c>>;
}

impl<'c> AffineOperand<'c> for AffineExpr<'_> {
    #[inline]
    fn into_expr(self, ctx: &'c Context) -> Result<AffineExpr<'c>> {
        ctx.adopt(self)
    }
}

impl<'c> AffineOperand<'c> for i64 {
    #[inline]
    fn into_expr(self, ctx: &'c Context) -> Result<AffineExpr<'c>> {
        AffineConstantExpr::try_get(ctx, self).map(Into::into)
    }
}

/// The operators `+`, `-` and `*` panic where [`try_apply`](Self::try_apply) fails.
impl<'c> AffineExpr<'c> {
    /// `self op rhs`, simplified.
    ///
    /// ```
    /// use irkind_builtin::{AffineExpr, AffineOp};
    ///
    /// let ctx = irkind::Context::new();
    /// let i = AffineExpr::dim(&ctx, 0);
    /// assert_eq!((i * 8).try_apply(AffineOp::FloorDiv, 4), Ok(i * 2));
    /// assert!(i.try_apply(AffineOp::Mul, i).is_err());
    /// ```
    ///
    /// # Errors
    /// If both factors of a product or a divisor have a dimension in them, which is not affine; if the result is
    /// past [`MAX_AFFINE_SIZE`](crate::affine::MAX_AFFINE_SIZE) or [`MAX_AFFINE_DEPTH`](crate::affine::MAX_AFFINE_DEPTH); or if
    /// `rhs` is of another context. As in MLIR, dividing by zero is no error until it is evaluated.
    pub fn try_apply(self, op: AffineOp, rhs: impl AffineOperand<'c>) -> Result<Self> {
        let rhs = rhs.into_expr(self.context())?;
        Simplifier::new(self.context()).apply(op, self, rhs)
    }

    /// `self - rhs`, simplified.
    ///
    /// # Errors
    /// As for [`try_apply`](Self::try_apply).
    pub fn try_sub(self, rhs: impl AffineOperand<'c>) -> Result<Self> {
        self.try_apply(AffineOp::Add, rhs.into_expr(self.context())?.try_apply(AffineOp::Mul, -1)?)
    }

    /// `self floordiv rhs`: the quotient, rounded down.
    ///
    /// # Panics
    /// Where [`try_apply`](Self::try_apply) fails.
    #[must_use]
    #[track_caller]
    pub fn floor_div(self, rhs: impl AffineOperand<'c>) -> Self {
        self.try_apply(AffineOp::FloorDiv, rhs).or_panic()
    }

    /// `self ceildiv rhs`: the quotient, rounded up.
    ///
    /// # Panics
    /// Where [`try_apply`](Self::try_apply) fails.
    #[must_use]
    #[track_caller]
    pub fn ceil_div(self, rhs: impl AffineOperand<'c>) -> Self {
        self.try_apply(AffineOp::CeilDiv, rhs).or_panic()
    }

    /// `self mod rhs`: the remainder, which unlike that of Rust's `%` is never negative.
    ///
    /// # Panics
    /// Where [`try_apply`](Self::try_apply) fails.
    #[must_use]
    #[track_caller]
    pub fn modulo(self, rhs: impl AffineOperand<'c>) -> Self {
        self.try_apply(AffineOp::Mod, rhs).or_panic()
    }
}

/// Implements an operator for an expression and any operand, and for an `i64` and an expression.
macro_rules! operator {
    ($name:ident::$method:ident, $fallible:ident($($op:path)?)) => {
        impl<'c, Rhs: AffineOperand<'c>> $name<Rhs> for AffineExpr<'c> {
            type Output = Self;

            #[track_caller]
            fn $method(self, rhs: Rhs) -> Self {
                self.$fallible($($op,)? rhs).or_panic()
            }
        }

        impl<'c> $name<AffineExpr<'c>> for i64 {
            type Output = AffineExpr<'c>;

            #[track_caller]
            fn $method(self, rhs: AffineExpr<'c>) -> AffineExpr<'c> {
                AffineExpr::constant(rhs.context(), self).$method(rhs)
            }
        }
    };
}

operator!(Add::add, try_apply(AffineOp::Add));
operator!(Sub::sub, try_sub());
operator!(Mul::mul, try_apply(AffineOp::Mul));

impl Neg for AffineExpr<'_> {
    type Output = Self;

    #[track_caller]
    fn neg(self) -> Self {
        self * -1
    }
}
