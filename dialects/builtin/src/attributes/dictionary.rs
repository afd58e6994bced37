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

type Entry<'c> = (StringAttr<'c>, Attribute<'c>);

/// Orders names by their bytes. Most differ in the first, which saves the call that compares the rest.
#[inline]
fn by_name(left: &Entry<'_>, right: &Entry<'_>) -> Ordering {
    match (left.0.as_bytes(), right.0.as_bytes()) {
        ([left, ..], [right, ..]) if left != right => left.cmp(right),
        (left, right) => left.cmp(right),
    }
}

#[inline]
fn sort<'c>(
    _: &'c Context,
    DictionaryAttrParams { entries }: DictionaryAttrParams,
    make: impl FnOnce(DictionaryAttrParams) -> Result<DictionaryAttr<'c>>,
) -> Result<DictionaryAttr<'c>> {
    const FEW: usize = 8;
    let (mut few, mut many);
    let entries = match entries {
        // Most dictionaries are small, and are sorted faster than a general sort is set up.
        &[first, ..] if entries.len() <= FEW => {
            few = [first; FEW];
            for (mut place, entry) in entries.iter().enumerate().skip(1) {
                while place > 0 && by_name(entry, &few[place - 1]).is_lt() {
                    few[place] = few[place - 1];
                    place -= 1;
                }
                few[place] = *entry;
            }
            &few[..entries.len()]
        }
        _ if entries.is_sorted_by(|left, right| by_name(left, right).is_le()) => entries,
        _ => {
            many = SmallVec::<[_; 32]>::from_slice(entries);
            many.sort_unstable_by(by_name);
            &many
        }
    };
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
