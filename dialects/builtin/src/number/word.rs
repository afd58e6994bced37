//! Reads and writes little-endian numbers of up to eight bytes.
//!
//! The usual sizes have arms of their own, each one load or store. A length that is unknown at compile time would
//! otherwise take a loop or a call to `memcpy`.

/// The number in `bytes`, of which there are at most eight.
#[inline]
pub(crate) fn read(bytes: &[u8]) -> u64 {
    match *bytes {
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        [a, b] => u16::from_le_bytes([a, b]).into(),
        _ => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

/// Fills `bytes`, of which there are at most eight, with the low end of `word`.
#[inline]
pub(crate) fn write(word: u64, bytes: &mut [u8]) {
    let all = word.to_le_bytes();
    match bytes.len() {
        4 => bytes.copy_from_slice(&all[..4]),
        8 => bytes.copy_from_slice(&all),
        _ => bytes.iter_mut().zip(all).for_each(|(byte, value)| *byte = value),
    }
}
