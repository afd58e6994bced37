//! `--index-to-i32`: changes every `index` to `i32`, however deep in a type or an attribute it is.

use crate::operation::{Module, Operation};
use irkind::{AsHandle, Context, Replacer, Result};
use irkind_builtin::{IndexType, IntegerType, StringAttr, TypeQueries};
use std::cmp::Ordering;

/// # Errors
/// If a constant does not fit 32 bits.
pub fn index_to_i32<'c>(ctx: &'c Context, module: &mut Module<'c>) -> Result<()> {
    // One rule is enough: whatever holds an `index` is built again, and constants follow their types. The replacer
    // remembers its answers, so each distinct value is looked at once.
    let mut replacer = Replacer::new(ctx).rule(|_: IndexType| IntegerType::get(ctx, 32));
    module.operations.iter_mut().try_for_each(|op| convert(op, &mut replacer))
}

fn convert<'c>(op: &mut Operation<'c>, replacer: &mut Replacer<'c, '_>) -> Result<()> {
    replace([&mut op.signature], replacer)?;
    replace(&mut op.properties, replacer)?;
    replace(&mut op.attributes, replacer)?;
    replace(&mut op.location, replacer)?;
    for block in op.regions.iter_mut().flatten() {
        replace(block.arguments.iter_mut().map(|argument| &mut argument.ty), replacer)?;
        replace(block.arguments.iter_mut().flat_map(|argument| &mut argument.location), replacer)?;
        block.operations.iter_mut().try_for_each(|op| convert(op, replacer))?;
    }
    rename_index_cast(op);
    Ok(())
}

/// Replaces each of `values`, which must stay of its kind.
fn replace<'v, 'c, T: AsHandle<'c> + 'v>(
    values: impl IntoIterator<Item = &'v mut T>,
    replacer: &mut Replacer<'c, '_>,
) -> Result<()> {
    for value in values {
        *value = replacer.replace(*value)?.erase().require()?;
    }
    Ok(())
}

/// A cast to or from `index` is now one between integers.
fn rename_index_cast(op: &mut Operation) {
    let (Some(cast @ ("index_cast" | "index_castui")), [from], [to]) =
        (op.arith_name(), op.signature.inputs(), op.signature.results())
    else {
        return;
    };
    let name = match from.element_type_or_self().bit_width().cmp(&to.element_type_or_self().bit_width()) {
        Ordering::Less if cast == "index_cast" => "arith.extsi",
        Ordering::Less => "arith.extui",
        Ordering::Equal => "arith.bitcast",
        Ordering::Greater => "arith.trunci",
    };
    op.name = StringAttr::get(op.name.context(), name);
}
