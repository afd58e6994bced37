//! The answer for one type, and the arithmetic that makes an array's or a struct's from those of its parts.

use crate::Alignments;
use irkind::{Error, Result, ensure};

/// The size and the alignments of a type.
///
/// ```
/// use irkind_dlti::TypeLayout;
///
/// let (byte, word) = (TypeLayout::natural(8), TypeLayout::natural(32));
/// assert_eq!(TypeLayout::record_offsets(&[byte, word, byte], false)?, [0, 4, 8]);
/// assert_eq!(TypeLayout::record(&[byte, word, byte], false)?.repeated(10)?.size(), 120);
/// # Ok::<(), irkind::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct TypeLayout {
    /// The number of bits in a value. It includes the padding at the end of a struct, but not that after an `i24`.
    pub size_in_bits: u64,
    /// The alignment that every value has, in bytes. It is a power of two.
    pub abi_alignment: u64,
    /// The alignment to give a value where there is a choice, as on the stack, in bytes. It is a power of two.
    pub preferred_alignment: u64,
    /// For a pointer or `index`, the number of bits in an offset.
    pub index_width: Option<u64>,
    /// Whether the size is multiplied at run time by the machine's factor for scalable vectors.
    pub is_scalable: bool,
}

impl TypeLayout {
    /// The layout of this many bits, aligned to their size in bytes rounded up to a power of two.
    pub fn natural(size_in_bits: u64) -> Self {
        let alignment = size_in_bits.div_ceil(8).next_power_of_two();
        Self {
            size_in_bits,
            abi_alignment: alignment,
            preferred_alignment: alignment,
            index_width: None,
            is_scalable: false,
        }
    }

    /// A copy with other alignments.
    #[must_use]
    pub fn aligned(self, Alignments { abi, preferred }: Alignments) -> Self {
        Self { abi_alignment: abi, preferred_alignment: preferred, ..self }
    }

    /// The number of bytes in a value.
    #[inline]
    pub fn size(self) -> u64 {
        self.size_in_bits.div_ceil(8)
    }

    /// The number of bytes that a value takes in an array or a struct, which LLVM calls its allocation size: the size,
    /// rounded up to the ABI alignment.
    #[inline]
    pub fn stride(self) -> u64 {
        align(self.size(), self.abi_alignment).unwrap_or(u64::MAX)
    }

    /// The layout of an array of `length` such values.
    ///
    /// # Errors
    /// If it would have more than 2^64 bits.
    pub fn repeated(self, length: u64) -> Result<Self> {
        Ok(Self { size_in_bits: to_bits(self.stride().checked_mul(length))?, index_width: None, ..self })
    }

    /// The layout of a struct with these fields in this order.
    ///
    /// Each field takes its [`stride`](Self::stride). A packed struct has no other padding, and an ABI alignment of 1.
    /// Any other is as aligned as its most aligned field.
    ///
    /// # Errors
    /// If it would have more than 2^64 bits, or only some of the fields are scalable.
    pub fn record(fields: &[Self], is_packed: bool) -> Result<Self> {
        let strictest = fields.iter().map(|field| field.abi_alignment).fold(1, u64::max);
        let abi = if is_packed { 1 } else { strictest };
        let size_in_bits = to_bits(align(place(fields, is_packed, drop)?, abi))?;
        let is_scalable = fields.iter().any(|field| field.is_scalable);
        Ok(Self { is_scalable, ..Self::natural(size_in_bits).aligned(Alignments { abi, preferred: strictest }) })
    }

    /// Where each field of such a [`record`](Self::record) starts, in bytes.
    ///
    /// # Errors
    /// As for `record`.
    pub fn record_offsets(fields: &[Self], is_packed: bool) -> Result<Vec<u64>> {
        let mut offsets = Vec::with_capacity(fields.len());
        place(fields, is_packed, |offset| offsets.push(offset))?;
        Ok(offsets)
    }
}

/// Reports the offset of each field, and returns where the last one ends.
fn place(fields: &[TypeLayout], is_packed: bool, mut report: impl FnMut(u64)) -> Result<u64> {
    let mut end = 0u64;
    for field in fields {
        ensure!(field.is_scalable == fields[0].is_scalable, "only some of its fields are scalable");
        let offset = align(end, if is_packed { 1 } else { field.abi_alignment }).ok_or_else(too_large)?;
        end = offset.checked_add(field.stride()).ok_or_else(too_large)?;
        report(offset);
    }
    Ok(end)
}

/// Rounds `offset` up to a power of two, with no division. It is `None` if that overflows.
#[inline]
fn align(offset: u64, alignment: u64) -> Option<u64> {
    let mask = alignment.saturating_sub(1);
    offset.checked_add(mask).map(|end| end & !mask)
}

/// Turns a number of bytes, which is `None` if working it out overflowed, into bits.
pub(super) fn to_bits(bytes: Option<u64>) -> Result<u64> {
    bytes.and_then(|bytes| bytes.checked_mul(8)).ok_or_else(too_large)
}

fn too_large() -> Error {
    Error::new("its size in bits does not fit a `u64`")
}
