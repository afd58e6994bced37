//! The local rewrites that are applied as an expression is built. They give the same trees as MLIR's operators.
//!
//! The operands have been rewritten already, so a rewrite looks only at their outermost operators. Where two rewrites
//! apply, the choice shows in the printed text, so their order matters. None is applied if a constant would overflow.
//!
//! A sum leans left and may be very long, so its left side is followed by a loop. All other recursion is bounded
//! by [`MAX_AFFINE_DEPTH`](crate::MAX_AFFINE_DEPTH).

use crate::{
    AffineBinaryExpr, AffineBinaryExprParams, AffineConstantExpr, AffineExpr,
    AffineOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul},
};
use irkind::{Context, Result, ensure};
use smallvec::SmallVec;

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

impl<'c> Simplifier<'c> {
    #[inline]
    pub(super) fn new(ctx: &'c Context) -> Self {
        Self { ctx, rebuilt_terms: 0 }
    }

    #[inline]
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
        verify_affine(op, lhs, rhs)?;
        while let Some(rewrite) = rewrite(op, lhs, rhs) {
            (op, lhs, rhs) = match rewrite {
                Rewrite::Expr(x) => return Ok(x),
                Rewrite::Constant(a) => return self.constant(a),
                Rewrite::Apply(op, x, y) => (op, x, y),
                Rewrite::ApplyConstant(op, x, a) => (op, x, self.constant(a)?),
                Rewrite::Lift(x, a) => (op, self.apply(op, x, rhs)?, self.constant(a)?),
                Rewrite::Regroup(x, y) => {
                    self.rebuilt_terms += 1;
                    (Add, x, self.apply(Add, y, rhs)?)
                }
                Rewrite::Distribute(a) => return self.distribute(lhs, a),
            };
        }
        self.node(op, lhs, rhs)
    }

    fn node(&self, op: AffineOp, lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Result<AffineExpr<'c>> {
        let params = AffineBinaryExprParams { op, lhs, rhs, summary: Default::default() };
        AffineBinaryExpr::from_params(self.ctx, params).map(Into::into)
    }

    fn distribute(&mut self, mut head: AffineExpr<'c>, by: i64) -> Result<AffineExpr<'c>> {
        let mut terms = SmallVec::<[_; 8]>::new();
        while let Some((rest, term)) = separable(head, by) {
            terms.push(term);
            head = rest;
        }
        self.rebuilt_terms += terms.len();
        let by = self.constant(by)?;
        let mut sum = self.apply(FloorDiv, head, by)?;
        while let Some(term) = terms.pop() {
            let quotient = self.apply(FloorDiv, term, by)?;
            sum = self.apply(Add, sum, quotient)?;
        }
        Ok(sum)
    }
}

#[inline]
fn verify_affine(op: AffineOp, lhs: AffineExpr<'_>, rhs: AffineExpr<'_>) -> Result<()> {
    if op != Add && !rhs.is_symbolic() {
        ensure!(op == Mul, "the right operand of `{op}` has a dimension in it, which is not affine");
        ensure!(lhs.is_symbolic(), "both operands of `*` have a dimension in them, which is not affine");
    }
    Ok(())
}

/// Checks that `lhs op rhs` is affine, and that [`Simplifier::apply`] would leave it as it is.
pub(super) fn verify_simplified<'c>(op: AffineOp, lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Result<()> {
    verify_affine(op, lhs, rhs)?;
    ensure!(rewrite(op, lhs, rhs).is_none(), "this `{op}` simplifies: use `AffineExpr::try_apply`");
    Ok(())
}

#[inline]
fn rewrite<'c>(op: AffineOp, lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Option<Rewrite<'c>> {
    match (op, lhs.as_constant(), rhs.as_constant()) {
        (_, Some(a), Some(b)) => op.compute(a, b).map(Rewrite::Constant),
        (Add | Mul, ..) if belongs_right_of(lhs, rhs) => Some(Rewrite::Apply(op, rhs, lhs)),
        (Add, _, Some(0)) | (Mul | FloorDiv | CeilDiv, _, Some(1)) => Some(Rewrite::Expr(lhs)),
        (Mul, _, Some(0)) => Some(Rewrite::Expr(rhs)),
        (Add, _, Some(b)) => merge_constants(Add, lhs, b).or_else(|| like_terms(lhs, rhs)),
        (Mul, _, Some(b)) => merge_constants(Mul, lhs, b),
        (Add, _, None) => like_terms(lhs, rhs)
            .or_else(|| lift(Add, lhs))
            .or_else(|| hidden_remainder(lhs, rhs))
            .or_else(|| regroup(lhs, rhs)),
        (Mul, _, None) => lift(Mul, lhs),
        (FloorDiv | CeilDiv, _, Some(b)) if b != 0 => quotient(op, lhs, b),
        (Mod, _, Some(b)) if b > 0 => remainder(lhs, b),
        _ => None,
    }
}

/// Whether the operands of `+` or `*` change places: constants go last, symbolic operands after those with a
/// dimension, and two bare dimensions or two bare symbols by position.
#[inline]
fn belongs_right_of(lhs: AffineExpr<'_>, rhs: AffineExpr<'_>) -> bool {
    let positions = lhs.as_dim().zip(rhs.as_dim()).or_else(|| lhs.as_symbol().zip(rhs.as_symbol()));
    match positions {
        Some((left, right)) => left > right,
        None => lhs.as_constant().is_some() || (lhs.is_symbolic() && !rhs.is_symbolic()),
    }
}

/// `(x op a) op b` is `x op (a op b)`.
fn merge_constants(op: AffineOp, lhs: AffineExpr<'_>, b: i64) -> Option<Rewrite<'_>> {
    let (x, a) = lhs.split_constant(op)?;
    Some(Rewrite::ApplyConstant(op, x, op.compute(a, b)?))
}

/// `x * a + x * b` is `x * (a + b)`, where a factor may be an unwritten 1.
fn like_terms<'c>(lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Option<Rewrite<'c>> {
    let [(x, a), (y, b)] = [lhs, rhs].map(|term| term.split_constant(Mul).unwrap_or((term, 1)));
    a.checked_add(b).filter(|_| x == y).map(|factor| Rewrite::ApplyConstant(Mul, x, factor))
}

/// `(x op a) op y` is `(x op y) op a`, unless `x` ends in a constant too.
///
/// Constants stand in a row only where merging them would overflow. Such a row may be of any length, and moving all of
/// it for each `y` would take quadratic time.
fn lift(op: AffineOp, lhs: AffineExpr<'_>) -> Option<Rewrite<'_>> {
    let (x, a) = lhs.split_constant(op)?;
    x.split_constant(op).is_none().then_some(Rewrite::Lift(x, a))
}

/// `x - (x floordiv q) * q` is `x mod q`, for a `q` that is symbolic or positive.
fn hidden_remainder<'c>(x: AffineExpr<'c>, term: AffineExpr<'c>) -> Option<Rewrite<'c>> {
    let term = term.dyn_cast::<AffineBinaryExpr>().filter(|term| term.op() != Add)?;
    let factor = term.rhs().as_constant()?;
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
fn regroup<'c>(sum: AffineExpr<'c>, term: AffineExpr<'c>) -> Option<Rewrite<'c>> {
    term.operands_of(Mul)?.0.operands_of(FloorDiv)?;
    let (x, y) = sum.operands_of(Add)?;
    rewrite(Add, y, term).map(|_| Rewrite::Regroup(x, y))
}

/// The operands of a sum, if at least one is a multiple of `by`.
fn separable(sum: AffineExpr<'_>, by: i64) -> Option<(AffineExpr<'_>, AffineExpr<'_>)> {
    sum.operands_of(Add).filter(|(x, y)| x.is_known_multiple_of(by) || y.is_known_multiple_of(by))
}

/// `(x * a) div b` is `x * (a / b)` if that is exact. `floordiv` also distributes over a sum with such a term.
fn quotient(op: AffineOp, lhs: AffineExpr<'_>, by: i64) -> Option<Rewrite<'_>> {
    match lhs.split_constant(Mul) {
        Some((x, a)) => (a.checked_rem(by)? == 0).then(|| Rewrite::ApplyConstant(Mul, x, a / by)),
        None => (op == FloorDiv && separable(lhs, by).is_some()).then_some(Rewrite::Distribute(by)),
    }
}

/// Drops from `lhs mod by` what cannot change it: a term that is a multiple of `by`, or an inner `mod` by a multiple.
fn remainder(lhs: AffineExpr<'_>, by: i64) -> Option<Rewrite<'_>> {
    if lhs.is_known_multiple_of(by) {
        return Some(Rewrite::Constant(0));
    }
    let rest = match separable(lhs, by) {
        Some((x, y)) if x.is_known_multiple_of(by) => y,
        Some((x, _)) => x,
        None => lhs.split_constant(Mod).filter(|&(_, a)| a > 0 && a % by == 0)?.0,
    };
    Some(Rewrite::ApplyConstant(Mod, rest, by))
}
