//! Reads Python's numbers, strings and sequences.
//!
//! Each reader takes the built-in classes directly. Any other object converts itself by running Python code, which
//! must go through a hook.

use crate::{
    Object,
    boundary::gil,
    call::{Call, hook, read},
    error::{Raised, Result},
    value::Value,
};
use irkind::AsHandle;
use irkind_bindings::IrkStatus;
use irkind_builtin::{BigInt, FloatAttr, FloatFormat, FloatValue, IntValue, StringAttr};
use pyo3::{
    exceptions::{PyIndexError, PyTypeError},
    intern,
    prelude::*,
    types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PyString, PyTuple},
};
use smallvec::SmallVec;

pub(crate) type Few<T> = SmallVec<[T; 8]>;

/// An `int`, or an object with `__index__`.
#[inline]
pub(crate) fn integer(object: &Object<'_>) -> Result<i64> {
    if object.is_exact_instance_of::<PyInt>() {
        return Ok(object.extract()?);
    }
    Ok(hook(intern!(object.py(), "index"), (object,))?.extract()?)
}

/// An [`integer`] that is a width, a count or a position.
#[inline]
pub(crate) fn count(object: &Object<'_>) -> Result<u32> {
    let number = integer(object)?;
    let out_of_range = |_| IrkStatus::OutOfRange.because(format_args!("expected 0 to {}, found {number}", u32::MAX));
    Ok(number.try_into().map_err(out_of_range)?)
}

/// An `int` that fits, which is read with no call of Python code.
#[inline]
pub(crate) fn small_integer(object: &Object<'_>) -> Option<i64> {
    object.cast_exact::<PyInt>().ok()?.extract().ok()
}

/// [`integer`], of any size.
#[inline]
pub(crate) fn wide_integer(object: &Object<'_>) -> Result<IntValue> {
    if let Some(small) = small_integer(object) {
        return Ok(small.into());
    }
    let bytes = hook(intern!(object.py(), "integer_to_bytes"), (object,))?;
    Ok(BigInt::from_signed_bytes_le(bytes.cast::<PyBytes>()?.as_bytes()).into())
}

/// Undoes [`wide_integer`].
pub(crate) fn python_integer<'py>(py: Python<'py>, value: &IntValue) -> Result<Object<'py>> {
    Ok(match value.to_i64() {
        Some(small) => small.into_pyobject(py)?.into_any(),
        None => hook(intern!(py, "integer_from_bytes"), (PyBytes::new(py, &value.to_bigint().to_signed_bytes_le()),))?,
    })
}

/// Any real number, as a float that is either exact or already rounded to `format`. So it is rounded only once.
#[inline]
pub(crate) fn float_value(object: &Object<'_>, format: FloatFormat) -> Result<FloatValue> {
    if let Ok(float) = object.cast::<PyFloat>() {
        return Ok(float.value().into());
    } else if let Some(int) = small_integer(object).and_then(|int| i32::try_from(int).ok()) {
        return Ok(f64::from(int).into());
    } else if let Ok(attr) = object.cast::<Value>()
        && let Some(value) = read(attr, |_, attr| Ok(attr.dyn_cast().map(FloatAttr::value)))?
    {
        return Ok(value);
    }
    let real = hook(intern!(object.py(), "real"), (object,))?;
    let Ok(decimal) = real.cast::<PyString>() else { return Ok(real.extract::<f64>()?.into()) };
    let negative = || irkind::Error::new(format_args!("`{format}` has no negative values")).into();
    FloatValue::from_decimal(format, decimal.to_str()?).ok_or_else(negative)
}

/// The truth of any object.
#[inline]
pub(crate) fn truth(object: &Object<'_>) -> Result<bool> {
    match object.cast::<PyBool>() {
        Ok(flag) => Ok(flag.is_true()),
        Err(_) => Ok(hook(intern!(object.py(), "truth"), (object,))?.extract()?),
    }
}

/// The bytes of a `bytes`, or the UTF-8 of a `str`.
#[inline]
pub(crate) fn text<'a>(object: &'a Object<'_>) -> Result<&'a [u8]> {
    if let Ok(string) = object.cast::<PyString>() {
        Ok(string.to_str()?.as_bytes())
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Ok(bytes.as_bytes())
    } else {
        Err(PyTypeError::new_err(format!("expected str or bytes, found {}", object.get_type().name()?)).into())
    }
}

/// Any iterable as a list or a tuple, which can be read more than once.
#[inline]
pub(crate) fn sequence<'py>(object: &Object<'py>) -> Result<Object<'py>> {
    if object.is_exact_instance_of::<PyList>() || object.is_exact_instance_of::<PyTuple>() {
        return Ok(object.clone());
    }
    Ok(hook(intern!(object.py(), "items"), (object,))?)
}

/// `convert` of each item of any iterable.
#[inline]
pub(crate) fn each_item<'py, T>(
    object: &Object<'py>,
    mut convert: impl FnMut(&Object<'py>) -> Result<T>,
) -> Result<Few<T>> {
    let Ok(list) = object.cast_exact::<PyList>() else {
        let tuple = sequence(object)?;
        let converted = each(&tuple.cast::<PyTuple>()?.iter().collect::<Few<_>>(), convert);
        // A tuple that was made just now may hold the last references to its items.
        gil::release_if_last(tuple);
        return converted;
    };
    let mut converted = Few::with_capacity(list.len());
    for item in list {
        converted.push(convert(&item)?);
        // Converting may have run code that took the item out of the list.
        gil::release_if_last(item);
    }
    Ok(converted)
}

/// The items of any iterable.
#[inline]
pub(crate) fn items<'py>(object: &Object<'py>) -> Result<Few<Object<'py>>> {
    each_item(object, |item| Ok(item.clone()))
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
pub(crate) fn integers(object: &Object<'_>) -> Result<Few<i64>> {
    each_item(object, integer)
}

/// The place in a sequence of `len` items that `index` means, which counts from the end if it is negative.
#[inline]
pub(crate) fn position(index: i64, len: usize) -> Result<usize> {
    let place = usize::try_from(if index < 0 { index + len as i64 } else { index }).ok().filter(|&place| place < len);
    place.ok_or_else(|| PyIndexError::new_err(format!("the index {index} is out of range for {len} items")).into())
}

/// [`position`] for an argument that is no subscript, where MLIR's bindings raise a `ValueError`.
pub(crate) fn position_argument(index: &Object<'_>, len: usize) -> Result<usize> {
    let (py, index) = (index.py(), integer(index)?);
    position(index, len).map_err(|error| Raised::package(py, "PositionError", PyErr::from(error).value(py)))
}

impl<'c, 'py> Call<'c, 'py> {
    /// The Python object for `value`, or `None`.
    pub(crate) fn wrap_optional<'a>(self, value: Option<impl AsHandle<'a>>) -> Result<Object<'py>> {
        value.map_or_else(|| Ok(self.py().None().into_bound(self.py())), |value| self.wrap(value))
    }

    /// Undoes [`wrap_optional`](Self::wrap_optional).
    pub(crate) fn unwrap_optional<'a, 'o: 'a, T: AsHandle<'c>>(
        self,
        object: impl Into<Option<&'a Object<'o>>>,
    ) -> Result<Option<T>> {
        object.into().filter(|object| !object.is_none()).map(|object| self.unwrap(object)).transpose()
    }

    /// [`unwrap`](Self::unwrap), for each item of any iterable.
    #[inline]
    pub(crate) fn unwrap_all<T: AsHandle<'c>>(self, objects: &Object<'_>) -> Result<Few<T>> {
        each_item(objects, |object| self.unwrap(object))
    }

    /// The string attribute of a `str` or a `bytes`.
    #[inline]
    pub(crate) fn string(self, object: &Object<'_>) -> Result<StringAttr<'c>> {
        Ok(StringAttr::try_get(self.ctx(), text(object)?)?)
    }

    /// A list of the Python objects for `values`.
    pub(crate) fn wrap_all<'a>(self, values: &[impl AsHandle<'a>]) -> Result<Object<'py>> {
        Ok(PyList::new(self.py(), each(values, |&value| self.wrap(value))?)?.into_any())
    }
}
