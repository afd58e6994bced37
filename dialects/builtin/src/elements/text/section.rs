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
    /// Keys come from users' text, so these maps have the standard hasher, which resists chosen collisions.
    resources: HashMap<Box<str>, Resource>,
    /// How many of the resources in `printed` have each name.
    namesakes: HashMap<Box<str>, usize>,
    /// The resources printed so far, in the order of first use, each with its key as the text spells it.
    printed: Vec<(Resource, String)>,
    /// The index of each resource in `printed`.
    indices: FxHashMap<Resource, usize>,
}

/// Keys must differ where names need not. So a key may be a name, this mark and a number. The mark is one that other
/// tools do not write, since it is dropped again when the key is read.
const NAMESAKE: &str = "$dup";

/// The name of the resource that has this key.
fn name_of(key: &str) -> &str {
    let stem = key.trim_end_matches(|last: char| last.is_ascii_digit());
    stem.strip_suffix(NAMESAKE).filter(|_| stem.len() < key.len()).unwrap_or(key)
}

impl Keys {
    /// The resource that `key` stands for. The first use of a key makes a resource with no data.
    pub(super) fn resource(&mut self, key: &str) -> &Resource {
        self.resources.entry(key.into()).or_insert_with(|| Resource::new(name_of(key), None))
    }

    /// The key to print for `resource`: its name, with a suffix if another resource has that name already.
    pub(super) fn key(&mut self, resource: &Resource) -> &str {
        let index = *self.indices.entry(resource.clone()).or_insert(self.printed.len());
        if index == self.printed.len() {
            let (name, count) = (resource.name(), self.namesakes.entry(resource.name().into()).or_default());
            let key =
                if *count == 0 && name_of(name) == name { name.into() } else { format!("{name}{NAMESAKE}{count}") };
            *count += 1;
            self.resources.insert(key.as_str().into(), resource.clone());
            self.printed.push((resource.clone(), if is_word(&key) { key } else { quoted(&key) }));
        }
        &self.printed[index].1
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
                // A large blob is not held as text to be read back. Only its alignment could keep it from parsing.
                let is_streamed = blob.unaligned().len() >= 1 << 20 && blob.alignment() <= Blob::MAX_COPY_ALIGNMENT;
                let printer = if is_streamed { section.streamed_entry(&key) } else { section.entry(&key) };
                hex::print(&[&blob.alignment().to_le_bytes(), blob.unaligned()], printer);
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
        let blob = Blob::filled(data.len(), alignment, |bytes| hex::decode(data, bytes))?;

        let resource = parser.state::<Keys>().resource(key).clone();
        ensure!(resource.set_blob(blob).is_none(), "the resource `{key}` is defined twice");
        // The context keeps the attributes of a failed parse, and through them it would keep the data.
        parser.on_failure(move || drop(resource.release()));
        Ok(())
    }
}
