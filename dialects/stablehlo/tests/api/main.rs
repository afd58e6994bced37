//! The four dialects, through the public API.

mod bytecode;
mod editing;
mod text;

use irkind::{Aliases, Attribute, Context};

/// A value of every kind that jaxlib 0.10.2 has, one to a line, as jaxlib prints it.
const VALUES: &str = include_str!("values.txt");

/// Values that jaxlib does not keep: it lacks their kind or encoding, or cannot parse its own text for them.
const OTHER_VALUES: &str = r#"#stablehlo.result_alias<result_index = [0]>
#stablehlo.result_alias<tuple_indices = [1], result_index = [2, 3, 4], must_alias>
#vhlo.result_alias_v1<argTupleIndices = [1], resultIndex = 2, resultTupleIndices = [], isMustAlias = true>
#vhlo.float_v1<1.000000e-01 : !vhlo.f32_v1>
#vhlo.float_v1<0xFF80 : !vhlo.bf16_v1>
#vhlo.integer_v1<-2 : i2>
#vhlo.integer_v1<true>
!vhlo.tuple_v1<>
#sdy.sharding<@mesh, [{}], unreduced=min{"b"}>
#sdy.op_sharding_rule<()->()>
#sdy<dim_mapping ij>
#sdy<edge_value_ref result-2>"#;

fn context() -> Context {
    let ctx = Context::new();
    irkind_stablehlo::load(&ctx);
    ctx
}

fn parse<'c>(ctx: &'c Context, text: &str) -> Attribute<'c> {
    ctx.parse_attribute(text).unwrap_or_else(|error| panic!("{error}"))
}

/// A bytecode file with these values, named `a0`, `a1` and so on.
fn file_of<'c>(ctx: &'c Context, values: impl IntoIterator<Item = Attribute<'c>>) -> Vec<u8> {
    let (mut aliases, mut file) = (Aliases::new(ctx), Vec::new());
    values.into_iter().enumerate().for_each(|(index, value)| aliases.insert(&format!("a{index}"), value).unwrap());
    irkind_bytecode::write(&aliases, &mut file).unwrap();
    file
}

/// The text of each value in such a file, read in a new context.
fn texts_in(file: Vec<u8>) -> Vec<String> {
    let ctx = context();
    let aliases = irkind_bytecode::Reader::new(&ctx, file).unwrap().aliases().unwrap();
    (0..).map_while(|index| aliases.attribute(&format!("a{index}"))).map(|value| value.to_string()).collect()
}
