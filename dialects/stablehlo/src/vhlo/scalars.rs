//! The types of numbers, and the conversion of a constant's type to and from its builtin form.

use super::{ComplexV1Type, RankedTensorV1Type, Vhlo};
use irkind::{Error, Result, Type};
use irkind_builtin::{ComplexType, FloatFormat::*, FloatType, IndexType, IntegerType, RankedTensorType, Signedness::*};

/// The builtin type for a `vhlo` type of numbers, or for a ranked tensor of numbers. An encoding is kept as it is.
///
/// ```
/// use irkind_stablehlo::vhlo;
///
/// let ctx = irkind::Context::new();
/// irkind_stablehlo::load(&ctx);
/// let ty = ctx.parse_type("!vhlo.tensor_v1<4x?x!vhlo.bool_v1>")?;
/// assert_eq!(vhlo::to_builtin(ty)?.to_string(), "tensor<4x?xi1>");
/// assert_eq!(vhlo::from_builtin(vhlo::to_builtin(ty)?)?, ty);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `ty` is any other type.
pub fn to_builtin(ty: Type<'_>) -> Result<Type<'_>> {
    let (ctx, tensor) = (ty.context(), ty.dyn_cast::<RankedTensorV1Type>());
    let element = tensor.map_or(ty, |tensor| tensor.element_type());
    let element = match element.dyn_cast::<ComplexV1Type>() {
        Some(complex) => ComplexType::try_get(ctx, scalar_to_builtin(complex.element_type())?)?.into(),
        None => scalar_to_builtin(element)?,
    };
    let Some(tensor) = tensor else { return Ok(element) };
    RankedTensorType::try_get_with(ctx, tensor.shape(), element, tensor.encoding()).map(Type::from)
}

/// Undoes [`to_builtin`].
///
/// # Errors
/// If `ty` is neither a type of numbers that `vhlo` has, nor a ranked tensor of one.
pub fn from_builtin(ty: Type<'_>) -> Result<Type<'_>> {
    let (ctx, tensor) = (ty.context(), ty.dyn_cast::<RankedTensorType>());
    let element = tensor.map_or(ty, |tensor| tensor.element_type());
    let element = match element.dyn_cast::<ComplexType>() {
        Some(complex) => ComplexV1Type::try_get(ctx, scalar_from_builtin(complex.element_type())?)?.into(),
        None => scalar_from_builtin(element)?,
    };
    let Some(tensor) = tensor else { return Ok(element) };
    RankedTensorV1Type::try_get_with(ctx, tensor.shape(), element, tensor.encoding()).map(Type::from)
}

/// Declares each type, from its mnemonic and the call that makes its builtin form.
macro_rules! scalars {
    ($($name:ident = $mnemonic:tt, $builtin:ident::$get:ident($($argument:expr),*) $(, since $since:literal)?;)*) => {
        $(
            #[doc = concat!("`!vhlo.", $mnemonic, "`, which stands for a builtin [`", stringify!($builtin), "`].")]
            $(#[doc = concat!("Readers older than StableHLO ", $since, " lack it.")])?
            #[irkind::type_def(dialect = Vhlo, mnemonic = $mnemonic)]
            pub struct $name;
        )*

        fn scalar_to_builtin(ty: Type<'_>) -> Result<Type<'_>> {
            $(if ty.isa::<$name>() {
                return Ok($builtin::$get(ty.context(), $($argument),*).into());
            })*
            Err(Error::new(format_args!("expected a `vhlo` type of numbers, found `{ty:?}`")))
        }

        fn scalar_from_builtin(ty: Type<'_>) -> Result<Type<'_>> {
            $(if ty.dyn_cast::<$builtin>().is_some_and(|ty| ty == $builtin::$get(ty.context(), $($argument),*)) {
                return Ok($name::get(ty.context()).into());
            })*
            Err(Error::new(format_args!("`vhlo` has no type of numbers like `{ty:?}`")))
        }
    };
}

scalars! {
    FloatF32V1Type = "f32_v1", FloatType::get(F32);
    FloatBF16V1Type = "bf16_v1", FloatType::get(BF16);
    FloatF16V1Type = "f16_v1", FloatType::get(F16);
    FloatF64V1Type = "f64_v1", FloatType::get(F64);
    // StableHLO does spell this one with 31.
    FloatTF32V1Type = "tf31_v1", FloatType::get(TF32), since "1.6";
    FloatF4E2M1FNV1Type = "f4E2M1FN_v1", FloatType::get(F4E2M1FN), since "1.8";
    FloatF6E2M3FNV1Type = "f6E2M3FN_v1", FloatType::get(F6E2M3FN), since "1.8";
    FloatF6E3M2FNV1Type = "f6E3M2FN_v1", FloatType::get(F6E3M2FN), since "1.8";
    FloatF8E3M4V1Type = "f8E3M4_v1", FloatType::get(F8E3M4), since "1.7";
    FloatF8E4M3V1Type = "f8E4M3_v1", FloatType::get(F8E4M3), since "1.7";
    FloatF8E4M3FNV1Type = "f8E4M3FN_v1", FloatType::get(F8E4M3FN);
    FloatF8E4M3FNUZV1Type = "f8E4M3FNUZ_v1", FloatType::get(F8E4M3FNUZ), since "0.10";
    FloatF8E4M3B11FNUZV1Type = "f8E4M3B11FNUZ_v1", FloatType::get(F8E4M3B11FNUZ), since "0.11";
    FloatF8E5M2V1Type = "f8E5M2_v1", FloatType::get(F8E5M2);
    FloatF8E5M2FNUZV1Type = "f8E5M2FNUZ_v1", FloatType::get(F8E5M2FNUZ), since "0.10";
    FloatF8E8M0FNUV1Type = "f8E8M0FNU_v1", FloatType::get(F8E8M0FNU), since "1.8";
    IntegerSI64V1Type = "i64_v1", IntegerType::get(64);
    IntegerSI32V1Type = "i32_v1", IntegerType::get(32);
    IntegerSI16V1Type = "i16_v1", IntegerType::get(16);
    IntegerSI8V1Type = "i8_v1", IntegerType::get(8);
    IntegerSI4V1Type = "i4_v1", IntegerType::get(4);
    IntegerSI2V1Type = "i2_v1", IntegerType::get(2), since "1.2";
    BooleanV1Type = "bool_v1", IntegerType::get(1);
    IntegerUI64V1Type = "ui64_v1", IntegerType::get_with(64, Unsigned);
    IntegerUI32V1Type = "ui32_v1", IntegerType::get_with(32, Unsigned);
    IntegerUI16V1Type = "ui16_v1", IntegerType::get_with(16, Unsigned);
    IntegerUI8V1Type = "ui8_v1", IntegerType::get_with(8, Unsigned);
    IntegerUI4V1Type = "ui4_v1", IntegerType::get_with(4, Unsigned);
    IntegerUI2V1Type = "ui2_v1", IntegerType::get_with(2, Unsigned), since "1.2";
    IndexV1Type = "index_v1", IndexType::get();
}
