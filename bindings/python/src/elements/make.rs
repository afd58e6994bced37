//! Makes dense attributes from Python's buffers and numbers.

use super::{
    LONG,
    dtype::{DTYPES, Dtype},
    refusal,
};
use crate::{
    arguments::{Few, each_item, integers, items, real, sequence, small_integer, wide_integer},
    boundary::{buffer::Imported, gil::released},
    call::{Call, enter, hook, read, require},
    context::{Context, choose},
    error::Result,
    value::Value,
};
use irkind::{AnyHandle, Type, param::SharedBytes};
use irkind_bindings::IrkStatus;
use irkind_builtin::{
    Blob, ComplexType, DenseArrayAttr, DenseElementsAttr, DenseResourceElementsAttr, Element, FloatAttr, FloatValue,
    IntegerAttr, RankedTensorType, Resource, Scalar, ShapedType,
    elements::{ElementFormat, ScalarFormat},
    interfaces::Shaped,
};
use pyo3::{
    intern,
    prelude::*,
    types::{PyFloat, PyList},
};
use std::ffi::CStr;

/// A buffer whose elements are understood.
struct Source<'py> {
    buffer: Imported<'py>,
    dtype: Dtype,
    is_big_endian: bool,
}

impl<'py> Source<'py> {
    fn new(array: &Bound<'py, PyAny>) -> Result<Self> {
        let buffer = Imported::new(array)?;
        let (is_big_endian, code) = match buffer.format() {
            [b'>' | b'!', code @ ..] => (true, code),
            [b'<', code @ ..] => (false, code),
            [b'@' | b'=', code @ ..] | code => (cfg!(target_endian = "big"), code),
        };
        let matches = |&(known, dtype): &(&CStr, Dtype)| match (code, dtype) {
            ([code], Dtype::Int { is_signed, .. }) => if is_signed { b"bhilqn" } else { b"BHILQN" }.contains(code),
            _ => code == known.to_bytes(),
        };
        let found = DTYPES.into_iter().find(|known| matches(known) && known.1.size() == buffer.item_size());
        let unknown = || refusal(format_args!("no type has the buffer's format `{}`", buffer.format().escape_ascii()));
        Ok(Self { dtype: found.ok_or_else(unknown)?.1, is_big_endian, buffer })
    }

    /// The elements as an attribute of `ty` stores them.
    fn bytes_for(&self, ty: ShapedType<'_>) -> Result<Vec<u8>> {
        let wanted = ty.element_type();
        if !ElementFormat::of(wanted).is_some_and(|format| self.dtype.fits(format)) {
            let found = self.dtype.to_type(wanted.context(), false)?;
            return Err(refusal(format_args!("expected elements of `{wanted:?}`, found a buffer of `{found:?}`")));
        }
        let mut bytes = self.buffer.to_vec()?;
        if self.is_big_endian {
            let parts = if matches!(self.dtype, Dtype::Complex(_)) { 2 } else { 1 };
            bytes.chunks_exact_mut(self.dtype.size() / parts).for_each(<[u8]>::reverse);
        }
        Ok(bytes)
    }
}

/// `DenseElementsAttr.get` for a buffer. `ty` is a shaped type, an element type or `None`.
#[pyfunction]
pub(crate) fn dense_from_buffer<'py>(
    array: &Bound<'py, PyAny>,
    is_signless: bool,
    ty: Option<&Bound<'py, PyAny>>,
    shape: Option<&Bound<'py, PyAny>>,
    context: Option<&Bound<'py, Context>>,
) -> Result<Bound<'py, PyAny>> {
    enter(&choose(array.py(), context, ty)?, |call| {
        let (ctx, source) = (call.ctx(), Source::new(array)?);
        let ty: Type<'_> = ty.map_or_else(|| Ok(source.dtype.to_type(ctx, is_signless)?), |ty| call.unwrap(ty))?;
        let ty: ShapedType<'_> = match (ty.dyn_cast(), shape) {
            (Some(shaped), None) => shaped,
            (Some(_), Some(_)) => return Err(IrkStatus::BadArgument.because("pass a shaped type or a shape").into()),
            (None, Some(shape)) => RankedTensorType::try_get(ctx, &integers(shape)?, ty)?.into(),
            (None, None) => RankedTensorType::try_get(ctx, &source.buffer.shape(), ty)?.into(),
        };
        let bytes = SharedBytes::from_owner(source.bytes_for(ty)?);
        call.wrap(released(call.py(), bytes.len() > LONG, || DenseElementsAttr::from_owner(ctx, ty, bytes.clone()))?)
    })
}

/// A resource that holds a copy of a buffer.
#[pyfunction]
pub(crate) fn resource_from_buffer<'py>(
    array: &Bound<'py, PyAny>,
    name: &str,
    ty: &Bound<'py, Value>,
    alignment: u32,
) -> Result<Bound<'py, PyAny>> {
    read(ty, |call, ty| {
        let ty: ShapedType<'_> = require(ty)?;
        let bytes = Source::new(array)?.bytes_for(ty)?;
        let size = ElementFormat::of(ty.element_type()).map_or(0, ElementFormat::size) as u64;
        let is_whole = ty.element_count().and_then(|count| count.checked_mul(size)) == Some(bytes.len() as u64);
        irkind::ensure!(is_whole, "{} bytes are not the elements of `{ty:?}`", bytes.len());
        let blob = if bytes.as_ptr().addr().is_multiple_of(alignment as usize) {
            Blob::from_owner(bytes, alignment)
        } else {
            Blob::copy_of(&bytes, alignment)
        };
        call.wrap(DenseResourceElementsAttr::try_get(call.ctx(), ty, &Resource::new(name, blob?))?)
    })
}

/// Dense elements if `ty` is a shaped type, and otherwise a dense array of `ty`, from numbers or their attributes.
pub(crate) fn from_numbers<'c, 'py>(
    call: Call<'c, 'py>,
    ty: Type<'c>,
    numbers: &Bound<'py, PyAny>,
) -> Result<Bound<'py, PyAny>> {
    let (ctx, shaped, numbers) = (call.ctx(), ty.dyn_cast::<ShapedType<'_>>(), sequence(numbers)?);
    let element_type = shaped.map_or(ty, Shaped::element_type);
    let format = ElementFormat::of(element_type);
    let format = format.ok_or_else(|| refusal(format_args!("`{element_type:?}` is not a type of numbers")))?;

    // Python's own numbers, if they are not huge, need not be widened to `Scalar`s.
    let float = |number: &Bound<'_, PyAny>| Some(number.cast_exact::<PyFloat>().ok()?.value());
    match format.scalar {
        _ if format.is_complex => {}
        ScalarFormat::Int(_) if let Some(values) = all(&numbers, small_integer) => {
            return from_slice(call, ty, &values);
        }
        ScalarFormat::Float(_) if let Some(values) = all(&numbers, float) => return from_slice(call, ty, &values),
        _ => {}
    }

    let numbers = items(&numbers)?;
    let mut scalars = Vec::with_capacity(numbers.len());
    for number in &numbers {
        if format.is_complex {
            let parts = hook(intern!(call.py(), "parts"), (number,))?;
            scalars.extend(each_item(&parts, |part| scalar(call, format, element_type, part))?);
        } else {
            scalars.push(scalar(call, format, element_type, number)?);
        }
    }
    match shaped {
        Some(ty) => call.wrap(DenseElementsAttr::from_scalars(ctx, ty, scalars)?),
        None => call.wrap(DenseArrayAttr::from_scalars(ctx, ty, scalars)?),
    }
}

/// `convert` of each of `numbers`, unless it refuses one.
fn all<T>(numbers: &Bound<'_, PyAny>, convert: impl Fn(&Bound<'_, PyAny>) -> Option<T>) -> Option<Few<T>> {
    // A tuple lends its items, where a list counts a reference to each through a call.
    let tuple =
        numbers.cast_exact::<PyList>().map_or_else(|_| numbers.cast().ok().cloned(), |list| Some(list.to_tuple()))?;
    let mut values = Few::with_capacity(tuple.len());
    for number in tuple.iter_borrowed() {
        values.push(convert(&number)?);
    }
    Some(values)
}

fn from_slice<'py, T: Element>(call: Call<'_, 'py>, ty: Type<'_>, values: &[T]) -> Result<Bound<'py, PyAny>> {
    match ty.isa::<ShapedType<'_>>() {
        true => call.wrap(DenseElementsAttr::try_get(call.ctx(), ty, values)?),
        false => call.wrap(DenseArrayAttr::try_get(call.ctx(), ty, values)?),
    }
}

fn scalar(call: Call<'_, '_>, format: ElementFormat, ty: Type<'_>, number: &Bound<'_, PyAny>) -> Result<Scalar> {
    if !number.is_instance_of::<Value>() {
        return Ok(match format.scalar {
            ScalarFormat::Int(_) => Scalar::Int(wide_integer(number)?),
            ScalarFormat::Float(_) => Scalar::Float(FloatValue::from(real(number)?)),
        });
    }
    let attr: AnyHandle<'_> = call.unwrap(number)?;
    let ty = ty.dyn_cast::<ComplexType<'_>>().map_or(ty, ComplexType::element_type);
    match (attr.dyn_cast::<IntegerAttr<'_>>(), attr.dyn_cast::<FloatAttr<'_>>()) {
        (Some(int), _) if int.ty() == ty => Ok(Scalar::Int(int.value().into())),
        (_, Some(float)) if float.ty() == ty => Ok(Scalar::Float(float.value())),
        _ => Err(refusal(format_args!("expected a number of the type `{ty:?}`, found `{attr:?}`"))),
    }
}
