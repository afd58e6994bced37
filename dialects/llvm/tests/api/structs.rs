//! The life of an identified struct, and what all structs have in common.

use crate::context;
use irkind::{Replacer, Type};
use irkind_builtin::IntegerType;
use irkind_llvm::{IdentifiedStructType, StructBody, StructType, VoidType};

#[test]
fn the_abstract_kind_reads_both_kinds() {
    let ctx = context();
    let check = |text: &str, name: Option<&str>, fields: Option<usize>, is_packed: bool| {
        let ty: StructType = ctx.parse(text).unwrap();
        assert_eq!((ty.name(), ty.fields().map(<[_]>::len), ty.is_packed()), (name.map(Into::into), fields, is_packed));
    };
    check("!llvm.struct<()>", None, Some(0), false);
    check("!llvm.struct<packed (i1, i2)>", None, Some(2), true);
    check(r#"!llvm.struct<"p", packed (i1)>"#, Some("p"), Some(1), true);
    check(r#"!llvm.struct<"", opaque>"#, Some(""), None, false);
}

#[test]
fn a_struct_stays_open_until_it_is_defined_or_declared_opaque() {
    let ctx = context();
    let open = IdentifiedStructType::get(&ctx, "open");
    assert!(open.set_fields(&[VoidType::get(&ctx).into()]).is_err());
    let text = open.to_string();
    assert_eq!((text.as_str(), open.body()), (r#"!llvm.struct<"open", opaque>"#, None));
    assert_eq!(ctx.parse(&text), Ok(open));
    assert_eq!(open.body(), Some(StructBody::Opaque));
    assert!(open.set_fields(&[]).is_err());
}

#[test]
fn a_failed_parse_leaves_no_body() {
    let ctx = context();
    let inner = r#"struct<"q", (struct<"p">)>, struct<"r", opaque>"#;
    for end in [", void)>", ")", ")> ?"] {
        assert!(ctx.parse_type(&format!(r#"!llvm.struct<"p", ({inner}{end}"#)).is_err());
        assert!(["p", "q", "r"].iter().all(|name| IdentifiedStructType::get(&ctx, name).body().is_none()));
    }
    assert!(ctx.parse_type(r#"!llvm.struct<"p", (struct<"q", (i1)>, struct<"r", ()>)>"#).is_ok());
}

#[test]
fn a_cycle_is_rewritten_under_new_names() {
    let ctx = context();
    let text = r#"!llvm.struct<"p", (struct<"q", packed (i32, struct<"p">)>, struct<"same", (struct<"same">)>)>"#;
    let ty: Type = ctx.parse_type(text).unwrap();
    let mut widen = Replacer::new(&ctx).rule(|ty: IntegerType| IntegerType::get(&ctx, ty.width() * 2));
    assert!(widen.replace(ty).is_err());
    let mut widen =
        widen.rename(|old: IdentifiedStructType| IdentifiedStructType::get(&ctx, &old.name().to_ascii_uppercase()));
    let expected = r#"!llvm.struct<"P", (struct<"Q", packed (i64, struct<"P">)>, struct<"same", (struct<"same">)>)>"#;
    assert_eq!(widen.replace(ty).unwrap().to_string(), expected);
    assert_eq!(ty.to_string(), text);
}
