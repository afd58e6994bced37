//! What a user writes to finish the dialect of `files/cc.td`: one piece of each sort that C++ can have.

use crate::imported::cc::{self, ArrayType, ArrayTypeParams, WindowAttrParams};
use irkind::{Context, ParseError, Parser, Printer, Result, Type, ensure};
use irkind_builtin::interfaces::TensorEncoding;
pub(crate) use irkind_builtin::text::dimensions_x;

impl ArrayType<'_> {
    pub(crate) const FORMAT: &'static str = "`<` custom<DimensionsX>($shape) `` $elementType `>`";

    pub(crate) fn verify(_: &Context, array: ArrayTypeParams) -> Result<()> {
        ensure!(!array.shape.is_empty(), "an array needs a size");
        Ok(())
    }
}

impl<'c> cc::WindowAttr<'c> {
    pub(crate) fn build(
        _: &'c Context,
        window: WindowAttrParams,
        make: impl FnOnce(WindowAttrParams) -> Result<Self>,
    ) -> Result<Self> {
        make(WindowAttrParams { mask: window.mask & 0xff, ..window })
    }
}

#[derive(Clone, Copy, irkind::Param)]
pub enum Order {
    Rows,
    Columns,
}

impl<'c> cc::LevelAttr<'c> {
    pub(crate) fn print(self, printer: &mut Printer<'c>) {
        write!(printer, " {} by {}", self.rank(), self.order());
    }

    pub(crate) fn parse(parser: &mut Parser<'c>) -> Result<Self, ParseError> {
        let (rank, order) = (parser.parse()?, parser.expect("by").and_then(|()| parser.parse())?);
        Ok(Self::try_get(parser.context(), order, rank)?)
    }

    pub(crate) fn is_wrapped(self) -> bool {
        true
    }
}

impl<'c> TensorEncoding<'c> for cc::LevelAttr<'c> {
    fn verify_encoding(self, shape: &[i64], _: Type<'c>) -> Result<()> {
        ensure!(shape.len() == self.rank() as usize, "the ranks differ");
        Ok(())
    }
}

pub(crate) mod cc_hex {
    use super::{ParseError, Parser, Printer};

    pub fn print(mask: u32, printer: &mut Printer) {
        write!(printer, "{mask:#x}");
    }

    pub fn parse(parser: &mut Parser) -> Result<u32, ParseError> {
        parser.parse()
    }
}

pub(crate) mod named_list {
    use super::{ParseError, Parser, Printer};

    pub fn print<'c>(items: &'c [i32], name: &str, printer: &mut Printer<'c>) {
        printer.write(name);
        printer.print(items);
    }

    pub fn parse<'c>(name: &str, parser: &mut Parser<'c>) -> Result<&'c [i32], ParseError> {
        parser.expect(name).and_then(|()| parser.parse())
    }
}

pub(crate) mod optional_int {
    use irkind_bytecode::{Decoder, Encoder, Result};

    pub fn write(value: Option<i64>, encoder: &mut Encoder) {
        encoder.list(value);
    }

    pub fn read(decoder: &mut Decoder) -> Result<Option<i64>> {
        Ok(decoder.read::<&[i64], _>()?.first().copied())
    }
}

pub(crate) mod negated_axis {
    use super::cc::AxisAttr;
    use irkind_bytecode::{Decoder, Encoder, Result};

    /// Only old files have this encoding.
    pub fn write(_: AxisAttr, encoder: &mut Encoder) {
        encoder.decline();
    }

    pub fn read<'c>(decoder: &mut Decoder<'c>) -> Result<AxisAttr<'c>> {
        let (name, size): (&str, u16) = decoder.read()?;
        Ok(AxisAttr::try_get(decoder.context(), name, -i32::from(size))?)
    }
}
