//! What the whole format is made of: its constants, integers of variable length, and sections.

use crate::{Error, Result};
use std::{fmt, ops::Range};

/// The version of the format that is written. This one and all before it are read.
pub const VERSION: u64 = 6;

pub(crate) const MAGIC: &[u8] = b"ML\xEFR";
/// The byte that fills the gap before aligned data.
pub(crate) const PADDING: u8 = 0xCB;
/// Set in the id of a section that an alignment follows.
pub(crate) const IS_ALIGNED: u8 = 0x80;

/// The first version of the format that has each of these.
pub(crate) mod since {
    pub const DIALECT_VERSIONS: u64 = 1;
    pub const OPERATION_NAME_COUNT: u64 = 4;
    /// Also the flag that says whether an operation is registered.
    pub const PROPERTIES: u64 = 5;
}

/// The ids of the sections.
pub(crate) mod section {
    pub const STRINGS: u8 = 0;
    pub const DIALECTS: u8 = 1;
    pub const ENTRIES: u8 = 2;
    pub const ENTRY_SIZES: u8 = 3;
    pub const OPERATIONS: u8 = 4;
    pub const RESOURCES: u8 = 5;
    pub const RESOURCE_SIZES: u8 = 6;
    pub const DIALECT_VERSION: u8 = 7;
    pub const PROPERTIES: u8 = 8;
}

/// Whether `bytes` start as a bytecode file does. No MLIR text does.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Reads a part of a file from its start to its end. Every method fails, with the offset, if the part ends first.
///
/// ```
/// use irkind_bytecode::{Cursor, Emit};
///
/// let mut bytes = Vec::new();
/// bytes.emit_varint(300);
/// bytes.emit_signed(-1);
/// let mut cursor = Cursor::new(&bytes);
/// assert_eq!((cursor.varint()?, cursor.signed()?), (300, -1));
/// assert_eq!(cursor.byte().unwrap_err().offset(), Some(3));
/// # Ok::<(), irkind_bytecode::Error>(())
/// ```
#[derive(Clone)]
pub struct Cursor<'a> {
    rest: &'a [u8],
    /// The offset in the file at which `rest` ends.
    end: usize,
}

impl<'a> Cursor<'a> {
    /// A cursor at the start of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, end: bytes.len() }
    }

    #[inline]
    pub(crate) fn within(file: &'a [u8], range: Range<usize>) -> Self {
        Self { end: range.end, rest: &file[range] }
    }

    /// How far into the file the next byte is.
    #[inline]
    pub fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// The bytes that have not been read.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub(crate) fn range(&self) -> Range<usize> {
        self.offset()..self.end
    }

    /// An error at the next byte.
    #[cold]
    pub fn error(&self, message: impl fmt::Display) -> Error {
        Error::new(message).or_at(self.offset())
    }

    /// Reads one byte.
    #[inline]
    pub fn byte(&mut self) -> Result<u8> {
        self.bytes(1).map(|bytes| bytes[0])
    }

    /// Reads `len` bytes.
    #[inline]
    pub fn bytes(&mut self, len: u64) -> Result<&'a [u8]> {
        let taken = usize::try_from(len).ok().and_then(|len| self.rest.split_off(..len));
        taken.ok_or_else(|| self.too_short(len))
    }

    #[cold]
    fn too_short(&self, wanted: u64) -> Error {
        self.error(format_args!("the data ends too early: it has {} of the next {wanted} bytes", self.rest.len()))
    }

    /// Reads `len` bytes, as a cursor of their own.
    pub fn part(&mut self, len: u64) -> Result<Self> {
        Ok(Self { rest: self.bytes(len)?, end: self.offset() })
    }

    /// Reads an unsigned integer. The trailing zeros of its first byte count the bytes that follow that one.
    #[inline(always)]
    pub fn varint(&mut self) -> Result<u64> {
        // Nearly every index and count takes at most three bytes.
        let (value, rest) = match *self.rest {
            [a, ref rest @ ..] if a & 1 != 0 => (u32::from(a) >> 1, rest),
            [a, b, ref rest @ ..] if a & 2 != 0 => (u32::from_le_bytes([a, b, 0, 0]) >> 2, rest),
            [a, b, c, ref rest @ ..] if a & 4 != 0 => (u32::from_le_bytes([a, b, c, 0]) >> 3, rest),
            _ => return self.long_varint(),
        };
        self.rest = rest;
        Ok(value.into())
    }

    #[inline(never)]
    fn long_varint(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let more = first.trailing_zeros();
        let high = self.bytes(more.into())?.iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    /// Reads a signed integer: a varint with the sign in its lowest bit.
    #[inline]
    pub fn signed(&mut self) -> Result<i64> {
        self.flagged().map(|(magnitude, is_negative)| magnitude.cast_signed() ^ -i64::from(is_negative))
    }

    /// Reads a varint whose lowest bit is a flag.
    #[inline(always)]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.varint().map(|value| (value >> 1, value & 1 == 1))
    }

    /// Reads the number of the items that follow. It fails unless a byte is left for each, so the number is safe to
    /// allocate for.
    #[inline]
    pub fn count(&mut self) -> Result<usize> {
        let count = self.varint()?;
        self.check_count(count)
    }

    #[inline]
    pub(crate) fn check_count(&self, count: u64) -> Result<usize> {
        let left = self.rest.len();
        let fitting = usize::try_from(count).ok().filter(|&count| count <= left);
        fitting.ok_or_else(|| self.error(format_args!("the count {count} is too large for the {left} bytes left")))
    }

    /// Reads a section, and returns its id and its contents. The regions of an isolated operation are one.
    pub fn section(&mut self) -> Result<(u8, Self)> {
        let (id, len) = (self.byte()?, self.varint()?);
        if id & IS_ALIGNED != 0 {
            let alignment = self.varint()?;
            self.skip_padding(alignment)?;
        }
        Ok((id & !IS_ALIGNED, self.part(len)?))
    }

    pub(crate) fn skip_padding(&mut self, alignment: u64) -> Result<()> {
        if !alignment.is_power_of_two() {
            return Err(self.error(format_args!("the alignment {alignment} is not a power of two")));
        }
        let padding = self.part((self.offset() as u64).wrapping_neg() % alignment)?;
        if padding.rest.iter().all(|&byte| byte == PADDING) { Ok(()) } else { Err(padding.error("expected padding")) }
    }

    /// Checks that all of `what` has been read.
    #[inline]
    pub(crate) fn finish(&self, what: &str) -> Result<()> {
        match self.rest.len() {
            0 => Ok(()),
            left => Err(self.error(format_args!("{left} bytes are left over at the end of {what}"))),
        }
    }
}

impl fmt::Debug for Cursor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cursor").field(&self.range()).finish()
    }
}

/// Appends what a [`Cursor`] reads.
pub trait Emit {
    /// Appends an unsigned integer.
    fn emit_varint(&mut self, value: u64);

    /// Appends a section with this id and these contents.
    fn emit_section(&mut self, id: u8, contents: &[u8]);

    /// Appends a signed integer.
    #[inline]
    fn emit_signed(&mut self, value: i64) {
        self.emit_varint((value << 1 ^ value >> 63).cast_unsigned());
    }

    /// Appends an integer below 2^63 and a flag, as one varint.
    #[inline]
    fn emit_flagged(&mut self, value: u64, flag: bool) {
        self.emit_varint(value << 1 | u64::from(flag));
    }
}

impl Emit for Vec<u8> {
    #[inline(always)]
    fn emit_varint(&mut self, value: u64) {
        match value {
            ..0x80 => self.push((value as u8) << 1 | 1),
            0x80..0x4000 => self.extend_from_slice(&((value as u16) << 2 | 2).to_le_bytes()),
            _ => emit_long_varint(self, value),
        }
    }

    fn emit_section(&mut self, id: u8, contents: &[u8]) {
        self.push(id);
        self.emit_varint(contents.len() as u64);
        self.extend_from_slice(contents);
    }
}

fn emit_long_varint(out: &mut Vec<u8>, value: u64) {
    let len = (value.ilog2() / 7 + 1) as usize;
    if len > 8 {
        out.push(0);
        return out.extend_from_slice(&value.to_le_bytes());
    }
    // Appending a whole word and dropping its end is faster than a copy of variable length.
    out.extend_from_slice(&((value << 1 | 1) << (len - 1)).to_le_bytes());
    out.truncate(out.len() - 8 + len);
}
