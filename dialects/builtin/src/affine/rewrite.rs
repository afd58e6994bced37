//! The local rewrites that are applied as an expression is built. They give the same trees as MLIR's operators.
//!
//! The operands have been rewritten already, so a rewrite looks only at their outermost operators. Where two rewrites
//! apply, the choice shows in the printed text, so their order matters. None is applied if a constant would overflow.
//!
//! One rewrite may call for others. Those wait in a list, so that no depth of nesting takes more stack.

use super::operand::{Node, Operand};
use crate::{
    AffineBinaryExpr, AffineBinaryExprParams, AffineConstantExpr, AffineExpr,
    AffineOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul},
};
use irkind::{Context, Result, ensure};
use smallvec::SmallVec;
use std::iter::successors;

/// Builds expressions of one context.
pub(super) struct Simplifier<'c> {
    ctx: &'c Context,
    /// How many terms of existing sums have been rebuilt. The parser pays for these from its budget, because they are
    /// the only work here that the length of the text does not bound.
    pub(super) rebuilt_terms: usize,
}

/// What the operation `lhs op rhs` is rewritten to. `x` and `y` stand for expressions, `a` and `b` for constants.
enum Rewrite<'c> {
    /// `x`
    Expr(AffineExpr<'c>),
    /// `a`
    Constant(i64),
    /// `x op y`
    Apply(AffineOp, AffineExpr<'c>, AffineExpr<'c>),
    /// `x op a`
    ApplyConstant(AffineOp, AffineExpr<'c>, i64),
    /// `(x op rhs) op a`, which keeps the constant outermost.
    Lift(AffineExpr<'c>, i64),
    /// `x + (y + rhs)`
    Regroup(AffineExpr<'c>, AffineExpr<'c>),
    /// `lhs floordiv a`, term by term.
    Distribute(i64),
}

/// What is to be done with the `result` of the current operation.
enum Then<'c> {
    /// `result op x`
    Apply(AffineOp, AffineExpr<'c>),
    /// `x + result`
    AddTo(AffineExpr<'c>),
    /// `result + x floordiv y`
    AddQuotient(AffineExpr<'c>, AffineExpr<'c>),
}

impl<'c> Simplifier<'c> {
    #[inline]
    pub(super) fn new(ctx: &'c Context) -> Self {
        Self { ctx, rebuilt_terms: 0 }
    }

    #[inline(never)]
    pub(super) fn constant(&self, value: i64) -> Result<AffineExpr<'c>> {
        AffineConstantExpr::try_get(self.ctx, value).map(Into::into)
    }

    #[inline]
    pub(super) fn negate(&mut self, expr: AffineExpr<'c>) -> Result<AffineExpr<'c>> {
        match expr.as_constant().and_then(i64::checked_neg) {
            Some(0) => Ok(expr),
            Some(value) => self.constant(value),
            None => self.apply(Mul, expr, self.constant(-1)?),
        }
    }

    /// `lhs op rhs`, simplified.
    pub(super) fn apply(
        &mut self,
        mut op: AffineOp,
        mut lhs: AffineExpr<'c>,
        mut rhs: AffineExpr<'c>,
    ) -> Result<AffineExpr<'c>> {
        let mut pending = SmallVec::<[Then; 4]>::new();
        loop {
            let (left, right) = (Operand::builtin(lhs)?, Operand::builtin(rhs)?);
            verify_affine(op, left, right)?;
            let result = match rewrite(op, left, right) {
                None => AffineBinaryExpr::from_params(self.ctx, AffineBinaryExprParams { op, lhs, rhs })?.into(),
                Some(Rewrite::Expr(x)) => x,
                Some(Rewrite::Constant(a)) => self.constant(a)?,
                Some(Rewrite::Apply(next, x, y)) => {
                    (op, lhs, rhs) = (next, x, y);
                    continue;
                }
                Some(Rewrite::ApplyConstant(next, x, a)) => {
                    (op, lhs, rhs) = (next, x, self.constant(a)?);
                    continue;
                }
                Some(Rewrite::Lift(x, a)) => {
                    pending.push(Then::Apply(op, self.constant(a)?));
                    lhs = x;
                    continue;
                }
                Some(Rewrite::Regroup(x, y)) => {
                    pending.push(Then::AddTo(x));
                    (lhs, self.rebuilt_terms) = (y, self.rebuilt_terms + 1);
                    continue;
                }
                Some(Rewrite::Distribute(a)) => {
                    while let Some((rest, term)) = separable(Operand::of(lhs), a) {
                        pending.push(Then::AddQuotient(term, rhs));
                        (lhs, self.rebuilt_terms) = (rest, self.rebuilt_terms + 1);
                    }
                    continue;
                }
            };
            (op, lhs, rhs) = match pending.pop() {
                None => return Ok(result),
                Some(Then::Apply(op, x)) => (op, result, x),
                Some(Then::AddTo(x)) => (Add, x, result),
                Some(Then::AddQuotient(x, y)) => {
                    pending.push(Then::AddTo(result));
                    (FloorDiv, x, y)
                }
            };
        }
    }
}

#[inline(always)]
fn verify_affine(op: AffineOp, lhs: Operand<'_>, rhs: Operand<'_>) -> Result<()> {
    if op != Add && !rhs.is_symbolic() {
        ensure!(op == Mul, "the right operand of `{op}` has a dimension in it, which is not affine");
        ensure!(lhs.is_symbolic(), "both operands of `*` have a dimension in them, which is not affine");
    }
    Ok(())
}

/// Checks that `lhs op rhs` is affine, and that [`Simplifier::apply`] would leave it as it is.
pub(super) fn verify_simplified<'c>(op: AffineOp, lhs: Operand<'c>, rhs: Operand<'c>) -> Result<()> {
    verify_affine(op, lhs, rhs)?;
    ensure!(rewrite(op, lhs, rhs).is_none(), "this `{op}` simplifies: use `AffineExpr::try_apply`");
    Ok(())
}

#[inline(always)]
fn rewrite<'c>(op: AffineOp, lhs: Operand<'c>, rhs: Operand<'c>) -> Option<Rewrite<'c>> {
    match (op, lhs.as_constant(), rhs.as_constant()) {
        (_, Some(a), Some(b)) => op.compute(a, b).map(Rewrite::Constant),
        (Add | Mul, ..) if belongs_right_of(lhs, rhs) => Some(Rewrite::Apply(op, rhs.expr, lhs.expr)),
        (Add, _, Some(0)) | (Mul | FloorDiv | CeilDiv, _, Some(1)) => Some(Rewrite::Expr(lhs.expr)),
        (Mul, _, Some(0)) => Some(Rewrite::Expr(rhs.expr)),
        (Add, _, Some(b)) => merge_constants(Add, lhs, b).or_else(|| like_terms(lhs, rhs)),
        (Mul, _, Some(b)) => merge_constants(Mul, lhs, b),
        (Add, _, None) => add_term(lhs, rhs).or_else(|| regroup(lhs, rhs)),
        (Mul, _, None) => lift(Mul, lhs),
        (FloorDiv | CeilDiv, _, Some(b)) if b != 0 => quotient(op, lhs, b),
        (Mod, _, Some(b)) if b > 0 => remainder(lhs, b),
        _ => None,
    }
}

/// The rewrites of `lhs + term`, where `term` is no constant, other than [`regroup`].
#[inline(always)]
fn add_term<'c>(lhs: Operand<'c>, term: Operand<'c>) -> Option<Rewrite<'c>> {
    like_terms(lhs, term).or_else(|| lift(Add, lhs)).or_else(|| hidden_remainder(lhs, term))
}

/// Whether the operands of `+` or `*` change places: constants go last, symbolic operands after those with a
/// dimension, and two bare dimensions or two bare symbols by position.
#[inline(always)]
fn belongs_right_of(lhs: Operand<'_>, rhs: Operand<'_>) -> bool {
    match (lhs.node, rhs.node) {
        (Node::Dim(left), Node::Dim(right)) | (Node::Symbol(left), Node::Symbol(right)) => left > right,
        (Node::Constant(_), _) => true,
        _ => lhs.is_symbolic() && !rhs.is_symbolic(),
    }
}

/// `(x op a) op b` is `x op (a op b)`.
#[inline(always)]
fn merge_constants(op: AffineOp, lhs: Operand<'_>, b: i64) -> Option<Rewrite<'_>> {
    let (x, a) = lhs.split_constant(op)?;
    Some(Rewrite::ApplyConstant(op, x, op.compute(a, b)?))
}

/// `x * a + x * b` is `x * (a + b)`, where a factor may be an unwritten 1.
#[inline(always)]
fn like_terms<'c>(lhs: Operand<'c>, rhs: Operand<'c>) -> Option<Rewrite<'c>> {
    let (x, a) = lhs.split_constant(Mul).unwrap_or((lhs.expr, 1));
    let (y, b) = rhs.split_constant(Mul).unwrap_or((rhs.expr, 1));
    a.checked_add(b).filter(|_| x == y).map(|factor| Rewrite::ApplyConstant(Mul, x, factor))
}

/// `(x op a) op y` is `(x op y) op a`, unless `x` ends in a constant too.
///
/// Constants stand in a row only where merging them would overflow. Such a row may be of any length, and moving all of
/// it for each `y` would take quadratic time.
#[inline(always)]
fn lift(op: AffineOp, lhs: Operand<'_>) -> Option<Rewrite<'_>> {
    let (x, a) = lhs.split_constant(op)?;
    x.split_constant(op).is_none().then_some(Rewrite::Lift(x, a))
}

/// `x - (x floordiv q) * q` is `x mod q`, for a `q` that is symbolic or positive.
#[inline(always)]
fn hidden_remainder<'c>(x: Operand<'c>, term: Operand<'c>) -> Option<Rewrite<'c>> {
    let Node::Binary(term) = term.node else { return None };
    let (x, factor) = (x.expr, term.rhs().as_constant().filter(|_| term.op() != Add)?);
    let (quotient, q) = match term.lhs().operands_of(Mul) {
        // Dividing by -1 negates as well as multiplying does.
        Some((quotient, q)) if factor == -1 && q.as_constant() != Some(i64::MIN) => (quotient, q),
        _ => {
            let (_, q) = term.lhs().operands_of(FloorDiv)?;
            let cancels = term.op() == Mul && q.as_constant().is_some_and(|q| q > 0 && -q == factor);
            cancels.then_some((term.lhs(), q))?
        }
    };
    (quotient.operands_of(FloorDiv)? == (x, q)).then_some(Rewrite::Apply(Mod, x, q))
}

/// `(x + y) + t` is `x + (y + t)` if `t` is a multiple of a `floordiv` and `y + t` can be rewritten. This finds the
/// `mod` in `x + y - (y floordiv q) * q`.
#[inline(always)]
fn regroup<'c>(sum: Operand<'c>, term: Operand<'c>) -> Option<Rewrite<'c>> {
    term.operands_of(Mul)?.0.operands_of(FloorDiv)?;
    let (x, y) = sum.operands_of(Add)?;
    let mut tails = successors(Some(Operand::of(y)), |tail| Some(Operand::of(tail.operands_of(Add)?.1)));
    tails.any(|tail| belongs_right_of(tail, term) || add_term(tail, term).is_some()).then_some(Rewrite::Regroup(x, y))
}

/// The operands of a sum, if at least one is a multiple of `by`.
fn separable(sum: Operand<'_>, by: i64) -> Option<(AffineExpr<'_>, AffineExpr<'_>)> {
    sum.operands_of(Add).filter(|&(x, y)| [x, y].into_iter().any(|term| Operand::of(term).is_known_multiple_of(by)))
}

/// `(x * a) div b` is `x * (a / b)` if that is exact. `floordiv` also distributes over a sum with such a term.
#[inline(always)]
fn quotient(op: AffineOp, lhs: Operand<'_>, by: i64) -> Option<Rewrite<'_>> {
    match lhs.split_constant(Mul) {
        Some((x, a)) => (a.checked_rem(by)? == 0).then(|| Rewrite::ApplyConstant(Mul, x, a / by)),
        None => (op == FloorDiv && separable(lhs, by).is_some()).then_some(Rewrite::Distribute(by)),
    }
}

/// Drops from `lhs mod by` what cannot change it: a term that is a multiple of `by`, or an inner `mod` by a multiple.
#[inline(always)]
fn remainder(lhs: Operand<'_>, by: i64) -> Option<Rewrite<'_>> {
    if lhs.is_known_multiple_of(by) {
        return Some(Rewrite::Constant(0));
    }
    let rest = match separable(lhs, by) {
        Some((x, y)) if Operand::of(x).is_known_multiple_of(by) => y,
        Some((x, _)) => x,
        None => lhs.split_constant(Mod).filter(|&(_, a)| a > 0 && a % by == 0)?.0,
    };
    Some(Rewrite::ApplyConstant(Mod, rest, by))
}
