//! Reads and writes MLIR's syntax. It knows the frame, `#dialect.mnemonic<...>` and aliases, and no kind.

pub(crate) mod format;
pub(crate) mod parse;
pub(crate) mod printer;
pub(crate) mod resources;

use crate::{AnyHandle, Attribute, Root, Type};
use format::edges::Edges;
use parse::{Parser, error::ParseError};
use printer::Printer;
use std::any::Any;

/// A parameter's text. `#[derive(Param)]` implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no text",
    note = "give the parameter `#[text(with = module)]`, or the kind `print` and `parse`"
)]
pub trait Text<'a>: Sized {
    /// How its text starts and ends. If it may start with `?`, an option of it keeps that apart from `None`.
    const EDGES: Edges = Edges::UNKNOWN;

    /// Prints it.
    fn print(this: Self, printer: &mut Printer<'a>);

    /// Prints it as a `stripped` format does: a kind in it is written without its `#dialect.mnemonic`.
    fn print_stripped(this: Self, printer: &mut Printer<'a>) {
        Self::print(this, printer);
    }

    /// Parses what `print` or `print_stripped` printed.
    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError>;
}

/// Text with no dialect prefix, such as `i32`. A dialect claims it with `syntax = ...`.
///
/// Where several dialects have one, they are asked in the order of their names.
pub trait Syntax: Sync {
    /// Parses a value of `root`, or returns `None` if the text does not start like one of this syntax.
    fn parse<'a>(&self, root: Root, parser: &mut Parser<'a>) -> Result<Option<AnyHandle<'a>>, ParseError>;

    /// The attribute that a type's text means where an attribute is wanted, if this syntax has one.
    fn type_as_attribute<'a>(&self, ty: Type<'a>) -> Option<Attribute<'a>> {
        let _ = ty;
        None
    }

    /// Makes a stand-in for the text of a dialect that is not loaded, or returns `None` to decline. It is
    /// asked only if the context allows such text. The parser is just past `body`, which is `b<c>` for both
    /// `!a.b<c>` and `!a<b<c>>`.
    fn parse_unknown<'a>(
        &self,
        root: Root,
        dialect: &'a str,
        body: &'a str,
        parser: &mut Parser<'a>,
    ) -> Result<Option<AnyHandle<'a>>, ParseError> {
        let _ = (root, dialect, body, parser);
        Ok(None)
    }

    /// If `value` stands for an alias that kept text mentions and nothing defines, the name with its sigil. A file
    /// then gives that name to no value of its own choosing.
    fn undefined_alias<'a>(&self, value: AnyHandle<'a>) -> Option<&'a str> {
        let _ = value;
        None
    }
}

/// What kinds remember for the length of one text, one value of each type.
#[derive(Default)]
pub(crate) struct States {
    pub(crate) all: Vec<Box<dyn Any>>,
    /// A bit for each that has been asked for.
    pub(crate) used: u64,
}

impl States {
    fn get<T: Default + 'static>(&mut self) -> &mut T {
        let index = self.all.iter().position(|state| state.is::<T>()).unwrap_or_else(|| {
            self.all.push(Box::new(T::default()));
            self.all.len() - 1
        });
        self.used |= 1 << index.min(63);
        self.all[index].downcast_mut().expect("it was found by its type")
    }
}
