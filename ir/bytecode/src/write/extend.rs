//! Starts a writer from the tables of a file that was read, so that every index into them keeps its place.

use super::{Entry, Writer};
use crate::{Result, encodings::versions::label, read::file::File};
use irkind::{AnyHandle, Context};
use irkind_builtin::Resource;

impl<'c> Writer<'c> {
    /// A writer that holds all that `base` does. `loaded` has the resources that have been read from it, by index.
    pub(crate) fn extending(ctx: &'c Context, base: &'c File, loaded: &[Option<Resource>]) -> Result<Self> {
        let mut writer = Self { base: Some(base), dialects: Default::default(), ..Self::new(ctx) };
        writer.set_producer(&base.bytes[base.producer.clone()]);
        writer.set_mlir_version(base.mlir_version());
        writer.encoder.first_string = base.string_count();

        for (index, (_, version)) in base.dialects.iter().enumerate() {
            // A name that is listed again only needs to hold its place.
            let name = Some(label(base.dialect_name(index))).filter(|name| !writer.dialects.contains_key(name));
            let version = version.clone().map(|range| base.bytes[range].to_vec());
            let is_new = writer.dialects.insert(name.unwrap_or_else(|| format!(" {index}")), version).is_none();
            irkind::ensure!(is_new, "the table of dialects is damaged");
        }
        writer.builtin = writer.dialect("builtin");

        for place in &base.external_resources {
            writer.resources.push(place.copy(base, None)?);
        }
        for (place, resource) in base.resources.iter().zip(loaded) {
            writer.resources.push(place.copy(base, resource.as_ref())?);
            writer.encoder.resources.insert(resource.clone().unwrap_or_else(|| Resource::new("", None)));
        }

        writer.uses = vec![0; base.entry_count()];
        writer.entries.extend((0..base.entry_count()).map(|slot| {
            let (entry, root) = (base.entry(slot), base.root(slot));
            Entry {
                bytes: 0..0,
                links: 0..0,
                dialect: entry.dialect as u32,
                root,
                is_encoded: entry.is_encoded,
                is_kept: true,
            }
        }));
        Ok(writer)
    }

    /// Says that the base file's entry in `slot` is to stand for `value`. Unless it `is_kept`, it is written anew.
    pub(crate) fn set_entry(&mut self, slot: usize, value: AnyHandle<'c>, is_kept: bool) {
        if slot == 0 {
            self.ids.reserve(self.entries.len());
        }
        self.ids.entry(value).or_insert(slot);
        if !is_kept {
            self.unwritten.push((slot, value));
        }
    }
}
