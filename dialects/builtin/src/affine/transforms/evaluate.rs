//! The value of an expression or a map at a point.

use crate::affine::operand::{Node, Operand};
use crate::{AffineBinaryExpr, AffineExpr, AffineMapAttr, AffineOp, IntegerSetAttr};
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
        let leaf = |leaf| match Operand::of(leaf).node {
            Node::Constant(value) => Ok(value.into()),
            Node::Dim(position) => Ok(dims[position as usize].into()),
            Node::Symbol(position) => Ok(symbols[position as usize].into()),
            Node::Binary(_) | Node::Foreign => unreachable!("only builtin kinds are operands"),
        };
        // A sum has 128 bits until it is used, so that the order of its terms does not decide whether it overflows.
        let narrow =
            |sum: i128| sum.try_into().map_err(|_| Error::new(format_args!("the sum {sum} does not fit an `i64`")));
        let combine = |binary: AffineBinaryExpr, a, b| match binary.op() {
            AffineOp::Add => Ok(a + b),
            op => (op.compute(narrow(a)?, narrow(b)?).map(i128::from))
                .ok_or_else(|| Error::new(format_args!("`{a} {op} {b}` is undefined or does not fit an `i64`"))),
        };
        narrow(self.fold(leaf, combine)?)
    }
}

impl AffineMapAttr<'_> {
    /// The value of each result.
    ///
    /// # Errors
    /// Unless there is one value for each dimension and symbol, or where [`AffineExpr::evaluate`] fails.
    pub fn evaluate(self, dims: &[i64], symbols: &[i64]) -> Result<Vec<i64>> {
        verify_point(self.dim_count(), self.symbol_count(), dims, symbols)?;
        self.results().iter().map(|result| result.evaluate(dims, symbols)).collect()
    }
}

impl IntegerSetAttr<'_> {
    /// Whether the point meets every constraint. They are tried in order, up to the first that it does not meet.
    ///
    /// # Errors
    /// Unless there is one value for each dimension and symbol, or where [`AffineExpr::evaluate`] fails.
    pub fn contains(self, dims: &[i64], symbols: &[i64]) -> Result<bool> {
        verify_point(self.dim_count(), self.symbol_count(), dims, symbols)?;
        for constraint in self.constraints() {
            let value = constraint.expr.evaluate(dims, symbols)?;
            if value < 0 || (constraint.is_equality && value > 0) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Checks that a point has exactly the dimensions and symbols of a map or a set.
fn verify_point(dim_count: u32, symbol_count: u32, dims: &[i64], symbols: &[i64]) -> Result<()> {
    let (wanted, found) = ((dim_count as usize, symbol_count as usize), (dims.len(), symbols.len()));
    ensure!(wanted == found, "expected {wanted:?} values of dimensions and symbols, found {found:?}");
    Ok(())
}
