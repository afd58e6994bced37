//! The strided layout of a memref.

use crate::{
    AffineMapAttr, Builtin, MemRefLayout, MemRefLayoutAttr,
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
