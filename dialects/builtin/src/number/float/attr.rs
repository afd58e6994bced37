//! The attribute that holds a float.

use crate::{Builtin, Float32Type, Float64Type, FloatFormat, FloatValue, Typed, TypedAttr, number::text};
use irkind::{Context, Data, Error, OrPanic, Param, Result, Type, ensure};

/// A float and its type: `1.5 : f32`. It is uniqued by its bits.
///
/// A replacement of the type keeps the exact value or fails. To round, write a rule for the attribute.
///
/// ```
/// use irkind_builtin::{Float16Type, FloatAttr, FloatFormat, FloatValue};
///
/// let ctx = irkind::Context::new();
/// let f16 = Float16Type::get(&ctx);
/// assert_eq!(FloatAttr::get(&ctx, f16, 0.1).to_string(), "9.997550e-02 : f16");
///
/// let bits = FloatValue::from_bits(FloatFormat::F16, 0x3E00).unwrap();
/// assert_eq!(FloatAttr::get(&ctx, f16, bits).value().to_f64(), 1.5);
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "float", custom_get, build = build, verify = verify, fold = fold,
                   reflect = reflect, unprefixed, print = text::print_float, parse = crate::syntax::parse_member,
                   implements(TypedAttr))]
pub struct FloatAttr<'c> {
    /// A float type.
    ty: Type<'c>,
    /// The value, in the type's format.
    value: FloatValue,
}

impl<'c> FloatAttr<'c> {
    /// The attribute of this type nearest to an `f64`, an `f32` or a [`FloatValue`], as
    /// [`FloatValue::convert`] rounds.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, value: impl Into<FloatValue>) -> Self {
        Self::try_get(ctx, ty, value).or_panic()
    }

    /// The attribute of this type nearest to `value`.
    ///
    /// # Errors
    /// If `ty` is no float type or is of another context, or the value cannot be converted to its format.
    #[inline]
    pub fn try_get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, value: impl Into<FloatValue>) -> Result<Self> {
        Self::from_params(ctx, FloatAttrParams { ty: ty.into(), value: value.into() })
    }

    /// `value : f32`
    #[inline]
    pub fn f32(ctx: &'c Context, value: f32) -> Self {
        Self::get(ctx, Float32Type::get(ctx), value)
    }

    /// `value : f64`
    #[inline]
    pub fn f64(ctx: &'c Context, value: f64) -> Self {
        Self::get(ctx, Float64Type::get(ctx), value)
    }
}

impl<'c> Typed<'c> for FloatAttr<'c> {
    #[inline]
    fn ty(self) -> Type<'c> {
        self.ty()
    }
}

#[inline]
fn float_format(ty: Type<'_>) -> Result<FloatFormat> {
    FloatFormat::of(ty).ok_or_else(|| Error::new(format_args!("expected a float type, found `{ty:?}`")))
}

impl FloatFormat {
    /// [`FloatValue::convert`], with an error.
    #[inline]
    pub(crate) fn fit(self, value: FloatValue) -> Result<FloatValue> {
        value.convert(self).ok_or_else(|| Error::new(format_args!("`{self}` has no value like `{value:?}`")))
    }

    /// [`FloatValue::convert_exact`], with an error.
    pub(crate) fn fit_exact(self, value: FloatValue) -> Result<FloatValue> {
        value.convert_exact(self).ok_or_else(|| Error::new(format_args!("`{self}` cannot hold `{value:?}` exactly")))
    }
}

/// Rounds the value to the type's format.
#[inline]
fn build<'c>(
    _: &'c Context,
    FloatAttrParams { ty, value }: FloatAttrParams,
    make: impl FnOnce(FloatAttrParams) -> Result<FloatAttr<'c>>,
) -> Result<FloatAttr<'c>> {
    make(FloatAttrParams { ty, value: float_format(ty)?.fit(value)? })
}

fn verify(_: &Context, FloatAttrParams { ty, value }: FloatAttrParams) -> Result<()> {
    ensure!(float_format(ty)? == value.format(), "`{value:?}` is not in the format of `{ty:?}`");
    Ok(())
}

/// When a replacement changes the type, the value must convert exactly. The builder alone would round it.
fn fold<'c>(ctx: &'c Context, FloatAttrParams { ty, value }: FloatAttrParams) -> Result<FloatAttr<'c>> {
    FloatAttr::try_get(ctx, ty, float_format(ty)?.fit_exact(value)?)
}

/// The type gives the format, so the value is shown without it if an `f64` holds it exactly.
fn reflect(attr: FloatAttr<'_>) -> [Data<'_>; 2] {
    let value = attr.value().convert_exact(FloatFormat::F64).unwrap_or(attr.value());
    [Param::to_data(attr.ty()), Param::to_data(value)]
}
