//! A key with its value, and the interface that looks one up.

use crate::Dlti;
use irkind::{Attribute, Bytes, Param, ParseError, Parser, Printer, Type};
use std::fmt;

/// One fact about a target: `#dlti.dl_entry<"dlti.endianness", "little">` or `#dlti.dl_entry<index, 32 : i32>`.
#[irkind::attr_def(dialect = Dlti, mnemonic = "dl_entry", format = "`<` $key `,` $value `>`")]
pub struct DataLayoutEntryAttr<'c> {
    /// What the fact is about.
    key: EntryKey<'c>,
    /// The fact.
    value: Attribute<'c>,
}

/// What an entry is about. A `&str` and a [`Type`] convert to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Param)]
#[param(print = print_key, parse = parse_key)]
pub enum EntryKey<'c> {
    /// A property of the target, such as `"dlti.endianness"`.
    Name(Bytes<'c>),
    /// A type. Its kind decides what the value means.
    Type(Type<'c>),
}

impl<'c> EntryKey<'c> {
    /// The name, if the key is one.
    pub fn name(self) -> Option<&'c [u8]> {
        if let Self::Name(name) = self { Some(name.0) } else { None }
    }

    /// The type, if the key is one.
    pub fn ty(self) -> Option<Type<'c>> {
        if let Self::Type(ty) = self { Some(ty) } else { None }
    }
}

impl<'c> From<&'c str> for EntryKey<'c> {
    fn from(name: &'c str) -> Self {
        Self::Name(name.into())
    }
}

impl<'c> From<Type<'c>> for EntryKey<'c> {
    fn from(ty: Type<'c>) -> Self {
        Self::Type(ty)
    }
}

impl fmt::Debug for EntryKey<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => name.fmt(formatter),
            Self::Type(ty) => ty.fmt(formatter),
        }
    }
}

fn print_key<'a>(key: EntryKey<'a>, printer: &mut Printer<'a>) {
    match key {
        EntryKey::Name(name) => printer.print(name),
        EntryKey::Type(ty) => printer.print(ty),
    }
}

fn parse_key<'a>(parser: &mut Parser<'a>) -> Result<EntryKey<'a>, ParseError> {
    if parser.peek() == Some(b'"') { parser.parse().map(EntryKey::Name) } else { parser.parse().map(EntryKey::Type) }
}

/// An attribute in which facts about a target can be looked up.
///
/// ```
/// use irkind_dlti::{Dlti, QueryAttr};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Dlti>();
/// let system: QueryAttr = ctx.parse(r#"#dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 8>>"#)?;
/// assert_eq!(system.query_path(&["CPU".into(), "cores".into()]), Some(ctx.parse_attribute("8")?));
/// assert_eq!(system.query("GPU".into()), None);
/// # Ok::<(), irkind::ParseError>(())
/// ```
#[irkind::attr_interface(QueryAttr)]
pub trait Query<'c> {
    /// The value for `key`, if it has one.
    fn query(self, key: EntryKey<'_>) -> Option<Attribute<'c>>;

    /// Looks up the first key here, and each later key in the value that the one before it gave.
    fn query_path(self, keys: &[EntryKey<'_>]) -> Option<Attribute<'c>> {
        keys.iter().try_fold(self.as_handle(), |table, &key| table.dyn_cast::<QueryAttr>()?.query(key))
    }
}

/// The text of an entry inside a table: `key = value`. The parser also takes the whole attribute, or its alias.
pub(crate) mod assignment {
    use super::{DataLayoutEntryAttr, EntryKey};
    use irkind::{Attribute, ParseError, Parser, Printer};

    pub(crate) fn print<'a>(entry: DataLayoutEntryAttr<'a>, printer: &mut Printer<'a>) {
        printer.print_as(entry, |entry, printer| {
            let entry: DataLayoutEntryAttr = entry.cast();
            printer.print(entry.key());
            printer.write(" = ");
            printer.print(entry.value());
        });
    }

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>) -> Result<DataLayoutEntryAttr<'a>, ParseError> {
        if parser.peek() == Some(b'#') {
            return parser.parse();
        }
        parser.nested(|parser| {
            let key: EntryKey = parser.parse()?;
            parser.expect("=")?;
            Ok(DataLayoutEntryAttr::try_get(parser.context(), key, parser.parse::<Attribute>()?)?)
        })
    }
}
