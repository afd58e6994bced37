//! Makes dense attributes from Python's arrays and numbers.

use super::{LONG, dtype::Dtype, refusal};
use crate::{
    Object,
    arguments::{Few, each_item, float_value, integers, items, sequence, small_integer, wide_integer},
    boundary::{buffer::Imported, dlpack},
    call::{Call, enter, hook, read, require},
    context::{Context, choose},
    error::Result,
    value::Value,
};
use irkind::{AnyHandle, Buffer, Type, param::SharedBytes};
use irkind_bindings::{IrkStatus, construct};
use irkind_builtin::{
    Blob, ComplexType, DenseArrayAttr, DenseElementsAttr, Element, FloatAttr, IntegerAttr, RankedTensorType, Scalar,
    ShapedType,
    elements::{ElementFormat, ScalarFormat},
    interfaces::Shaped,
};
use pyo3::{
    intern,
    prelude::*,
    types::{PyCapsule, PyFloat, PyList},
};

/// A buffer whose elements are understood.
struct Source<'py> {
    buffer: Imported<'py>,
    dtype: Dtype,
    is_big_endian: bool,
}

impl<'py> Source<'py> {
    fn new(array: &Object<'py>) -> Result<Self> {
        let why_no_buffer = match Imported::new(array) {
            Ok(buffer) => return Self::from_buffer(buffer),
            Err(error) => error,
        };
        let converted = hook(intern!(array.py(), "foreign_array"), (array, why_no_buffer.into_value(array.py())))?;
        let (array, ml_name): (Object<'_>, Option<String>) = converted.extract()?;
        let (buffer, dtype) = if let Ok(capsule) = array.cast::<PyCapsule>() {
            let (buffer, data_type) = dlpack::import(capsule)?;
            (buffer, Dtype::all().find(|dtype| dtype.dlpack() == Some(data_type)))
        } else if ml_name.is_some() {
            (Imported::new(&array)?, Dtype::all().find(|dtype| dtype.ml_name() == ml_name))
        } else {
            return Self::from_buffer(Imported::new(&array)?);
        };
        let dtype = dtype.filter(|dtype| dtype.size() == buffer.item_size());
        let dtype = dtype.ok_or_else(|| refusal(format_args!("no type has the format of the array's elements")))?;
        Ok(Self { buffer, dtype, is_big_endian: cfg!(target_endian = "big") })
    }

    fn from_buffer(buffer: Imported<'py>) -> Result<Self> {
        let (is_big_endian, code) = match buffer.format() {
            [b'>' | b'!', code @ ..] => (true, code),
            [b'<', code @ ..] => (false, code),
            [b'@' | b'=', code @ ..] | code => (cfg!(target_endian = "big"), code),
        };
        let matches = |dtype: Dtype| match (code, dtype) {
            ([code], Dtype::Int { is_signed, .. }) => if is_signed { b"bhilqn" } else { b"BHILQN" }.contains(code),
            _ => dtype.notation().is_some_and(|known| code == known.to_bytes()),
        };
        let found = Dtype::all().find(|&dtype| dtype.size() == buffer.item_size() && matches(dtype));
        let unknown = || refusal(format_args!("no type has the buffer's format `{}`", buffer.format().escape_ascii()));
        Ok(Self { dtype: found.ok_or_else(unknown)?, is_big_endian, buffer })
    }

    /// The elements as an attribute of `ty` stores them.
    fn bytes_for(&self, ty: ShapedType<'_>) -> Result<Vec<u8>> {
        let wanted = ty.element_type();
        let Some(format) = ElementFormat::of(wanted).filter(|&format| self.dtype.fits(format)) else {
            let found = self.dtype.to_type(wanted.context(), false)?;
            return Err(refusal(format_args!("expected elements of `{wanted:?}`, found a buffer of `{found:?}`")));
        };
        let mut bytes = self.buffer.to_vec()?;
        if self.is_big_endian {
            let parts = if matches!(self.dtype, Dtype::Complex(_)) { 2 } else { 1 };
            bytes.chunks_exact_mut(self.dtype.size() / parts).for_each(<[u8]>::reverse);
        }
        // An attribute keeps the unused bits of a narrow number clear. A negative byte has them set, and `ml_dtypes`
        // ignores them in its integers.
        if let (Dtype::Int { width, is_signed }, unused @ 1..) =
            (self.dtype, 8_u32.saturating_sub(format.scalar.width()))
            && (is_signed || width < 8)
        {
            let misfit = bytes
                .iter()
                .map(|byte| byte.cast_signed())
                .find(|&byte| width == 8 && byte << unused >> unused != byte);
            misfit.map_or(Ok(()), |byte| Err(refusal(format_args!("{byte} does not fit `{wanted:?}`"))))?;
            bytes.iter_mut().for_each(|byte| *byte &= u8::MAX >> unused);
        }
        Ok(bytes)
    }
}

/// `DenseElementsAttr.get` for a buffer. `ty` is a shaped type, an element type or `None`.
#[pyfunction]
pub(crate) fn dense_from_buffer<'py>(
    array: &Object<'py>,
    is_signless: bool,
    ty: Option<&Object<'py>>,
    shape: Option<&Object<'py>>,
    context: Option<&Bound<'py, Context>>,
) -> Result<Object<'py>> {
    enter(&choose(array.py(), context, ty)?, |call| {
        let (ctx, source) = (call.ctx(), Source::new(array)?);
        let ty: Type<'_> = ty.map_or_else(|| Ok(source.dtype.to_type(ctx, is_signless)?), |ty| call.unwrap(ty))?;
        let ty: ShapedType<'_> = match (ty.dyn_cast(), shape) {
            (Some(shaped), None) => shaped,
            (Some(_), Some(_)) => return Err(IrkStatus::BadArgument.because("pass a shaped type or a shape").into()),
            (None, Some(shape)) => RankedTensorType::try_get(ctx, &integers(shape)?, ty)?.into(),
            (None, None) => RankedTensorType::try_get(ctx, &source.buffer.shape(), ty)?.into(),
        };
        let bytes = source.bytes_for(ty)?;
        if bytes.len() < Buffer::SHARED_FROM {
            return call.wrap(DenseElementsAttr::from_bytes(ctx, ty, &bytes)?);
        }
        let bytes = SharedBytes::from(bytes);
        let make = || DenseElementsAttr::from_owner(ctx, ty, bytes.clone());
        call.wrap(call.releasing(bytes.len() > LONG, make)?)
    })
}

/// A resource that holds a copy of a buffer.
#[pyfunction]
pub(crate) fn resource_from_buffer<'py>(
    array: &Object<'py>,
    name: &str,
    ty: &Bound<'py, Value>,
    alignment: u32,
) -> Result<Object<'py>> {
    read(ty, |call, ty| {
        let ty: ShapedType<'_> = require(ty)?;
        let bytes = Source::new(array)?.bytes_for(ty)?;
        let blob = if bytes.as_ptr().addr().is_multiple_of(alignment as usize) {
            Blob::from_owner(bytes, alignment)
        } else {
            Blob::copy_of(&bytes, alignment)
        };
        call.wrap(construct::resource(ty, name, blob?)?)
    })
}

/// Dense elements if `ty` is a shaped type, and otherwise a dense array of `ty`, from numbers or their attributes.
pub(crate) fn from_numbers<'c, 'py>(call: Call<'c, 'py>, ty: Type<'c>, numbers: &Object<'py>) -> Result<Object<'py>> {
    let (ctx, shaped, numbers) = (call.ctx(), ty.dyn_cast::<ShapedType<'_>>(), sequence(numbers)?);
    let element_type = shaped.map_or(ty, Shaped::element_type);
    let format = ElementFormat::of(element_type);
    let format = format.ok_or_else(|| refusal(format_args!("`{element_type:?}` is not a type of numbers")))?;

    // Python's own numbers, if they are not huge, need not be widened to `Scalar`s.
    let float = |number: &Object<'_>| Some(number.cast_exact::<PyFloat>().ok()?.value());
    match format.scalar {
        _ if format.is_complex => {}
        ScalarFormat::Int(_) if let Some(values) = all(&numbers, small_integer) => {
            return from_slice(call, ty, &values);
        }
        ScalarFormat::Float(_) if let Some(values) = all(&numbers, float) => return from_slice(call, ty, &values),
        _ => {}
    }

    // As in MLIR, an array takes any attribute that works as a number, and elements take only those of their type.
    let wanted = shaped.map(|_| element_type.dyn_cast().map_or(element_type, ComplexType::element_type));
    let numbers = items(&numbers)?;
    let mut scalars = Vec::with_capacity(numbers.len());
    for number in &numbers {
        if format.is_complex {
            let parts = hook(intern!(call.py(), "parts"), (number,))?;
            scalars.extend(each_item(&parts, |part| scalar(call, format, wanted, part))?);
        } else {
            scalars.push(scalar(call, format, wanted, number)?);
        }
    }
    match shaped {
        Some(ty) => call.wrap(DenseElementsAttr::from_scalars(ctx, ty, scalars)?),
        None => call.wrap(DenseArrayAttr::from_scalars(ctx, ty, scalars)?),
    }
}

/// `convert` of each of `numbers`, unless it refuses one.
fn all<T>(numbers: &Object<'_>, convert: impl Fn(&Object<'_>) -> Option<T>) -> Option<Few<T>> {
    // A tuple lends its items, where a list counts a reference to each through a call.
    let tuple =
        numbers.cast_exact::<PyList>().map_or_else(|_| numbers.cast().ok().cloned(), |list| Some(list.to_tuple()))?;
    let mut values = Few::with_capacity(tuple.len());
    for number in tuple.iter_borrowed() {
        values.push(convert(&number)?);
    }
    Some(values)
}

fn from_slice<'py, T: Element>(call: Call<'_, 'py>, ty: Type<'_>, values: &[T]) -> Result<Object<'py>> {
    match ty.isa::<ShapedType<'_>>() {
        true => call.wrap(DenseElementsAttr::try_get(call.ctx(), ty, values)?),
        false => call.wrap(DenseArrayAttr::try_get(call.ctx(), ty, values)?),
    }
}

fn scalar(call: Call<'_, '_>, format: ElementFormat, ty: Option<Type<'_>>, number: &Object<'_>) -> Result<Scalar> {
    if let Some(ty) = ty.filter(|_| number.is_instance_of::<Value>()) {
        let attr: AnyHandle<'_> = call.unwrap(number)?;
        if attr.dyn_cast().map(IntegerAttr::ty).or(attr.dyn_cast().map(FloatAttr::ty)) != Some(ty) {
            return Err(refusal(format_args!("expected a number of the type `{ty:?}`, found `{attr:?}`")));
        }
    }
    Ok(match format.scalar {
        ScalarFormat::Int(_) => Scalar::Int(wide_integer(number)?),
        ScalarFormat::Float(float) => Scalar::Float(float_value(number, float)?),
    })
}
