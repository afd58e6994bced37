//! The constructors of builtin kinds, by name.

use super::{Arguments, affine};
use crate::{
    arguments::{each, items, real, text},
    elements::make::from_numbers,
    error::Result,
};
use irkind::{Attribute, Type};
use irkind_builtin::{
    BoolAttr, CallSiteLoc, ComplexType, DistinctAttr, FileLineColLoc, Float32Type, Float64Type, FloatAttr,
    FunctionType, FusedLoc, IntegerType, LocationAttr, MemRefType, MemRefTypeParams, NameLoc, NameLocParams,
    StridedLayoutAttr, StridedLayoutAttrParams, StringAttr, SymbolRefAttr, TupleType, TypeAttr, UnrankedMemRefType,
    UnrankedMemRefTypeParams, UnrankedTensorType, VectorType, VectorTypeParams,
};
use pyo3::prelude::*;

pub(super) fn construct<'py>(name: &str, args: Arguments<'_, '_, 'py>) -> Result<Bound<'py, PyAny>> {
    let (call, ctx) = (args.call, args.call.ctx());
    let (ty, location) = (|at| args.value::<Type<'_>>(at), |at| args.value::<LocationAttr<'_>>(at));
    match name {
        // Types
        "complex" => call.wrap(ComplexType::try_get(ctx, ty(0)?)?),
        "tuple" => call.wrap(TupleType::try_get(ctx, &args.values(0)?)?),
        "function" => call.wrap(FunctionType::try_get(ctx, &args.values(0)?, &args.values(1)?)?),
        "vector" => {
            let (shape, element_type) = (&*args.integers(0)?, ty(1)?);
            let scalable = &*each(&items(&args.objects[2])?, |flag| Ok(flag.extract()?))?;
            call.wrap(VectorType::from_params(ctx, VectorTypeParams { shape, element_type, scalable })?)
        }
        "unranked_tensor" => call.wrap(UnrankedTensorType::try_get(ctx, ty(0)?)?),
        "memref" => {
            let (shape, element_type) = (&*args.integers(0)?, ty(1)?);
            let (layout, memory_space) = (args.optional(2)?, args.optional(3)?);
            call.wrap(MemRefType::from_params(ctx, MemRefTypeParams { shape, element_type, layout, memory_space })?)
        }
        "unranked_memref" => {
            let params = UnrankedMemRefTypeParams { element_type: ty(0)?, memory_space: args.optional(1)? };
            call.wrap(UnrankedMemRefType::from_params(ctx, params)?)
        }

        // Attributes
        "bool" => call.wrap(BoolAttr::get(ctx, args.objects[0].extract()?)),
        "f32" => call.wrap(FloatAttr::try_get(ctx, Float32Type::get(ctx), real(&args.objects[0])?)?),
        "f64" => call.wrap(FloatAttr::try_get(ctx, Float64Type::get(ctx), real(&args.objects[0])?)?),
        "typed_string" => call.wrap(StringAttr::try_get_with(ctx, text(&args.objects[1])?, ty(0)?)?),
        "type" => call.wrap(TypeAttr::try_get(ctx, ty(0)?)?),
        "flat_symbol" => call.wrap(SymbolRefAttr::try_get(ctx, args.string(0)?)?),
        "symbol" => call.wrap(SymbolRefAttr::from_path(ctx, each(&items(&args.objects[0])?, text)?)?),
        "distinct" => call.wrap(DistinctAttr::new(ctx, args.value::<Attribute<'_>>(0)?)?),
        "strided" => {
            let params = StridedLayoutAttrParams { offset: args.integer(0)?, strides: &args.integers(1)? };
            call.wrap(StridedLayoutAttr::from_params(ctx, params)?)
        }
        "numbers" => from_numbers(call, ty(0)?, &args.objects[1]),
        "integers" => from_numbers(call, IntegerType::try_get(ctx, args.count(0)?)?.into(), &args.objects[1]),
        "f32s" => from_numbers(call, Float32Type::get(ctx).into(), &args.objects[0]),
        "f64s" => from_numbers(call, Float64Type::get(ctx).into(), &args.objects[0]),

        // Locations
        "file" => call.wrap(FileLineColLoc::try_get(ctx, args.string(0)?, args.count(1)?, args.count(2)?)?),
        "range" => {
            let (start, end) = ((args.count(1)?, args.count(2)?), (args.count(3)?, args.count(4)?));
            call.wrap(FileLineColLoc::range(ctx, args.string(0)?, start, end)?)
        }
        "name" => {
            call.wrap(NameLoc::from_params(ctx, NameLocParams { name: args.string(0)?, child: args.optional(1)? })?)
        }
        "call_site" => {
            let mut frames = args.values::<LocationAttr<'_>>(1)?.into_iter().rev();
            let outermost = frames.next().ok_or_else(|| irkind::Error::new("a call site needs at least one frame"))?;
            let called = |caller, callee| CallSiteLoc::try_get(ctx, callee, caller).map(LocationAttr::from);
            call.wrap(frames.chain([location(0)?]).try_fold(outermost, called)?)
        }
        "fused" => call.wrap(FusedLoc::fuse(ctx, &args.values(0)?, args.optional(1)?)?),

        _ => affine::construct(name, args),
    }
}
