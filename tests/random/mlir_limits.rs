//! The values that do not survive MLIR 22, each with the reason.

use crate::generator::mlir_takes_llvm;
use irkind::{AnyHandle, Attribute, switch};
use irkind_builtin::{
    types::{GraphType, MXInt8Type},
    *,
};
use irkind_quant::SubChannelType;

/// Whether MLIR reads and prints `value` faithfully, given that it does so for all that `value` contains.
pub fn mlir_takes(value: AnyHandle) -> bool {
    let parts = value.sub_elements();
    // It has no text for an expression outside a map or a set.
    if !value.isa::<(AffineExpr, AffineMapAttr, IntegerSetAttr)>() && parts.iter().any(|part| part.isa::<AffineExpr>())
    {
        return false;
    }
    let has_opaque_part = parts.iter().any(|part| part.isa::<(OpaqueType, OpaqueAttr)>());
    switch!(value, {
        // It has no text for these.
        _: GraphType => false,
        _: MXInt8Type => false,
        _: TokenType => false,
        ty: FloatType => ty.format() != Some(FloatFormat::F8E5M3FNU),
        // It must know the dialect of an element, a layout or a memory space.
        memref: MemRefType => !has_opaque_part && memref.memory_space().is_none_or(takes_memory_space),
        memref: UnrankedMemRefType => !has_opaque_part && memref.memory_space().is_none_or(takes_memory_space),
        _: VectorType => !has_opaque_part,
        tensor: RankedTensorType => tensor.encoding().is_none_or(takes_encoding),
        ty: OpaqueType => takes_opaque(value, ty.dialect(), ty.data()),
        attr: OpaqueAttr => takes_opaque(value, attr.dialect(), attr.data()),
        // It prints an empty name as `@<<INVALID EMPTY SYMBOL>>`.
        symbol: SymbolRefAttr => symbol.nested().iter().chain([&symbol.name()]).all(|name| !name.as_bytes().is_empty()),
        // It prints a literal that it cannot read.
        constant: AffineConstantExpr => constant.value() != i64::MIN,
        binary: AffineBinaryExpr => !overflows(binary),
        float: FloatAttr => takes_scalar(float.value().into()),
        array: DenseArrayAttr => array.scalars().all(takes_scalar),
        dense: DenseElementsAttr => takes_dense(dense),
        sparse: SparseElementsAttr => takes_sparse(sparse),
        attr: DenseResourceElementsAttr => takes_resource(&attr.resource()),
        ty: SubChannelType => takes_sub_channel(ty),
        _ => mlir_takes_llvm(value),
    })
}

/// Of the builtin attributes, it takes only these as a memory space.
fn takes_memory_space(space: Attribute) -> bool {
    space.descriptor().dialect() != "builtin" || space.isa::<(IntegerAttr, StringAttr, DictionaryAttr)>()
}

/// It reads these encodings only through an alias, and prints them with none.
fn takes_encoding(encoding: Attribute) -> bool {
    let is_empty = |distinct: DistinctAttr| distinct.referenced().isa::<UnitAttr>();
    !encoding.isa::<(StridedLayoutAttr, DenseArrayAttr)>() && !encoding.dyn_cast().is_some_and(is_empty)
}

/// Whether only overflow keeps two constants apart, as in `a op b`, `(x op a) op b` and `x * a + x * b`. It wraps them.
fn overflows(binary: AffineBinaryExpr) -> bool {
    let (op, lhs, rhs) = (binary.op(), binary.lhs(), binary.rhs());
    let before_constant = |expr, op| AffineExpr::operands_of(expr, op).and_then(|(x, a)| a.as_constant().and(Some(x)));
    let unscaled = |term| before_constant(term, AffineOp::Mul).unwrap_or(term);
    match op {
        AffineOp::Add if unscaled(lhs) == unscaled(rhs) => true,
        AffineOp::Add | AffineOp::Mul => {
            (lhs.as_constant().is_some() || before_constant(lhs, op).is_some()) && rhs.as_constant().is_some()
        }
        _ => false,
    }
}

/// It prints `#a<b<c>d<e>>` as `#a.b<c>d<e>`, which ends at the first `>`.
fn takes_opaque(value: AnyHandle, dialect: &str, data: &str) -> bool {
    let rest = data.trim_start_matches(|each: char| each.is_ascii_alphanumeric() || each == '.' || each == '_');
    let is_dotted_by_mlir = data.starts_with(|first: char| first.is_ascii_alphabetic()) && rest.starts_with('<');
    !(is_dotted_by_mlir && rest.ends_with('>')) || value.to_string()[1 + dialect.len()..].starts_with('.')
}

fn takes_scalar(scalar: Scalar) -> bool {
    let Scalar::Float(value) = scalar else { return true };
    // It changes the bits of an `f80` whose integer bit contradicts its exponent.
    let (exponent, integer_bit) = (value.to_bits() >> 64 & 0x7FFF, value.to_bits() >> 63 & 1);
    if value.format() == FloatFormat::F80 && (exponent == 0) != (integer_bit == 0) {
        return false;
    }
    // It reads a decimal float as an `f64` first.
    let text = value.to_string();
    let is_exact = |read: f64| FloatValue::from(read).convert(value.format()) == Some(value);
    text.starts_with("0x") || text.parse().is_ok_and(is_exact)
}

fn takes_dense(dense: DenseElementsAttr) -> bool {
    match dense.format().scalar.width() {
        // It crashes.
        0 => false,
        // It loses a bit of each pair.
        1 => !dense.ty().element_type().isa::<ComplexType>(),
        // A splat holds its value even if it has no elements.
        _ if dense.element_count() == 0 && dense.is_splat() => {
            let ty = RankedTensorType::get(dense.context(), &[], dense.ty().element_type());
            takes_dense(DenseElementsAttr::from_bytes(dense.context(), ty, &dense.data()).unwrap())
        }
        _ => dense.scalars().all(takes_scalar),
    }
}

/// It takes each use of an empty key for a new resource, and drops the alignment of an empty blob.
fn takes_resource(resource: &Resource) -> bool {
    !resource.name().is_empty() && resource.blob().is_none_or(|blob| !blob.is_empty() || blob.alignment() == 1)
}

fn takes_sparse(sparse: SparseElementsAttr) -> bool {
    match (sparse.positions().len(), sparse.indices()) {
        (0, _) => true,
        // It prints no values where there are no indices, which is at rank 0.
        (_, []) => false,
        (1, _) => true,
        // It prints equal indices as one, which reads back as one position.
        (_, indices) => indices.iter().any(|&index| index != indices[0]),
    }
}

fn takes_sub_channel(ty: SubChannelType) -> bool {
    let (format, width) = (ty.expressed_type().format().unwrap_or(FloatFormat::F64), ty.storage().width());
    ty.scalings().iter().all(|scaling| {
        // It prints a zero point as signed, and drops one of a single bit.
        let keeps_zero_point = scaling.zero_point < 1 << (width - 1) && (width > 1 || scaling.zero_point == 0);
        // It prints a scale in the expressed type, but reads it as an `f64` that must be within that type's range.
        let text = FloatValue::from(scaling.scale).convert(format).unwrap().to_string();
        let range =
            FloatValue::from_bits(format, format.has_sign().into()).unwrap().to_f64()..=format.largest().to_f64();
        keeps_zero_point && text.parse().is_ok_and(|read| range.contains(&read))
    })
}
