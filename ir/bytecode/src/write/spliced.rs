//! Puts a file together from its parts, without copying the large ones.

use crate::{
    Emit,
    format::{IS_ALIGNED, PADDING},
};

/// Bytes, with large borrowed data that belongs between them and is not copied.
#[derive(Default)]
pub(crate) struct Spliced<'a> {
    pub(crate) bytes: Vec<u8>,
    /// Each with its place in `bytes`.
    inserts: Vec<(usize, &'a [u8])>,
    inserted_len: usize,
}

impl<'a> Spliced<'a> {
    pub(crate) fn len(&self) -> usize {
        self.bytes.len() + self.inserted_len
    }

    pub(crate) fn insert(&mut self, data: &'a [u8]) {
        if !data.is_empty() {
            self.inserts.push((self.bytes.len(), data));
            self.inserted_len += data.len();
        }
    }

    pub(crate) fn pad(&mut self, alignment: usize) {
        self.bytes.resize(self.bytes.len() + self.len().wrapping_neg() % alignment, PADDING);
    }

    pub(crate) fn section(&mut self, id: u8, contents: &'a Spliced<'_>, alignment: usize) {
        self.bytes.push(if alignment > 1 { id | IS_ALIGNED } else { id });
        self.bytes.emit_varint(contents.len() as u64);
        if alignment > 1 {
            self.bytes.emit_varint(alignment as u64);
            self.pad(alignment);
        }
        contents.chunks().for_each(|chunk| self.insert(chunk));
    }

    pub(crate) fn chunks(&self) -> impl Iterator<Item = &[u8]> {
        let mut start = 0;
        let inserts = self.inserts.iter().copied().chain([(self.bytes.len(), &[][..])]);
        inserts.flat_map(move |(end, data)| [&self.bytes[std::mem::replace(&mut start, end)..end], data])
    }
}

impl From<Vec<u8>> for Spliced<'_> {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, ..Self::default() }
    }
}

impl<'a> From<&'a [u8]> for Spliced<'a> {
    fn from(data: &'a [u8]) -> Self {
        Self { bytes: Vec::new(), inserts: vec![(0, data)], inserted_len: data.len() }
    }
}
