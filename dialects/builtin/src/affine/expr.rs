//! The kinds of affine expression.

use super::{operand::Operand, parse::parse_binary, print::print_binary, rewrite::verify_simplified, summary::Summary};
use crate::{Builtin, MAX_AFFINE_SIZE};
use irkind::{Context, Param, Result, ensure, param::Content};
use smallvec::SmallVec;
use std::fmt;

/// An expression over the dimensions and symbols of a map or a set: `d0 * 4 + s0 floordiv 2`.
///
/// Build one from [`dim`](Self::dim), [`symbol`](Self::symbol) and [`constant`](Self::constant) with the
/// operators, which simplify as far as MLIR's do. They do not reach a normal form, so different handles may
/// still be the same function. [`simplified`](Self::simplified) goes further.
///
/// ```
/// use irkind_builtin::AffineExpr;
///
/// let ctx = irkind::Context::new();
/// let (i, n) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
/// assert_eq!(i - i.floor_div(4) * 4, i.modulo(4));
///
/// let offset = n + 2 * i - 1;
/// assert_eq!(offset.bare().to_string(), "d0 * 2 + s0 - 1");
/// assert_eq!(offset.to_string(), "#builtin.affine_binary<d0 * 2 + s0 - 1>");
/// assert_eq!(offset.evaluate(&[3], &[100]), Ok(105));
/// ```
///
/// # Differences from MLIR
///
/// - Expressions are attributes, so walks and a `Replacer` reach them. MLIR cannot read the
///   text of one that stands outside a map or a set.
/// - Constants whose sum or product would overflow stay apart, where MLIR wraps some of them.
/// - `i64::MIN` prints as `-9223372036854775807 - 1`, since neither parser takes it as one literal.
/// - `x + ((x floordiv q) * q - 1)` is kept. MLIR takes it for `x mod q`, which has another value.
/// - Size and depth are limited, by [`MAX_AFFINE_SIZE`] and [`MAX_AFFINE_DEPTH`](crate::affine::MAX_AFFINE_DEPTH).
///
/// The family is closed: a kind of your own with this supertype is refused as an operand or a result.
#[irkind::attr_def(dialect = Builtin, mnemonic = "affine_expr", abstract)]
pub struct AffineExpr;

/// A dimension: `d0`, or on its own `#builtin.affine_dim<0>`.
#[irkind::attr_def(dialect = Builtin, mnemonic = "affine_dim", supertype = AffineExpr, verify = verify_dim)]
pub struct AffineDimExpr {
    /// Which dimension, counted from 0. It is less than [`MAX_AFFINE_SIZE`].
    position: u32,
}

/// A symbol: `s0`, or on its own `#builtin.affine_symbol<0>`.
#[irkind::attr_def(dialect = Builtin, mnemonic = "affine_symbol", supertype = AffineExpr, verify = verify_symbol)]
pub struct AffineSymbolExpr {
    /// Which symbol, counted from 0. It is less than [`MAX_AFFINE_SIZE`].
    position: u32,
}

/// A constant: `-4`, or on its own `#builtin.affine_constant<-4>`.
#[irkind::attr_def(dialect = Builtin, mnemonic = "affine_constant", supertype = AffineExpr)]
pub struct AffineConstantExpr {
    /// Its value.
    value: i64,
}

/// An operation that does not simplify: `d0 + s0`, or on its own `#builtin.affine_binary<d0 + s0>`.
///
/// Make one with the operators or [`AffineExpr::try_apply`]. Parameters that would simplify are refused.
///
/// ```
/// use irkind_builtin::{AffineBinaryExpr, AffineExpr, AffineOp};
///
/// let ctx = irkind::Context::new();
/// let i = AffineExpr::dim(&ctx, 0);
/// let twice = (i + i).cast::<AffineBinaryExpr>();
/// assert_eq!((twice.op(), twice.lhs(), twice.rhs().as_constant()), (AffineOp::Mul, i, Some(2)));
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "affine_binary", supertype = AffineExpr, custom_get,
                   content = content, verify = verify_binary, fold = fold_binary,
                   print = print_binary, parse = parse_binary)]
pub struct AffineBinaryExpr<'c> {
    /// The operation.
    op: AffineOp,
    /// The left operand.
    lhs: AffineExpr<'c>,
    /// The right operand. Except in a sum, it has no dimension in it.
    rhs: AffineExpr<'c>,
    #[cached(summarize)]
    pub(super) summary: Summary,
}

/// The expressions of a map while it is built. Usual maps stay on the stack.
pub(super) type Exprs<'c> = SmallVec<[AffineExpr<'c>; 8]>;

/// The operation of an [`AffineBinaryExpr`]. A difference is a sum whose right operand is multiplied by -1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(no_conversions, no_text)]
pub enum AffineOp {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `floordiv`: the quotient, rounded down.
    FloorDiv,
    /// `ceildiv`: the quotient, rounded up.
    CeilDiv,
    /// `mod`: the remainder, which is never negative. It is defined only for a positive divisor.
    Mod,
}

impl AffineOp {
    /// `a op b`, unless that is undefined or overflows.
    #[inline]
    pub(super) fn compute(self, a: i64, b: i64) -> Option<i64> {
        // Rust's division rounds towards zero. This is the sign of the fraction that it drops.
        let dropped = || (a % b).signum() * b.signum();
        match self {
            Self::Add => a.checked_add(b),
            Self::Mul => a.checked_mul(b),
            Self::FloorDiv => Some(a.checked_div(b)? + dropped().min(0)),
            Self::CeilDiv => Some(a.checked_div(b)? + dropped().max(0)),
            Self::Mod => (b > 0).then(|| a.rem_euclid(b)),
        }
    }

    /// Its text, with a space on each side.
    pub(super) fn infix(self) -> &'static str {
        match self {
            Self::Add => " + ",
            Self::Mul => " * ",
            Self::FloorDiv => " floordiv ",
            Self::CeilDiv => " ceildiv ",
            Self::Mod => " mod ",
        }
    }
}

impl fmt::Display for AffineOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.infix().trim())
    }
}

impl<'c> AffineExpr<'c> {
    /// The dimension at `position`.
    ///
    /// # Panics
    /// Where [`AffineDimExpr::try_get`] fails: if `position` is [`MAX_AFFINE_SIZE`] or more.
    #[inline]
    #[track_caller]
    pub fn dim(ctx: &'c Context, position: u32) -> Self {
        AffineDimExpr::get(ctx, position).into()
    }

    /// The symbol at `position`.
    ///
    /// # Panics
    /// Where [`AffineSymbolExpr::try_get`] fails: if `position` is [`MAX_AFFINE_SIZE`] or more.
    #[inline]
    #[track_caller]
    pub fn symbol(ctx: &'c Context, position: u32) -> Self {
        AffineSymbolExpr::get(ctx, position).into()
    }

    /// The constant `value`.
    #[inline]
    #[track_caller]
    pub fn constant(ctx: &'c Context, value: i64) -> Self {
        AffineConstantExpr::get(ctx, value).into()
    }

    /// Its value, if it is a constant.
    #[inline]
    pub fn as_constant(self) -> Option<i64> {
        self.dyn_cast().map(AffineConstantExpr::value)
    }

    /// Its position, if it is a dimension.
    #[inline]
    pub fn as_dim(self) -> Option<u32> {
        self.dyn_cast().map(AffineDimExpr::position)
    }

    /// Its position, if it is a symbol.
    #[inline]
    pub fn as_symbol(self) -> Option<u32> {
        self.dyn_cast().map(AffineSymbolExpr::position)
    }

    /// Its two operands, if it is an `op`.
    #[inline]
    pub fn operands_of(self, op: AffineOp) -> Option<(Self, Self)> {
        Operand::of(self).operands_of(op)
    }

    /// `x` and `c`, if it is `x op c` for a constant `c`.
    #[inline]
    pub(super) fn split_constant(self, op: AffineOp) -> Option<(Self, i64)> {
        Operand::of(self).split_constant(op)
    }
}

fn verify_position(position: u32) -> Result<()> {
    ensure!(position < MAX_AFFINE_SIZE, "the position {position} is not below the limit of {MAX_AFFINE_SIZE}");
    Ok(())
}

fn verify_dim(_: &Context, dim: AffineDimExprParams) -> Result<()> {
    verify_position(dim.position)
}

fn verify_symbol(_: &Context, symbol: AffineSymbolExprParams) -> Result<()> {
    verify_position(symbol.position)
}

fn summarize(_: &Context, AffineBinaryExprParams { op, lhs, rhs }: AffineBinaryExprParams) -> Summary {
    Summary::of_binary(op, Operand::of(lhs), Operand::of(rhs))
}

fn verify_binary(_: &Context, AffineBinaryExprParams { op, lhs, rhs }: AffineBinaryExprParams) -> Result<()> {
    let (lhs, rhs) = (Operand::builtin(lhs)?, Operand::builtin(rhs)?);
    Summary::of_binary(op, lhs, rhs).verify_limits()?;
    verify_simplified(op, lhs, rhs)
}

/// Users store fingerprints, and those have always covered an empty parameter `summary`.
fn content<'a>(binary: AffineBinaryExpr<'a>, content: &mut Content<'a>) {
    content.parameter("op", binary.op());
    content.parameter("lhs", binary.lhs());
    content.parameter("rhs", binary.rhs());
    content.parameter("summary", None::<bool>);
}

/// New operands may simplify, so a replacement applies the operator afresh.
fn fold_binary<'c>(ctx: &'c Context, binary: AffineBinaryExprParams) -> Result<AffineExpr<'c>> {
    ctx.adopt(binary.lhs)?.try_apply(binary.op, ctx.adopt(binary.rhs)?)
}
