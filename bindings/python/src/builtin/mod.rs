//! The constructors and members of the builtin classes.
//!
//! Those that are called most are members of native classes, in `attributes` and `types`. For the rest, the package's
//! class has the signature and the docstring, and asks for the work by name: through [`make`] for a constructor,
//! [`call_method`] for a method and [`Getter`] for a property. So each takes a line or two here.

mod affine;
pub(crate) mod attributes;
mod constructors;
mod methods;
pub(crate) mod types;

use crate::{
    arguments::{Few, count, each, integer, integers, items, text},
    call::{Call, as_value, enter, read},
    context::{Context, choose_among},
    error::Result,
    members::unchanging,
    value::Value,
};
use irkind::AsHandle;
use irkind_bindings::stack::with_room;
use irkind_builtin::StringAttr;
use pyo3::{
    prelude::*,
    types::{PyTuple, PyType},
};

/// Runs the constructor called `name`.
#[pyfunction]
#[pyo3(signature = (name, context, /, *args))]
pub(crate) fn make<'py>(
    name: &str,
    context: Option<&Bound<'py, Context>>,
    args: &Bound<'py, PyTuple>,
) -> Result<Bound<'py, PyAny>> {
    let objects: Few<_> = args.iter().collect();
    enter(&choose_among(args.py(), context, &objects)?, |call| {
        with_room(|| constructors::construct(name, Arguments { call, objects: &objects }))
    })
}

/// Runs the method of `value` called `name`.
#[pyfunction]
#[pyo3(signature = (value, name, /, *args))]
pub(crate) fn call_method<'py>(
    value: &Bound<'py, Value>,
    name: &str,
    args: &Bound<'py, PyTuple>,
) -> Result<Bound<'py, PyAny>> {
    let objects: Few<_> = args.iter().collect();
    read(value, |call, value| with_room(|| methods::call(value, name, Arguments { call, objects: &objects })))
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
        instance: &Bound<'py, PyAny>,
        _owner: Option<&Bound<'py, PyType>>,
    ) -> Result<Bound<'py, PyAny>> {
        if instance.is_none() { Ok(this.clone().into_any()) } else { read(as_value(instance)?, this.get().0) }
    }

    fn __set__(&self, _instance: &Bound<'_, PyAny>, _value: &Bound<'_, PyAny>) -> PyResult<()> {
        Err(unchanging())
    }
}

/// The arguments of a constructor or a method, which are read by position.
#[derive(Clone, Copy)]
struct Arguments<'a, 'c, 'py> {
    call: Call<'c, 'py>,
    objects: &'a [Bound<'py, PyAny>],
}

impl<'c> Arguments<'_, 'c, '_> {
    fn value<T: AsHandle<'c>>(self, at: usize) -> Result<T> {
        self.call.unwrap(&self.objects[at])
    }

    fn optional<T: AsHandle<'c>>(self, at: usize) -> Result<Option<T>> {
        self.call.unwrap_optional(&self.objects[at])
    }

    fn values<T: AsHandle<'c>>(self, at: usize) -> Result<Few<T>> {
        each(&items(&self.objects[at])?, |object| self.call.unwrap(object))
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

    fn count(self, at: usize) -> Result<u32> {
        count(&self.objects[at])
    }

    fn counts(self, at: usize) -> Result<Few<u32>> {
        each(&items(&self.objects[at])?, count)
    }

    fn string(self, at: usize) -> Result<StringAttr<'c>> {
        Ok(StringAttr::try_get(self.call.ctx(), text(&self.objects[at])?)?)
    }
}

fn unknown(name: &str) -> crate::error::Raised {
    pyo3::exceptions::PyAttributeError::new_err(format!("the native module has nothing called `{name}`")).into()
}
