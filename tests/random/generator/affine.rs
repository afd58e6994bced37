//! Affine expressions, maps and sets.

use super::{Generator, parts};
use irkind::{AnyHandle, Attribute, Result};
use irkind_builtin::{AffineExpr, AffineMapAttr, AffineOp, IntegerSetAttr, affine::AffineConstraint};

impl<'c> Generator<'c> {
    pub(super) fn affine_attribute(&mut self) -> Result<Attribute<'c>> {
        let (dims, symbols) = (self.rng.u32(..4), self.rng.u32(..3));
        match self.rng.u8(..4) {
            0 => Ok(self.expr(dims, symbols, 3).into()),
            1 => {
                let constraints =
                    self.few(|g| AffineConstraint { expr: g.result(dims, symbols), is_equality: g.rng.bool() });
                IntegerSetAttr::try_get(self.ctx, dims, symbols, &constraints).map(Into::into)
            }
            _ => self.affine_map(dims),
        }
    }

    pub(super) fn affine_map(&mut self, dims: u32) -> Result<Attribute<'c>> {
        let symbols = self.rng.u32(..3);
        AffineMapAttr::try_get(self.ctx, dims, symbols, &self.few(|g| g.result(dims, symbols))).map(Into::into)
    }

    /// An expression with no `a + (b + c)` in it. Maps and sets print that as MLIR does, with no parentheses,
    /// so it reads back as another handle.
    fn result(&mut self, dims: u32, symbols: u32) -> AffineExpr<'c> {
        let last_term = |expr| AffineExpr::operands_of(expr, AffineOp::Add).map(|(_, term)| term);
        let is_grouped = |part| AnyHandle::dyn_cast(part).and_then(last_term).and_then(last_term).is_some();
        loop {
            let expr = self.expr(dims, symbols, 3);
            if !parts(expr.into()).into_iter().any(is_grouped) {
                return expr;
            }
        }
    }

    fn expr(&mut self, dims: u32, symbols: u32, depth: u32) -> AffineExpr<'c> {
        use AffineOp::*;
        match self.rng.u8(..if depth == 0 { 4 } else { 12 }) {
            0..2 if dims > 0 => AffineExpr::dim(self.ctx, self.rng.u32(..dims)),
            2 if symbols > 0 => AffineExpr::symbol(self.ctx, self.rng.u32(..symbols)),
            0..4 => AffineExpr::constant(self.ctx, self.i64()),
            _ => {
                let op = self.pick(&[Add, Add, Add, Mul, Mul, FloorDiv, CeilDiv, Mod]);
                let lhs = self.expr(dims, symbols, depth - 1);
                let rhs = self.expr(if op == Add { dims } else { 0 }, symbols, depth - 1);
                lhs.try_apply(op, rhs).expect("the right operand is symbolic where it must be")
            }
        }
    }
}
