//! Direct calls for the commonest builtin attributes. `irk_get` and `irk_params` can do all that they do.

use super::*;
use irkind::{AnyHandle, Attribute, Type};
use irkind_bindings::IrkStatus;
use irkind_builtin::{ArrayAttr, BigInt, DictionaryAttr, FloatAttr, IntegerAttr, StringAttr};
use smallvec::SmallVec;

/// An entry of a dictionary or of a file.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct IrkEntry<'a> {
    pub(crate) name: IrkStr<'a>,
    pub(crate) value: IrkRef,
}

impl IrkEntry<'static> {
    /// A result with these entries.
    pub(crate) fn list<'a>(entries: impl Iterator<Item = (&'a [u8], AnyHandle<'a>)>) -> Slice<'static, Self> {
        let block = Block::new();
        let entries = entries.map(|(name, value)| Self { name: block.keep_string(name), value: IrkRef::new(value) });
        let entries = entries.collect();
        block.finish(entries)
    }
}

/// The string attribute of these bytes, which need not be UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn irk_string_attr_get(ctx: IrkContext, bytes: IrkStr<'_>, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || Ok(IrkRef::new(StringAttr::try_get(&ctx.get()?.ctx, bytes.bytes("bytes")?)?)))
}

/// The bytes of a string attribute. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_string_attr_value(attr: IrkRef, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    run_into(out, || Ok(Block::string(attr.resolve::<StringAttr<'_>>(&attr.owner()?.ctx)?.as_bytes())))
}

/// Borrows the bytes of a string attribute. No NUL follows them.
#[unsafe(no_mangle)]
pub extern "C" fn irk_string_attr_borrow(attr: IrkRef, out: Out<'_, BorrowedStr>) -> IrkStatus {
    run_into(out, || Ok(BorrowedStr::bytes(attr.resolve::<StringAttr<'_>>(&attr.owner()?.ctx)?.as_bytes())))
}

/// The integer attribute of an integer type or `index` with this value.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_attr_get(ctx: IrkContext, ty: IrkRef, value: i64, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || {
        let ctx = &ctx.get()?.ctx;
        Ok(IrkRef::new(IntegerAttr::try_get(ctx, ty.resolve::<Type<'_>>(ctx)?, value)?))
    })
}

/// The value of an integer attribute, if it fits. That of a signless type reads as signed, but `true` is 1.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_attr_value(attr: IrkRef, out: Out<'_, i64>) -> IrkStatus {
    run_into(out, || {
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
    run_into(out, || {
        let (ctx, value) = (&ctx.get()?.ctx, BigInt::from_signed_bytes_le(bytes.bytes("bytes")?));
        Ok(IrkRef::new(IntegerAttr::try_get(ctx, ty.resolve::<Type<'_>>(ctx)?, value)?))
    })
}

/// The value of an integer attribute in little-endian two's complement, in as few bytes as hold it. Free them
/// with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_integer_attr_value_wide(attr: IrkRef, out: Out<'_, IrkStr<'static>>) -> IrkStatus {
    run_into(out, || {
        let value = attr.resolve::<IntegerAttr<'_>>(&attr.owner()?.ctx)?.value().to_bigint();
        Ok(Block::string(value.to_signed_bytes_le()))
    })
}

/// The float attribute of a float type that is nearest to `value`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_float_attr_get(ctx: IrkContext, ty: IrkRef, value: f64, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || {
        let ctx = &ctx.get()?.ctx;
        Ok(IrkRef::new(FloatAttr::try_get(ctx, ty.resolve::<Type<'_>>(ctx)?, value)?))
    })
}

/// The value of a float attribute. One of `f80` or `f128` is rounded; `irk_params` has its bits.
#[unsafe(no_mangle)]
pub extern "C" fn irk_float_attr_value(attr: IrkRef, out: Out<'_, f64>) -> IrkStatus {
    run_into(out, || Ok(attr.resolve::<FloatAttr<'_>>(&attr.owner()?.ctx)?.value().to_f64()))
}

/// The array of these attributes.
#[unsafe(no_mangle)]
pub extern "C" fn irk_array_attr_get(ctx: IrkContext, items: Slice<'_, IrkRef>, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || {
        let ctx = &ctx.get()?.ctx;
        let items = items.get("items")?;
        let Some(first) = items.first() else { return Ok(IrkRef::new(ArrayAttr::try_get(ctx, &[])?)) };
        // Filling a slice takes a third of the time of pushing to a `SmallVec`.
        let first: Attribute<'_> = first.resolve(ctx)?;
        let (mut few, mut many) = ([first; 8], Vec::new());
        let values = few.get_mut(..items.len()).unwrap_or_else(|| {
            many.resize(items.len(), first);
            &mut many
        });
        for (value, item) in values.iter_mut().zip(items).skip(1) {
            *value = item.resolve(ctx)?;
        }
        Ok(IrkRef::new(ArrayAttr::try_get(ctx, values)?))
    })
}

/// The attributes of an array. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_array_attr_items(attr: IrkRef, out: Out<'_, Slice<'static, IrkRef>>) -> IrkStatus {
    run_into(out, || {
        let instance = attr.owner()?;
        let array: ArrayAttr<'_> = attr.resolve(&instance.ctx)?;
        Ok(Block::list(array.values().iter().copied().map(IrkRef::new)))
    })
}

/// How many attributes an array has.
#[unsafe(no_mangle)]
pub extern "C" fn irk_array_attr_len(attr: IrkRef, out: Out<'_, usize>) -> IrkStatus {
    run_into(out, || Ok(attr.resolve::<ArrayAttr<'_>>(&attr.owner()?.ctx)?.values().len()))
}

/// One attribute of an array.
#[unsafe(no_mangle)]
pub extern "C" fn irk_array_attr_item(attr: IrkRef, index: usize, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || {
        let instance = attr.owner()?;
        let item = attr.resolve::<ArrayAttr<'_>>(&instance.ctx)?.values().get(index).copied().map(IrkRef::new);
        item.ok_or_else(move || IrkStatus::OutOfRange.because(format_args!("the array has no item {index}")))
    })
}

/// The dictionary of these attributes, given in any order. No name may be empty or given twice.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dictionary_attr_get(
    ctx: IrkContext,
    entries: Slice<'_, IrkEntry<'_>>,
    out: Out<'_, IrkRef>,
) -> IrkStatus {
    run_into(out, || {
        let ctx = &ctx.get()?.ctx;
        let mut pairs = SmallVec::<[_; 16]>::new();
        for entry in entries.get("entries")? {
            pairs.push((StringAttr::try_get(ctx, entry.name.bytes("name")?)?, entry.value.resolve(ctx)?));
        }
        Ok(IrkRef::new(DictionaryAttr::try_get(ctx, &pairs)?))
    })
}

/// The entries of a dictionary, in the order of their names. Free them with `irk_free`.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dictionary_attr_entries(
    attr: IrkRef,
    out: Out<'_, Slice<'static, IrkEntry<'static>>>,
) -> IrkStatus {
    run_into(out, || {
        let instance = attr.owner()?;
        let dictionary: DictionaryAttr<'_> = attr.resolve(&instance.ctx)?;
        Ok(IrkEntry::list(dictionary.entries().iter().map(|&(name, value)| (name.as_bytes(), value.erase()))))
    })
}

/// The attribute of this name in a dictionary, or the null reference if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn irk_dictionary_attr_lookup(attr: IrkRef, name: IrkStr<'_>, out: Out<'_, IrkRef>) -> IrkStatus {
    run_into(out, || {
        let instance = attr.owner()?;
        let dictionary: DictionaryAttr<'_> = attr.resolve(&instance.ctx)?;
        Ok(dictionary.lookup(name.bytes("name")?).map(IrkRef::new).unwrap_or_default())
    })
}
