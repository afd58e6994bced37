//! Hashes a value's content in a way that is the same in every process.

use super::content::{fixed, owned_bytes, rank};
use crate::{
    handle::{AnyHandle, Handle, RootMarker},
    param::data::Data,
};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use twox_hash::XxHash3_128;

impl<R: RootMarker> Handle<'_, R> {
    /// A hash of its content that is the same in every context, run and target. Use it as the key of a cache that
    /// outlives the process.
    ///
    /// It covers the names of the kinds, their parameters, and the bodies that are set now, at any depth and in time
    /// linear in the distinct values. An [`Owned`](crate::Owned) value adds what its `Hash` writes, and is as stable
    /// as that. The fingerprint changes if a dialect changes how a kind is declared. The hash is XXH3, which is not
    /// cryptographic: an attacker can make two values collide.
    ///
    /// ```
    /// use irkind::Context;
    /// use irkind_builtin::StringAttr;
    ///
    /// let fingerprint = |text| StringAttr::get(&Context::new(), text).fingerprint();
    /// assert_eq!(fingerprint("a"), fingerprint("a"));
    /// assert_ne!(fingerprint("a"), fingerprint("b"));
    /// ```
    pub fn fingerprint(self) -> u128 {
        fingerprint(self.erase())
    }
}

/// Writes each distinct value once, in the order in which they are first mentioned. A mention is the value's position
/// in that order, so sharing and cycles need no special case.
fn fingerprint(start: AnyHandle<'_>) -> u128 {
    let mut writer = Writer { hasher: XxHash3_128::new(), values: IndexSet::from_iter([start]) };
    let mut next = 0;
    while let Some(&value) = writer.values.get_index(next) {
        writer.bytes(value.root().sigil().as_bytes());
        writer.bytes(value.descriptor().name().as_bytes());
        writer.data(&fixed(value));
        writer.data(&Data::List(value.reflect_body().into_iter().collect()));
        next += 1;
    }
    writer.hasher.finish_128()
}

/// Everything is written with its variant and its length, so that different contents never give the same stream.
struct Writer<'c> {
    hasher: XxHash3_128,
    values: IndexSet<AnyHandle<'c>, FxBuildHasher>,
}

impl<'c> Writer<'c> {
    fn count(&mut self, count: usize) {
        self.hasher.write(&(count as u64).to_le_bytes());
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.hasher.write(bytes);
    }

    fn data(&mut self, data: &Data<'c>) {
        self.hasher.write(&[rank(data)]);
        match data {
            Data::None => {}
            Data::Bool(value) => self.hasher.write(&[u8::from(*value)]),
            Data::Int(value) => self.hasher.write(&value.to_le_bytes()),
            Data::Unsigned(value) => self.hasher.write(&value.to_le_bytes()),
            Data::Float(value) => self.hasher.write(&value.to_le_bytes()),
            Data::Str(text) => self.bytes(text.as_bytes()),
            Data::Bytes(bytes) => self.bytes(bytes),
            Data::Owned(value) => self.bytes(&owned_bytes(*value)),
            Data::Handle(value) => {
                let (position, _) = self.values.insert_full(*value);
                self.count(position);
            }
            Data::List(items) => {
                self.count(items.len());
                items.iter().for_each(|item| self.data(item));
            }
            Data::Record(fields) => {
                self.count(fields.len());
                for (name, field) in fields {
                    self.bytes(name.as_bytes());
                    self.data(field);
                }
            }
        }
    }
}
