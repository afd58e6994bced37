//! Makes a `Value` as an instance of a class that Python defined, which PyO3 has no public way to do.
//!
//! Invariant: an instance of a native value class is the object header and then a `Value`, and nothing else.
//! `add_value_class` checks it when the module loads. Subclasses in Python add only fields that may start as zeros.

use crate::value::Value;
use pyo3::{PyClass, exceptions::PyImportError, ffi, prelude::*, types::PyType};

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
