//! Named values of every encoding load as they were saved.

use crate::support::{check_holds, contains, context, load, named, save};
use irkind::{Aliases, Attribute, Type};
use irkind_builtin::{ArrayAttr, IndexType, IntegerAttr, TupleType, TypeAttr, UnitAttr};
use irkind_bytecode::Reader;
use std::io;

/// A value for each encoding of the bundled dialects, and some that have none.
pub const VALUES: &str = include_str!("values.mlir");

#[test]
fn every_encoding_reads_back() {
    let ctx = context();
    let aliases = ctx.parse_aliases(VALUES).unwrap();
    let file = save(&aliases);
    check_holds(&file, &aliases);
    for text in ["tensor<", "memref<", "dense<", "loc(", "!quant", "#llvm.di_file", "irkind.file"] {
        assert!(!contains(&file, text), "`{text}` is in the file");
    }
}

#[test]
fn names_keep_their_order_and_may_share_a_value() {
    let ctx = context();
    let aliases = ctx.parse_aliases("!z = index\n#z = unit\n#0 = index\n!a-b = !z\n").unwrap();
    assert!(load(&ctx, &save(&aliases)).iter().eq(aliases.iter()));
    assert_eq!(load(&ctx, &save(&Aliases::new(&ctx))).iter().len(), 0);
}

#[test]
fn values_nest_to_any_depth() {
    let ctx = context();
    let nest = |inner: Attribute, _| ArrayAttr::get(&ctx, &[inner, inner]).into();
    let attr = (0..100_000).fold(UnitAttr::get(&ctx).into(), nest);
    assert_eq!(load(&ctx, &save(&named(&ctx, [attr]))).attribute("v0"), Some(attr));
}

/// If each deep item made the reader start the list again, it would run out of budget.
#[test]
fn a_long_list_of_deep_values_is_read_once() {
    let ctx = context();
    let deep = |seed: i64| {
        (0..20).fold(Attribute::from(IntegerAttr::i64(&ctx, seed)), |inner, _| ArrayAttr::get(&ctx, &[inner]).into())
    };
    let aliases = named(&ctx, (0..15_000).map(deep));
    assert!(load(&ctx, &save(&aliases)).iter().eq(aliases.iter()));
}

#[test]
fn the_most_used_values_get_the_shortest_indices() {
    let ctx = context();
    let (mut writer, popular) = (irkind_bytecode::Writer::new(&ctx), Type::from(IndexType::get(&ctx)));
    (1..300).for_each(|width| writer.add(irkind_builtin::IntegerType::get(&ctx, width)).unwrap());
    writer.add(TypeAttr::get(&ctx, TupleType::get(&ctx, &[popular, popular]))).unwrap();
    assert_eq!(writer.finish().unwrap().index(popular), Some(0));
}

#[test]
fn a_failing_output_is_reported() {
    let error = irkind_bytecode::write(&Aliases::new(&context()), &mut [0; 10][..]).unwrap_err();
    assert_eq!((error.io_kind(), error.offset()), (Some(io::ErrorKind::WriteZero), None));
}

#[test]
fn a_new_context_needs_no_loading() {
    let (ctx, fresh) = (context(), irkind::Context::new());
    let file = save(&ctx.parse_aliases("!m = memref<4xf8E5M2>").unwrap());
    assert_eq!(Reader::new(&fresh, file).unwrap().aliases().unwrap().ty("m").unwrap().to_string(), "memref<4xf8E5M2>");
}
