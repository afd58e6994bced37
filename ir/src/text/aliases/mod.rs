//! Files of `#name = ...` and `!name = ...` definitions: how values are saved and loaded.

pub(crate) mod plan;
pub(crate) mod saving;

use super::{
    parse::{MAX_NESTING, Parser, error::ParseError, lexer::continues_word},
    printer::{Bounded, Printer, References},
};
use crate::{
    error::{Error, ErrorKind, Result},
    handle::{AnyHandle, AsHandle, Attribute, Type, type_id::Root},
    storage::owner::Context,
};
use indexmap::IndexMap;
use plan::plan;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::borrow::Cow;

/// From a name with its sigil to its value.
pub(crate) type AliasMap<'c> = IndexMap<Cow<'c, str>, AnyHandle<'c>, FxBuildHasher>;

/// The most text that one cycle of recursive values may take. MLIR's syntax cannot name a part of a cycle
/// before it is complete, so a dense one must be spelled out path by path.
const MAX_CYCLE_BYTES: usize = 64 << 20;

/// Named attributes and types, which print to a file that `mlir-opt` accepts and parse from one.
///
/// Shared and deep sub-elements get aliases of their own, so the text is linear in the number of distinct
/// values and stays within the nesting limit.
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
}

/// A dialect interface for data that values refer to by key, and that a file holds once, at its end, in
/// `{-# dialect_resources: { dialect: { key: value } } #-}`. Uses are remembered in the printer's and the
/// parser's `state`.
pub trait Resources: Sync {
    /// The keys that the values printed so far have used, each with the text of its value.
    fn entries(&self, printer: &mut Printer<'_>) -> Vec<(String, String)>;

    /// Parses the value of `key`.
    ///
    /// # Errors
    /// If it is not one of this dialect's.
    fn parse_entry<'a>(&self, key: &'a str, parser: &mut Parser<'a>) -> Result<(), ParseError>;
}

impl<'c> Aliases<'c> {
    /// No aliases yet.
    pub fn new(ctx: &'c Context) -> Self {
        Self { ctx, entries: AliasMap::default() }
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
        let name = [value.root().sigil(), name].concat();
        match *self.entries.entry(name.clone().into()).or_insert(value) {
            first if first == value => Ok(()),
            first => {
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
    /// If the file could not be read back: what no alias can break up, such as one cycle of recursive values,
    /// nests deeper than [`MAX_NESTING`] or takes more than 64 MiB; or a kind [refuses](super::Saving::refuse).
    pub fn to_text(&self) -> Result<String> {
        let mut names = FxHashMap::<_, Vec<&str>>::default();
        self.entries.iter().for_each(|(name, &value)| names.entry(value).or_default().push(name));
        let mut fresh = 0..;
        let mut invent = |value: AnyHandle<'_>| {
            let own = value.descriptor().definition.alias.and_then(|stem| stem(value));
            let stem = [value.root().sigil(), own.unwrap_or(if value.root() == Root::Type { "type" } else { "attr" })]
                .concat();
            let mut candidates = fresh.by_ref().map(|number: u64| format!("{stem}{number}"));
            candidates.find(|name| !self.entries.contains_key(name.as_str())).expect("numbers do not run out")
        };

        let mut plan = plan(&self.entries);
        plan.saving.refusal.take().map_or(Ok(()), Err)?;
        let mut file = Bounded { text: String::new(), limit: plan.size_bound.saturating_add(MAX_CYCLE_BYTES) };
        let mut printer = Printer::new(&mut file);
        printer.references = References::Named(FxHashMap::default());
        printer.saving = Some(plan.saving);
        for value in plan.definitions {
            let given = names.remove(&value).unwrap_or_default();
            let name = given.first().map_or_else(|| invent(value), |&name| name.into());
            write!(printer, "{name} = ");
            printer.print_inline(value, Printer::print_whole);
            printer.write("\n");
            given.iter().skip(1).for_each(|other| writeln!(printer, "{other} = {name}"));
            crate::ensure!(printer.deepest < MAX_NESTING, "`{value:?}` nests too deep to be saved");
            if let References::Named(defined) = &mut printer.references {
                defined.insert(value, name);
            }
        }
        let resources = printer.resources(self.ctx);
        printer.finish().map_err(|_| Error::new("a cycle of recursive values takes too much text to be saved"))?;
        Ok(file.text + &resources)
    }
}

impl Printer<'_> {
    /// The resource section for the values printed so far. It is empty if they use no resource.
    pub fn resources(&mut self, ctx: &Context) -> String {
        let section = |dialect: String| {
            let entries = ctx.dialect_interface::<dyn Resources>(&dialect)?.entries(self);
            let lines: Vec<_> = entries.iter().map(|(key, value)| format!("      {key}: {value}")).collect();
            (!lines.is_empty()).then(|| format!("    {dialect}: {{\n{}\n    }}", lines.join(",\n")))
        };
        let sections: Vec<_> = ctx.dialects().into_iter().filter_map(section).collect();
        if sections.is_empty() {
            return String::new();
        }
        format!("\n{{-#\n  dialect_resources: {{\n{}\n  }}\n#-}}\n", sections.join(",\n"))
    }
}

impl Context {
    /// Parses a file of alias definitions and resource sections.
    ///
    /// # Errors
    /// If it holds anything else, defines a name twice or uses one before its definition.
    pub fn parse_aliases(&self, text: &str) -> Result<Aliases<'_>, ParseError> {
        self.parse_with(text, |parser| {
            while parser.peek().is_some() {
                if !parser.definition()? {
                    return Err(parser.expected("`#name = ...`, `!name = ...` or a resource section"));
                }
            }
            let entries = parser.aliases.iter().map(|(name, &value)| Ok((name.to_string().into(), self.adopt(value)?)));
            Ok(Aliases { ctx: self, entries: entries.collect::<Result<_>>()? })
        })
    }
}

impl<'a> Parser<'a> {
    /// Reads an alias definition or a resource section if one comes next, and says whether it did.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn definition(&mut self) -> Result<bool, ParseError> {
        let root = match self.peek() {
            Some(b'#') => Root::Attribute,
            Some(b'!') => Root::Type,
            _ if self.eat("{-#") => return self.each_until("#-}", Self::resource_section).map(|()| true),
            _ => return Ok(false),
        };
        let (start, name) = (self.position, self.sigil_name()?);
        if name.contains('.') {
            return Err(self.error_at(start..self.position, "expected an alias name, which has no `.`"));
        }
        if self.aliases.contains_key(name) {
            return Err(self.error_at(start..self.position, format_args!("the alias `{name}` is defined twice")));
        }
        self.expect("=")?;
        let value = self.value(Some(root))?;
        self.aliases.insert(name.into(), value);
        Ok(true)
    }

    fn resource_section(&mut self) -> Result<(), ParseError> {
        self.expect("dialect_resources")?;
        self.entries(|parser, dialect| {
            let resources = parser.context().dialect_interface::<dyn Resources>(dialect);
            let resources =
                resources.ok_or_else(|| Error::new(format_args!("no loaded dialect `{dialect}` has resources")))?;
            parser.entries(|parser, key| parser.expect(":").and_then(|()| resources.parse_entry(key, parser)))
        })
    }

    /// Reads `: {`, entries that each start with a word or a string, and `}`.
    fn entries(
        &mut self,
        mut entry: impl FnMut(&mut Self, &'a str) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        self.expect(":")?;
        self.expect("{")?;
        self.each_until("}", |parser| {
            parser.nested(|parser| {
                let key = if parser.peek() == Some(b'"') { parser.parse()? } else { parser.word()? };
                entry(parser, key)
            })
        })
    }
}
