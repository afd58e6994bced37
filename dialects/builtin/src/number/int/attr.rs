//! The attributes that hold an integer or a boolean.

use crate::{Builtin, IndexType, IntFormat, IntRef, IntValue, IntegerType, Signedness, Typed, TypedAttr, number::text};
use irkind::{Constant, Context, Error, OrPanic, Result, Type};

/// An integer and its type: `42 : i32`.
///
/// It takes memory in proportion to the value, not to the type's width. [`IntFormat`] tells which values a
/// type takes. A replacement of the type keeps the value or fails.
///
/// ```
/// use irkind_builtin::{BigInt, IntegerAttr, IntegerType};
///
/// let ctx = irkind::Context::new();
/// let i8 = IntegerType::get(&ctx, 8);
/// assert_eq!(IntegerAttr::get(&ctx, i8, 42).value(), 42);
/// assert_eq!(IntegerAttr::get(&ctx, i8, 255).to_string(), "-1 : i8");
/// assert!(IntegerAttr::try_get(&ctx, i8, 256).is_err());
///
/// let huge = IntegerAttr::get(&ctx, IntegerType::get(&ctx, 4096), BigInt::from(1) << 70u32);
/// assert_eq!(huge.value().to_i64(), None);
/// assert_eq!(huge.to_string(), "1180591620717411303424 : i4096");
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "integer", custom_get, build = build, verify = verify, fold = fold,
                   unprefixed, print = text::print_integer, parse = crate::syntax::parse_member, implements(TypedAttr))]
pub struct IntegerAttr<'c> {
    /// An integer type or `index`.
    ty: Type<'c>,
    /// The value. For a signless type it is the signed reading of the bits, except that `true` is 1.
    value: IntRef<'c>,
}

impl<'c> IntegerAttr<'c> {
    /// The attribute of this type with this value: any Rust integer, a `bool` or a [`BigInt`](crate::BigInt).
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, value: impl Into<IntValue>) -> Self {
        Self::try_get(ctx, ty, value).or_panic()
    }

    /// The attribute of this type with this value.
    ///
    /// # Errors
    /// If `ty` is neither an integer type nor `index`, is of another context, or does not take the value.
    #[inline]
    pub fn try_get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, value: impl Into<IntValue>) -> Result<Self> {
        let (ty, value) = (ty.into(), value.into());
        match value.to_i64() {
            Some(word) => Self::from_params(ctx, IntegerAttrParams { ty, value: word.into() }),
            None => Self::from_wide(ctx, ty, &value),
        }
    }

    #[inline(never)]
    fn from_wide(ctx: &'c Context, ty: Type<'_>, value: &IntValue) -> Result<Self> {
        value.with_ref(|value| Self::from_params(ctx, IntegerAttrParams { ty, value }))
    }

    /// `value : index`
    #[inline]
    pub fn index(ctx: &'c Context, value: i64) -> Self {
        Self::get(ctx, IndexType::get(ctx), value)
    }

    /// `value : i64`
    #[inline]
    pub fn i64(ctx: &'c Context, value: i64) -> Self {
        Self::get(ctx, IntegerType::get(ctx, 64), value)
    }

    /// `value : i32`
    #[inline]
    pub fn i32(ctx: &'c Context, value: i32) -> Self {
        Self::get(ctx, IntegerType::get(ctx, 32), value)
    }

    /// `value : i16`
    #[inline]
    pub fn i16(ctx: &'c Context, value: i16) -> Self {
        Self::get(ctx, IntegerType::get(ctx, 16), value)
    }

    /// `value : i8`
    #[inline]
    pub fn i8(ctx: &'c Context, value: i8) -> Self {
        Self::get(ctx, IntegerType::get(ctx, 8), value)
    }

    /// The width and signedness of its type.
    #[inline]
    pub fn format(self) -> IntFormat {
        IntFormat::of(self.ty()).expect("the verifier checked the type")
    }

    /// Whether it is zero.
    #[inline]
    pub fn is_zero(self) -> bool {
        self.value() == 0
    }
}

impl<'c> Typed<'c> for IntegerAttr<'c> {
    #[inline]
    fn ty(self) -> Type<'c> {
        self.ty()
    }
}

#[inline]
pub(crate) fn int_format(ty: Type<'_>) -> Result<IntFormat> {
    IntFormat::of(ty).ok_or_else(|| Error::new(format_args!("expected an integer type or `index`, found `{ty:?}`")))
}

/// Gives both readings of a signless value's bits one stored form.
#[inline(always)]
fn build<'c>(
    _: &'c Context,
    attr: IntegerAttrParams,
    make: impl FnOnce(IntegerAttrParams) -> Result<IntegerAttr<'c>>,
) -> Result<IntegerAttr<'c>> {
    match IntFormat::of(attr.ty) {
        Some(format) if format.leaves_alone(attr.value) => make(attr),
        // Passing `attr` itself would keep it in memory on the fast path too, which triples the time of a lookup.
        _ => build_fitted(attr.ty, attr.value.to_value(), make),
    }
}

#[inline(never)]
fn build_fitted<'c>(
    ty: Type<'_>,
    value: IntValue,
    make: impl FnOnce(IntegerAttrParams) -> Result<IntegerAttr<'c>>,
) -> Result<IntegerAttr<'c>> {
    int_format(ty)?.fit(value)?.with_ref(|value| make(IntegerAttrParams { ty, value }))
}

#[inline]
fn verify(_: &Context, IntegerAttrParams { ty, value }: IntegerAttrParams) -> Result<()> {
    let (format, value) = (int_format(ty)?, value.to_value());
    if format.holds(&value) { Ok(()) } else { Err(format.out_of_range(&value)) }
}

/// When a replacement narrows the type, the value must fit as it is. The builder alone would turn `200 : i32` into
/// `-56 : i8`.
fn fold<'c>(ctx: &'c Context, attr: IntegerAttrParams) -> Result<IntegerAttr<'c>> {
    verify(ctx, attr).and_then(|()| IntegerAttr::from_params(ctx, attr))
}

/// An [`IntegerAttr`] of the type `i1`: `true` or `false`.
///
/// ```
/// use irkind_builtin::{BoolAttr, IntegerAttr, IntegerType};
///
/// let ctx = irkind::Context::new();
/// let one = IntegerAttr::get(&ctx, IntegerType::get(&ctx, 1), 1);
/// assert_eq!(one.dyn_cast(), Some(BoolAttr::get(&ctx, true)));
/// assert!(one.cast::<BoolAttr>().value());
/// ```
#[irkind::view(IntegerAttr, when = is_bool)]
pub struct BoolAttr;

#[inline]
fn is_bool(attr: IntegerAttr<'_>) -> bool {
    attr.ty().dyn_cast::<IntegerType>().is_some_and(|ty| ty.width() == 1 && ty.signedness() == Signedness::Signless)
}

impl<'c> BoolAttr<'c> {
    /// `true` or `false`.
    #[inline]
    pub fn get(ctx: &'c Context, value: bool) -> Self {
        static BOTH: [Constant<IntegerAttr>; 2] = [
            Constant::new(|ctx| IntegerAttr::get(ctx, IntegerType::get(ctx, 1), false)),
            Constant::new(|ctx| IntegerAttr::get(ctx, IntegerType::get(ctx, 1), true)),
        ];
        Self(BOTH[usize::from(value)].get(ctx))
    }

    /// The value.
    #[inline]
    pub fn value(self) -> bool {
        !self.is_zero()
    }
}

impl<'c> From<BoolAttr<'c>> for IntegerAttr<'c> {
    #[inline]
    fn from(attr: BoolAttr<'c>) -> Self {
        attr.0
    }
}
