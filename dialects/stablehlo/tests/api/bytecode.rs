//! The binary encodings, beside jaxlib's and beside those of older releases.

use super::{OTHER_VALUES, VALUES, context, file_of, parse, texts_in};
use irkind::Context;

/// `jaxlib.mlirbc` is `file_of` the values after jaxlib's `ir.Module.parse(file).operation.write_bytecode(out)`.
#[test]
fn what_jaxlib_wrote_is_read() {
    assert_eq!(texts_in(include_bytes!("jaxlib.mlirbc").to_vec()), VALUES.lines().collect::<Vec<_>>());
}

#[test]
fn values_are_written_in_their_encodings_and_read_back() {
    let ctx = context();
    let has_no_encoding = ["#chlo.ragged_dot", "#chlo<precision", "#sdy.propagation_edges", "#sdy<edge_value_ref"];
    for text in VALUES.lines().chain(OTHER_VALUES.lines()) {
        let file = file_of(&ctx, [parse(&ctx, text)]);
        let has_text =
            ["hlo.", "hlo<", "sdy.", "sdy<"].iter().any(|name| String::from_utf8_lossy(&file).contains(name));
        assert_eq!(has_text, has_no_encoding.iter().any(|start| text.contains(start)), "{text}");
        assert_eq!(texts_in(file), [text]);
    }
}

/// Stands in for releases other than jaxlib's, by writing any varints as an entry.
macro_rules! release {
    ($module:ident = $name:literal) => {
        mod $module {
            use irkind::AnyHandle;
            use irkind_bytecode::{Decoder, Encoder, Encodings, Result};

            #[irkind::dialect(name = $name, kinds(EntryAttr), interfaces(Encodings))]
            pub struct Release;

            #[irkind::attr_def(dialect = Release, mnemonic = "entry")]
            pub struct EntryAttr<'c>(&'c [u64]);

            impl Encodings for Release {
                fn write<'a>(&self, value: AnyHandle<'a>, encoder: &mut Encoder<'a>) -> bool {
                    let (&code, rest) = value.cast::<EntryAttr>().value().split_first().unwrap();
                    encoder.attempt(code, |encoder| rest.iter().for_each(|&number| encoder.write(number)))
                }

                fn read<'a>(&self, _: irkind::Root, decoder: &mut Decoder<'a>) -> Result<AnyHandle<'a>> {
                    let numbers: Vec<u64> = std::iter::from_fn(|| decoder.read().ok()).collect();
                    Ok(EntryAttr::get(decoder.context(), &numbers).into())
                }
            }
        }
    };
}

release!(stablehlo = "stablehlo");
release!(vhlo = "vhlo");

/// A signed number `n` is the varint `2n` here, and a list starts with its length.
#[test]
fn retired_layouts_and_codes_are_read() {
    let ctx = Context::new();
    let entries = [
        stablehlo::EntryAttr::get(&ctx, &[7, 1, 2, 1, 4, 2, 6, 8, 10]).into(),
        stablehlo::EntryAttr::get(&ctx, &[11, 0, 1, 2, 0, 0]).into(),
        stablehlo::EntryAttr::get(&ctx, &[0, 1, 2, 4, 1, 6, 0]).into(),
        vhlo::EntryAttr::get(&ctx, &[0, 1, 2, 4, 0, 1]).into(),
    ];
    let expected = [
        "#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [2], start_index_map = [3, 4], index_vector_dim = 5>",
        "#stablehlo.scatter<inserted_window_dims = [1]>",
        "#stablehlo.result_alias<tuple_indices = [1], result_index = [2, 3]>",
        "#vhlo.result_alias_v1<argTupleIndices = [1], resultIndex = 2, resultTupleIndices = [], isMustAlias = true>",
    ];
    assert_eq!(texts_in(file_of(&ctx, entries)), expected);
}

#[test]
fn damaged_files_give_errors_and_no_panic() {
    let (ctx, file, mut failures) = (context(), include_bytes!("jaxlib.mlirbc"), 0);
    for position in 0..file.len() {
        let mut damaged = file.to_vec();
        damaged[position] ^= 2 << (position % 7);
        let read = irkind_bytecode::Reader::new(&ctx, damaged).and_then(|mut reader| reader.aliases());
        failures += usize::from(read.is_err());
    }
    assert!(failures > file.len() / 4, "only {failures} of {} files were refused", file.len());
}
