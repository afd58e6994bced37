//! Remembers which context a thread is working for, so that a callback from irkind can find its Python object.
//!
//! Greenlets share a thread, and any Python code may switch between them, even a finalizer. So calls on one thread need
//! not end in the reverse of the order in which they began.

use crate::{call::Call, context::Context};
use pyo3::{ffi, prelude::*};
use std::{cell::Cell, mem::ManuallyDrop, ptr, rc::Rc};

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

/// Runs `work` with `ACTIVE` set to `context`.
///
/// Dropping an `Rc` here needs the GIL. Only a thread that Python has never called on gets here without the GIL, and
/// there `ACTIVE` and `context` are both `None`.
#[inline(always)]
fn with_context<T>(context: Option<Rc<Borrowed>>, work: impl FnOnce() -> T) -> T {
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
    with_context(Some(call.instance.borrowed.clone()), work)
}

/// Runs Python code with no context active, and puts the context back afterwards. So each call finds its own context
/// again even if that code switches between greenlets.
pub(crate) fn suspend<T>(_: Python<'_>, python_code: impl FnOnce() -> T) -> T {
    with_context(None, python_code)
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
    with_context(None, || Python::attach(|py| with_context(context, || work(py))))
}

/// The context of the call that a callback is part of.
pub(crate) fn active_context(py: Python<'_>) -> Option<Bound<'_, Context>> {
    let object = active().filter(|context| context.calls.get() > 0)?.object.get();
    // SAFETY: a `Borrowed` belongs to one `Context`, and a call of `activate` is still borrowing that.
    Some(unsafe { Bound::from_borrowed_ptr(py, object).cast_into_unchecked() })
}
