//! Makes a `Value` as an instance of a class that Python defined, which PyO3 has no public way to do.
//!
//! Invariant: an instance of a native value class is the object header, a `Value`, and the pointers to its `__dict__`
//! and its weak references.
//! `add_value_class` checks it when the module loads. Subclasses in Python add only fields that may start as zeros.

use super::gil::Guarded;
use crate::{Object, context::Context, value::Value};
use irkind::{AnyHandle, Detached};
use pyo3::{PyClass, exceptions::PyImportError, ffi, intern, prelude::*, types::PyType};
use slab::Slab;
use std::cell::RefCell;

/// Adds `Value` or one of its native subclasses, which must have no field, to the module.
pub(crate) fn add_value_class<T: PyClass>(module: &Bound<'_, PyModule>) -> PyResult<()> {
    const { assert!(align_of::<Value>() <= align_of::<ffi::PyObject>()) };
    let size: usize = T::type_object(module.py()).getattr("__basicsize__")?.extract()?;
    if size != size_of::<ffi::PyObject>() + size_of::<Value>() + 2 * size_of::<usize>() {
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
    pub(crate) fn new(class: Object<'_>) -> PyResult<Self> {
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
    pub(crate) fn instantiate<'py>(
        self,
        context: &Bound<'py, Context>,
        handle: AnyHandle<'_>,
    ) -> PyResult<Bound<'py, Value>> {
        let (py, class) = (context.py(), self.0.into_bound(context.py()));
        // SAFETY: the class descends from `Value`, so by the invariant a `Value` follows the header. No Python code runs
        // between the allocation and the write, so not even the garbage collector sees the object before it is whole.
        unsafe {
            let object = Bound::from_owned_ptr_or_err(py, ffi::PyType_GenericAlloc(class.as_type_ptr(), 0))?;
            let slot = Slot(context.get().objects.0.get(py).borrow_mut().insert(object.as_ptr()));
            let value = Value { context: context.clone().unbind(), handle: Detached::new(handle), slot };
            object.as_ptr().add(1).cast::<Value>().write(value);
            Ok(object.cast_into_unchecked())
        }
    }

    /// Makes this the class of `object`, which Python refuses if the layouts differ. It runs no Python code.
    pub(crate) fn adopt(&self, object: &Object<'_>) -> PyResult<()> {
        let name = intern!(object.py(), "__class__");
        // SAFETY: the GIL is held, and all three are alive. The generic setter passes over `Value.__setattr__`.
        let status = unsafe { ffi::PyObject_GenericSetAttr(object.as_ptr(), name.as_ptr(), self.0.as_ptr()) };
        if status == 0 { Ok(()) } else { Err(PyErr::fetch(object.py())) }
    }
}

/// The Python objects of one context's values. It has no reference to them: each leaves its [`Slot`] when it is freed.
pub(crate) struct Objects(Guarded<RefCell<Slab<*mut ffi::PyObject>>>);

/// A value's place in its context's [`Objects`]. Only `instantiate` makes one, and so a `Value`.
pub(crate) struct Slot(usize);

impl Objects {
    pub(crate) fn new() -> Self {
        Self(Guarded::new(RefCell::default()))
    }

    pub(crate) fn all<'py>(&self, py: Python<'py>) -> Vec<Object<'py>> {
        // SAFETY: an object is listed until its deallocator drops its `Value`. One with no references is in there.
        let share = |&object| unsafe { (ffi::Py_REFCNT(object) != 0).then(|| Bound::from_borrowed_ptr(py, object)) };
        self.0.get(py).borrow().iter().filter_map(|(_, object)| share(object)).collect()
    }
}

impl Drop for Value {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: a `Value` exists only inside a Python object, whose deallocator holds the GIL.
        let py = unsafe { Python::assume_attached() };
        self.context.get().objects.0.get(py).borrow_mut().remove(self.slot.0);
    }
}
