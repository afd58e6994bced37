//! Maps that only pick and reorder their dimensions: permutations and projections.

use crate::affine::{expr::Exprs, summary::checked_count};
use crate::{AffineExpr, AffineMapAttr};
use irkind::{Context, Error, OrPanic, Result, ensure};
use smallvec::{SmallVec, smallvec};
use std::mem;

/// # Permutations
impl<'c> AffineMapAttr<'c> {
    /// The map whose result `i` is the dimension `order[i]`.
    ///
    /// ```
    /// use irkind_builtin::AffineMapAttr;
    ///
    /// let ctx = irkind::Context::new();
    /// let rotate = AffineMapAttr::permutation(&ctx, &[1, 2, 0]);
    /// assert_eq!(rotate.to_string(), "affine_map<(d0, d1, d2) -> (d1, d2, d0)>");
    /// assert_eq!(rotate.permute(&["n", "c", "h"])?, ["c", "h", "n"]);
    /// assert!(rotate.inverse_permutation().unwrap().compose(rotate)?.is_identity());
    /// # Ok::<(), irkind::Error>(())
    /// ```
    ///
    /// # Panics
    /// Where [`try_permutation`](Self::try_permutation) fails.
    #[track_caller]
    pub fn permutation(ctx: &'c Context, order: &[u32]) -> Self {
        Self::try_permutation(ctx, order).or_panic()
    }

    /// The map whose result `i` is the dimension `order[i]`.
    ///
    /// # Errors
    /// Unless `order` has each position below its length once, and is within
    /// [`MAX_AFFINE_SIZE`](crate::affine::MAX_AFFINE_SIZE).
    pub fn try_permutation(ctx: &'c Context, order: &[u32]) -> Result<Self> {
        let count = checked_count(order.len(), "dimensions")?;
        let is_valid = are_distinct(count, order.iter().copied().map(Some));
        ensure!(is_valid, "a permutation must have each position below {count} once");
        Self::projection(ctx, count, order.iter().copied())
    }

    /// Whether it has no symbols, and its results are its dimensions in any order.
    pub fn is_permutation(self) -> bool {
        self.results().len() == self.dim_count() as usize && self.is_projected_permutation()
    }

    /// Whether it has no symbols, and its results are some of its dimensions, each at most once and in any order.
    pub fn is_projected_permutation(self) -> bool {
        self.symbol_count() == 0 && are_distinct(self.dim_count(), self.result_dims())
    }

    /// Whether it is a projected permutation, apart from results that are the constant 0. As in MLIR, it may not have
    /// more results than dimensions.
    pub fn is_projected_permutation_with_zeros(self) -> bool {
        let others = self.results().iter().filter(|result| result.as_constant() != Some(0));
        self.symbol_count() == 0
            && self.results().len() <= self.dim_count() as usize
            && are_distinct(self.dim_count(), others.map(|result| result.as_dim()))
    }

    /// The map from its results back to its dimensions, if each dimension is one of the results. Where a dimension is
    /// several results, the first is used. Other results are ignored.
    pub fn inverse_permutation(self) -> Option<Self> {
        self.inverse(|| None)
    }

    /// The map from its results back to its dimensions, with 0 for each dimension that is not one of the results.
    /// It is `None` unless this is a [projected permutation, with zeros](Self::is_projected_permutation_with_zeros).
    pub fn inverse_projected_permutation(self) -> Option<Self> {
        self.is_projected_permutation_with_zeros()
            .then(|| self.inverse(|| Some(AffineExpr::constant(self.context(), 0))))?
    }

    fn inverse(self, missing: impl Fn() -> Option<AffineExpr<'c>>) -> Option<Self> {
        let mut sources: SmallVec<[Option<u32>; 8]> = smallvec![None; self.dim_count() as usize];
        for (index, dim) in self.result_dims().enumerate().rev() {
            dim.inspect(|&dim| sources[dim as usize] = Some(index as u32));
        }
        let mut results = Exprs::new();
        for &source in &sources {
            results.push(source.map(|index| AffineExpr::dim(self.context(), index)).or_else(&missing)?);
        }
        Some(Self::get(self.context(), self.results().len() as u32, 0, &results))
    }

    /// Picks and reorders `items`, which has one item for each dimension, as the map does its dimensions.
    ///
    /// # Errors
    /// If `items` has another length, or a result is not a dimension.
    pub fn permute<T: Clone>(self, items: &[T]) -> Result<Vec<T>> {
        let (wanted, found) = (self.dim_count(), items.len());
        ensure!(wanted as usize == found, "the map takes {wanted} dimensions, but there are {found} items");
        let not_a_dim = || Error::new(format_args!("`{self:?}` has a result that is not a dimension"));
        self.result_dims().map(|dim| Ok(items[dim.ok_or_else(not_a_dim)? as usize].clone())).collect()
    }

    /// The map with only the results at `indices`, in that order.
    ///
    /// # Errors
    /// If it has no result at one of them, or the new map is larger than [`MAX_AFFINE_SIZE`](crate::affine::MAX_AFFINE_SIZE).
    pub fn select_results(self, indices: impl IntoIterator<Item = usize>) -> Result<Self> {
        let mut results = Exprs::new();
        for index in indices {
            ensure!(index < self.results().len(), "`{self:?}` has no result {index}");
            results.push(self.results()[index]);
        }
        Self::try_get(self.context(), self.dim_count(), self.symbol_count(), &results)
    }
}

/// Whether all of `positions` are there, are below `count` and differ.
#[inline]
fn are_distinct(count: u32, mut positions: impl Iterator<Item = Option<u32>>) -> bool {
    let (mut few, mut many);
    let unseen: &mut [bool] = if count <= 32 {
        few = [true; 32];
        &mut few[..count as usize]
    } else {
        many = vec![true; count as usize];
        &mut many
    };
    positions.all(|position| position.and_then(|position| unseen.get_mut(position as usize)).is_some_and(mem::take))
}
