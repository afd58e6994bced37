//! Ids as C sees them.

use irkind::{Context, Descriptor, Root, TypeId};
use irkind_bindings::{IrkStatus, Result};
use rustc_hash::FxBuildHasher;
use std::{cell::Cell, hash::BuildHasher};

pub(crate) use irkind_bindings::ids::{declare_supertype, kind, kinds, known, name, named, require, split};

/// A kind, an abstract kind, an interface or a root. It is never zero, and means nothing in another process.
pub type IrkId = u64;

/// The root of all attributes.
pub const IRK_ATTRIBUTE: IrkId = 4;
/// The root of all types.
pub const IRK_TYPE: IrkId = 8;

const _: () =
    assert!(IRK_ATTRIBUTE == Root::Attribute.type_id().to_bits() && IRK_TYPE == Root::Type.type_id().to_bits());

/// The loaded kind called `#dialect.mnemonic` or `!dialect.mnemonic`.
///
/// A context looks a name up under a lock, so each thread remembers its recent answers.
pub(crate) fn kind_named<'c>(ctx: &'c Context, name: &str) -> Result<&'c Descriptor> {
    const PLACES: usize = 64;
    thread_local! {
        /// A context's number and one of its kinds, at the place that the kind's name hashes to.
        static RECENT: [Cell<(u64, u64)>; PLACES] = const { [const { Cell::new((0, 0)) }; PLACES] };
    }
    let (root, rest) = split(name)?;
    let place = FxBuildHasher.hash_one(name.as_bytes()) as usize % PLACES;
    let (number, id) = RECENT.with(|recent| recent[place].get());
    if number == ctx.number()
        && let Ok(kind) = ctx.descriptor(TypeId::from_bits(id))
        && (kind.root(), kind.name()) == (root, rest)
    {
        return Ok(kind);
    }
    let kind = irkind_bindings::ids::kind_named(ctx, name)?;
    RECENT.with(|recent| recent[place].set((ctx.number(), kind.kind_id().to_bits())));
    Ok(kind)
}

pub(crate) fn root(id: IrkId) -> Result<Root> {
    match id {
        IRK_ATTRIBUTE => Ok(Root::Attribute),
        IRK_TYPE => Ok(Root::Type),
        _ => Err(IrkStatus::BadArgument.because(format_args!("the root {id} is not `IRK_ATTRIBUTE` or `IRK_TYPE`"))),
    }
}
