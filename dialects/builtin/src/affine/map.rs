//! Affine maps.

use super::{evaluate::verify_point, parse::parse_map, print::print_map, summary::verify_scope};
use crate::{AffineExpr, Builtin, MemRefLayout, MemRefLayoutAttr};
use irkind::{Context, Result, ensure};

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
}
