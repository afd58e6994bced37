//! New kinds and supertypes, and the values of foreign kinds.

use super::*;
use irkind::{AnyHandle, RuntimeKind};
use irkind_bindings::{IrkStatus, Result};
use std::{ffi::c_void, sync::Arc};

/// A parameter of a foreign kind.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct IrkParam<'a> {
    name: IrkStr<'a>,
    /// `IRK_ATTRIBUTE` or `IRK_TYPE`.
    root: IrkId,
}

/// A kind for `irk_define_foreign`.
#[repr(C)]
pub struct IrkForeignKind<'a> {
    /// `#dialect.mnemonic` or `!dialect.mnemonic`. The dialect may be a new one.
    name: IrkStr<'a>,
    params: Slice<'a, IrkParam<'a>>,
    callbacks: IrkCallbacks,
    /// Optional. It is finalized after the last of the kind's payloads, or at once if the kind is refused.
    user: IrkObject,
}

/// Defines an abstract kind called `#dialect.mnemonic` or `!dialect.mnemonic`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_define_abstract(ctx: IrkContext, name: IrkStr<'_>, out: Out<'_, IrkId>) -> IrkStatus {
    run_into(out, || {
        let (ctx, (root, name)) = (&ctx.get()?.ctx, ids::split(name.text("name")?)?);
        Ok(ctx.define_abstract(root, name)?.type_id().to_bits())
    })
}

/// Makes the abstract kind `supertype` the supertype of `kind`, for values made earlier too.
#[unsafe(no_mangle)]
pub extern "C" fn irk_set_supertype(ctx: IrkContext, kind: IrkId, supertype: IrkId) -> IrkStatus {
    run(|| {
        let ctx = &ctx.get()?.ctx;
        Ok(ctx.set_supertype(ids::kind(ctx, kind)?.type_id(), ids::kind(ctx, supertype)?.type_id())?)
    })
}

/// `irk_set_supertype` by name. It takes effect when both kinds are loaded or defined.
#[unsafe(no_mangle)]
pub extern "C" fn irk_declare_supertype(ctx: IrkContext, kind: IrkStr<'_>, supertype: IrkStr<'_>) -> IrkStatus {
    run(|| ids::declare_supertype(&ctx.get()?.ctx, kind.text("kind")?, supertype.text("supertype")?))
}

/// Defines a kind whose parameters are attributes and types, and whose values may carry a host's object. It takes
/// `kind.user`, even if it fails. The callbacks must stay callable until the context's finalizers have run.
#[unsafe(no_mangle)]
pub extern "C" fn irk_define_foreign(ctx: IrkContext, kind: IrkForeignKind<'_>, out: Out<'_, IrkId>) -> IrkStatus {
    let IrkForeignKind { name, params, callbacks, user } = kind;
    let host = Arc::new(Host::new(callbacks, user));
    run_into(out, move || {
        let (instance, (root, name)) = (ctx.get()?, ids::split(name.text("name")?)?);
        let mut kind = RuntimeKind::new(root, name);
        for param in params.get("params")? {
            kind = kind.param(param.name.text("name")?, ids::root(param.root)?);
        }
        Ok(instance.foreign.define(&instance.ctx, kind, &host)?.to_bits())
    })
}

/// The value of a foreign kind with these parameters and this payload, which is zeros if the kind has none.
///
/// It takes the payload, even if it fails. That of a new value is finalized with the context. Any other is
/// finalized before this returns, or with the context if another thread made an equal value at the same time.
#[unsafe(no_mangle)]
pub extern "C" fn irk_foreign_get(
    ctx: IrkContext,
    kind: IrkId,
    params: Slice<'_, IrkRef>,
    payload: IrkObject,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    let object = Object::new(payload);
    run_into(out, move || {
        let instance = ctx.get()?;
        // Declared after the context, so that it is finalized first if this call is the context's last user.
        let object = object;
        let kind = ids::kind(&instance.ctx, kind)?;
        let host = instance.foreign.host(kind)?;
        let params = params.get("params")?.iter().map(|param| param.resolve(&instance.ctx));
        let params = params.collect::<Result<Vec<AnyHandle<'_>>>>()?;
        let payload = object.map(|object| Foreign::payload(&host, object)).transpose()?;
        Ok(IrkRef::new(kind.try_get(&params, payload.as_ref())?))
    })
}

/// The `data` of a foreign value's payload. The context owns it, so it must not be used once that is destroyed.
#[unsafe(no_mangle)]
pub extern "C" fn irk_foreign_payload(value: IrkRef, out: Out<'_, *mut c_void>) -> IrkStatus {
    run_into(out, || {
        value.with(|value| match value.payload().and_then(|payload| payload.downcast_ref::<Foreign>()) {
            Some(foreign) => Ok(Object::data(Some(&foreign.object))),
            None => Err(IrkStatus::WrongKind.because(format_args!("`{}` has no payload", value.descriptor()))),
        })
    })
}

/// Every value of a foreign kind so far, oldest first, so that a garbage collector can mark what their payloads
/// hold. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_foreign_values(ctx: IrkContext, kind: IrkId, out: Out<'_, Slice<'static, IrkRef>>) -> IrkStatus {
    run_into(out, || {
        let instance = ctx.get()?;
        let kind = ids::kind(&instance.ctx, kind)?;
        instance.foreign.host(kind)?;
        Ok(Block::list(kind.values()?.into_iter().map(IrkRef::new)))
    })
}

/// Adds UTF-8 text to the reply of the innermost callback on this thread: the text from `print`, or why it fails.
#[unsafe(no_mangle)]
pub extern "C" fn irk_reply(text: IrkStr<'_>) -> IrkStatus {
    run(|| foreign::reply(text.text("text")?))
}
