//! Replacing the weights, types and shardings of a file.

use super::{context, file_of, parse, texts_in};
use irkind::{Context, Replacer};
use irkind_builtin::{BFloat16Type, DenseElementsAttr, FloatFormat, FloatValue};
use irkind_bytecode::Reader;
use irkind_stablehlo::{sdy, vhlo};

const WEIGHTS: &str = "#vhlo.tensor_v1<dense<[1.0, 2.5]> : tensor<2xf32>>";

/// The text of a value after its file has been rewritten.
fn rewritten<'c>(ctx: &'c Context, text: &str, mut replacer: Replacer<'c, '_>) -> irkind_bytecode::Result<String> {
    let mut out = Vec::new();
    Reader::new(ctx, file_of(ctx, [parse(ctx, text)]))?.rewrite(&mut replacer, &mut out)?;
    Ok(texts_in(out).remove(0))
}

#[test]
fn a_rule_for_dense_elements_edits_portable_weights() {
    let ctx = context();
    let double = Replacer::new(&ctx).rule(|dense: DenseElementsAttr| dense.map(dense.element_type(), |x: f32| x * 2.0));
    let expected = "#vhlo.tensor_v1<dense<[2.000000e+00, 5.000000e+00]> : tensor<2xf32>>";
    assert_eq!(rewritten(&ctx, WEIGHTS, double).unwrap(), expected);
}

#[test]
fn a_tensor_changes_its_type_only_together_with_its_data() {
    let ctx = context();
    let ty = |_: vhlo::FloatF32V1Type| vhlo::FloatBF16V1Type::get(&ctx);
    for half in [Replacer::new(&ctx).rule(ty), Replacer::new(&ctx).rule(narrow)] {
        let error = rewritten(&ctx, WEIGHTS, half).unwrap_err().to_string();
        assert!(error.contains("change both or neither"), "{error}");
    }
    let expected = "#vhlo.tensor_v1<dense<[1.000000e+00, 2.500000e+00]> : tensor<2xbf16>>";
    assert_eq!(rewritten(&ctx, WEIGHTS, Replacer::new(&ctx).rule(ty).rule(narrow)).unwrap(), expected);
}

fn narrow(dense: DenseElementsAttr<'_>) -> irkind::Result<DenseElementsAttr<'_>> {
    dense.map(BFloat16Type::get(dense.context()), |value: FloatValue| value.convert(FloatFormat::BF16).unwrap())
}

#[test]
fn a_number_keeps_its_value_in_another_type_or_fails() {
    let ctx = context();
    let narrow = |text| {
        let replacer = Replacer::new(&ctx)
            .rule(|_: vhlo::IntegerSI64V1Type| vhlo::IntegerSI8V1Type::get(&ctx))
            .rule(|_: vhlo::FloatF32V1Type| vhlo::FloatF16V1Type::get(&ctx));
        rewritten(&ctx, text, replacer).unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(narrow("#vhlo.integer_v1<-128>"), "#vhlo.integer_v1<-128 : i8>");
    assert!(narrow("#vhlo.integer_v1<128>").contains("128 is out of range"));
    assert_eq!(narrow("#vhlo.float_v1<0.5 : !vhlo.f32_v1>"), "#vhlo.float_v1<5.000000e-01 : !vhlo.f16_v1>");
    assert!(narrow("#vhlo.float_v1<0.1 : !vhlo.f32_v1>").contains("exactly"));
}

#[test]
fn a_rule_reaches_the_axes_of_a_sharding_in_a_portable_dictionary() {
    let ctx = context();
    let text = r#"#vhlo.dict_v1<{#vhlo.string_v1<"sdy.sharding"> = #sdy.sharding<@mesh, [{"x":(1)2, ?}]>}>"#;
    let dictionary = parse(&ctx, text).cast::<vhlo::DictionaryV1Attr>();
    assert!(dictionary.lookup("sdy.sharding").unwrap().isa::<sdy::TensorShardingAttr>());
    assert_eq!(dictionary.lookup("sdy"), None);

    let rename = Replacer::new(&ctx).rule(|axis: sdy::AxisRefAttr| axis.with_params(|axis| axis.name = "data"));
    assert_eq!(rewritten(&ctx, text, rename).unwrap(), text.replace(r#""x""#, r#""data""#));
}

#[test]
fn weights_are_read_and_written_again_with_no_copy() {
    const COUNT: i32 = 1 << 18;
    let source = context();
    let data = DenseElementsAttr::tensor(&source, &[COUNT.into()], &Vec::from_iter(0..COUNT)).unwrap();
    let weights = vhlo::TensorV1Attr::from_data(data).unwrap();
    // Two lengths of the entry before them put the weights at two alignments.
    for before in ["#vhlo.array_v1<[]>", "#vhlo.array_v1<[#vhlo.bool_v1<true>]>"] {
        let (ctx, file) = (context(), file_of(&source, [parse(&source, before), weights.into()]));
        let (mut out, expected, mut visits) = (Vec::with_capacity(file.len()), file.clone(), 0);
        let allocated = allocation_counter::measure(|| {
            let mut read = Replacer::new(&ctx).rule(|dense: DenseElementsAttr| {
                visits += usize::from(dense.values::<i32>().unwrap().eq(0..COUNT));
                dense
            });
            Reader::new(&ctx, file).unwrap().rewrite(&mut read, &mut out).unwrap();
        });
        assert!(allocated.bytes_total < expected.len() as u64 / 2, "{} bytes were allocated", allocated.bytes_total);
        assert!(visits == 1 && out == expected);
    }
}
