//! Finds and replaces the dimensions and symbols in expressions, maps and sets.

use crate::affine::{expr::Exprs, operand::Operand, rewrite::Simplifier, summary::checked_count};
use crate::{
    AffineBinaryExpr, AffineConstraint, AffineExpr, AffineMapAttr, AffineOp, AffineSymbolExpr, IntegerSetAttr,
};
use irkind::{OrPanic, Result, ensure};
use smallvec::{SmallVec, smallvec};

/// # Dimensions and symbols
impl<'c> AffineExpr<'c> {
    /// The expression with `dims[i]` for each dimension `i`, and `symbols[i]` for each symbol `i`. Those past the end
    /// of a list stay as they are.
    ///
    /// ```
    /// use irkind_builtin::AffineExpr;
    ///
    /// let ctx = irkind::Context::new();
    /// let (i, n) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
    /// assert_eq!(i.floor_div(n).substitute(&[i * 8], &[AffineExpr::constant(&ctx, 4)]), Ok(i * 2));
    /// ```
    ///
    /// # Errors
    /// Where [`try_apply`](Self::try_apply) fails, as it does if a divisor gets a dimension.
    pub fn substitute(self, dims: &[AffineExpr<'_>], symbols: &[AffineExpr<'_>]) -> Result<Self> {
        let replace = |leaf: Self| {
            let dim = leaf.as_dim().and_then(|position| dims.get(position as usize));
            let Some(&new) = dim.or_else(|| symbols.get(leaf.as_symbol()? as usize)) else { return Ok(leaf) };
            Operand::builtin(new).and_then(|_| leaf.context().adopt(new))
        };
        self.fold(replace, |old, lhs, rhs| match (lhs, rhs) == (old.lhs(), old.rhs()) {
            true => Ok(old.into()),
            false => Simplifier::new(self.context()).apply(old.op(), lhs, rhs),
        })
    }

    /// Whether the dimension at `position` is in it.
    pub fn uses_dim(self, position: u32) -> bool {
        position < self.min_dim_count() && self.any_part(&mut |part| part.as_dim() == Some(position))
    }

    /// Whether the symbol at `position` is in it.
    pub fn uses_symbol(self, position: u32) -> bool {
        position < self.min_symbol_count() && self.any_part(&mut |part| part.as_symbol() == Some(position))
    }

    /// Whether it multiplies and divides by constants only. MLIR calls the other expressions semi-affine.
    pub fn is_pure_affine(self) -> bool {
        let is_semi_affine = |it: AffineBinaryExpr| it.op() != AffineOp::Add && it.rhs().as_constant().is_none();
        !self.any_part(&mut |part| part.dyn_cast().is_some_and(is_semi_affine))
    }

    /// Whether `test` holds for it or for any operand in it.
    fn any_part(mut self, test: &mut impl FnMut(Self) -> bool) -> bool {
        let mut rights = Exprs::new();
        while !test(self) {
            let binary = self.dyn_cast::<AffineBinaryExpr>().inspect(|binary| rights.push(binary.rhs()));
            let Some(next) = binary.map(AffineBinaryExpr::lhs).or_else(|| rights.pop()) else { return false };
            self = next;
        }
        true
    }

    /// Works out a result for each part, from the leaves up and without recursion.
    #[inline]
    pub(super) fn fold<T: Copy>(
        mut self,
        leaf: impl Fn(Self) -> Result<T>,
        combine: impl Fn(AffineBinaryExpr<'c>, T, T) -> Result<T>,
    ) -> Result<T> {
        // The operations above the current part, each with the result of its left operand once that is known.
        let mut path = SmallVec::<[(AffineBinaryExpr, Option<T>); 8]>::new();
        loop {
            while let Some(binary) = self.dyn_cast::<AffineBinaryExpr>() {
                path.push((binary, None));
                self = binary.lhs();
            }
            let mut result = leaf(self)?;
            while let Some(&(binary, Some(lhs))) = path.last() {
                result = combine(binary, lhs, result)?;
                path.pop();
            }
            let Some((binary, lhs)) = path.last_mut() else { return Ok(result) };
            (*lhs, self) = (Some(result), binary.rhs());
        }
    }
}

/// # Substitution
impl<'c> AffineMapAttr<'c> {
    /// The map that applies `inner` first and this map to its results. It has the dimensions of `inner`, and this
    /// map's symbols followed by those of `inner`.
    ///
    /// ```
    /// use irkind_builtin::{AffineMapAttr, Builtin};
    ///
    /// let ctx = irkind::Context::new();
    /// ctx.load::<Builtin>();
    /// let linear: AffineMapAttr = ctx.parse("affine_map<(i, j)[n] -> (i * n + j)>")?;
    /// let diagonal: AffineMapAttr = ctx.parse("affine_map<(k)[m] -> (k, m)>")?;
    /// assert_eq!(linear.compose(diagonal)?.to_string(), "affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `inner` does not have one result for each of this map's dimensions or is of another context, or the result
    /// is past the limits on size and depth.
    pub fn compose(self, inner: AffineMapAttr<'_>) -> Result<Self> {
        let (ctx, inner) = (self.context(), self.context().adopt(inner)?);
        let (wanted, found) = (self.dim_count(), inner.results().len());
        ensure!(wanted as usize == found, "the outer map takes {wanted} dimensions, but the inner one gives {found}");
        let symbol_count = checked_count((self.symbol_count() + inner.symbol_count()) as usize, "symbols")?;
        let renumbered;
        let mut dims = inner.results();
        if self.symbol_count() > 0 && inner.symbol_count() > 0 {
            let symbol = |position| AffineSymbolExpr::try_get(ctx, position).map(Into::into);
            let symbols: Exprs = (self.symbol_count()..symbol_count).map(symbol).collect::<Result<_>>()?;
            renumbered = inner.map_results(|result| result.substitute(&[], &symbols))?;
            dims = &renumbered;
        }
        self.substitute(dims, &[], inner.dim_count(), symbol_count)
    }

    /// The map with [`AffineExpr::substitute`] applied to each result, and with these numbers of dimensions and
    /// symbols.
    ///
    /// # Errors
    /// Where `AffineExpr::substitute` fails, or if a result uses more dimensions or symbols than that.
    pub fn substitute(
        self,
        dims: &[AffineExpr<'_>],
        symbols: &[AffineExpr<'_>],
        dim_count: u32,
        symbol_count: u32,
    ) -> Result<Self> {
        let results = self.map_results(|result| result.substitute(dims, symbols))?;
        Self::try_get(self.context(), dim_count, symbol_count, &results)
    }

    #[inline]
    fn map_results(self, map: impl Fn(AffineExpr<'c>) -> Result<AffineExpr<'c>>) -> Result<Exprs<'c>> {
        let mut results = Exprs::new();
        for &result in self.results() {
            results.push(map(result)?);
        }
        Ok(results)
    }

    /// The positions of the dimensions that no result uses, in order.
    pub fn unused_dims(self) -> impl Iterator<Item = u32> {
        unused(self.uses(self.dim_count(), AffineExpr::as_dim))
    }

    /// The positions of the symbols that no result uses, in order.
    pub fn unused_symbols(self) -> impl Iterator<Item = u32> {
        unused(self.uses(self.symbol_count(), AffineExpr::as_symbol))
    }

    /// The map without the dimensions that no result uses. The others keep their order.
    #[must_use]
    pub fn without_unused_dims(self) -> Self {
        let (dims, count) = self.renumbered(self.dim_count(), AffineExpr::as_dim, AffineExpr::dim);
        if count == self.dim_count() {
            self
        } else {
            self.substitute(&dims, &[], count, self.symbol_count()).or_panic()
        }
    }

    /// The map without the symbols that no result uses. The others keep their order.
    #[must_use]
    pub fn without_unused_symbols(self) -> Self {
        let (symbols, count) = self.renumbered(self.symbol_count(), AffineExpr::as_symbol, AffineExpr::symbol);
        if count == self.symbol_count() {
            self
        } else {
            self.substitute(&[], &symbols, self.dim_count(), count).or_panic()
        }
    }

    /// For each of `count` dimensions or symbols, whether a result uses it. `position` tells which of the two.
    fn uses(self, count: u32, position: impl Fn(AffineExpr<'c>) -> Option<u32>) -> Uses {
        let mut uses: Uses = smallvec![false; count as usize];
        for result in self.results() {
            result.any_part(&mut |part| {
                position(part).inspect(|&position| uses[position as usize] = true);
                false
            });
        }
        uses
    }

    /// What each dimension or symbol becomes when the unused ones are dropped, and how many are left.
    fn renumbered(
        self,
        count: u32,
        position: impl Fn(AffineExpr<'c>) -> Option<u32>,
        make: impl Fn(&'c irkind::Context, u32) -> AffineExpr<'c>,
    ) -> (Exprs<'c>, u32) {
        let (mut replacements, mut kept) = (Exprs::new(), 0);
        for is_used in self.uses(count, position) {
            replacements.push(make(self.context(), kept));
            kept += u32::from(is_used);
        }
        (replacements, kept)
    }
}

type Uses = SmallVec<[bool; 16]>;

fn unused(uses: Uses) -> impl Iterator<Item = u32> {
    (0..).zip(uses).filter_map(|(position, is_used)| (!is_used).then_some(position))
}

impl IntegerSetAttr<'_> {
    /// The set with [`AffineExpr::substitute`] applied to each constraint, and with these numbers of dimensions and
    /// symbols.
    ///
    /// # Errors
    /// Where `AffineExpr::substitute` fails, or if a constraint uses more dimensions or symbols than that.
    pub fn substitute(
        self,
        dims: &[AffineExpr<'_>],
        symbols: &[AffineExpr<'_>],
        dim_count: u32,
        symbol_count: u32,
    ) -> Result<Self> {
        let mut constraints = SmallVec::<[AffineConstraint; 8]>::from_slice(self.constraints());
        for constraint in &mut constraints {
            constraint.expr = constraint.expr.substitute(dims, symbols)?;
        }
        Self::try_get(self.context(), dim_count, symbol_count, &constraints)
    }
}
