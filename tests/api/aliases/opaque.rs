//! Text that is kept as it was written holds what it mentions.

use super::{open, save};
use crate::support::*;
use irkind::*;
use irkind_builtin::{
    opaque::{Mention, OpaqueText},
    params::OpaqueTypeParams,
    *,
};

fn lenient() -> Context {
    let ctx = context();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn tile(ctx: &Context, factor: u32) -> Type<'_> {
    let file = format!("#rows = affine_map<(d0) -> (d0 * {factor})>\n!t = !gpu.tile<#rows>");
    ctx.parse_aliases(&file).unwrap().ty("t").unwrap()
}

#[test]
fn an_alias_counts_by_its_value_and_not_by_its_name() {
    let ctx = lenient();
    let renamed = ctx.parse_aliases("#other = affine_map<(d0) -> (d0 * 2)> !t = !gpu.tile<#other>").unwrap().ty("t");
    assert_eq!(renamed, Some(tile(&ctx, 2)));
    assert_eq!(
        save(TupleType::get(&ctx, &[tile(&ctx, 2), tile(&ctx, 3)])).unwrap(),
        "#map = affine_map<(d0) -> (d0 * 2)>\n#map1 = affine_map<(d0) -> (d0 * 3)>\n\
         !it = tuple<!gpu.tile<#map>, !gpu.tile<#map1>>\n"
    );
    assert_eq!(tile(&ctx, 2).to_string(), "!gpu.tile<affine_map<(d0) -> (d0 * 2)>>");
}

#[test]
fn mentions_are_walked_replaced_and_imported() {
    let (ctx, other) = (lenient(), lenient());
    let ty = ctx.parse_aliases("!e = index !t = !gpu<box !e->!e>").unwrap().ty("t").unwrap();
    assert_eq!(ty.sub_elements(), [IndexType::get(&ctx).erase(); 2]);
    let lowered = Replacer::new(&ctx).rule(|_: IndexType| IntegerType::get(&ctx, 32)).replace(ty).unwrap();
    assert_eq!(save(lowered).unwrap(), "!type0 = i32\n!it = !gpu<box !type0->!type0>\n");
    assert_eq!(other.import(tile(&ctx, 2)), Ok(tile(&other, 2)));
}

#[test]
fn distinct_attributes_and_resources_are_shared_with_the_rest_of_the_file() {
    assert_eq!(
        open("#a = [distinct[7]<>, distinct[3]<>]\n#b = #x.y<distinct [3]<>, distinct[9]<1>, distinct>"),
        "#a = [distinct[0]<>, distinct[1]<>]\n#b = #x.y<distinct[1]<>, distinct[2]<1 : i64>, distinct>\n"
    );
    let file = "#a = #x.w<dense_resource<w> : tensor<1xi8>, \"dense_resource<v>\">\n\n\
                {-#\n  dialect_resources: {\n    builtin: {\n      w: \"0x0100000007\"\n    }\n  }\n#-}\n";
    assert_eq!(open(file), file);
    check_error(save(lenient().parse_attribute("#x.w<dense_resource<w>>").unwrap()), "uses a resource");
}

#[test]
fn what_is_no_mention_stays_text() {
    let file = "#a = 1 : i8\n#b = #x.y<é \"#a \\\" #a\" #a.b #a<1> @distinct # ! #late>\n#late = unit\n";
    assert_eq!(open(file), file);
    assert_eq!(open("#a = unit\r\n#b = #x.y<\r\n#a\r\n>"), "#a = unit\n#b = #x.y<\n#a\n>\n");
}

#[test]
fn an_undefined_name_is_never_captured() {
    let ctx = lenient();
    let long = ctx.parse_type("tuple<tensor<1000x1000xf32>, tensor<2000x2000xf32>, i1>").unwrap();
    let dangling = OpaqueType::get(&ctx, "gpu", "tile<!type0>");
    assert_eq!((dangling.data(), ctx.parse("!gpu.tile<!type0>")), ("tile<!type0>", Ok(dangling)));
    assert_eq!(
        save(TupleType::get(&ctx, &[long, long, dangling.into()])).unwrap(),
        format!("!type1 = {long}\n!it = tuple<!type1, !type1, !gpu.tile<!type0>>\n")
    );

    let mut file = Aliases::new(&ctx);
    file.insert("type0", long).and(file.insert("it", dangling)).unwrap();
    check_error(file.to_text(), "a value of `!builtin.opaque` cannot be saved");
}

#[test]
fn a_value_may_mention_its_own_alias() {
    let ctx = lenient();
    let leaf = ctx.parse_attribute("#x.y<#it>").unwrap();
    let top = (0..400).fold(leaf, |attr, _| ArrayAttr::get(&ctx, &[attr, attr]).into());
    assert_eq!(ctx.parse_aliases(&save(top).unwrap()).unwrap().attribute("it"), Some(top));
}

#[test]
fn a_value_whose_dialect_was_loaded_later_is_not_saved() {
    let ctx = Context::new();
    ctx.allow_unregistered_dialects(true);
    let early = OpaqueType::get(&ctx, "toy", "ptr<i8>");
    ctx.load::<crate::toy::Toy>();
    check_error(save(early), "`!builtin.opaque` cannot be saved, as its text reads back as another value");
}

#[test]
fn a_mention_must_have_its_place_in_the_text() {
    let ctx = lenient();
    let mentions = &[Mention { offset: 1, value: IndexType::get(&ctx).into() }];
    let make = |data| OpaqueType::from_params(&ctx, OpaqueTypeParams { dialect: "a", data, mentions });
    assert_eq!(make(" #").unwrap().to_string(), "!a< index>");
    ["", "ab", "é#"].into_iter().for_each(|data| check_error(make(data), "no `#` at 1"));
}

#[irkind::dialect(name = "k", depends(Builtin), kinds(Kept, Holder))]
struct K;

#[irkind::attr_def(dialect = K, mnemonic = "kept", format = "$body", wrapped_if = |attr: Kept| attr.body().is_wrapped())]
struct Kept<'c> {
    body: OpaqueText<'c>,
    #[text(suffix)]
    ty: Option<Type<'c>>,
}

#[irkind::attr_def(dialect = K, mnemonic = "holder", stripped, format = "`<` $value `>`")]
struct Holder<'c>(Kept<'c>);

#[test]
fn a_declared_kind_can_keep_its_text() {
    let ctx = Context::new();
    ctx.load::<K>();
    for text in [
        "#k.kept",
        "#k.kept<a->b> : i1",
        "#k<kept a -> (b) \">\">",
        "#k<kept<1> 2>",
        "#k.holder<<a>>",
        "#k.holder<{a, b}p1>",
    ] {
        check(&ctx, text, text);
    }
    check(&ctx, "#k.holder<#k<kept a b>>", "#k.holder<a b>");
}

#[test]
fn a_distinct_attribute_that_cannot_be_read_is_not_saved_under_another_number() {
    let ctx = lenient();
    let saved = |text| save(ctx.parse_attribute(text).unwrap());
    check_error(saved("#x.y<distinct[1]<> distinct[1]<2> distinct[0]<>>"), "uses a distinct attribute");
    assert_eq!(saved("#x.y<distinct, distinct[a]>").unwrap(), "#it = #x.y<distinct, distinct[a]>\n");
    let touching = saved("#x.y<distinct[5]<\"a long name for it\">2, distinct[5]<\"a long name for it\">>").unwrap();
    assert!(touching.contains("distinct[0]<\"a long name for it\">2"), "{touching}");
}
