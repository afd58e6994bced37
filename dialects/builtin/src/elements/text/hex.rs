//! The strings of hexadecimal digits, such as `"0x01FF"`, that stand for many elements or for a blob.
//!
//! Digits are converted by arithmetic and not through a table, so that the compiler can use vector instructions.

use super::scan::long_string;
use irkind::{ParseError, Parser, Printer, Result, ensure};

const MALFORMED: &str = "expected a string of `0x` and pairs of hex digits";

/// Parses a hex string, and returns a pair of digits for each byte. [`decode`] checks that they are digits.
pub(super) fn parse_digits<'a>(parser: &mut Parser<'a>) -> Result<&'a [[u8; 2]], ParseError> {
    let start = parser.start();
    match long_string(parser)?.as_chunks() {
        ([[b'0', b'x'], pairs @ ..], []) => Ok(pairs),
        _ => Err(parser.error_at(start..parser.position(), MALFORMED)),
    }
}

/// Fills `bytes`, which is as long as `pairs`, with the bytes that the pairs spell.
pub(super) fn decode(pairs: &[[u8; 2]], bytes: &mut [u8]) -> Result<()> {
    // Working in pieces keeps the digits in the cache between the two passes.
    for (pairs, bytes) in pairs.chunks(4096).zip(bytes.chunks_mut(4096)) {
        let is_digit = |byte: u8| (byte.wrapping_sub(b'0') < 10) | ((byte | 0x20).wrapping_sub(b'a') < 6);
        ensure!(pairs.as_flattened().iter().fold(true, |all, &byte| all & is_digit(byte)), "{MALFORMED}");
        for (byte, &pair) in bytes.iter_mut().zip(pairs) {
            // Both digits are converted at once. A letter has bit 6 set, and its low four bits are 9 below its value.
            let pair = u16::from_le_bytes(pair);
            let values = (pair & 0x0F0F) + (pair >> 6 & 0x0101) * 9;
            *byte = (values << 4 | values >> 8) as u8;
        }
    }
    Ok(())
}

/// Prints the bytes of all `parts` as one hex string.
pub(super) fn print(parts: &[&[u8]], printer: &mut Printer<'_>) {
    const PIECE: usize = 1024;
    let digit = |value: u8| value + if value < 10 { b'0' } else { b'A' - 10 };
    let mut pairs = [[0; 2]; PIECE];
    printer.write("\"0x");
    for piece in parts.iter().flat_map(|part| part.chunks(PIECE)) {
        if printer.is_stopped() {
            return;
        }
        for (pair, &byte) in pairs.iter_mut().zip(piece) {
            *pair = [digit(byte >> 4), digit(byte & 15)];
        }
        printer.write(str::from_utf8(pairs[..piece.len()].as_flattened()).expect("digits are ASCII"));
    }
    printer.write("\"");
}
