//! DLPack, by which array libraries pass tensors to each other in a capsule.
//!
//! Both ways use the capsule with no version, which every library gives and takes.

use super::buffer::Imported;
use crate::Object;
use pyo3::{exceptions::PyBufferError, ffi, prelude::*, types::PyCapsule};
use std::{
    ffi::{CStr, c_void},
    ptr, slice,
};

/// The name of a capsule whose tensor no consumer has taken over.
const NAME: &CStr = c"dltensor";
const CPU: i32 = 1;

/// DLPack's code for a family of numbers, and their width in bits.
pub(crate) type DataType = (u8, u8);

/// `DLManagedTensor`.
#[repr(C)]
struct Tensor {
    data: *mut u8,
    device: [i32; 2],
    rank: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    /// In elements. Null means row-major.
    strides: *const i64,
    byte_offset: u64,
    manager: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Tensor)>,
}

/// The tensor in `capsule`, as a buffer. It is only borrowed, so the capsule's own destructor frees it.
pub(crate) fn import<'py>(capsule: &Bound<'py, PyCapsule>) -> PyResult<(Imported<'py>, DataType)> {
    // SAFETY: by the protocol, a capsule of this name holds a tensor that lasts as long as the capsule.
    let tensor = unsafe { capsule.pointer_checked(Some(NAME))?.cast::<Tensor>().as_ref() };
    if tensor.device[0] != CPU || tensor.lanes != 1 || tensor.bits % 8 != 0 || !(0..=64).contains(&tensor.rank) {
        return Err(PyBufferError::new_err("expected a tensor in main memory, with whole bytes for each element"));
    }
    let [shape, strides] = [tensor.shape, tensor.strides].map(|items| {
        // SAFETY: by the protocol, the shape and the strides have `rank` items unless they are null.
        if items.is_null() { &[][..] } else { unsafe { slice::from_raw_parts(items, tensor.rank as usize) } }
    });
    let data = tensor.data.wrapping_add(tensor.byte_offset as usize);
    // SAFETY: by the protocol these describe the elements, which the capsule keeps alive.
    let buffer = unsafe { Imported::from_raw(capsule.as_any(), data, isize::from(tensor.bits / 8), shape, strides)? };
    Ok((buffer, (tensor.code, tensor.bits)))
}

/// A capsule with a row-major copy of `buffer`. Consumers write to a tensor even if it is marked read-only.
pub(crate) fn export<'py>(buffer: &Imported<'py>, (code, bits): DataType) -> PyResult<Object<'py>> {
    /// A tensor and what it points to: its elements, and its shape followed by its strides.
    #[repr(C)]
    struct Exported(Tensor, Vec<u8>, Vec<i64>);

    unsafe extern "C" fn delete(tensor: *mut Tensor) {
        // SAFETY: by the protocol it is called once, with the box that `export` leaked.
        drop(unsafe { Box::from_raw(tensor.cast::<Exported>()) });
    }

    unsafe extern "C" fn delete_unless_taken(capsule: *mut ffi::PyObject) {
        // SAFETY: Python passes the capsule. A consumer that takes the tensor over renames it.
        unsafe {
            if ffi::PyCapsule_IsValid(capsule, NAME.as_ptr()) != 0 {
                delete(ffi::PyCapsule_GetPointer(capsule, NAME.as_ptr()).cast());
            }
        }
    }

    let (mut bytes, mut sizes) = (buffer.to_vec()?, buffer.shape().to_vec());
    let rank = sizes.len();
    (0..rank).for_each(|at| sizes.push(sizes[at + 1..rank].iter().product()));
    let tensor = Tensor {
        data: bytes.as_mut_ptr(),
        device: [CPU, 0],
        rank: rank as i32,
        code,
        bits,
        lanes: 1,
        shape: sizes.as_ptr(),
        strides: sizes[rank..].as_ptr(),
        byte_offset: 0,
        manager: ptr::null_mut(),
        deleter: Some(delete),
    };
    let exported = Box::into_raw(Box::new(Exported(tensor, bytes, sizes)));
    // SAFETY: the GIL is held, and the name is static. The result is a new reference, or null with an exception set.
    unsafe {
        let capsule = ffi::PyCapsule_New(exported.cast(), NAME.as_ptr(), Some(delete_unless_taken));
        Bound::from_owned_ptr_or_err(buffer.py(), capsule).inspect_err(|_| delete(exported.cast()))
    }
}
