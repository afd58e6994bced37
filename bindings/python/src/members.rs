//! The members that give any kind a class with no glue: one that makes its values, and one for each parameter.

use crate::{
    Object,
    arguments::Few,
    call::{as_value, enter, read},
    context::{Context, choose, choose_among},
    error::Result,
    tree,
};
use irkind::{Data, Descriptor, TypeId};
use irkind_bindings::{catalog, ids, tree::owned_count};
use pyo3::{
    exceptions::PyAttributeError,
    intern,
    prelude::*,
    types::{PyDict, PyTuple, PyType},
};
use std::sync::OnceLock;

/// Makes the values of a compiled kind from its parameters, and loads its dialect if need be.
#[pyclass(frozen, module = "irkind._native")]
pub(crate) struct Constructor {
    name: String,
    id: OnceLock<TypeId>,
}

impl Constructor {
    #[inline]
    fn kind<'c>(&self, ctx: &'c irkind::Context) -> Result<&'c Descriptor> {
        if let Some(&id) = self.id.get() {
            return Ok(ctx.descriptor(id)?);
        }
        catalog::load(ctx, ids::split(&self.name)?.1.split('.').next().unwrap_or_default())?;
        let kind = ids::kind_named(ctx, &self.name)?;
        self.id.get_or_init(|| kind.kind_id());
        Ok(kind)
    }
}

/// Removes the keyword argument `context`.
fn take_context<'py>(kwargs: &Bound<'py, PyDict>) -> PyResult<Option<Object<'py>>> {
    let name = intern!(kwargs.py(), "context");
    let Some(context) = kwargs.get_item(name)? else { return Ok(None) };
    kwargs.del_item(name)?;
    Ok(Some(context).filter(|context| !context.is_none()))
}

#[pymethods]
impl Constructor {
    #[new]
    fn new(name: String) -> Self {
        Self { name, id: OnceLock::new() }
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(&self, args: &Bound<'py, PyTuple>, kwargs: Option<&Bound<'py, PyDict>>) -> Result<Object<'py>> {
        let kwargs = kwargs.map(|kwargs| kwargs.copy()).transpose()?;
        let mut given = kwargs.as_ref().map(take_context).transpose()?.flatten();
        let mut arguments: Few<_> = args.iter().collect();
        // MLIR's constructors also take the context by position, after the parameters.
        if given.is_none() && arguments.last().is_some_and(Bound::is_instance_of::<Context>) {
            given = arguments.pop();
        }
        let by_position = arguments.len();
        if let Some(kwargs) = &kwargs {
            arguments.extend(kwargs.iter().map(|entry| entry.1));
        }
        let given = given.as_ref().map(|given| given.cast()).transpose()?;
        enter(&choose_among(args.py(), given, &arguments)?, |call| {
            tree::construct(call, self.kind(call.ctx())?, &arguments[..by_position], kwargs.as_ref())
        })
    }

    /// The only value of a kind with no parameters.
    #[pyo3(signature = (context = None))]
    fn get<'py>(&self, py: Python<'py>, context: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
        enter(&choose(py, context, None)?, |call| {
            call.wrap(self.kind(call.ctx())?.construct(&Data::Record(Vec::new()))?)
        })
    }
}

/// Reads one parameter of a value, by name.
#[pyclass(frozen, generic, module = "irkind._native")]
pub(crate) struct Parameter(String);

#[pymethods]
impl Parameter {
    #[new]
    fn new(name: String) -> Self {
        Self(name)
    }

    fn __get__<'py>(
        this: &Bound<'py, Self>,
        instance: &Object<'py>,
        _owner: Option<&Bound<'py, PyType>>,
    ) -> Result<Object<'py>> {
        if instance.is_none() {
            return Ok(this.clone().into_any());
        }
        let (owner, name) = (as_value(instance)?, &this.get().0);
        read(owner, |call, value| {
            let params = value.reflect();
            let index = params.iter().position(|param| param.0 == name);
            let index = index.ok_or_else(|| PyAttributeError::new_err(format!("there is no parameter `{name}`")))?;
            tree::Writer::new(call, owner, owned_count(&params[..index])).write(&params[index].1)
        })
    }
}
