//! Affine maps.

use super::{
    expr::Exprs,
    parse::parse_map,
    print::print_map,
    summary::{checked_count, verify_scope},
};
use crate::{AffineDimExpr, AffineExpr, Builtin, MemRefLayout, MemRefLayoutAttr, StridedLayoutAttr};
use irkind::{Context, OrPanic, Result, ensure};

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
        Self::try_identity(ctx, dim_count).or_panic()
    }

    /// The map that returns its `dim_count` dimensions as they are.
    ///
    /// # Errors
    /// If they are more than [`MAX_AFFINE_SIZE`](crate::affine::MAX_AFFINE_SIZE).
    pub fn try_identity(ctx: &'c Context, dim_count: u32) -> Result<Self> {
        Self::projection(ctx, dim_count, 0..dim_count)
    }

    /// The map of `dim_count` dimensions whose results are the dimensions at `positions`. MLIR's minor identity is
    /// the projection onto the last few: `projection(ctx, 4, 2..4)`.
    ///
    /// # Errors
    /// If a position is not below `dim_count`, or that is more than [`MAX_AFFINE_SIZE`](crate::affine::MAX_AFFINE_SIZE).
    pub fn projection(ctx: &'c Context, dim_count: u32, positions: impl IntoIterator<Item = u32>) -> Result<Self> {
        checked_count(dim_count as usize, "dimensions")?;
        let mut results = Exprs::new();
        for position in positions {
            results.push(AffineDimExpr::try_get(ctx, position)?.into());
        }
        Self::try_get(ctx, dim_count, 0, &results)
    }

    /// For each result, its position if it is a dimension.
    #[inline]
    pub(super) fn result_dims(self) -> impl DoubleEndedIterator<Item = Option<u32>> + ExactSizeIterator {
        self.results().iter().map(|result| result.as_dim())
    }

    /// Whether its results are its dimensions, in order. As in MLIR it may have symbols, which it then ignores.
    pub fn is_identity(self) -> bool {
        self.results().len() == self.dim_count() as usize && self.is_minor_identity()
    }

    /// Whether its results are its last dimensions, in order. It may have symbols.
    pub fn is_minor_identity(self) -> bool {
        let first = self.dim_count().checked_sub(self.results().len() as u32);
        first.is_some_and(|first| self.result_dims().zip(first..).all(|(dim, position)| dim == Some(position)))
    }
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

    fn to_affine_map(self) -> Result<AffineMapAttr<'c>> {
        Ok(self)
    }

    fn to_strided(self, shape: &[i64]) -> Result<StridedLayoutAttr<'c>> {
        self.verify_layout(shape)?;
        std::cfg_select! {
            feature = "affine-transforms" => self.strided_layout(shape),
            _ => Err(irkind::Error::new("the strides of an affine map need the feature `affine-transforms`")),
        }
    }
}
