//! The one word that every handle is made of, and the header that it points to.
//!
//! Invariants of a `Raw<'c>`:
//! - Without its tag, it points to a `Header` in the arena of a context that outlives `'c`, with the provenance of
//!   the whole storage. It is covariant, as a shorter `'c` only promises less.
//! - The header's descriptor belongs to that context.
//! - Its tag is `tag(descriptor.slot_address())`, or else zero, so `isa` can answer without reading the storage.

use crate::{Context, Descriptor, SlotState, sync::AtomicPtr};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::Ordering::{Acquire, Release};
use std::{marker::PhantomData, ptr, ptr::NonNull};

/// Whether the top 16 bits of a heap address are known to be zero, and so free for a tag. Arm is left out, as its
/// allocators may use the top byte.
const TAGGED: bool = cfg!(all(
    target_arch = "x86_64",
    target_pointer_width = "64",
    any(target_os = "linux", target_os = "macos", target_os = "windows", target_os = "freebsd"),
    not(irkind_untagged),
));
const TAG_SHIFT: u32 = usize::BITS - 16;
/// The bits of a word that an address may use.
const ADDRESS: usize = if TAGGED { usize::MAX >> 16 } else { usize::MAX };

/// What a handle points to: the value's descriptor, and some bits that say how its parameters are stored.
#[repr(C, align(8))]
pub(super) struct Header {
    /// Where handles are tagged, the bits are in this word: 16 above the address, and 8 that the descriptor's alignment
    /// leaves free below it.
    descriptor: *const Descriptor,
    /// Elsewhere the bits need a field, and so does the hash, for which an [`Entry`] then has no room. The array has
    /// one element there, and none where handles are tagged.
    bits_and_hash: [(u32, u32); !TAGGED as usize],
}

/// How many bits a header has. The first two are the flags below, and `packing` hands out the rest.
pub(super) const HEADER_BITS: u32 = 24;
/// The parameters are stored as they are, and not packed.
pub(super) const IS_UNPACKED: u32 = 1;
/// The value's verifier has read a body, so it must run again at each lookup.
pub(super) const READS_BODIES: u32 = 2;

/// The bits of `Header::descriptor` that are the descriptor's address.
const DESCRIPTOR: usize = ADDRESS & !(align_of::<Descriptor>() - 1);
const _: () = assert!(!TAGGED || DESCRIPTOR.count_zeros() == HEADER_BITS);

/// A pointer to a value's header, with no tag. It has the invariants of a `Raw`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Storage<'c>(*const Header, PhantomData<&'c ()>);

impl<'c> Storage<'c> {
    /// Writes the header of a new storage.
    ///
    /// # Safety
    /// `header` must be room for one in an arena of the descriptor's context. Around it must be the parameters of the
    /// descriptor's kind, stored as `bits` say.
    #[inline(always)]
    pub(super) unsafe fn new(header: NonNull<Header>, descriptor: &'c Descriptor, bits: u32, hash: u64) -> Self {
        checked(header.as_ptr());
        let spare = if TAGGED { (bits as usize).rotate_right(16) } else { 0 };
        let descriptor = checked(ptr::from_ref(descriptor)).map_addr(|address| address | spare);
        // SAFETY: the caller's promise.
        unsafe { header.write(Header { descriptor, bits_and_hash: [(bits, short_hash(hash)); _] }) };
        Self(header.as_ptr(), PhantomData)
    }

    #[inline(always)]
    pub(super) fn as_ptr(self) -> *const Header {
        self.0
    }

    #[inline(always)]
    fn header(self) -> &'c Header {
        // SAFETY: the first invariant.
        unsafe { &*self.0 }
    }

    #[inline(always)]
    pub(super) fn descriptor(self) -> &'c Descriptor {
        // SAFETY: the second invariant. A context keeps its descriptors until it drops.
        unsafe { &*with_bits(self.header().descriptor, DESCRIPTOR, 0) }
    }

    /// The header's bits. Above the first `HEADER_BITS` there may be others, which mean nothing.
    #[inline(always)]
    pub(super) fn header_bits(self) -> u32 {
        match self.header().bits_and_hash.as_slice() {
            [(bits, _), ..] => *bits,
            [] => self.header().descriptor.addr().rotate_left(16) as u32,
        }
    }

    /// The value's handle.
    #[inline(always)]
    pub(super) fn raw(self) -> Raw<'c> {
        Raw(self.tagged(if TAGGED { self.descriptor().tag_bits } else { 0 }), PhantomData)
    }

    #[inline(always)]
    fn tagged(self, bits: usize) -> NonNull<Header> {
        // SAFETY: the address of a header is not zero.
        unsafe { NonNull::new_unchecked(with_bits(self.0, usize::MAX, bits).cast_mut()) }
    }
}

/// How many bits of a value's hash the table keeps, so that it can grow without running a kind's code. The lowest
/// `HINT_BITS` of them are in the bucket, and the rest in the [`Entry`].
pub(super) const HASH_BITS: u32 = 26;
pub(super) const HINT_BITS: u32 = 7;

#[inline(always)]
pub(super) fn short_hash(hash: u64) -> u32 {
    hash as u32 & ((1 << HASH_BITS) - 1)
}

/// A value in the table. Where handles are tagged, it has bits of its hash in place of the tag, and in the three bits
/// that the header's alignment leaves free. Growing the table then reads no storage, which would be a cache miss.
#[derive(Clone, Copy)]
pub(super) struct Entry<'c>(NonNull<Header>, PhantomData<&'c ()>);

impl<'c> Entry<'c> {
    const ADDRESS: usize = ADDRESS & !(align_of::<Header>() - 1);

    #[inline(always)]
    pub(super) fn new(value: Storage<'c>, hash: u32) -> Self {
        let spare = if TAGGED { ((hash >> HINT_BITS) as usize).rotate_right(16) } else { 0 };
        Self(value.tagged(spare), PhantomData)
    }

    /// # Safety
    /// `place` must be null or hold what `store` put there, of a value whose context outlives `'c`.
    #[inline(always)]
    pub(super) unsafe fn load(place: &'c AtomicPtr<Header>) -> Option<Self> {
        Some(Self(NonNull::new(place.load(Acquire))?, PhantomData))
    }

    #[inline(always)]
    pub(super) fn store(self, place: &AtomicPtr<Header>) {
        place.store(self.0.as_ptr(), Release);
    }

    #[inline(always)]
    pub(super) fn storage(self) -> Storage<'c> {
        Storage(with_bits(self.0.as_ptr(), Self::ADDRESS, 0), PhantomData)
    }

    /// The value's [`short_hash`], given the hint that its bucket has for it.
    #[inline(always)]
    pub(super) fn hash(self, hint: u8) -> u32 {
        if !TAGGED {
            return self.storage().header().bits_and_hash.first().map_or(0, |&(_, hash)| hash);
        }
        let upper = (self.0.addr().get() & !Self::ADDRESS).rotate_left(16) as u32;
        (upper << HINT_BITS) + u32::from(hint) % (1 << HINT_BITS)
    }
}

/// `pointer`, with only the bits of `mask` kept and those of `set` added. In a debug build it beats `map_addr`.
#[inline(always)]
fn with_bits<T>(pointer: *const T, mask: usize, set: usize) -> *const T {
    pointer.with_addr(pointer.addr() & mask | set)
}

/// Starts to fetch the cache line at `address`, on the targets where Rust has a way to.
#[inline(always)]
pub(super) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction. It has no effect but on the cache, whatever the address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast())
    };
    let _ = address;
}

/// `pointer`, which must leave the bits of a tag free.
#[inline(always)]
fn checked<T>(pointer: *const T) -> *const T {
    assert!(
        pointer.addr() | ADDRESS == ADDRESS,
        "the allocator uses high address bits: build with `--cfg irkind_untagged`"
    );
    pointer
}

/// A handle with no root or kind in its type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Raw<'c>(NonNull<Header>, PhantomData<&'c ()>);

// SAFETY: a `Raw` is a shared borrow of a `Context`, which is `Sync`, and of parameters, which `Param`
// requires to be `Sync`.
unsafe impl Send for Raw<'_> {}
// SAFETY: as above.
unsafe impl Sync for Raw<'_> {}
impl UnwindSafe for Raw<'_> {}
impl RefUnwindSafe for Raw<'_> {}

/// Slots are aligned to this, so that no two are closer together.
const SLOT_ALIGNMENT: usize = align_of::<SlotState>();

/// Tags are measured from this slot. Like each kind's `static`, it is writable and does not start as zero. So the
/// linker puts it in the same data section as the kinds, and thus near them.
static ORIGIN: SlotState = SlotState::new();

/// The tag of the kind whose slot is at this address, if the kind has one. A tag is never zero.
///
/// A tag is the slot's distance from `ORIGIN`, counted in slots. The linker settles that distance, so a loop of casts
/// computes it only once. A slot that is more than 2 MiB away has no tag, and its casts read the descriptor.
#[inline(always)]
fn tag(slot_address: usize) -> Option<usize> {
    const REACH: usize = i16::MAX as usize * SLOT_ALIGNMENT;
    let offset = slot_address.wrapping_sub((&raw const ORIGIN).addr()).wrapping_add(REACH);
    (TAGGED && offset <= 2 * REACH).then(|| offset / SLOT_ALIGNMENT + 1)
}

/// What every handle of the kind whose slot is at this address has above the address of its storage.
pub(crate) fn tag_bits(slot_address: usize) -> usize {
    tag(slot_address).unwrap_or(0) << TAG_SHIFT
}

impl<'c> Raw<'c> {
    /// # Safety
    /// `bits` must come from `Raw::tagged_ptr`, of a value whose context outlives `'c`.
    #[inline(always)]
    pub(super) unsafe fn from_tagged_ptr(bits: NonNull<Header>) -> Self {
        Self(bits, PhantomData)
    }

    /// # Safety
    /// The context of `value` must outlive `'c`.
    pub(crate) unsafe fn from_detached(value: DetachedRaw) -> Self {
        value.raw
    }

    /// The tagged pointer, for keeping in an atomic.
    #[inline(always)]
    pub(super) fn tagged_ptr(self) -> NonNull<Header> {
        self.0
    }

    /// A number that tells this value from every other that is alive.
    #[inline(always)]
    pub(crate) fn key(self) -> usize {
        self.0.addr().get()
    }

    #[inline(always)]
    pub(super) fn storage(self) -> Storage<'c> {
        Storage(with_bits(self.0.as_ptr(), ADDRESS, 0), PhantomData)
    }

    #[inline(always)]
    pub(crate) fn descriptor(self) -> &'c Descriptor {
        self.storage().descriptor()
    }

    /// Whether the value's verifier has read a body.
    pub(crate) fn reads_bodies(self) -> bool {
        self.storage().header_bits() & READS_BODIES != 0
    }

    /// Whether the value is of the kind whose slot is at this address.
    #[inline(always)]
    pub(super) fn has_slot(self, slot_address: usize) -> bool {
        match tag(slot_address) {
            None => self.descriptor().slot_address() == slot_address,
            Some(tag) => self.key() >> TAG_SHIFT == tag,
        }
    }

    /// The same value for as long as `ctx` is borrowed, if it belongs to `ctx`.
    #[inline(always)]
    pub(crate) fn adopt<'d>(self, ctx: &'d Context) -> Option<Raw<'d>> {
        // Both contexts are alive, so equal addresses mean one context.
        (self.descriptor().context() == ctx).then_some(Raw(self.0, PhantomData))
    }

    #[inline(always)]
    pub(crate) fn detach(self) -> DetachedRaw {
        DetachedRaw { context: self.descriptor().context().number(), raw: Raw(self.0, PhantomData) }
    }
}

/// A `Raw` that has its context's number in place of a lifetime. It may dangle, so reading it takes `attach`, which
/// checks the context, or the unsafe `Raw::from_detached`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DetachedRaw {
    context: u64,
    raw: Raw<'static>,
}

impl DetachedRaw {
    #[inline(always)]
    pub(crate) fn attach(self, ctx: &Context) -> Option<Raw<'_>> {
        // Numbers are never reused, so a context with this number is the value's own, and it is alive.
        (ctx.is_from_this_crate_copy() && self.context == ctx.number()).then_some(self.raw)
    }
}

#[cfg(all(test, not(loom)))]
pub(crate) mod tests;
