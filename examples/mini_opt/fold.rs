//! `--fold`: replaces each `arith` operation on constants with its result, and drops the constants that nothing uses.
//!
//! Like MLIR, it leaves an operation alone if its result is undefined, such as a division by zero.

use crate::operation::{Module, Operation};
use irkind::{Error, Result, Type, ensure};
use irkind_builtin::{
    DenseElementsAttr, DictionaryAttr, FixedInt, FloatFormat, FloatRounding, FloatValue, IntegerAttr, RankedTensorType,
    ShapedType, StringAttr, TypeQueries, TypedAttr,
};
use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
};

/// The constants that are in scope, by name. A scalar is held as a tensor of one element, so that one piece of code
/// folds scalars, vectors and tensors.
type Constants<'c> = HashMap<String, DenseElementsAttr<'c>>;

pub fn fold_constants(module: &mut Module) {
    fold_region(&mut [&mut module.operations], &mut Constants::new());
}

/// Folds the blocks of one region, and returns the names of the values that they still use.
fn fold_region<'c>(blocks: &mut [&mut Vec<Operation<'c>>], constants: &mut Constants<'c>) -> HashSet<String> {
    let (mut used, mut defined) = (HashSet::new(), Vec::new());
    for op in blocks.iter_mut().flat_map(|block| block.iter_mut()) {
        for region in &mut op.regions {
            let mut blocks: Vec<_> = region.iter_mut().map(|block| &mut block.operations).collect();
            used.extend(fold_region(&mut blocks, constants));
        }
        if let ([name], Some(value)) = (&op.results[..], evaluate(op, constants)) {
            constants.insert(name.clone(), value);
            defined.push(name.clone());
            become_constant(op, value);
        }
        used.extend(op.operands.iter().map(|operand| operand.trim_end_matches("#0").to_owned()));
    }
    let is_dead = |name: &String| constants.contains_key(name) && !used.contains(name);
    blocks.iter_mut().for_each(|block| block.retain(|op| !op.results.first().is_some_and(is_dead)));
    defined.iter().for_each(|name| _ = constants.remove(name));
    used
}

fn become_constant<'c>(op: &mut Operation<'c>, value: DenseElementsAttr<'c>) {
    if op.arith_name() == Some("constant") {
        return;
    }
    let (ctx, results) = (value.context(), op.signature.results());
    let value = if results[0].isa::<ShapedType>() { value.into() } else { value.element(0).expect("it has one") };
    op.name = StringAttr::get(ctx, "arith.constant");
    op.properties = Some(DictionaryAttr::get(ctx, &[(StringAttr::get(ctx, "value"), value)]).into());
    op.signature = irkind_builtin::FunctionType::get(ctx, &[], results);
    (op.operands, op.attributes) = (Vec::new(), None);
}

/// The result of `op`, if it is a constant.
fn evaluate<'c>(op: &Operation<'c>, constants: &Constants<'c>) -> Option<DenseElementsAttr<'c>> {
    let (name, &[result]) = (op.arith_name()?, op.signature.results()) else { return None };
    let operands: Vec<_> = op.operands.iter().map(|name| constants.get(name).copied()).collect::<Option<_>>()?;
    let (to, predicate) = (result.element_type_or_self(), op.lookup::<IntegerAttr>("predicate"));
    let predicate = predicate.and_then(|predicate| predicate.bits().to_u64());
    match (name, &operands[..]) {
        ("constant", []) => as_dense(op.lookup("value")?),
        ("select", &[condition, a, b]) => select(condition, a, b),
        ("cmpi", &[a, b]) => a.try_zip_with(b, to, |a, b| compare_integers(predicate, &a, &b)),
        ("cmpf", &[a, b]) => a.try_zip_with(b, to, |a, b| compare_floats(predicate, a, b)),
        (_, &[a, b]) if to.is_float() => a.try_zip_with(b, to, |a, b| float_operation(name, a, b)),
        (_, &[a, b]) => a.try_zip_with(b, to, |a, b| integer_operation(name, &a, &b)),
        (_, &[a]) => unary_operation(name, a, to),
        _ => return None,
    }
    .ok()
}

fn as_dense(value: TypedAttr<'_>) -> Result<DenseElementsAttr<'_>> {
    let ctx = value.context();
    let scalar = || DenseElementsAttr::from_attributes(ctx, RankedTensorType::try_get(ctx, &[], value.ty())?, [value]);
    value.dyn_cast().map_or_else(scalar, Ok)
}

fn select<'c>(
    condition: DenseElementsAttr<'c>,
    a: DenseElementsAttr<'c>,
    b: DenseElementsAttr<'c>,
) -> Result<DenseElementsAttr<'c>> {
    if let Some(all) = condition.splat_value::<bool>() {
        return Ok(if all { a } else { b });
    }
    let choices = condition.values::<bool>().into_iter().flatten().zip(a.attributes().zip(b.attributes()));
    let chosen = choices.map(|(first, (a, b))| if first { a } else { b });
    DenseElementsAttr::from_attributes(a.context(), a.ty(), chosen)
}

fn unknown() -> Error {
    Error::new("it has no rule")
}

/// Integers have no sign, only bits. Each operation says how it reads them.
fn integer_operation(name: &str, a: &FixedInt, b: &FixedInt) -> Result<FixedInt> {
    let shift = || b.to_u64().filter(|&bits| bits < a.width().into()).map(|bits| bits as u32).ok_or_else(unknown);
    if name.ends_with("divsi") {
        ensure!(!a.signed_overflowing_div(b)?.1, "the quotient overflows");
    }
    match name {
        "addi" => a.wrapping_add(b),
        "subi" => a.wrapping_sub(b),
        "muli" => a.wrapping_mul(b),
        "divsi" => a.signed_div(b),
        "divui" => a.unsigned_div(b),
        "ceildivsi" => a.signed_div_ceil(b),
        "ceildivui" => a.unsigned_div_ceil(b),
        "floordivsi" => a.signed_div_floor(b),
        "remsi" => a.signed_rem(b),
        "remui" => a.unsigned_rem(b),
        "andi" => a.and(b),
        "ori" => a.or(b),
        "xori" => a.xor(b),
        "shli" => Ok(a.shl(shift()?)),
        "shrsi" => Ok(a.arithmetic_shr(shift()?)),
        "shrui" => Ok(a.logical_shr(shift()?)),
        "maxsi" => a.signed_max(b),
        "maxui" => a.unsigned_max(b),
        "minsi" => a.signed_min(b),
        "minui" => a.unsigned_min(b),
        _ => Err(unknown()),
    }
}

/// Each is computed in the operands' own format, and rounded once.
fn float_operation(name: &str, a: FloatValue, b: FloatValue) -> Result<FloatValue> {
    match name {
        "addf" => a.try_add(b),
        "subf" => a.try_sub(b),
        "mulf" => a.try_mul(b),
        "divf" => a.try_div(b),
        "remf" => a.try_rem(b),
        "maximumf" => a.maximum(b),
        "minimumf" => a.minimum(b),
        "maxnumf" => a.max_num(b),
        "minnumf" => a.min_num(b),
        _ => Err(unknown()),
    }
}

/// The predicates are numbered: `eq`, `ne`, then `lt`, `le`, `gt` and `ge` for signed and again for unsigned operands.
fn compare_integers(predicate: Option<u64>, a: &FixedInt, b: &FixedInt) -> Result<bool> {
    let inequalities = [Ordering::is_lt, Ordering::is_le, Ordering::is_gt, Ordering::is_ge];
    match predicate {
        Some(0) => Ok(a == b),
        Some(1) => Ok(a != b),
        Some(signed @ 2..6) => a.signed_cmp(b).map(inequalities[signed as usize - 2]),
        Some(unsigned @ 6..10) => a.unsigned_cmp(b).map(inequalities[unsigned as usize - 6]),
        _ => Err(unknown()),
    }
}

/// The predicates are numbered: never, six tests that fail on a NaN, "no NaN", the same six that pass on one, "a NaN",
/// and always.
fn compare_floats(predicate: Option<u64>, a: FloatValue, b: FloatValue) -> Result<bool> {
    let tests = [Ordering::is_eq, Ordering::is_gt, Ordering::is_ge, Ordering::is_lt, Ordering::is_le, Ordering::is_ne];
    let order = a.compare(b)?;
    match predicate {
        Some(0) => Ok(false),
        Some(test @ 1..7) => Ok(order.is_some_and(tests[test as usize - 1])),
        Some(7) => Ok(order.is_some()),
        Some(test @ 8..14) => Ok(order.is_none_or(tests[test as usize - 8])),
        Some(14) => Ok(order.is_none()),
        Some(15) => Ok(true),
        _ => Err(unknown()),
    }
}

fn unary_operation<'c>(name: &str, a: DenseElementsAttr<'c>, to: Type<'c>) -> Result<DenseElementsAttr<'c>> {
    let (width, format) = (to.bit_width().unwrap_or(64), FloatFormat::of(to));
    let (nearest, toward_zero) = (FloatRounding::NearestEven, FloatRounding::TowardZero);
    let from_int = |value| Ok(FloatValue::from_int(format.ok_or_else(unknown)?, value, nearest)?.value);
    let in_range = |result: irkind_builtin::number::Rounded<FixedInt>| match result.status.invalid {
        true => Err(Error::new("the number is out of range")),
        false => Ok(result.value),
    };
    match name {
        "negf" => a.try_map(to, FloatValue::negated),
        "extsi" | "trunci" | "index_cast" => a.map(to, |a: FixedInt| a.sign_resize(width)),
        "extui" | "index_castui" => a.map(to, |a: FixedInt| a.zero_resize(width)),
        "extf" | "truncf" => {
            a.try_map(to, |a: FloatValue| format.and_then(|to| a.convert_exact(to)).ok_or_else(unknown))
        }
        "sitofp" => a.try_map(to, |a: FixedInt| from_int(a.to_signed())),
        "uitofp" => a.try_map(to, |a: FixedInt| from_int(a.to_unsigned())),
        "fptosi" => a.try_map(to, |a: FloatValue| in_range(a.to_signed(width, toward_zero)?)),
        "fptoui" => a.try_map(to, |a: FloatValue| in_range(a.to_unsigned(width, toward_zero)?)),
        "bitcast" => DenseElementsAttr::from_bytes(a.context(), a.ty().with_element_type(to)?, a.stored_bytes()),
        _ => Err(unknown()),
    }
}
