//! Strings of text or of bytes, and buffers of data, as parameters.

use super::hasher::hash_bytes;
use crate::{AnyHandle, Arena, Buffer, Copier, Data, KeyHasher, Packing, Param, Result, Schema, SharedBytes};
use std::{fmt, hash::Hasher, ops::Deref, ptr};

/// A parameter that is a string of any bytes. Its stored copy is aligned to 8 bytes.
///
/// It prints as a quoted string, whereas a `&[u8]` prints as a list of numbers. For data that may be large, use
/// [`Buffer`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a, T: AsRef<[u8]> + ?Sized> From<&'a T> for Bytes<'a> {
    fn from(bytes: &'a T) -> Self {
        Self(bytes.as_ref())
    }
}

impl Deref for Bytes<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.0
    }
}

impl fmt::Debug for Bytes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.escape_ascii())
    }
}

/// `==`, with no call of `memcmp` for the usual lengths of a name. That makes finding a string 5 to 12% faster.
#[inline(always)]
fn same_bytes(ours: &[u8], theirs: &[u8]) -> bool {
    #[inline(always)]
    fn same_ends<const N: usize>(ours: &[u8], theirs: &[u8]) -> bool {
        ours.first_chunk::<N>() == theirs.first_chunk() && ours.last_chunk::<N>() == theirs.last_chunk()
    }
    ours.len() == theirs.len()
        && match ours.len() {
            _ if cfg!(debug_assertions) => ours == theirs,
            8..=16 => same_ends::<8>(ours, theirs),
            4..8 => same_ends::<4>(ours, theirs),
            // Some versions of `memcmp` are very slow on the dangling pointer of an empty slice.
            len => len == 0 || ours == theirs,
        }
}

impl<'a> Param<'a> for Bytes<'a> {
    type At<'b> = Bytes<'b>;
    const ABSENT: Option<Self> = Some(Bytes(&[]));
    const PACKING: Packing<'a, Self> = Packing::BYTES;
    const SCHEMA: Schema = Schema::Bytes;

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        hasher.write(this.0);
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        same_bytes(this.0, other.0)
    }

    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Bytes<'b>> {
        Ok(Bytes(to.slice(this.0)))
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::Bytes(this.0)
    }

    fn from_data(data: &'a Data<'a>, _: &'a Arena) -> Result<Self> {
        match *data {
            Data::Bytes(bytes) => Ok(Bytes(bytes)),
            Data::Str(text) => Ok(text.into()),
            _ => Err(data.mismatch("a string")),
        }
    }
}

impl<'a> Param<'a> for &'a str {
    type At<'b> = &'b str;
    const ABSENT: Option<Self> = Some("");
    const PACKING: Packing<'a, Self> = Packing::STR;
    const SCHEMA: Schema = Schema::Str;

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        hasher.write(this.as_bytes());
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        same_bytes(this.as_bytes(), other.as_bytes())
    }

    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<&'b str> {
        Ok(to.arena.str(this))
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::Str(this)
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        str::from_utf8(Bytes::from_data(data, arena)?.0).map_err(|_| data.mismatch("a UTF-8 string"))
    }
}

impl<'a> Param<'a> for Buffer<'a> {
    type At<'b> = Buffer<'b>;
    const SCHEMA: Schema = Schema::Bytes;

    /// Large data is hashed in two steps, whether it is shared or not, so that shared data can skip the first.
    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        let bytes = this.in_place();
        if bytes.len() < Self::SHARED_FROM {
            hasher.write(bytes);
        } else {
            hasher.write_u64(this.as_shared().map_or_else(|| hash_bytes(bytes), SharedBytes::content_hash));
        }
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        this == other
    }

    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Buffer<'b>> {
        Ok(this.store(to.arena))
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::Bytes(this.in_place())
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        Bytes::from_data(data, arena).map(Self::from)
    }
}

impl Buffer<'_> {
    /// The same content with no lifetime. This copies the data only if it is not shared already.
    pub fn to_shared(self) -> SharedBytes {
        self.as_shared().cloned().unwrap_or_else(|| SharedBytes::copy_of(&self))
    }
}

impl<'a> From<Bytes<'a>> for Buffer<'a> {
    fn from(bytes: Bytes<'a>) -> Self {
        bytes.0.into()
    }
}

impl<'a, const N: usize> From<&'a [u8; N]> for Buffer<'a> {
    fn from(bytes: &'a [u8; N]) -> Self {
        bytes.as_slice().into()
    }
}

impl<'a> From<&'a Vec<u8>> for Buffer<'a> {
    fn from(bytes: &'a Vec<u8>) -> Self {
        bytes.as_slice().into()
    }
}

impl Deref for Buffer<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.as_slice()
    }
}

impl AsRef<[u8]> for Buffer<'_> {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

/// Compares the content, in constant time if both refer to the same data.
impl PartialEq for Buffer<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.in_place(), other.in_place()) || self.in_place() == other.in_place()
    }
}

impl Eq for Buffer<'_> {}

impl_debug!(for Buffer<'_>, |it| len: it.len());
