//! The `chlo` dialect, whose operations are broken down into those of `stablehlo` before a program is compiled.

/// The `chlo` dialect.
#[irkind::dialect(
    name = "chlo",
    depends(irkind_builtin::Builtin),
    interfaces(irkind_bytecode::Encodings),
    kinds(ComparisonDirectionAttr, ComparisonTypeAttr, PrecisionAttr, RaggedDotDimensionNumbersAttr)
)]
pub struct Chlo;

crate::enums::enum_attrs! { Chlo:
    ComparisonDirectionAttr(ComparisonDirection) = "comparison_direction",
    ComparisonTypeAttr(ComparisonType) = "comparison_type",
    PrecisionAttr(Precision) = "precision",
}

/// The dimensions of a product whose left operand is cut into groups of different sizes:
/// `#chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0]>`.
#[irkind::attr_def(dialect = Chlo, mnemonic = "ragged_dot", format = "`<` struct(params,) `>`")]
pub struct RaggedDotDimensionNumbersAttr<'c> {
    /// The left operand's dimensions along which products are independent.
    lhs_batching_dimensions: &'c [i64],
    /// The matching ones of the right operand.
    rhs_batching_dimensions: &'c [i64],
    /// The left operand's dimensions that are summed over.
    lhs_contracting_dimensions: &'c [i64],
    /// The matching ones of the right operand.
    rhs_contracting_dimensions: &'c [i64],
    /// The left operand's dimensions that are cut into groups.
    lhs_ragged_dimensions: &'c [i64],
    /// The right operand's dimensions that have an index for each group.
    rhs_group_dimensions: &'c [i64],
}

// CHLO writes its other kinds as text.
irkind_bytecode::encodings! { Chlo:
    0 => ComparisonDirectionAttr { value },
    1 => ComparisonTypeAttr { value },
}
