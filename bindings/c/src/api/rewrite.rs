//! Walks, replacements, imports and files.

use super::*;
use irkind::{AnyHandle, Context, Order, Replacer, Walk, param::SharedBytes};
use irkind_bindings::{
    IrkStatus, Result,
    files::{self, Form},
};

/// What an `IrkVisitor` returns. Any other number ends the walk with `IRK_STATUS_CALLBACK_FAILED`.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum IrkWalk {
    /// Go on to the next value.
    Advance = 0,
    /// Pass over this value's sub-elements. In post-order that is the same as advancing.
    Skip = 1,
    /// End the walk, with success.
    Stop = 2,
}

/// Visits `value` and all that it contains, each once: before its sub-elements, or after them if `post_order` is 1.
#[unsafe(no_mangle)]
pub extern "C" fn irk_walk(value: IrkRef, post_order: i32, visitor: IrkVisitor) -> IrkStatus {
    run(|| {
        value.with(|value| {
            let order = if flag(post_order.into(), "post_order")? { Order::Post } else { Order::Pre };
            value.walk(order, |each| match capture_reply(|| visitor.visit(IrkRef::new(each))) {
                (None, _) => unwind_with(IrkStatus::NullPointer.because("`visit` is a null pointer")),
                (Some(code), _) if code == IrkWalk::Advance as i32 => Walk::Advance,
                (Some(code), _) if code == IrkWalk::Skip as i32 => Walk::Skip,
                (Some(code), _) if code == IrkWalk::Stop as i32 => Walk::Stop,
                (Some(_), reply) => unwind_with(failed("visit", reply)),
            });
            Ok(())
        })
    })
}

fn apply<'c>(ctx: &'c Context, rule: &IrkRule, value: AnyHandle<'c>) -> Option<AnyHandle<'c>> {
    let (result, reply) = capture_reply(|| rule.apply(IrkRef::new(value)));
    let result = result.unwrap_or_else(|| unwind_with(failed("apply", reply)));
    (!result.is_null()).then(|| result.resolve(ctx).unwrap_or_else(|failure| unwind_with(failure)))
}

/// `value` with its sub-elements rewritten. `rule` sees a value before its sub-elements, and its result is used as it
/// stands. `rename` names the successor of a recursive value whose body changes, and may be zeros.
#[unsafe(no_mangle)]
pub extern "C" fn irk_replace(value: IrkRef, rule: IrkRule, rename: IrkRule, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || value.with(|value| Ok(IrkRef::new(replacer(value.context(), &rule, &rename).replace(value)?))))
}

fn replacer<'c: 'r, 'r>(ctx: &'c Context, rule: &'r IrkRule, rename: &'r IrkRule) -> Replacer<'c, 'r> {
    Replacer::new(ctx).rule(move |each| apply(ctx, rule, each)).rename(move |each| apply(ctx, rename, each))
}

/// A copy in `ctx` of a value of another context. Large data is shared. A foreign kind comes along with its callbacks,
/// and its objects are then finalized with the last context that has them.
#[unsafe(no_mangle)]
pub extern "C" fn irk_import(ctx: IrkContext, value: IrkRef, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || {
        let (target, source) = (ctx.get()?, value.owner()?);
        let copy = target.ctx.import(value.resolve::<AnyHandle<'_>>(&source.ctx)?);
        target.foreign.adopt(&target.ctx, &source.foreign);
        Ok(IrkRef::new(copy?))
    })
}

/// How a file holds named values.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum IrkForm {
    /// As `#name = ...` and `!name = ...`, in UTF-8.
    Aliases = 0,
    /// As MLIR's bytecode.
    Bytecode = 1,
}

fn checked(form: u32) -> Result<Form> {
    match form {
        known if known == IrkForm::Aliases as u32 => Ok(Form::Aliases),
        known if known == IrkForm::Bytecode as u32 => Ok(Form::Bytecode),
        other => Err(IrkStatus::BadArgument.because(format_args!("{other} is not an `IrkForm`"))),
    }
}

/// The file of the `IrkForm` `form` that holds these attributes and types under their names, which have no sigil. Free
/// it with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_save(
    ctx: IrkContext,
    values: Slice<'_, IrkEntry<'_>>,
    form: u32,
    out: Out<'_, IrkStr<'static>>,
) -> IrkStatus {
    irk_save_for(ctx, values, form, files::DEFAULT_MLIR_VERSION, out)
}

/// `irk_save` for a release of MLIR, such as 24, and not for 22. `irk_load` reads the files of every release.
#[unsafe(no_mangle)]
pub extern "C" fn irk_save_for(
    ctx: IrkContext,
    values: Slice<'_, IrkEntry<'_>>,
    form: u32,
    mlir_version: u32,
    out: Out<'_, IrkStr<'static>>,
) -> IrkStatus {
    run_into(out, || {
        let ctx = &ctx.get()?.ctx;
        let values =
            values.get("values")?.iter().map(|entry| Ok((entry.name.text("name")?, entry.value.resolve(ctx)?)));
        files::save(ctx, &values.collect::<Result<Vec<_>>>()?, checked(form)?, mlir_version).map(Block::string)
    })
}

/// Undoes `irk_save`. Free the entries with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_load(
    ctx: IrkContext,
    file: IrkStr<'_>,
    form: u32,
    out: Out<'_, Slice<'static, IrkEntry<'static>>>,
) -> IrkStatus {
    run_into(out, || {
        let instance = ctx.get()?;
        let aliases = match checked(form)? {
            Form::Aliases => instance.ctx.parse_aliases(file.text("file")?)?,
            Form::Bytecode => files::load_bytecode(&instance.ctx, &copied(file)?)?,
        };
        Ok(IrkEntry::list(aliases.iter().map(|(name, value)| (name.as_bytes(), value))))
    })
}

/// Large data stays in the bytes of a file, which C only lends.
fn copied(file: IrkStr<'_>) -> Result<SharedBytes> {
    Ok(file.bytes("file")?.to_vec().into())
}

/// The attributes and then the types in the tables of any bytecode file, such as one that holds operations. One that
/// cannot be read is the null reference. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_bytecode_values(
    ctx: IrkContext,
    file: IrkStr<'_>,
    out: Out<'_, Slice<'static, IrkRef>>,
) -> IrkStatus {
    run_into(out, || {
        let instance = ctx.get()?;
        let entries = files::bytecode_entries(&instance.ctx, &copied(file)?)?;
        Ok(Block::list(entries.into_iter().map(|entry| entry.map(IrkRef::new).unwrap_or_default())))
    })
}

/// For each of `irk_bytecode_values`, why it cannot be read, or an empty string. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_bytecode_errors(
    ctx: IrkContext,
    file: IrkStr<'_>,
    out: Out<'_, Slice<'static, IrkStr<'static>>>,
) -> IrkStatus {
    run_into(out, || {
        let instance = ctx.get()?;
        let entries = files::bytecode_entries(&instance.ctx, &copied(file)?)?;
        Ok(Block::strings(entries.iter().map(|entry| entry.as_ref().err().map_or("", |failure| failure.message()))))
    })
}

/// Any bytecode file with `irk_replace` applied to each of its attributes and types. Its operations stay as they are.
/// An entry that cannot be read is an error, so load its dialect first. Free the new file with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_rewrite(
    ctx: IrkContext,
    file: IrkStr<'_>,
    rule: IrkRule,
    rename: IrkRule,
    out: Out<'_, IrkStr<'static>>,
) -> IrkStatus {
    run_into(out, || {
        let ctx = &ctx.get()?.ctx;
        files::rewrite(ctx, &copied(file)?, &mut replacer(ctx, &rule, &rename)).map(Block::string)
    })
}
