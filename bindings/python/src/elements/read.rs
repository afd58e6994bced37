//! Reads dense attributes as Python's numbers, and exports them as arrays.

use super::{dtype::Dtype, refusal};
use crate::{
    Object,
    arguments::{Few, integer, position, python_integer},
    boundary::{
        buffer::{Bits, Imported},
        dlpack,
        object::ValueClass,
    },
    call::{hook, read, require, value_classes},
    error::{Raised, Result},
    value::Value,
};
use irkind::AnyHandle;
use irkind_builtin::{
    Blob, DenseArrayAttr, DenseElementsAttr, DenseResourceElementsAttr, Scalar, Signedness,
    elements::{ElementFormat, ElementValue, ScalarFormat},
};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyBufferError,
    intern,
    prelude::*,
    types::{PyComplex, PyList, PySlice},
};
use std::ffi::CStr;

value_classes! {
    /// A dense array or dense elements, as a sequence of numbers in row-major order.
    Numbers;
}

#[pymethods]
impl Numbers {
    fn __len__(this: &Bound<'_, Self>) -> Result<usize> {
        read(this, |_, value| Dense::of(value)?.len())
    }

    fn __getitem__<'py>(this: &Bound<'py, Self>, index: &Object<'py>) -> Result<Object<'py>> {
        read(this, |call, value| {
            if index.is_exact_instance_of::<PySlice>() {
                return Ok(hook(intern!(call.py(), "slice_of"), (this, index))?);
            }
            let dense = Dense::of(value)?;
            dense.number(call.py(), position(integer(index)?, dense.len()?)?)
        })
    }

    /// The numbers from `start` up to `stop` or the end.
    fn _numbers<'py>(this: &Bound<'py, Self>, start: usize, stop: usize) -> Result<Bound<'py, PyList>> {
        read(this, |call, value| {
            let (dense, numbers) = (Dense::of(value)?, PyList::empty(call.py()));
            for index in start..stop.min(dense.len()?) {
                numbers.append(dense.number(call.py(), index)?)?;
            }
            Ok(numbers)
        })
    }
}

#[derive(Clone, Copy)]
enum Dense<'c> {
    Array(DenseArrayAttr<'c>),
    Elements(DenseElementsAttr<'c>),
}

impl<'c> Dense<'c> {
    fn of(value: AnyHandle<'c>) -> Result<Self> {
        value.dyn_cast().map_or_else(|| require(value).map(Self::Elements), |array| Ok(Self::Array(array)))
    }

    fn len(self) -> Result<usize> {
        match self {
            Self::Array(array) => Ok(array.len()),
            Self::Elements(dense) => {
                dense.element_count().try_into().map_err(|_| refusal(format_args!("`{dense:?}` has no length")))
            }
        }
    }

    #[inline]
    fn get<T: ElementValue>(self, index: usize) -> Option<T> {
        match self {
            Self::Array(array) => array.values()?.nth(index),
            Self::Elements(dense) => dense.value(index as u64),
        }
    }

    /// The element at `index`, which is in range, as a Python number.
    #[inline]
    fn number(self, py: Python<'_>, index: usize) -> Result<Object<'_>> {
        // The commonest formats come first, since reading them as a `Scalar` takes several times as long.
        if let Some(int) = self.get::<i64>(index).filter(|_| self.is_signed()) {
            Ok(int.into_bound_py_any(py)?)
        } else if let Some(int) = self.get::<i32>(index).filter(|_| self.is_signed()) {
            Ok(int.into_bound_py_any(py)?)
        } else if let Some(real) = self.get::<f32>(index).map(f64::from).or_else(|| self.get(index)) {
            Ok(real.into_bound_py_any(py)?)
        } else if let Some(flag) = self.get::<bool>(index).filter(|_| self.is_bool()) {
            Ok(flag.into_bound_py_any(py)?)
        } else {
            self.rare_number(py, index)
        }
    }

    fn rare_number(self, py: Python<'_>, index: usize) -> Result<Object<'_>> {
        let number = |scalar| match scalar {
            Scalar::Int(int) => python_integer(py, &int),
            Scalar::Float(float) => Ok(float.to_f64().into_bound_py_any(py)?),
        };
        match (self.get(index), self.get::<[Scalar; 2]>(index)) {
            (Some(scalar), _) => number(scalar),
            (_, Some([Scalar::Float(re), Scalar::Float(im)])) => {
                Ok(PyComplex::from_doubles(py, re.to_f64(), im.to_f64()).into_any())
            }
            (_, Some([re, im])) => Ok((number(re)?, number(im)?).into_bound_py_any(py)?),
            (None, None) => unreachable!("an element is one number or two"),
        }
    }

    fn format(self) -> ElementFormat {
        match self {
            Self::Array(array) => array.format().into(),
            Self::Elements(dense) => dense.format(),
        }
    }

    fn is_signed(self) -> bool {
        matches!(self.format().scalar, ScalarFormat::Int(int) if int.signedness() != Signedness::Unsigned)
    }

    fn is_bool(self) -> bool {
        Dtype::of(self.format()) == Some(Dtype::Bool)
    }
}

/// An attribute's elements as the buffer protocol describes them. The shape and the strides stay inside the bytes.
pub(crate) struct Layout<'c> {
    pub(crate) bytes: &'c [u8],
    /// A resource's data, which takes the place of `bytes`.
    pub(crate) blob: Option<Blob>,
    pub(crate) format: &'static CStr,
    dtype: Option<Dtype>,
    pub(crate) item_size: isize,
    pub(crate) shape: Few<isize>,
    pub(crate) strides: Few<isize>,
    /// The size that the elements would have side by side.
    pub(crate) len: isize,
}

/// With `as_bits`, elements that no buffer can describe are unsigned integers of their size.
pub(crate) fn describe(value: AnyHandle<'_>, as_bits: bool) -> Result<Layout<'_>> {
    let refuse = |why: &str| Raised::from(PyBufferError::new_err(format!("`{value:?}` {why}")));
    let count;
    let (bytes, blob, format, shape) = if let Some(array) = value.dyn_cast::<DenseArrayAttr<'_>>() {
        count = [array.len() as i64];
        (array.as_bytes(), None, Some(array.format().into()), &count[..])
    } else if let Some(dense) = value.dyn_cast::<DenseElementsAttr<'_>>() {
        (dense.stored_bytes(), None, Some(dense.format()), dense.shape())
    } else {
        let resource: DenseResourceElementsAttr<'_> = require(value)?;
        let (ty, blob) = (resource.ty(), resource.blob().ok_or_else(|| refuse("has no data"))?);
        (&[][..], Some(blob), ElementFormat::of(ty.element_type()), ty.shape().unwrap_or(&[-1]))
    };
    let item_size = format.map_or(0, ElementFormat::size);
    let bits = Dtype::Int { width: 8 * item_size as u32, is_signed: false }.notation().filter(|_| as_bits);
    let dtype = format.and_then(Dtype::of);
    let format = dtype.and_then(Dtype::notation).or(bits);
    let format = format.filter(|_| cfg!(target_endian = "little") || item_size == 1);
    let format = format.ok_or_else(|| refuse("has elements that no buffer can describe"))?;
    let (item_size, stored) = (item_size as isize, blob.as_deref().unwrap_or(bytes).len() as isize);

    let (mut sizes, mut strides, mut len) = (Few::from_elem(0, shape.len()), Few::from_elem(0, shape.len()), item_size);
    for (dimension, &size) in shape.iter().enumerate().rev() {
        let size = isize::try_from(size).ok().filter(|&size| size >= 0);
        let next = size.and_then(|size| len.checked_mul(size)).filter(|_| shape.len() <= 64);
        (sizes[dimension], strides[dimension]) = (size.unwrap_or(0), len);
        len = next.ok_or_else(|| refuse("has a shape that no buffer can describe"))?;
    }
    if stored != len && len != 0 {
        if stored != item_size || blob.is_some() {
            return Err(refuse("has data of the wrong size"));
        }
        strides.fill(0);
    }
    Ok(Layout { bytes, blob, format, dtype, item_size, shape: sizes, strides, len })
}

/// The name that `ml_dtypes` has for the elements of `attr`, if any, and a buffer of their bits.
#[pyfunction]
pub(crate) fn bits<'py>(attr: &Bound<'py, Value>) -> Result<(Option<String>, Bound<'py, Value>)> {
    let class = ValueClass::new(attr.py().get_type::<Bits>().into_any())?;
    read(attr, |call, attr| {
        Ok((describe(attr, true)?.dtype.and_then(Dtype::ml_name), class.instantiate(call.context, attr)?))
    })
}

/// A DLPack capsule with a copy of the elements of `attr`.
#[pyfunction]
pub(crate) fn to_dlpack<'py>(attr: &Bound<'py, Value>) -> Result<Object<'py>> {
    let data_type = read(attr, |_, attr| {
        let unknown = || PyBufferError::new_err(format!("`{attr:?}` has elements that DLPack cannot carry"));
        Ok(describe(attr, true)?.dtype.and_then(Dtype::dlpack).ok_or_else(unknown)?)
    })?;
    Ok(dlpack::export(&Imported::new(&bits(attr)?.1)?, data_type)?)
}
