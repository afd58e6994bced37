//! The value of an expression at a point.

use super::operand::{Node, Operand};
use crate::{AffineExpr, AffineOp};
use irkind::{Error, Result, ensure};

impl AffineExpr<'_> {
    /// Its value, given those of the dimensions and the symbols.
    ///
    /// ```
    /// use irkind_builtin::AffineExpr;
    ///
    /// let ctx = irkind::Context::new();
    /// let tile = AffineExpr::dim(&ctx, 0).floor_div(AffineExpr::symbol(&ctx, 0));
    /// assert_eq!(tile.evaluate(&[-7], &[2]), Ok(-4));
    /// assert!(tile.evaluate(&[-7], &[0]).is_err());
    /// ```
    ///
    /// # Errors
    /// If a value is missing, a part of it overflows, a divisor is zero, or that of a `mod` is negative.
    pub fn evaluate(self, dims: &[i64], symbols: &[i64]) -> Result<i64> {
        Operand::builtin(self)?;
        let (dim_count, symbol_count) = (self.min_dim_count(), self.min_symbol_count());
        ensure!(dim_count as usize <= dims.len(), "there is no value for `d{}`", dim_count - 1);
        ensure!(symbol_count as usize <= symbols.len(), "there is no value for `s{}`", symbol_count - 1);
        Point { dims, symbols }.sum(self)
    }
}

/// Checks that a point has exactly the dimensions and symbols of a map or a set.
pub(super) fn verify_point(dim_count: u32, symbol_count: u32, dims: &[i64], symbols: &[i64]) -> Result<()> {
    let (wanted, found) = ((dim_count as usize, symbol_count as usize), (dims.len(), symbols.len()));
    ensure!(wanted == found, "expected {wanted:?} values of dimensions and symbols, found {found:?}");
    Ok(())
}

struct Point<'p> {
    dims: &'p [i64],
    symbols: &'p [i64],
}

impl Point<'_> {
    fn sum(&self, mut expr: AffineExpr<'_>) -> Result<i64> {
        let mut total = 0;
        while let Some((rest, term)) = expr.operands_of(AffineOp::Add) {
            total += i128::from(self.sum(term)?);
            expr = rest;
        }
        total += i128::from(self.term(expr)?);
        total.try_into().map_err(|_| Error::new(format_args!("the sum {total} does not fit an `i64`")))
    }

    fn term(&self, expr: AffineExpr<'_>) -> Result<i64> {
        let binary = match Operand::of(expr).node {
            Node::Binary(binary) => binary,
            Node::Constant(value) => return Ok(value),
            Node::Dim(position) => return Ok(self.dims[position as usize]),
            Node::Symbol(position) => return Ok(self.symbols[position as usize]),
            Node::Foreign => unreachable!("only builtin kinds are operands"),
        };
        let (op, a, b) = (binary.op(), self.sum(binary.lhs())?, self.sum(binary.rhs())?);
        op.compute(a, b).ok_or_else(|| Error::new(format_args!("`{a} {op} {b}` is undefined or does not fit an `i64`")))
    }
}

impl AffineOp {
    /// `a op b`, unless that is undefined or overflows.
    #[inline]
    pub(super) fn compute(self, a: i64, b: i64) -> Option<i64> {
        // Rust's division rounds towards zero. This is the sign of the fraction that it drops.
        let dropped = || (a % b).signum() * b.signum();
        match self {
            Self::Add => a.checked_add(b),
            Self::Mul => a.checked_mul(b),
            Self::FloorDiv => Some(a.checked_div(b)? + dropped().min(0)),
            Self::CeilDiv => Some(a.checked_div(b)? + dropped().max(0)),
            Self::Mod => (b > 0).then(|| a.rem_euclid(b)),
        }
    }
}
