//! Ids and names from C, checked against a context.

use crate::status::{Failure, IrkStatus, Result};
use irkind::{Context, Descriptor, Root, TypeId};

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

/// `id`, if it stands for something in `ctx`.
pub(crate) fn known(ctx: &Context, id: IrkId) -> Result<TypeId> {
    let id = TypeId::from_bits(id);
    if ctx.root_of(id).is_none() {
        name(ctx, id)?;
    }
    Ok(id)
}

pub(crate) fn name(ctx: &Context, id: TypeId) -> Result<String> {
    let bits = id.to_bits();
    ctx.name_of(id).ok_or_else(|| IrkStatus::UnknownKind.because(format_args!("the id {bits} names nothing here")))
}

/// The kind or abstract kind of this id.
pub(crate) fn kind(ctx: &Context, id: IrkId) -> Result<&Descriptor> {
    let id = known(ctx, id)?;
    ctx.descriptor(id).map_err(|error| match (Failure::from(error), name(ctx, id)) {
        (Failure { status: status @ IrkStatus::UnknownKind, .. }, Ok(name)) => {
            status.because(format_args!("`{name}` is not a kind"))
        }
        (failure, _) => failure,
    })
}

/// The root and the rest of `#dialect.mnemonic` or `!dialect.mnemonic`.
pub(crate) fn split(name: &str) -> Result<(Root, &str)> {
    match name.split_at_checked(1) {
        Some(("#", rest)) => Ok((Root::Attribute, rest)),
        Some(("!", rest)) => Ok((Root::Type, rest)),
        _ => Err(IrkStatus::BadName.because(format_args!("the kind `{name}` must start with `#` or `!`"))),
    }
}

pub(crate) fn kind_named<'c>(ctx: &'c Context, name: &str) -> Result<&'c Descriptor> {
    let (root, rest) = split(name)?;
    let unknown = || IrkStatus::UnknownKind.because(format_args!("no kind called `{name}` is loaded"));
    ctx.descriptor_named(root, rest).ok_or_else(unknown)
}

/// Undoes [`name`].
pub(crate) fn named(ctx: &Context, name: &str) -> Result<TypeId> {
    if name.starts_with(['#', '!']) {
        return kind_named(ctx, name).map(Descriptor::type_id);
    }
    let kinds = ctx.dialects().into_iter().flat_map(|dialect| ctx.kinds(&dialect));
    let mut ids: Vec<TypeId> = kinds.flat_map(Descriptor::interfaces).copied().collect();
    ids.extend([Root::Attribute, Root::Type].map(Root::type_id));
    ids.sort_unstable_by_key(|id| id.to_bits());
    ids.dedup();
    ids.retain(|&id| ctx.name_of(id).as_deref() == Some(name));
    match ids[..] {
        [id] => Ok(id),
        [] => Err(IrkStatus::UnknownKind.because(format_args!(
            "no loaded kind has an interface called `{name}`, and a kind's name starts with `#` or `!`"
        ))),
        _ => Err(IrkStatus::AmbiguousName.because(format_args!("{} interfaces are called `{name}`", ids.len()))),
    }
}
