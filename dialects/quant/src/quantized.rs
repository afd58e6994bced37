//! What all quantized types have in common, and the two kinds that have no scale: `any` and `calibrated`.

use crate::{PerAxisType, Quant, Storage, SubChannelType, UniformType};
use irkind::{Context, ParseError, Parser, Printer, Result, ensure};
use irkind_builtin::{FloatType, text::f64 as f64_text};
use std::cmp::Ordering;

/// Any type of this dialect but a [`QuantileType`](crate::QuantileType).
#[irkind::type_def(dialect = Quant, mnemonic = "quantized", abstract)]
pub struct QuantizedType;

impl<'c> QuantizedType<'c> {
    /// How its values are stored. It is `None` for a [`CalibratedType`], and for a subtype from another dialect.
    pub fn storage(self) -> Option<Storage<'c>> {
        (self.dyn_cast().map(UniformType::storage))
            .or_else(|| self.dyn_cast().map(PerAxisType::storage))
            .or_else(|| self.dyn_cast().map(SubChannelType::storage))
            .or_else(|| self.dyn_cast().map(AnyType::storage))
    }

    /// The float type that it approximates. It is `None` for an [`AnyType`] that has none, and for a subtype from
    /// another dialect.
    pub fn expressed_type(self) -> Option<FloatType<'c>> {
        (self.dyn_cast().map(UniformType::expressed_type))
            .or_else(|| self.dyn_cast().map(PerAxisType::expressed_type))
            .or_else(|| self.dyn_cast().map(SubChannelType::expressed_type))
            .or_else(|| self.dyn_cast().map(CalibratedType::expressed_type))
            .or_else(|| self.dyn_cast().and_then(AnyType::expressed_type))
    }
}

/// A quantized type whose scale is not chosen yet: `!quant.any<i8:f32>` or `!quant.any<u4>`.
#[irkind::type_def(dialect = Quant, mnemonic = "any", supertype = QuantizedType, verify = verify_any,
                   format = "`<` $storage (`` `:` `` $expressed_type^)? `>`")]
pub struct AnyType<'c> {
    /// How its values are stored.
    storage: Storage<'c>,
    /// The type that it approximates, if that is known.
    #[default(None)]
    #[text(with = present)]
    expressed_type: Option<FloatType<'c>>,
}

fn verify_any(_: &Context, any: AnyTypeParams) -> Result<()> {
    any.storage.verify()
}

/// The text of an optional expressed type. An `Option` is normally written `?` when it is `None`, which MLIR does not
/// read here: the format leaves the whole `:f32` out instead.
mod present {
    use super::*;

    pub(super) fn print<'a>(ty: Option<FloatType<'a>>, printer: &mut Printer<'a>) {
        printer.print(ty);
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<Option<FloatType<'a>>, ParseError> {
        parser.parse().map(Some)
    }
}

/// A float type and the range that its values were seen to have: `!quant.calibrated<f32<-1.0:1.0>>`.
#[irkind::type_def(dialect = Quant, mnemonic = "calibrated", supertype = QuantizedType, verify = verify_calibrated,
                   format = "`<` $expressed_type `<` $min `` `:` `` $max `>` `>`")]
pub struct CalibratedType<'c> {
    /// The type of the values.
    #[text(with = before_bracket)]
    expressed_type: FloatType<'c>,
    /// The least value.
    #[text(with = f64_text)]
    min: f64,
    /// The greatest value. It is above `min`, unless one of them is a NaN, which MLIR allows.
    #[text(with = f64_text)]
    max: f64,
}

fn verify_calibrated(_: &Context, CalibratedTypeParams { min, max, .. }: CalibratedTypeParams) -> Result<()> {
    ensure!(min.partial_cmp(&max).is_none_or(Ordering::is_lt), "the minimum {min:?} is not below the maximum {max:?}");
    Ok(())
}

/// The text of a type that a `<` follows. After `!name`, the parser would take that `<` for the start of the type's own
/// parameters. So the type is never printed as an alias, and a type with a dialect prefix gets a space after it.
mod before_bracket {
    use super::*;

    pub(super) fn print<'a>(ty: FloatType<'a>, printer: &mut Printer<'a>) {
        printer.print_inline(ty, Printer::print_whole);
        printer.write(if ty.descriptor().dialect() == "builtin" { "" } else { " " });
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<FloatType<'a>, ParseError> {
        parser.parse()
    }
}
