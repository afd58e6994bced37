//! Direct calls for the commonest builtin attributes. `irk_get` and `irk_params` can do all that they do.

use crate::{
    boundary::{
        block::Block,
        pointer::{IrkStr, Out, Slice},
    },
    call::answer,
    registry::{IrkContext, IrkRef},
    status::{IrkStatus, Result},
};
use irkind::Type;
use irkind_builtin::{ArrayAttr, BigInt, DictionaryAttr, FloatAttr, IntegerAttr, StringAttr};

/// An entry of a dictionary.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct IrkEntry<'a> {
    name: IrkStr<'a>,
    value: IrkRef,
}

/// The string attribute of these bytes, which need not be UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn irk_string_attr_get(ctx: IrkContext, bytes: IrkStr<'_>, out: Out<'_, IrkRef>) -> IrkStatus {
    answer(out, || Ok(IrkRef::new(StringAttr::try_get(&ctx.get()?.ctx, bytes.bytes("bytes")?)?)))
}

/// The bytes of a string attribute. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_string_attr_value(attr: IrkRef, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    answer(out, || Ok(Block::string(attr.resolve::<StringAttr<'_>>(&attr.owner()?.ctx)?.as_bytes())))
}

/// The integer attribute of an integer type or `index` with this value.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_attr_get(ctx: IrkContext, ty: IrkRef, value: i64, out: Out<'_, IrkRef>) -> IrkStatus {
    answer(out, || {
        let ctx = &ctx.get()?.ctx;
        Ok(IrkRef::new(IntegerAttr::try_get(ctx, ty.resolve::<Type<'_>>(ctx)?, value)?))
    })
}

/// The value of an integer attribute, if it fits. That of a signless type reads as signed, but `true` is 1.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_attr_value(attr: IrkRef, out: Out<'_, i64>) -> IrkStatus {
    answer(out, || {
        let instance = attr.owner()?;
        let attr: IntegerAttr<'_> = attr.resolve(&instance.ctx)?;
        attr.value()
            .to_i64()
            .ok_or_else(|| IrkStatus::OutOfRange.because(format_args!("`{attr:?}` does not fit `int64_t`")))
    })
}

/// `irk_integer_attr_get` for a value of any size, in little-endian two's complement.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_attr_get_wide(
    ctx: IrkContext,
    ty: IrkRef,
    bytes: IrkStr<'_>,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    answer(out, || {
        let (ctx, value) = (&ctx.get()?.ctx, BigInt::from_signed_bytes_le(bytes.bytes("bytes")?));
        Ok(IrkRef::new(IntegerAttr::try_get(ctx, ty.resolve::<Type<'_>>(ctx)?, value)?))
    })
}

/// The value of an integer attribute in little-endian two's complement, in as few bytes as hold it. Free them
/// with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_attr_value_wide(attr: IrkRef, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    answer(out, || {
        let value = attr.resolve::<IntegerAttr<'_>>(&attr.owner()?.ctx)?.value().to_bigint();
        Ok(Block::string(value.to_signed_bytes_le()))
    })
}

/// The float attribute of a float type that is nearest to `value`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_float_attr_get(ctx: IrkContext, ty: IrkRef, value: f64, out: Out<'_, IrkRef>) -> IrkStatus {
    answer(out, || {
        let ctx = &ctx.get()?.ctx;
        Ok(IrkRef::new(FloatAttr::try_get(ctx, ty.resolve::<Type<'_>>(ctx)?, value)?))
    })
}

/// The value of a float attribute. One of `f80` or `f128` is rounded; `irk_params` has its bits.
#[unsafe(no_mangle)]
pub extern "C" fn irk_float_attr_value(attr: IrkRef, out: Out<'_, f64>) -> IrkStatus {
    answer(out, || Ok(attr.resolve::<FloatAttr<'_>>(&attr.owner()?.ctx)?.value().to_f64()))
}

/// The array of these attributes.
#[unsafe(no_mangle)]
pub extern "C" fn irk_array_attr_get(ctx: IrkContext, items: Slice<'_, IrkRef>, out: Out<'_, IrkRef>) -> IrkStatus {
    answer(out, || {
        let ctx = &ctx.get()?.ctx;
        let items = items.get("items")?.iter().map(|item| item.resolve(ctx)).collect::<Result<Vec<_>>>()?;
        Ok(IrkRef::new(ArrayAttr::try_get(ctx, &items)?))
    })
}

/// The attributes of an array. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_array_attr_items(attr: IrkRef, out: Out<'_, Slice<'static, IrkRef>>) -> IrkStatus {
    answer(out, || {
        let instance = attr.owner()?;
        let array: ArrayAttr<'_> = attr.resolve(&instance.ctx)?;
        Ok(Block::list(array.values().iter().copied().map(IrkRef::new)))
    })
}

/// The dictionary of these attributes, given in any order. No name may be empty or given twice.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dictionary_attr_get(
    ctx: IrkContext,
    entries: Slice<'_, IrkEntry<'_>>,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    answer(out, || {
        let ctx = &ctx.get()?.ctx;
        let entry = |entry: &IrkEntry<'_>| {
            Ok((StringAttr::try_get(ctx, entry.name.bytes("name")?)?, entry.value.resolve(ctx)?))
        };
        let entries = entries.get("entries")?.iter().map(entry).collect::<Result<Vec<_>>>()?;
        Ok(IrkRef::new(DictionaryAttr::try_get(ctx, &entries)?))
    })
}

/// The entries of a dictionary, in the order of their names. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dictionary_attr_entries(
    attr: IrkRef,
    out: Out<'_, Slice<'static, IrkEntry<'static>>>,
) -> IrkStatus {
    answer(out, || {
        let instance = attr.owner()?;
        let dictionary: DictionaryAttr<'_> = attr.resolve(&instance.ctx)?;
        let block = Block::new();
        let entries = dictionary.entries().iter();
        let entries = entries
            .map(|&(name, value)| IrkEntry { name: block.keep_string(name.as_bytes()), value: IrkRef::new(value) })
            .collect();
        Ok(block.finish(entries))
    })
}

/// The attribute of this name in a dictionary, or the null reference if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dictionary_attr_lookup(attr: IrkRef, name: IrkStr<'_>, out: Out<'_, IrkRef>) -> IrkStatus {
    answer(out, || {
        let instance = attr.owner()?;
        let dictionary: DictionaryAttr<'_> = attr.resolve(&instance.ctx)?;
        Ok(dictionary.lookup(name.bytes("name")?).map(IrkRef::new).unwrap_or_default())
    })
}
