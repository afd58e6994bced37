//! The library, its contexts and their dialects.

use super::*;
use irkind_bindings::{IrkStatus, catalog};
use irkind_builtin::Builtin;

/// Changes when a program built with an older header would no longer work.
pub const IRK_ABI_VERSION: u32 = 1;

/// The `IRK_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn irk_abi_version() -> u32 {
    IRK_ABI_VERSION
}

/// The UTF-8 message of the last call that failed on this thread, or an empty string. The library owns it, and
/// it lasts until another call fails on this thread or the thread ends.
#[unsafe(no_mangle)]
pub extern "C" fn irk_last_error() -> BorrowedStr {
    last_message()
}

/// The names of the dialects that `irk_context_load_dialect` knows, in order. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_available_dialects(out: Out<'_, Slice<'static, IrkStr<'static>>>) -> IrkStatus {
    run_into(out, || Ok(Block::strings(catalog::names())))
}

/// Makes a context with `builtin` loaded. End it with `irk_context_destroy`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_context_create(out: Out<'_, IrkContext>) -> IrkStatus {
    run_into(out, || {
        let instance = Instance::default();
        instance.ctx.try_load::<Builtin>()?;
        Ok(IrkContext::insert(instance))
    })
}

/// Destroys a context: from now on it and its references are refused. Calls that are using it go on safely, and
/// the last of them to end frees it and runs its finalizers. If there is none, this call does.
#[unsafe(no_mangle)]
pub extern "C" fn irk_context_destroy(ctx: IrkContext) -> IrkStatus {
    run(|| ctx.remove())
}

/// Loads a dialect and those that it depends on. Loading one again does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn irk_context_load_dialect(ctx: IrkContext, name: IrkStr<'_>) -> IrkStatus {
    run(|| catalog::load(&ctx.get()?.ctx, name.text("name")?))
}

/// Sets whether the text of a dialect that is not loaded is kept opaque (1) or refused (0, the default).
#[unsafe(no_mangle)]
pub extern "C" fn irk_context_allow_unregistered(ctx: IrkContext, allow: i32) -> IrkStatus {
    run(|| {
        ctx.get()?.ctx.allow_unregistered_dialects(flag(allow.into(), "allow")?);
        Ok(())
    })
}

/// The names of the dialects that are loaded or have a kind defined, in order. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_context_dialects(ctx: IrkContext, out: Out<'_, Slice<'static, IrkStr<'static>>>) -> IrkStatus {
    run_into(out, || Ok(Block::strings(ctx.get()?.ctx.dialects())))
}
