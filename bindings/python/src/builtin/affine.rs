//! The constructors and methods of affine expressions, maps and sets.

use super::{Arguments, constructors::constructors, unknown};
use crate::{
    Object,
    arguments::{count, each_item, integer, position_argument, sequence, truth},
    call::{Call, require},
    error::Result,
    value::Value,
};
use irkind::{AnyHandle, AsHandle};
use irkind_bindings::files;
use irkind_builtin::{
    AffineConstantExpr, AffineDimExpr, AffineExpr, AffineMapAttr, AffineOp, AffineSymbolExpr, IntegerSetAttr,
    affine::AffineConstraint,
};
use pyo3::{IntoPyObjectExt, prelude::*};
use std::fmt::Write;

/// A map or a set as an `AffineMap` or an `IntegerSet`, which print with no `affine_map<…>` around them.
pub(super) fn bare<'a, 'py>(call: Call<'_, 'py>, value: impl AsHandle<'a>) -> Result<Object<'py>> {
    call.wrap_as(value.as_handle().erase(), Some("bare"))
}

constructors! { |call, ctx|
    /// The expression with this value.
    fn affine_constant(value) {
        call.wrap(AffineConstantExpr::try_get(ctx, integer(value)?)?)
    }

    /// `d0`, for the position 0.
    fn affine_dim(position) {
        call.wrap(AffineDimExpr::try_get(ctx, count(position)?)?)
    }

    /// `s0`, for the position 0.
    fn affine_symbol(position) {
        call.wrap(AffineSymbolExpr::try_get(ctx, count(position)?)?)
    }

    /// `lhs + rhs`
    fn affine_add(lhs, rhs) { apply(call, lhs, AffineOp::Add, rhs) }

    /// `lhs * rhs`
    fn affine_mul(lhs, rhs) { apply(call, lhs, AffineOp::Mul, rhs) }

    /// `lhs mod rhs`
    fn affine_mod(lhs, rhs) { apply(call, lhs, AffineOp::Mod, rhs) }

    /// `lhs floordiv rhs`
    fn affine_floor_div(lhs, rhs) { apply(call, lhs, AffineOp::FloorDiv, rhs) }

    /// `lhs ceildiv rhs`
    fn affine_ceil_div(lhs, rhs) { apply(call, lhs, AffineOp::CeilDiv, rhs) }

    /// `lhs - rhs`
    fn affine_sub(lhs, rhs) {
        let (lhs, rhs) = (operand(call, lhs)?, operand(call, rhs)?);
        call.wrap(lhs.try_sub(rhs)?)
    }

    /// The map with these results.
    fn affine_map(dim_count, symbol_count, exprs: sequence) {
        let (dims, symbols, exprs) = (count(dim_count)?, count(symbol_count)?, call.unwrap_all(exprs)?);
        bare(call, AffineMapAttr::try_get(ctx, dims, symbols, &exprs)?)
    }

    /// The map whose results are its last dimensions.
    fn minor_identity_map(n_dims, n_results) {
        let (dims, results) = (count(n_dims)?, count(n_results)?);
        irkind::ensure!(results <= dims, "{dims} dimensions cannot give {results} results");
        bare(call, AffineMapAttr::projection(ctx, dims, dims - results..dims)?)
    }

    /// The map whose results are its dimensions in this order.
    fn permutation_map(permutation) {
        bare(call, AffineMapAttr::try_permutation(ctx, &each_item(permutation, count)?)?)
    }

    /// The set with these constraints.
    fn integer_set(num_dims, num_symbols, exprs: sequence, eq_flags) {
        let (exprs, flags) = (call.unwrap_all(exprs)?, each_item(eq_flags, truth)?);
        irkind::ensure!(exprs.len() == flags.len(), "{} expressions have {} flags", exprs.len(), flags.len());
        let constraint = |(expr, is_equality)| AffineConstraint { expr, is_equality };
        let constraints: Vec<_> = exprs.into_iter().zip(flags).map(constraint).collect();
        let (dims, symbols) = (count(num_dims)?, count(num_symbols)?);
        bare(call, IntegerSetAttr::try_get(ctx, dims, symbols, &constraints)?)
    }
}

/// An expression, or an integer as a constant.
fn operand<'c>(call: Call<'c, '_>, object: &Object<'_>) -> Result<AffineExpr<'c>> {
    if object.is_instance_of::<Value>() {
        return call.unwrap(object);
    }
    Ok(AffineExpr::constant(call.ctx(), integer(object)?))
}

fn apply<'py>(call: Call<'_, 'py>, lhs: &Object<'_>, op: AffineOp, rhs: &Object<'_>) -> Result<Object<'py>> {
    let (lhs, rhs) = (operand(call, lhs)?, operand(call, rhs)?);
    call.wrap(lhs.try_apply(op, rhs)?)
}

pub(super) fn call<'c, 'py>(value: AnyHandle<'c>, name: &str, args: Arguments<'_, 'c, 'py>) -> Result<Object<'py>> {
    let (call, py) = (args.call, args.call.py());
    let (expr, map) = (|| require::<AffineExpr<'_>>(value), || require::<AffineMapAttr<'_>>(value));
    let inverse = |map: Option<AffineMapAttr<'_>>| map.map_or(Ok(py.None().into_bound(py)), |map| bare(call, map));
    match name {
        "bare_text" => {
            let mut text = String::new();
            write!(text, "{}", expr()?.bare()).map_err(files::too_deep)?;
            Ok(text.into_bound_py_any(py)?)
        }
        "inverse_permutation" => inverse(map()?.inverse_permutation()),
        "inverse_projected_permutation" => inverse(map()?.inverse_projected_permutation()),
        "simplified" => call.wrap(expr()?.simplified()),
        "substitute" => call.wrap(expr()?.substitute(&args.values(0)?, &args.values(1)?)?),
        "compose" => bare(call, map()?.compose(args.value(0)?)?),
        "evaluate" => Ok(map()?.evaluate(&args.integers(0)?, &args.integers(1)?)?.into_bound_py_any(py)?),
        "submap" => {
            let map = map()?;
            let places = each_item(&args.objects[0], |place| position_argument(place, map.results().len()))?;
            bare(call, map.select_results(places)?)
        }
        _ => Err(unknown(name)),
    }
}
