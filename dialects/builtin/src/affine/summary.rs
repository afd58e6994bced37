//! The limits on an expression, and the facts about its whole tree. The root stores those facts, so that no check
//! has to walk the tree.

use super::operand::{Node, Operand};
use crate::{AffineExpr, AffineOp};
use irkind::{Result, ensure};

/// The most operators and operands that an expression, a map or a set may have. A shared part counts each time it is
/// used, since the text repeats it. This is also the most dimensions, and the most symbols.
pub const MAX_AFFINE_SIZE: u32 = 1 << 20;

/// How deep the parentheses of an expression may nest when it is printed.
///
/// The inner sum of `a + (b + c)` counts as a level even where it is printed without parentheses. A flat sum such as
/// `a + b + c` adds no level, however long it is.
/// The limit leaves 40 of the [`MAX_NESTING`](irkind::syntax::MAX_NESTING) levels of a text for what is around the expression.
pub const MAX_AFFINE_DEPTH: u32 = 260;

/// The facts that an [`AffineBinaryExpr`](crate::AffineBinaryExpr) keeps about its tree. Methods of [`AffineExpr`] read them.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    divisor: u64,
    size: u32,
    depth: u32,
    dim_count: u32,
    symbol_count: u32,
}

impl AffineExpr<'_> {
    /// How many dimensions a map needs to hold it: one more than the highest position in it, or 0.
    #[inline]
    pub fn min_dim_count(self) -> u32 {
        Summary::of(Operand::of(self)).dim_count
    }

    /// How many symbols a map needs to hold it: one more than the highest position in it, or 0.
    #[inline]
    pub fn min_symbol_count(self) -> u32 {
        Summary::of(Operand::of(self)).symbol_count
    }

    /// Whether it is made of symbols and constants alone.
    #[inline]
    pub fn is_symbolic(self) -> bool {
        self.min_dim_count() == 0
    }

    /// The largest number that its value is always a multiple of, as far as its constants show. For zero it is 0.
    ///
    /// ```
    /// use irkind_builtin::AffineExpr;
    ///
    /// let ctx = irkind::Context::new();
    /// assert_eq!((AffineExpr::dim(&ctx, 0) * 12 - 8).known_divisor(), 4);
    /// ```
    #[inline]
    pub fn known_divisor(self) -> u64 {
        Summary::of(Operand::of(self)).divisor
    }
}

impl Operand<'_> {
    /// As [`AffineExpr::is_symbolic`].
    #[inline(always)]
    pub(super) fn is_symbolic(self) -> bool {
        Summary::of(self).dim_count == 0
    }

    /// Whether its [known divisor](AffineExpr::known_divisor) is a multiple of `divisor`.
    #[inline(always)]
    pub(super) fn is_known_multiple_of(self, divisor: i64) -> bool {
        Summary::of(self).divisor.is_multiple_of(divisor.unsigned_abs())
    }
}

impl Summary {
    /// The summary of any expression. Most callers want one field, and inlining drops the work for the others.
    #[inline(always)]
    fn of(operand: Operand<'_>) -> Self {
        let leaf = Self { divisor: 1, size: 1, depth: 0, dim_count: 0, symbol_count: 0 };
        match operand.node {
            Node::Binary(binary) => *binary.summary(),
            Node::Constant(value) => Self { divisor: value.unsigned_abs(), ..leaf },
            Node::Dim(position) => Self { dim_count: position + 1, ..leaf },
            Node::Symbol(position) => Self { symbol_count: position + 1, ..leaf },
            Node::Foreign => leaf,
        }
    }

    #[inline(always)]
    pub(super) fn of_binary(op: AffineOp, lhs: Operand<'_>, rhs: Operand<'_>) -> Self {
        let (left, right) = (Self::of(lhs), Self::of(rhs));
        let divisor = match op {
            AffineOp::Add | AffineOp::Mod => gcd(left.divisor, right.divisor),
            AffineOp::Mul => divisor_of_product(left.divisor, right.divisor),
            AffineOp::FloorDiv | AffineOp::CeilDiv => match rhs.as_constant() {
                Some(by) if by != 0 && lhs.is_known_multiple_of(by) => left.divisor / by.unsigned_abs(),
                _ => 1,
            },
        };
        // The depth counts the parentheses that the printer would write. `x + y * -1` is printed as `x - y`.
        let depth = if op == AffineOp::Add {
            let term = rhs
                .split_constant(AffineOp::Mul)
                .filter(|&(_, by)| by == -1)
                .map_or(rhs, |(term, _)| Operand::of(term));
            left.depth.max(Self::of(term).depth + u32::from(term.operands_of(AffineOp::Add).is_some()))
        } else {
            let as_operand = |side: Self| side.depth + u32::from(side.size > 1);
            as_operand(left).max(as_operand(right))
        };
        Self {
            divisor,
            size: left.size + right.size + 1,
            depth,
            dim_count: left.dim_count.max(right.dim_count),
            symbol_count: left.symbol_count.max(right.symbol_count),
        }
    }

    pub(super) fn verify_limits(self) -> Result<()> {
        ensure!(self.depth <= MAX_AFFINE_DEPTH, "it nests deeper than the limit of {MAX_AFFINE_DEPTH} levels");
        verify_size(self.size)
    }
}

/// `a * b`. If that overflows, the result is a divisor of it that keeps its factors of two, because most moduli are
/// powers of two.
#[inline]
fn divisor_of_product(a: u64, b: u64) -> u64 {
    a.checked_mul(b).unwrap_or_else(|| {
        let twos: u64 = 1 << (a.trailing_zeros() + b.trailing_zeros()).min(63);
        let odd = (a >> a.trailing_zeros()).max(b >> b.trailing_zeros());
        twos.checked_mul(odd).unwrap_or(twos)
    })
}

/// The greatest common divisor. It stops early at 1, which is the usual answer and would cost one more division.
#[inline]
pub(super) fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b > 1 {
        (a, b) = (b, a % b);
    }
    if b == 0 { a } else { 1 }
}

fn verify_size(size: u32) -> Result<()> {
    ensure!(size <= MAX_AFFINE_SIZE, "it has more operators and operands than the limit of {MAX_AFFINE_SIZE}");
    Ok(())
}

/// Checks how many dimensions or symbols there are, and returns that number.
pub(crate) fn checked_count(count: usize, what: &str) -> Result<u32> {
    ensure!(count <= MAX_AFFINE_SIZE as usize, "{count} {what} are more than the limit of {MAX_AFFINE_SIZE}");
    Ok(count as u32)
}

/// Checks the expressions of a map or a set against its dimensions and symbols.
pub(super) fn verify_scope<'a>(dims: u32, symbols: u32, exprs: impl Iterator<Item = AffineExpr<'a>>) -> Result<()> {
    checked_count(dims as usize, "dimensions").and(checked_count(symbols as usize, "symbols"))?;
    let mut total = 0;
    for expr in exprs {
        let Summary { size, dim_count, symbol_count, .. } = Summary::of(Operand::builtin(expr)?);
        ensure!(dim_count <= dims, "it uses `d{}`, but its dimension count is {dims}", dim_count - 1);
        ensure!(symbol_count <= symbols, "it uses `s{}`, but its symbol count is {symbols}", symbol_count - 1);
        total += size;
        verify_size(total)?;
    }
    Ok(())
}
