//! The members of builtin types that are called most, and so are native.

use crate::{
    Object,
    arguments::{count, integer, integers, position},
    call::{enter, read, require, value_classes},
    context::{Context, choose},
    error::Result,
};
use irkind::{Attribute, Type};
use irkind_bindings::IrkStatus;
use irkind_builtin::{self as builtin, Signedness};
use pyo3::{prelude::*, types::PyList};

value_classes! {
    /// The native part of `irkind.IntegerType`.
    IntegerType;
    /// The native part of `irkind.RankedTensorType`.
    RankedTensorType;
    /// The native part of `irkind.ShapedType`.
    ShapedType;
}

fn integer_type<'py>(
    width: &Object<'py>,
    signedness: Signedness,
    context: Option<&Bound<'py, Context>>,
) -> Result<Object<'py>> {
    enter(&choose(width.py(), context, None)?, |call| {
        let params = builtin::params::IntegerTypeParams { width: count(width)?, signedness };
        call.wrap(builtin::IntegerType::from_params(call.ctx(), params)?)
    })
}

#[pymethods]
impl IntegerType {
    /// `i32`, for a width of 32.
    #[staticmethod]
    #[pyo3(signature = (width, context = None))]
    fn get_signless<'py>(width: &Object<'py>, context: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
        integer_type(width, Signedness::Signless, context)
    }

    /// `si32`, for a width of 32.
    #[staticmethod]
    #[pyo3(signature = (width, context = None))]
    fn get_signed<'py>(width: &Object<'py>, context: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
        integer_type(width, Signedness::Signed, context)
    }

    /// `ui32`, for a width of 32.
    #[staticmethod]
    #[pyo3(signature = (width, context = None))]
    fn get_unsigned<'py>(width: &Object<'py>, context: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
        integer_type(width, Signedness::Unsigned, context)
    }

    /// How many bits it has.
    #[getter]
    fn width(this: &Bound<'_, Self>) -> Result<u32> {
        read(this, |_, value| Ok(require::<builtin::IntegerType<'_>>(value)?.width()))
    }
}

#[pymethods]
impl RankedTensorType {
    /// The tensor type with this shape, in which a size may be `DYNAMIC`.
    #[staticmethod]
    #[pyo3(signature = (shape, element_type, encoding = None, loc = None, context = None))]
    fn get<'py>(
        shape: &Object<'py>,
        element_type: &Object<'py>,
        encoding: Option<&Object<'py>>,
        loc: Option<&Object<'py>>,
        context: Option<&Bound<'py, Context>>,
    ) -> Result<Object<'py>> {
        enter(&choose(shape.py(), context, [element_type].into_iter().chain(loc))?, |call| {
            let encoding = call.unwrap_optional::<Attribute<'_>>(encoding)?;
            let (shape, element_type) = (&*integers(shape)?, call.unwrap::<Type<'_>>(element_type)?);
            let params = builtin::params::RankedTensorTypeParams { shape, element_type, encoding };
            call.wrap(builtin::RankedTensorType::from_params(call.ctx(), params)?)
        })
    }
}

/// Lends the shape of a type that must have one.
#[inline]
fn with_shape<T>(this: &Bound<'_, ShapedType>, work: impl FnOnce(&[i64]) -> Result<T>) -> Result<T> {
    read(this, |_, value| {
        let shape = require::<builtin::ShapedType<'_>>(value)?.shape();
        work(shape.ok_or_else(|| IrkStatus::WrongKind.because(format_args!("`{value:?}` has no rank")))?)
    })
}

#[pymethods]
impl ShapedType {
    /// The size of each dimension, which may be `DYNAMIC`. A type with no rank raises `Error`.
    #[getter]
    fn shape<'py>(this: &Bound<'py, Self>) -> Result<Bound<'py, PyList>> {
        with_shape(this, |shape| Ok(PyList::new(this.py(), shape.iter().copied())?))
    }

    /// How many dimensions it has. A type with no rank raises `Error`.
    #[getter]
    fn rank(this: &Bound<'_, Self>) -> Result<usize> {
        with_shape(this, |shape| Ok(shape.len()))
    }

    /// The size of a dimension, which may be `DYNAMIC`.
    fn get_dim_size(this: &Bound<'_, Self>, dim: &Object<'_>) -> Result<i64> {
        with_shape(this, |shape| Ok(shape[position(integer(dim)?, shape.len())?]))
    }

    /// Whether the size of a dimension is `DYNAMIC`.
    fn is_dynamic_dim(this: &Bound<'_, Self>, dim: &Object<'_>) -> Result<bool> {
        Ok(Self::get_dim_size(this, dim)? == builtin::DYNAMIC)
    }

    /// Whether the size of a dimension is known.
    fn is_static_dim(this: &Bound<'_, Self>, dim: &Object<'_>) -> Result<bool> {
        Ok(Self::get_dim_size(this, dim)? != builtin::DYNAMIC)
    }

    /// Whether it has a shape.
    #[getter]
    fn has_rank(this: &Bound<'_, Self>) -> Result<bool> {
        read(this, |_, value| Ok(require::<builtin::ShapedType<'_>>(value)?.shape().is_some()))
    }

    /// Whether it has a shape with no dynamic size.
    #[getter]
    fn has_static_shape(this: &Bound<'_, Self>) -> Result<bool> {
        read(this, |_, value| Ok(require::<builtin::ShapedType<'_>>(value)?.has_static_shape()))
    }

    /// The type of its elements.
    #[getter]
    fn element_type<'py>(this: &Bound<'py, Self>) -> Result<Object<'py>> {
        read(this, |call, value| call.wrap(require::<builtin::ShapedType<'_>>(value)?.element_type()))
    }
}

/// The shape that both shapes broadcast to, as in NumPy. A size may be `DYNAMIC`.
#[pyfunction]
pub(crate) fn broadcast_shapes(left: &Object<'_>, right: &Object<'_>) -> Result<Vec<i64>> {
    Ok(builtin::broadcast_shapes(&integers(left)?, &integers(right)?)?.into_vec())
}
