//! Hashes a value's content in a way that is the same in every process.

use crate::param::compare::{owned_bytes, rank};
use crate::{AnyHandle, Content, Data, Handle, Handles, RootMarker, handle::map::SmallMap};
use twox_hash::XxHash3_128;

impl<R: RootMarker> Handle<'_, R> {
    /// A hash of its content that is the same in every context, run and target. Use it as the key of a cache that
    /// outlives the process.
    ///
    /// It covers the names of the kinds, their parameters, and the bodies that are set now, at any depth and in time
    /// linear in the distinct values. An [`Owned`](crate::Owned) value adds what its `Hash` writes, and is as stable
    /// as that. A kind may give other [`Content`]: a resource gives its name and the data that it has
    /// now, and a distinct attribute only what it carries.
    ///
    /// The fingerprint changes if a dialect changes how a kind is declared. The hash is XXH3, which is not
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
    let (values, positions) = (Handles::from_elem(start, 1), SmallMap::new());
    let (mut writer, mut next) = (Writer { pending: Vec::with_capacity(1000), hasher: None, values, positions }, 0);
    writer.positions.insert(start, 0);
    while let Some(&value) = writer.values.get(next) {
        let kind = value.descriptor();
        writer.bytes(kind.root().sigil().as_bytes());
        writer.bytes(kind.name().as_bytes());
        if let Some(content) = Content::of(value, Some(XxHash3_128::oneshot)) {
            writer.data(&content);
        } else {
            writer.pending.push(rank(&Data::Record(Vec::new())));
            writer.record(kind.param_names().zip(&kind.hooks().reflect(value)));
        }
        writer.data(&Data::List(value.reflect_body().into_iter().collect()));
        next += 1;
    }
    if writer.hasher.is_some() { writer.flush().finish_128() } else { XxHash3_128::oneshot(&writer.pending) }
}

/// The hasher is slow to set up and to take short pieces, so bytes are gathered until there are about this many.
const BATCH: usize = 4096;

/// Everything is written with its variant and its length, so that different contents never give the same stream.
struct Writer<'c> {
    pending: Vec<u8>,
    /// Has the bytes before `pending`, if there are any.
    hasher: Option<XxHash3_128>,
    values: Handles<'c>,
    positions: SmallMap<usize>,
}

impl<'c> Writer<'c> {
    fn count(&mut self, count: usize) {
        self.pending.extend_from_slice(&(count as u64).to_le_bytes());
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        if self.pending.len() + bytes.len() <= BATCH {
            self.pending.extend_from_slice(bytes)
        } else {
            self.flush().write(bytes)
        }
    }

    fn flush(&mut self) -> &mut XxHash3_128 {
        let hasher = self.hasher.get_or_insert_default();
        hasher.write(&self.pending);
        self.pending.clear();
        hasher
    }

    fn record<'d>(&mut self, fields: impl ExactSizeIterator<Item = (&'d str, &'d Data<'c>)>)
    where
        'c: 'd,
    {
        self.count(fields.len());
        for (name, field) in fields {
            self.bytes(name.as_bytes());
            self.data(field);
        }
    }

    fn data(&mut self, data: &Data<'c>) {
        self.pending.push(rank(data));
        match data {
            Data::None => {}
            Data::Bool(value) => self.pending.extend_from_slice(&[u8::from(*value)]),
            Data::Int(value) => self.pending.extend_from_slice(&value.to_le_bytes()),
            Data::Unsigned(value) => self.pending.extend_from_slice(&value.to_le_bytes()),
            Data::Float(value) => self.pending.extend_from_slice(&value.to_le_bytes()),
            Data::Str(text) => self.bytes(text.as_bytes()),
            Data::Bytes(bytes) => self.bytes(bytes),
            Data::Owned(value) => self.bytes(&owned_bytes(*value)),
            Data::Handle(value) => {
                let position = self.positions.get(*value).unwrap_or(self.values.len());
                if position == self.values.len() {
                    self.positions.insert(*value, position);
                    self.values.push(*value);
                }
                self.count(position);
            }
            Data::List(items) => {
                self.count(items.len());
                items.iter().for_each(|item| self.data(item));
            }
            Data::Record(fields) => self.record(fields.iter().map(|(name, field)| (*name, field))),
        }
    }
}
