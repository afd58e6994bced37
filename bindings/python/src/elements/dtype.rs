//! Matches element types with the names that Python's buffers, DLPack and `ml_dtypes` have for numbers.

use crate::boundary::dlpack::DataType;
use irkind::Type;
use irkind_builtin::{
    ComplexType, FloatFormat, FloatType, IntegerType, Signedness,
    elements::{ElementFormat, ScalarFormat},
    params::IntegerTypeParams,
};
use std::ffi::{CStr, c_long};

/// The elements of an array. Each takes whole bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dtype {
    Bool,
    Int { width: u32, is_signed: bool },
    Float(FloatFormat),
    Complex(FloatFormat),
}

impl Dtype {
    /// The one that has the layout of `format`. A signless integer reads as signed.
    pub(super) fn of(format: ElementFormat) -> Option<Self> {
        Some(match (format.scalar, format.is_complex) {
            (ScalarFormat::Int(int), false) if int.width() == 1 && int.signedness() != Signedness::Signed => Self::Bool,
            (ScalarFormat::Int(int), false) => {
                Self::Int { width: int.width(), is_signed: int.signedness() != Signedness::Unsigned }
            }
            (ScalarFormat::Float(float), false) => Self::Float(float),
            (ScalarFormat::Float(float), true) => Self::Complex(float),
            _ => return None,
        })
    }

    /// Each that an array library may have.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let ints = [64, 32, 16, 8, 4, 2, 1].map(|width| [true, false].map(|is_signed| Self::Int { width, is_signed }));
        let common = [Self::Float(FloatFormat::F32), Self::Float(FloatFormat::F64), Self::Bool];
        let floats = FloatFormat::ALL.iter().flat_map(|&float| [Self::Float(float), Self::Complex(float)]);
        common.into_iter().chain(ints.into_iter().flatten()).chain(floats)
    }

    /// Its format in a buffer, in the notation of the module `struct`.
    pub(super) fn notation(self) -> Option<&'static CStr> {
        Some(match self {
            Self::Bool => c"?",
            Self::Int { width: 8, is_signed } => [c"B", c"b"][usize::from(is_signed)],
            Self::Int { width: 16, is_signed } => [c"H", c"h"][usize::from(is_signed)],
            Self::Int { width: 32, is_signed } => [c"I", c"i"][usize::from(is_signed)],
            // NumPy's `int64` is C's `long` where that has 64 bits.
            Self::Int { width: 64, is_signed } if size_of::<c_long>() == 8 => [c"L", c"l"][usize::from(is_signed)],
            Self::Int { width: 64, is_signed } => [c"Q", c"q"][usize::from(is_signed)],
            Self::Float(FloatFormat::F16) => c"e",
            Self::Float(FloatFormat::F32) => c"f",
            Self::Float(FloatFormat::F64) => c"d",
            Self::Complex(FloatFormat::F32) => c"Zf",
            Self::Complex(FloatFormat::F64) => c"Zd",
            _ => return None,
        })
    }

    /// Its name in `ml_dtypes`, which has the narrow numbers that NumPy lacks.
    pub(super) fn ml_name(self) -> Option<String> {
        Some(match self {
            Self::Int { width: width @ (1 | 2 | 4), is_signed } => {
                format!("{}int{width}", if is_signed { "" } else { "u" })
            }
            Self::Float(FloatFormat::BF16) => "bfloat16".into(),
            Self::Float(float) if float.width() <= 8 => {
                format!("float{}_{}", float.width(), float.keyword()[2..].to_lowercase())
            }
            _ => return None,
        })
    }

    /// Its type in DLPack. That packs narrower numbers into bytes, so they have none here.
    pub(super) fn dlpack(self) -> Option<DataType> {
        let bytes = ["E3M4", "E4M3", "E4M3B11FNUZ", "E4M3FN", "E4M3FNUZ", "E5M2", "E5M2FNUZ", "E8M0FNU"];
        let code = match self {
            Self::Float(FloatFormat::BF16) => 4,
            Self::Float(float) if float.width() == 8 => {
                7 + bytes.iter().position(|&name| name == &float.keyword()[2..])? as u8
            }
            _ if self.notation().is_none() => return None,
            Self::Int { is_signed, .. } => u8::from(!is_signed),
            Self::Float(_) => 2,
            Self::Complex(_) => 5,
            Self::Bool => 6,
        };
        Some((code, 8 * self.size() as u8))
    }

    pub(super) fn size(self) -> usize {
        match self {
            Self::Bool => 1,
            Self::Int { width, .. } => width.div_ceil(8) as usize,
            Self::Float(float) => float.width().div_ceil(8) as usize,
            Self::Complex(float) => 2 * Self::Float(float).size(),
        }
    }

    pub(super) fn to_type(self, ctx: &irkind::Context, is_signless: bool) -> irkind::Result<Type<'_>> {
        Ok(match self {
            Self::Bool => IntegerType::get(ctx, 1).into(),
            Self::Int { width, is_signed } => {
                let signed = if is_signed { Signedness::Signed } else { Signedness::Unsigned };
                let signedness = if is_signless { Signedness::Signless } else { signed };
                IntegerType::from_params(ctx, IntegerTypeParams { width, signedness })?.into()
            }
            Self::Float(float) => FloatType::get(ctx, float).into(),
            Self::Complex(float) => ComplexType::try_get(ctx, FloatType::get(ctx, float))?.into(),
        })
    }

    /// Whether an attribute of `format` takes these elements. A format that no buffer can describe, such as `bf16`,
    /// also takes its bits from unsigned integers of its size, and a narrow integer takes signed bytes.
    pub(super) fn fits(self, format: ElementFormat) -> bool {
        let is_signless = matches!(format.scalar, ScalarFormat::Int(int) if int.signedness() == Signedness::Signless);
        match (self, Self::of(format)) {
            (Self::Int { width, .. }, Some(Self::Int { width: wanted, .. })) if is_signless && width == wanted => true,
            (_, Some(wanted)) if self == wanted || wanted.notation().is_some() => self == wanted,
            (Self::Int { width: 8, is_signed: true }, Some(Self::Int { width: 1..8, is_signed: true })) => true,
            _ => self == Self::Int { width: 8 * format.size() as u32, is_signed: false },
        }
    }
}
