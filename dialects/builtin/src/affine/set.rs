//! Integer sets.

use super::{parse::parse_set, print::print_set, summary::verify_scope};
use crate::{AffineConstantExpr, AffineExpr, Builtin};
use irkind::{Context, Param, Result, ensure};

/// The points that meet a list of constraints: `affine_set<(d0)[s0] : (d0 >= 0, s0 - d0 - 1 >= 0)>`.
///
/// ```
/// use irkind_builtin::{AffineExpr, IntegerSetAttr, affine::AffineConstraint};
///
/// let ctx = irkind::Context::new();
/// let i = AffineExpr::dim(&ctx, 0);
/// let constraints = [AffineConstraint::non_negative(9 - i), AffineConstraint::zero(i.modulo(2))];
/// let evens = IntegerSetAttr::get(&ctx, 1, 0, &constraints);
/// assert_eq!(ctx.parse("affine_set<(i) : (i <= 9, i mod 2 == 0)>"), Ok(evens));
/// assert_eq!((evens.contains(&[8], &[]), evens.contains(&[10], &[])), (Ok(true), Ok(false)));
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "integer_set", alias = "set", build = build, verify = verify,
                   unprefixed, print = print_set, parse = parse_set)]
pub struct IntegerSetAttr<'c> {
    /// How many dimensions it has.
    dim_count: u32,
    /// How many symbols it has.
    symbol_count: u32,
    /// The constraints, which use no other dimensions and symbols. An empty list becomes `0 == 0`.
    constraints: &'c [AffineConstraint<'c>],
}

/// One condition of an [`IntegerSetAttr`]: `expr == 0` or `expr >= 0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(no_text)]
pub struct AffineConstraint<'c> {
    /// What is compared with zero.
    pub expr: AffineExpr<'c>,
    /// Whether it must be zero, and not merely non-negative.
    pub is_equality: bool,
}

impl<'c> AffineConstraint<'c> {
    /// `expr == 0`
    pub fn zero(expr: AffineExpr<'c>) -> Self {
        Self { expr, is_equality: true }
    }

    /// `expr >= 0`
    pub fn non_negative(expr: AffineExpr<'c>) -> Self {
        Self { expr, is_equality: false }
    }
}

/// Turns an empty list into `0 == 0`, as MLIR's parser does.
fn build<'c>(
    ctx: &'c Context,
    set: IntegerSetAttrParams,
    make: impl FnOnce(IntegerSetAttrParams) -> Result<IntegerSetAttr<'c>>,
) -> Result<IntegerSetAttr<'c>> {
    if !set.constraints.is_empty() {
        return make(set);
    }
    let always = AffineConstraint::zero(AffineConstantExpr::try_get(ctx, 0)?.into());
    make(IntegerSetAttrParams { constraints: &[always], ..set })
}

fn verify(_: &Context, set: IntegerSetAttrParams) -> Result<()> {
    ensure!(!set.constraints.is_empty(), "a set needs a constraint, such as `0 == 0`");
    verify_scope(set.dim_count, set.symbol_count, set.constraints.iter().map(|constraint| constraint.expr))
}
