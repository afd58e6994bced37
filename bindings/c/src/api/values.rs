//! What can be done with a value of any kind: make it, print it, take it apart and cast it.

use crate::{
    boundary::{
        block::Block,
        pointer::{IrkStr, Out, Slice},
    },
    call::{answer, run},
    ids::{self, IrkId},
    registry::{IrkContext, IrkRef},
    status::IrkStatus,
    tree::{self, IrkData},
};
use irkind::{RefError, Root};

/// Parses all of `text` as one value of `root`, which is `IRK_ATTRIBUTE` or `IRK_TYPE`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_parse(ctx: IrkContext, root: IrkId, text: IrkStr<'_>, out: Out<'_, IrkRef>) -> IrkStatus {
    answer(out, || {
        let (ctx, text) = (&ctx.get()?.ctx, text.text("text")?);
        Ok(match ids::root(root)? {
            Root::Attribute => IrkRef::new(ctx.parse_attribute(text)?),
            Root::Type => IrkRef::new(ctx.parse_type(text)?),
        })
    })
}

/// A value's text, in MLIR's syntax. Free it with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_print(value: IrkRef, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    answer(out, || value.with(|value| Ok(Block::string(value.to_string()))))
}

// cbindgen declares `IrkData` and its list in an order that compiles only if it meets `IrkData` first.
/// Sets the body of a value of a recursive kind. Setting the same body again succeeds.
#[unsafe(no_mangle)]
pub extern "C" fn irk_set_body(value: IrkRef, body: IrkData<'_>) -> IrkStatus {
    run(|| value.with(|value| Ok(value.construct_body(&body.read(value.context())?)?)))
}

/// The value of the kind called `#dialect.mnemonic` or `!dialect.mnemonic` with these parameters. One with no
/// name is the parameter at its position, and those with a default may be left out.
#[unsafe(no_mangle)]
pub extern "C" fn irk_get(
    ctx: IrkContext,
    kind: IrkStr<'_>,
    params: Slice<'_, IrkData<'_>>,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    answer(out, || {
        let instance = ctx.get()?;
        let kind = ids::kind_named(&instance.ctx, kind.text("kind")?)?;
        Ok(IrkRef::new(kind.construct(&tree::read_params(kind, params.get("params")?)?)?))
    })
}

/// A value's parameters with their names, in order, as `irk_get` takes them. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_params(value: IrkRef, out: Out<'_, Slice<'static, IrkData<'static>>>) -> IrkStatus {
    answer(out, || value.with(|value| Ok(tree::write_params(value))))
}

/// A list of one item, the body with its name, if the value's kind is recursive and the body is set. Otherwise an
/// empty list. Free it with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_body(value: IrkRef, out: Out<'_, Slice<'static, IrkData<'static>>>) -> IrkStatus {
    answer(out, || value.with(|value| Ok(tree::write_body(value))))
}

/// Whether two references have the same bytes, which for valid ones means the same value.
#[unsafe(no_mangle)]
pub extern "C" fn irk_ref_equal(left: IrkRef, right: IrkRef) -> bool {
    left == right
}

/// A value's kind.
#[unsafe(no_mangle)]
pub extern "C" fn irk_kind_of(value: IrkRef, out: Out<'_, IrkId>) -> IrkStatus {
    answer(out, || value.with(|value| Ok(value.type_id().to_bits())))
}

/// Whether `id` is the value's kind, its root, one of its supertypes or one of its interfaces.
#[unsafe(no_mangle)]
pub extern "C" fn irk_isa(value: IrkRef, id: IrkId, out: Out<'_, bool>) -> IrkStatus {
    answer(out, || value.with(|value| Ok(value.is_a(ids::known(value.context(), id)?))))
}

/// Stores `value` itself if `irk_isa` holds. Otherwise fails with `IRK_STATUS_WRONG_ROOT` or
/// `IRK_STATUS_WRONG_KIND`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_cast(value: IrkRef, id: IrkId, out: Out<'_, IrkRef>) -> IrkStatus {
    answer(out, || {
        value.with(|handle| {
            let (ctx, found) = (handle.context(), handle.descriptor());
            let id = ids::known(ctx, id)?;
            if found.is_a(id) {
                return Ok(value);
            }
            let error = match ctx.root_of(id) {
                Some(wanted) if wanted != found.root() => RefError::WrongRoot { wanted, found: found.root() },
                _ => RefError::WrongKind { wanted: ids::name(ctx, id)?, found: found.to_string() },
            };
            Err(error.into())
        })
    })
}
