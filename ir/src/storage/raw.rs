//! The one word that every handle is made of.
//!
//! Invariants of a `Raw<'c>`:
//! - Without its tag it points to a `Header` in the arena of a context that outlives `'c`, with the
//!   provenance of the whole storage. It is covariant: a shorter `'c` only promises less.
//! - The header's descriptor belongs to that context.
//! - Its tag is `tag(descriptor.layout())`, which lets `isa` answer without reading the storage.

use super::owner::Context;
use crate::{context::descriptor::Descriptor, declare::numbering::Slot};
use std::{
    marker::PhantomData,
    panic::{RefUnwindSafe, UnwindSafe},
    ptr::{self, NonNull},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

/// What every storage starts with: its descriptor, and the bits of its hash that pick a bucket, which let
/// the table grow without running a kind's code.
///
/// Where addresses leave room, the hash wraps around the descriptor's: 16 bits above it and 8 below.
#[repr(C)]
pub(super) struct Header {
    descriptor: *const Descriptor,
    hash: [u32; !TAGGED as usize],
}

/// How many of a hash's lowest bits a header keeps.
pub(super) const KEPT_HASH_BITS: u32 = 24;
const DESCRIPTOR: usize = ADDRESS & !(align_of::<Descriptor>() - 1);
const _: () = assert!(!TAGGED || DESCRIPTOR.count_zeros() == KEPT_HASH_BITS);

impl Header {
    #[inline]
    pub(super) fn new(descriptor: &Descriptor, hash: u64) -> Self {
        let (descriptor, hash) = (checked(ptr::from_ref(descriptor)), Self::kept(hash));
        let packed = if TAGGED { (hash as usize).rotate_right(16) } else { 0 };
        Self { descriptor: descriptor.map_addr(|address| address | packed), hash: [hash; _] }
    }

    /// The part of `hash` that a header keeps.
    #[inline]
    pub(super) fn kept(hash: u64) -> u32 {
        hash as u32 & ((1 << KEPT_HASH_BITS) - 1)
    }

    #[inline]
    pub(super) fn hash(&self) -> u32 {
        self.hash.first().copied().unwrap_or_else(|| (self.descriptor.addr() & !DESCRIPTOR).rotate_left(16) as u32)
    }
}

#[inline]
fn checked<T>(pointer: *const T) -> *const T {
    assert!(
        pointer.addr() | ADDRESS == ADDRESS,
        "the allocator uses high address bits: build with `--cfg irkind_untagged`"
    );
    pointer
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Raw<'c>(NonNull<Header>, PhantomData<&'c ()>);

// SAFETY: a `Raw` is a shared borrow of a `Context`, which is `Sync`, and of parameters, which `Param`
// requires to be `Sync`.
unsafe impl Send for Raw<'_> {}
// SAFETY: as above.
unsafe impl Sync for Raw<'_> {}
impl UnwindSafe for Raw<'_> {}
impl RefUnwindSafe for Raw<'_> {}

/// Whether the top 16 bits of a heap address are known to be zero. Arm is left out, as its allocators
/// may use the top byte.
const TAGGED: bool = cfg!(all(
    target_arch = "x86_64",
    target_pointer_width = "64",
    any(target_os = "linux", target_os = "macos", target_os = "windows", target_os = "freebsd"),
    not(irkind_untagged),
));
const TAG_SHIFT: u32 = usize::BITS - 16;
const ADDRESS: usize = if TAGGED { usize::MAX >> 16 } else { usize::MAX };

/// A kind's number in a handle, or zero if it has none.
///
/// The number is how far the kind's slot lies from a fixed one, in slots. It is settled at link time,
/// so a loop of casts computes it once. Slots further than 2 MiB away go without.
#[inline]
fn tag(layout: usize) -> usize {
    static ORIGIN: Slot<(), ()> = Slot::new();
    let distance = layout.wrapping_sub(ORIGIN.address()).cast_signed() >> align_of_val(&ORIGIN).ilog2();
    let number = distance.wrapping_add(1 << 15).cast_unsigned();
    if TAGGED && number < 1 << 16 { number } else { 0 }
}

/// A slot's `tag`, once it has been worked out and is not zero. One load of it serves a single lookup better.
pub(crate) struct KnownTag(AtomicUsize);

impl KnownTag {
    pub(crate) const fn new() -> Self {
        Self(AtomicUsize::new(usize::MAX))
    }
}

#[inline]
pub(super) fn remember_tag<T, Info>(slot: &'static Slot<T, Info>) {
    if slot.tag.0.load(Relaxed) == usize::MAX && tag(slot.address()) != 0 {
        slot.tag.0.store(tag(slot.address()), Relaxed);
    }
}

impl<'c> Raw<'c> {
    /// # Safety
    /// `storage` must meet the first two invariants.
    #[inline]
    pub(super) unsafe fn new(storage: NonNull<Header>, layout: usize) -> Self {
        checked(storage.as_ptr());
        Self(storage.map_addr(|address| address | tag(layout) << TAG_SHIFT), PhantomData)
    }

    /// # Safety
    /// `bits` must come from `Raw::bits`, of a value whose context outlives `'c`.
    #[inline]
    pub(super) unsafe fn from_bits(bits: NonNull<Header>) -> Self {
        Self(bits, PhantomData)
    }

    #[inline]
    pub(super) fn bits(self) -> NonNull<Header> {
        self.0
    }

    /// Tells this value from every other that is alive.
    #[inline]
    pub(crate) fn key(self) -> usize {
        self.0.addr().get()
    }

    #[inline]
    pub(super) fn storage(self) -> *const Header {
        self.0.as_ptr().map_addr(|address| address & ADDRESS)
    }

    #[inline]
    pub(super) fn header(self) -> &'c Header {
        // SAFETY: the first invariant.
        unsafe { &*self.storage() }
    }

    #[inline]
    pub(crate) fn descriptor(self) -> &'c Descriptor {
        // SAFETY: the second invariant; a context keeps its descriptors until it drops.
        unsafe { &*self.header().descriptor.map_addr(|address| address & DESCRIPTOR) }
    }

    /// Whether the storage is marked with the slot at the address `layout`.
    #[inline]
    pub(super) fn has_layout(self, layout: usize) -> bool {
        match tag(layout) {
            0 => self.descriptor().layout() == layout,
            tag => self.key() >> TAG_SHIFT == tag,
        }
    }

    /// `has_layout` in fewer steps. It may say no wrongly: until `remember_tag` has run, and always for a slot
    /// that is too far away to have a tag.
    #[inline]
    pub(super) fn surely_has_layout<T, Info>(self, slot: &'static Slot<T, Info>) -> bool {
        if TAGGED { self.key() >> TAG_SHIFT == slot.tag.0.load(Relaxed) } else { self.has_layout(slot.address()) }
    }

    /// The same value for as long as `ctx` is borrowed, if it is one of that context's.
    #[inline]
    pub(crate) fn adopt<'d>(self, ctx: &'d Context) -> Option<Raw<'d>> {
        // Both contexts are alive, so equal addresses mean one context.
        (self.descriptor().context() == ctx).then_some(Raw(self.0, PhantomData))
    }

    pub(crate) fn detach(self) -> DetachedRaw {
        DetachedRaw { context: self.descriptor().context().number(), raw: Raw(self.0, PhantomData) }
    }
}

/// A `Raw` with its lifetime traded for its context's number. Only `attach` reads `raw`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct DetachedRaw {
    context: u64,
    raw: Raw<'static>,
}

impl DetachedRaw {
    #[inline]
    pub(crate) fn attach(self, ctx: &Context) -> Option<Raw<'_>> {
        // Numbers are never reused, so this is the value's context, and it is alive.
        (self.context == ctx.number()).then_some(self.raw)
    }
}
