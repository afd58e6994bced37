//! Lists the weights and shardings of a model that JAX exported, and rounds its `f32` weights to the nearest `bf16`.
//!
//! The weights stay `f32`, so the model takes and returns what it did before, and shows what `bf16` would cost it in
//! accuracy. Nothing here knows any operation: a file keeps its attributes in a table, and only that table is edited.
//!
//! 1. In Python, save the model: `Path("model.mlirbc").write_bytes(exported.mlir_module_serialized)`.
//! 2. Run `cargo run --release --example edit_model -- model.mlirbc rounded.mlirbc`. With one path, it only lists.
//! 3. Load it: `dataclasses.replace(exported, mlir_module_serialized=Path("rounded.mlirbc").read_bytes())`.

use irkind::{Attribute, Context, Replacer};
use irkind_builtin::{DenseElementsAttr, FloatFormat, FloatValue, TypeQueries};
use irkind_bytecode::Reader;
use irkind_stablehlo::{sdy, vhlo};
use std::{env, error::Error, fs};

/// Whether a constant looks like a weight. One number, even if it fills a tensor, is more likely a coefficient of a
/// formula. Tensors of `i64`, `index` and `i1` hold masks and the settings of operations, such as strides.
fn is_weight(constant: DenseElementsAttr) -> bool {
    let ty = constant.element_type();
    !(constant.is_splat() || ty.is_integer_of(64) || ty.is_index() || ty.is_integer_of(1))
}

fn describe(attr: Attribute) {
    // A portable artifact wraps each constant in a `vhlo` tensor, and plain bytecode has the builtin attribute itself.
    let constant = attr.dyn_cast::<vhlo::TensorV1Attr>().map(|tensor| tensor.data()).or(attr.dyn_cast());
    if let Some(weight) = constant.filter(|&constant| is_weight(constant)) {
        println!("weight    {}, {} bytes", weight.ty(), weight.data().len());
    } else if let Some(mesh) = attr.dyn_cast::<sdy::MeshAttr>() {
        println!("mesh      {mesh}");
    } else if let Some(sharding) = attr.dyn_cast::<sdy::TensorShardingAttr>() {
        let split = sharding.dim_shardings().iter().filter(|dimension| !dimension.axes().is_empty());
        println!(
            "sharding  {sharding}, which splits {} of {} dimensions",
            split.count(),
            sharding.dim_shardings().len()
        );
    }
}

fn nearest_bf16(number: f32) -> f32 {
    FloatValue::from(number).convert(FloatFormat::BF16).expect("`bf16` has infinities and NaNs").to_f32()
}

fn main() -> Result<(), Box<dyn Error>> {
    let (Some(input), output) = (env::args().nth(1), env::args().nth(2)) else {
        return Err("usage: edit_model INPUT [OUTPUT]".into());
    };

    // Load the dialects before you read, since each decodes its own entries.
    let ctx = Context::new();
    irkind_stablehlo::load(&ctx);

    // The reader takes the bytes over, and large weights stay in them with no copy.
    let bytes = fs::read(&input).map_err(|error| format!("cannot read {input}: {error}"))?;
    let mut reader = Reader::new(&ctx, bytes).map_err(|error| format!("{input}: {error}"))?;
    println!("producer  {}", reader.producer().escape_ascii());
    for index in 0..reader.attribute_count() {
        describe(reader.attribute(index)?);
    }
    let Some(output) = output else { return Ok(()) };

    // A replacer looks inside every attribute, so one rule serves both kinds of file. `None` keeps a constant as it is.
    let mut round = Replacer::new(&ctx).rule(|weight: DenseElementsAttr| {
        let is_f32 = weight.values::<f32>().is_some();
        (is_f32 && is_weight(weight)).then(|| weight.map(weight.element_type(), nearest_bf16))
    });

    // Each entry keeps its index, so the operations that refer to it are passed through unread.
    let mut rounded = Vec::new();
    reader.rewrite(&mut round, &mut rounded)?;
    fs::write(&output, rounded).map_err(|error| format!("cannot write {output}: {error}"))?;
    println!("wrote     {output}");
    Ok(())
}
