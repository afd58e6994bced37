//! Works with the GIL: state that it guards, long calls that release it, and calls back into Python.
//!
//! The module refuses to load in a build with no GIL, so a `Python` token proves that no other thread has one.

use crate::error::{Result, throw};
use pyo3::{PyVisit, call::PyCallArgs, ffi, prelude::*, types::PyTuple};
use std::{
    cell::Cell,
    hint, mem,
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
    time::Duration,
};

/// A field of a Python object that is reached only with the GIL, so that it needs no atomic operation.
pub(crate) struct Guarded<T>(T);

// SAFETY: the value is lent only to the holder of the GIL, and is dropped by its object's deallocator, which holds the
// GIL too. What is cloned out of it stays under the GIL unless it is `Send`, because `released` asks for `Send`.
unsafe impl<T> Send for Guarded<T> {}
// SAFETY: as above.
unsafe impl<T> Sync for Guarded<T> {}

impl<T> Guarded<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(value)
    }

    #[inline]
    pub(crate) fn get(&self, _: Python<'_>) -> &T {
        &self.0
    }

    /// For the garbage collector, which holds the GIL but has no token.
    pub(crate) fn get_in_traversal(&self, _: &PyVisit<'_>) -> &T {
        &self.0
    }
}

#[derive(Clone, Copy)]
enum State {
    Holding,
    /// In `released`, with no callback so far.
    Released,
    /// In `released`, after a callback has taken the GIL back.
    Retaken(ffi::PyGILState_STATE),
}

thread_local! {
    static STATE: Cell<State> = const { Cell::new(State::Holding) };
}

/// How many threads are in the state `Released`, and so may hold one of irkind's locks.
static RELEASED: AtomicUsize = AtomicUsize::new(0);
/// How many threads are about to fork.
static FORKING: AtomicUsize = AtomicUsize::new(0);

fn is_finalizing() -> bool {
    // SAFETY: it may be called at any time.
    unsafe { ffi::Py_IsInitialized() == 0 }
}

/// Runs `work`, and if it `is_long` lets other threads run meanwhile.
#[inline]
pub(crate) fn released<T: Send>(py: Python<'_>, is_long: bool, work: impl FnOnce() -> T + Send) -> T {
    struct Restore(State);
    impl Drop for Restore {
        fn drop(&mut self) {
            match STATE.replace(self.0) {
                // SAFETY: `callback` took it on this thread, inside the call that is ending.
                State::Retaken(state) => unsafe { ffi::PyGILState_Release(state) },
                _ => _ = RELEASED.fetch_sub(1, SeqCst),
            }
        }
    }
    if !is_long || FORKING.load(SeqCst) != 0 || is_finalizing() {
        return work();
    }
    RELEASED.fetch_add(1, SeqCst);
    py.detach(|| {
        let _restore = Restore(STATE.replace(State::Released));
        work()
    })
}

/// Runs `work` with the GIL for Rust code that cannot return an exception. A failure unwinds to the call from Python.
///
/// The first callback of a long call keeps the GIL until that call ends. Taking it anew each time would wait
/// milliseconds per callback beside a busy thread.
pub(crate) fn callback<T>(work: impl FnOnce(Python<'_>) -> Result<T>) -> T {
    if let State::Released = STATE.get() {
        RELEASED.fetch_sub(1, SeqCst);
        if is_finalizing() {
            hang();
        }
        // SAFETY: the interpreter is running, and `Restore` releases the GIL before `detach` takes it again.
        STATE.set(State::Retaken(unsafe { ffi::PyGILState_Ensure() }));
    }
    Python::attach(work).unwrap_or_else(|error| throw(error))
}

/// Waits until no thread runs Rust without the GIL, and keeps it so, since a child would inherit that thread's locks.
#[pyfunction]
pub(crate) fn before_fork() {
    FORKING.fetch_add(1, SeqCst);
    while RELEASED.load(SeqCst) != 0 {
        thread::sleep(Duration::from_micros(100));
    }
}

/// Undoes `before_fork`.
#[pyfunction]
pub(crate) fn after_fork(is_child: bool) {
    let _ = FORKING.fetch_update(SeqCst, SeqCst, |count| Some(if is_child { 0 } else { count.saturating_sub(1) }));
}

/// `function(*arguments)`. Every call of Python code goes through here: see `hang_on_exit`.
pub(crate) fn call<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl PyCallArgs<'py> + IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    type Object = *mut ffi::PyObject;
    let arguments = arguments.into_pyobject(function.py())?;
    // SAFETY: the two ABIs differ only in whether the callee may unwind. The GIL is held and both objects are alive.
    // The result is a new reference, or null with an exception set.
    unsafe {
        let call = mem::transmute::<
            unsafe extern "C" fn(Object, Object) -> Object,
            unsafe extern "C-unwind" fn(Object, Object) -> Object,
        >(ffi::PyObject_CallObject);
        let result = hang_on_exit(|| hint::black_box(call)(function.as_ptr(), arguments.as_ptr()));
        Bound::from_owned_ptr_or_err(function.py(), result)
    }
}

/// Drops a reference to a user's object, whose `__del__` may run.
pub(crate) fn release(object: Bound<'_, PyAny>) {
    type Object = *mut ffi::PyObject;
    // SAFETY: as in `call`. `into_ptr` hands over the reference.
    unsafe {
        let release =
            mem::transmute::<unsafe extern "C" fn(Object), unsafe extern "C-unwind" fn(Object)>(ffi::Py_DecRef);
        hang_on_exit(|| hint::black_box(release)(object.into_ptr()));
    }
}

/// Before 3.14, Python ends a daemon thread that wants the GIL at exit with `pthread_exit`. That unwinds the stack,
/// and aborts the process at a frame that catches panics. This stops the thread first, as 3.14 does by itself.
///
/// The callers pass their function through `black_box`, so that the compiler forgets that it is declared not to unwind.
fn hang_on_exit<T>(python_code: impl FnOnce() -> T) -> T {
    struct Hang;
    impl Drop for Hang {
        fn drop(&mut self) {
            hang();
        }
    }
    irkind_bindings::stack::on_own_stack(|| {
        let guard = Hang;
        let result = super::object::suspend(python_code);
        mem::forget(guard);
        result
    })
}

fn hang() -> ! {
    loop {
        thread::sleep(Duration::MAX);
    }
}
