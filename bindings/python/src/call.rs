//! The frame around every call from Python: it keeps the context open, stops panics, and converts values.

use crate::{
    Object,
    boundary::{active, gil},
    classes::Classes,
    context::{Context, LONG_TEXT},
    error::{Raised, Result},
    foreign::Payloads,
    recent::Recent,
    value::Value,
};
use irkind::{AnyHandle, AsHandle, RefError, handle::RootMarker};
use irkind_bindings::{Failure, IrkStatus, ids};
use pyo3::{
    PyClass,
    call::PyCallArgs,
    exceptions::PyTypeError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyString, PyTuple},
};
use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
};

/// A context that is open, and what the module keeps beside it. Each call and each exported buffer shares in it, so
/// that `close` cannot free what they use.
#[derive(Default)]
pub(crate) struct Instance {
    pub(crate) ctx: irkind::Context,
    pub(crate) classes: Classes,
    pub(crate) payloads: Payloads,
    pub(crate) recent: Recent,
    pub(crate) borrowed: Rc<active::Borrowed>,
    /// Whether making a value here may call Python code.
    pub(crate) calls_python: Cell<bool>,
}

/// A call in progress, whose handles last for `'c`.
#[derive(Clone, Copy)]
pub(crate) struct Call<'c, 'py> {
    pub(crate) context: &'c Bound<'py, Context>,
    pub(crate) instance: &'c Rc<Instance>,
}

/// Runs `body` in `context`.
#[inline(always)]
pub(crate) fn enter<'py, T>(
    context: &Bound<'py, Context>,
    body: impl for<'c> FnOnce(Call<'c, 'py>) -> Result<T>,
) -> Result<T> {
    enter_or(context, || IrkStatus::DestroyedContext.because("the context has been closed"), body)
}

/// Runs `body` on the value behind `this`, in that value's context.
#[inline(always)]
pub(crate) fn read<'py, C: PyClass, T>(
    this: &Bound<'py, C>,
    body: impl for<'c> FnOnce(Call<'c, 'py>, AnyHandle<'c>) -> Result<T>,
) -> Result<T>
where
    Bound<'py, C>: AsValue<'py>,
{
    let value = this.as_value().get();
    enter_or(value.context.bind(this.py()), stale, |call| body(call, call.attach(value)?))
}

/// An instance of `Value` or of one of its native subclasses.
pub(crate) trait AsValue<'py> {
    fn as_value(&self) -> &Bound<'py, Value>;
}

impl<'py> AsValue<'py> for Bound<'py, Value> {
    #[inline]
    fn as_value(&self) -> &Self {
        self
    }
}

/// Declares native subclasses of `Value`. They have no fields, as `add_value_class` demands.
macro_rules! value_classes {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[pyclass(extends = $crate::value::Value, frozen, subclass, module = "irkind._native")]
        pub(crate) struct $name;

        impl<'py> $crate::call::AsValue<'py> for Bound<'py, $name> {
            #[inline]
            fn as_value(&self) -> &Bound<'py, $crate::value::Value> {
                self.as_super()
            }
        }
    )*};
}
pub(crate) use value_classes;

#[inline(always)]
fn enter_or<'py, T>(
    context: &Bound<'py, Context>,
    closed: fn() -> Failure,
    body: impl for<'c> FnOnce(Call<'c, 'py>) -> Result<T>,
) -> Result<T> {
    let instance = context.get().instance(context.py()).ok_or_else(closed)?;
    let call = Call { context, instance: &instance };
    panic::catch_unwind(AssertUnwindSafe(|| {
        // Most contexts have no callbacks, and a short call would spend much of its time on being ready for one.
        active::activate(call, instance.calls_python.get(), || body(call))
    }))
    .unwrap_or_else(|cause| Err(Raised::caught(cause)))
}

fn stale() -> Failure {
    IrkStatus::StaleRef.because("the value belongs to a context that has been closed")
}

impl<'c, 'py> Call<'c, 'py> {
    #[inline]
    pub(crate) fn py(self) -> Python<'py> {
        self.context.py()
    }

    #[inline]
    pub(crate) fn ctx(self) -> &'c irkind::Context {
        &self.instance.ctx
    }

    /// Runs `work`, which may call the verifiers of Python's kinds. Reading the arguments may have
    /// run a finalizer that switched greenlets, so this makes the context the active one again.
    #[inline]
    pub(crate) fn verifying<T>(self, work: impl FnOnce() -> T) -> T {
        active::activate(self, true, work)
    }

    /// Runs `work`, which reads `len` bytes of text or bytecode. It keeps the GIL if it may call Python code, since a
    /// second try would make every distinct attribute and resource again.
    pub(crate) fn reading<T: Send>(self, len: usize, work: impl Fn() -> T + Sync) -> T {
        self.releasing(len > LONG_TEXT && !self.instance.calls_python.get(), work)
    }

    /// Runs `work`, and if it `is_long` lets other threads run meanwhile. One of them may define a kind.
    pub(crate) fn releasing<T: Send>(self, is_long: bool, work: impl Fn() -> T + Sync) -> T {
        if is_long { self.verifying(|| gil::released(self.py(), true, work)) } else { work() }
    }

    /// Keeps the context's memory after this call, even if the context is closed.
    pub(crate) fn keep_alive(self) -> Rc<Instance> {
        self.instance.clone()
    }

    /// The Python object for a value of this context.
    #[inline]
    pub(crate) fn wrap<'a>(self, value: impl AsHandle<'a>) -> Result<Object<'py>> {
        self.wrap_erased(value.as_handle().erase())
    }

    fn wrap_erased(self, value: AnyHandle<'_>) -> Result<Object<'py>> {
        let make = || Ok(self.class_of(value, None)?.instantiate(self.context, value)?);
        self.instance.recent.get_or_make(self.py(), value, make).map(Bound::into_any)
    }

    /// [`wrap`](Self::wrap), with the class of one view of the value's kind, or by default the view that suits it.
    pub(crate) fn wrap_as(self, handle: AnyHandle<'_>, view: Option<&'static str>) -> Result<Object<'py>> {
        Ok(self.class_of(handle, view)?.instantiate(self.context, handle)?.into_any())
    }

    /// The `T` behind a Python object, which must be a value of this context.
    #[inline]
    pub(crate) fn unwrap<T: AsHandle<'c>>(self, object: &Object<'_>) -> Result<T> {
        require(self.attach(as_value(object)?.get())?)
    }

    #[inline]
    fn attach(self, value: &Value) -> Result<AnyHandle<'c>> {
        value.handle.get(self.ctx()).ok_or_else(|| self.stranger(value))
    }

    #[cold]
    fn stranger(self, value: &Value) -> Raised {
        let is_open = value.context.get().instance(self.py()).is_some();
        if is_open { Failure::from(RefError::OtherContext) } else { stale() }.into()
    }
}

/// `value` as a `T`.
#[inline]
pub(crate) fn require<'c, T: AsHandle<'c>>(value: AnyHandle<'c>) -> Result<T> {
    T::from_handle(value).ok_or_else(|| ids::mismatch(value, T::Root::ROOT, T::NAME).into())
}

#[inline]
pub(crate) fn as_value<'a, 'py>(object: &'a Object<'py>) -> Result<&'a Bound<'py, Value>> {
    #[cold]
    fn refuse(object: &Object<'_>) -> Raised {
        let found = object.get_type().fully_qualified_name().map_or_else(|_| "?".into(), |name| name.to_string());
        Raised::package(
            object.py(),
            "ArgumentError",
            format_args!("expected an Attribute or a Type of this package, found {found}"),
        )
    }
    object.cast().map_err(|_| refuse(object))
}

/// The package's module `_hooks`, which has the Python functions that native code calls.
static HOOKS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();

/// Names the module that has the Python functions that native code calls.
#[pyfunction]
pub(crate) fn install_hooks(py: Python<'_>, hooks: Py<PyAny>) -> PyResult<()> {
    let again = |_| pyo3::exceptions::PyImportError::new_err("irkind can be loaded only once in a process");
    HOOKS.set(py, hooks).map_err(again)
}

/// Calls a function of the module `_hooks`.
pub(crate) fn hook<'py>(
    name: &Bound<'py, PyString>,
    arguments: impl PyCallArgs<'py> + IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Object<'py>> {
    let py = name.py();
    let hooks = HOOKS.get(py).ok_or_else(|| PyTypeError::new_err("import the package, not its native module"))?;
    gil::call(&hooks.bind(py).getattr(name)?, arguments)
}
