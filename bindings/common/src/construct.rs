//! Makes a value of any kind from a tree of parameters.
//!
//! Rust makes four builtin kinds with a function that does more than construct: it simplifies, or it gives out a new
//! identity. A host reaches those functions through the same call as any other kind.

use irkind::{AnyHandle, Attribute, Bytes, Data, Descriptor, Param, Result, ensure, param::Arena};
use irkind_builtin::{
    AffineExpr, AffineOp, Blob, DenseResourceElementsAttr, DistinctAttr, FusedLoc, LocationAttr, Resource, ShapedType,
    elements::ElementFormat,
};

#[derive(Clone, Copy, Param)]
#[param(no_text)]
struct Binary<'c> {
    op: AffineOp,
    lhs: AffineExpr<'c>,
    rhs: AffineExpr<'c>,
}

#[derive(Clone, Copy, Param)]
#[param(no_text)]
struct Fused<'c> {
    locations: &'c [LocationAttr<'c>],
    metadata: Option<Attribute<'c>>,
}

#[derive(Clone, Copy, Param)]
#[param(no_text)]
struct NewResource<'c> {
    name: &'c str,
    data: Bytes<'c>,
    #[default(8)]
    alignment: u32,
}

/// The value of `kind` with these parameters. One that simplifies may be of another kind.
pub fn construct<'c>(kind: &'c Descriptor, params: Vec<(&str, Data<'_>)>) -> Result<AnyHandle<'c>> {
    let (ctx, arena) = (kind.context(), Arena::default());
    ctx.adopt(match (kind.name(), &params[..]) {
        ("builtin.affine_binary", _) => {
            let params = Data::Record(params);
            let Binary { op, lhs, rhs } = Param::from_data(&params, &arena)?;
            ctx.adopt(lhs.try_apply(op, rhs)?)?.erase()
        }
        ("builtin.fused_loc", _) => {
            let params = Data::Record(params);
            let Fused { locations, metadata } = Param::from_data(&params, &arena)?;
            FusedLoc::fuse(ctx, locations, metadata)?.erase()
        }
        ("builtin.distinct", [("referenced", referenced)]) => {
            DistinctAttr::new(ctx, Attribute::from_data(referenced, &arena)?)?.erase()
        }
        ("builtin.dense_resource_elements", [("ty", ty), ("resource", new)] | [("resource", new), ("ty", ty)])
            if !matches!(new, Data::Owned(_)) =>
        {
            let NewResource { name, data, alignment } = Param::from_data(new, &arena)?;
            resource(ctx.adopt(ShapedType::from_data(ty, &arena)?)?, name, Blob::copy_of(data.0, alignment)?)?
        }
        _ => kind.construct(&Data::Record(params))?,
    })
}

/// A new resource whose data is all the elements of `ty`.
pub fn resource<'c>(ty: ShapedType<'c>, name: &str, blob: Blob) -> Result<AnyHandle<'c>> {
    // Elements that are not numbers have no size to check.
    if let Some(format) = ElementFormat::of(ty.element_type()) {
        let size = ty.element_count().and_then(|count| count.checked_mul(format.size() as u64));
        ensure!(size == Some(blob.len() as u64), "{} bytes are not the elements of `{ty:?}`", blob.len());
    }
    Ok(DenseResourceElementsAttr::try_get(ty.context(), ty, &Resource::new(name, blob))?.erase())
}
