//! The types in MLIR's own bytecode.
#![cfg(feature = "bytecode")]

use irkind::{Aliases, Context, Type};
use irkind_bytecode::Reader;

/// The types that MLIR 24 wrote to `mlir-24.mlirbc`.
const TYPES: [&str; 9] = [
    "!quant.uniform<u8:f32:{0:1}, {1.0:200, 2.0:128}>",
    "!quant.uniform<ui32:f32:{0:1}, {1.0:4294967295, 2.0:7}>",
    "!quant.uniform<u1:f32:{0:1}, {1.0:1, 2.0}>",
    "!quant.uniform<i4:f128:{0:1}, {0.1:-8, 2.0:7}>",
    "!quant.uniform<i8:!llvm.ppc_fp128:{0:1}, {0.1, 2.0:-3}>",
    "!quant.uniform<i8:!llvm.ppc_fp128:{0:1}, {0.5, 0.5}>",
    "!quant.uniform<f8E5M2<-448:448>:bf16, 0.5>",
    "!quant.uniform<!quant.quantile<ui1:f16, {-1.0,0.123456789123}>:f32:0, {0.5, 2.0}>",
    "!quant.any<!quant.quantile<si2:f16, {-1.0,0.0,1.0}, <-1:1>><0:1>>",
];

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_quant::Quant>();
    ctx.load::<irkind_llvm::Llvm>();
    ctx
}

#[track_caller]
fn check_has_all(file: Vec<u8>) {
    let ctx = context();
    let mut reader = Reader::new(&ctx, file).unwrap();
    let types: Vec<Type> = (0..reader.type_count()).map(|index| reader.ty(index).unwrap()).collect();
    for text in TYPES {
        assert!(types.contains(&ctx.parse_type(text).unwrap()), "{text}");
    }
}

#[test]
fn mlirs_file_is_read_as_the_types_that_it_was_given() {
    check_has_all(include_bytes!("mlir-24.mlirbc").to_vec());
}

#[test]
fn what_is_written_for_any_release_loads() {
    for version in 22..=24 {
        let (ctx, mut file) = (context(), Vec::new());
        let mut aliases = Aliases::new(&ctx);
        aliases.set_mlir_version(version);
        for (index, text) in TYPES.iter().enumerate() {
            aliases.insert(&format!("t{index}"), ctx.parse_type(text).unwrap()).unwrap();
        }
        irkind_bytecode::write(&aliases, &mut file).unwrap();
        check_has_all(file);
    }
}
