//! What is parsed, how it prints, and what is refused.

use super::{OTHER_VALUES, VALUES, context, parse};
use std::collections::HashSet;

#[test]
fn every_kind_prints_as_it_was_written() {
    let (ctx, mut seen, mut pending) = (context(), HashSet::new(), Vec::new());
    for text in VALUES.lines().chain(OTHER_VALUES.lines()) {
        assert_eq!(parse(&ctx, text).to_string(), text);
        pending.push(parse(&ctx, text).erase());
    }
    while let Some(value) = pending.pop() {
        irkind::assert_round_trip(value);
        seen.insert(value.descriptor().to_string());
        pending.extend(value.sub_elements());
    }
    for kind in ["stablehlo", "chlo", "vhlo", "sdy"].into_iter().flat_map(|dialect| ctx.kinds(dialect)) {
        assert!(kind.is_abstract() || seen.contains(&kind.to_string()), "no value has the kind `{kind}`");
    }
}

#[test]
fn other_spellings_are_read() {
    let ctx = context();
    let check = |text, expected: &str| assert_eq!(parse(&ctx, text).to_string(), expected);
    check("#stablehlo.type_extensions<bounds = [3, ?]>", "#stablehlo.bounds<3, ?>");
    check(
        "#stablehlo.gather<\r\n\tindex_vector_dim = 0, start_index_map = [1], // rows\r\n offset_dims = [],\r\n>",
        "#stablehlo.gather<start_index_map = [1]>",
    );
    check("#stablehlo.conv< [ b,f ] x [o,i] -> [f, b] >", "#stablehlo.conv<[b, f]x[o, i]->[f, b]>");
    check(
        "#stablehlo.conv<raw kernel_spatial_dimensions = [1], input_feature_dimension = 2, input_spatial_dimensions = [1],
            kernel_input_feature_dimension = 2, output_batch_dimension = 1, output_spatial_dimensions = [2],>",
        "#stablehlo.conv<[b, 0, f]x[o, 0, i]->[f, b, 0]>",
    );
    check("#vhlo.integer_v1<255 : i8>", "#vhlo.integer_v1<-1 : i8>");
    check("#vhlo.float_v1< 0.1 // rounded\n : !vhlo.f16_v1 >", "#vhlo.float_v1<9.997550e-02 : !vhlo.f16_v1>");
    check(r#"#sdy.mesh<["a"=2], device_ids=[0, 1]>"#, r#"#sdy.mesh<["a"=2]>"#);
    check(
        r#"#sdy.sharding<@m, [{ "a" : (1) 2 , ? } p1], unreduced = sum {"c"}, replicated = {"b"}>"#,
        r#"#sdy.sharding<@m, [{"a":(1)2, ?}p1], replicated={"b"}, unreduced={"c"}>"#,
    );
}

#[test]
fn invalid_values_are_refused_with_their_cause() {
    let ctx = context();
    let check = |text: &str, cause: &str| {
        let error = ctx.parse_attribute(text).expect_err(text);
        assert!(error.message().contains(cause), "{text}: {error}");
    };
    check("tensor<?xf32, #stablehlo.bounds<3, 4>>", "rank 1 has 2 bounds");
    check("tensor<?x2xf32, #stablehlo.bounds<3, 4>>", "dimension 1 is static");
    check("!stablehlo.future<f32>", "found `f32`");
    check("#stablehlo.conv<[b, 1, f]x[i, o]->[b, f]>", "the numbers from 0 up, each once");
    check("#stablehlo.conv<[b]x[i, o]->[b, f]>", "each once");
    check("#stablehlo.conv<[b, f]x[b, o]->[b, f]>", "expected `i`, `o` or a number");
    check("#stablehlo.conv<raw input_feature_dimension = 1>", "each dimension of the kernel");
    check("#stablehlo.conv<raw input_batch_dimension = 1, input_batch_dimension = 1>", "not given yet");
    check("#stablehlo.result_accuracy<ulps = 1, mode = <DEFAULT>>", "`DEFAULT` takes no tolerances");
    check("#stablehlo.result_accuracy<atol = -1.0, mode = <TOLERANCE>>", "negative");
    check("#stablehlo.mesh<axes=[], device_ids=dense<1.0> : tensor<f32>>", "must be integers");
    check(
        r#"#stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[]>, axes = [#stablehlo.axis_ref<name = "x">]>"#,
        r#"no axis "x""#,
    );
    check(&VALUES.lines().find(|line| line.contains("dot_algorithm")).unwrap().replace("= 6", "= 0"), "positive");

    check("!vhlo.tensor_v1<2xf32>", "expected a `vhlo` value, found `f32`");
    check("!vhlo.func_v1<(()) -> !stablehlo.token>", "expected a `vhlo` value");
    check("#vhlo.integer_v1<1 : i7>", "no type of numbers like `i7`");
    check("#vhlo.float_v1<1.0 : !vhlo.i8_v1>", "expected a float type");
    check("#vhlo.tensor_v1<dense<1> : vector<2xi8>>", "vector<2xi8>");

    check(r#"#sdy.mesh<["a"=0]>"#, "not positive");
    check(r#"#sdy.mesh<["a"=2, "a"=2]>"#, r#"two axes have the name "a""#);
    check(r#"#sdy.mesh<["a"=2], device_ids=[1]>"#, "2 devices has 1 ids");
    check(r#"#sdy.mesh<["a"=2], device_ids=[1, 1]>"#, "each once");
    check("#sdy.mesh<[], device_ids=[-1]>", "negative");
    check("#sdy.sharding<@a::@b, []>", "expected a mesh or the symbol of one");
    check("#sdy.sharding<@m, [{?}p01]>", "expected a priority");
    check(r#"#sdy.sharding<@m, [{?, "a"}]>"#, "expected `}`");
    check("#sdy.sharding<@m, [], unreduced=max{}>", "needs unreduced axes");
    check(r#"#sdy.sharding<@m, [], replicated={"a"}, replicated={"b"}>"#, "at most once");
    check("#sdy.op_sharding_rule<([ia])->([i])>", "expected a factor");
    check("#sdy.op_sharding_rule<([iz_9223372036854775807])->([i])>", "expected a factor");
    check("#sdy.op_sharding_rule<([i])->([i]) {j=2}>", "in order");
    check(r#"#sdy.propagation_edges<[{step-1 = [{"a" = result-0 -> [result-0]}]}]>"#, "same value twice");
    check("#sdy.propagation_edges<[{step-1 = []}, {step-1 = []}]>", "same index");
}

#[test]
fn a_portable_type_may_hold_values_of_unrelated_dialects() {
    let (ctx, text) = (context(), "!vhlo.func_v1<(!gpu.stream) -> !vhlo.tensor_v1<2x!vhlo.f32_v1, #gpu.tiled>>");
    ctx.allow_unregistered_dialects(true);
    assert_eq!(parse(&ctx, text).to_string(), text);
}
