//! Converts between our stored bytes and MLIR's, which are what its hex strings and its bytecode hold.
//!
//! The two are the same except in three cases. MLIR up to version 22 packs booleans eight to a byte, while later
//! versions give each a byte, as we do. MLIR stores nothing for `i0`. And it may fill the unused bits of a negative
//! number, such as an `i4`, with ones.

use super::numeric;
use crate::{DenseElementsAttr, ElementFormat, ScalarFormat, ShapedType, elements::interface::element_count};
use irkind::{Buffer, Context, Result, Type, ensure, param::SharedBytes};
use std::borrow::Cow;

impl<'c> DenseElementsAttr<'c> {
    /// The attribute with the raw data that MLIR has for it: all its elements, or one for all.
    ///
    /// Booleans may be packed eight to a byte, as up to MLIR 22, or take a byte each, as in later versions. The
    /// length tells which. A single byte that suits both layouts means what it does in MLIR 22.
    ///
    /// # Errors
    /// If `ty` is unsuitable or of another context, or the bytes are neither its elements nor one of them.
    pub fn from_mlir_bytes<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, data: &[u8]) -> Result<Self> {
        Self::from_mlir_buffer(ctx, ty.into(), data.into())
    }

    /// [`from_mlir_bytes`](Self::from_mlir_bytes), but where the layouts agree it takes the data over as
    /// [`from_owner`](Self::from_owner) does.
    ///
    /// # Errors
    /// As for `from_mlir_bytes`.
    pub fn from_mlir_owner<'a>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        owner: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::from_mlir_buffer(ctx, ty.into(), Buffer::from(&SharedBytes::from_owner(owner)))
    }

    pub(in crate::elements) fn from_mlir_buffer(ctx: &'c Context, ty: Type<'_>, data: Buffer<'_>) -> Result<Self> {
        let (ty, format) = numeric(ty)?;
        match in_our_layout(ty, format, data.in_place())? {
            Some(bytes) => Self::from_encoded(ctx, ty, bytes),
            None => Self::from_buffer(ctx, ty, data),
        }
    }

    /// The raw data that MLIR 22 has for this attribute: all its elements, or one for a splat. Only booleans are
    /// copied, to pack them.
    pub fn to_mlir_bytes(self) -> Cow<'c, [u8]> {
        let (format, bytes) = (self.format(), self.data().in_place());
        let pack = |booleans: &[u8]| booleans.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
        match bytes {
            _ if format.scalar.width() == 0 => Cow::Borrowed(&[]),
            [1] if format.is_boolean() => Cow::Borrowed(&[0xFF]),
            _ if format.is_boolean() => bytes.chunks(8).map(pack).collect(),
            _ => Cow::Borrowed(bytes),
        }
    }
}

/// MLIR's `bytes` as we store them, or `None` if they need no change.
fn in_our_layout(ty: ShapedType<'_>, format: ElementFormat, bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    let (count, len, size) = (element_count(ty)?, bytes.len() as u64, format.size() as u64);
    if format.is_boolean() {
        match *bytes {
            [byte] if matches!(byte, 0 | 0xFF) || count == 1 => return Ok(Some(vec![u8::from(byte != 0)])),
            _ if len == count.div_ceil(8) => return Ok(Some(unpack(bytes, count as usize))),
            _ => {}
        }
    }
    let is_zero_width = format.scalar.width() == 0;
    let is_whole = if is_zero_width { len == 0 } else { len == size || count.checked_mul(size) == Some(len) };
    ensure!(is_whole, "{len} bytes are neither one `{format}` element nor {count} of them");
    Ok(if is_zero_width { Some(vec![0; format.size()]) } else { without_sign_extension(format.scalar, bytes) })
}

/// A byte for each of the first `count` bits of `packed`, lowest bit first.
fn unpack(packed: &[u8], count: usize) -> Vec<u8> {
    let spread = |&byte: &u8| std::array::from_fn::<u8, 8, _>(|bit| byte >> bit & 1);
    let mut booleans = packed.iter().map(spread).collect::<Vec<_>>().into_flattened();
    booleans.truncate(count);
    booleans
}

/// A copy of `bytes` in which the unused bits of negative numbers are zeros, or `None` if no number has ones there.
/// Other stray bits stay, for the verifier to refuse.
fn without_sign_extension(format: ScalarFormat, bytes: &[u8]) -> Option<Vec<u8>> {
    let (padding, size) = (format.padding(), format.size());
    let may_be_extended = matches!(format, ScalarFormat::Int(int) if int.reads_signed() || int.width() == 1);
    let sign_and_padding = padding | padding >> 1;
    let is_extended = |number: &[u8]| number[size - 1] & sign_and_padding == sign_and_padding;
    if padding == 0 || !may_be_extended || !bytes.chunks_exact(size).any(is_extended) {
        return None;
    }
    let mut bytes = bytes.to_vec();
    bytes.chunks_exact_mut(size).filter(|number| is_extended(number)).for_each(|number| number[size - 1] &= !padding);
    Some(bytes)
}
