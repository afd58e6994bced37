//! The constructors and methods of affine expressions, maps and sets, by name.

use super::{Arguments, unknown};
use crate::{
    arguments::{each, integer, items, position},
    call::{Call, require},
    classes::BARE,
    error::Result,
    value::Value,
};
use irkind::{AnyHandle, AsHandle};
use irkind_builtin::{
    AffineConstantExpr, AffineConstraint, AffineDimExpr, AffineExpr, AffineMapAttr, AffineOp, AffineSymbolExpr,
    IntegerSetAttr,
};
use pyo3::{IntoPyObjectExt, prelude::*};

/// A map or a set as an `AffineMap` or an `IntegerSet`, which print with no `affine_map<…>` around them.
pub(super) fn bare<'a, 'py>(call: Call<'_, 'py>, value: impl AsHandle<'a>) -> Result<Bound<'py, PyAny>> {
    call.wrap_as(value.as_handle().erase(), Some(BARE))
}

pub(super) fn construct<'py>(name: &str, args: Arguments<'_, '_, 'py>) -> Result<Bound<'py, PyAny>> {
    let (call, ctx) = (args.call, args.call.ctx());
    match name {
        "constant" => call.wrap(AffineConstantExpr::try_get(ctx, args.integer(0)?)?),
        "dim" => call.wrap(AffineDimExpr::try_get(ctx, args.count(0)?)?),
        "affine_symbol" => call.wrap(AffineSymbolExpr::try_get(ctx, args.count(0)?)?),
        "add" => apply(AffineOp::Add, args),
        "mul" => apply(AffineOp::Mul, args),
        "mod" => apply(AffineOp::Mod, args),
        "floordiv" => apply(AffineOp::FloorDiv, args),
        "ceildiv" => apply(AffineOp::CeilDiv, args),
        "sub" => call.wrap(operand(args, 0)?.try_sub(operand(args, 1)?)?),
        "map" => bare(call, AffineMapAttr::try_get(ctx, args.count(0)?, args.count(1)?, &args.values(2)?)?),
        "minor_identity" => {
            let (dims, results) = (args.count(0)?, args.count(1)?);
            irkind::ensure!(results <= dims, "{dims} dimensions cannot give {results} results");
            bare(call, AffineMapAttr::projection(ctx, dims, dims - results..dims)?)
        }
        "permutation" => bare(call, AffineMapAttr::try_permutation(ctx, &args.counts(0)?)?),
        "set" => {
            let (exprs, flags) = (args.values(2)?, items(&args.objects[3])?);
            irkind::ensure!(exprs.len() == flags.len(), "{} expressions have {} flags", exprs.len(), flags.len());
            let flags = each(&flags, |flag| Ok(flag.extract()?))?;
            let constraints = exprs.into_iter().zip(flags);
            let constraints: Vec<_> =
                constraints.map(|(expr, is_equality)| AffineConstraint { expr, is_equality }).collect();
            bare(call, IntegerSetAttr::try_get(ctx, args.count(0)?, args.count(1)?, &constraints)?)
        }
        _ => Err(unknown(name)),
    }
}

/// An expression, or an integer as a constant.
fn operand<'c>(args: Arguments<'_, 'c, '_>, at: usize) -> Result<AffineExpr<'c>> {
    if args.objects[at].is_instance_of::<Value>() {
        return args.value(at);
    }
    Ok(AffineExpr::constant(args.call.ctx(), args.integer(at)?))
}

fn apply<'py>(op: AffineOp, args: Arguments<'_, '_, 'py>) -> Result<Bound<'py, PyAny>> {
    args.call.wrap(operand(args, 0)?.try_apply(op, operand(args, 1)?)?)
}

pub(super) fn call<'c, 'py>(
    value: AnyHandle<'c>,
    name: &str,
    args: Arguments<'_, 'c, 'py>,
) -> Result<Bound<'py, PyAny>> {
    let (call, py) = (args.call, args.call.py());
    let (expr, map) = (|| require::<AffineExpr<'_>>(value), || require::<AffineMapAttr<'_>>(value));
    match name {
        "bare_text" => Ok(expr()?.bare().to_string().into_bound_py_any(py)?),
        "simplified" => call.wrap(expr()?.simplified()),
        "substitute" => call.wrap(expr()?.substitute(&args.values(0)?, &args.values(1)?)?),
        "compose" => bare(call, map()?.compose(args.value(0)?)?),
        "evaluate" => Ok(map()?.evaluate(&args.integers(0)?, &args.integers(1)?)?.into_bound_py_any(py)?),
        "submap" => {
            let map = map()?;
            let places = each(&items(&args.objects[0])?, |place| position(integer(place)?, map.results().len()))?;
            bare(call, map.select_results(places)?)
        }
        _ => Err(unknown(name)),
    }
}
