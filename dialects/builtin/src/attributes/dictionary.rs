//! Dictionaries, and looking names up in them.

use super::name::{parse_name, print_name, verify_name};
use crate::{AsName, Builtin, StringAttr, UnitAttr};
use irkind::{AsHandle, Attribute, Bytes, Context, Error, ParseError, Parser, Printer, Result, ensure};
use smallvec::SmallVec;
use std::{cmp::Ordering, iter::Copied, slice::Iter};

/// Attributes by name: `{align = 8 : i64, volatile}`. A name alone has the value `unit`.
///
/// ```
/// use irkind_builtin::{DictionaryAttr, IntegerAttr, UnitAttr};
///
/// let ctx = irkind::Context::new();
/// let flags = DictionaryAttr::from_entries(&ctx, ["b", "a"].map(|name| (name, UnitAttr::get(&ctx))))?;
/// assert_eq!(flags.to_string(), "{a, b}");
///
/// let eight = IntegerAttr::i64(&ctx, 8);
/// let aligned = flags.set("align", eight).remove("b");
/// assert_eq!((aligned.lookup_as("align"), aligned.lookup("b")), (Some(eight), None));
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "dictionary", build = sort, verify = verify,
                   unprefixed, print = print, parse = parse)]
pub struct DictionaryAttr<'c> {
    /// Given in any order, and kept in the order of the names' bytes. No name is empty or given twice.
    entries: &'c [(StringAttr<'c>, Attribute<'c>)],
}

pub(super) type Entry<'c> = (StringAttr<'c>, Attribute<'c>);

/// The entries of a dictionary while it is built. Usual ones stay on the stack.
pub(super) type Entries<'c> = SmallVec<[Entry<'c>; 32]>;

/// Up to this many entries, comparing every handle is faster than a binary search through the names' bytes.
const SCAN_HANDLES: usize = 32;
/// Up to this many entries, comparing every name is faster than a binary search, since most differ in length.
const SCAN_NAMES: usize = 8;
/// Up to this many entries, `insertion_sort` takes a third off finding a dictionary that is given out of order.
const SORT_BY_INSERTION: usize = 8;

impl<'c> DictionaryAttr<'c> {
    /// The attribute of this name. A [`StringAttr`] as the name is the fastest, and finds only that same handle.
    #[inline]
    pub fn lookup(self, name: impl AsName) -> Option<Attribute<'c>> {
        self.position(&name).map(|index| self.entries()[index].1)
    }

    /// The attribute of this name, if there is one and it is a `T`.
    #[inline]
    pub fn lookup_as<T: AsHandle<'c>>(self, name: impl AsName) -> Option<T> {
        T::from_handle(self.lookup(name)?.erase())
    }

    /// The attribute of this name, as a `T`.
    ///
    /// # Errors
    /// If there is none, or it is something else. The message has the name.
    #[inline]
    pub fn try_lookup<T: AsHandle<'c>>(self, name: impl AsName) -> Result<T> {
        let name_text = Bytes(name.name_bytes());
        let index = self.position(&name).ok_or_else(|| Error::new(format_args!("there is no entry {name_text:?}")))?;
        self.entries()[index]
            .1
            .require()
            .map_err(|error| Error::new(format_args!("in the entry {name_text:?}: {error}")))
    }

    /// Whether it has an entry of this name.
    #[inline]
    pub fn contains(self, name: impl AsName) -> bool {
        self.position(&name).is_some()
    }

    /// How many entries it has.
    #[inline]
    pub fn len(self) -> usize {
        self.entries().len()
    }

    /// Whether it has no entries.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.entries().is_empty()
    }

    /// Its names and their values, in the order of the names' bytes.
    #[inline]
    pub fn iter(self) -> Copied<Iter<'c, (StringAttr<'c>, Attribute<'c>)>> {
        self.entries().iter().copied()
    }

    /// The index of the entry of this name.
    #[inline]
    pub(super) fn position(self, name: &impl AsName) -> Option<usize> {
        match (self.entries(), name.name_attr()) {
            (entries, Some(handle)) if entries.len() <= SCAN_HANDLES => {
                entries.iter().position(|entry| entry.0 == handle)
            }
            (entries, None) if entries.len() <= SCAN_NAMES => {
                let name = name.name_bytes();
                entries.iter().position(|entry| entry.0.value() == Bytes(name))
            }
            (entries, handle) => search(entries, name.name_bytes())
                .ok()
                .filter(|&index| handle.is_none_or(|name| entries[index].0 == name)),
        }
    }

    /// The dictionary of entries that are in order already.
    pub(super) fn from_sorted(ctx: &'c Context, entries: &[Entry<'_>]) -> Result<Self> {
        Self::from_canonical(ctx, DictionaryAttrParams { entries })
    }
}

/// The index of the entry whose name is these bytes, or else the index where it would go.
///
/// The standard library's binary search avoids branches, so that each step must wait for the loads of the one before.
/// With two loads to reach a name's bytes, a search that branches is several times faster.
pub(super) fn search(entries: &[Entry<'_>], name: &[u8]) -> Result<usize, usize> {
    let (mut low, mut high) = (0, entries.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(entries[middle].0.as_bytes(), name) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return Ok(middle),
            Ordering::Greater => high = middle,
        }
    }
    Err(low)
}

impl<'c> IntoIterator for DictionaryAttr<'c> {
    type Item = (StringAttr<'c>, Attribute<'c>);
    type IntoIter = Copied<Iter<'c, Self::Item>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The order of `[u8]`. Most names differ in their first byte, which spares the call to `memcmp`.
#[inline(always)]
fn compare(left: &[u8], right: &[u8]) -> Ordering {
    match (left, right) {
        ([left, ..], [right, ..]) if left != right => left.cmp(right),
        _ => left.cmp(right),
    }
}

/// The order of a dictionary's entries.
#[inline]
pub(super) fn by_name(left: StringAttr<'_>, right: StringAttr<'_>) -> Ordering {
    compare(left.as_bytes(), right.as_bytes())
}

#[inline]
fn sort<'c>(
    _: &'c Context,
    DictionaryAttrParams { entries }: DictionaryAttrParams,
    make: impl FnOnce(DictionaryAttrParams) -> Result<DictionaryAttr<'c>>,
) -> Result<DictionaryAttr<'c>> {
    let (mut few, mut many);
    let entries = match entries {
        &[first, ..] if entries.len() <= SORT_BY_INSERTION => {
            few = [first; SORT_BY_INSERTION];
            insertion_sort(entries, &mut few)
        }
        _ if entries.is_sorted_by(|left, right| by_name(left.0, right.0).is_le()) => entries,
        _ => {
            many = Entries::from_slice(entries);
            many.sort_unstable_by(|left, right| by_name(left.0, right.0));
            &many
        }
    };
    make(DictionaryAttrParams { entries })
}

/// Sorts `entries` by name into the start of `room`.
#[inline(always)]
fn insertion_sort<'r, 'c>(entries: &[Entry<'c>], room: &'r mut [Entry<'c>]) -> &'r [Entry<'c>] {
    for (mut place, &entry) in entries.iter().enumerate() {
        let name = entry.0.as_bytes();
        while place > 0 && compare(name, room[place - 1].0.as_bytes()).is_lt() {
            room[place] = room[place - 1];
            place -= 1;
        }
        room[place] = entry;
    }
    &room[..entries.len()]
}

fn verify(_: &Context, DictionaryAttrParams { entries }: DictionaryAttrParams) -> Result<()> {
    let mut previous = None;
    for &(name, _) in entries {
        verify_name(name)?;
        ensure!(!name.as_bytes().is_empty(), "a name is empty");
        ensure!(previous != Some(name), "the name {name:?} is given twice");
        ensure!(previous.is_none_or(|previous| by_name(previous, name).is_lt()), "the name {name:?} is out of order");
        previous = Some(name);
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
