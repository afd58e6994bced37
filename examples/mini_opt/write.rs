//! Prints operations. irkind's `Printer` writes each attribute and type, in place or as an alias.

use crate::operation::{Block, Module, Operation};
use irkind::{Aliases, Context, Printer};
use irkind_builtin::LocationAttr;
use std::io;

pub fn module<'c>(ctx: &'c Context, module: &Module<'c>, out: &mut dyn io::Write) -> io::Result<()> {
    // This finds the values that we print, defines aliases for them before our text, and adds their resources after it.
    Aliases::new(ctx).write_with(out, |printer| module.operations.iter().for_each(|op| operation(op, 0, printer)))?;
    module.external_resources.iter().try_for_each(|section| writeln!(out, "{{-#\n  {section}\n#-}}"))
}

fn operation<'a>(op: &Operation<'a>, indent: usize, printer: &mut Printer<'a>) {
    write!(printer, "{:indent$}", "");
    if !op.results.is_empty() {
        write!(printer, "{} = ", op.results.join(", "));
    }
    printer.string(op.name.as_bytes());
    write!(printer, "({})", op.operands.join(", "));
    if !op.successors.is_empty() {
        write!(printer, "[{}]", op.successors.join(", "));
    }
    // The grammar of operations takes no alias for the dictionaries or the signature, though it does for their parts.
    if let Some(properties) = op.properties {
        printer.write(" <");
        printer.print_inline(properties, Printer::print_whole);
        printer.write(">");
    }
    if !op.regions.is_empty() {
        printer.write(" (");
        printer.separated(&op.regions, ", ", |printer, blocks| {
            printer.write("{\n");
            blocks.iter().for_each(|each| block(each, indent, printer));
            write!(printer, "{:indent$}}}", "");
        });
        printer.write(")");
    }
    if let Some(attributes) = op.attributes {
        printer.write(" ");
        printer.print_inline(attributes, Printer::print_whole);
    }
    printer.write(" : ");
    printer.print_inline(op.signature, Printer::print_whole);
    location(op.location, printer);
    printer.write("\n");
}

fn block<'a>(block: &Block<'a>, indent: usize, printer: &mut Printer<'a>) {
    if let Some(label) = &block.label {
        write!(printer, "{:indent$}{label}", "");
        if !block.arguments.is_empty() {
            printer.write("(");
            printer.separated(&block.arguments, ", ", |printer, argument| {
                write!(printer, "{}: ", argument.name);
                printer.print(argument.ty);
                location(argument.location, printer);
            });
            printer.write(")");
        }
        printer.write(":\n");
    }
    block.operations.iter().for_each(|op| operation(op, indent + 2, printer));
}

fn location<'a>(location: Option<LocationAttr<'a>>, printer: &mut Printer<'a>) {
    if let Some(location) = location {
        printer.write(" loc(");
        printer.print_aliased(location, Printer::print_whole);
        printer.write(")");
    }
}
