//! Types with one scale for each block of a tensor.

mod text;

use crate::{
    Quant, QuantizedType, Scaling, Storage,
    scaling::{format_of, verify_scales},
    uniform::verify_dimension,
};
use irkind::{Context, Error, Param, Result, ensure, syntax::MAX_NESTING};
use irkind_builtin::{FloatFormat, FloatType, FloatValue, IntegerType};

/// One [`Scaling`] for each block of a tensor: `!quant.uniform<i8:f32:{0:1, 1:32}, {{0.5, 2.0:1}, {1.0, 4.0}}>`.
///
/// Unlike the other kinds, it holds its scales in the expressed type, so they are rounded when it is made.
/// A replacement that would round them fails.
///
/// ```
/// use irkind_builtin::Float16Type;
/// use irkind_quant::{Block, Scaling, Storage, SubChannelType};
///
/// let ctx = irkind::Context::new();
/// let (blocks, scalings) = ([Block { dimension: 1, size: 32 }], [Scaling::new(0.1, 0), Scaling::new(2.0, 7)]);
/// let ty = SubChannelType::get(&ctx, Storage::signed(&ctx, 4), Float16Type::get(&ctx), &blocks, &[1, 2], &scalings);
/// assert_eq!(ty.to_string(), "!quant.uniform<i4:f16:{1:32}, {{9.997550e-02, 2.000000e+00:7}}>");
/// assert_eq!(ty.scalings()[0].scale, 0.0999755859375);
/// ```
#[irkind::type_def(dialect = Quant, mnemonic = "uniform_sub_channel", supertype = QuantizedType, build = build,
                   fold = fold, verify = verify, spelled = "uniform", print = text::print, parse = text::parse)]
pub struct SubChannelType<'c> {
    /// How its values are stored. It is an integer.
    storage: Storage<'c>,
    /// The type that it approximates.
    expressed_type: FloatType<'c>,
    /// How the tensor is cut up. A dimension that is not listed is not cut.
    blocks: &'c [Block],
    /// The number of blocks along each dimension. There are from 1 to [`MAX_NESTING`] dimensions, none of them empty.
    shape: &'c [usize],
    /// The scaling of each block, in row-major order.
    ///
    /// Each zero point fits the storage's integer. If that is unsigned, a negative number is taken for the one with
    /// the same bits, since that is how MLIR prints the upper half.
    scalings: &'c [Scaling],
}

/// The extent of a block along one dimension. Its text is `dimension:size`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(format = "$dimension `` `:` `` $size")]
pub struct Block {
    /// The dimension, at most `i32::MAX`.
    pub dimension: u32,
    /// How many indices along it share a scaling, from 1 to `i64::MAX`.
    pub size: u64,
}

/// Rounds the scales to the expressed type, and makes the zero points of an unsigned storage positive.
fn build<'c>(
    _: &'c Context,
    ty: SubChannelTypeParams,
    make: impl FnOnce(SubChannelTypeParams) -> Result<SubChannelType<'c>>,
) -> Result<SubChannelType<'c>> {
    let format = format_of(ty.expressed_type);
    let count = ty.storage.limits()?.end().saturating_add(1);
    let is_wrapped = |zero_point| !ty.storage.is_signed && (-count / 2..0).contains(&zero_point);
    if ty.scalings.iter().all(|scaling| is_exact(format, scaling.scale) && !is_wrapped(scaling.zero_point)) {
        return make(ty);
    }
    // A scale that is just out of range must not be rounded into it.
    verify_scales(format, ty.scalings)?;
    let rounded = ty.scalings.iter().map(|&Scaling { scale, zero_point }| {
        let scale = round(format, scale).ok_or_else(|| Error::new(format_args!("`{format}` has no scale {scale}")))?;
        Ok(Scaling { scale, zero_point: if is_wrapped(zero_point) { zero_point + count } else { zero_point } })
    });
    make(SubChannelTypeParams { scalings: &rounded.collect::<Result<Vec<_>>>()?, ..ty })
}

/// Rebuilds the type for a replacement. Unlike `build`, it refuses to round a scale, so no precision is lost unasked.
fn fold<'c>(ctx: &'c Context, ty: SubChannelTypeParams) -> Result<SubChannelType<'c>> {
    let format = format_of(ty.expressed_type);
    for &Scaling { scale, .. } in ty.scalings {
        ensure!(is_exact(format, scale), "`{format}` would round the scale {scale}");
    }
    SubChannelType::from_params(ctx, ty)
}

/// The value of `format` that is nearest to `scale`. It is `None` for a NaN, if the format has no NaN.
fn round(format: FloatFormat, scale: f64) -> Option<f64> {
    FloatValue::from(scale).convert(format).map(FloatValue::to_f64)
}

fn is_exact(format: FloatFormat, scale: f64) -> bool {
    round(format, scale).map(f64::to_bits) == Some(scale.to_bits())
}

fn verify(_: &Context, ty: SubChannelTypeParams) -> Result<()> {
    let SubChannelTypeParams { storage, expressed_type, blocks, shape, scalings } = ty;
    storage.verify()?;
    ensure!(storage.ty.isa::<IntegerType>(), "the storage `{:?}` is not an integer", storage.ty);
    verify_scales(format_of(expressed_type), scalings)?;
    for &Block { dimension, size } in blocks {
        verify_dimension(dimension)?;
        ensure!(size > 0 && i64::try_from(size).is_ok(), "the block size {size} is not from 1 to {}", i64::MAX);
    }

    let (rank, count) = (shape.len(), scalings.len());
    ensure!((1..=MAX_NESTING).contains(&rank), "the scales have {rank} dimensions, not from 1 to {MAX_NESTING}");
    let product = shape.iter().try_fold(1usize, |product, &size| product.checked_mul(size));
    ensure!(product == Some(count), "there are {count} scales for the shape {shape:?}");

    let allowed = storage.limits()?;
    for Scaling { zero_point, .. } in scalings {
        ensure!(allowed.contains(zero_point), "the zero point {zero_point} does not fit the storage, {allowed:?}");
    }
    Ok(())
}
