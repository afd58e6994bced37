//! Hashes parameters with a secret seed, so that no input can be chosen to make many values collide.
//!
//! Words need this as much as bytes do. A hash that only adds and multiplies, such as FxHash, has lists of words that
//! collide under every seed. `foldhash` puts a secret on both sides of each multiplication.

use foldhash::{SharedSeed, fast::FoldHasher};
use std::hash::{BuildHasher, Hasher, RandomState};
use std::sync::LazyLock;

/// Hashes parameters. [`Param::hash`](crate::Param::hash) writes to it.
pub struct KeyHasher(FoldHasher<'static>);

/// A random number. Model checking replays each run, and needs the same number each time.
pub(crate) fn random() -> u64 {
    if cfg!(loom) { 0 } else { RandomState::new().hash_one(()) }
}

static PROCESS_SEED: LazyLock<Seed> = LazyLock::new(|| {
    static SECRETS: LazyLock<SharedSeed> = LazyLock::new(|| SharedSeed::from_u64(random()));
    Seed { start: random(), secrets: &SECRETS }
});

/// What a context's hashes start from.
pub(crate) struct Seed {
    start: u64,
    secrets: &'static SharedSeed,
}

impl Default for Seed {
    fn default() -> Self {
        Self { start: random(), secrets: PROCESS_SEED.secrets }
    }
}

impl Seed {
    /// A hasher for one kind, which `salt` identifies. Equal parameters of two kinds then get different hashes.
    #[inline(always)]
    pub(crate) fn hasher(&self, salt: usize) -> KeyHasher {
        KeyHasher(FoldHasher::with_seed(self.start ^ salt as u64, self.secrets))
    }
}

/// A hash that is the same in every context of the process, so that shared data can remember it.
pub(crate) fn hash_bytes(bytes: &[u8]) -> u64 {
    let mut hasher = PROCESS_SEED.hasher(0);
    hasher.write(bytes);
    hasher.0.finish()
}

impl KeyHasher {
    /// A hasher with no secret, for a cache in which collisions cost nothing.
    #[inline(always)]
    pub(crate) fn unseeded() -> Self {
        Self(FoldHasher::with_seed(0, const { &SharedSeed::from_u64(0) }))
    }

    /// Hashes two words in the time of one.
    #[inline(always)]
    fn write_pair(&mut self, first: u64, second: u64) {
        self.0.write_u128(u128::from(second) << 64 | u128::from(first));
    }

    /// Hashes a list of words, two at a time.
    #[inline(always)]
    pub(crate) fn write_words<T: Copy>(&mut self, items: &[T], word: impl Fn(T) -> u64) {
        let (pairs, odd) = items.as_chunks();
        self.write_pair(odd.first().map_or(0, |&item| word(item)), items.len() as u64);
        for &[first, second] in pairs {
            self.write_pair(word(first), word(second));
        }
    }
}

impl Hasher for KeyHasher {
    /// The hash, mixed once more, since the table takes a bucket and a hint from separate bits of it. The top four
    /// bits pick a shard, and are left unmixed so that the shard can be fetched while the rest is computed.
    #[inline(always)]
    fn finish(&self) -> u64 {
        const SHARD: u64 = !(u64::MAX >> 4);
        let hash = self.0.finish();
        let wide = u128::from(hash) * 0x9e37_79b9_7f4a_7c15;
        (wide as u64 ^ (wide >> 64) as u64) & !SHARD | hash & SHARD
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    // `FoldHasher::write_u64` buffers the word and hashes later bytes first, so their order would not change the hash.
    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.write_pair(word, 0);
    }

    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }
}

impl_debug!(for KeyHasher);

#[cfg(all(test, not(loom)))]
mod tests;
