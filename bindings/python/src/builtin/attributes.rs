//! The members of builtin attributes that are called most, and so are native.

use crate::{
    Object,
    arguments::{Few, float_value, integer, position, python_integer, sequence, small_integer, text, wide_integer},
    call::{enter, hook, read, require, value_classes},
    context::{Context, choose, choose_among},
    error::Result,
    value::Value,
};
use irkind::{Attribute, Type};
use irkind_builtin::{self as builtin, DictionaryAttr, FloatFormat};
use pyo3::{
    exceptions::PyKeyError,
    intern,
    prelude::*,
    types::{PyBytes, PyDict, PySlice, PyString, PyType},
};

value_classes! {
    /// The native part of `irkind.ArrayAttr`.
    ArrayAttr;
    /// The native part of `irkind.DictAttr`.
    DictAttr;
    /// The native part of `irkind.FloatAttr`.
    FloatAttr;
    /// The native part of `irkind.IntegerAttr`.
    IntegerAttr;
    /// The native part of `irkind.StringAttr`.
    StringAttr;
}

#[pymethods]
impl StringAttr {
    /// The string attribute of a `str`, or of any `bytes`.
    #[staticmethod]
    #[pyo3(signature = (value, context = None))]
    fn get<'py>(value: &Object<'py>, context: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
        enter(&choose(value.py(), context, None)?, |call| call.wrap(call.string(value)?))
    }

    /// Its text, which must be UTF-8.
    #[getter]
    fn value<'py>(this: &Bound<'py, Self>) -> Result<Bound<'py, PyString>> {
        read(this, |call, value| {
            Ok(PyString::from_bytes(call.py(), require::<builtin::StringAttr<'_>>(value)?.as_bytes())?)
        })
    }

    /// Its bytes.
    #[getter]
    fn value_bytes<'py>(this: &Bound<'py, Self>) -> Result<Bound<'py, PyBytes>> {
        read(this, |call, value| Ok(PyBytes::new(call.py(), require::<builtin::StringAttr<'_>>(value)?.as_bytes())))
    }
}

#[pymethods]
impl IntegerAttr {
    /// The attribute of an integer type or `index` with this value, which may have any size.
    #[staticmethod]
    fn get<'py>(r#type: &Bound<'py, Value>, value: &Object<'py>) -> Result<Object<'py>> {
        read(r#type, |call, ty| {
            let (ctx, ty) = (call.ctx(), require::<Type<'_>>(ty)?);
            call.wrap(match small_integer(value) {
                Some(small) => builtin::IntegerAttr::try_get(ctx, ty, small)?,
                None => builtin::IntegerAttr::try_get(ctx, ty, wide_integer(value)?)?,
            })
        })
    }

    /// Its value. That of a signless type reads as signed, but `true` is 1.
    #[getter]
    fn value<'py>(this: &Bound<'py, Self>) -> Result<Object<'py>> {
        read(this, |call, value| {
            let number = require::<builtin::IntegerAttr<'_>>(value)?.value();
            match number.to_i64() {
                Some(small) => Ok(small.into_pyobject(call.py())?.into_any()),
                None => python_integer(call.py(), &number.into()),
            }
        })
    }

    fn __int__<'py>(this: &Bound<'py, Self>) -> Result<Object<'py>> {
        Self::value(this)
    }

    fn __index__<'py>(this: &Bound<'py, Self>) -> Result<Object<'py>> {
        Self::value(this)
    }

    fn __bool__(this: &Bound<'_, Self>) -> Result<bool> {
        read(this, |_, value| Ok(!require::<builtin::IntegerAttr<'_>>(value)?.is_zero()))
    }
}

#[pymethods]
impl FloatAttr {
    /// The attribute of a float type that is nearest to `value`.
    #[staticmethod]
    #[pyo3(signature = (r#type, value, loc = None, context = None))]
    fn get<'py>(
        r#type: &Object<'py>,
        value: &Object<'py>,
        loc: Option<&Object<'py>>,
        context: Option<&Bound<'py, Context>>,
    ) -> Result<Object<'py>> {
        enter(&choose(value.py(), context, [r#type].into_iter().chain(loc))?, |call| {
            let ty: Type<'_> = call.unwrap(r#type)?;
            // The constructor refuses a type that has no format.
            let value = float_value(value, FloatFormat::of(ty).unwrap_or(FloatFormat::F64))?;
            call.wrap(builtin::FloatAttr::try_get(call.ctx(), ty, value)?)
        })
    }

    /// Its value. One of `f80` or `f128` is rounded, and `params` has its bits.
    #[getter]
    fn value(this: &Bound<'_, Self>) -> Result<f64> {
        read(this, |_, value| Ok(require::<builtin::FloatAttr<'_>>(value)?.value().to_f64()))
    }

    fn __float__(this: &Bound<'_, Self>) -> Result<f64> {
        Self::value(this)
    }

    fn __bool__(this: &Bound<'_, Self>) -> Result<bool> {
        read(this, |_, value| Ok(!require::<builtin::FloatAttr<'_>>(value)?.value().is_zero()))
    }
}

#[pymethods]
impl ArrayAttr {
    /// The array of these attributes.
    #[staticmethod]
    #[pyo3(signature = (attributes, context = None))]
    fn get<'py>(attributes: &Object<'py>, context: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
        let attributes = sequence(attributes)?;
        enter(&choose_among(attributes.py(), context, [&attributes])?, |call| {
            call.wrap(builtin::ArrayAttr::try_get(call.ctx(), &call.unwrap_all(&attributes)?)?)
        })
    }

    fn __len__(this: &Bound<'_, Self>) -> Result<usize> {
        read(this, |_, value| Ok(require::<builtin::ArrayAttr<'_>>(value)?.values().len()))
    }

    fn __getitem__<'py>(this: &Bound<'py, Self>, index: &Object<'py>) -> Result<Object<'py>> {
        read(this, |call, value| {
            let values = require::<builtin::ArrayAttr<'_>>(value)?.values();
            if index.is_exact_instance_of::<PySlice>() {
                return Ok(hook(intern!(call.py(), "slice_of"), (this, index))?);
            }
            call.wrap(values[position(integer(index)?, values.len())?])
        })
    }
}

#[pymethods]
impl DictAttr {
    /// The dictionary of these attributes. No name may be empty.
    #[staticmethod]
    #[pyo3(signature = (value = None, context = None))]
    fn _get<'py>(
        py: Python<'py>,
        value: Option<&Object<'py>>,
        context: Option<&Bound<'py, Context>>,
    ) -> Result<Object<'py>> {
        let dict = match value.map(|value| (value, value.cast_exact::<PyDict>())) {
            None => PyDict::new(py),
            Some((_, Ok(dict))) => dict.clone(),
            Some((mapping, Err(_))) => hook(intern!(py, "entries"), (mapping,))?.cast::<PyDict>()?.clone(),
        };
        let first = dict.iter().next().map(|entry| entry.1);
        enter(&choose(py, context, &first)?, |call| {
            // No Python code runs in this loop, so the dictionary cannot change under it.
            let mut entries = Few::with_capacity(dict.len());
            for (name, value) in &dict {
                entries.push((call.string(&name)?, call.unwrap::<Attribute<'_>>(&value)?));
            }
            call.wrap(DictionaryAttr::try_get(call.ctx(), &entries)?)
        })
    }

    fn __len__(this: &Bound<'_, Self>) -> Result<usize> {
        read(this, |_, value| Ok(require::<DictionaryAttr<'_>>(value)?.entries().len()))
    }

    fn __contains__(this: &Bound<'_, Self>, name: &Object<'_>) -> Result<bool> {
        read(this, |_, value| {
            let dictionary = require::<DictionaryAttr<'_>>(value)?;
            Ok(text(name).is_ok_and(|name| dictionary.lookup(name).is_some()))
        })
    }

    fn __getitem__<'py>(this: &Bound<'py, Self>, key: &Object<'py>) -> Result<Object<'py>> {
        read(this, |call, value| {
            let dictionary = require::<DictionaryAttr<'_>>(value)?;
            if key.is_instance_of::<PyString>() || key.is_instance_of::<PyBytes>() {
                let found = dictionary.lookup(text(key)?);
                return call.wrap(found.ok_or_else(|| PyKeyError::new_err(key.clone().unbind()))?);
            }
            let (name, value) = dictionary.entries()[position(integer(key)?, dictionary.entries().len())?];
            let name = PyString::from_bytes(call.py(), name.as_bytes())?;
            let entry = hook(intern!(call.py(), "NamedAttribute"), (name,))?;
            entry.setattr(intern!(call.py(), "attr"), call.wrap(value)?)?;
            Ok(entry)
        })
    }
}

/// `DictAttr.get` makes a dictionary, as in MLIR, and `attr.get` looks a name up, as in any mapping.
#[pyclass(frozen, module = "irkind._native")]
pub(crate) struct DictGet(Py<PyAny>);

#[pymethods]
impl DictGet {
    #[new]
    fn new(constructor: Py<PyAny>) -> Self {
        Self(constructor)
    }

    fn __get__<'py>(&self, instance: &Object<'py>, _owner: Option<&Bound<'py, PyType>>) -> PyResult<Object<'py>> {
        let py = instance.py();
        if instance.is_none() { Ok(self.0.bind(py).clone()) } else { instance.getattr(intern!(py, "_lookup")) }
    }
}
