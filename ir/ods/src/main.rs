//! The `irkind-ods` command, which turns MLIR's TableGen files into irkind declarations.
//!
//! | Module | Job |
//! |---|---|
//! | `input` | Runs `llvm-tblgen`, and gathers the records of all the files in one `Schema`. Reads the user's Rust files. |
//! | `cpp` | Makes sense of the C++ types and default values that the records hold as strings. |
//! | `format` | Turns an `assemblyFormat` into a format of ours that prints the same text. |
//! | `rust` | Names the dialects, enums and kinds, and writes their declarations. |
//! | `report` | Lists what is left to finish by hand. |
#![forbid(unsafe_code)]

mod cpp;
mod format;
mod input;
mod report;
mod rust;
mod schema;

use input::{Handwritten, Tblgen};
use lexopt::prelude::{Long, Short, Value, ValueExt};
use std::{io::Write, path::PathBuf, process::ExitCode};

const HELP: &str = "\
Turns the attributes and types of MLIR dialects into Rust declarations for irkind.

Usage: irkind-ods [-I DIR]... [--dialect NAME]... [--finish FILE.rs]... FILE... > dialects.rs

A FILE is a TableGen file, or the output of `llvm-tblgen --dump-json` for one.
A dialect's *Bytecode.td adds its bytecode encodings.
The Rust code goes to standard output. Standard error lists what only C++ knows.

Options:
  -I DIR               Look for included files in DIR, and in each FILE's own folder
  -D NAME              Define a macro for TableGen's preprocessor
      --dialect NAME   Import only this dialect, and what its kinds refer to
      --finish FILE.rs Use what this module of your crate has in place of the C++
      --tblgen PATH    The llvm-tblgen to run [default: llvm-tblgen, from PATH]
  -h, --help           Print this help
  -V, --version        Print the version
";

enum Request {
    Print(&'static str),
    Import { tblgen: Tblgen, dialects: Vec<String>, finishes: Vec<PathBuf>, files: Vec<PathBuf> },
}

fn main() -> ExitCode {
    let (status, message) = match read_arguments().map(run) {
        Ok(Ok(report)) => (0, report),
        Ok(Err(error)) => (1, format!("error: {error}\n")),
        Err(error) => (2, format!("error: {error}\nTry `irkind-ods --help`.\n")),
    };
    // If standard error is closed, the status still tells the outcome.
    _ = std::io::stderr().write_all(message.as_bytes());
    status.into()
}

fn read_arguments() -> Result<Request, lexopt::Error> {
    let (mut tblgen, mut dialects, mut files) = (Tblgen::default(), Vec::new(), Vec::new());
    let mut finishes = Vec::new();
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('I') => tblgen.includes.push(parser.value()?),
            Short('D') => tblgen.macros.push(parser.value()?),
            Long("dialect") => dialects.push(parser.value()?.string()?),
            Long("finish") => finishes.push(parser.value()?.into()),
            Long("tblgen") => tblgen.program = parser.value()?.into(),
            Short('h') | Long("help") => return Ok(Request::Print(HELP)),
            Short('V') | Long("version") => {
                return Ok(Request::Print(concat!("irkind-ods ", env!("CARGO_PKG_VERSION"), "\n")));
            }
            Value(file) => files.push(file.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    if files.is_empty() {
        return Err("expected at least one TableGen or JSON file".into());
    }
    Ok(Request::Import { tblgen, dialects, finishes, files })
}

/// Writes to standard output only once all has succeeded, and returns the text for standard error.
fn run(request: Request) -> Result<String, String> {
    let (output, report) = match request {
        Request::Print(text) => (text.to_string(), String::new()),
        Request::Import { tblgen, dialects, finishes, files } => {
            let handwritten = Handwritten::read(&finishes)?;
            let (code, report) = rust::write_file(&input::read(&files, &tblgen)?, &handwritten, &dialects)?;
            (code, report.to_string())
        }
    };
    let mut stdout = std::io::stdout().lock();
    let written = stdout.write_all(output.as_bytes()).and_then(|()| stdout.flush());
    written.map(|()| report).map_err(|error| format!("cannot write the output: {error}"))
}
