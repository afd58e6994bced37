//! The buffer protocol: copies another object's elements in, and exports an attribute's.

use super::gil::released;
use crate::{
    Object,
    arguments::Few,
    call::{Instance, read, value_classes},
    elements::{
        self,
        read::{Layout, describe},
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

/// Another object's memory, held until this is dropped.
pub(crate) struct Imported<'py> {
    /// It is boxed because an exporter may point into the struct.
    view: Box<ffi::Py_buffer>,
    owner: Object<'py>,
    /// For a view that was filled in here, its shape and then its strides.
    _sizes: Vec<isize>,
}

impl<'py> Imported<'py> {
    pub(crate) fn new(object: &Object<'py>) -> PyResult<Self> {
        let mut view = Box::new(ffi::Py_buffer::new());
        // SAFETY: the GIL is held, and `view` is room for the result.
        if unsafe { ffi::PyObject_GetBuffer(object.as_ptr(), &raw mut *view, ffi::PyBUF_FULL_RO) } != 0 {
            return Err(PyErr::fetch(object.py()));
        }
        Ok(Self { view, owner: object.clone(), _sizes: Vec::new() })
    }

    /// # Safety
    /// `owner` keeps elements of this size and shape at `data`. `strides` count elements, or are empty if row-major.
    pub(super) unsafe fn from_raw(
        owner: &Object<'py>,
        data: *mut u8,
        item_size: isize,
        shape: &[i64],
        strides: &[i64],
    ) -> PyResult<Self> {
        let len = shape
            .iter()
            .rev()
            .try_fold(item_size, |len, &size| len.checked_mul(usize::try_from(size).ok()?.try_into().ok()?));
        let strides_in_bytes = strides.iter().map(|&stride| (stride as isize).wrapping_mul(item_size));
        let mut sizes: Vec<isize> = shape.iter().map(|&size| size as isize).chain(strides_in_bytes).collect();
        let mut view = Box::new(ffi::Py_buffer::new());
        view.len = len.ok_or_else(|| PyBufferError::new_err("the tensor is too large"))?;
        (view.buf, view.itemsize, view.format) = (data.cast(), item_size, c"B".as_ptr().cast_mut());
        (view.ndim, view.shape) = (shape.len() as c_int, sizes.as_mut_ptr());
        view.strides = if strides.is_empty() { ptr::null_mut() } else { view.shape.wrapping_add(shape.len()) };
        Ok(Self { view, owner: owner.clone(), _sizes: sizes })
    }

    pub(crate) fn py(&self) -> Python<'py> {
        self.owner.py()
    }

    /// How an element is stored, in the notation of the module `struct`.
    pub(crate) fn format(&self) -> &[u8] {
        // SAFETY: by the protocol a format that is not null is a C string that lasts as long as the view.
        if self.view.format.is_null() { b"B" } else { unsafe { CStr::from_ptr(self.view.format) }.to_bytes() }
    }

    pub(crate) fn item_size(&self) -> usize {
        self.view.itemsize.cast_unsigned()
    }

    pub(crate) fn shape(&self) -> Few<i64> {
        if self.view.shape.is_null() {
            return Few::new();
        }
        // SAFETY: by the protocol it has `ndim` items.
        unsafe { slice::from_raw_parts(self.view.shape, self.view.ndim as usize) }
            .iter()
            .map(|&size| size as i64)
            .collect()
    }

    /// A copy of the elements in row-major order. Other threads may write to the original, so Rust never borrows it.
    pub(crate) fn to_vec(&self) -> PyResult<Vec<u8>> {
        struct Copy(*const u8, *mut u8, usize);
        // SAFETY: `released` runs the copy on this thread.
        unsafe impl Sync for Copy {}

        let (view, len) = (&raw const *self.view, self.view.len.cast_unsigned());
        let mut bytes = Vec::<u8>::new();
        bytes.try_reserve_exact(len).map_err(|error| pyo3::exceptions::PyMemoryError::new_err(error.to_string()))?;
        // SAFETY: the view has `len` bytes of elements, which stay in place until it is released, and `bytes` has room
        // for them. Either branch writes them all.
        unsafe {
            if len != 0 && ffi::PyBuffer_IsContiguous(view, b'C' as _) != 0 {
                let copy = Copy(self.view.buf.cast(), bytes.as_mut_ptr(), len);
                released(self.py(), len > elements::LONG, || {
                    let copy = &copy;
                    ptr::copy_nonoverlapping(copy.0, copy.1, copy.2);
                });
            } else if len != 0
                && ffi::PyBuffer_ToContiguous(bytes.as_mut_ptr().cast(), view, self.view.len, b'C' as _) != 0
            {
                return Err(PyErr::fetch(self.py()));
            }
            bytes.set_len(len);
        }
        Ok(bytes)
    }
}

impl Drop for Imported<'_> {
    fn drop(&mut self) {
        // SAFETY: the view is filled in, and `owner` shows that the GIL is held. One with no exporter is left alone.
        unsafe { ffi::PyBuffer_Release(&raw mut *self.view) };
    }
}

/// What an exported view points to, and what keeps its elements alive even if the context is closed.
struct Export {
    shape: Few<isize>,
    strides: Few<isize>,
    _owner: (Option<Blob>, Option<Rc<Instance>>),
}

value_classes! {
    /// An attribute that exports its elements, read-only and with no copy.
    Buffer;
}

/// A `Buffer` that exports unsigned integers in place of elements that no buffer can describe.
#[pyclass(extends = Buffer, frozen, module = "irkind._native")]
pub(crate) struct Bits;

#[pymethods]
impl Buffer {
    /// # Safety
    /// `view` is room for a result, as the protocol promises.
    unsafe fn __getbuffer__(this: &Bound<'_, Self>, view: *mut ffi::Py_buffer, flags: c_int) -> Result<()> {
        let wants = |flag| flags & flag == flag;
        // SAFETY: the caller's promise. The protocol asks for a null owner after a failure.
        unsafe { (*view).obj = ptr::null_mut() };
        if wants(ffi::PyBUF_WRITABLE) {
            return Err(PyBufferError::new_err("an attribute is read-only").into());
        }
        read(this, |call, value| {
            let Layout { bytes, blob, format, item_size, shape, strides, len, .. } =
                describe(value, this.is_instance_of::<Bits>())?;
            let (data, instance) =
                (blob.as_deref().unwrap_or(bytes).as_ptr(), blob.is_none().then(|| call.keep_alive()));
            // It stays a raw pointer, because the view points into it.
            let export = Box::into_raw(Box::new(Export { shape, strides, _owner: (blob, instance) }));
            // SAFETY: the box has just been made, and nothing else uses it.
            let Export { shape, strides, .. } = unsafe { &mut *export };
            let mut filled = ffi::Py_buffer::new();
            (filled.buf, filled.len, filled.itemsize) = (data.cast_mut().cast(), len, item_size);
            (filled.readonly, filled.ndim) = (1, shape.len() as c_int);
            if !shape.is_empty() {
                (filled.shape, filled.strides) = (shape.as_mut_ptr(), strides.as_mut_ptr());
            }
            // A splat repeats its element with strides of zero, which not every consumer can follow.
            let orders = [
                (!wants(ffi::PyBUF_STRIDES) || wants(ffi::PyBUF_C_CONTIGUOUS), b'C'),
                (wants(ffi::PyBUF_F_CONTIGUOUS), b'F'),
                (wants(ffi::PyBUF_ANY_CONTIGUOUS), b'A'),
            ];
            // SAFETY: `filled` describes the elements, and `export` is alive.
            let has_order = |order| unsafe { ffi::PyBuffer_IsContiguous(&raw const filled, order as _) != 0 };
            if orders.iter().any(|&(is_wanted, order)| is_wanted && !has_order(order)) {
                // SAFETY: it came from `Box::into_raw` above, and `filled` is not used again.
                drop(unsafe { Box::from_raw(export) });
                return Err(PyBufferError::new_err("the elements are not contiguous in that order: copy them").into());
            }
            if wants(ffi::PyBUF_FORMAT) {
                filled.format = format.as_ptr().cast_mut();
            }
            if !wants(ffi::PyBUF_STRIDES) {
                filled.strides = ptr::null_mut();
            }
            if !wants(ffi::PyBUF_ND) {
                (filled.shape, filled.ndim) = (ptr::null_mut(), 1);
            }
            (filled.obj, filled.internal) = (this.clone().into_ptr(), export.cast());
            // SAFETY: the caller's promise. `describe` checked that the shape and the strides stay inside the bytes, and
            // the export keeps them alive.
            unsafe { view.write(filled) };
            Ok(())
        })
    }

    /// # Safety
    /// `view` was filled by `__getbuffer__`, and is released once, as the protocol promises.
    unsafe fn __releasebuffer__(&self, view: *mut ffi::Py_buffer) {
        // SAFETY: the caller's promise.
        drop(unsafe { Box::from_raw((*view).internal.cast::<Export>()) });
    }
}
