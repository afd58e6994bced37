//! A compiler's own files, which hold our values among its operations.

use crate::support::*;
use irkind::{save::Defined, *};
use std::io;

#[test]
fn a_host_prints_its_values_through_aliases() {
    let ctx = context();
    let long = "tuple<tensor<1000x1000xf32>, tensor<2000x2000xf32>, i1>";
    let resources = "\n{-#\n  dialect_resources: {\n    builtin: {\n      w: \"0x0100000007\"\n    }\n  }\n#-}\n";
    let source = format!("#all = [{long}, loc(\"f\":1:2), dense_resource<w> : tensor<1xi8>] {resources}");
    let all = ctx.parse_aliases(&source).unwrap().attribute("all").unwrap().sub_elements();
    let (ty, mut file) = (ctx.parse_type(long).unwrap(), Vec::new());
    let mut aliases = Aliases::new(&ctx);
    aliases.insert("bit", ctx.parse_type("i1").unwrap()).unwrap();
    aliases
        .write_with(&mut file, |printer| {
            printer.write("op ");
            printer.list("(", &[ty, ty], ") ");
            printer.list("[", &[all[1].cast::<Attribute>(), all[2].cast()], "]\n");
        })
        .unwrap();
    assert_eq!(
        String::from_utf8(file).unwrap(),
        format!(
            "!bit = i1\n!type0 = {}\n#loc = loc(\"f\":1:2)\nop (!type0, !type0) [#loc, dense_resource<w> : tensor<1xi8>]\n{resources}",
            long.replace("i1>", "!bit>")
        )
    );
}

#[test]
fn a_host_learns_what_was_defined() {
    let ctx = context();
    let aliases = ctx.parse_with("!a = i1 {-# #-} op", |parser| {
        let i1 = parser.context().parse("i1")?;
        assert_eq!(parser.parse_definition()?, Some(Defined::Alias("a", i1)));
        assert_eq!([parser.parse_definition()?, parser.parse_definition()?], [Some(Defined::Resources), None]);
        assert_eq!([parser.alias("!a"), parser.alias("#a")], [Some(i1), None]);
        Ok(parser.aliases(&ctx)?)
    });
    assert_eq!(aliases.unwrap().to_text().unwrap(), "!a = i1\n");
}

#[test]
fn errors_reach_the_host() {
    let (ctx, other) = (context(), context());
    let (ty, stranger) = (ctx.parse_type("tuple<i1, i1>").unwrap(), other.parse_type("i1").unwrap());
    let aliases = Aliases::new(&ctx);
    let full = aliases.write_with(&mut &mut [0; 4][..], |printer| printer.print(ty));
    assert_eq!(full.unwrap_err().kind(), io::ErrorKind::WriteZero);
    check_error(aliases.write_with(&mut io::sink(), |printer| printer.print(stranger)), "another context");
}

#[test]
fn a_host_can_spell_out_a_very_large_recursive_value() {
    let ctx = context();
    let record = crate::toy::StructType::get(&ctx, "wide");
    record.set_fields(&[record.into()]).unwrap();
    let (aliases, mut file) = (Aliases::new(&ctx), Vec::new());
    let print = |_: irkind::AnyHandle, printer: &mut irkind::Printer| printer.write(&"x".repeat(300_000));
    aliases.write_with(&mut file, |printer| printer.print_inline(record, print)).unwrap();
    assert!(file.ends_with(&[b'x'; 300_000]));
}
