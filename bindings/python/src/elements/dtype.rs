//! Matches the elements of Python's buffers with element types.

use irkind::Type;
use irkind_builtin::{
    ComplexType, FloatFormat, FloatType, IntegerType, Signedness,
    elements::{ElementFormat, ScalarFormat},
    params::IntegerTypeParams,
};
use std::ffi::CStr;

/// The elements that Python's buffers can describe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dtype {
    Bool,
    Int { width: u32, is_signed: bool },
    Float(FloatFormat),
    Complex(FloatFormat),
}

/// Each, in the notation of the module `struct`. NumPy's `int64` is C's `long` where that has 64 bits.
pub(super) const DTYPES: [(&CStr, Dtype); 14] = {
    let is_long = size_of::<std::ffi::c_long>() == 8;
    [
        (c"?", Dtype::Bool),
        (c"b", Dtype::Int { width: 8, is_signed: true }),
        (c"B", Dtype::Int { width: 8, is_signed: false }),
        (c"h", Dtype::Int { width: 16, is_signed: true }),
        (c"H", Dtype::Int { width: 16, is_signed: false }),
        (c"i", Dtype::Int { width: 32, is_signed: true }),
        (c"I", Dtype::Int { width: 32, is_signed: false }),
        (if is_long { c"l" } else { c"q" }, Dtype::Int { width: 64, is_signed: true }),
        (if is_long { c"L" } else { c"Q" }, Dtype::Int { width: 64, is_signed: false }),
        (c"e", Dtype::Float(FloatFormat::F16)),
        (c"f", Dtype::Float(FloatFormat::F32)),
        (c"d", Dtype::Float(FloatFormat::F64)),
        (c"Zf", Dtype::Complex(FloatFormat::F32)),
        (c"Zd", Dtype::Complex(FloatFormat::F64)),
    ]
};

impl Dtype {
    /// The one that has the layout of `format`, with its notation. A signless integer reads as signed.
    pub(super) fn of(format: ElementFormat) -> Option<(&'static CStr, Self)> {
        let dtype = match (format.scalar, format.is_complex) {
            (ScalarFormat::Int(int), false) if int.width() == 1 && int.signedness() != Signedness::Signed => Self::Bool,
            (ScalarFormat::Int(int), false) => {
                Self::Int { width: int.width(), is_signed: int.signedness() != Signedness::Unsigned }
            }
            (ScalarFormat::Float(float), false) => Self::Float(float),
            (ScalarFormat::Float(float), true) => Self::Complex(float),
            _ => return None,
        };
        DTYPES.into_iter().find(|known| known.1 == dtype)
    }

    pub(super) fn size(self) -> usize {
        match self {
            Self::Bool => 1,
            Self::Int { width, .. } => width as usize / 8,
            Self::Float(float) => float.width() as usize / 8,
            Self::Complex(float) => float.width() as usize / 4,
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

    /// Whether these elements are those of `format` as they stand. A format that no buffer can describe, such as
    /// `bf16`, takes its bits from unsigned integers of its size.
    pub(super) fn fits(self, format: ElementFormat) -> bool {
        let is_signless = matches!(format.scalar, ScalarFormat::Int(int) if int.signedness() == Signedness::Signless);
        match (self, Self::of(format).map(|known| known.1)) {
            (Self::Int { width, .. }, Some(Self::Int { width: wanted, .. })) if is_signless => width == wanted,
            (_, Some(wanted)) => self == wanted,
            (_, None) => matches!(self, Self::Int { is_signed: false, .. }) && self.size() == format.size(),
        }
    }
}
