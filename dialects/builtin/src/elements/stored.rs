//! Checks, converts and hands over the bytes that an attribute stores its numbers in.
//!
//! Builders and verifiers run again when an attribute is imported. So each check that reads all of the data goes
//! through `Buffer::remembered`, which does not repeat it for shared data.

use super::{ElementFormat, Scalar, ScalarFormat};
use irkind::{Buffer, Result, ensure, param::SharedBytes};

/// Calls `make` with `bytes` as a parameter. An attribute takes a large vector over, and copies a small one.
#[inline]
pub(super) fn lend<R>(mut bytes: Vec<u8>, make: impl FnOnce(Buffer<'_>) -> R) -> R {
    if bytes.len() < Buffer::SHARED_FROM {
        return make(Buffer::from(&bytes));
    }
    bytes.shrink_to_fit();
    make(Buffer::from(&SharedBytes::from(bytes)))
}

/// Room for `count` elements of `format`, filled with zeros.
///
/// A change of element type can ask for millions of times the memory that the elements had, so running out is an
/// error here and does not end the process.
#[inline]
pub(super) fn zeroed(format: ElementFormat, count: usize) -> Result<Vec<u8>> {
    let (mut bytes, len) = (Vec::new(), count.saturating_mul(format.size()));
    ensure!(bytes.try_reserve_exact(len).is_ok(), "there is not enough memory for {count} `{format}` elements");
    bytes.resize(len, 0);
    Ok(bytes)
}

/// Checks that `data` is whole elements of `format`, and that `encoding`, the format stored beside it, says so.
/// Returns the number of elements.
#[inline]
pub(super) fn verify(format: ElementFormat, encoding: Option<ElementFormat>, data: Buffer<'_>) -> Result<usize> {
    ensure!(encoding == Some(format), "expected data that is encoded as `{format}`");
    let (len, size) = (data.len(), format.size());
    ensure!(len.is_multiple_of(size), "{len} bytes are not a whole number of `{format}` elements");
    ensure!(has_zero_padding(format.scalar, data), "bits are set beyond the width of `{format}`");
    Ok(len / size)
}

#[inline]
fn has_zero_padding(format: ScalarFormat, data: Buffer<'_>) -> bool {
    let padding = format.padding();
    let test = |bytes: &[u8], size_and_padding: u64| {
        last_bytes((size_and_padding >> 8) as usize, bytes) & size_and_padding as u8 == 0
    };
    padding == 0 || data.remembered((format.size() as u64) << 8 | u64::from(padding), test)
}

/// The bitwise or of the last, most significant byte of every number of `size` bytes.
fn last_bytes(size: usize, bytes: &[u8]) -> u8 {
    match size {
        // The compiler vectorizes this loop, but not one whose step is unknown.
        1 => bytes.iter().fold(0, |all, byte| all | byte),
        size => bytes.chunks_exact(size).fold(0, |all, number| all | number[size - 1]),
    }
}

/// Whether `data` is several elements of `size` bytes that are all the same.
#[inline]
pub(super) fn repeats_one_element(data: Buffer<'_>, size: usize) -> bool {
    let is_periodic = |bytes: &[u8], size: u64| bytes[size as usize..] == bytes[..bytes.len() - size as usize];
    // One byte settles the question for most data, with no call.
    let bytes = data.in_place();
    bytes.get(size).is_some_and(|&second| second == bytes[0]) && data.remembered(size as u64, is_periodic)
}

/// Whether `bytes` stand for the same numbers in both formats, so that they need no conversion.
pub(super) fn reads_alike(bytes: &[u8], from: ElementFormat, to: ElementFormat) -> bool {
    match (from.scalar, to.scalar) {
        _ if from.is_complex != to.is_complex => false,
        (ScalarFormat::Int(old), ScalarFormat::Int(new)) if old.width() == new.width() => {
            let sign_bit = || 1 << ((old.width() - 1) % 8);
            old.reads_signed() == new.reads_signed() || last_bytes(from.scalar.size(), bytes) & sign_bit() == 0
        }
        (old, new) => old == new,
    }
}

/// The same numbers in the format `to`. It is an error if that format does not hold each of them exactly.
#[cold]
pub(super) fn convert(data: Buffer<'_>, from: ElementFormat, to: ElementFormat) -> Result<SharedBytes> {
    if reads_alike(data.in_place(), from, to) {
        return Ok(data.to_shared());
    }
    ensure!(from.is_complex == to.is_complex, "`{from}` elements cannot become `{to}` ones");
    let mut bytes = zeroed(to, verify(from, Some(from), data)?)?;
    for (scalar, slot) in from.scalar.read_all(data.in_place()).zip(bytes.chunks_exact_mut(to.scalar.size())) {
        to.scalar.write(exactly(scalar, to.scalar)?, slot)?;
    }
    Ok(bytes.into())
}

/// `scalar`, unless writing it in `format` would wrap or round it.
fn exactly(scalar: Scalar, format: ScalarFormat) -> Result<Scalar> {
    match (format, scalar) {
        (ScalarFormat::Int(format), Scalar::Int(value)) if !format.holds(&value) => Err(format.out_of_range(&value)),
        (ScalarFormat::Float(format), Scalar::Float(value)) => format.fit_exact(value).map(Scalar::Float),
        (_, scalar) => Ok(scalar),
    }
}
