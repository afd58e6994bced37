//! Ids as C sees them.

use irkind::Root;
use irkind_bindings::{IrkStatus, Result};

pub(crate) use irkind_bindings::ids::{declare_supertype, kind, kind_named, kinds, known, name, named, require, split};

/// A kind, an abstract kind, an interface or a root. It is never zero, and means nothing in another process.
pub type IrkId = u64;

/// The root of all attributes.
pub const IRK_ATTRIBUTE: IrkId = 4;
/// The root of all types.
pub const IRK_TYPE: IrkId = 8;

const _: () =
    assert!(IRK_ATTRIBUTE == Root::Attribute.type_id().to_bits() && IRK_TYPE == Root::Type.type_id().to_bits());

pub(crate) fn root(id: IrkId) -> Result<Root> {
    match id {
        IRK_ATTRIBUTE => Ok(Root::Attribute),
        IRK_TYPE => Ok(Root::Type),
        _ => Err(IrkStatus::BadArgument.because(format_args!("the root {id} is not `IRK_ATTRIBUTE` or `IRK_TYPE`"))),
    }
}
