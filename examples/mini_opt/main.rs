//! A small compiler on irkind: `cargo run --example mini_opt -- [--fold] [--index-to-i32] FILE`.
//!
//! It reads a module in MLIR's generic form (`mlir-opt --mlir-print-op-generic`), runs the passes in the order given,
//! and prints the module back. irkind has no operations, so a compiler brings its own. Read the files in this order:
//!
//! 1. `operation.rs`: plain structs that hold handles.
//! 2. `read.rs`: a parser of operations around irkind's parser.
//! 3. `write.rs`: a printer of operations that gets aliases and resources from irkind.
//! 4. `convert.rs`: a change of types everywhere, with a `Replacer`.
//! 5. `fold.rs`: arithmetic on constants.

mod convert;
mod fold;
mod operation;
mod read;
#[cfg(test)]
mod tests;
mod write;

use irkind::Context;
use std::{error::Error, fs, io, process::ExitCode};

const USAGE: &str = "usage: mini_opt [--fold] [--index-to-i32] FILE";

fn main() -> ExitCode {
    let (passes, files): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let [file] = &files[..] else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let text = fs::read_to_string(file).map_err(Box::from);
    match text.and_then(|text| optimize(&text, &passes, &mut io::stdout().lock())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{file}: {error}");
            ExitCode::FAILURE
        }
    }
}

/// A context that knows every bundled dialect, and keeps the attributes and types of any other as text.
fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_builtin::Builtin>();
    ctx.load::<irkind_arith::Arith>();
    ctx.load::<irkind_dlti::Dlti>();
    ctx.load::<irkind_llvm::Llvm>();
    ctx.load::<irkind_quant::Quant>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn optimize(text: &str, passes: &[impl AsRef<str>], out: &mut dyn io::Write) -> Result<(), Box<dyn Error>> {
    let ctx = context();
    let mut module = read::module(&ctx, text)?;
    for pass in passes {
        match pass.as_ref() {
            "--fold" => fold::fold_constants(&mut module),
            "--index-to-i32" => convert::index_to_i32(&ctx, &mut module)?,
            other => return Err(format!("there is no pass `{other}`\n{USAGE}").into()),
        }
    }
    Ok(write::module(&ctx, &module, out)?)
}
