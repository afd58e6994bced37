//! The constructors and members of the builtin classes.
//!
//! The members that are called most belong to native classes, in `attributes` and `types`. The other constructors are
//! functions, which the package's classes adopt. For the other members, the package's class has the signature and the
//! docstring, and asks for the work by name: through [`call_method`] for a method and [`Getter`] for a property.

pub(crate) mod affine;
pub(crate) mod attributes;
pub(crate) mod constructors;
mod methods;
pub(crate) mod types;

use crate::{
    Object,
    arguments::{Few, integer, integers},
    call::{Call, as_value, read},
    error::Result,
    value::Value,
};
use irkind::AsHandle;
use pyo3::{
    prelude::*,
    types::{PyTuple, PyType},
};

/// Runs the method of `value` called `name`.
#[pyfunction]
#[pyo3(signature = (value, name, /, *args))]
pub(crate) fn call_method<'py>(
    value: &Bound<'py, Value>,
    name: &str,
    args: &Bound<'py, PyTuple>,
) -> Result<Object<'py>> {
    let objects: Few<_> = args.iter().collect();
    read(value, |call, value| methods::call(value, name, Arguments { call, objects: &objects }))
}

/// A property that reads what a builtin kind stores.
#[pyclass(frozen, generic, module = "irkind._native")]
pub(crate) struct Getter(methods::Read);

#[pymethods]
impl Getter {
    #[new]
    fn new(name: &str) -> Result<Self> {
        methods::getter(name).map(Self)
    }

    fn __get__<'py>(
        this: &Bound<'py, Self>,
        instance: &Object<'py>,
        _owner: Option<&Bound<'py, PyType>>,
    ) -> Result<Object<'py>> {
        if instance.is_none() { Ok(this.clone().into_any()) } else { read(as_value(instance)?, this.get().0) }
    }
}

/// The arguments of a method, which are read by position.
#[derive(Clone, Copy)]
struct Arguments<'a, 'c, 'py> {
    call: Call<'c, 'py>,
    objects: &'a [Object<'py>],
}

impl<'c> Arguments<'_, 'c, '_> {
    fn value<T: AsHandle<'c>>(self, at: usize) -> Result<T> {
        self.call.unwrap(&self.objects[at])
    }

    fn optional<T: AsHandle<'c>>(self, at: usize) -> Result<Option<T>> {
        self.call.unwrap_optional(&self.objects[at])
    }

    fn values<T: AsHandle<'c>>(self, at: usize) -> Result<Few<T>> {
        self.call.unwrap_all(&self.objects[at])
    }

    fn integer(self, at: usize) -> Result<i64> {
        integer(&self.objects[at])
    }

    fn integers(self, at: usize) -> Result<Few<i64>> {
        integers(&self.objects[at])
    }

    fn optional_integers(self, at: usize) -> Result<Option<Few<i64>>> {
        (!self.objects[at].is_none()).then(|| self.integers(at)).transpose()
    }
}

fn unknown(name: &str) -> crate::error::Raised {
    pyo3::exceptions::PyAttributeError::new_err(format!("the native module has nothing called `{name}`")).into()
}
