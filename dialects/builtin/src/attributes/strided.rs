//! The strided layout of a memref.

use crate::{
    AffineConstantExpr, AffineExpr, AffineMapAttr, AffineOp, AffineSymbolExpr, Builtin, DYNAMIC, MemRefLayout,
    MemRefLayoutAttr,
    affine::summary::checked_count,
    types::shape::{parse_signed_size, print_size},
};
use irkind::{ParseError, Parser, Printer, Result, ensure};

/// A layout by strides, in elements: `strided<[?, 1], offset: 8>`.
#[irkind::attr_def(dialect = Builtin, mnemonic = "strided_layout", implements(MemRefLayoutAttr),
                   unprefixed, print = print, parse = parse)]
pub struct StridedLayoutAttr<'c> {
    /// How far apart neighbours are in each dimension. Each may be [`DYNAMIC`](crate::DYNAMIC).
    strides: &'c [i64],
    /// Where the first element is. It may be [`DYNAMIC`](crate::DYNAMIC).
    #[default(0)]
    offset: i64,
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
    /// If the map would be larger than [`MAX_AFFINE_SIZE`](crate::affine::MAX_AFFINE_SIZE).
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

impl<'c> MemRefLayout<'c> for StridedLayoutAttr<'c> {
    fn verify_layout(self, shape: &[i64]) -> Result<()> {
        let (strides, rank) = (self.strides().len(), shape.len());
        ensure!(strides == rank, "the layout has {strides} strides for {rank} dimensions");
        Ok(())
    }

    fn to_affine_map(self) -> Result<AffineMapAttr<'c>> {
        self.to_affine_map()
    }

    fn to_strided(self, shape: &[i64]) -> Result<StridedLayoutAttr<'c>> {
        self.verify_layout(shape).map(|()| self)
    }
}

fn print<'a>(layout: StridedLayoutAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("strided<[");
    printer.separated(layout.strides().iter().copied(), ", ", print_size);
    printer.write("]");
    if layout.offset() != 0 {
        printer.write(", offset: ");
        print_size(printer, layout.offset());
    }
    printer.write(">");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<StridedLayoutAttr<'a>, ParseError> {
    parser.expect("strided")?;
    parser.expect("<")?;
    let (strides, mut offset) = (parser.list("[", "]", parse_signed_size)?, 0);
    if parser.eat(",") {
        parser.expect("offset")?;
        parser.expect(":")?;
        offset = parse_signed_size(parser)?;
    }
    parser.expect(">")?;
    Ok(StridedLayoutAttr::try_get_with(parser.context(), &strides, offset)?)
}
