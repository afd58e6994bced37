//! Encodings differ between versions, and a file that does not tell its version is never guessed at.

use crate::{
    damage::file_of,
    support::{check_holds, contains, context, save},
};
use irkind::{Attribute, Context};
use irkind_bytecode::{MlirRelease, Reader, Result, Writer};

/// Declares a dialect `toy`, whose `#toy.span<start, end>` has these rows, and a function that makes its context.
macro_rules! toy {
    ($name:ident $versioning:tt $($rows:tt)*) => {
        fn $name() -> Context {
            #[irkind::dialect(name = "toy", kinds(SpanAttr, FixedAttr), interfaces(irkind_bytecode::Encodings))]
            struct Toy;

            #[irkind::attr_def(dialect = Toy, mnemonic = "span")]
            struct SpanAttr {
                start: u32,
                end: u32,
            }

            #[irkind::attr_def(dialect = Toy, mnemonic = "fixed")]
            struct FixedAttr;

            irkind_bytecode::encodings! { Toy $versioning: 1 => FixedAttr {}, $($rows)* }
            let ctx = context();
            ctx.load::<Toy>();
            ctx
        }
    };
}

toy!(first [version = 0] 0 => SpanAttr { start, end });
toy!(second [version = 1] 0 => SpanAttr { start, end } in ..1, 0 => SpanAttr { end, start } in 1..);
toy!(upstream [version = MlirRelease] 0 => SpanAttr { start, end } in ..=22, 0 => SpanAttr { end, start } in 24..);

const SPAN: &str = "#toy.span<1, 2>";

/// A file whose one attribute has this text.
fn file(ctx: &Context, text: &str, set_up: impl FnOnce(&mut Writer<'_>)) -> Vec<u8> {
    let (mut writer, mut file) = (Writer::new(ctx), Vec::new());
    set_up(&mut writer);
    writer.add(ctx.parse_attribute(text).unwrap()).unwrap();
    writer.finish().unwrap().write(&[], &[], &mut file).unwrap();
    file
}

fn read(ctx: &Context, file: &[u8]) -> Result<String> {
    Reader::new(ctx, file.to_vec())?.attribute(0).map(|attr: Attribute| attr.to_string())
}

fn with_producer(file: &[u8], producer: &str) -> Vec<u8> {
    let end = file.iter().position(|&byte| byte == 0).unwrap();
    [&file[..5], producer.as_bytes(), &file[end..]].concat()
}

#[test]
fn a_dialect_reads_its_earlier_versions_and_refuses_later_ones() {
    let (old, new) = (file(&first(), SPAN, |_| {}), file(&second(), SPAN, |_| {}));
    assert!(!contains(&old, "span") && !contains(&new, "span"));
    assert_eq!([&old, &new].map(|file| read(&second(), file).unwrap()), [SPAN; 2]);
    let error = read(&first(), &new).unwrap_err();
    assert!(error.message().contains("from `irkind`, and gives the dialect the version 1"), "{error}");

    let downgraded = file(&second(), SPAN, |writer| writer.set_dialect_version("toy", &[1]));
    assert_eq!(read(&first(), &downgraded).unwrap(), SPAN);
}

#[test]
fn the_producer_and_the_builtin_version_tell_the_release() {
    let cases = [
        (22, "MLIR22.1.0", true),
        (22, "MLIR22.0.0git", true),
        (22, "MLIR23.0.0git", false),
        (22, "MLIR24.0.0git", false),
        (22, "StableHLO_v1.0.0", false),
        (24, "MLIR24.0.0git", true),
        (24, "MLIR23.1.0", false),
        (24, "MLIR25.0.0git", false),
        (24, "irkind", false),
    ];
    for (release, producer, is_told) in cases {
        let ctx = upstream();
        let read = |text| {
            let file = file(&ctx, text, |writer| writer.set_mlir_version(release));
            assert_eq!(read(&ctx, &file).unwrap(), text);
            read(&ctx, &with_producer(&file, producer))
        };
        assert_eq!(read("#toy.fixed").unwrap(), "#toy.fixed");
        match read(SPAN) {
            Ok(text) => assert!(is_told && text == SPAN, "{producer}: {text}"),
            Err(error) => assert!(!is_told && error.message().contains(producer), "{producer}: {error}"),
        }
    }
}

#[test]
fn a_producer_that_tells_no_release_gets_text() {
    for (producer, is_text) in [("toyc", true), ("toyc for MLIR22", false)] {
        let file = file(&upstream(), SPAN, |writer| writer.set_producer(producer));
        assert_eq!(Reader::new(&upstream(), file.clone()).unwrap().producer(), producer.as_bytes());
        assert_eq!((read(&upstream(), &file).unwrap().as_str(), contains(&file, "span")), (SPAN, is_text));
    }
}

#[test]
fn newer_builtin_codes_are_written_only_for_24() {
    let ctx = context();
    let mut aliases =
        ctx.parse_aliases("!a = tuple<token, tf32, memref<2xf4E2M1FN, strided<[?], offset: 3>>>").unwrap();
    for release in [22, 23, 24] {
        aliases.set_mlir_version(release);
        let file = save(&aliases);
        check_holds(&file, &aliases);
        assert_eq!(["token", "tf32", "f4E2M1FN", "strided"].map(|text| contains(&file, text)), [release < 24; 4]);
    }
}

#[test]
fn the_affine_encodings_of_24_are_read() {
    let cases: [(&[u64], &str); 5] = [
        (&[23, 8], "affine_map<(d0, d1) -> (d0, d1)>"),
        (&[23, 13, 1, 0, 2], "affine_map<(d0, d1, d2) -> (d1, d0, d2)>"),
        (&[23, 14, 2, 2, 0], "affine_map<(d0, d1, d2) -> (d2, d0)>"),
        (&[23, 7, 1, 2, 3, 4, 0, 0, 2, 6, 1, 0, 6, 0, 0, 2, 8], "affine_map<(d0)[s0] -> (d0 * 3 + s0, d0 floordiv 4)>"),
        (&[24, 1, 0, 1, 0, 0, 0], "affine_set<(d0) : (d0 == 0)>"),
    ];
    for (numbers, text) in cases {
        assert_eq!(read(&context(), &file_of(&[numbers.to_vec()], &[])).unwrap(), text);
    }
}
