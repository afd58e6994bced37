//! Reads Python's numbers, strings and sequences.
//!
//! Each reader takes the built-in classes directly. Any other object converts itself by running Python code, which
//! must go through a hook.

use crate::{
    call::{Call, hook},
    error::Result,
};
use irkind::AsHandle;
use irkind_bindings::IrkStatus;
use irkind_builtin::{BigInt, IntValue};
use pyo3::{
    exceptions::{PyIndexError, PyTypeError},
    intern,
    prelude::*,
    types::{PyBytes, PyFloat, PyInt, PyList, PyString, PyTuple},
};
use smallvec::SmallVec;

pub(crate) type Few<T> = SmallVec<[T; 8]>;

/// An `int`, or an object with `__index__`.
#[inline]
pub(crate) fn integer(object: &Bound<'_, PyAny>) -> Result<i64> {
    if object.is_exact_instance_of::<PyInt>() {
        return Ok(object.extract()?);
    }
    Ok(hook(intern!(object.py(), "index"), (object,))?.extract()?)
}

/// An [`integer`] that is a width, a count or a position.
#[inline]
pub(crate) fn count(object: &Bound<'_, PyAny>) -> Result<u32> {
    let number = integer(object)?;
    let out_of_range = |_| IrkStatus::OutOfRange.because(format_args!("expected 0 to {}, found {number}", u32::MAX));
    Ok(number.try_into().map_err(out_of_range)?)
}

/// [`integer`], of any size.
#[inline]
pub(crate) fn wide_integer(object: &Bound<'_, PyAny>) -> Result<IntValue> {
    if object.is_exact_instance_of::<PyInt>()
        && let Ok(small) = object.extract::<i64>()
    {
        return Ok(small.into());
    }
    let bytes = hook(intern!(object.py(), "integer_to_bytes"), (object,))?;
    Ok(BigInt::from_signed_bytes_le(bytes.cast::<PyBytes>()?.as_bytes()).into())
}

/// Undoes [`wide_integer`].
pub(crate) fn python_integer<'py>(py: Python<'py>, value: &IntValue) -> Result<Bound<'py, PyAny>> {
    Ok(match value.to_i64() {
        Some(small) => small.into_pyobject(py)?.into_any(),
        None => hook(intern!(py, "integer_from_bytes"), (PyBytes::new(py, &value.to_bigint().to_signed_bytes_le()),))?,
    })
}

/// A `float`, or an object with `__float__` or `__index__`.
#[inline]
pub(crate) fn real(object: &Bound<'_, PyAny>) -> Result<f64> {
    match object.cast::<PyFloat>() {
        Ok(float) => Ok(float.value()),
        Err(_) => Ok(hook(intern!(object.py(), "real"), (object,))?.extract()?),
    }
}

/// The bytes of a `bytes`, or the UTF-8 of a `str`.
#[inline]
pub(crate) fn text<'a>(object: &'a Bound<'_, PyAny>) -> Result<&'a [u8]> {
    if let Ok(string) = object.cast::<PyString>() {
        Ok(string.to_str()?.as_bytes())
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Ok(bytes.as_bytes())
    } else {
        Err(PyTypeError::new_err(format!("expected str or bytes, found {}", object.get_type().name()?)).into())
    }
}

/// The items of any iterable.
#[inline]
pub(crate) fn items<'py>(object: &Bound<'py, PyAny>) -> Result<Few<Bound<'py, PyAny>>> {
    let mut items = Few::new();
    if let Ok(list) = object.cast_exact::<PyList>() {
        items.extend(list.iter());
    } else if let Ok(tuple) = object.cast_exact::<PyTuple>() {
        items.extend(tuple.iter());
    } else {
        items.extend(hook(intern!(object.py(), "items"), (object,))?.cast::<PyTuple>()?.iter());
    }
    Ok(items)
}

/// `convert` of each of `objects`. It is a plain loop, because collecting `Result`s takes several times as long.
#[inline]
pub(crate) fn each<'a, O, T>(objects: &'a [O], mut convert: impl FnMut(&'a O) -> Result<T>) -> Result<Few<T>> {
    let mut converted = Few::with_capacity(objects.len());
    for object in objects {
        converted.push(convert(object)?);
    }
    Ok(converted)
}

/// An iterable of [`integer`]s.
#[inline]
pub(crate) fn integers(object: &Bound<'_, PyAny>) -> Result<Few<i64>> {
    each(&items(object)?, integer)
}

/// The place in a sequence of `len` items that `index` means, which counts from the end if it is negative.
#[inline]
pub(crate) fn position(index: i64, len: usize) -> Result<usize> {
    let place = usize::try_from(if index < 0 { index + len as i64 } else { index }).ok().filter(|&place| place < len);
    place.ok_or_else(|| PyIndexError::new_err(format!("the index {index} is out of range for {len} items")).into())
}

impl<'c, 'py> Call<'c, 'py> {
    /// The Python object for `value`, or `None`.
    pub(crate) fn wrap_optional<'a>(self, value: Option<impl AsHandle<'a>>) -> Result<Bound<'py, PyAny>> {
        value.map_or_else(|| Ok(self.py().None().into_bound(self.py())), |value| self.wrap(value))
    }

    /// Undoes [`wrap_optional`](Self::wrap_optional).
    pub(crate) fn unwrap_optional<T: AsHandle<'c>>(self, object: &Bound<'_, PyAny>) -> Result<Option<T>> {
        (!object.is_none()).then(|| self.unwrap(object)).transpose()
    }

    /// A list of the Python objects for `values`.
    pub(crate) fn wrap_all<'a>(self, values: &[impl AsHandle<'a>]) -> Result<Bound<'py, PyAny>> {
        Ok(PyList::new(self.py(), each(values, |&value| self.wrap(value))?)?.into_any())
    }
}
