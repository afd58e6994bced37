//! Keys, and the orders in which they are used.

/// The number of values in a workload that finds existing ones.
pub const HOT: usize = 10_000;

/// The number of values in a workload that makes new ones.
pub const MANY: usize = 1_000_000;

/// A fixed permutation of `0..n`, for any `n` below the multiplier, which is prime.
#[inline]
pub fn scramble(i: usize, n: usize) -> usize {
    i * 2_654_435_761 % n
}

/// A permutation of all words that looks random: the finalizer of SplitMix64.
#[inline]
pub fn mix(i: usize) -> usize {
    let x = (i ^ (i >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// Distinct symbol names.
pub fn names(count: usize) -> Vec<String> {
    (0..count).map(|i| format!("symbol_{i}")).collect()
}

/// Distinct integers, a page apart.
#[inline]
pub fn integer(i: usize) -> i64 {
    i as i64 * 4096
}

/// Distinct shapes.
#[inline]
pub fn shape(i: usize) -> [i64; 4] {
    let i = i as i64;
    [i % 10 + 1, i / 10 % 10 + 1, i / 100 + 1, 64]
}

/// The 100 MB of a dense constant.
pub fn dense_bytes() -> Vec<u8> {
    (0..100_000_000 / 8).flat_map(|i| mix(i).to_le_bytes()).collect()
}
