//! Ranges of integers.

use crate::Llvm;
use irkind::{Context, Result, ensure};
use irkind_builtin::{BigInt, IntRef, IntValue, IntegerType};

/// The integers from `lower` up to but not including `upper`, which may wrap around: `#llvm.constant_range<i8, 0, 12>`.
///
/// A bound may be given as signed or as unsigned, and is kept as signed.
///
/// ```
/// use irkind_llvm::ConstantRangeAttr;
///
/// let ctx = irkind::Context::new();
/// assert_eq!(ConstantRangeAttr::get(&ctx, 8, 1, 200).to_string(), "#llvm.constant_range<i8, 1, -56>");
/// assert!(ConstantRangeAttr::try_get(&ctx, 8, 1, 256).is_err());
/// ```
#[irkind::attr_def(dialect = Llvm, mnemonic = "constant_range", build = build, verify = verify,
                   format = "`<` params `>`")]
pub struct ConstantRangeAttr<'c> {
    /// The number of bits in the integers.
    #[text(with = integer_type)]
    width: u32,
    /// The first integer in the range.
    lower: IntRef<'c>,
    /// The first integer past the range.
    upper: IntRef<'c>,
}

fn build<'c>(
    _: &'c Context,
    ConstantRangeAttrParams { width, lower, upper }: ConstantRangeAttrParams,
    make: impl FnOnce(ConstantRangeAttrParams) -> Result<ConstantRangeAttr<'c>>,
) -> Result<ConstantRangeAttr<'c>> {
    let (lower, upper) = (to_signed(lower, width), to_signed(upper, width));
    lower.with_ref(|lower| upper.with_ref(|upper| make(ConstantRangeAttrParams { width, lower, upper })))
}

/// Reads `bound` as negative if it is an unsigned number whose highest bit is the sign bit.
fn to_signed(bound: IntRef<'_>, width: u32) -> IntValue {
    let value = bound.to_value();
    if width > 0 && !value.is_negative() && magnitude_bits(bound) == u64::from(width) {
        (bound.to_bigint() - (BigInt::from(1) << width)).into()
    } else {
        value
    }
}

/// The number of bits that `bound` needs in two's complement, apart from its sign bit.
fn magnitude_bits(bound: IntRef<'_>) -> u64 {
    match bound.to_i64() {
        Some(word) => (i64::BITS - word.max(!word).leading_zeros()).into(),
        None => bound.to_bigint().max(!bound.to_bigint()).bits(),
    }
}

fn verify(_: &Context, ConstantRangeAttrParams { width, lower, upper }: ConstantRangeAttrParams) -> Result<()> {
    ensure!(width <= IntegerType::MAX_WIDTH, "the width {width} is over the limit of {}", IntegerType::MAX_WIDTH);
    for (which, bound) in [("lower", lower), ("upper", upper)] {
        ensure!(bound == 0 || magnitude_bits(bound) < width.into(), "the {which} bound does not fit in {width} bits");
    }
    Ok(())
}

/// The text of a width, which is an integer type. As in MLIR, its signedness is dropped.
mod integer_type {
    use irkind::{ParseError, Parser, Printer};
    use irkind_builtin::IntegerType;

    pub(super) fn print(width: u32, printer: &mut Printer<'_>) {
        write!(printer, "i{width}");
    }

    pub(super) fn parse(parser: &mut Parser<'_>) -> Result<u32, ParseError> {
        parser.parse().map(IntegerType::width)
    }
}
