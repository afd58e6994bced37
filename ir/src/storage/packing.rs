//! Packs a value's parameters into less room than their Rust types take.
//!
//! ```text
//! | .. second slice | first slice | header | cached fields | the other parameters, with no padding |
//! ```
//!
//! A short slice or string lies right before the header, which has its length, so it needs no pointer. An absent option
//! of a word or more is one bit of the header. If any parameter cannot be packed, all of them are stored as they are.
//!
//! Invariant: a `Packing`'s `unpack` reads exactly what its `pack` wrote. Only this file makes a `Packing`, which is
//! invariant in its type, so a hand-written `Param` can choose among them and cannot forge one.

use super::raw::HEADER_BITS;
use crate::{Bytes, Param, param::record::for_each_tuple};
use std::{marker::PhantomData, ptr};

/// How a parameter of the type `T` is stored. It is the type of [`Param::PACKING`].
#[derive(Debug)]
pub struct Packing<'a, T> {
    pub(super) is_verbatim: bool,
    pub(super) pack: fn(T, &mut Packer),
    pub(super) unpack: unsafe fn(&mut Unpacker) -> T,
    invariant: PhantomData<fn(&'a ()) -> &'a ()>,
}

/// A parameter whose usual values can be stored as a `&str` or an `i64`. See [`Packing::compact`].
pub trait Compact<'a>: Copy {
    /// `&'a str` or `i64`.
    type Form: Form<'a>;

    /// The form of `this`, if it has one. A string must be the very one that [`Param::copy`] stored.
    fn compact(this: Self) -> Option<Self::Form>;

    /// Undoes [`compact`](Self::compact).
    fn expand(form: Self::Form) -> Self;
}

/// The types that a [`Compact`] parameter may be stored as. Both are covariant. No other crate can name this trait.
pub trait Form<'a>: Param<'a> {}

impl<'a> Form<'a> for &'a str {}
impl Form<'_> for i64 {}

/// A slice is packed if its length fits this many bits.
const LENGTH_BITS: u32 = 7;

/// Writes the parameters of one storage.
#[derive(Debug)]
pub(super) struct Packer {
    /// Where the next parameter goes. There is room for all of them unpacked.
    pub(super) next: *mut u8,
    /// The address at which the slices packed so far start, and that at which the storage's block starts.
    pub(super) data: usize,
    pub(super) block_start: usize,
    /// The header's bits, and how many of them are used.
    pub(super) bits: u32,
    pub(super) used: u32,
    /// Whether every parameter so far could be packed.
    pub(super) fits: bool,
}

/// Reads them back. Its fields are those of a `Packer`.
#[derive(Debug)]
pub(super) struct Unpacker {
    pub(super) next: *const u8,
    pub(super) data: *const u8,
    pub(super) bits: u32,
    pub(super) used: u32,
}

/// Takes `count` of the header's bits if that many are free, and returns the position of the first. Every value of a
/// kind takes the same bits, so the compiler works the positions out.
#[inline(always)]
fn take_bits(used: &mut u32, count: u32) -> Option<u32> {
    if *used + count > HEADER_BITS {
        return None;
    }
    *used += count;
    Some(*used - count)
}

#[inline(always)]
fn pack_verbatim<T>(value: T, to: &mut Packer) {
    // SAFETY: no `pack` writes more than the size of its type, so the room has not run out.
    unsafe {
        to.next.cast::<T>().write_unaligned(value);
        to.next = to.next.add(size_of::<T>());
    }
}

// Each `unpack` below needs `from` to be where the matching `pack` started, in a storage that outlives the result.

#[inline(always)]
pub(super) unsafe fn unpack_verbatim<T: Copy>(from: &mut Unpacker) -> T {
    /// Reading through this takes a tenth of the time of `read_unaligned` in a debug build.
    #[repr(C, packed)]
    struct Unaligned<T>(T);
    // SAFETY: `pack_verbatim` wrote a `T` here.
    unsafe {
        let value = (*(from.next as *const Unaligned<T>)).0;
        from.next = from.next.add(const { size_of::<T>() });
        value
    }
}

#[inline(always)]
fn pack_slice<T>(items: &[T], to: &mut Packer) {
    let Some(position) = take_bits(&mut to.used, LENGTH_BITS) else { return pack_verbatim(items, to) };
    let size = size_of_val(items).next_multiple_of(8);
    to.data = to.data.wrapping_sub(size);
    let is_in_place = size == 0 || items.as_ptr().addr() == to.data && to.data >= to.block_start;
    to.fits &= is_in_place && items.len() < 1 << LENGTH_BITS;
    to.bits |= (items.len() as u32) << position;
}

#[inline(always)]
unsafe fn unpack_slice<'a, T>(from: &mut Unpacker) -> &'a [T] {
    // SAFETY: `pack_slice` stored the reference, or else checked that the items lie at this place in the block. The
    // place is aligned to 8, and only slices that need no more are packed.
    unsafe {
        let Some(position) = take_bits(&mut from.used, LENGTH_BITS) else { return unpack_verbatim(from) };
        let len = (from.bits >> position) as usize % (1 << LENGTH_BITS);
        from.data = from.data.sub((len * const { size_of::<T>() } + 7) & !7);
        &*ptr::slice_from_raw_parts(from.data as *const T, len)
    }
}

impl<'a, T: Copy> Packing<'a, T> {
    /// Stores it as it is. This is the default.
    pub const VERBATIM: Self = Self { is_verbatim: true, ..Self::new(pack_verbatim, unpack_verbatim) };

    const fn new(pack: fn(T, &mut Packer), unpack: unsafe fn(&mut Unpacker) -> T) -> Self {
        Self { is_verbatim: false, pack, unpack, invariant: PhantomData }
    }

    /// Stores its [`Compact`] form, where it has one.
    pub const fn compact() -> Self
    where
        T: Compact<'a>,
    {
        assert!(size_of::<T::Form>() <= size_of::<T>(), "the compact form is larger than the parameter");
        Self::new(
            #[inline(always)]
            |value, to| match T::compact(value) {
                Some(form) => (const { T::Form::PACKING.pack })(form, to),
                None => to.fits = false,
            },
            #[inline(always)]
            // SAFETY: the form was packed here, as a storage that does not fit is never unpacked.
            |from| T::expand(unsafe { (const { T::Form::PACKING.unpack })(from) }),
        )
    }
}

impl<'a, T> Packing<'a, &'a [T]> {
    pub(crate) const SLICE: Self =
        if align_of::<T>() <= 8 { Self::new(pack_slice, unpack_slice) } else { Self::VERBATIM };
}

impl<'a> Packing<'a, Bytes<'a>> {
    pub(crate) const BYTES: Self = Self::new(
        #[inline(always)]
        |bytes, to| pack_slice(bytes.0, to),
        #[inline(always)]
        // SAFETY: the bytes were packed as a slice.
        |from| Bytes(unsafe { unpack_slice(from) }),
    );
}

impl<'a> Packing<'a, &'a str> {
    pub(crate) const STR: Self = Self::new(
        #[inline(always)]
        |text, to| pack_slice(text.as_bytes(), to),
        #[inline(always)]
        // SAFETY: the bytes of a `str` were packed as a slice.
        |from| unsafe { str::from_utf8_unchecked(unpack_slice(from)) },
    );
}

impl<T: Copy> Packing<'_, Option<T>> {
    /// A small option is stored as it is, since a test of its bit would cost more than its few bytes.
    pub(crate) const OPTION: Self = if size_of::<Option<T>>() < 8 { Self::VERBATIM } else { Self::FLAGGED };

    const FLAGGED: Self = Self::new(
        #[inline(always)]
        |option, to| match (take_bits(&mut to.used, 1), option) {
            (None, option) => pack_verbatim(option, to),
            (Some(_), None) => {}
            (Some(position), Some(value)) => {
                to.bits |= 1 << position;
                pack_verbatim(value, to);
            }
        },
        #[inline(always)]
        // SAFETY: each arm reads what the matching arm above wrote.
        |from| unsafe {
            match take_bits(&mut from.used, 1) {
                None => unpack_verbatim(from),
                Some(position) if from.bits >> position & 1 == 0 => None,
                Some(_) => Some(unpack_verbatim(from)),
            }
        },
    );
}

macro_rules! tuple {
    ($($ty:ident $index:tt),* $(; $rest:ident $last:tt)?) => { tuple!(@ $($ty $index)* $($rest $last)?); };
    (@ $($ty:ident $index:tt)*) => {
        #[allow(unused_variables, unused_unsafe, clippy::unused_unit, reason = "the tuple may be empty")]
        impl<'a, $($ty: Param<'a>),*> Packing<'a, ($($ty,)*)> {
            pub(crate) const TUPLE: Self = if $($ty::PACKING.is_verbatim &&)* true {
                Self::VERBATIM
            } else {
                Self::new(
                    #[inline(always)]
                    |tuple, to| { $((const { $ty::PACKING.pack })(tuple.$index, to);)* },
                    #[inline(always)]
                    // SAFETY: the items are read in the order in which they were packed.
                    |from| unsafe { ($((const { $ty::PACKING.unpack })(from),)*) },
                )
            };
        }
    };
}

for_each_tuple!(tuple);
