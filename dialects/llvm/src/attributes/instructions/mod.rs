//! The flags and promises of single instructions, and the constants that every type has.

mod range;

pub use range::*;

use crate::Llvm;
use irkind::Bytes;

/// `#llvm.undef`: a constant that may have other bits each time that it is used.
#[irkind::attr_def(dialect = Llvm, mnemonic = "undef")]
pub struct UndefAttr;

/// `#llvm.poison`: the result of an invalid operation, which spreads to whatever is computed from it.
#[irkind::attr_def(dialect = Llvm, mnemonic = "poison")]
pub struct PoisonAttr;

/// `#llvm.zero`: zero, a null pointer, or an aggregate of those.
#[irkind::attr_def(dialect = Llvm, mnemonic = "zero")]
pub struct ZeroAttr;

/// The liberties that a float operation may take: `#llvm.fastmath<nnan, ninf>`.
///
/// The `arith` dialect has the same flags with other bits.
#[irkind::attr_def(dialect = Llvm, mnemonic = "fastmath", flags, separator = ", ")]
pub enum FastMathFlags {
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
    /// `reassoc`: operations may be regrouped as if they were associative.
    Reassoc,
    /// `fast`: all of the other flags.
    Fast = 0x7f,
}

/// The ways in which an integer operation promises not to wrap: `#llvm.overflow<nsw, nuw>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "overflow", flags, separator = ", ")]
pub enum OverflowFlags {
    /// `nsw`: the result fits when the operands are read as signed.
    #[param(keyword = "nsw")]
    NoSignedWrap,
    /// `nuw`: the result fits when the operands are read as unsigned.
    #[param(keyword = "nuw")]
    NoUnsignedWrap,
}

/// Whether a call reuses its caller's frame: `#llvm.tailcallkind<musttail>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "tailcallkind")]
pub enum TailCallKind {
    /// Nothing is known.
    None,
    /// It may.
    Tail,
    /// It must.
    #[param(keyword = "musttail")]
    MustTail,
    /// It must not.
    #[param(keyword = "notail")]
    NoTail,
}

/// A promise that the memory behind a pointer can be read: `#llvm.dereferenceable<bytes = 8, mayBeNull = true>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "dereferenceable", format = "`<` struct(params) `>`", keys = "camelCase")]
pub struct DereferenceableAttr {
    /// How many bytes can be read.
    bytes: u64,
    /// Whether the pointer may be null instead.
    #[default(false)]
    may_be_null: bool,
}

/// A tag that relaxes the memory model: `#llvm.mmra_tag<"amdgpu-as":"local">`.
///
/// Two operations need no ordering if they have tags with the same prefix and share none of those tags.
#[irkind::attr_def(dialect = Llvm, mnemonic = "mmra_tag", alias = "mmra_tag",
                   format = "`<` $prefix `` `:` `` $suffix `>`")]
pub struct MmraTagAttr<'c> {
    /// The family of tags.
    prefix: Bytes<'c>,
    /// The member of that family.
    suffix: Bytes<'c>,
}
