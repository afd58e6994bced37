//! What every attribute and type can do.

use crate::{
    Object,
    arguments::Few,
    boundary::{gil, object::Slot},
    call::{Call, hook, read},
    context::{Context, LONG_TEXT},
    error::{Result, throw},
    foreign, tree,
};
use irkind::{AnyHandle, Detached, Order, Replacer, Walk, param::Arena};
use irkind_bindings::{files, ids, tree::owned_count};
use pyo3::{
    PyTraverseError, PyVisit,
    exceptions::{PyAttributeError, PyTypeError},
    intern,
    prelude::*,
    pyclass::CompareOp,
    types::{PyBool, PyDict, PyList, PyString, PyType},
};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{
    cmp::Ordering,
    fmt::{self, Write},
    hash::BuildHasher,
};

/// The native part of `irkind.Value`. It has a `__dict__` and weak references so that no subclass adds them: an object
/// can move only between classes of one layout.
#[pyclass(frozen, subclass, dict, weakref, module = "irkind._native")]
pub(crate) struct Value {
    pub(crate) context: Py<Context>,
    pub(crate) handle: Detached<AnyHandle<'static>>,
    pub(crate) slot: Slot,
}

/// `value`, if it is an instance of `cls`. This is what calling a class does.
#[pyfunction]
#[pyo3(signature = (cls, value, /))]
pub(crate) fn cast<'py>(cls: &Bound<'py, PyType>, value: &Object<'py>) -> PyResult<Object<'py>> {
    // A metaclass could run Python code, which only a hook may do.
    if cls.is_exact_instance_of::<PyType>() && value.get_type().is_subclass(cls)? {
        return Ok(value.clone());
    }
    hook(intern!(cls.py(), "cast"), (cls, value))
}

/// Whether copying `value` takes long enough to release the GIL for it.
pub(crate) fn is_large(value: AnyHandle<'_>) -> bool {
    let mut count = 0;
    let counted = value.walk(Order::Pre, |_| {
        count += 1;
        if count < 2000 { Walk::Advance } else { Walk::Stop }
    });
    counted == Walk::Stop
}

#[inline(never)]
fn compare(left: &Bound<'_, Value>, right: &Bound<'_, Value>) -> Result<Ordering> {
    read(left, |call, left| Ok(left.cmp(&call.unwrap(right)?)))
}

/// A text that refuses to become long.
struct Short(String);

impl Write for Short {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() + text.len() > LONG_TEXT { Err(fmt::Error) } else { self.0.write_str(text) }
    }
}

/// A Python function or mapping as a rule of a `Replacer`.
fn rule<'c, 'py>(
    call: Call<'c, 'py>,
    rule: &Object<'py>,
) -> Result<impl Fn(AnyHandle<'c>) -> Option<AnyHandle<'c>> + use<'c, 'py>> {
    let rule = if rule.is_callable() { rule.clone() } else { hook(intern!(call.py(), "entries"), (rule,))? };
    let table = rule.cast_exact::<PyDict>().ok().map(|table| {
        let entries: Few<_> = table.iter().collect();
        entries.iter().map(|(old, new)| Ok((call.unwrap(old)?, call.unwrap(new)?))).collect::<Result<_>>()
    });
    let table: Option<FxHashMap<AnyHandle<'c>, AnyHandle<'c>>> = table.transpose()?;
    let ask = move |value| call.unwrap_optional(&gil::call(&rule, (call.wrap(value)?,))?);
    Ok(move |value| match &table {
        Some(table) => table.get(&value).copied(),
        None => ask(value).unwrap_or_else(|error| throw(error)),
    })
}

pub(crate) fn replacer<'c, 'py: 'c>(
    call: Call<'c, 'py>,
    main: &Object<'py>,
    rename: Option<&Object<'py>>,
) -> Result<Replacer<'c, 'c>> {
    let replacer = Replacer::new(call.ctx()).rule(rule(call, main)?);
    Ok(if let Some(rename) = rename { replacer.rename(rule(call, rename)?) } else { replacer })
}

#[pymethods]
impl Value {
    fn __setattr__(&self, _name: &Object<'_>, _value: &Object<'_>) -> PyResult<()> {
        Err(PyAttributeError::new_err("it cannot be set, as attributes and types never change"))
    }

    /// The context that owns it.
    #[getter]
    fn context(&self, py: Python<'_>) -> Py<Context> {
        self.context.clone_ref(py)
    }

    /// Its parameters, in order. `value.kind(**value.params)` is `value`.
    #[getter]
    fn params<'py>(this: &Bound<'py, Self>) -> Result<Bound<'py, PyDict>> {
        read(this, |call, value| tree::Writer::new(call, this, 0).record(&value.reflect()))
    }

    /// Its body, or `None` if that is not set or its kind is not recursive.
    #[getter]
    fn body<'py>(this: &Bound<'py, Self>) -> Result<Option<Object<'py>>> {
        read(this, |call, value| {
            let mut writer = tree::Writer::new(call, this, owned_count(&value.reflect()));
            value.reflect_body().map(|body| writer.write(&body)).transpose()
        })
    }

    /// Sets the body of a value of a recursive kind, once.
    fn set_body(this: &Bound<'_, Self>, body: &Object<'_>) -> Result<()> {
        read(this, |call, value| {
            let arena = Arena::default();
            let body = tree::read(call, &arena, body, 1)?;
            Ok(call.verifying(|| value.construct_body(&body))?)
        })
    }

    /// The attributes and types among its parameters, then those in its body, in order and with repeats.
    #[getter]
    fn sub_elements<'py>(this: &Bound<'py, Self>) -> Result<Object<'py>> {
        read(this, |call, value| call.wrap_all(&value.sub_elements()))
    }

    /// Visits this value and all that it contains, each once, and returns them in that order. `visit` may return
    /// `Walk.SKIP` to pass over a value's sub-elements, or `Walk.STOP`.
    #[pyo3(signature = (visit = None, *, post_order = false))]
    fn walk<'py>(this: &Bound<'py, Self>, visit: Option<&Object<'py>>, post_order: bool) -> Result<Bound<'py, PyList>> {
        read(this, |call, value| {
            let visited = PyList::empty(call.py());
            let visit_one = |value| {
                let value = call.wrap(value)?;
                visited.append(&value)?;
                let step = visit.map(|visit| gil::call(visit, (value,))).transpose()?;
                let Some(step) = step.filter(|step| !step.is_none()) else { return Ok(Walk::Advance) };
                match step.extract() {
                    Ok("advance") => Ok(Walk::Advance),
                    Ok("skip") => Ok(Walk::Skip),
                    Ok("stop") => Ok(Walk::Stop),
                    _ => Err(PyTypeError::new_err("`visit` must return a `Walk` or None").into()),
                }
            };
            let order = if post_order { Order::Post } else { Order::Pre };
            value.walk(order, |value| visit_one(value).unwrap_or_else(|error| throw(error)));
            Ok(visited)
        })
    }

    fn _replace<'py>(this: &Bound<'py, Self>, rule: &Object<'py>, rename: Option<&Object<'py>>) -> Result<Object<'py>> {
        read(this, |call, value| {
            let mut replacer = replacer(call, rule, rename)?;
            call.wrap(call.verifying(|| replacer.replace(value))?)
        })
    }

    #[getter]
    fn _kind(this: &Bound<'_, Self>) -> Result<u64> {
        read(this, |_, value| Ok(value.type_id().to_bits()))
    }

    fn _is_a(this: &Bound<'_, Self>, id: u64) -> Result<bool> {
        read(this, |call, value| Ok(value.is_a(ids::known(call.ctx(), id)?)))
    }

    fn _require(this: &Bound<'_, Self>, id: u64) -> Result<()> {
        read(this, |_, value| Ok(ids::require(value, id)?))
    }

    fn _payload<'py>(this: &Bound<'py, Self>) -> Result<Option<Object<'py>>> {
        read(this, |call, value| Ok(value.payload().and_then(|payload| foreign::object(call.py(), payload))))
    }

    /// The start of its text.
    fn _brief(this: &Bound<'_, Self>) -> Result<String> {
        read(this, |_, value| Ok(format!("{value:?}")))
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> Result<Bound<'py, PyString>> {
        read(this, |call, value| {
            // Only printing tells whether a text is long enough to release the GIL for, so a long one starts twice.
            let mut text = Short(String::with_capacity(128));
            if write!(text, "{value}").is_err() {
                text.0 = call.releasing(true, || files::print(value, files::DEFAULT_MLIR_VERSION))?;
            }
            Ok(PyString::new(call.py(), &text.0))
        })
    }

    /// Its text for a release of MLIR, such as 24. `str` writes for 22.
    fn to_text(this: &Bound<'_, Self>, mlir_version: u32) -> Result<String> {
        read(this, |_, value| Ok(files::print(value, mlir_version)?))
    }

    /// The same value with the class of another view. `bare` and `path` are the two that its content does not choose.
    fn _viewed<'py>(this: &Bound<'py, Self>, view: Option<&str>) -> Result<Object<'py>> {
        read(this, |call, value| call.wrap_as(value, ["bare", "path"].into_iter().find(|&known| view == Some(known))))
    }

    /// A hash of its content in 128 bits, which is the same in every process.
    #[getter]
    fn fingerprint(this: &Bound<'_, Self>) -> Result<u128> {
        read(this, |_, value| Ok(value.fingerprint()))
    }

    fn __richcmp__<'py>(this: &Bound<'py, Self>, other: &Object<'py>, op: CompareOp) -> Result<Object<'py>> {
        let py = this.py();
        let Ok(other) = other.cast::<Self>() else { return Ok(py.NotImplemented().into_bound(py)) };
        let holds = match op {
            CompareOp::Eq => this.get().handle == other.get().handle,
            CompareOp::Ne => this.get().handle != other.get().handle,
            _ => op.matches(compare(this, other)?),
        };
        Ok(PyBool::new(py, holds).to_owned().into_any())
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(self.handle)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        visit.call(&self.context)
    }
}
