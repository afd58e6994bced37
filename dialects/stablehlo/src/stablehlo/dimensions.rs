//! The roles of the operands' dimensions in a product, a gather and a scatter.

use super::Stablehlo;

/// The dimensions of a `dot_general`:
/// `#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "dot", format = "`<` struct(params,) `>`")]
pub struct DotDimensionNumbersAttr<'c> {
    /// The left operand's dimensions along which products are independent.
    lhs_batching_dimensions: &'c [i64],
    /// The matching ones of the right operand.
    rhs_batching_dimensions: &'c [i64],
    /// The left operand's dimensions that are summed over.
    lhs_contracting_dimensions: &'c [i64],
    /// The matching ones of the right operand.
    rhs_contracting_dimensions: &'c [i64],
}

/// The dimensions of a `gather`, which cuts a slice out of its operand for each vector of indices:
/// `#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "gather", format = "`<` struct(params,) `>`")]
pub struct GatherDimensionNumbersAttr<'c> {
    /// The result's dimensions that run within a slice.
    offset_dims: &'c [i64],
    /// The operand's dimensions in which a slice has size 1, and which the result leaves out.
    collapsed_slice_dims: &'c [i64],
    /// The operand's dimensions along which gathers are independent.
    operand_batching_dims: &'c [i64],
    /// The matching ones of the indices.
    start_indices_batching_dims: &'c [i64],
    /// The operand's dimension for each item of an index vector.
    start_index_map: &'c [i64],
    /// The dimension of the indices that runs within an index vector.
    #[default(0)]
    index_vector_dim: i64,
}

/// The dimensions of a `scatter`, which updates a window of its input for each vector of indices:
/// `#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "scatter", format = "`<` struct(params,) `>`")]
pub struct ScatterDimensionNumbersAttr<'c> {
    /// The updates' dimensions that run within a window.
    update_window_dims: &'c [i64],
    /// The input's dimensions in which a window has size 1, and which the updates leave out.
    inserted_window_dims: &'c [i64],
    /// The input's dimensions along which scatters are independent.
    input_batching_dims: &'c [i64],
    /// The matching ones of the indices.
    scatter_indices_batching_dims: &'c [i64],
    /// The input's dimension for each item of an index vector.
    scatter_dims_to_operand_dims: &'c [i64],
    /// The dimension of the indices that runs within an index vector.
    #[default(0)]
    index_vector_dim: i64,
}
