//! The constructors of builtin types, attributes and locations. They are native functions, since a frame of Python
//! around each would double its time.

use crate::{
    Object,
    arguments::{count, each_item, float_value, integer, integers, position_argument, sequence, text, truth},
    call::Call,
    context::Context,
    elements::make::from_numbers,
    error::Result,
};
use irkind::{Attribute, Type};
use irkind_builtin::{
    BoolAttr, CallSiteLoc, ComplexType, DenseArrayAttr, DistinctAttr, FileLineColLoc, Float32Type, Float64Type,
    FloatAttr, FloatFormat, FunctionType, FusedLoc, IntegerType, LocationAttr, MemRefType, NameLoc, ShapedType,
    StridedLayoutAttr, StringAttr, SymbolRefAttr, TupleType, TypeAttr, UnrankedMemRefType, UnrankedTensorType,
    VectorType,
    params::{MemRefTypeParams, NameLocParams, StridedLayoutAttrParams, UnrankedMemRefTypeParams, VectorTypeParams},
};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyList, PyString},
};

/// Declares Python functions, and `add_to`, which adds them to a module.
///
/// The arguments after a `;` are optional, and `context` follows them. An argument marked `: sequence` is any iterable,
/// whose first value may choose the context. Each body gets the `Call` and its context under the two names given first.
macro_rules! constructors {
    (|$call:ident, $ctx:ident| $(
        $(#[doc = $doc:literal])*
        fn $name:ident($($arg:ident $(: $prepare:ident)?),* $(; $($optional:ident),*)?) { $($body:tt)* }
    )*) => {
        $(
            $(#[doc = $doc])*
            #[pyfunction]
            #[pyo3(signature = ($($arg,)* $($($optional = None,)*)? context = None))]
            fn $name<'py>(
                py: Python<'py>,
                $($arg: &Object<'py>,)*
                $($($optional: Option<&Object<'py>>,)*)?
                context: Option<&Bound<'py, $crate::context::Context>>,
            ) -> Result<Object<'py>> {
                $($(let $arg = &$prepare($arg)?;)?)*
                let arguments = [$(Some($arg),)* $($($optional,)*)?].into_iter().flatten();
                $crate::call::enter(&$crate::context::choose_among(py, context, arguments)?, |$call| {
                    #[allow(unused_variables, reason = "not every body needs it")]
                    let $ctx = $call.ctx();
                    $($body)*
                })
            }
        )*

        pub(crate) fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(module.add_function(wrap_pyfunction!($name, module)?)?;)*
            Ok(())
        }
    };
}
pub(super) use constructors;

constructors! { |call, ctx|
    // Types

    /// The type of the complex numbers whose parts have this type.
    fn complex_type(element_type) {
        call.wrap(ComplexType::try_get(ctx, call.unwrap::<Type<'_>>(element_type)?)?)
    }

    /// The tuple of these types.
    fn tuple_type(elements: sequence) {
        call.wrap(TupleType::try_get(ctx, &call.unwrap_all(elements)?)?)
    }

    /// The type of the functions from `inputs` to `results`.
    fn function_type(inputs: sequence, results: sequence) {
        call.wrap(FunctionType::try_get(ctx, &call.unwrap_all(inputs)?, &call.unwrap_all(results)?)?)
    }

    /// The vector type of this shape. Give a flag for each dimension, or the positions of the scalable ones.
    fn vector_type(shape, element_type; scalable, scalable_dims, loc) {
        let (shape, element_type) = (&*integers(shape)?, call.unwrap(element_type)?);
        let scalable = &*match (scalable, scalable_dims) {
            (None, None) => Default::default(),
            (Some(flags), None) => each_item(flags, truth)?,
            (None, Some(dims)) => {
                let dims = each_item(dims, |dim| position_argument(dim, shape.len()))?;
                (0..shape.len()).map(|dim| dims.contains(&dim)).collect()
            }
            _ => return Err(PyValueError::new_err("pass `scalable` or `scalable_dims`, not both").into()),
        };
        call.wrap(VectorType::from_params(ctx, VectorTypeParams { shape, element_type, scalable })?)
    }

    /// The tensor type with these elements and no rank.
    fn unranked_tensor_type(element_type; loc) {
        call.wrap(UnrankedTensorType::try_get(ctx, call.unwrap::<Type<'_>>(element_type)?)?)
    }

    /// The memref type of this shape.
    fn memref_type(shape, element_type; layout, memory_space, loc) {
        let (shape, element_type) = (&*integers(shape)?, call.unwrap(element_type)?);
        let (layout, memory_space) = (call.unwrap_optional(layout)?, call.unwrap_optional(memory_space)?);
        call.wrap(MemRefType::from_params(ctx, MemRefTypeParams { shape, element_type, layout, memory_space })?)
    }

    /// The memref type with these elements and no rank.
    fn unranked_memref_type(element_type; memory_space, loc) {
        let (element_type, memory_space) = (call.unwrap(element_type)?, call.unwrap_optional(memory_space)?);
        call.wrap(UnrankedMemRefType::from_params(ctx, UnrankedMemRefTypeParams { element_type, memory_space })?)
    }

    // Attributes

    /// `true` or `false`.
    fn bool_attr(value) {
        call.wrap(BoolAttr::get(ctx, truth(value)?))
    }

    /// The `f32` that is nearest to `value`.
    fn f32_attr(value) {
        call.wrap(FloatAttr::try_get(ctx, Float32Type::get(ctx), float_value(value, FloatFormat::F32)?)?)
    }

    /// `value : f64`
    fn f64_attr(value) {
        call.wrap(FloatAttr::try_get(ctx, Float64Type::get(ctx), float_value(value, FloatFormat::F64)?)?)
    }

    /// `"value" : type`
    fn typed_string_attr(r#type, value) {
        call.wrap(StringAttr::try_get_with(ctx, text(value)?, call.unwrap::<Type<'_>>(r#type)?)?)
    }

    /// The attribute that holds the type `value`.
    fn type_attr(value) {
        call.wrap(TypeAttr::try_get(ctx, call.unwrap::<Type<'_>>(value)?)?)
    }

    /// The reference to this symbol.
    fn flat_symbol_attr(value) {
        call.wrap(SymbolRefAttr::try_get(ctx, call.string(value)?)?)
    }

    /// The reference through these symbols, the outermost first.
    fn symbol_attr(symbols) {
        if symbols.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("expected a list of symbols, found a str").into());
        }
        let path = SymbolRefAttr::from_path(ctx, each_item(symbols, |name| Ok(call.string(name)?.as_bytes()))?)?;
        // Even a path of one symbol keeps the class whose `value` is a list.
        call.wrap_as(Attribute::from(path).erase(), Some("path"))
    }

    /// A new attribute that is equal to no other.
    fn distinct_attr(referenced) {
        call.wrap(DistinctAttr::new(ctx, call.unwrap::<Attribute<'_>>(referenced)?)?)
    }

    /// The layout with this offset and these strides, any of which may be `DYNAMIC`.
    fn strided_layout(offset, strides) {
        let params = StridedLayoutAttrParams { offset: integer(offset)?, strides: &integers(strides)? };
        call.wrap(StridedLayoutAttr::from_params(ctx, params)?)
    }

    // Dense attributes

    /// Dense elements if `type` is a shaped type, and otherwise a dense array with such elements.
    fn dense_numbers(r#type, values) {
        from_numbers(call, call.unwrap(r#type)?, values)
    }

    /// The elements of `shaped_type` that all have this value.
    fn splat(shaped_type, element_attr) {
        let ty: ShapedType<'_> = call.unwrap(shaped_type)?;
        from_numbers(call, ty.into(), PyList::new(call.py(), [element_attr])?.as_any())
    }

    /// The array of the truth of each of `values`.
    fn bool_array(values) {
        call.wrap(DenseArrayAttr::from_slice(ctx, &each_item(values, truth)?))
    }

    /// The array of these numbers.
    fn i8_array(values) { integer_array(call, 8, values) }

    /// The array of these numbers.
    fn i16_array(values) { integer_array(call, 16, values) }

    /// The array of these numbers.
    fn i32_array(values) { integer_array(call, 32, values) }

    /// The array of these numbers.
    fn i64_array(values) { integer_array(call, 64, values) }

    /// The array of the numbers that are nearest to these.
    fn f32_array(values) { from_numbers(call, Float32Type::get(ctx).into(), values) }

    /// The array of these numbers.
    fn f64_array(values) { from_numbers(call, Float64Type::get(ctx).into(), values) }

    // Locations

    /// `loc("filename":line:col)`, or the range from there to an end.
    fn file_loc(filename, line, col; end_line, end_col) {
        let (file, line, column) = (call.string(filename)?, count(line)?, count(col)?);
        call.wrap(match (end_line, end_col) {
            (Some(end_line), Some(end_col)) => {
                FileLineColLoc::range(ctx, file, (line, column), (count(end_line)?, count(end_col)?))?
            }
            // MLIR's short overload has the context fourth.
            (context, None) if context.is_none_or(Bound::is_instance_of::<Context>) => {
                FileLineColLoc::try_get(ctx, file, line, column)?
            }
            _ => return Err(PyTypeError::new_err("pass both `end_line` and `end_col`, or neither").into()),
        })
    }

    /// `loc("name"(child_loc))`
    fn name_loc(name; child_loc) {
        let params = NameLocParams { name: call.string(name)?, child: call.unwrap_optional(child_loc)? };
        call.wrap(NameLoc::from_params(ctx, params)?)
    }

    /// `callee`, called from the first of `frames`, which is called from the next.
    fn call_site_loc(callee, frames) {
        let mut frames = call.unwrap_all::<LocationAttr<'_>>(frames)?.into_iter().rev();
        let outermost = frames.next().ok_or_else(|| irkind::Error::new("a call site needs at least one frame"))?;
        let called = |caller, callee| CallSiteLoc::try_get(ctx, callee, caller).map(LocationAttr::from);
        call.wrap(frames.chain([call.unwrap(callee)?]).try_fold(outermost, called)?)
    }

    /// One location for all of `locations`, as simple as it can be.
    fn fused_loc(locations: sequence; metadata) {
        call.wrap(FusedLoc::fuse(ctx, &call.unwrap_all(locations)?, call.unwrap_optional(metadata)?)?)
    }
}

fn integer_array<'py>(call: Call<'_, 'py>, width: u32, values: &Object<'py>) -> Result<Object<'py>> {
    from_numbers(call, IntegerType::try_get(call.ctx(), width)?.into(), values)
}
