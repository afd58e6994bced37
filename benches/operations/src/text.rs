//! Parsing and printing, kind by kind, and a host's own files.

use crate::{
    inputs::{FEW, LARGE, context, numbered, properties, random, real, table},
    rows::{Rows, checksum, timed, timed_values},
};
use irkind::{Aliases, Attribute, Context};
use irkind_builtin::{Blob, DenseElementsAttr, DenseResourceElementsAttr, FileLineColLoc, Resource};
use irkind_llvm::Llvm;
use std::fmt::Write;

/// Adds the rows `parse_NAME`, which parses each text into a fresh context, and `print_NAME`.
fn parse_and_print(rows: &Rows, name: &str, what: &str, texts: &[String]) {
    let context = || {
        let ctx = context();
        if texts[0].starts_with("!llvm") {
            ctx.load::<Llvm>();
        }
        ctx
    };
    rows.passes(&format!("parse_{name}: parse {what}"), texts.len(), || {
        let ctx = context();
        timed_values(texts.len(), |i| ctx.parse_attribute(&texts[i]).unwrap())
    });
    let (ctx, mut printed) = (context(), String::new());
    let values = Vec::from_iter(texts.iter().map(|text| ctx.parse::<Attribute>(text).unwrap()));
    rows.passes(&format!("print_{name}: print it"), values.len(), || {
        printed.clear();
        (timed(|| values.iter().for_each(|value| write!(printed, "{value}").unwrap())).0, checksum([&printed]))
    });
}

pub fn text(rows: &Rows, ctx: &Context) {
    let each = |name, what, text| parse_and_print(rows, name, what, &table(FEW, |i| numbered(text, i)));
    each("memref", "a memref type with a layout", "memref<Nx?x8xf32, strided<[?, 8, 1], offset: N>, 3>");
    each("dictionary", "a dictionary of four entries", r#"{name = "fN", align = N : i32, pure, callee = @m::@fN}"#);
    each("location", "a call site", r#"loc(callsite("fN"("lib/ops.py":N:8) at "main.py":N:12))"#);
    each("affine_map", "an affine map", "affine_map<(i, j)[n] -> (i * N + j floordiv 4, j mod 4 + n)>");
    each("dense_array", "an array of six `i64`s", "array<i64: N, 1, -1, 224, N, 3>");
    each("f64", "an `f64` of 16 digits", "0.3183098861837N");
    each("f16", "an `f16`", "N.37 : f16");
    each("wide_integer", "an `i256`", "N1234567890123456789012345678901234567890123456789 : i256");
    each("string", "a string with escapes", r#""line N of a message,\0A\09with \22quotes\22 and a tab""#);
    each("sparse", "a sparse constant", "sparse<[[0, 1], [2, N], [3, 0]], [1.5, 2.5, N.0]> : tensor<4x2000xf32>");
    each("opaque", "a type of a dialect that is not loaded", "!torch.vtensor<[N,3,224,224],f32>");
    each("struct", "a recursive LLVM struct", r#"!llvm.struct<"nodeN", (i32, ptr, struct<"nodeN">)>"#);

    let flags = table(100, |i| {
        let list = table(100, |k| (random(100 * i + k) % 2 == 1).to_string()).join(", ");
        format!("dense<[{list}]> : tensor<100xi1>")
    });
    parse_and_print(rows, "booleans", "a list of 100 booleans", &flags);
    let weights = DenseElementsAttr::tensor(ctx, &[LARGE as i64], &table(LARGE, real)).unwrap();
    parse_and_print(rows, "hex", "a million `f32`s in hex", &[weights.to_string()]);
}

/// MLIR's rows print a module of operations that it does not know, in its generic form.
pub fn files(rows: &Rows, ctx: &Context) {
    let print = |row: &str, operations: &[(Attribute, FileLineColLoc)]| {
        rows.passes(row, operations.len(), || {
            let mut file = Vec::new();
            let (seconds, outcome) = timed(|| {
                Aliases::new(ctx).write_with(&mut file, |printer| {
                    for &(value, place) in operations {
                        printer.write("  \"host.op\"() {value = ");
                        printer.print(value);
                        printer.write("} : () -> () loc(");
                        printer.print(place);
                        printer.write(")\n");
                    }
                })
            });
            outcome.unwrap();
            (seconds, String::from_utf8(file).unwrap().matches("host.op").count() as u64)
        });
    };
    let place = |i| FileLineColLoc::get(ctx, "model.py", i as u32 / 4 + 1, 8);
    let operations = table(10 * FEW, |i| (properties(ctx, i).into(), place(i)));
    print("host_file: print a host's file of 100 operations with aliases, for each", &operations[..100]);
    print("host_file_large: the same, of 10,000", &operations);

    let weights = Resource::new("weights", Blob::from(table(LARGE, real)));
    let weights = DenseResourceElementsAttr::get(ctx, ctx.parse_type("tensor<1000000xf32>").unwrap(), &weights);
    print("host_file_resource: the same, of one with a resource of 4 MB", &[(weights.into(), place(0))]);
}
