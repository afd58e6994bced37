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

/// The tensor in `capsule`, as a buffer. It is taken over, since another consumer could otherwise free it meanwhile.
pub(crate) fn import<'py>(capsule: &Bound<'py, PyCapsule>) -> PyResult<(Imported<'py>, DataType)> {
    let taken = |_| PyBufferError::new_err("expected a DLPack capsule that no consumer has taken yet");
    let tensor = capsule.pointer_checked(Some(NAME)).map_err(taken)?.cast::<Tensor>();
    // SAFETY: by the protocol, a capsule of this name holds a tensor, which belongs to whoever renames it. Renaming a
    // valid capsule cannot fail. Python code never sees `owner`, so the tensor lasts as long as that does.
    let (owner, tensor) = unsafe {
        ffi::PyCapsule_SetName(capsule.as_ptr(), c"used_dltensor".as_ptr());
        (into_capsule(capsule.py(), tensor.as_ptr())?, tensor.as_ref())
    };
    if tensor.device[0] != CPU || tensor.lanes != 1 || tensor.bits % 8 != 0 || !(0..=64).contains(&tensor.rank) {
        return Err(PyBufferError::new_err("expected a tensor in main memory, with whole bytes for each element"));
    }
    let [shape, strides] = [tensor.shape, tensor.strides].map(|items| {
        // SAFETY: by the protocol, the shape and the strides have `rank` items unless they are null.
        if items.is_null() { &[][..] } else { unsafe { slice::from_raw_parts(items, tensor.rank as usize) } }
    });
    let data = tensor.data.wrapping_add(tensor.byte_offset as usize);
    // SAFETY: by the protocol these describe the elements, which `owner` keeps alive.
    let buffer = unsafe { Imported::from_raw(&owner, data, isize::from(tensor.bits / 8), shape, strides)? };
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

    let (mut bytes, mut sizes) = (buffer.to_vec()?, buffer.shape().to_vec());
    let rank = sizes.len();
    // The buffer's own strides are such products, so in this order they do not overflow.
    (0..rank).for_each(|at| sizes.push(sizes[at + 1..rank].iter().rev().product()));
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
    // SAFETY: nothing else has the box.
    unsafe { into_capsule(buffer.py(), exported.cast()) }
}

/// A capsule that deletes `tensor` when it is freed, unless a consumer has taken it over.
///
/// # Safety
/// The caller owns `tensor`, and gives it up even if this fails.
unsafe fn into_capsule(py: Python<'_>, tensor: *mut Tensor) -> PyResult<Object<'_>> {
    unsafe extern "C" fn delete_unless_taken(capsule: *mut ffi::PyObject) {
        // SAFETY: Python passes the capsule. A consumer that takes the tensor over renames it.
        unsafe {
            if ffi::PyCapsule_IsValid(capsule, NAME.as_ptr()) != 0 {
                let tensor = ffi::PyCapsule_GetPointer(capsule, NAME.as_ptr()).cast::<Tensor>();
                (*tensor).deleter.inspect(|delete| delete(tensor));
            }
        }
    }

    // SAFETY: the GIL is held, and the name is static. The result is a new reference, or null with an exception set.
    unsafe {
        let capsule = ffi::PyCapsule_New(tensor.cast(), NAME.as_ptr(), Some(delete_unless_taken));
        Bound::from_owned_ptr_or_err(py, capsule).inspect_err(|_| _ = (*tensor).deleter.map(|delete| delete(tensor)))
    }
}
