//! The enums that `stablehlo`, `chlo` and `vhlo` share. Bytecode holds their numbers, so their order is fixed.

use irkind::Param;

/// The relation that a comparison tests.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(keywords = "UPPER_CASE")]
pub enum ComparisonDirection {
    /// Equal.
    Eq,
    /// Not equal.
    Ne,
    /// Greater or equal.
    Ge,
    /// Greater.
    Gt,
    /// Less or equal.
    Le,
    /// Less.
    Lt,
}

/// How a comparison orders its operands.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(keywords = "UPPER_CASE")]
pub enum ComparisonType {
    /// As their element type implies.
    #[param(keyword = "NOTYPE")]
    NoType,
    /// As floats, where a NaN is unordered.
    Float,
    /// As floats, in IEEE 754's total order.
    #[param(keyword = "TOTALORDER")]
    TotalOrder,
    /// As signed integers.
    Signed,
    /// As unsigned integers.
    Unsigned,
}

/// The signature of the function behind a custom call.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub enum CustomCallApiVersion {
    /// None is given.
    #[param(keyword = "API_VERSION_UNSPECIFIED")]
    Unspecified,
    /// It takes buffers, and cannot fail.
    #[param(keyword = "API_VERSION_ORIGINAL")]
    Original,
    /// It can also report an error.
    #[param(keyword = "API_VERSION_STATUS_RETURNING")]
    StatusReturning,
    /// It can report an error, and gets the call's configuration on every platform.
    #[param(keyword = "API_VERSION_STATUS_RETURNING_UNIFIED")]
    StatusReturningUnified,
    /// It uses XLA's foreign function interface.
    #[param(keyword = "API_VERSION_TYPED_FFI")]
    TypedFfi,
}

/// Which Fourier transform is taken.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(keywords = "UPPER_CASE")]
pub enum FftType {
    /// Forward, from complex to complex.
    Fft,
    /// Inverse, from complex to complex.
    Ifft,
    /// Forward, from real to complex.
    Rfft,
    /// Inverse, from complex to real.
    Irfft,
}

/// How far an accelerator may round an operand of a product to gain speed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(keywords = "UPPER_CASE")]
pub enum Precision {
    /// The fastest.
    Default,
    /// Slower and closer.
    High,
    /// The closest.
    Highest,
}

/// How close a function such as the exponential must come to its true result.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(keywords = "UPPER_CASE")]
pub enum ResultAccuracyMode {
    /// The compiler chooses.
    Default,
    /// As close as the target can.
    Highest,
    /// Within the tolerances that are given.
    Tolerance,
}

/// A generator of random bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(keywords = "UPPER_CASE")]
pub enum RngAlgorithm {
    /// The compiler chooses.
    Default,
    /// Threefry.
    ThreeFry,
    /// Philox.
    Philox,
}

/// A distribution of random numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(keywords = "UPPER_CASE")]
pub enum RngDistribution {
    /// Uniform, between two limits.
    Uniform = 1,
    /// Normal, with a mean and a standard deviation.
    Normal,
}

/// What a triangular solve does to its matrix first.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(keywords = "UPPER_CASE")]
pub enum Transpose {
    /// Nothing is given, which operations refuse.
    #[param(keyword = "TRANSPOSE_INVALID")]
    Invalid,
    /// Nothing.
    NoTranspose,
    /// It transposes it.
    Transpose,
    /// It transposes and conjugates it.
    Adjoint,
}

/// Declares attributes that each hold one of these enums, and are written `#dialect<mnemonic KEYWORD>`.
macro_rules! enum_attrs {
    ($dialect:ident: $($name:ident($value:ident) = $mnemonic:tt,)*) => {$(
        #[doc = concat!("A [`", stringify!($value), "`](crate::", stringify!($value), ") as an attribute.")]
        #[irkind::attr_def(dialect = $dialect, mnemonic = $mnemonic, format = "$value")]
        pub struct $name {
            /// The enum.
            value: crate::$value,
        }
    )*};
}

pub(crate) use enum_attrs;
