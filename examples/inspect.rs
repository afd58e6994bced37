//! Shows what a text holds: `cargo run --example inspect -- 'tensor<4xf32>'`, or the path of an alias file.

use irkind::{AnyHandle, Context};
use std::{collections::HashSet, error::Error, fs, io::Write, path::Path, process::ExitCode};

/// Lines are indented no further than this, however deep the value.
const MAX_INDENT: usize = 40;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [argument] = &arguments[..] else {
        eprintln!("usage: inspect TEXT | FILE");
        return ExitCode::from(2);
    };
    match inspect(argument, &mut std::io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn inspect(argument: &str, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let ctx = Context::new();
    ctx.load::<irkind_builtin::Builtin>();
    ctx.allow_unregistered_dialects(true);

    let values: Vec<AnyHandle> = if Path::new(argument).is_file() {
        let aliases = ctx.parse_aliases(&fs::read_to_string(argument)?)?;
        write!(out, "{}", aliases.to_text()?)?;
        aliases.iter().map(|(_, value)| value).collect()
    } else {
        let value: AnyHandle = ctx.parse(argument)?;
        writeln!(out, "{value}")?;
        vec![value]
    };

    writeln!(out)?;
    let mut seen = HashSet::new();
    let mut work: Vec<_> = values.into_iter().rev().map(|value| (value, 0)).collect();
    while let Some((value, depth)) = work.pop() {
        let kind = value.descriptor();
        let relations = kind.supertypes().iter().chain(kind.interfaces());
        let relations: Vec<_> = relations.filter_map(|&id| ctx.name_of(id)).collect();
        let indent = 2 * MAX_INDENT.min(depth);
        write!(out, "{:indent$}{value:?}    {kind} [{}]", "", relations.join(", "))?;

        let children = value.sub_elements();
        if seen.insert(value) || children.is_empty() {
            work.extend(children.into_iter().rev().map(|child| (child, depth + 1)));
            writeln!(out)?;
        } else {
            writeln!(out, " (as above)")?;
        }
    }
    Ok(())
}
