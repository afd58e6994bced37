//! A hash of handles that keeps neighbours in memory together in the table.
//!
//! A writer looks up every reference, and with an ordinary hash each lookup in a large table misses the cache. But
//! the parts of a value were mostly made just before it, so they lie beside it in the context's arena.

use std::hash::Hasher;

/// Hashes one word, which should be an address. For any other key it is only a worse hash.
#[derive(Default)]
pub(super) struct ByAddress(u64);

/// Each block of memory of this many bytes gets a run of buckets, at a random place.
const BLOCK: u64 = 1024;
/// About the size of a value. Each step of this many bytes within a block leads to the next bucket.
const STEP: u64 = 16;
/// The table compares the top seven bits of a hash before it compares keys, so neighbours must differ in them.
const TAG: u64 = 0x7F << 57;

impl Hasher for ByAddress {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |word, &byte| word.rotate_left(8) ^ u64::from(byte));
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.0 ^= word as u64;
    }

    #[inline]
    fn finish(&self) -> u64 {
        let scatter = |word: u64| word.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let bucket = (scatter(self.0 / BLOCK) >> 24) + self.0 % BLOCK / STEP;
        bucket | scatter(self.0) & TAG
    }
}
