//! What allocates, and what is given back. This is a program of its own, as it replaces the allocator.

use allocation_counter::measure;
use irkind::{Attribute, Context};
use irkind_builtin::*;

#[test]
fn a_hit_allocates_nothing() {
    let ctx = Context::new();
    let names = ["d", "b", "c", "a"].map(|name| StringAttr::get(&ctx, name));
    let many: Vec<_> = (0..100).map(|key| (StringAttr::get(&ctx, &format!("{key:03}")), names[0].into())).collect();
    let make = || {
        let number: Attribute = IntegerAttr::get(&ctx, IntegerType::get(&ctx, 64), -5).into();
        MemRefType::get(&ctx, &[1, 2], Float32Type::get(&ctx));
        ArrayAttr::get(&ctx, &[number, StringAttr::get(&ctx, "text").into()]);
        DictionaryAttr::get(&ctx, &names.map(|name| (name, number)));
        DictionaryAttr::get(&ctx, &many);
    };
    assert!(measure(make).count_total > 0);
    assert_eq!(measure(make).count_total, 0);

    many[0].0.export();
    assert_eq!(measure(|| (0..1000).for_each(|_| _ = many[0].0.export())).count_total, 0);
}

#[test]
fn refused_values_take_no_room() {
    let (ctx, other) = (Context::new(), Context::new());
    let (foreign, mut values) = (UnitAttr::get(&other).into(), vec![UnitAttr::get(&ctx).into(); 10_000]);
    values.push(foreign);
    let refuse = || assert!(ArrayAttr::try_get(&ctx, &values).is_err());
    refuse();
    assert_eq!(measure(|| (0..100).for_each(|_| refuse())).bytes_current, 0);
}

#[irkind::dialect(name = "m", kinds(Named))]
struct M;

#[irkind::type_def(dialect = M, mnemonic = "named")]
struct Named<'c> {
    name: &'c str,
    #[body]
    body: &'c [u64],
}

#[test]
fn a_failed_parse_keeps_no_body() {
    let ctx = Context::new();
    ctx.load::<M>();
    let text = format!("!m.named<\"a\", [{}0]> and more", "7, ".repeat(1000));
    let refuse = || assert!(ctx.parse_type(&text).is_err());
    refuse();
    assert_eq!(measure(|| (0..100).for_each(|_| refuse())).bytes_current, 0);
}

#[test]
fn sorting_allocates_nothing() {
    let ctx = Context::new();
    let mut types = [3, 1, 2].map(|len| RankedTensorType::get(&ctx, &[4, len], Float32Type::get(&ctx)));
    assert_eq!(measure(|| types.sort_unstable()).count_total, 0);
    assert_eq!(types.map(|ty| ty.shape()[1]), [1, 2, 3]);
}

#[track_caller]
fn check_no_growth(contexts: usize, work: impl Fn(&Context)) {
    work(&Context::new());
    let growth = measure(|| (0..contexts).for_each(|_| work(&Context::new()))).bytes_current;
    assert!(growth < 1024, "{growth} bytes were kept");
}

#[test]
fn a_context_gives_back_all_that_it_took() {
    check_no_growth(2000, |ctx| {
        ctx.define_abstract(irkind::Root::Type, "host.any").unwrap();
        ctx.load::<Builtin>();
        ctx.parse_attribute("[tuple<index>, \"a\"]").unwrap().export();
    });
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_million_contexts_come_and_go_with_no_growth() {
    check_no_growth(1_000_000, |ctx| _ = IndexType::get(ctx).export());
}
