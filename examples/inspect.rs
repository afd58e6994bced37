//! Shows what a text holds: `cargo run --example inspect -- 'tensor<4xf32>'`, or the path of an alias file or
//! a bytecode file.

use irkind::{AnyHandle, Context, Root};
use irkind_bytecode::Reader;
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
    ctx.load::<irkind_arith::Arith>();
    ctx.load::<irkind_dlti::Dlti>();
    ctx.load::<irkind_llvm::Llvm>();
    ctx.load::<irkind_quant::Quant>();
    ctx.allow_unregistered_dialects(true);

    let values: Vec<AnyHandle> = if Path::new(argument).is_file() {
        let bytes = fs::read(argument)?;
        if irkind_bytecode::is_bytecode(&bytes) {
            list_bytecode(Reader::new(&ctx, bytes)?, out)?
        } else {
            let aliases = ctx.parse_aliases(str::from_utf8(&bytes)?)?;
            write!(out, "{}", aliases.to_text()?)?;
            aliases.iter().map(|(_, value)| value).collect()
        }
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

/// Lists the named values of a bytecode file or, if it has none that load, its tables. Returns the values listed.
fn list_bytecode<'c>(mut reader: Reader<'c>, out: &mut impl Write) -> Result<Vec<AnyHandle<'c>>, Box<dyn Error>> {
    writeln!(out, "// MLIR bytecode, version {}, written by {}", reader.version(), reader.producer().escape_ascii())?;
    let mut values = Vec::new();
    if let Ok(aliases) = reader.aliases() {
        for (name, value) in aliases.iter() {
            writeln!(out, "{}{name} = {value:?}", if value.root() == Root::Type { '!' } else { '#' })?;
            values.push(value);
        }
        return Ok(values);
    }

    for (index, operation) in reader.operation_names().enumerate() {
        writeln!(out, "operation {index}: {}.{}", operation.dialect.escape_ascii(), operation.name.escape_ascii())?;
    }
    for (table, count) in [("attribute", reader.attribute_count()), ("type", reader.type_count())] {
        for index in 0..count {
            let entry = if table == "type" {
                reader.ty(index).map(Into::into)
            } else {
                reader.attribute(index).map(Into::into)
            };
            // An entry of a dialect that is not loaded is an error for that entry alone.
            match entry.inspect(|&value| values.push(value)) {
                Ok(value) => writeln!(out, "{table} {index}: {value:?}")?,
                Err(error) => writeln!(out, "{table} {index} cannot be read: {error}")?,
            }
        }
    }
    Ok(values)
}
