//! Models of the builtin interfaces that call the members of a Python class.

use crate::{
    Object,
    arguments::integers,
    boundary::gil,
    call::{Call, hook, require},
    error::Result,
    foreign::{verdict, with_active},
};
use irkind::{AnyHandle, AsHandle, Attribute, Context, Type, TypeId};
use irkind_bindings::{IrkStatus, ids};
use irkind_builtin::{
    AffineMapAttr, DenseArrayAttr, ElementsAttr, FloatFormat, FloatSemanticsType, MemRefElementType, MemRefLayoutAttr,
    MemorySpaceAttr, PtrLikeType, ShapedType, TensorEncodingAttr, TypedAttr, VectorElementType,
    interfaces::{Elements, FloatSemantics, MemRefLayout, MemorySpace, PtrLike, Shaped, TensorEncoding, Typed},
};
use pyo3::{intern, prelude::*};
use std::collections::BTreeMap;

type Attach = fn(&Context, TypeId) -> irkind::Result<()>;

/// Lists each interface that Python can implement, with the extension whose model calls Python.
macro_rules! interfaces {
    ($($interface:ident for $root:ident by $model:ident,)*) => {
        $(
            #[irkind::extension($interface for $root)]
            struct $model;
        )*

        fn interfaces() -> Vec<(&'static str, TypeId, Attach)> {
            vec![$((stringify!($interface), TypeId::of::<$interface>(), Context::attach_to::<$model>)),*]
        }
    };
}

interfaces! {
    ElementsAttr for TypedAttr by ElementsModel,
    FloatSemanticsType for Type by FloatModel,
    MemRefElementType for Type by MemRefElementModel,
    MemRefLayoutAttr for Attribute by LayoutModel,
    MemorySpaceAttr for Attribute by MemorySpaceModel,
    PtrLikeType for Type by PtrLikeModel,
    ShapedType for Type by ShapedModel,
    TensorEncodingAttr for Attribute by EncodingModel,
    TypedAttr for Attribute by TypedModel,
    VectorElementType for Type by VectorElementModel,
}

/// The ids of the interfaces that have classes with methods, by name.
pub(crate) fn interface_ids() -> BTreeMap<&'static str, u64> {
    interfaces().into_iter().map(|(name, id, _)| (name, id.to_bits())).collect()
}

/// Gives `kind` the models of these interfaces that call the methods of its Python class.
pub(crate) fn attach(ctx: &Context, kind: TypeId, wanted: &[u64]) -> Result<()> {
    for interface in wanted.iter().copied().map(TypeId::from_bits) {
        let Some((_, _, attach)) = interfaces().into_iter().find(|known| known.1 == interface) else {
            let name = ids::name(ctx, interface)?;
            return Err(IrkStatus::BadArgument.because(format_args!("only Rust can implement `{name}`")).into());
        };
        attach(ctx, kind)?;
    }
    Ok(())
}

/// Reads an attribute of the Python object for `value`.
fn member<'a, T>(
    value: impl AsHandle<'a>,
    name: &str,
    convert: impl FnOnce(Call<'_, '_>, &Object<'_>) -> Result<T>,
) -> T {
    with_active(|call| convert(call, &hook(intern!(call.py(), "member"), (call.wrap(value)?, name))?))
}

/// A value that Python returned, with the lifetime of `ctx`.
fn returned<'c, T: AsHandle<'c>>(ctx: &'c Context, call: Call<'_, '_>, object: &Object<'_>) -> Result<T> {
    require(ctx.adopt(call.unwrap::<AnyHandle<'_>>(object)?)?)
}

fn optional<'c, T: AsHandle<'c>>(ctx: &'c Context, call: Call<'_, '_>, object: &Object<'_>) -> Result<Option<T>> {
    (!object.is_none()).then(|| returned(ctx, call, object)).transpose()
}

/// Calls a method that accepts or refuses a shape, and perhaps an element type.
fn check(value: Attribute<'_>, name: &str, shape: Option<&[i64]>, ty: Option<Type<'_>>) -> irkind::Result<()> {
    with_active(|call| {
        let ty: Vec<_> = ty.map(|ty| call.wrap(ty)).transpose()?.into_iter().collect();
        verdict(&hook(intern!(call.py(), "check"), (call.wrap(value)?, name, shape, ty))?)
    })
}

impl<'c> Typed<'c, TypedModel> for Attribute<'c> {
    fn ty(self) -> Type<'c> {
        member(self, "type", |call, ty| returned(self.context(), call, ty))
    }
}

impl<'c> Shaped<'c, ShapedModel> for Type<'c> {
    fn element_type(self) -> Type<'c> {
        member(self, "element_type", |call, ty| returned(self.context(), call, ty))
    }

    fn shape(self) -> Option<&'c [i64]> {
        // A shape must last as long as the context, so it is kept there as an attribute.
        let keep = |sizes: &[i64]| Ok(DenseArrayAttr::from_slice(self.context(), sizes).as_slice());
        let has_rank = member(self, "has_rank", |_, flag| Ok(flag.extract()?));
        if has_rank { member(self, "shape", |_, shape| keep(&integers(shape)?)) } else { None }
    }

    fn reshaped(self, shape: Option<&[i64]>, element_type: Type<'c>) -> irkind::Result<Type<'c>> {
        Ok(member(self, "reshaped", |call, method| {
            returned(self.context(), call, &gil::call(method, (shape, call.wrap(element_type)?))?)
        }))
    }
}

impl<'c> Elements<'c, ElementsModel> for TypedAttr<'c> {
    fn shaped_type(self) -> ShapedType<'c> {
        member(self, "type", |call, ty| returned(self.context(), call, ty))
    }

    fn element(self, index: u64) -> Option<Attribute<'c>> {
        member(self, "element", |call, method| optional(self.context(), call, &gil::call(method, (index,))?))
    }

    fn is_splat(self) -> bool {
        member(self, "is_splat", |_, flag| Ok(flag.extract()?))
    }
}

impl FloatSemantics<FloatModel> for Type<'_> {
    fn format(self) -> FloatFormat {
        member(self, "format", |_, keyword| {
            let keyword: &str = keyword.extract()?;
            let unknown =
                || IrkStatus::CallbackFailed.because(format_args!("`{keyword}` is not a float format")).into();
            FloatFormat::from_keyword(keyword).ok_or_else(unknown)
        })
    }
}

impl<'c> MemRefLayout<'c, LayoutModel> for Attribute<'c> {
    fn verify_layout(self, shape: &[i64]) -> irkind::Result<()> {
        check(self, "verify_layout", Some(shape), None)
    }

    fn is_identity(self) -> bool {
        member(self, "is_identity", |_, flag| Ok(flag.extract()?))
    }

    fn to_affine_map(self) -> irkind::Result<AffineMapAttr<'c>> {
        let map = member(self, "affine_map", |call, map| optional(self.context(), call, map));
        map.ok_or_else(|| irkind::Error::new(format_args!("`{self:?}` has no affine map")))
    }
}

impl<'c> MemorySpace<'c, MemorySpaceModel> for Attribute<'c> {
    fn verify_memref(self, shape: Option<&[i64]>, element_type: Type<'c>) -> irkind::Result<()> {
        check(self, "verify_memref", shape, Some(element_type))
    }
}

impl<'c> TensorEncoding<'c, EncodingModel> for Attribute<'c> {
    fn verify_encoding(self, shape: &[i64], element_type: Type<'c>) -> irkind::Result<()> {
        check(self, "verify_encoding", Some(shape), Some(element_type))
    }
}

impl<'c> PtrLike<'c, PtrLikeModel> for Type<'c> {
    fn memory_space(self) -> Option<Attribute<'c>> {
        member(self, "memory_space", |call, space| optional(self.context(), call, space))
    }

    fn pointee_type(self) -> Option<Type<'c>> {
        member(self, "pointee_type", |call, ty| optional(self.context(), call, ty))
    }

    fn has_ptr_metadata(self) -> bool {
        member(self, "has_ptr_metadata", |_, flag| Ok(flag.extract()?))
    }

    fn retargeted(self, space: Option<Attribute<'c>>, pointee: Option<Type<'c>>) -> irkind::Result<Type<'c>> {
        Ok(member(self, "retargeted", |call, method| {
            let arguments = (call.wrap_optional(space)?, call.wrap_optional(pointee)?);
            returned(self.context(), call, &gil::call(method, arguments)?)
        }))
    }
}
