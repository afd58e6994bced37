//! MLIR reads our files as the same values, and we read what it writes in every version.

use crate::{
    fallback::NOT_PORTABLE,
    support::{check_holds, context, mlir_opt, save},
    values::VALUES,
};
use irkind::Root;
use irkind_bytecode::Reader;

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn mlir_reads_the_values_that_their_text_means() {
    let ctx = context();
    let aliases = ctx.parse_aliases(VALUES).unwrap();
    let sigil = |root| if root == Root::Type { '!' } else { '#' };
    let names = Vec::from_iter(aliases.iter().map(|(name, value)| format!("{}{name}", sigil(value.root()))));
    let [attributes, types] =
        ['#', '!'].map(|sigil| Vec::from_iter(names.iter().filter(|name| name.starts_with(sigil)).cloned()).join(", "));
    let names = names.join(" ");
    let module = format!(
        "{VALUES}module attributes {{irkind.attributes = [{attributes}], irkind.names = \"{names} \", \
         irkind.types = tuple<{types}>}} {{}} loc(unknown)"
    );
    let file = save(&aliases);
    let [ours, theirs] = [&file, module.as_bytes()].map(|input| String::from_utf8(mlir_opt(&[], input)).unwrap());
    assert_eq!(ours, theirs);
    assert!(file.len() <= mlir_opt(&["--emit-bytecode"], module.as_bytes()).len());
}

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn we_read_every_version_that_mlir_writes() {
    let ctx = context();
    let aliases = ctx.parse_aliases(VALUES).unwrap();
    for version in 0..=irkind_bytecode::VERSION {
        let file = mlir_opt(&["--emit-bytecode", &format!("--emit-bytecode-version={version}")], &save(&aliases));
        check_holds(&file, &aliases);
        let reader = Reader::new(&ctx, file).unwrap();
        let module = reader.operation_names().next().unwrap();
        assert_eq!((reader.version(), module.name), (version, &b"module"[..]));
        assert_eq!(module.is_registered, (version >= 5).then_some(true));
    }
}

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn what_mlir_cannot_express_survives_its_rewriting() {
    for text in NOT_PORTABLE {
        let ctx = context();
        let aliases = ctx.parse_aliases(text).unwrap();
        check_holds(&mlir_opt(&["--emit-bytecode"], &save(&aliases)), &aliases);
    }
}

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn the_resources_of_tools_are_passed_over() {
    let text = r#"module attributes {t.w = dense_resource<w> : tensor<i8>} {}
        {-# external_resources: { tool: { flag: true, note: "text", data: "0x0800000001" } },
            dialect_resources: { builtin: { w: "0x0100000007" } } #-}"#;
    let ctx = context();
    let mut reader = Reader::new(&ctx, mlir_opt(&["--emit-bytecode"], text.as_bytes())).unwrap();
    let resource = |attr: irkind::Attribute| attr.dyn_cast::<irkind_builtin::DenseResourceElementsAttr>()?.blob();
    let blob = (0..reader.attribute_count()).find_map(|index| resource(reader.attribute(index).unwrap()));
    assert_eq!(blob.as_deref(), Some(&[7][..]));
}
