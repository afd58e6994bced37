//! Operations that go through a value's sub-elements.

use crate::{
    inputs::{FEW, mixed_types, properties, random, signature, table},
    rows::{Rows, checksum, timed},
};
use irkind::{AnyHandle, Context, Order, Replacer, Type, Walk};
use irkind_builtin::{
    ArrayAttr, Float16Type, Float32Type, FunctionType, IndexType, IntegerType, MemRefType, RankedTensorType,
    StringAttr, TupleType,
};
use std::{fmt::Display, iter::successors, thread};

fn count_tensors(value: AnyHandle<'_>) -> u64 {
    let mut count = 0;
    value.walk(Order::Post, |part| {
        count += u64::from(part.isa::<RankedTensorType>());
        Walk::Advance
    });
    count
}

/// An array of 10,000 dictionaries that share 1,000 signatures.
fn module(ctx: &Context) -> ArrayAttr<'_> {
    ArrayAttr::from_values(ctx, (0..10 * FEW).map(|i| properties(ctx, i))).unwrap()
}

pub fn graphs(rows: &Rows, ctx: &Context) {
    let (signatures, module) = (table(FEW, |i| signature(ctx, i)), module(ctx));
    rows.query("walk: walk a function type", &signatures, |&ty| count_tensors(ty.into()));
    rows.passes("walk_large: walk an array of 10,000 dictionaries", 1, || timed(|| count_tensors(module.into())));

    let (f16, i32) = (Float16Type::get(ctx), IntegerType::get(ctx, 32));
    let narrow = || Replacer::new(ctx).rule(move |_: Float32Type| f16);
    rows.get("replace_fresh: replace `f32` in a function type, with a new replacer", FEW, |i| {
        narrow().replace(signatures[i]).unwrap()
    });
    rows.get("replace_large: the same, in that array", 1, |_| narrow().replace(module).unwrap());
    let indexed = mixed_types(ctx, &["(tensor<Nxindex>, index) -> tensor<4xNxindex>"]);
    rows.get("replace_descend: tensors to memrefs and `index` to `i32`, in one pass", FEW, |i| {
        let to_memref = |ty: RankedTensorType| MemRefType::get(ctx, ty.shape(), ty.element_type());
        Replacer::new(ctx).rule_then_descend(to_memref).rule(|_: IndexType| i32).replace(indexed[i]).unwrap()
    });
}

/// MLIR can order only strings, and has no hash that outlives a process. Its rows do the rest through printed text.
pub fn ordering(rows: &Rows, ctx: &Context) {
    fn sort<T: Ord + Copy + Display>(rows: &Rows, row: &str, values: &[T]) {
        rows.passes(row, values.len(), || {
            let mut sorted = values.to_vec();
            (timed(|| sorted.sort_unstable()).0, checksum(&sorted))
        });
    }
    sort(
        rows,
        "sort_strings: sort 1,000 strings, for each",
        &table(FEW, |i| StringAttr::get(ctx, &format!("f{}", random(i)))),
    );
    // Every size has four digits, so that the texts are in the same order as the values.
    let text = |i| format!("(tensor<{}x{}xf32>, f32) -> i1", 1000 + random(i) % 10, 1000 + random(i) % 9000);
    let types = table(FEW, |i| ctx.parse_type(&text(i)).unwrap());
    sort(rows, "sort_types: sort 1,000 function types, for each", &types);
    let deeper = |&ty: &Type<'_>| Some(TupleType::get(ctx, &[ty]).into());
    rows.passes("sort_deep: sort 10,000 types that each contain the one before, for each", 10 * FEW, || {
        // A thread caches the results of long comparisons, so each pass sorts on a new thread.
        let mut chain: Vec<Type> = successors(Some(types[0]), deeper).take(10 * FEW).collect();
        (1..chain.len()).for_each(|i| chain.swap(i, random(i) as usize % (i + 1)));
        thread::scope(|scope| scope.spawn(|| (timed(|| chain.sort_unstable()).0, 0)).join().unwrap())
    });

    let pairs = table(FEW, |i| (types[i], types[(i + 1) % FEW]));
    rows.query("zip: pair the sub-elements of two function types", &pairs, |&(a, b)| {
        a.zip_sub_elements(b).unwrap().into_iter().filter(|(a, b)| a != b).count() as u64
    });
    rows.query("zip_by_hand: the same, by a `match` that knows the kind and collects nothing", &pairs, |&(a, b)| {
        let (a, b) = (a.cast::<FunctionType>(), b.cast::<FunctionType>());
        assert!(a.inputs().len() == b.inputs().len() && a.results().len() == b.results().len());
        a.inputs().iter().zip(b.inputs()).chain(a.results().iter().zip(b.results())).filter(|(a, b)| a != b).count()
            as u64
    });

    rows.query("fingerprint: a stable hash of a function type", &types, |ty| (ty.fingerprint() != 0).into());
    let module = module(ctx);
    rows.passes("fingerprint_large: the same, of an array of 10,000 dictionaries", 1, || {
        timed(|| (module.fingerprint() != 0).into())
    });
}
