//! How exact the arithmetic of an operation must be.

use super::Stablehlo;
use crate::ResultAccuracyMode;
use irkind::{Context, Result, Type, ensure};
use irkind_builtin::text;

/// The number formats and steps with which a `dot_general` is computed:
/// `#stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, ..>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "dot_algorithm", verify = verify_algorithm,
                   format = "`<` struct(params) `>`")]
pub struct DotAlgorithmAttr<'c> {
    /// What the left operand is rounded to.
    lhs_precision_type: Type<'c>,
    /// What the right operand is rounded to.
    rhs_precision_type: Type<'c>,
    /// The type of the sums.
    accumulation_type: Type<'c>,
    /// Into how many such numbers each left element is split.
    lhs_component_count: i64,
    /// Into how many each right element is split.
    rhs_component_count: i64,
    /// How many products of those parts are taken.
    num_primitive_operations: i64,
    /// Whether some sums may use fewer bits than their type has.
    allow_imprecise_accumulation: bool,
}

fn verify_algorithm(_: &Context, dot: DotAlgorithmAttrParams) -> Result<()> {
    let least = dot.lhs_component_count.min(dot.rhs_component_count).min(dot.num_primitive_operations);
    ensure!(least > 0, "the counts of components and operations must be positive, but one is {least}");
    Ok(())
}

/// A [`ResultAccuracyMode`] as an attribute: `#stablehlo.result_accuracy_mode<HIGHEST>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "result_accuracy_mode")]
pub struct ResultAccuracyModeAttr {
    /// The enum.
    value: ResultAccuracyMode,
}

/// The error that a function such as the exponential may have:
/// `#stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "result_accuracy", verify = verify_accuracy,
                   format = "`<` struct(params) `>`")]
pub struct ResultAccuracyAttr<'c> {
    /// The absolute tolerance.
    #[default(0.0)]
    #[text(with = text::f64)]
    atol: f64,
    /// The relative tolerance.
    #[default(0.0)]
    #[text(with = text::f64)]
    rtol: f64,
    /// The tolerance in units in the last place.
    #[default(0)]
    ulps: i64,
    /// Unless this is `TOLERANCE`, the tolerances are zero.
    mode: ResultAccuracyModeAttr<'c>,
}

fn verify_accuracy(
    _: &Context,
    ResultAccuracyAttrParams { atol, rtol, ulps, mode }: ResultAccuracyAttrParams,
) -> Result<()> {
    ensure!(atol.is_sign_positive() && rtol.is_sign_positive() && ulps >= 0, "a tolerance is negative");
    let (mode, are_zero) = (mode.value(), (atol, rtol, ulps) == (0.0, 0.0, 0));
    ensure!(are_zero || mode == ResultAccuracyMode::Tolerance, "the mode `{mode}` takes no tolerances");
    Ok(())
}
