//! Times single operations of irkind's API. `../mlir` has the same groups and rows in C++.
//!
//! Usage: `bench-operations (--list | GROUP [ROW..])`. Each row prints its name, its nanoseconds per operation, a
//! checksum of its results, and a description.

mod affine;
mod collections;
mod elements;
mod graphs;
mod inputs;
mod layouts;
mod memory;
mod numbers;
mod rows;
mod saving;
mod text;
mod types;

use irkind::Context;
use rows::Rows;
use std::{env, process::ExitCode};

type Group = fn(&Rows, &Context);

const GROUPS: &[(&str, Group)] = &[
    ("integers", numbers::integers),
    ("floats", numbers::floats),
    ("constants", numbers::constants),
    ("types", types::types),
    ("memrefs", types::memrefs),
    ("layouts", layouts::layouts),
    ("arrays", collections::arrays),
    ("dictionaries", collections::dictionaries),
    ("names", collections::names),
    ("reading", elements::reading),
    ("folding", elements::folding),
    ("affine", affine::affine),
    ("graphs", graphs::graphs),
    ("ordering", graphs::ordering),
    ("text", text::text),
    ("files", text::files),
    ("saving", saving::saving),
    ("mapped", saving::mapped),
    ("memory", memory::memory),
];

fn main() -> ExitCode {
    let mut args = env::args().skip(1);
    let wanted = args.next().unwrap_or_default();
    if wanted == "--list" {
        GROUPS.iter().for_each(|(name, _)| println!("{name}"));
    } else if let Some((_, group)) = GROUPS.iter().find(|(name, _)| *name == wanted) {
        group(&Rows::new(args.collect()), &inputs::context());
    } else {
        eprintln!("usage: bench-operations (--list | GROUP [ROW..])");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}
