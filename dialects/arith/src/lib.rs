//! The flag attributes of MLIR's `arith` dialect.
//!
//! ```
//! use irkind_arith::{Arith, FastMath, FastMathAttr};
//!
//! let ctx = irkind::Context::new();
//! ctx.load::<Arith>();
//! let finite = FastMathAttr::get(&ctx, FastMath::NO_NANS | FastMath::NO_INFS);
//! assert_eq!(finite.to_string(), "#arith.fastmath<nnan,ninf>");
//! assert!(ctx.parse::<FastMathAttr>("#arith.fastmath<fast>")?.value().contains(finite.value()));
//! # Ok::<(), irkind::ParseError>(())
//! ```
//!
//! Each flag has the bit that it has in MLIR, and a set with any other bit is refused. MLIR ignores a `: type` after
//! these attributes; here it is an error.
#![forbid(unsafe_code)]

/// The `arith` dialect.
#[irkind::dialect(name = "arith", kinds(FastMathAttr, OverflowAttr))]
pub struct Arith;

/// The liberties that a float operation may take: `#arith.fastmath<nnan,ninf>`.
#[irkind::attr_def(dialect = Arith, mnemonic = "fastmath", flags, separator = ",")]
pub enum FastMath {
    /// `reassoc`: operations may be regrouped as if they were associative.
    Reassoc,
    /// `nnan`: no operand or result is a NaN.
    #[param(keyword = "nnan")]
    NoNans,
    /// `ninf`: no operand or result is infinite.
    #[param(keyword = "ninf")]
    NoInfs,
    /// `nsz`: the sign of a zero does not matter.
    #[param(keyword = "nsz")]
    NoSignedZeros,
    /// `arcp`: a division may become a multiplication by the reciprocal.
    #[param(keyword = "arcp")]
    AllowReciprocal,
    /// `contract`: the operation may be fused with another, as in a multiply-add.
    Contract,
    /// `afn`: a function such as the sine may be approximated.
    #[param(keyword = "afn")]
    ApproxFunc,
    /// `fast`: all of the other flags.
    Fast = 0x7f,
}

/// The ways in which an integer operation promises not to wrap: `#arith.overflow<nsw, nuw>`.
#[irkind::attr_def(dialect = Arith, mnemonic = "overflow", flags, separator = ", ")]
pub enum Overflow {
    /// `nsw`: the result fits when the operands are read as signed.
    #[param(keyword = "nsw")]
    NoSignedWrap,
    /// `nuw`: the result fits when the operands are read as unsigned.
    #[param(keyword = "nuw")]
    NoUnsignedWrap,
}
