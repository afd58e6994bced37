//! Sizes, alignments and offsets under a data layout.

use crate::{
    Object,
    call::{read, require},
    error::Result,
    value::Value,
};
use irkind::Type;
use irkind_dlti::DataLayout;
use pyo3::{prelude::*, types::PyString};

/// Asks about `ty` under `target`: LLVM's layout string, a `#dlti.dl_spec`, or `None` for MLIR's defaults.
fn query<T>(
    target: &Object<'_>,
    ty: &Bound<'_, Value>,
    ask: impl for<'c> Fn(&DataLayout<'c>, Type<'c>) -> irkind::Result<T>,
) -> Result<T> {
    read(ty, |call, ty| {
        let layout = match target.cast::<PyString>() {
            Ok(text) => irkind_llvm::data_layout(call.ctx(), text.to_str()?)?,
            Err(_) if target.is_none() => DataLayout::new(call.ctx()),
            Err(_) => DataLayout::from_spec(call.unwrap(target)?)?,
        };
        Ok(ask(&layout, require(ty)?)?)
    })
}

/// The fields of the package's `TypeLayout`.
type Fields = (u64, u64, u64, u64, u64, Option<u64>, bool);

#[pyfunction]
pub(crate) fn layout_of(target: &Object<'_>, ty: &Bound<'_, Value>) -> Result<Fields> {
    let of = query(target, ty, |layout, ty| layout.of(ty))?;
    Ok((
        of.size(),
        of.size_in_bits,
        of.stride(),
        of.abi_alignment,
        of.preferred_alignment,
        of.index_width,
        of.is_scalable,
    ))
}

#[pyfunction]
pub(crate) fn field_offsets(target: &Object<'_>, ty: &Bound<'_, Value>) -> Result<Vec<u64>> {
    query(target, ty, |layout, ty| layout.field_offsets(ty))
}
