//! Files of `#name = ...` and `!name = ...` definitions: how values are saved and loaded.

use super::{piece::Placeholders, writer::write_file};
use crate::text::parse::{definitions::AliasMap, lexer::continues_word};
use crate::{AnyHandle, AsHandle, Attribute, Context, Error, ErrorKind, ParseError, Parser, Printer, Result, Type};
use std::{io, rc::Rc};

/// Named attributes and types, which print to a file in MLIR's syntax and parse from one.
///
/// A cycle that is too large or too deep for that syntax, or does not read back in it, is written with `declare` and
/// `define`. So is a recursive value that has no body yet, if its own text cannot say so. Only irkind reads those.
///
/// Shared and deep sub-elements get aliases of their own, so values may share and hold each other to any depth.
/// Each definition is read back before it is written, so a file that was saved loads as the same values.
///
/// ```
/// use irkind::{Aliases, Context};
/// use irkind_builtin::{Builtin, IndexType};
///
/// let ctx = Context::new();
/// let mut aliases = Aliases::new(&ctx);
/// aliases.insert("size", IndexType::get(&ctx))?;
/// let saved = aliases.to_text()?;
/// assert_eq!(saved, "!size = index\n");
///
/// let later = Context::new();
/// later.load::<Builtin>();
/// assert_eq!(later.parse_aliases(&saved)?.ty("size"), Some(IndexType::get(&later).into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Aliases<'c> {
    ctx: &'c Context,
    entries: AliasMap<'c>,
    mlir_version: u32,
}

impl<'c> Aliases<'c> {
    /// No aliases yet.
    pub fn new(ctx: &'c Context) -> Self {
        Self { ctx, entries: AliasMap::default(), mlir_version: Printer::DEFAULT_MLIR_VERSION }
    }

    /// The context of its values.
    pub fn context(&self) -> &'c Context {
        self.ctx
    }

    /// The release of MLIR that its text and its bytecode are written for. It is 22 unless another is set.
    pub fn mlir_version(&self) -> u32 {
        self.mlir_version
    }

    /// Has its text and its bytecode written for this release of MLIR, as [`Printer::set_mlir_version`] describes.
    pub fn set_mlir_version(&mut self, version: u32) {
        self.mlir_version = version;
    }

    /// Makes room for `additional` more aliases.
    pub fn reserve(&mut self, additional: usize) {
        self.entries.reserve(additional);
    }

    /// Names a value. The name has no sigil, and an attribute and a type may share one.
    ///
    /// # Errors
    /// If the name is taken by another value or is not one that MLIR reads, or the value is of another context.
    pub fn insert(&mut self, name: &str, value: impl AsHandle<'c>) -> Result<()> {
        let value = self.ctx.adopt(value.as_handle().erase())?;
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        let is_name = !name.starts_with(|first: char| first.is_ascii_digit())
            && name.bytes().all(|byte| byte != b'.' && continues_word(byte) || byte == b'-');
        if name.is_empty() || !(is_number || is_name) {
            return Err(ErrorKind::BadName { what: "alias name", name: name.into() }.into());
        }
        let sigil = value.root().sigil();
        match *self.entries.entry([sigil, name].concat().into()).or_insert(value) {
            first if first == value => Ok(()),
            first => {
                let name = [sigil, name].concat();
                Err(ErrorKind::NameTaken { name, first: format!("`{first:?}`"), second: format!("`{value:?}`") }.into())
            }
        }
    }

    /// The attribute called `#name`.
    pub fn attribute(&self, name: &str) -> Option<Attribute<'c>> {
        self.entries.get(&*format!("#{name}"))?.dyn_cast()
    }

    /// The type called `!name`.
    pub fn ty(&self, name: &str) -> Option<Type<'c>> {
        self.entries.get(&*format!("!{name}"))?.dyn_cast()
    }

    /// The names, with no sigil, and their values, in the order that they were added or read.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, AnyHandle<'c>)> {
        self.entries.iter().map(|(name, &value)| (&name[1..], value))
    }

    /// The file. Each definition comes after those that it uses.
    ///
    /// # Errors
    /// If the text of a value would not read back as that value. The message names the kind at fault.
    pub fn to_text(&self) -> Result<String> {
        let mut text = String::new();
        let mut printer = Printer::new(&mut text);
        self.print(&mut printer, |_| {})?;
        printer.finish().map_err(Error::new)?;
        Ok(text)
    }

    /// Writes the file to `out`, with no more than one definition in memory at a time.
    ///
    /// # Errors
    /// If `out` fails, or where [`to_text`](Self::to_text) does, with that [`Error`] inside. What was written by then
    /// is not a whole file.
    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        self.write_with(out, |_| {})
    }

    /// Writes a file of a host's own: the definitions, then whatever `print_items` prints, then the resources. Each value
    /// that `print_items` prints goes through the aliases, and has the promise of [`to_text`](Self::to_text). A value whose kind
    /// names its aliases, such as a location, always gets one.
    ///
    /// `print_items` runs twice, and must print the same values each time. The first run only gathers them.
    ///
    /// ```
    /// let ctx = irkind::Context::new();
    /// ctx.load::<irkind_builtin::Builtin>();
    /// let ty = ctx.parse_type("memref<4xf32, affine_map<(d0) -> (d0 * 2)>>")?;
    ///
    /// let mut file = Vec::new();
    /// irkind::Aliases::new(&ctx).write_with(&mut file, |printer| {
    ///     printer.write("%0 = alloc : ");
    ///     printer.print(ty);
    /// })?;
    /// assert_eq!(file, b"#map = affine_map<(d0) -> (d0 * 2)>\n%0 = alloc : memref<4xf32, #map>");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    pub fn write_with<'a>(
        &'a self,
        out: &'a mut dyn io::Write,
        print_items: impl FnMut(&mut Printer<'a>),
    ) -> io::Result<()> {
        let mut printer = Printer::for_io(out);
        self.print(&mut printer, print_items).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        printer.finish_io()
    }

    fn print<'a>(&'a self, printer: &mut Printer<'a>, mut print_items: impl FnMut(&mut Printer<'a>)) -> Result<()> {
        let uses = Rc::new(Placeholders::default());
        print_items(&mut Printer::unwritten(uses.clone(), self.mlir_version));
        let uses = uses.0.take();
        uses.iter().try_for_each(|&value| self.ctx.adopt(value).map(drop))?;

        printer.set_mlir_version(self.mlir_version);
        write_file(self.ctx, &self.entries, &uses, print_items, printer)
    }
}

impl Context {
    /// Parses a file of alias definitions and resource sections.
    ///
    /// # Errors
    /// If it holds anything else, defines a name twice or uses one before its definition.
    pub fn parse_aliases(&self, text: &str) -> Result<Aliases<'_>, ParseError> {
        self.parse_with(text, |parser| {
            parser.definitions()?;
            Ok(parser.aliases(self)?)
        })
    }
}

impl<'a> Parser<'a> {
    /// The aliases that the text has defined so far. They outlast the parse. `ctx` is the context that is parsing.
    ///
    /// # Errors
    /// If `ctx` is another context.
    pub fn aliases<'c>(&self, ctx: &'c Context) -> Result<Aliases<'c>> {
        let mut aliases = Aliases::new(ctx);
        let defined = self.aliases.iter().flat_map(|defined| defined.iter());
        aliases.reserve(defined.clone().count());
        for (name, &value) in defined {
            aliases.entries.insert(String::from(&**name).into(), ctx.adopt(value)?);
        }
        Ok(aliases)
    }
}
