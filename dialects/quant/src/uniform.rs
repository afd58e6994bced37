//! Types with one scale for a whole tensor, or one for each index along a dimension.

use crate::{
    Quant, QuantizedType, Scaling, Storage, SubChannelType,
    scaling::{format_of, verify_scales},
};
use irkind::{Context, ParseError, Parser, Printer, Result, Type, ensure};
use irkind_builtin::{FloatType, text::f64 as f64_text};

/// One [`Scaling`] for all values: `!quant.uniform<i8:f32, 0.5:-3>`.
#[irkind::type_def(dialect = Quant, mnemonic = "uniform", supertype = QuantizedType, verify = verify_uniform,
                   dispatch = parse_any_uniform,
                   format = "`<` $storage `` `:` `` $expressed_type `,` $scale (`` `:` `` $zero_point^)? `>`")]
pub struct UniformType<'c> {
    /// How its values are stored.
    storage: Storage<'c>,
    /// The type that it approximates.
    expressed_type: FloatType<'c>,
    /// The distance between neighbouring values. See [`Scaling::scale`] for its limits.
    #[text(with = f64_text)]
    scale: f64,
    /// The integer that stands for 0. It need not be one that can be stored.
    #[default(0)]
    zero_point: i64,
}

impl UniformType<'_> {
    /// Its scale and its zero point.
    pub fn scaling(self) -> Scaling {
        Scaling::new(self.scale(), self.zero_point())
    }
}

/// One [`Scaling`] for each index along a dimension of a tensor: `!quant.uniform<i8:f32:1, {0.5:-3,0.25}>`.
///
/// ```
/// use irkind_builtin::Float32Type;
/// use irkind_quant::{PerAxisType, Scaling, Storage};
///
/// let ctx = irkind::Context::new();
/// let channels = [Scaling::new(0.5, -3), Scaling::new(0.25, 0)];
/// let ty = PerAxisType::get(&ctx, Storage::signed(&ctx, 8), Float32Type::get(&ctx), 1, &channels);
/// assert_eq!(ty.to_string(), "!quant.uniform<i8:f32:1, {5.000000e-01:-3,2.500000e-01}>");
/// ```
#[irkind::type_def(dialect = Quant, mnemonic = "uniform_per_axis", supertype = QuantizedType, verify = verify_per_axis,
                   spelled = "uniform",
                   format = "`<` $storage `` `:` `` $expressed_type `` `:` `` $dimension `,` $scalings `>`")]
pub struct PerAxisType<'c> {
    /// How its values are stored.
    storage: Storage<'c>,
    /// The type that it approximates.
    expressed_type: FloatType<'c>,
    /// The dimension along which the scaling varies, at most `i32::MAX`.
    dimension: u32,
    /// The scaling at each index. There is at least one.
    #[text(with = braced)]
    scalings: &'c [Scaling],
}

fn verify_uniform(_: &Context, ty: UniformTypeParams) -> Result<()> {
    ty.storage.verify()?;
    verify_scales(format_of(ty.expressed_type), &[Scaling::new(ty.scale, ty.zero_point)])
}

fn verify_per_axis(_: &Context, ty: PerAxisTypeParams) -> Result<()> {
    ty.storage.verify()?;
    verify_dimension(ty.dimension)?;
    verify_scales(format_of(ty.expressed_type), ty.scalings)
}

pub(crate) fn verify_dimension(dimension: u32) -> Result<()> {
    ensure!(i32::try_from(dimension).is_ok(), "the dimension {dimension} is above the limit of {}", i32::MAX);
    Ok(())
}

/// Parses any of the three kinds that are written `!quant.uniform`. After the expressed type, a per-axis type has
/// `:1`, a sub-channel type has `:{`, and a uniform type has no colon.
fn parse_any_uniform<'a>(parser: &mut Parser<'a>) -> Result<Type<'a>, ParseError> {
    let start = parser.position();
    parse_head(parser)?;
    let (has_dimensions, has_braces) = (parser.eat(":"), parser.eat("{"));
    parser.rewind(start);
    match (has_dimensions, has_braces) {
        (false, _) => parser.parse_kind::<UniformType>().map(Type::from),
        (true, false) => parser.parse_kind::<PerAxisType>().map(Type::from),
        (true, true) => parser.parse_kind::<SubChannelType>().map(Type::from),
    }
}

/// Parses the `<i8:f32` that every `!quant.uniform` starts with.
pub(crate) fn parse_head<'a>(parser: &mut Parser<'a>) -> Result<(Storage<'a>, FloatType<'a>), ParseError> {
    parser.expect("<")?;
    let storage = parser.parse()?;
    parser.expect(":")?;
    Ok((storage, parser.parse()?))
}

/// A list in braces, with no space after its commas.
mod braced {
    use super::*;

    pub(super) fn print(scalings: &[Scaling], printer: &mut Printer<'_>) {
        printer.write("{");
        printer.separated(scalings, ",", |printer, &scaling| printer.print(scaling));
        printer.write("}");
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<&'a [Scaling], ParseError> {
        Ok(parser.arena().slice(&parser.list("{", "}", Parser::parse)?))
    }
}
