//! The buffer protocol: copies another object's elements in, and lends an attribute's out.

use super::gil::released;
use crate::{
    arguments::Few,
    call::{Instance, read, value_classes},
    elements::{
        self,
        read::{Lent, lend},
    },
    error::Result,
};
use irkind_builtin::Blob;
use pyo3::{exceptions::PyBufferError, ffi, prelude::*};
use std::{
    ffi::{CStr, c_int},
    ptr,
    rc::Rc,
    slice,
};

/// Another object's memory, held until this is dropped. It is boxed because an exporter may point into the struct.
pub(crate) struct Imported<'py>(Box<ffi::Py_buffer>, Python<'py>);

impl<'py> Imported<'py> {
    pub(crate) fn new(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        let mut view = Box::new(ffi::Py_buffer::new());
        // SAFETY: the GIL is held, and `view` is room for the answer.
        if unsafe { ffi::PyObject_GetBuffer(object.as_ptr(), &raw mut *view, ffi::PyBUF_FULL_RO) } != 0 {
            return Err(PyErr::fetch(object.py()));
        }
        Ok(Self(view, object.py()))
    }

    /// How an element is stored, in the notation of the module `struct`.
    pub(crate) fn format(&self) -> &[u8] {
        // SAFETY: by the protocol a format that is not null is a C string that lasts as long as the view.
        if self.0.format.is_null() { b"B" } else { unsafe { CStr::from_ptr(self.0.format) }.to_bytes() }
    }

    pub(crate) fn item_size(&self) -> usize {
        self.0.itemsize.cast_unsigned()
    }

    pub(crate) fn shape(&self) -> Few<i64> {
        if self.0.shape.is_null() {
            return Few::new();
        }
        // SAFETY: by the protocol it has `ndim` items.
        unsafe { slice::from_raw_parts(self.0.shape, self.0.ndim as usize) }.iter().map(|&size| size as i64).collect()
    }

    /// A copy of the elements in row-major order. Other threads may write to the original, so Rust never borrows it.
    pub(crate) fn to_vec(&self) -> PyResult<Vec<u8>> {
        struct Copy(*const u8, *mut u8, usize);
        // SAFETY: `released` runs the copy on this thread.
        unsafe impl Sync for Copy {}

        let (view, len) = (&raw const *self.0, self.0.len.cast_unsigned());
        let mut bytes = Vec::<u8>::new();
        bytes.try_reserve_exact(len).map_err(|error| pyo3::exceptions::PyMemoryError::new_err(error.to_string()))?;
        // SAFETY: the view has `len` bytes of elements, which stay in place until it is released, and `bytes` has room
        // for them. Either branch writes them all.
        unsafe {
            if len != 0 && ffi::PyBuffer_IsContiguous(view, b'C' as _) != 0 {
                let copy = Copy(self.0.buf.cast(), bytes.as_mut_ptr(), len);
                released(self.1, len > elements::LONG, || {
                    let copy = &copy;
                    ptr::copy_nonoverlapping(copy.0, copy.1, copy.2);
                });
            } else if len != 0
                && ffi::PyBuffer_ToContiguous(bytes.as_mut_ptr().cast(), view, self.0.len, b'C' as _) != 0
            {
                return Err(PyErr::fetch(self.1));
            }
            bytes.set_len(len);
        }
        Ok(bytes)
    }
}

impl Drop for Imported<'_> {
    fn drop(&mut self) {
        // SAFETY: `new` filled the view, and the token shows that the GIL is held.
        unsafe { ffi::PyBuffer_Release(&raw mut *self.0) };
    }
}

/// What a view that was lent points to, and what keeps its elements alive even if the context is closed.
struct Loan {
    shape: Few<isize>,
    strides: Few<isize>,
    _owner: (Option<Blob>, Option<Rc<Instance>>),
}

value_classes! {
    /// An attribute that lends its elements, read-only and with no copy.
    Buffer;
}

#[pymethods]
impl Buffer {
    /// # Safety
    /// `view` is room for an answer, as the protocol promises.
    unsafe fn __getbuffer__(this: &Bound<'_, Self>, view: *mut ffi::Py_buffer, flags: c_int) -> Result<()> {
        let wants = |flag| flags & flag == flag;
        // SAFETY: the caller's promise. The protocol asks for a null owner after a failure.
        unsafe { (*view).obj = ptr::null_mut() };
        if wants(ffi::PyBUF_WRITABLE) {
            return Err(PyBufferError::new_err("an attribute is read-only").into());
        }
        read(this, |call, value| {
            let Lent { bytes, blob, format, item_size, shape, strides, len } = lend(value)?;
            let (data, instance) =
                (blob.as_deref().unwrap_or(bytes).as_ptr(), blob.is_none().then(|| call.keep_alive()));
            // It stays a raw pointer, because the view points into it.
            let loan = Box::into_raw(Box::new(Loan { shape, strides, _owner: (blob, instance) }));
            // SAFETY: the box has just been made, and nothing else uses it.
            let Loan { shape, strides, .. } = unsafe { &mut *loan };
            let mut answer = ffi::Py_buffer::new();
            (answer.buf, answer.len, answer.itemsize) = (data.cast_mut().cast(), len, item_size);
            (answer.readonly, answer.ndim) = (1, shape.len() as c_int);
            if !shape.is_empty() {
                (answer.shape, answer.strides) = (shape.as_mut_ptr(), strides.as_mut_ptr());
            }
            // A splat repeats its element with strides of zero, which not every consumer can follow.
            let orders = [
                (!wants(ffi::PyBUF_STRIDES) || wants(ffi::PyBUF_C_CONTIGUOUS), b'C'),
                (wants(ffi::PyBUF_F_CONTIGUOUS), b'F'),
                (wants(ffi::PyBUF_ANY_CONTIGUOUS), b'A'),
            ];
            // SAFETY: `answer` describes the elements, and `loan` is alive.
            let has_order = |order| unsafe { ffi::PyBuffer_IsContiguous(&raw const answer, order as _) != 0 };
            if orders.iter().any(|&(is_wanted, order)| is_wanted && !has_order(order)) {
                // SAFETY: it came from `Box::into_raw` above, and `answer` is not used again.
                drop(unsafe { Box::from_raw(loan) });
                return Err(PyBufferError::new_err("the elements are not contiguous in that order: copy them").into());
            }
            if wants(ffi::PyBUF_FORMAT) {
                answer.format = format.as_ptr().cast_mut();
            }
            if !wants(ffi::PyBUF_STRIDES) {
                answer.strides = ptr::null_mut();
            }
            if !wants(ffi::PyBUF_ND) {
                (answer.shape, answer.ndim) = (ptr::null_mut(), 1);
            }
            (answer.obj, answer.internal) = (this.clone().into_ptr(), loan.cast());
            // SAFETY: the caller's promise. `lend` checked that the shape and the strides stay inside the bytes, and
            // the loan keeps them alive.
            unsafe { view.write(answer) };
            Ok(())
        })
    }

    /// # Safety
    /// `view` was filled by `__getbuffer__`, and is released once, as the protocol promises.
    unsafe fn __releasebuffer__(&self, view: *mut ffi::Py_buffer) {
        // SAFETY: the caller's promise.
        drop(unsafe { Box::from_raw((*view).internal.cast::<Loan>()) });
    }
}
