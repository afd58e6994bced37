//! The float types.

use crate::{Builtin, FloatFormat, MemRefElementType, VectorElementType};
use irkind::{Context, Parser, Type};

/// A float type of any format.
///
/// ```
/// use irkind_builtin::{BFloat16Type, FloatFormat, FloatType};
///
/// let ctx = irkind::Context::new();
/// let ty = FloatType::from(BFloat16Type::get(&ctx));
/// assert_eq!(ty, FloatType::get(&ctx, FloatFormat::BF16));
/// assert_eq!(ty.format().map(FloatFormat::width), Some(16));
/// ```
#[irkind::type_def(dialect = Builtin, mnemonic = "float", abstract, implements(MemRefElementType, VectorElementType))]
pub struct FloatType;

/// A type whose values are floats of a known format. Every builtin float type implements it. If a type of your
/// own does, it can be the type of a [`FloatAttr`](crate::FloatAttr) and of dense elements.
#[irkind::type_interface(FloatSemanticsType)]
pub trait FloatSemantics {
    /// The format of its values.
    fn format(self) -> FloatFormat;
}

impl FloatFormat {
    /// The format of `ty`, if it is a [`FloatSemanticsType`].
    #[inline(always)]
    pub fn of(ty: Type<'_>) -> Option<Self> {
        // The commonest type is spared the search for the interface.
        if ty.isa::<Float32Type>() { Some(Self::F32) } else { ty.dyn_cast().map(FloatSemanticsType::format) }
    }
}

impl<'c> FloatType<'c> {
    /// The builtin type of this format.
    pub fn get(ctx: &'c Context, format: FloatFormat) -> Self {
        Self(builtin_type(ctx, format))
    }

    /// Its format. Only another dialect's float type can lack one.
    #[inline]
    pub fn format(self) -> Option<FloatFormat> {
        FloatFormat::of(self.into())
    }
}

macro_rules! float_types {
    ($($name:ident = $format:ident, $mnemonic:tt, $text:tt;)*) => {
        $(
            #[doc = concat!("The type ", $text, ". See [`FloatFormat::", stringify!($format), "`].")]
            #[irkind::type_def(dialect = Builtin, mnemonic = $mnemonic, unprefixed, format = $text,
                               supertype = FloatType, implements(FloatSemanticsType))]
            pub struct $name;

            impl FloatSemantics for $name<'_> {
                #[inline]
                fn format(self) -> FloatFormat {
                    FloatFormat::$format
                }
            }
        )*

        fn builtin_type(ctx: &Context, format: FloatFormat) -> Type<'_> {
            match format {
                $(FloatFormat::$format => $name::get(ctx).into(),)*
            }
        }
    };
}

float_types! {
    Float4E2M1FNType = F4E2M1FN, "f4E2M1FN", "`f4E2M1FN`";
    Float6E2M3FNType = F6E2M3FN, "f6E2M3FN", "`f6E2M3FN`";
    Float6E3M2FNType = F6E3M2FN, "f6E3M2FN", "`f6E3M2FN`";
    Float8E3M4Type = F8E3M4, "f8E3M4", "`f8E3M4`";
    Float8E4M3Type = F8E4M3, "f8E4M3", "`f8E4M3`";
    Float8E4M3FNType = F8E4M3FN, "f8E4M3FN", "`f8E4M3FN`";
    Float8E4M3FNUZType = F8E4M3FNUZ, "f8E4M3FNUZ", "`f8E4M3FNUZ`";
    Float8E4M3B11FNUZType = F8E4M3B11FNUZ, "f8E4M3B11FNUZ", "`f8E4M3B11FNUZ`";
    Float8E5M2Type = F8E5M2, "f8E5M2", "`f8E5M2`";
    Float8E5M2FNUZType = F8E5M2FNUZ, "f8E5M2FNUZ", "`f8E5M2FNUZ`";
    Float8E5M3FNUType = F8E5M3FNU, "f8E5M3FNU", "`f8E5M3FNU`";
    Float8E8M0FNUType = F8E8M0FNU, "f8E8M0FNU", "`f8E8M0FNU`";
    BFloat16Type = BF16, "bf16", "`bf16`";
    Float16Type = F16, "f16", "`f16`";
    FloatTF32Type = TF32, "tf32", "`tf32`";
    Float32Type = F32, "f32", "`f32`";
    Float64Type = F64, "f64", "`f64`";
    Float80Type = F80, "f80", "`f80`";
    Float128Type = F128, "f128", "`f128`";
}

/// Reads `word`, which comes next, if it names a float type.
#[inline]
pub(crate) fn parse_float_type<'a>(parser: &mut Parser<'a>, word: &str) -> Option<Type<'a>> {
    let format = FloatFormat::from_keyword(word)?;
    parser.advance(word.len());
    Some(builtin_type(parser.context(), format))
}
