//! The record, kept for debugging, of how the compiler passed shardings between the values of an operation.

use super::{AxisRefAttr, Sdy, repeated};
use irkind::{Context, Param, Result, ensure};

/// Every step at which a sharding passed through an operation:
/// `#sdy.propagation_edges<[{step-0 = [{"data" = operand-0 -> [result-0]}]}]>`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "propagation_edges", verify = verify, stripped)]
pub struct PropagationEdgesAttr<'c> {
    /// The steps. Their indices differ, and none is negative.
    value: &'c [PropagationOneStepAttr<'c>],
}

fn verify(_: &Context, PropagationEdgesAttrParams { value: steps }: PropagationEdgesAttrParams) -> Result<()> {
    ensure!(repeated(steps.iter().map(|step| step.step_index())).is_none(), "two steps have the same index");
    for step in steps {
        let index = step.step_index();
        ensure!(index >= 0, "the step {index} is negative");
        for edge in step.axis_entries() {
            let values = edge.targets().iter().copied().chain([edge.source()]);
            ensure!(repeated(values).is_none(), "an edge of step {index} has the same value twice");
        }
    }
    Ok(())
}

/// What happened in one step: `{step-0 = [{"data" = operand-0 -> [result-0]}]}`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "propagation_one_step", stripped,
                   format = "`` `{` `step` `-` $step_index `=` $axis_entries `}`")]
pub struct PropagationOneStepAttr<'c> {
    /// The number of the step.
    step_index: i64,
    /// The axes that were passed on.
    axis_entries: &'c [AxisToPropagationDetailsAttr<'c>],
}

/// One axis that passed from a value to others: `{"data" = operand-0 -> [result-0]}`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "axis_to_propagation_details", stripped,
                   format = "`` `{` $axis_name `=` $source `->` $targets `}`")]
pub struct AxisToPropagationDetailsAttr<'c> {
    /// The axis.
    axis_name: AxisRefAttr<'c>,
    /// The value that had it.
    source: EdgeValueRefAttr<'c>,
    /// The values that got it.
    targets: &'c [EdgeValueRefAttr<'c>],
}

/// An operand or a result of the operation: `operand-0`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "edge_value_ref", format = "$ty `-` $index")]
pub struct EdgeValueRefAttr {
    /// Which of the two it is.
    ty: EdgeNodeType,
    /// Its position among those.
    index: i64,
}

/// Whether a value goes into an operation or comes out of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub enum EdgeNodeType {
    /// It goes in.
    Operand,
    /// It comes out.
    Result,
}
