//! Direct calls for integer types, shaped types and dense data.

use super::*;
use irkind::{Attribute, Type};
use irkind_bindings::IrkStatus;
use irkind_builtin::{
    DenseArrayAttr, DenseElementsAttr, DenseResourceElementsAttr, IntegerType, RankedTensorType, ShapedType,
    Signedness,
    params::{IntegerTypeParams, RankedTensorTypeParams},
};
use std::sync::PoisonError;

/// The size of a dimension, a stride or an offset that is not known until run time: `?` in text.
pub const IRK_DYNAMIC: i64 = -9_223_372_036_854_775_807 - 1;
const _: () = assert!(IRK_DYNAMIC == irkind_builtin::DYNAMIC);

/// How an integer type reads its highest bit.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum IrkSignedness {
    /// `i32`
    Signless = 0,
    /// `si32`
    Signed = 1,
    /// `ui32`
    Unsigned = 2,
}

/// The integer type of this width. `signedness` is an `IrkSignedness`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_type_get(
    ctx: IrkContext,
    width: u32,
    signedness: u32,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    run_into(out, || {
        let signedness = match signedness {
            known if known == IrkSignedness::Signless as u32 => Signedness::Signless,
            known if known == IrkSignedness::Signed as u32 => Signedness::Signed,
            known if known == IrkSignedness::Unsigned as u32 => Signedness::Unsigned,
            other => return Err(IrkStatus::BadArgument.because(format_args!("{other} is not an `IrkSignedness`"))),
        };
        Ok(IrkRef::new(IntegerType::from_params(&ctx.get()?.ctx, IntegerTypeParams { width, signedness })?))
    })
}

/// The width of an integer type.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_type_width(ty: IrkRef, out: Out<'_, u32>) -> IrkStatus {
    run_into(out, || Ok(ty.resolve::<IntegerType<'_>>(&ty.owner()?.ctx)?.width()))
}

/// The tensor type of this shape, in which a size may be `IRK_DYNAMIC`. `encoding` may be the null reference.
#[unsafe(no_mangle)]
pub extern "C" fn irk_tensor_type_get(
    shape: Slice<'_, i64>,
    element_type: IrkRef,
    encoding: IrkRef,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    run_into(out, || {
        let ctx = &element_type.owner()?.ctx;
        let (shape, element_type) = (shape.get("shape")?, element_type.resolve::<Type<'_>>(ctx)?);
        let encoding = if encoding.is_null() { None } else { Some(encoding.resolve::<Attribute<'_>>(ctx)?) };
        Ok(IrkRef::new(RankedTensorType::from_params(ctx, RankedTensorTypeParams { shape, element_type, encoding })?))
    })
}

/// The element type of a tensor, a memref, a vector or any other `ShapedType`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_shaped_type_element_type(ty: IrkRef, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || Ok(IrkRef::new(ty.resolve::<ShapedType<'_>>(&ty.owner()?.ctx)?.element_type())))
}

/// Borrows the shape of a `ShapedType`. One with no rank fails with `IRK_STATUS_WRONG_KIND`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_shaped_type_borrow_shape(ty: IrkRef, out: Out<'_, BorrowedSizes>) -> IrkStatus {
    run_into(out, || {
        let instance = ty.owner()?;
        let ty: ShapedType<'_> = ty.resolve(&instance.ctx)?;
        let shape = ty.shape().ok_or_else(|| IrkStatus::WrongKind.because(format_args!("`{ty:?}` has no rank")))?;
        Ok(BorrowedSizes::new(shape))
    })
}

/// The dense elements of the shaped type `ty`, from the bytes of all of them in row-major order or of one for all.
/// Each is little-endian, and a boolean is a byte.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dense_elements_get(ty: IrkRef, bytes: IrkStr<'_>, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || {
        let ctx = &ty.owner()?.ctx;
        Ok(IrkRef::new(DenseElementsAttr::from_bytes(ctx, ty.resolve::<Type<'_>>(ctx)?, bytes.bytes("bytes")?)?))
    })
}

/// The numbers of a dense attribute. Element `i` is the `size` bytes at `bytes.data + i * stride`.
#[repr(C)]
pub struct IrkDense {
    /// Borrowed, and aligned for an element.
    bytes: BorrowedStr,
    count: u64,
    size: usize,
    /// `size`, or zero for a splat, which stores one element for all.
    stride: usize,
}

/// Borrows the data of dense elements or of a dense array, in the layout that `irk_dense_elements_get` takes.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dense_borrow(attr: IrkRef, out: Out<'_, IrkDense>) -> IrkStatus {
    run_into(out, || {
        let instance = attr.owner()?;
        if let Some(array) = attr.resolve::<Attribute<'_>>(&instance.ctx)?.dyn_cast::<DenseArrayAttr<'_>>() {
            let size = array.format().size();
            return Ok(IrkDense {
                bytes: BorrowedStr::bytes(array.as_bytes()),
                count: array.len() as u64,
                size,
                stride: size,
            });
        }
        let dense: DenseElementsAttr<'_> = attr.resolve(&instance.ctx)?;
        let (count, size) = (dense.element_count(), dense.format().size());
        let stride = if dense.is_splat() { 0 } else { size };
        Ok(IrkDense { bytes: BorrowedStr::bytes(dense.stored_bytes()), count, size, stride })
    })
}

/// The resource of a `dense_resource` attribute. Its strings are borrowed.
#[repr(C)]
pub struct IrkResource {
    name: BorrowedStr,
    /// Its elements, in the layout that `irk_dense_elements_get` takes.
    bytes: BorrowedStr,
    /// Zero if it has no data.
    alignment: u32,
}

/// Borrows the name and the data of a `dense_resource` attribute.
#[unsafe(no_mangle)]
pub extern "C" fn irk_resource_borrow(attr: IrkRef, out: Out<'_, IrkResource>) -> IrkStatus {
    run_into(out, || {
        let instance = attr.owner()?;
        let resource = attr.resolve::<DenseResourceElementsAttr<'_>>(&instance.ctx)?.resource();
        let (name, blob) = (BorrowedStr::bytes(resource.name().as_bytes()), resource.blob());
        let Some(blob) = blob else { return Ok(IrkResource { name, bytes: BorrowedStr::new(""), alignment: 0 }) };
        let borrowed = IrkResource { name, bytes: BorrowedStr::bytes(&blob), alignment: blob.alignment() };
        instance.blobs.lock().unwrap_or_else(PoisonError::into_inner).insert((blob.as_ptr().addr(), blob.len()), blob);
        Ok(borrowed)
    })
}
