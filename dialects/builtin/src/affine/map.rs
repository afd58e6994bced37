//! Affine maps, and the map of a strided layout.

use super::{
    AffineConstantExpr, AffineDimExpr, AffineExpr, AffineOp, AffineSymbolExpr,
    arithmetic::or_panic,
    evaluate::verify_point,
    parse::parse_map,
    print::print_map,
    summary::{checked_count, verify_scope},
};
use crate::{Builtin, DYNAMIC, MemRefLayout, MemRefLayoutAttr, StridedLayoutAttr};
use irkind::{Context, Result, ensure};
use smallvec::{SmallVec, smallvec};
use std::mem;

/// A function from dimensions and symbols to a list of results: `affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>`.
///
/// ```
/// use irkind_builtin::{AffineExpr, AffineMapAttr};
///
/// let ctx = irkind::Context::new();
/// let i = AffineExpr::dim(&ctx, 0);
/// let tiled = AffineMapAttr::get(&ctx, 1, 0, &[i.floor_div(8), i.modulo(8)]);
/// assert_eq!(ctx.parse("affine_map<(i) -> (i floordiv 8, i mod 8)>"), Ok(tiled));
/// assert_eq!(tiled.evaluate(&[21], &[]), Ok(vec![2, 5]));
/// ```
///
/// As in MLIR, `Display` prints `a + (b + c)` as `a + b + c`, which reads back as another handle with the same values.
/// A saved file keeps the parentheses.
#[irkind::attr_def(dialect = Builtin, mnemonic = "affine_map", alias = "map", verify = verify, implements(MemRefLayoutAttr),
                   unprefixed, print = print_map, parse = parse_map)]
pub struct AffineMapAttr<'c> {
    /// How many dimensions it takes.
    dim_count: u32,
    /// How many symbols it takes.
    symbol_count: u32,
    /// The results, which use no other dimensions and symbols.
    results: &'c [AffineExpr<'c>],
}

fn verify(_: &Context, map: AffineMapAttrParams) -> Result<()> {
    verify_scope(map.dim_count, map.symbol_count, map.results.iter().copied())
}

impl<'c> AffineMapAttr<'c> {
    /// The map that returns its `dim_count` dimensions as they are.
    ///
    /// # Panics
    /// Where [`try_identity`](Self::try_identity) fails.
    #[track_caller]
    pub fn identity(ctx: &'c Context, dim_count: u32) -> Self {
        or_panic(Self::try_identity(ctx, dim_count))
    }

    /// The map that returns its `dim_count` dimensions as they are.
    ///
    /// # Errors
    /// If they are more than [`MAX_AFFINE_SIZE`](super::MAX_AFFINE_SIZE).
    pub fn try_identity(ctx: &'c Context, dim_count: u32) -> Result<Self> {
        Self::of_dims(ctx, 0..dim_count)
    }

    /// The map whose result `i` is the dimension `order[i]`.
    ///
    /// ```
    /// use irkind_builtin::AffineMapAttr;
    ///
    /// let ctx = irkind::Context::new();
    /// let rotate = AffineMapAttr::permutation(&ctx, &[1, 2, 0]);
    /// assert_eq!(rotate.to_string(), "affine_map<(d0, d1, d2) -> (d1, d2, d0)>");
    /// assert!(rotate.is_permutation() && !rotate.is_identity());
    /// ```
    ///
    /// # Panics
    /// Where [`try_permutation`](Self::try_permutation) fails.
    #[track_caller]
    pub fn permutation(ctx: &'c Context, order: &[u32]) -> Self {
        or_panic(Self::try_permutation(ctx, order))
    }

    /// The map whose result `i` is the dimension `order[i]`.
    ///
    /// # Errors
    /// Unless `order` has each position below its length once, and is within
    /// [`MAX_AFFINE_SIZE`](super::MAX_AFFINE_SIZE).
    pub fn try_permutation(ctx: &'c Context, order: &[u32]) -> Result<Self> {
        let is_valid = has_each_once(order.iter().copied().map(Some));
        ensure!(is_valid, "a permutation must have each position below {} once", order.len());
        Self::of_dims(ctx, order.iter().copied())
    }

    fn of_dims(ctx: &'c Context, positions: impl ExactSizeIterator<Item = u32>) -> Result<Self> {
        let dim_count = checked_count(positions.len(), "dimensions")?;
        let results = positions.map(|position| AffineDimExpr::try_get(ctx, position).map(Into::into));
        Self::try_get(ctx, dim_count, 0, &results.collect::<Result<SmallVec<[_; 8]>>>()?)
    }

    /// Whether its results are its dimensions, in order. As in MLIR it may have symbols, which it then ignores.
    pub fn is_identity(self) -> bool {
        self.results().iter().map(|result| result.as_dim()).eq((0..self.dim_count()).map(Some))
    }

    /// Whether its results are its dimensions, in any order.
    pub fn is_permutation(self) -> bool {
        self.results().len() == self.dim_count() as usize
            && has_each_once(self.results().iter().map(|result| result.as_dim()))
    }

    /// The value of each result.
    ///
    /// # Errors
    /// Unless there is one value for each dimension and symbol, or where [`AffineExpr::evaluate`] fails.
    pub fn evaluate(self, dims: &[i64], symbols: &[i64]) -> Result<Vec<i64>> {
        verify_point(self.dim_count(), self.symbol_count(), dims, symbols)?;
        self.results().iter().map(|result| result.evaluate(dims, symbols)).collect()
    }
}

fn has_each_once(mut positions: impl ExactSizeIterator<Item = Option<u32>>) -> bool {
    let mut unseen: SmallVec<[bool; 16]> = smallvec![true; positions.len()];
    positions.all(|position| position.and_then(|position| unseen.get_mut(position as usize)).is_some_and(mem::take))
}

impl<'c> MemRefLayout<'c> for AffineMapAttr<'c> {
    fn verify_layout(self, shape: &[i64]) -> Result<()> {
        let (dim_count, rank) = (self.dim_count(), shape.len());
        ensure!(dim_count as usize == rank, "the layout takes {dim_count} dimensions, but the rank is {rank}");
        Ok(())
    }

    fn is_identity(self) -> bool {
        self.is_identity()
    }
}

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
    /// If the map would be larger than [`MAX_AFFINE_SIZE`](super::MAX_AFFINE_SIZE).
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
