//! A file is written again with its values replaced, and all else kept.

use crate::{
    fallback::NOT_PORTABLE,
    support::{check_holds, contains, context, load, mlir_opt, save},
    values::VALUES,
};
use irkind::{Aliases, AnyHandle, Attribute, Context, Replacer};
use irkind_builtin::{
    AffineMapAttr, ArrayAttr, Blob, DenseResourceElementsAttr, DistinctAttr, IntegerAttr, IntegerType, StringAttr,
    UnitAttr, UnknownLoc,
};
use irkind_bytecode::{Reader, ResourceData, Writer};

fn rewritten<'c>(ctx: &'c Context, file: &[u8], mut replacer: Replacer<'c, '_>) -> irkind_bytecode::Result<Vec<u8>> {
    let mut out = Vec::new();
    Reader::new(ctx, file.to_vec())?.rewrite(&mut replacer, &mut out).map(|()| out)
}

/// Rules that change many values, among them entries that only an encoding refers to.
fn rules(ctx: &Context) -> Replacer<'_, '_> {
    Replacer::new(ctx)
        .rule(move |ty: IntegerType| (ty.width() == 16).then(|| IntegerType::get(ctx, 48)))
        .rule(move |name: StringAttr| {
            (!name.as_bytes().starts_with(b"irkind.") && name.as_bytes().len() == 1)
                .then(|| StringAttr::get(ctx, "new"))
        })
        .rule(move |_: UnitAttr| ArrayAttr::get(ctx, &[UnitAttr::get(ctx).into()]))
        .rule(move |_: UnknownLoc| ctx.parse_attribute(r#"loc("here":1:2)"#).unwrap())
        .rule(move |map: AffineMapAttr| {
            map.is_identity().then(|| ctx.parse_attribute("affine_map<(d0) -> (d0 * 2)>").unwrap())
        })
}

#[test]
fn with_no_rules_the_file_is_the_same() {
    let ctx = context();
    let file = save(&ctx.parse_aliases(VALUES).unwrap());

    assert!(rewritten(&ctx, &file, Replacer::new(&ctx)).unwrap() == file);
}

#[test]
fn each_entry_becomes_what_the_replacer_makes_of_it() {
    let plain = r#"
        #a = [1 : i16, "a", unit, @a::@b, loc("name"), memref<4xf32>, #plain.pair<distinct[0]<"a">, i16>]
        #b = [#plain.pair<distinct[1]<1>, 1>, distinct[2]<"b">, dense_resource<w> : tensor<1xi8>, tuple<i8>]
        {-# dialect_resources: { builtin: { w: "0x1000000007" } } #-}"#;
    for text in NOT_PORTABLE.into_iter().chain([plain]) {
        let (ctx, other) = (context(), context());
        let (aliases, mut replacer, mut expected) = (ctx.parse_aliases(text).unwrap(), rules(&ctx), Aliases::new(&ctx));
        aliases.iter().for_each(|(name, value)| expected.insert(name, replacer.replace(value).unwrap()).unwrap());
        check_holds(&rewritten(&other, &save(&aliases), rules(&other)).unwrap(), &expected);
    }
}

/// A file of a host's, whose attributes are `values`.
fn host_file<'c>(ctx: &'c Context, values: &[Attribute<'c>]) -> (Vec<u8>, Vec<usize>) {
    let (mut writer, mut file) = (Writer::new(ctx), Vec::new());
    writer.set_producer("toyc 1.0");
    writer.set_dialect_version("toy", &[7]);
    writer.add_operation_name("toy", "halt", true);
    let blob = ResourceData::Blob(vec![1, 2, 3].into(), 64);
    for (key, data) in [("blob", blob), ("flag", ResourceData::Bool(true)), ("pipeline", ResourceData::String(b"cse"))]
    {
        writer.add_external_resource("tool", key, data).unwrap();
    }
    values.iter().for_each(|&value| writer.add(value).unwrap());
    let tables = writer.finish().unwrap();
    tables.write(b"operations", &[b"properties"], &mut file).unwrap();
    (file, values.iter().map(|&value| tables.index(value).unwrap() as usize).collect())
}

#[test]
fn all_but_the_values_passes_through() {
    let (ctx, other) = (context(), context());
    let values = [r#""a""#, "2 : i16", "#plain.pair<distinct[0]<>, 1>"].map(|text| ctx.parse_attribute(text).unwrap());
    let (file, indices) = host_file(&ctx, &values);
    let resource = ctx.parse_aliases(
        "#r = dense_resource<w> : tensor<1xi8> {-# dialect_resources: { builtin: { w: \"0x1000000007\" } } #-}",
    );
    let (resource, quantized) =
        (resource.unwrap().attribute("r").unwrap(), ctx.parse_attribute("!quant.any<i8>").unwrap());
    let rules = Replacer::new(&ctx)
        .rule(|_: StringAttr| resource)
        .rule(|number: IntegerAttr| (number == values[1]).then_some(quantized));
    let again = rewritten(&ctx, &file, rules).unwrap();

    let [before, mut after] = [file, again].map(|file| Reader::new(&other, file).unwrap());
    let texts = indices.iter().map(|&index| after.attribute(index).unwrap().to_string());
    assert!(texts.eq([resource, quantized, values[2]].map(|value| value.to_string())));
    assert_eq!(*after.attribute(indices[0]).unwrap().cast::<DenseResourceElementsAttr>().blob().unwrap(), [7]);
    assert_eq!(
        (after.producer(), after.operations(), after.properties()),
        (&b"toyc 1.0"[..], before.operations(), before.properties())
    );
    assert!(after.operation_names().eq(before.operation_names()));
    assert_eq!(after.dialects().find(|dialect| dialect.name == b"toy").unwrap().version.unwrap().rest(), [7]);
    assert!(after.external_resources().flatten().eq(before.external_resources().flatten()));
    assert_eq!(after.external_resources().last().unwrap().unwrap().data, Some(ResourceData::String(b"cse")));
}

#[test]
fn a_resource_is_written_with_the_blob_that_it_has_now() {
    let (ctx, other, mut out) = (context(), context(), Vec::new());
    let file = save(&ctx.parse_aliases("#r = dense_resource<w> : tensor<1xi8>").unwrap());
    let mut reader = Reader::new(&ctx, file).unwrap();
    let resource = reader.aliases().unwrap().attribute("r").unwrap().cast::<DenseResourceElementsAttr>().resource();
    resource.set_blob(Blob::from(vec![9u8]));
    reader.rewrite(&mut Replacer::new(&ctx), &mut out).unwrap();
    assert_eq!(*load(&other, &out).attribute("r").unwrap().cast::<DenseResourceElementsAttr>().blob().unwrap(), [9]);
}

#[test]
fn an_entry_that_cannot_be_read_names_its_dialect() {
    for (text, dialect) in
        [("#a = [#llvm.di_file<\"a\" in \"b\">]", "`llvm`"), ("!a = tuple<!plain.record<\"r\">>", "`plain`")]
    {
        let (file, bare) = (save(&context().parse_aliases(text).unwrap()), Context::new());
        let error = rewritten(&bare, &file, Replacer::new(&bare)).unwrap_err();
        assert!(error.message().contains(dialect), "{error}");
    }
}

#[test]
fn two_entries_cannot_become_one_distinct_attribute() {
    let ctx = context();
    let distinct = DistinctAttr::new(&ctx, UnitAttr::get(&ctx)).unwrap();
    let file = save(&ctx.parse_aliases("#a = [1, 2]").unwrap());
    let error = rewritten(&ctx, &file, Replacer::new(&ctx).rule(|_: IntegerAttr| distinct)).unwrap_err();
    assert!(error.message().contains("would load as two"), "{error}");
}

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn mlir_reads_a_rewritten_file_of_each_version() {
    let module = r#"
        %0 = "toy.op"() {a = dense_resource<w> : tensor<1xi8>, b = "x"} : () -> i16
        {-# dialect_resources: { builtin: { w: "0x1000000007" } } #-}"#;
    for version in 0..=6 {
        let file = mlir_opt(&["--emit-bytecode", &format!("--emit-bytecode-version={version}")], module.as_bytes());
        let ctx = context();
        let rules = Replacer::new(&ctx).rule(|value: AnyHandle| match &*value.to_string() {
            "i16" => ctx.parse_type("!quant.any<i8>").map(AnyHandle::from).ok(),
            "\"x\"" => ctx.parse_attribute("[\"y\"]").map(AnyHandle::from).ok(),
            _ => None,
        });
        let again = rewritten(&ctx, &file, rules).unwrap();
        assert_eq!(Reader::new(&ctx, again.clone()).unwrap().version(), version);
        let text = mlir_opt(&[], &again);
        assert!(contains(&text, r#"b = ["y"]} : () -> !quant.any<i8>"#) && contains(&text, "0x1000000007"));
    }
}
