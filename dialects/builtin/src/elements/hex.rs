//! The hexadecimal strings that stand for many elements, or for a blob.
//!
//! Their bytes are those that are stored, except that booleans are packed eight to a byte and `i0` takes none.

use super::{ElementFormat, ScalarFormat};
use crate::number::HEX_DIGITS as DIGITS;
use irkind::{Printer, Result, ensure};

/// The value of each hex digit, and 0xFF for any other byte.
static VALUES: [u8; 256] = {
    let (mut values, mut value) = ([0xFF; 256], 0);
    while value < 16 {
        values[DIGITS[value] as usize] = value as u8;
        values[DIGITS[value].to_ascii_lowercase() as usize] = value as u8;
        value += 1;
    }
    values
};

/// The bytes that the contents of a string such as `"0x01FF"` spell.
pub(super) fn decode(text: &[u8]) -> Result<Vec<u8>> {
    let (pairs, odd) = text.strip_prefix(b"0x").unwrap_or(b"?").as_chunks();
    let mut seen = 0;
    let bytes = pairs.iter().map(|pair: &[u8; 2]| {
        let [high, low] = pair.map(|digit| VALUES[usize::from(digit)]);
        seen |= high | low;
        high << 4 | low
    });
    let bytes = bytes.collect();
    ensure!(odd.is_empty() && seen < 16, "expected a string of `0x` and pairs of hex digits");
    Ok(bytes)
}

/// Passes the digits of `bytes` to `write` piece by piece, for as long as it returns `true`.
pub(super) fn encode(bytes: &[u8], mut write: impl FnMut(&str) -> bool) {
    let mut pairs = [[0; 2]; 512];
    for piece in bytes.chunks(pairs.len()) {
        for (pair, &byte) in pairs.iter_mut().zip(piece) {
            *pair = [DIGITS[usize::from(byte >> 4)], DIGITS[usize::from(byte & 15)]];
        }
        if !write(str::from_utf8(pairs[..piece.len()].as_flattened()).expect("digits are ASCII")) {
            return;
        }
    }
}

fn is_packed(format: ElementFormat) -> bool {
    format.scalar.width() == 1 && !format.is_complex
}

pub(super) fn print_elements(format: ElementFormat, data: &[u8], printer: &mut Printer<'_>) {
    let packed: Vec<u8>;
    let bytes = if is_packed(format) {
        packed = data.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)).collect();
        &packed
    } else if format.scalar.width() == 0 {
        &[][..]
    } else {
        data
    };
    printer.write("\"0x");
    encode(bytes, |digits| {
        printer.write(digits);
        !printer.is_stopped()
    });
    printer.write("\"");
}

/// The stored form of `count` elements, or of one for them all, from the contents of a hex string.
pub(super) fn decode_elements(format: ElementFormat, count: u64, text: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = decode(text)?;
    let len = bytes.len();
    let check = |holds: bool| -> Result<()> {
        ensure!(holds, "{len} bytes are neither one `{format}` element nor {count} of them");
        Ok(())
    };
    if format.scalar.width() == 0 {
        return check(len == 0).map(|()| vec![0; format.size()]);
    }
    if is_packed(format) {
        if matches!(bytes[..], [0 | 0xFF]) || (len == 1 && count == 1) {
            return Ok(vec![u8::from(bytes[0] != 0)]);
        }
        check(len as u64 == count.div_ceil(8))?;
        return Ok((0..count as usize).map(|index| bytes[index / 8] >> (index % 8) & 1).collect());
    }
    check(len == format.size() || count.checked_mul(format.size() as u64) == Some(len as u64))?;
    drop_sign_extension(format.scalar, &mut bytes);
    Ok(bytes)
}

/// Takes a negative `i4` written as a whole negative byte for the same value. Other stray bits stay, for the
/// verifier to refuse.
fn drop_sign_extension(format: ScalarFormat, bytes: &mut [u8]) {
    let padding = format.padding();
    if padding != 0 && matches!(format, ScalarFormat::Int(int) if int.reads_signed() || int.width() == 1) {
        let extended = padding | padding >> 1;
        for last in bytes.iter_mut().rev().step_by(format.size()).filter(|last| **last & extended == extended) {
            *last &= !padding;
        }
    }
}
