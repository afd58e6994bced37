//! Dictionaries.

use super::string::{parse_name, print_name, verify_name};
use crate::{Builtin, StringAttr, UnitAttr};
use irkind::{Attribute, Context, ParseError, Parser, Printer, Result, ensure};
use smallvec::SmallVec;
use std::cmp::Ordering;

/// Attributes by name: `{align = 8 : i64, volatile}`. A name alone has the value `unit`.
///
/// ```
/// use irkind_builtin::{DictionaryAttr, StringAttr, UnitAttr};
///
/// let ctx = irkind::Context::new();
/// let unit = UnitAttr::get(&ctx).into();
/// let flags = DictionaryAttr::get(&ctx, &["b", "a"].map(|name| (StringAttr::get(&ctx, name), unit)));
/// assert_eq!(flags.to_string(), "{a, b}");
/// assert_eq!((flags.lookup("a"), flags.lookup("c")), (Some(unit), None));
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "dictionary", build = sort, verify = verify,
                   unprefixed, print = print, parse = parse)]
pub struct DictionaryAttr<'c> {
    /// Given in any order, and kept in the order of the names' bytes. No name is empty or given twice.
    entries: &'c [(StringAttr<'c>, Attribute<'c>)],
}

impl<'c> DictionaryAttr<'c> {
    /// The attribute of this name.
    pub fn lookup(self, name: impl AsRef<[u8]>) -> Option<Attribute<'c>> {
        let (entries, name) = (self.entries(), name.as_ref());
        entries.binary_search_by_key(&name, |entry| entry.0.as_bytes()).ok().map(|index| entries[index].1)
    }
}

/// Orders names by their bytes. Most differ in the first, which saves the call that compares the rest.
#[inline]
fn by_name(left: &(StringAttr<'_>, Attribute<'_>), right: &(StringAttr<'_>, Attribute<'_>)) -> Ordering {
    let (left, right) = (left.0.as_bytes(), right.0.as_bytes());
    left.first().cmp(&right.first()).then_with(|| left.cmp(right))
}

#[inline]
fn sort<'c>(
    _: &'c Context,
    dictionary: DictionaryAttrParams,
    make: impl FnOnce(DictionaryAttrParams) -> Result<DictionaryAttr<'c>>,
) -> Result<DictionaryAttr<'c>> {
    let (mut entries, mut sorted) = (dictionary.entries, SmallVec::<[_; 16]>::new());
    if !entries.is_sorted_by(|left, right| by_name(left, right).is_le()) {
        sorted.extend_from_slice(entries);
        sorted.sort_unstable_by(by_name);
        entries = &sorted;
    }
    make(DictionaryAttrParams { entries })
}

fn verify(_: &Context, DictionaryAttrParams { entries }: DictionaryAttrParams) -> Result<()> {
    let mut previous = None;
    for &(name, _) in entries {
        verify_name(name)?;
        ensure!(!name.as_bytes().is_empty(), "a name is empty");
        ensure!(previous.replace(name) != Some(name), "the name {name:?} is given twice");
    }
    Ok(())
}

fn print<'a>(dictionary: DictionaryAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("{");
    printer.separated(dictionary.entries(), ", ", |printer, &(name, value)| {
        print_name(name, printer);
        if !value.isa::<UnitAttr>() {
            printer.write(" = ");
            printer.print(value);
        }
    });
    printer.write("}");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<DictionaryAttr<'a>, ParseError> {
    let ctx = parser.context();
    let entries = parser.list("{", "}", |parser| {
        let name = parse_name(parser)?;
        Ok((name, if parser.eat("=") { parser.parse()? } else { UnitAttr::try_get(ctx)?.into() }))
    })?;
    Ok(DictionaryAttr::try_get(ctx, &entries)?)
}
