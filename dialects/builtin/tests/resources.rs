//! Elements whose data is owned outside the context.

use irkind::{Aliases, Context, Replacer};
use irkind_builtin::*;
use std::sync::Arc;

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    ctx
}

fn pair<'c>(ctx: &'c Context, resource: &Resource) -> DenseResourceElementsAttr<'c> {
    DenseResourceElementsAttr::get(ctx, RankedTensorType::get(ctx, &[2], IntegerType::get(ctx, 16)), resource)
}

#[test]
fn a_file_keeps_data_and_sharing() {
    let ctx = context();
    let first = Resource::new("a w", Blob::from(vec![1i16, -2]));
    let second = Resource::new("a w", Blob::copy_of(&[3, 0, 4, 0], 64).unwrap());
    let resources = [&first, &second, &first, &Resource::new("a w_1", None)];
    let mut aliases = Aliases::new(&ctx);
    aliases.insert("all", ArrayAttr::get(&ctx, &resources.map(|resource| pair(&ctx, resource).into()))).unwrap();
    let text = aliases.to_text().unwrap();
    assert!(text.contains(r#""a w": "0x020000000100FEFF""#) && text.contains(r#""a w_1": "0x4000000003000400""#));

    let later = context();
    let loaded = later.parse_aliases(&text).unwrap();
    assert_eq!(loaded.to_text().unwrap(), text);
    let all = loaded.attribute("all").unwrap().sub_elements();
    let [a, b, again, empty] = [0, 1, 2, 3].map(|index| all[index].cast::<DenseResourceElementsAttr>());
    assert!(a == again && a != b && empty.blob().is_none());
    assert_eq!(a.element(1), later.parse("-2 : i16").ok());
    assert_eq!(b.blob().unwrap().as_slice::<i16>(), Some(&[3, 4][..]));
    assert!(b.blob().unwrap().as_ptr().addr().is_multiple_of(64));
}

#[test]
fn releasing_frees_the_data_while_the_context_lives() {
    let (ctx, data) = (context(), Arc::<[u8]>::from([1, 0, 2, 0]));
    let attr = pair(&ctx, &Resource::new("w", Blob::from_owner(data.clone(), 1).unwrap()));
    assert_eq!(attr.blob().unwrap().as_ptr(), data.as_ptr());
    attr.resource().release();
    assert_eq!((Arc::strong_count(&data), attr.element(0)), (1, None));

    attr.resource().set_blob(Blob::from(vec![1i16, 2, 3]));
    assert_eq!(attr.element(0), None);
}

#[test]
fn bad_entries_are_refused() {
    let parses =
        |entries| context().parse_aliases(&format!("{{-# dialect_resources: {{builtin: {{{entries}}}}} #-}}")).is_ok();
    assert!(parses(r#"w: "0x01000000", v: "0x0000008007""#));
    for entries in
        [r#"w: "0x0100""#, r#"w: "0x03000000""#, r#"w: "01000000""#, "w: 1", r#"w: "0x01000000", w: "0x01000000""#]
    {
        assert!(!parses(entries), "{entries}");
    }
}

#[test]
fn the_data_is_never_read_as_another_type() {
    let ctx = context();
    let attr = pair(&ctx, &Resource::new("w", None));
    assert!(Replacer::new(&ctx).rule(|_: IntegerType| Float16Type::get(&ctx)).replace(attr).is_err());
    assert_eq!(Context::new().import(attr).unwrap().resource(), attr.resource());
}
