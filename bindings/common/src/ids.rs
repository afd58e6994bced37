//! Ids and names from a host, checked against a context.

use crate::{Failure, IrkStatus, Result};
use irkind::{AnyHandle, Context, Descriptor, ErrorKind, RefError, Root, TypeId};

/// `id`, if it stands for something in `ctx`.
#[inline(always)]
pub fn known(ctx: &Context, id: u64) -> Result<TypeId> {
    let id = TypeId::from_bits(id);
    if ctx.root_of(id).is_none() {
        name(ctx, id)?;
    }
    Ok(id)
}

/// The name that [`named`] takes.
#[inline(never)]
pub fn name(ctx: &Context, id: TypeId) -> Result<String> {
    let bits = id.to_bits();
    ctx.name_of(id).ok_or_else(|| IrkStatus::UnknownKind.because(format_args!("the id {bits} names nothing here")))
}

/// The kind or abstract kind of this id.
pub fn kind(ctx: &Context, id: u64) -> Result<&Descriptor> {
    ctx.descriptor(TypeId::from_bits(id)).map_err(|error| {
        match (Failure::from(error), name(ctx, TypeId::from_bits(id))) {
            (failure, _) if failure.status() != IrkStatus::UnknownKind => failure,
            (_, Ok(name)) => IrkStatus::UnknownKind.because(format_args!("`{name}` is not a kind")),
            (_, Err(names_nothing)) => names_nothing,
        }
    })
}

/// The root and the rest of `#dialect.mnemonic` or `!dialect.mnemonic`.
pub fn split(name: &str) -> Result<(Root, &str)> {
    match name.split_at_checked(1) {
        Some(("#", rest)) => Ok((Root::Attribute, rest)),
        Some(("!", rest)) => Ok((Root::Type, rest)),
        _ => Err(IrkStatus::BadName.because(format_args!("the kind `{name}` must start with `#` or `!`"))),
    }
}

/// The loaded kind or abstract kind called `#dialect.mnemonic` or `!dialect.mnemonic`.
pub fn kind_named<'c>(ctx: &'c Context, name: &str) -> Result<&'c Descriptor> {
    let (root, rest) = split(name)?;
    let unknown = || IrkStatus::UnknownKind.because(format_args!("no kind called `{name}` is loaded"));
    ctx.descriptor_named(root, rest).ok_or_else(unknown)
}

/// Undoes [`name`].
pub fn named(ctx: &Context, name: &str) -> Result<TypeId> {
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

/// Makes `supertype` the supertype of `kind` once both are loaded or defined. Both names have their sigils.
pub fn declare_supertype(ctx: &Context, kind: &str, supertype: &str) -> Result<()> {
    match (split(kind)?, split(supertype)?) {
        ((root, kind), (same, supertype)) if root == same => Ok(ctx.declare_supertype(root, kind, supertype)?),
        _ => Err(irkind::Error::from(ErrorKind::MixedRoots { kind: kind.into(), supertype: supertype.into() }).into()),
    }
}

/// The kinds and abstract kinds of a loaded dialect: attributes, then types, each in the order of their names.
pub fn kinds(ctx: &Context, dialect: &str) -> Result<Vec<u64>> {
    if !ctx.has_dialect(dialect) {
        return Err(IrkStatus::UnknownDialect.because(format_args!("no dialect called `{dialect}` is loaded")));
    }
    Ok(ctx.kinds(dialect).iter().map(|kind| kind.type_id().to_bits()).collect())
}

/// Succeeds if `id` is the kind of `value`, its root, one of its supertypes or one of its interfaces.
pub fn require(value: AnyHandle<'_>, id: u64) -> Result<()> {
    let (ctx, found) = (value.context(), value.descriptor());
    if found.is_a(TypeId::from_bits(id)) {
        return Ok(());
    }
    let id = known(ctx, id)?;
    Err(mismatch(value, ctx.root_of(id), &name(ctx, id)?))
}

/// The failure for a value that is not a `wanted`, whose values are on `root`.
#[cold]
pub fn mismatch(value: AnyHandle<'_>, root: Option<Root>, wanted: &str) -> Failure {
    Failure::from(match root {
        Some(wanted) if wanted != value.root() => RefError::WrongRoot { wanted, found: value.root() },
        _ => RefError::WrongKind { wanted: wanted.into(), found: value.descriptor().to_string() },
    })
}
