//! What can be done with a value of any kind: make it, print it, take it apart and cast it.

use super::*;
use irkind::{AnyHandle, Data, TypeId};
use irkind_bindings::{IrkStatus, Result, files};

/// Parses all of `text` as one value of `root`, which is `IRK_ATTRIBUTE` or `IRK_TYPE`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_parse(ctx: IrkContext, root: IrkId, text: IrkStr<'_>, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || Ok(IrkRef::new(files::parse(&ctx.get()?.ctx, ids::root(root)?, text.text("text")?)?)))
}

/// A value's text, in MLIR's syntax. Free it with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_print(value: IrkRef, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    irk_print_for(value, files::DEFAULT_MLIR_VERSION, out)
}

/// `irk_print` for a release of MLIR, such as 24, and not for 22.
#[unsafe(no_mangle)]
pub extern "C" fn irk_print_for(value: IrkRef, mlir_version: u32, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    run_into(out, || value.with(|value| files::print(value, mlir_version).map(Block::string)))
}

// cbindgen declares `IrkData` and its list in an order that compiles only if it meets `IrkData` first.
/// Sets the body of a value of a recursive kind. Setting the same body again succeeds.
#[unsafe(no_mangle)]
pub extern "C" fn irk_set_body(value: IrkRef, body: IrkData<'_>) -> IrkStatus {
    run(|| value.with(|value| Ok(value.construct_body(&body.read(value.context())?)?)))
}

/// The value of the kind called `#dialect.mnemonic` or `!dialect.mnemonic` with these parameters. One with no
/// name is the parameter at its position, and those with a default may be left out. An affine operation or a fused
/// location that simplifies gives the simpler value. `#builtin.distinct` with no `identity` gives a new attribute, and
/// so does `#builtin.dense_resource_elements` if its `resource` is a record of `name`, `data` and any `alignment`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_get(
    ctx: IrkContext,
    kind: IrkStr<'_>,
    params: Slice<'_, IrkData<'_>>,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    run_into(out, || {
        let instance = ctx.get()?;
        tree::construct(ids::kind_named(&instance.ctx, kind.text("kind")?)?, params.get("params")?)
    })
}

/// `irk_get` for the id of a kind, which saves looking up its name.
#[unsafe(no_mangle)]
pub extern "C" fn irk_get_by_id(
    ctx: IrkContext,
    kind: IrkId,
    params: Slice<'_, IrkData<'_>>,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    run_into(out, || tree::construct(ids::kind(&ctx.get()?.ctx, kind)?, params.get("params")?))
}

/// A value's parameters with their names, in order, as `irk_get` takes them. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_params(value: IrkRef, out: Out<'_, Slice<'static, IrkData<'static>>>) -> IrkStatus {
    run_into(out, || value.with(|value| Ok(tree::write_params(value))))
}

/// A list of one item, the parameter at `index` with its name. Free it with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_param(value: IrkRef, index: usize, out: Out<'_, Slice<'static, IrkData<'static>>>) -> IrkStatus {
    run_into(out, || value.with(|value| param(value, index).map(|data| tree::write_param(value, index, data))))
}

/// The parameter at `index`, if it is a boolean or an integer that fits.
#[unsafe(no_mangle)]
pub extern "C" fn irk_param_int(value: IrkRef, index: usize, out: Out<'_, i64>) -> IrkStatus {
    let too_large = || IrkStatus::OutOfRange.because("the parameter does not fit `int64_t`");
    run_into(out, || {
        value.with(|value| match param(value, index)? {
            Data::Bool(flag) => Ok(flag.into()),
            Data::Int(integer) => integer.try_into().map_err(|_| too_large()),
            Data::Unsigned(_) => Err(too_large()),
            other => Err(other.mismatch("an integer").into()),
        })
    })
}

/// The parameter at `index`, if it is an attribute or a type. An option that is not set is the null reference.
#[unsafe(no_mangle)]
pub extern "C" fn irk_param_ref(value: IrkRef, index: usize, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || {
        value.with(|value| match param(value, index)? {
            Data::Handle(handle) => Ok(IrkRef::new(handle)),
            Data::None => Ok(IrkRef::default()),
            other => Err(other.mismatch("an attribute or a type").into()),
        })
    })
}

fn param(value: AnyHandle<'_>, index: usize) -> Result<Data<'_>> {
    let missing = || IrkStatus::OutOfRange.because(format_args!("`{}` has no parameter {index}", value.descriptor()));
    value.reflect().into_iter().nth(index).map(|param| param.1).ok_or_else(missing)
}

/// A list of one item, the body with its name, if the value's kind is recursive and the body is set. Otherwise an
/// empty list. Free it with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_body(value: IrkRef, out: Out<'_, Slice<'static, IrkData<'static>>>) -> IrkStatus {
    run_into(out, || value.with(|value| Ok(tree::write_body(value))))
}

/// Whether two references have the same bytes, which for valid ones means the same value.
#[unsafe(no_mangle)]
pub extern "C" fn irk_ref_equal(left: IrkRef, right: IrkRef) -> bool {
    left == right
}

/// A value's kind.
#[unsafe(no_mangle)]
pub extern "C" fn irk_kind_of(value: IrkRef, out: Out<'_, IrkId>) -> IrkStatus {
    run_into(out, || value.with(|value| Ok(value.type_id().to_bits())))
}

/// Whether `id` is the value's kind, its root, one of its supertypes or one of its interfaces.
#[unsafe(no_mangle)]
pub extern "C" fn irk_isa(value: IrkRef, id: IrkId, out: Out<'_, bool>) -> IrkStatus {
    run_into(out, || {
        let ctx = &value.owner()?.ctx;
        let value: AnyHandle<'_> = value.resolve(ctx)?;
        Ok(value.is_a(TypeId::from_bits(id)) || ids::known(ctx, id).map(|_| false)?)
    })
}

/// Stores `value` itself if `irk_isa` holds. Otherwise fails with `IRK_STATUS_WRONG_ROOT` or
/// `IRK_STATUS_WRONG_KIND`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_cast(value: IrkRef, id: IrkId, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || value.with(|handle| ids::require(handle, id).map(|()| value)))
}
