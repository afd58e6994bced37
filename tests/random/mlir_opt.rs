//! MLIR reads our alias files, and we read what it prints back to the same values.

use crate::{
    compare::{Blobs, check_same},
    generator::{Unseen, context, generate, sigil},
    mlir_limits::mlir_takes,
    round_trips::save,
};
use irkind::{AnyHandle, Context, ParseError, Root};
use irkind_builtin::{AffineExpr, DictionaryAttr, TypeAttr};
use std::{
    io::Write,
    process::{Command, Stdio},
};

const SEEDS: u64 = 40;

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn values_survive_mlir_opt() {
    let mut unseen = Unseen::of_mlir_22();
    for seed in 0..SEEDS {
        let ctx = context();
        let mut values = generate(&ctx, seed, 250, mlir_takes);
        // MLIR has no text for an expression on its own.
        values.retain(|value| !value.isa::<AffineExpr>());
        unseen.see(&values);
        let output = mlir_opt(&[], (save(&ctx, &values) + &module(&values)).as_bytes());
        let output = String::from_utf8(output.unwrap_or_else(|error| panic!("seed {seed}: {error}"))).unwrap();
        let attributes = read_module(&ctx, &output).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let find = |(index, value): (usize, &AnyHandle)| {
            let attr = attributes.lookup(format!("test.v{index}")).unwrap();
            if value.root() == Root::Type { attr.cast::<TypeAttr>().value().into() } else { attr.into() }
        };
        check_same(seed, &values, &values.iter().enumerate().map(find).collect::<Vec<_>>(), Blobs::Kept);
    }
    assert_eq!(
        Vec::from_iter(unseen.0),
        ["!builtin.f8E5M3FNU", "!builtin.graph", "!builtin.mxi8", "!builtin.token"],
        "only what MLIR has no text for is left out"
    );
}

/// A module that has each value's alias as an attribute.
pub fn module(values: &[AnyHandle]) -> String {
    let entry = |(index, value): (usize, &AnyHandle)| format!("test.v{index} = {}v{index}", sigil(value.root()));
    let entries: Vec<_> = values.iter().enumerate().map(entry).collect();
    format!("module attributes {{\n{}\n}} {{}}\n", entries.join(",\n"))
}

/// What the tool prints, or its complaint.
pub fn mlir_opt(arguments: &[&str], input: &[u8]) -> Result<Vec<u8>, String> {
    let mut command = Command::new("mlir-opt-22");
    command.arg("--allow-unregistered-dialect").args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("mlir-opt-22 should be installed");
    // It reads all of its input before it writes, so no pipe fills up.
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    if !output.status.success() {
        return Err(format!("{}: {}", output.status, String::from_utf8_lossy(&output.stderr)));
    }
    Ok(output.stdout)
}

pub fn read_module<'c>(ctx: &'c Context, text: &str) -> Result<DictionaryAttr<'c>, ParseError> {
    ctx.parse_with(text, |parser| {
        while parser.parse_definition()?.is_some() {}
        ["module", "attributes"].into_iter().try_for_each(|word| parser.expect(word))?;
        let attributes = parser.parse_for(ctx)?;
        ["{", "}"].into_iter().try_for_each(|brace| parser.expect(brace))?;
        while parser.parse_definition()?.is_some() {}
        if parser.peek().is_some() { Err(parser.expected("the end")) } else { Ok(attributes) }
    })
}
