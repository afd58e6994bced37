//! Elements whose data is owned outside the context.

use super::context;
use irkind::{Aliases, Context, Replacer, Type};
use irkind_builtin::*;
use std::sync::Arc;

fn pair<'c>(ctx: &'c Context, resource: &Resource) -> DenseResourceElementsAttr<'c> {
    DenseResourceElementsAttr::get(ctx, RankedTensorType::get(ctx, &[2], IntegerType::get(ctx, 16)), resource)
}

#[test]
fn a_file_keeps_data_and_sharing() {
    let ctx = context();
    let first = Resource::new("a w", Blob::from(vec![1i16, -2]));
    let second = Resource::new("a w", Blob::copy_of(&[3, 0, 4, 0], 64).unwrap());
    let resources = [&first, &second, &first, &Resource::new("a w$dup1", None)];
    let mut aliases = Aliases::new(&ctx);
    aliases.insert("all", ArrayAttr::get(&ctx, &resources.map(|resource| pair(&ctx, resource).into()))).unwrap();
    let text = aliases.to_text().unwrap();
    assert!(text.contains(r#""a w": "0x020000000100FEFF""#) && text.contains(r#""a w$dup1": "0x4000000003000400""#));

    let later = context();
    let loaded = later.parse_aliases(&text).unwrap();
    assert_eq!(loaded.to_text().unwrap(), text);
    let all = loaded.attribute("all").unwrap().sub_elements();
    let [a, b, again, empty] = [0, 1, 2, 3].map(|index| all[index].cast::<DenseResourceElementsAttr>());
    assert!(a == again && a != b && empty.blob().is_none());
    assert_eq!([a, b, empty].map(|attr| attr.resource().0.name()), ["a w", "a w", "a w$dup1"]);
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
    assert!(parses(r#"w: "0x01000000", v: "0x0000200007""#));
    for entries in [
        r#"w: "0x0100""#,
        r#"w: "0x03000000""#,
        r#"w: "0x0000008007""#,
        r#"w: "01000000""#,
        "w: 1",
        r#"w: "0x01000000", w: "0x01000000""#,
    ] {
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

#[test]
fn the_type_may_change_if_the_bytes_keep_their_meaning() {
    let ctx = context();
    let follows = |from: &str, to: &str, bytes: &[u8]| {
        let [old, new]: [Type; 2] = [from, to].map(|ty| ctx.parse(ty).unwrap());
        let resource = Resource::new("w", Blob::copy_of(bytes, 1).unwrap());
        let attr =
            |element| DenseResourceElementsAttr::get(&ctx, RankedTensorType::get(&ctx, &[1], element), &resource);
        let replaced = Replacer::new(&ctx).rule(|ty: Type| (ty == old).then_some(new)).replace(attr(old));
        replaced.map(|replaced| assert_eq!(replaced, attr(new))).is_ok()
    };
    assert!(follows("si8", "i8", &[0xFE]) && follows("index", "i64", &[0xFF; 8]) && follows("ui8", "i8", &[0x7F]));
    assert!(follows("complex<i8>", "complex<si8>", &[0xFE, 1]) && follows("!a.b", "!a.c", &[1]));
    assert!(!follows("ui8", "i8", &[0xFE]) && !follows("i8", "i16", &[1]) && !follows("f16", "bf16", &[0, 0]));
    assert!(!follows("!a.b", "i8", &[1]) && !follows("i8", "!a.b", &[1]) && !follows("i8", "complex<i8>", &[1]));
}

#[test]
fn a_blob_has_the_alignment_that_it_reports() {
    for alignment in (0..=21).map(|power| 1 << power) {
        for blob in [Blob::copy_of(&[1, 2], alignment), Blob::from_owner(Vec::new(), alignment)].map(Result::unwrap) {
            assert_eq!((blob.alignment(), blob.as_ptr().addr() % alignment as usize), (alignment, 0));
        }
    }
    assert!(Blob::copy_of(&[1], 2 * Blob::MAX_COPY_ALIGNMENT).is_err());
}

#[test]
fn many_small_blobs_with_a_large_alignment_load() {
    let (ctx, alignment) = (context(), Blob::MAX_COPY_ALIGNMENT);
    let attr = |_| pair(&ctx, &Resource::new("w", Blob::copy_of(&[1, 0, 2, 0], alignment).unwrap()));
    let mut aliases = Aliases::new(&ctx);
    aliases.insert("all", ArrayAttr::from_values(&ctx, (0..1000).map(attr)).unwrap()).unwrap();
    let later = context();
    let all: ArrayAttr = later.parse_aliases(&aliases.to_text().unwrap()).unwrap().attribute("all").unwrap().cast();
    assert_eq!(all.fingerprint(), aliases.attribute("all").unwrap().fingerprint());
    let blob = all[999].cast::<DenseResourceElementsAttr>().blob().unwrap();
    assert_eq!((blob.as_slice::<i16>(), blob.as_ptr().addr() % alignment as usize), (Some(&[1, 2][..]), 0));
}

#[test]
fn a_failed_parse_releases_its_blobs() {
    let ctx = context();
    let text = r#"dense_resource<w> : tensor<1xi8> {-# dialect_resources: {builtin: {w: "0x0100000007"}} #-}"#;
    for unwinds in [false, true] {
        let mut seen = None;
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            ctx.parse_with(text, |parser| {
                let attr = *seen.insert(parser.parse_for::<DenseResourceElementsAttr>(&ctx)?);
                parser.parse_definition()?;
                assert_eq!(*attr.blob().unwrap(), [7]);
                if unwinds { std::panic::resume_unwind(Box::new(())) } else { parser.expect("more") }
            })
        }));
        assert_eq!(outcome.ok().map(|outcome| outcome.is_err()), (!unwinds).then_some(true));
        assert!(seen.unwrap().blob().is_none());
    }
}

#[test]
fn elided_resources_of_different_texts_stay_apart() {
    let (ctx, text) = (context(), "dense_resource<__elided__> : tensor<1xi8>");
    let [first, second] = [(); 2].map(|()| ctx.parse_attribute(text).unwrap());
    let expected = format!("[{text}, {text}, {}]", text.replace("__>", "__$dup1>"));
    assert_eq!(ArrayAttr::get(&ctx, &[first, first, second]).to_string(), expected);
}
