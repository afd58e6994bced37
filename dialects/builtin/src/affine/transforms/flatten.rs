//! Simplifies an expression by flattening it into a sum of terms with constant factors, then adding like terms.
//!
//! A term is a dimension, a symbol or a *local*: a quotient or a product that cannot be flattened, and so counts as a
//! variable of its own. `x mod c` is flattened as `x - (x floordiv c) * c`, and what is left of that pair turns back
//! into a `mod` when the sum is rebuilt.
//!
//! The functions here return `None` to give up: on an overflow, a divisor that is not positive, or a result past the
//! limits on size and depth.

use crate::affine::{expr::Exprs, rewrite::Simplifier, summary::gcd};
use crate::{
    AffineBinaryExpr, AffineConstraint, AffineExpr, AffineMapAttr,
    AffineOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul},
    IntegerSetAttr,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{cmp::Reverse, mem};

impl AffineExpr<'_> {
    /// An equal expression with products multiplied out and like terms added, as MLIR's `simplifyAffineExpr` gives it.
    /// The operators do far less than this.
    ///
    /// The expression stays as it is if a constant would overflow, or if it has a constant divisor that is not
    /// positive. One that is not [pure affine](Self::is_pure_affine) may come out in another form than MLIR's.
    ///
    /// ```
    /// use irkind_builtin::AffineExpr;
    ///
    /// let ctx = irkind::Context::new();
    /// let (i, j) = (AffineExpr::dim(&ctx, 0), AffineExpr::dim(&ctx, 1));
    /// assert_eq!((i + j - (i + 1)).simplified(), j - 1);
    /// ```
    #[must_use]
    pub fn simplified(self) -> Self {
        if !self.isa::<AffineBinaryExpr>() {
            return self;
        }
        let simplifier = Simplifier::new(self.context());
        let mut flattener =
            Flattener { steps: SmallVec::new(), simplifier, locals: FxHashMap::default(), is_semi_affine: false };
        flattener.simplify(self).unwrap_or(self)
    }
}

impl AffineMapAttr<'_> {
    /// The map with each result [simplified](AffineExpr::simplified).
    #[must_use]
    pub fn simplified(self) -> Self {
        let results: Exprs = self.results().iter().map(|result| result.simplified()).collect();
        Self::try_get(self.context(), self.dim_count(), self.symbol_count(), &results).unwrap_or(self)
    }
}

impl IntegerSetAttr<'_> {
    /// The set with each constraint's expression [simplified](AffineExpr::simplified).
    #[must_use]
    pub fn simplified(self) -> Self {
        let mut constraints = SmallVec::<[AffineConstraint; 8]>::from_slice(self.constraints());
        constraints.iter_mut().for_each(|constraint| constraint.expr = constraint.expr.simplified());
        Self::try_get(self.context(), self.dim_count(), self.symbol_count(), &constraints).unwrap_or(self)
    }
}

/// Names the variable of a term. A sum is rebuilt in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Variable {
    Dim(u32),
    Symbol(u32),
    /// Locals are numbered as they are met.
    Local(u32),
}

/// `expr * factor`
#[derive(Clone, Copy)]
struct Term<'c> {
    variable: Variable,
    expr: AffineExpr<'c>,
    factor: i64,
}

/// Some terms plus a constant.
#[derive(Clone, Default)]
struct Sum<'c> {
    terms: SmallVec<[Term<'c>; 8]>,
    constant: i64,
}

impl Sum<'_> {
    /// Sorts the terms, adds those of one variable, and drops those that cancel.
    fn collect_terms(&mut self) -> Option<()> {
        let (terms, mut kept) = (&mut self.terms[..], 0);
        terms.sort_unstable_by_key(|term| term.variable);
        for index in 0..terms.len() {
            let mut term = terms[index];
            if kept > 0 && terms[kept - 1].variable == term.variable {
                kept -= 1;
                term.factor = term.factor.checked_add(terms[kept].factor)?;
            }
            terms[kept] = term;
            kept += usize::from(term.factor != 0);
        }
        self.terms.truncate(kept);
        Some(())
    }

    fn add(&mut self, other: &Self, scale: i64) -> Option<()> {
        for term in &other.terms {
            self.terms.push(Term { factor: term.factor.checked_mul(scale)?, ..*term });
        }
        self.add_constant(other.constant, scale)
    }

    fn add_constant(&mut self, value: i64, scale: i64) -> Option<()> {
        self.constant = self.constant.checked_add(value.checked_mul(scale)?)?;
        Some(())
    }

    /// Reduces the fraction `self / divisor` to its lowest terms, and returns the new divisor.
    fn reduce(&mut self, divisor: i64) -> i64 {
        let numbers = self.terms.iter().map(|term| term.factor).chain([self.constant]);
        let common = numbers.fold(divisor.unsigned_abs(), |common, number| gcd(number.unsigned_abs(), common)) as i64;
        self.terms.iter_mut().for_each(|term| term.factor /= common);
        self.constant /= common;
        divisor / common
    }
}

/// Work that waits in a list, so that no depth of nesting takes more stack.
enum Step<'c> {
    /// Add this expression, times this scale, to the current sum.
    Add(AffineExpr<'c>, i64),
    /// Start a new sum with this expression.
    Operand(AffineExpr<'c>),
    /// Apply this operation to the last two sums, and add the result, times this scale, to the sum before them.
    Combine(AffineOp, i64),
}

/// How many levels of an expression are searched for a factor. The search recurses.
const FACTOR_DEPTH: u32 = 16;

struct Flattener<'c> {
    steps: SmallVec<[Step<'c>; 8]>,
    simplifier: Simplifier<'c>,
    /// The number of each local.
    locals: FxHashMap<AffineExpr<'c>, u32>,
    /// Whether a factor or a divisor that is not a constant was met.
    is_semi_affine: bool,
}

impl<'c> Flattener<'c> {
    fn simplify(&mut self, expr: AffineExpr<'c>) -> Option<AffineExpr<'c>> {
        let mut sum = self.flatten(expr)?;
        let rebuilt = self.rebuild(&sum)?;
        if !self.is_semi_affine || rebuilt == expr {
            return Some(rebuilt);
        }
        sum.terms.sort_by_key(semi_affine_order);
        self.rebuild(&sum)
    }

    fn flatten(&mut self, expr: AffineExpr<'c>) -> Option<Sum<'c>> {
        // Terms are added to `sum`. While that is an operand, the sums that wait for it are in `outer`.
        let (mut sum, mut outer) = (Sum::default(), SmallVec::<[Sum; 2]>::new());
        self.steps.push(Step::Add(expr, 1));
        while let Some(step) = self.steps.pop() {
            match step {
                Step::Add(expr, scale) => self.add(&mut sum, expr, scale)?,
                Step::Operand(expr) => {
                    outer.push(mem::take(&mut sum));
                    self.add(&mut sum, expr, 1)?;
                }
                Step::Combine(op, scale) => {
                    let (mut lhs, mut rhs) = (outer.pop()?, mem::replace(&mut sum, outer.pop()?));
                    lhs.collect_terms().and(rhs.collect_terms())?;
                    self.add_nonlinear(&mut sum, op, &mut lhs, &rhs, scale)?;
                }
            }
        }
        sum.collect_terms().map(|()| sum)
    }

    fn rebuild(&mut self, sum: &Sum<'c>) -> Option<AffineExpr<'c>> {
        let mut total = None;
        for &Term { expr, factor, .. } in &sum.terms {
            let term = if factor == 1 { expr } else { self.apply_constant(Mul, expr, factor)? };
            total = Some(total.map_or(Ok(term), |total| self.simplifier.apply(Add, total, term)).ok()?);
        }
        match total {
            Some(total) if sum.constant == 0 => Some(total),
            Some(total) => self.apply_constant(Add, total, sum.constant),
            None => self.simplifier.constant(sum.constant).ok(),
        }
    }

    fn apply_constant(&mut self, op: AffineOp, lhs: AffineExpr<'c>, rhs: i64) -> Option<AffineExpr<'c>> {
        self.simplifier.apply(op, lhs, self.simplifier.constant(rhs).ok()?).ok()
    }

    /// Adds the leftmost leaf of `expr * scale` to `sum`, and leaves steps for the rest.
    fn add(&mut self, sum: &mut Sum<'c>, mut expr: AffineExpr<'c>, mut scale: i64) -> Option<()> {
        while let Some(binary) = expr.dyn_cast::<AffineBinaryExpr>() {
            match (binary.op(), binary.rhs().as_constant()) {
                (Add, _) => self.steps.push(Step::Add(binary.rhs(), scale)),
                (Mul, Some(factor)) => scale = scale.checked_mul(factor)?,
                (op, constant) => {
                    self.is_semi_affine |= constant.is_none();
                    self.steps.push(Step::Combine(op, scale));
                    self.steps.push(Step::Operand(binary.rhs()));
                    self.steps.push(Step::Operand(binary.lhs()));
                    return Some(());
                }
            }
            expr = binary.lhs();
        }
        let Some(variable) = variable_of(expr) else { return sum.add_constant(expr.as_constant()?, scale) };
        sum.terms.push(Term { variable, expr, factor: scale });
        Some(())
    }

    /// Adds a quotient, a remainder, or a product with a symbolic factor.
    fn add_nonlinear(
        &mut self,
        sum: &mut Sum<'c>,
        op: AffineOp,
        lhs: &mut Sum<'c>,
        rhs: &Sum<'c>,
        scale: i64,
    ) -> Option<()> {
        match op {
            _ if !rhs.terms.is_empty() => self.add_semi_affine(sum, op, [lhs, rhs], scale),
            Add | Mul => sum.add(lhs, scale.checked_mul(rhs.constant)?),
            _ if rhs.constant <= 0 => None,
            FloorDiv | CeilDiv => self.add_quotient(sum, op, lhs, rhs.constant, scale),
            Mod => {
                sum.add(lhs, scale)?;
                self.add_quotient(sum, FloorDiv, lhs, rhs.constant, scale.checked_mul(-rhs.constant)?)
            }
        }
    }

    fn add_quotient(
        &mut self,
        sum: &mut Sum<'c>,
        op: AffineOp,
        dividend: &mut Sum<'c>,
        by: i64,
        scale: i64,
    ) -> Option<()> {
        let by = dividend.reduce(by);
        if by == 1 {
            return sum.add(dividend, scale);
        }
        let dividend = self.rebuild(dividend)?;
        let quotient = self.apply_constant(op, dividend, by)?;
        self.add_local(sum, quotient, scale);
        Some(())
    }

    fn add_semi_affine(&mut self, sum: &mut Sum<'c>, op: AffineOp, operands: [&Sum<'c>; 2], scale: i64) -> Option<()> {
        let (lhs, rhs) = (self.rebuild(operands[0])?, self.rebuild(operands[1])?);
        let result = match (op, (op != Mul).then(|| self.exact_quotient(lhs, rhs, FACTOR_DEPTH)).flatten()) {
            (Mod, Some(_)) => return Some(()),
            (_, Some(quotient)) => return self.add(sum, quotient, scale),
            (_, None) => self.simplifier.apply(op, lhs, rhs).ok()?,
        };
        if !result.isa::<AffineBinaryExpr>() {
            return self.add(sum, result, scale);
        }
        self.add_local(sum, result, scale);
        Some(())
    }

    /// `dividend / divisor`, if `divisor` is plainly a factor of each term, as `s0` is in `d0 * s0 + s0 * 2`.
    fn exact_quotient(
        &mut self,
        dividend: AffineExpr<'c>,
        divisor: AffineExpr<'c>,
        depth: u32,
    ) -> Option<AffineExpr<'c>> {
        if dividend == divisor || dividend.as_constant() == Some(0) {
            return self.simplifier.constant((dividend == divisor).into()).ok();
        }
        let depth = depth.checked_sub(1)?;
        if let Some((x, y)) = dividend.operands_of(Mul) {
            let (x, y) = (self.exact_quotient(y, divisor, depth).map(|y| (x, y)))
                .or_else(|| self.exact_quotient(x, divisor, depth).map(|x| (x, y)))?;
            return self.simplifier.apply(Mul, x, y).ok();
        }
        dividend.operands_of(Add)?;
        let (mut rest, mut quotients) = (dividend, Exprs::new());
        while let Some((head, term)) = rest.operands_of(Add) {
            quotients.push(self.exact_quotient(term, divisor, depth)?);
            rest = head;
        }
        let first = self.exact_quotient(rest, divisor, depth)?;
        quotients.iter().try_rfold(first, |total, &quotient| self.simplifier.apply(Add, total, quotient).ok())
    }

    fn add_local(&mut self, sum: &mut Sum<'c>, expr: AffineExpr<'c>, factor: i64) {
        let next = self.locals.len() as u32;
        sum.terms.push(Term { variable: Variable::Local(*self.locals.entry(expr).or_insert(next)), expr, factor });
    }
}

#[inline]
fn variable_of(expr: AffineExpr<'_>) -> Option<Variable> {
    expr.as_dim().map(Variable::Dim).or_else(|| expr.as_symbol().map(Variable::Symbol))
}

/// MLIR orders a semi-affine sum by position: all that starts with `d0`, then with `s0`, then with `d1` and so on.
/// Locals whose operands are not leaves come last.
fn semi_affine_order(term: &Term<'_>) -> (u32, u8, Reverse<Option<Variable>>, Option<Variable>) {
    let simple = term.expr.dyn_cast::<AffineBinaryExpr>().filter(|local| !local.rhs().isa::<AffineBinaryExpr>());
    let symbol = simple.and_then(|local| variable_of(local.rhs()));
    match (term.variable, simple.and_then(|local| variable_of(local.lhs()))) {
        (Variable::Dim(position), _) => (position, 0, Reverse(None), None),
        (local, Some(Variable::Dim(position))) => (position, 1, Reverse(symbol.is_none().then_some(local)), symbol),
        (Variable::Symbol(position), _) | (_, Some(Variable::Symbol(position))) => (position, 2, Reverse(None), None),
        _ => (u32::MAX, 3, Reverse(None), None),
    }
}
