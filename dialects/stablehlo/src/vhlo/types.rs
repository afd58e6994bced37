//! The types other than those of plain numbers.

use super::{Vhlo, verify_portable};
use irkind::{Attribute, Context, ParseError, Parser, Printer, Result, Type, ensure};
use irkind_builtin::{DYNAMIC, Shaped, ShapedType, text};

/// A tensor whose rank is known: `!vhlo.tensor_v1<4x?x!vhlo.f32_v1>`.
#[irkind::type_def(dialect = Vhlo, mnemonic = "tensor_v1", verify = verify_tensor, implements(ShapedType),
                   format = "`<` $shape `` $element_type (`,` $encoding^)? `>`")]
pub struct RankedTensorV1Type<'c> {
    /// The size of each dimension, which may be [`DYNAMIC`].
    #[text(with = text::dimensions_x)]
    shape: &'c [i64],
    /// The type of its elements.
    element_type: Type<'c>,
    /// Its bounds, as a [`TypeExtensionsV1Attr`](super::TypeExtensionsV1Attr).
    #[default(None)]
    encoding: Option<Attribute<'c>>,
}

fn verify_tensor(_: &Context, tensor: RankedTensorV1TypeParams) -> Result<()> {
    verify_shaped(tensor.shape, tensor.element_type).and(verify_portable(tensor.encoding))
}

fn verify_shaped(shape: &[i64], element_type: Type<'_>) -> Result<()> {
    for &size in shape {
        ensure!(size >= 0 || size == DYNAMIC, "the size {size} is negative");
    }
    verify_portable([element_type])
}

impl<'c> Shaped<'c> for RankedTensorV1Type<'c> {
    fn element_type(self) -> Type<'c> {
        self.element_type()
    }

    fn shape(self) -> Option<&'c [i64]> {
        Some(self.shape())
    }

    fn reshaped(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<Type<'c>> {
        let shape = shape.ok_or_else(|| irkind::Error::new("a `!vhlo.tensor_v1` has a rank"))?;
        Self::try_get_with(self.context(), shape, element_type, self.encoding()).map(Type::from)
    }
}

/// A tensor of any rank: `!vhlo.unranked_tensor_v1<!vhlo.f32_v1>`.
#[irkind::type_def(dialect = Vhlo, mnemonic = "unranked_tensor_v1", verify = verify_unranked)]
pub struct UnrankedTensorV1Type<'c> {
    /// The type of its elements.
    element_type: Type<'c>,
}

fn verify_unranked(_: &Context, tensor: UnrankedTensorV1TypeParams) -> Result<()> {
    verify_portable([tensor.element_type])
}

/// Memory that a custom call may change, which is a memref in `stablehlo`: `!vhlo.buffer_v1<4x!vhlo.f32_v1>`.
#[irkind::type_def(dialect = Vhlo, mnemonic = "buffer_v1", verify = verify_buffer,
                   format = "`<` $shape `` $element_type `>`")]
pub struct RankedBufferV1Type<'c> {
    /// The size of each dimension, which may be [`DYNAMIC`].
    #[text(with = text::dimensions_x)]
    shape: &'c [i64],
    /// The type of its elements.
    element_type: Type<'c>,
}

fn verify_buffer(_: &Context, buffer: RankedBufferV1TypeParams) -> Result<()> {
    verify_shaped(buffer.shape, buffer.element_type)
}

/// A complex number: `!vhlo.complex_v1<!vhlo.f32_v1>`.
#[irkind::type_def(dialect = Vhlo, mnemonic = "complex_v1", verify = verify_complex)]
pub struct ComplexV1Type<'c> {
    /// The type of its two parts.
    element_type: Type<'c>,
}

fn verify_complex(_: &Context, complex: ComplexV1TypeParams) -> Result<()> {
    verify_portable([complex.element_type])
}

/// Real numbers that are stored as integers, with one scale:
/// `!vhlo.quant_v1<!vhlo.i8_v1:!vhlo.f32_v1, 5.000000e-01:16, -128:127, 1>`.
#[irkind::type_def(dialect = Vhlo, mnemonic = "quant_v1", verify = verify_quantized,
                   format = "`<` $storage_type `` `:` `` $expressed_type `,` $scale `` `:` `` $zero_point `,`
                             $storage_type_min `` `:` `` $storage_type_max `,` $flags `>`")]
pub struct UniformQuantizedV1Type<'c> {
    /// 1 if the integers are signed, and 0 if not.
    flags: u32,
    /// The type of the integers.
    storage_type: Type<'c>,
    /// The type that it approximates.
    expressed_type: Type<'c>,
    /// The distance between neighbouring values.
    #[text(with = text::f64)]
    scale: f64,
    /// The integer that stands for 0.
    zero_point: i64,
    /// The least integer that is used.
    storage_type_min: i64,
    /// The greatest integer that is used.
    storage_type_max: i64,
}

fn verify_quantized(_: &Context, ty: UniformQuantizedV1TypeParams) -> Result<()> {
    verify_portable([ty.storage_type, ty.expressed_type])
}

/// Like [`UniformQuantizedV1Type`], with a scale and a zero point for each index along one dimension:
/// `!vhlo.quant_per_axis_v1<!vhlo.i8_v1:!vhlo.f32_v1, 0, [5.000000e-01], [16], -128:127, 1>`.
#[irkind::type_def(dialect = Vhlo, mnemonic = "quant_per_axis_v1", verify = verify_per_axis,
                   format = "`<` $storage_type `` `:` `` $expressed_type `,` $quantized_dimension `,` $scales `,`
                             $zero_points `,` $storage_type_min `` `:` `` $storage_type_max `,` $flags `>`")]
pub struct UniformQuantizedPerAxisV1Type<'c> {
    /// 1 if the integers are signed, and 0 if not.
    flags: u32,
    /// The type of the integers.
    storage_type: Type<'c>,
    /// The type that it approximates.
    expressed_type: Type<'c>,
    /// The dimension along which the scales vary.
    quantized_dimension: u32,
    /// The scale at each index.
    #[text(each = text::f64)]
    scales: &'c [f64],
    /// The zero point at each index.
    zero_points: &'c [i64],
    /// The least integer that is used.
    storage_type_min: i64,
    /// The greatest integer that is used.
    storage_type_max: i64,
}

fn verify_per_axis(_: &Context, ty: UniformQuantizedPerAxisV1TypeParams) -> Result<()> {
    verify_portable([ty.storage_type, ty.expressed_type])
}

/// A function's signature: `!vhlo.func_v1<(!vhlo.token_v1) -> !vhlo.token_v1, !vhlo.token_v1>`. An empty list is `()`.
#[irkind::type_def(dialect = Vhlo, mnemonic = "func_v1", verify = verify_function,
                   format = "`<` `(` $inputs `)` `->` $outputs `>`")]
pub struct FunctionV1Type<'c> {
    /// The types of its arguments.
    #[text(with = type_list)]
    inputs: &'c [Type<'c>],
    /// The types of its results.
    #[text(with = type_list)]
    outputs: &'c [Type<'c>],
}

fn verify_function(_: &Context, function: FunctionV1TypeParams) -> Result<()> {
    verify_portable(function.inputs.iter().chain(function.outputs).copied())
}

/// Types with commas between them, or `()` for none.
mod type_list {
    use super::*;

    pub(super) fn print<'a>(types: &[Type<'a>], printer: &mut Printer<'a>) {
        printer.list(if types.is_empty() { "()" } else { "" }, types, "");
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<&'a [Type<'a>], ParseError> {
        if parser.eat("(") {
            return parser.expect(")").map(|()| &[][..]);
        }
        let mut types = vec![parser.parse()?];
        while parser.eat(",") {
            types.push(parser.parse()?);
        }
        Ok(parser.arena().slice(&types))
    }
}

/// A fixed number of values: `!vhlo.tuple_v1<!vhlo.token_v1, !vhlo.token_v1>`.
#[irkind::type_def(dialect = Vhlo, mnemonic = "tuple_v1", verify = verify_tuple, format = "`<` list($types) `>`")]
pub struct TupleV1Type<'c> {
    /// The type of each.
    types: &'c [Type<'c>],
}

fn verify_tuple(_: &Context, tuple: TupleV1TypeParams) -> Result<()> {
    verify_portable(tuple.types.iter().copied())
}

/// The portable form of a [`FutureType`](crate::stablehlo::FutureType).
#[irkind::type_def(dialect = Vhlo, mnemonic = "future_v1", verify = verify_future, format = "`<` list($types) `>`")]
pub struct FutureV1Type<'c> {
    /// The type of each result.
    types: &'c [Type<'c>],
}

fn verify_future(_: &Context, future: FutureV1TypeParams) -> Result<()> {
    verify_portable(future.types.iter().copied())
}

/// `!vhlo.token_v1`: the portable form of a [`TokenType`](crate::stablehlo::TokenType).
#[irkind::type_def(dialect = Vhlo, mnemonic = "token_v1")]
pub struct TokenV1Type;

/// `!vhlo.witness_v1`: the proof that a constraint on shapes holds.
#[irkind::type_def(dialect = Vhlo, mnemonic = "witness_v1")]
pub struct WitnessV1Type;

/// `!vhlo.none_v1`. As a [`TypeV1Attr`](super::TypeV1Attr), it stands for an optional attribute that is not set.
#[irkind::type_def(dialect = Vhlo, mnemonic = "none_v1")]
pub struct NoneV1Type;
