//! Questions about kinds, interfaces and the hierarchy.

use super::*;
use irkind::{Descriptor, TypeId};
use irkind_bindings::IrkStatus;

/// The id of a loaded kind (`#builtin.string`, `!builtin.integer`), of a root (`Attribute`, `Type`), or of an
/// interface that a loaded kind has (`ShapedType`).
#[unsafe(no_mangle)]
pub extern "C" fn irk_id_named(ctx: IrkContext, name: IrkStr<'_>, out: Out<'_, IrkId>) -> IrkStatus {
    run_into(out, || Ok(ids::named(&ctx.get()?.ctx, name.text("name")?)?.to_bits()))
}

/// The name that `irk_id_named` takes. Free it with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_id_name(ctx: IrkContext, id: IrkId, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    run_into(out, || ids::name(&ctx.get()?.ctx, TypeId::from_bits(id)).map(Block::string))
}

/// Whether every value of `sub` is a `sup`, as the hierarchy stands now.
#[unsafe(no_mangle)]
pub extern "C" fn irk_is_subtype(ctx: IrkContext, sub: IrkId, sup: IrkId, out: Out<'_, bool>) -> IrkStatus {
    run_into(out, || {
        let ctx = &ctx.get()?.ctx;
        Ok(ctx.is_subtype(ids::known(ctx, sub)?, ids::known(ctx, sup)?))
    })
}

/// The kinds and abstract kinds of one of `irk_context_dialects`: attributes, then types, each in the order of
/// their names. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dialect_kinds(
    ctx: IrkContext,
    dialect: IrkStr<'_>,
    out: Out<'_, Slice<'static, IrkId>>,
) -> IrkStatus {
    run_into(out, || ids::kinds(&ctx.get()?.ctx, dialect.text("dialect")?).map(Block::list))
}

/// Whether a kind has no values of its own.
#[unsafe(no_mangle)]
pub extern "C" fn irk_kind_is_abstract(ctx: IrkContext, kind: IrkId, out: Out<'_, bool>) -> IrkStatus {
    describe(ctx, kind, out, Descriptor::is_abstract)
}

/// The names of a kind's parameters, in the order that `irk_get` takes them. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_kind_param_names(
    ctx: IrkContext,
    kind: IrkId,
    out: Out<'_, Slice<'static, IrkStr<'static>>>,
) -> IrkStatus {
    describe(ctx, kind, out, |kind| Block::strings(kind.param_names()))
}

/// The name of a recursive kind's body, and an empty string for any other kind. Free it with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_kind_body_name(ctx: IrkContext, kind: IrkId, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    describe(ctx, kind, out, |kind| Block::string(kind.body_name().unwrap_or_default()))
}

/// A kind's supertype, then that one's, and so on. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_kind_supertypes(ctx: IrkContext, kind: IrkId, out: Out<'_, Slice<'static, IrkId>>) -> IrkStatus {
    describe(ctx, kind, out, |kind| Block::list(kind.supertypes().iter().map(|id| id.to_bits())))
}

/// A kind's own and inherited interfaces, in the order of their names. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_kind_interfaces(ctx: IrkContext, kind: IrkId, out: Out<'_, Slice<'static, IrkId>>) -> IrkStatus {
    describe(ctx, kind, out, |kind| Block::list(kind.interfaces().iter().map(|id| id.to_bits())))
}

fn describe<T>(ctx: IrkContext, kind: IrkId, out: Out<'_, T>, read: impl FnOnce(&Descriptor) -> T) -> IrkStatus {
    run_into(out, || Ok(read(ids::kind(&ctx.get()?.ctx, kind)?)))
}
