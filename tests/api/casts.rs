//! Casts between roots, kinds, abstract kinds, views and unions.

use crate::{support::*, toy::*};
use irkind::{casting::Castable, *};
use irkind_builtin::*;
use std::{fmt::Debug, hash::Hash};

irkind::union! {
    struct Key<'c>(AnyHandle<'c>) = StringAttr<'c> | IntegerType<'c>;
}

#[test]
fn handles_are_one_word_and_cross_threads() {
    fn check<T: Copy + Send + Sync + Eq + Hash + Debug>(words: usize) {
        assert_eq!((size_of::<T>(), size_of::<Option<T>>()), (words * size_of::<usize>(), words * size_of::<usize>()));
    }
    check::<Attribute>(1);
    check::<Type>(1);
    check::<AnyHandle>(1);
    check::<StringAttr>(1);
    check::<TensorType>(1);
    check::<FlatSymbolRefAttr>(1);
    check::<Key>(1);
    check::<ShapedType>(2);
}

#[test]
fn casts_go_down_up_and_sideways() {
    let ctx = context();
    let tensor = RankedTensorType::get(&ctx, &[2], IndexType::get(&ctx));
    let (ty, shaped, any) = (Type::from(tensor), tensor.cast::<ShapedType>(), AnyHandle::from(tensor));
    assert_eq!(dyn_cast::<RankedTensorType>(ty), Some(tensor));
    assert_eq!(dyn_cast::<RankedTensorType>(tensor), Some(tensor));
    assert_eq!(dyn_cast::<RankedTensorType>(shaped), Some(tensor));
    assert_eq!(dyn_cast::<RankedTensorType>(cast::<TensorType>(shaped)), Some(tensor));
    assert_eq!(dyn_cast::<Type>(any), Some(ty));
    assert!(!isa::<Attribute>(any) && !isa::<StringAttr>(any));
    assert!(!isa::<(PointerType, BaseMemRefType, VectorElementType)>(shaped));
    assert_eq!(cast_if_present::<Type>(Some(shaped)), Some(ty));
}

#[test]
fn a_view_refines_by_value() {
    let ctx = context();
    assert!(ctx.parse_attribute("@a").unwrap().isa::<FlatSymbolRefAttr>());
    assert!(!ctx.parse_attribute("@a::@b").unwrap().isa::<FlatSymbolRefAttr>());
    assert!(ctx.parse_attribute("1 : i1").unwrap().cast::<BoolAttr>().value());
    assert!(!ctx.parse_attribute("1 : i2").unwrap().isa::<BoolAttr>());
}

#[test]
fn a_failed_cast_names_both_kinds() {
    let ctx = context();
    let attr: Attribute = StringAttr::get(&ctx, "a").into();
    check_error(catch(|| attr.cast::<ArrayAttr>()), "expected `ArrayAttr`, found `#builtin.string`");
    check_error(catch(|| cast::<Type>(attr.erase())), "expected `Type`, found `#builtin.string`");
    check_error(attr.require::<ArrayAttr>(), r#"expected `ArrayAttr`, found `"a"` of the kind `#builtin.string`"#);
}

#[test]
fn unions_and_switches_take_handles() {
    let ctx = context();
    let key = Key::from(IntegerType::get(&ctx, 8));
    assert_eq!(key.dyn_cast::<IntegerType>().map(IntegerType::width), Some(8));
    assert!(!key.isa::<StringAttr>() && !isa::<Key>(IndexType::get(&ctx)));

    let describe = |text| {
        switch!(ctx.parse_type(text).unwrap(), {
            integer: IntegerType => integer.width() as usize,
            shaped: ShapedType => 100 + shaped.rank().unwrap(),
            _ => 0,
        })
    };
    assert_eq!(["i7", "vector<2x2xi1>", "none"].map(describe), [7, 102, 0]);
}

#[test]
fn a_kind_converts_to_what_it_declares_and_compares_with_its_root() {
    let ctx = context();
    let tensor = RankedTensorType::get(&ctx, &[2], IndexType::get(&ctx));
    assert_eq!((TensorType::from(tensor), ShapedType::from(tensor)), (tensor.cast(), tensor.cast()));
    let (same, other) = (Type::from(tensor), tensor.element_type());
    assert_eq!([tensor == same, same == tensor, tensor == other, other == tensor], [true, true, false, false]);
}

#[irkind::dialect(name = "u", depends(Builtin), kinds(KeysAttr))]
struct U;

#[irkind::attr_def(dialect = U, mnemonic = "keys")]
struct KeysAttr<'c> {
    first: Key<'c>,
    rest: &'c [Key<'c>],
}

#[test]
fn a_union_is_a_parameter_that_holds_only_its_members() {
    let (ctx, other) = (context(), context());
    let keys = KeysAttr::get(&ctx, IntegerType::get(&ctx, 8), &[StringAttr::get(&ctx, "a").into()]);
    assert_round_trip(keys);
    assert_eq!(other.import(keys).unwrap().to_string(), keys.to_string());
    let widened = Replacer::new(&ctx).rule(|_: IntegerType| IntegerType::get(&ctx, 16)).replace(keys).unwrap();
    assert_eq!(widened.cast::<KeysAttr>().first(), IntegerType::get(&ctx, 16).into());

    let (index, refusal) = (IndexType::get(&ctx), "`index` of the kind `!builtin.index`");
    check_error(Replacer::new(&ctx).rule(|_: IntegerType| index).replace(keys), refusal);
    check_error(ctx.parse_attribute("#u.keys<index, []>"), refusal);
    check_error(keys.descriptor().construct(&Data::List(vec![Data::Handle(index.into())])), refusal);
}
