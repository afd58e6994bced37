//! Types that are lists of other types.

use crate::Builtin;
use irkind::{ParseError, Parser, Printer, Type};

/// A fixed list of types: `tuple<i32, f32>`.
#[irkind::type_def(dialect = Builtin, mnemonic = "tuple", alias = tuple_alias,
                   unprefixed, format = "`tuple` `<` list($types) `>`")]
pub struct TupleType<'c> {
    /// Its members.
    types: &'c [Type<'c>],
}

/// As in MLIR, only a long tuple gets an alias in a file.
fn tuple_alias<'c>(tuple: TupleType<'c>) -> Option<&'c str> {
    (tuple.types().len() > 16).then_some("tuple")
}

/// A function's signature: `(i32, f32) -> i1`.
#[irkind::type_def(dialect = Builtin, mnemonic = "function", unprefixed, format = "`(` list($inputs) `)` `->` $results")]
pub struct FunctionType<'c> {
    /// The types of its arguments.
    inputs: &'c [Type<'c>],
    /// The types of its results.
    #[text(with = results)]
    results: &'c [Type<'c>],
}

/// A graph's signature: `!builtin.graph<(i32, f32) -> i1>`.
///
/// MLIR has no syntax for it and prints it as a function, which reads back as another type. Our text reads back as a
/// graph, but MLIR cannot read it.
#[irkind::type_def(dialect = Builtin, mnemonic = "graph", format = "`<` `(` list($inputs) `)` `->` $results `>`")]
pub struct GraphType<'c> {
    /// The types of its arguments.
    inputs: &'c [Type<'c>],
    /// The types of its results.
    #[text(with = results)]
    results: &'c [Type<'c>],
}

/// The text after the arrow. A single result goes without parentheses, unless it is a function type, whose own text
/// starts with one.
mod results {
    use super::*;

    pub(super) fn print<'a>(results: &'a [Type<'a>], printer: &mut Printer<'a>) {
        match *results {
            [only] if !only.isa::<FunctionType>() => printer.print(only),
            _ => printer.list("(", results, ")"),
        }
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<&'a [Type<'a>], ParseError> {
        let arena = parser.arena();
        Ok(match parser.peek() {
            Some(b'(') => arena.slice(&parser.list("(", ")", Parser::parse)?),
            _ => arena.slice(&[parser.parse()?]),
        })
    }
}
