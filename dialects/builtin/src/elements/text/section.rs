//! The keys that name resources within one text, and the section of a file that holds their data.

use super::hex;
use crate::{Blob, Builtin, Resource};
use irkind::{ParseError, Parser, Printer, ResourceSection, Resources, ensure, syntax::is_word};
use rustc_hash::FxHashMap;
use std::collections::HashMap;

/// Which resource each key of one text stands for.
///
/// Printers and parsers keep the same type of state. So a parser that is given a printer's state, to check what
/// was printed, reads each key as the very resource that it was printed for.
#[derive(Default)]
pub(super) struct Keys {
    /// Keys come from users' text, so this map has the standard hasher, which resists chosen collisions.
    entries: HashMap<Box<str>, Entry>,
    /// The resources printed so far, in the order of first use, each with its key as the text spells it.
    printed: Vec<(Resource, String)>,
    /// The index of each resource in `printed`.
    indices: FxHashMap<Resource, usize>,
}

struct Entry {
    resource: Resource,
    /// The last suffix that was added to this key for another resource of the same name.
    last_suffix: usize,
}

impl Keys {
    /// The resource that `key` stands for. The first use of a key makes a resource with no data.
    pub(super) fn resource(&mut self, key: &str) -> &Resource {
        let new = || Entry { resource: Resource::new(key, None), last_suffix: 0 };
        &self.entries.entry(key.into()).or_insert_with(new).resource
    }

    /// The key to print for `resource`: its name, with a suffix if another resource has that key already.
    pub(super) fn key(&mut self, resource: &Resource) -> &str {
        let index = *self.indices.entry(resource.clone()).or_insert(self.printed.len());
        if index == self.printed.len() {
            let key = self.unused_key(resource.name());
            self.entries.insert(key.as_str().into(), Entry { resource: resource.clone(), last_suffix: 0 });
            let spelled = if is_word(&key) { key } else { quoted(&key) };
            self.printed.push((resource.clone(), spelled));
        }
        &self.printed[index].1
    }

    fn unused_key(&mut self, name: &str) -> String {
        let mut key = name.to_owned();
        while self.entries.contains_key(key.as_str()) {
            let first = self.entries.get_mut(name).expect("the name was the first key to be tried");
            first.last_suffix += 1;
            key = format!("{name}_{}", first.last_suffix);
        }
        key
    }
}

/// `key` as a string, with its quotes and escapes.
fn quoted(key: &str) -> String {
    let mut text = String::new();
    let mut printer = Printer::new(&mut text);
    printer.string(key);
    printer.finish().expect("a string takes any text");
    text
}

/// A blob's text is a hex string: its alignment in four little-endian bytes, then its data.
impl Resources for Builtin {
    fn print_entries(&self, section: &mut ResourceSection<'_, '_>) {
        for (resource, key) in section.printer().state::<Keys>().printed.clone() {
            if let Some(blob) = resource.blob() {
                hex::print(&[&blob.alignment().to_le_bytes(), &blob], section.entry(&key));
            }
        }
    }

    fn parse_entry<'a>(&self, key: &'a str, parser: &mut Parser<'a>) -> Result<(), ParseError> {
        let digits = hex::parse_digits(parser)?;
        ensure!(digits.len() >= 4, "expected 4 bytes of alignment");
        let (mut alignment, data) = ([0; 4], &digits[4..]);
        hex::decode(&digits[..4], &mut alignment)?;
        // MLIR writes 0 for a blob that never had data.
        let alignment = u32::from_le_bytes(alignment).max(1);
        parser.budget().spend(alignment.min(Blob::MAX_COPY_ALIGNMENT).into())?;
        let blob = Blob::filled(data.len(), alignment, |bytes| hex::decode(data, bytes))?;

        let resource = parser.state::<Keys>().resource(key).clone();
        ensure!(resource.set_blob(blob).is_none(), "the resource `{key}` is defined twice");
        // The context keeps the attributes of a failed parse, and through them it would keep the data.
        parser.on_failure(move || drop(resource.release()));
        Ok(())
    }
}
