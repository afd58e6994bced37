//! Remembers which context a thread is working for, so that a callback from irkind can find its Python object.
//!
//! Greenlets share a thread, and any Python code may switch between them, even a finalizer. So calls on one thread need
//! not end in the reverse of the order in which they began.

use crate::{call::Call, context::Context};
use pyo3::{ffi, prelude::*};
use std::{cell::Cell, mem::ManuallyDrop, rc::Rc};

/// A context's Python object, and how many calls are borrowing it. The pointer is valid while there is such a call.
///
/// A counted reference to the object would do too, but in the stable ABI it costs two function calls each time.
/// The GIL guards both fields, and the count of the `Rc` around them.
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

/// Sets `ACTIVE` until it is dropped.
///
/// Dropping an `Rc` here needs the GIL. Only a thread that Python has never called on gets here without the GIL, and
/// there `ACTIVE` and the new context are both `None`.
struct Scope(Option<Rc<Borrowed>>);

impl Scope {
    fn new(context: Option<Rc<Borrowed>>) -> Self {
        Self(ManuallyDrop::into_inner(ACTIVE.replace(ManuallyDrop::new(context))))
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        self.0 = ManuallyDrop::into_inner(ACTIVE.replace(ManuallyDrop::new(self.0.take())));
    }
}

/// Runs `work`. If it `calls_python`, the context of `call` is meanwhile the one that `active_context` returns.
#[inline(always)]
pub(crate) fn activate<T>(call: Call<'_, '_>, calls_python: bool, work: impl FnOnce() -> T) -> T {
    let _guards = calls_python.then(|| enter(call));
    work()
}

fn enter<'c, 'py>(call: Call<'c, 'py>) -> impl Sized + use<'c, 'py> {
    struct Leave<'a>(&'a Cell<usize>);
    impl Drop for Leave<'_> {
        fn drop(&mut self) {
            self.0.update(|calls| calls - 1);
        }
    }
    let Borrowed { object, calls } = &*call.instance.borrowed;
    object.set(call.context.as_ptr());
    calls.update(|calls| calls + 1);
    (Scope::new(Some(call.instance.borrowed.clone())), Leave(calls))
}

/// Runs Python code with no context active, and puts the context back afterwards. So each call finds its own context
/// again even if that code switches between greenlets.
pub(crate) fn suspend<T>(_: Python<'_>, python_code: impl FnOnce() -> T) -> T {
    let _suspended = Scope::new(None);
    python_code()
}

fn active() -> Option<Rc<Borrowed>> {
    let active = ManuallyDrop::into_inner(ACTIVE.take());
    ACTIVE.set(ManuallyDrop::new(active.clone()));
    active
}

/// `Python::attach` for a callback. Attaching drops the objects that ended threads have left, whose finalizers may
/// switch greenlets. So this keeps the active context across that.
pub(super) fn attach<T>(work: impl FnOnce(Python<'_>) -> T) -> T {
    let (context, _suspended) = (active(), Scope::new(None));
    Python::attach(|py| {
        let _active = Scope::new(context);
        work(py)
    })
}

/// The context of the call that a callback is part of.
pub(crate) fn active_context(py: Python<'_>) -> Option<Bound<'_, Context>> {
    let object = active().filter(|context| context.calls.get() > 0)?.object.get();
    // SAFETY: a `Borrowed` belongs to one `Context`, and a call of `activate` is still borrowing that.
    Some(unsafe { Bound::from_borrowed_ptr(py, object).cast_into_unchecked() })
}
