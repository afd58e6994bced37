//! Makes a `Value` as an instance of a class that Python defined, which PyO3 has no public way to do, and remembers
//! which context a thread is working for.
//!
//! Invariant: an instance of a native value class is the object header and then a `Value`, and nothing else.
//! `add_value_class` checks it when the module loads. Subclasses in Python add only fields that may start as zeros.

use crate::{call::Call, context::Context, value::Value};
use pyo3::{PyClass, exceptions::PyImportError, ffi, prelude::*, types::PyType};
use std::{cell::Cell, mem::ManuallyDrop, ptr, rc::Rc};

/// Adds `Value` or one of its native subclasses, which must have no field, to the module.
pub(crate) fn add_value_class<T: PyClass>(module: &Bound<'_, PyModule>) -> PyResult<()> {
    const { assert!(align_of::<Value>() <= align_of::<ffi::PyObject>()) };
    let size: usize = T::type_object(module.py()).getattr("__basicsize__")?.extract()?;
    if size != size_of::<ffi::PyObject>() + size_of::<Value>() {
        return Err(PyImportError::new_err("irkind does not know this build's layout of objects"));
    }
    module.add_class::<T>()
}

/// Makes a native class immutable. Otherwise Python code could replace its `__new__`, and then get an instance of
/// zeros from `object.__new__`. The stable ABI has no call for this before Python 3.14.
pub(crate) fn freeze(class: &Bound<'_, PyType>) -> PyResult<()> {
    /// The place of `tp_flags` in a class, counted in words.
    const FLAGS: usize = 21;
    const IMMUTABLE: std::ffi::c_ulong = 1 << 8;
    // SAFETY: a class is far larger than that, the word is checked to hold the flags, and the GIL guards it.
    unsafe {
        let flags = class.as_ptr().cast::<usize>().add(FLAGS).cast::<std::ffi::c_ulong>();
        if *flags != ffi::PyType_GetFlags(class.as_type_ptr()) {
            return Err(PyImportError::new_err("irkind does not know this build's layout of classes"));
        }
        *flags |= IMMUTABLE;
    }
    Ok(())
}

/// A subclass of `Value`.
pub(crate) struct ValueClass(Py<PyType>);

impl ValueClass {
    pub(crate) fn new(class: Bound<'_, PyAny>) -> PyResult<Self> {
        let (py, class) = (class.py(), class.cast_into::<PyType>()?);
        // SAFETY: both are live classes. Unlike `issubclass`, this asks no metaclass, which could lie.
        if unsafe { ffi::PyType_IsSubtype(class.as_type_ptr(), py.get_type::<Value>().as_type_ptr()) } == 0 {
            return Err(pyo3::exceptions::PyTypeError::new_err("a kind's class must descend from `Value`"));
        }
        Ok(Self(class.unbind()))
    }

    pub(crate) fn get(&self) -> &Py<PyType> {
        &self.0
    }

    #[inline]
    pub(crate) fn clone_ref(&self, py: Python<'_>) -> Self {
        Self(self.0.clone_ref(py))
    }

    #[inline]
    pub(crate) fn instantiate(self, py: Python<'_>, value: Value) -> PyResult<Bound<'_, PyAny>> {
        let class = self.0.into_bound(py);
        // SAFETY: the class descends from `Value`, so by the invariant a `Value` follows the header. Nothing runs
        // between the allocation and the write, so not even the garbage collector sees the object before it is whole.
        unsafe {
            let object = Bound::from_owned_ptr_or_err(py, ffi::PyType_GenericAlloc(class.as_type_ptr(), 0))?;
            object.as_ptr().add(1).cast::<Value>().write(value);
            Ok(object)
        }
    }
}

/// The Python object of a context, for as long as calls are borrowing it. Counting them here is cheaper than counting
/// references to the object, which in the stable ABI takes two calls. The GIL guards it.
#[derive(Default)]
pub(crate) struct Borrowed {
    object: Cell<*mut ffi::PyObject>,
    calls: Cell<usize>,
}

/// `ManuallyDrop` keeps the thread-local from having a destructor, which would run without the GIL.
type Active = Cell<ManuallyDrop<Option<Rc<Borrowed>>>>;

thread_local! {
    /// The context that this thread is working for. If a finalizer switches greenlets outside `suspend`, calls end out
    /// of order, and may leave a context here whose calls have all ended.
    static ACTIVE: Active = const { Cell::new(ManuallyDrop::new(None)) };
}

/// Runs `work` with `ACTIVE` set to `context`. The caller holds the GIL, unless this thread has made no call.
#[inline(always)]
fn with_active<T>(context: Option<Rc<Borrowed>>, work: impl FnOnce() -> T) -> T {
    struct Restore<'a>(&'a Active, Option<Rc<Borrowed>>);
    impl Drop for Restore<'_> {
        #[inline(always)]
        fn drop(&mut self) {
            self.1 = ManuallyDrop::into_inner(self.0.replace(ManuallyDrop::new(self.1.take())));
        }
    }
    // SAFETY: a thread-local with no destructor lasts as long as its thread, and `Restore` cannot leave the thread.
    let active = unsafe { &*ACTIVE.with(ptr::from_ref) };
    let _restore = Restore(active, ManuallyDrop::into_inner(active.replace(ManuallyDrop::new(context))));
    work()
}

/// Runs `work` with the context of `call` as the one that `active_context` returns.
#[inline(always)]
pub(crate) fn activate<T>(call: Call<'_, '_>, work: impl FnOnce() -> T) -> T {
    struct Leave<'a>(&'a Cell<usize>);
    impl Drop for Leave<'_> {
        #[inline(always)]
        fn drop(&mut self) {
            self.0.update(|calls| calls - 1);
        }
    }
    let Borrowed { object, calls } = &*call.instance.borrowed;
    object.set(call.context.as_ptr());
    calls.update(|calls| calls + 1);
    let _leave = Leave(calls);
    with_active(Some(call.instance.borrowed.clone()), work)
}

/// Runs Python code with no context active, and puts the context back afterwards. So each call finds its own context
/// again even if that code switches between greenlets.
pub(crate) fn suspend<T>(_: Python<'_>, python_code: impl FnOnce() -> T) -> T {
    with_active(None, python_code)
}

fn active() -> Option<Rc<Borrowed>> {
    let active = ManuallyDrop::into_inner(ACTIVE.take());
    ACTIVE.set(ManuallyDrop::new(active.clone()));
    active
}

/// `Python::attach` for a callback. Attaching drops the objects that ended threads have left, whose finalizers may
/// switch greenlets. So this keeps the active context across that.
pub(super) fn attach<T>(work: impl FnOnce(Python<'_>) -> T) -> T {
    let context = active();
    with_active(None, || Python::attach(|py| with_active(context, || work(py))))
}

/// The context of the call that a callback is part of.
pub(crate) fn active_context(py: Python<'_>) -> Option<Bound<'_, Context>> {
    let object = active().filter(|context| context.calls.get() > 0)?.object.get();
    // SAFETY: a `Borrowed` belongs to one `Context`, and a call of `activate` is still borrowing that.
    Some(unsafe { Bound::from_borrowed_ptr(py, object).cast_into_unchecked() })
}
