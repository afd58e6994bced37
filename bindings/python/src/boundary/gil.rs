//! Works with the GIL: state that it guards, long calls that release it, and calls back into Python.
//!
//! The module refuses to load in a build with no GIL, so a `Python` token proves that no other thread has one.

use super::active;
use crate::error::{Result, throw};
use pyo3::{PyVisit, call::PyCallArgs, exceptions::PyRecursionError, ffi, prelude::*, types::PyTuple};
use std::{
    cell::Cell,
    hint, mem,
    panic::{self, AssertUnwindSafe},
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
    thread,
    time::Duration,
};

/// A field of a Python object that is reached only with the GIL, so that it needs no atomic operation.
pub(crate) struct Guarded<T>(T);

// SAFETY: the value is lent only to the holder of the GIL, and is dropped by its object's deallocator, which holds the
// GIL too. What is cloned out of it stays under the GIL unless it is `Sync`, because `released` asks for `Sync`.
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

thread_local! {
    /// Whether this thread is in `released`, without the GIL.
    static IS_RELEASED: Cell<bool> = const { Cell::new(false) };
}

/// What a callback unwinds with when it finds that the GIL has been released.
struct NeedsGil;

/// How many threads are in `released` without the GIL, and so may hold one of irkind's locks.
static RELEASED: AtomicUsize = AtomicUsize::new(0);
/// How many threads are about to fork.
static FORKING: AtomicUsize = AtomicUsize::new(0);

fn is_finalizing() -> bool {
    // SAFETY: it may be called at any time.
    unsafe { ffi::Py_IsInitialized() == 0 }
}

/// Runs `work`, and if it `is_long` lets other threads run meanwhile.
///
/// If `work` then needs a callback, it is given up and run again with the GIL. Taking the GIL back in the middle would
/// let the callback switch greenlets there, which breaks PyO3's count of who holds it.
#[inline]
pub(crate) fn released<T: Send>(py: Python<'_>, is_long: bool, work: impl Fn() -> T + Sync) -> T {
    if is_long && FORKING.load(SeqCst) == 0 && !is_finalizing() {
        RELEASED.fetch_add(1, SeqCst);
        let outcome = py.detach(|| {
            IS_RELEASED.set(true);
            let outcome = panic::catch_unwind(AssertUnwindSafe(&work));
            IS_RELEASED.set(false);
            RELEASED.fetch_sub(1, SeqCst);
            outcome
        });
        match outcome {
            Ok(result) => return result,
            Err(cause) if cause.is::<NeedsGil>() => {}
            Err(cause) => panic::resume_unwind(cause),
        }
    }
    work()
}

/// Raises `RecursionError` if the thread's stack is about to overflow.
#[inline]
pub(crate) fn check_stack() -> PyResult<()> {
    irkind::stack::check().map_err(|error| PyRecursionError::new_err(error.to_string()))
}

/// Runs `work` with the GIL, for Rust code that cannot return an exception. A failure
/// unwinds to the call from Python.
pub(crate) fn callback<T>(work: impl FnOnce(Python<'_>) -> Result<T>) -> T {
    if IS_RELEASED.get() {
        panic::resume_unwind(Box::new(NeedsGil));
    }
    active::attach(work).unwrap_or_else(|error| throw(error))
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

/// `function(*arguments)`. Every function of Python's is called through here: see `hang_on_exit`.
pub(crate) fn call<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl PyCallArgs<'py> + IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    type Object = *mut ffi::PyObject;
    check_stack()?;
    let arguments = arguments.into_pyobject(function.py())?;
    // SAFETY: the two ABIs differ only in whether the callee may unwind. The GIL is held and both objects are alive.
    // The result is a new reference, or null with an exception set.
    unsafe {
        let call = mem::transmute::<
            unsafe extern "C" fn(Object, Object) -> Object,
            unsafe extern "C-unwind" fn(Object, Object) -> Object,
        >(ffi::PyObject_CallObject);
        let result = hang_on_exit(function.py(), || hint::black_box(call)(function.as_ptr(), arguments.as_ptr()));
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
        hang_on_exit(object.py(), || hint::black_box(release)(object.into_ptr()));
    }
}

/// Drops a reference, through [`release`] if it is the last one.
#[inline]
pub(crate) fn release_if_last(object: Bound<'_, PyAny>) {
    // SAFETY: the object is alive, and the GIL is held.
    if unsafe { ffi::Py_REFCNT(object.as_ptr()) } == 1 {
        release(object);
    }
}

/// Before 3.14, Python ends a daemon thread that wants the GIL at exit with `pthread_exit`. That unwinds the stack,
/// and aborts the process at a frame that catches panics. This stops the thread first, as 3.14 does by itself.
///
/// The callers pass their function through `black_box`, so that the compiler forgets that it is declared not to unwind.
fn hang_on_exit<T>(py: Python<'_>, python_code: impl FnOnce() -> T) -> T {
    struct Hang;
    impl Drop for Hang {
        fn drop(&mut self) {
            loop {
                thread::sleep(Duration::MAX);
            }
        }
    }
    active::suspend(py, || {
        let guard = Hang;
        let result = python_code();
        mem::forget(guard);
        result
    })
}
