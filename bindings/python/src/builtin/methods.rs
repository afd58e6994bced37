//! The methods and properties of builtin kinds and interfaces, by name.

use super::{Arguments, affine, unknown};
use crate::{
    Object,
    arguments::position,
    call::{Call, require},
    error::Result,
};
use irkind::{AnyHandle, Type};
use irkind_builtin::{
    AffineBinaryExpr, AffineConstantExpr, AffineDimExpr, AffineMapAttr, AffineSymbolExpr, ArrayAttr, BoolAttr,
    DenseElementsAttr, DenseResourceElementsAttr, DictionaryAttr, ElementsAttr, FileLineColLoc, FloatSemanticsType,
    FunctionType, IntegerType, MemRefLayoutAttr, MemRefType, MemorySpaceAttr, NameLoc, NoneType, PtrLikeType,
    RankedTensorType, ShapedType, Signedness, StridedLayoutAttr, StringAttr, SymbolRefAttr, TensorEncodingAttr,
    TupleType, TypeAttr, TypedAttr, VectorType, interfaces::Typed,
};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyString},
};

pub(super) fn call<'c, 'py>(value: AnyHandle<'c>, name: &str, args: Arguments<'_, 'c, 'py>) -> Result<Object<'py>> {
    let (call, ty) = (args.call, |at| args.value::<Type<'_>>(at));
    let (pointer, layout) = (|| require::<PtrLikeType<'_>>(value), || require::<MemRefLayoutAttr<'_>>(value));
    let (elements, memref) = (|| require::<ElementsAttr<'_>>(value), || require::<MemRefType<'_>>(value));
    let shape = || args.optional_integers(0);
    let accepted = |verdict: irkind::Result<()>| plain(call, verdict.map(|()| None::<bool>)?);
    match name {
        // Interfaces
        "type" => type_of(call, value),
        "reshaped" => call.wrap(require::<ShapedType<'_>>(value)?.reshaped(shape()?.as_deref(), ty(1)?)?),
        "format" => plain(call, require::<FloatSemanticsType<'_>>(value)?.format().keyword()),
        "is_splat" => plain(call, elements()?.is_splat()),
        "element" => call.wrap_optional(elements()?.element(args.integer(0)?.try_into().unwrap_or(u64::MAX))),
        "memory_space" => call.wrap_optional(pointer()?.memory_space()),
        "pointee_type" => call.wrap_optional(pointer()?.pointee_type()),
        "has_ptr_metadata" => plain(call, pointer()?.has_ptr_metadata()),
        "retargeted" => call.wrap(pointer()?.retargeted(args.optional(0)?, args.optional(1)?)?),
        "is_identity" => plain(call, layout()?.is_identity()),
        "to_affine_map" => call.wrap_optional(layout()?.to_affine_map().ok()),
        "verify_layout" => accepted(layout()?.verify_layout(&args.integers(0)?)),
        "verify_memref" => accepted(require::<MemorySpaceAttr<'_>>(value)?.verify_memref(shape()?.as_deref(), ty(1)?)),
        "verify_encoding" => {
            accepted(require::<TensorEncodingAttr<'_>>(value)?.verify_encoding(&args.integers(0)?, ty(1)?))
        }

        // Kinds
        "tuple_item" => {
            let types = require::<TupleType<'_>>(value)?.types();
            call.wrap(types[position(args.integer(0)?, types.len())?])
        }
        "reshape" => call.wrap(require::<DenseElementsAttr<'_>>(value)?.reshape(ty(0)?)?),
        "layout" => match memref()?.layout() {
            Some(layout) => call.wrap(layout),
            None => call.wrap(memref()?.layout_map()?),
        },
        "layout_map" => affine::bare(call, memref()?.layout_map()?),
        "strides_and_offset" => plain(call, memref()?.strides_and_offset()?),

        _ => affine::call(value, name, args),
    }
}

/// Reads a property.
pub(super) type Read = for<'c, 'py> fn(Call<'c, 'py>, AnyHandle<'c>) -> Result<Object<'py>>;

/// Reads from a value that must be of `$kind`, and converts the result with `$convert`.
macro_rules! read {
    ($convert:path, |$value:ident: $kind:ident| $result:expr) => {
        |call, value| {
            let $value: $kind<'_> = require(value)?;
            $convert(call, $result)
        }
    };
}

pub(super) fn getter(name: &str) -> Result<Read> {
    let read: Read = match name {
        // Types
        "is_signless" => read!(plain, |ty: IntegerType| ty.signedness() == Signedness::Signless),
        "is_signed" => read!(plain, |ty: IntegerType| ty.signedness() == Signedness::Signed),
        "is_unsigned" => read!(plain, |ty: IntegerType| ty.signedness() == Signedness::Unsigned),
        "float_width" => read!(plain, |ty: FloatSemanticsType| ty.format().width()),
        "num_types" => read!(plain, |ty: TupleType| ty.types().len()),
        "types" => read!(Call::wrap_all, |ty: TupleType| ty.types()),
        "inputs" => read!(Call::wrap_all, |ty: FunctionType| ty.inputs()),
        "results" => read!(Call::wrap_all, |ty: FunctionType| ty.results()),
        "is_scalable" => read!(plain, |ty: VectorType| ty.is_scalable()),
        "encoding" => read!(Call::wrap_optional, |ty: RankedTensorType| ty.encoding()),
        "memory_space" => read!(Call::wrap_optional, |ty: PtrLikeType| ty.memory_space()),

        // Attributes
        "type" => |call, value| type_of(call, value),
        "truth" => read!(plain, |attr: BoolAttr| attr.value()),
        "held_type" => read!(Call::wrap, |attr: TypeAttr| attr.value()),
        "items" => read!(Call::wrap_all, |attr: ArrayAttr| attr.values()),
        "dict" => read!(dict, |attr: DictionaryAttr| attr),
        "symbol" => read!(text, |attr: SymbolRefAttr| attr.name()),
        "symbols" => read!(symbols, |attr: SymbolRefAttr| attr),
        "offset" => read!(plain, |attr: StridedLayoutAttr| attr.offset()),
        "strides" => read!(plain, |attr: StridedLayoutAttr| attr.strides()),
        "is_splat" => read!(plain, |attr: ElementsAttr| attr.is_splat()),
        "resource_name" => read!(plain, |attr: DenseResourceElementsAttr| attr.resource().name()),
        "resource_data" => read!(plain, |attr: DenseResourceElementsAttr| attr.blob().as_deref()),

        // Locations
        "filename" => read!(text, |place: FileLineColLoc| place.file()),
        "line" => read!(plain, |place: FileLineColLoc| place.line()),
        "column" => read!(plain, |place: FileLineColLoc| place.column()),
        "end_line" => read!(plain, |place: FileLineColLoc| place.end().map_or(place.line(), |end| end.0)),
        "end_column" => read!(plain, |place: FileLineColLoc| place.end().map_or(place.column(), |end| end.1)),
        "name" => read!(text, |location: NameLoc| location.name()),

        // Affine expressions and maps
        "constant" => read!(plain, |expr: AffineConstantExpr| expr.value()),
        "dim_position" => read!(plain, |expr: AffineDimExpr| expr.position()),
        "symbol_position" => read!(plain, |expr: AffineSymbolExpr| expr.position()),
        "lhs" => read!(Call::wrap, |expr: AffineBinaryExpr| expr.lhs()),
        "rhs" => read!(Call::wrap, |expr: AffineBinaryExpr| expr.rhs()),
        "dim_count" => read!(plain, |map: AffineMapAttr| map.dim_count()),
        "symbol_count" => read!(plain, |map: AffineMapAttr| map.symbol_count()),
        "map_results" => read!(Call::wrap_all, |map: AffineMapAttr| map.results()),
        "is_permutation" => read!(plain, |map: AffineMapAttr| map.is_permutation()),
        "is_projected_permutation" => read!(plain, |map: AffineMapAttr| map.is_projected_permutation()),
        "bare" => |call, value| affine::bare(call, value),
        _ => return Err(unknown(name)),
    };
    Ok(read)
}

fn plain<'py>(call: Call<'_, 'py>, result: impl IntoPyObject<'py>) -> Result<Object<'py>> {
    Ok(result.into_bound_py_any(call.py())?)
}

fn text<'py>(call: Call<'_, 'py>, string: StringAttr<'_>) -> Result<Object<'py>> {
    Ok(PyString::from_bytes(call.py(), string.as_bytes())?.into_any())
}

fn symbols<'py>(call: Call<'_, 'py>, attr: SymbolRefAttr<'_>) -> Result<Object<'py>> {
    let names = [attr.name()].into_iter().chain(attr.nested().iter().copied());
    plain(call, names.map(|name| text(call, name)).collect::<Result<Vec<_>>>()?)
}

fn dict<'py>(call: Call<'_, 'py>, attr: DictionaryAttr<'_>) -> Result<Object<'py>> {
    let dict = PyDict::new(call.py());
    for &(name, value) in attr.entries() {
        dict.set_item(text(call, name)?, call.wrap(value)?)?;
    }
    Ok(dict.into_any())
}

/// An attribute that is no `TypedAttr` has the type `none`, as in MLIR's bindings.
fn type_of<'py>(call: Call<'_, 'py>, value: AnyHandle<'_>) -> Result<Object<'py>> {
    call.wrap(value.dyn_cast::<TypedAttr<'_>>().map_or_else(|| NoneType::get(value.context()).into(), Typed::ty))
}
