//! Where a value's parameters and cached fields lie, and how they are kept with no lifetime and read back with one.
//!
//! The type system sees to it that stored parameters borrow only from their own context, with no check at run time:
//! - `Copyable::copy` must return a value for a lifetime that it knows nothing about. It can get such borrows only from
//!   memory that is never freed, or from the `Copier`, which hands out allocations of this context's arena and handles that
//!   it has checked to be this context's.
//! - A stored value is read back with a shorter lifetime than its context's. That is sound only if its type is
//!   covariant, so a `Kind` cannot be made without a `Covariance` for its parameters.

use super::packing::{Packer, Unpacker, unpack_verbatim};
use super::raw::{Header, IS_UNPACKED, Raw, Storage};
use crate::{AnyHandle, Arena, Copier, Handle, Kind, Param, Result, RootMarker};
use std::{alloc::Layout, marker::PhantomData, mem::needs_drop, ptr::NonNull};

/// Names the type of a kind's parameters for every lifetime.
///
/// A parameter type with the lifetime `'static` implements it, as a name only. Code is run only for `At<'a>` with an
/// unknown `'a`, so an `impl` that exists for `'static` alone, and could keep a handle for ever, is never called.
#[diagnostic::on_unimplemented(message = "a parameter or the body of this kind does not implement `Param`")]
pub trait Stored: 'static {
    /// The type, with the lifetime `'a`.
    type At<'a>: Param<'a>;
}

impl<P: Param<'static>> Stored for P {
    type At<'a> = P::At<'a>;
}

/// A [`Stored`] type whose copy is of the same type, at another lifetime.
///
/// The compiler is slow to prove that, so it is a trait of its own, which is asked for only once for each kind.
/// That takes about a third off the time to compile a kind.
pub trait Copyable: Stored {
    /// Forwards to [`Param::copy`].
    fn copy<'b>(value: Self::At<'_>, to: &Copier<'b>) -> Result<Self::At<'b>>;
}

impl<P: Stored> Copyable for P
where
    for<'a, 'b> P::At<'a>: Param<'a, At<'b> = P::At<'b>>,
{
    fn copy<'b>(value: P::At<'_>, to: &Copier<'b>) -> Result<P::At<'b>> {
        Param::copy(value, to)
    }
}

/// Proves that a function of the type `F` can return its argument unchanged. Only [`Kind::proof`] makes one.
#[derive(Debug)]
pub struct Proof<F>(PhantomData<F>);

/// Proves that a `P::At<'static>` is also a `P::At<'a>` for any `'a`.
pub type Covariance<P> = Proof<for<'a> fn(&'a (), <P as Stored>::At<'static>) -> <P as Stored>::At<'a>>;

/// A proof that holds for every `P`: the identity function takes a `P::At<'a>` and returns one.
///
/// If `P::At` is covariant, that function also accepts a `P::At<'static>`, so this type is a subtype of
/// [`Covariance`]. Otherwise it is not, and passing it to `Kind::new` does not compile.
pub type Identity<P> = Proof<for<'a> fn(&'a (), <P as Stored>::At<'a>) -> <P as Stored>::At<'a>>;

/// The tuple of a kind's `#[cached]` fields.
#[diagnostic::on_unimplemented(message = "a `#[cached]` field must be `Send`, `Sync` and `'static`")]
pub trait Cached: Send + Sync + Sized + 'static {}

impl<C: Send + Sync + 'static> Cached for C {}

/// Whether cached fields lie right after the header. If not, a reference to them does, and the arena owns them.
const fn is_inline<C>() -> bool {
    !needs_drop::<C>() && align_of::<C>() <= align_of::<Header>()
}

/// How far after the start of the header the parameters start.
const fn params_offset<C>() -> usize {
    size_of::<Header>() + if is_inline::<C>() { size_of::<C>() } else { size_of::<&C>() }
}

/// How many of a header's bits are flags.
const FLAGS: u32 = 2;

/// Writes a storage whose header is still uninitialized. It returns the header's place, and the bits to put in it.
#[inline(always)]
pub(super) fn store<'b, P: Param<'b>, C: Cached>(params: P, cached: C, arena: &'b Arena) -> (NonNull<Header>, u32) {
    let layout = const { Layout::from_size_align(params_offset::<C>() + size_of::<P>(), align_of::<Header>()) };
    let room = arena.allocate(layout.expect("a storage fits in the address space"));
    let (header, mut bits) = (room.cast::<Header>(), IS_UNPACKED);
    // SAFETY: the room is fresh, and is large enough for the header, the cached fields and the whole parameters.
    unsafe {
        if const { is_inline::<C>() } {
            header.add(1).cast().write(cached)
        } else {
            header.add(1).cast().write(arena.own(cached))
        }
        let start = room.as_ptr().add(const { params_offset::<C>() });
        if let Some(block_start) = arena.start_of_block(room).filter(|_| const { !P::PACKING.is_verbatim }) {
            let mut packer =
                Packer { next: start, data: room.addr().get(), block_start, bits: 0, used: FLAGS, fits: true };
            (const { P::PACKING.pack })(params, &mut packer);
            if packer.fits {
                arena.truncate_block(packer.next.addr() - block_start);
                bits = packer.bits;
            }
        }
        if bits == IS_UNPACKED {
            start.cast::<P>().write_unaligned(params);
        }
    }
    (header, bits)
}

/// The parameters of `value`.
///
/// # Safety
/// `value` must be of a `Kind<P, C>`. The result must not be used after the value's context has dropped.
#[inline(always)]
pub(super) unsafe fn params_of<'a, P: Stored, C>(value: Storage<'_>) -> P::At<'a> {
    let header = value.as_ptr().cast::<u8>();
    // SAFETY: `store` wrote them as the header's bits say, and the kind has proved that `P::At` is covariant.
    unsafe {
        let (next, bits) = (header.add(const { params_offset::<C>() }), value.header_bits());
        let from = &mut Unpacker { next, data: header, bits, used: FLAGS };
        if const { <P::At<'a>>::PACKING.is_verbatim } || bits & IS_UNPACKED != 0 {
            unpack_verbatim(from)
        } else {
            (const { <P::At<'a>>::PACKING.unpack })(from)
        }
    }
}

/// A handle of the root `R` that is known to be of a `Kind<P, C>`. A kind's own handle type wraps one.
pub struct Interned<'c, R, P, C = ()>(Handle<'c, R>, Invariant<(P, C)>);

pub(crate) type Invariant<T> = PhantomData<fn(T) -> T>;

impl<R: Copy, P, C> Clone for Interned<'_, R, P, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Copy, P, C> Copy for Interned<'_, R, P, C> {}

impl<'c, R: RootMarker, P, C> Interned<'c, R, P, C> {
    /// # Safety
    /// `value` must be of a `Kind<P, C>`.
    #[inline(always)]
    pub(super) unsafe fn new(value: Raw<'c>) -> Self {
        Self(Handle::from_raw(value), PhantomData)
    }

    /// The handle, with its kind forgotten.
    #[inline(always)]
    pub fn handle(&self) -> &Handle<'c, R> {
        &self.0
    }

    /// The cached fields.
    pub fn cached(self) -> &'c C {
        // SAFETY: `store` wrote them, or a reference to them, right after the header.
        unsafe {
            let place = self.0.raw().storage().as_ptr().add(1);
            if const { is_inline::<C>() } { &*place.cast() } else { *place.cast() }
        }
    }
}

impl<P: Stored, C: Cached> Kind<P, C> {
    /// What to pass to `new`. The compiler accepts it as a [`Covariance`], by subtyping, exactly if `P` is covariant.
    pub const fn proof() -> Identity<P> {
        Proof(PhantomData)
    }

    /// The parameters of `value`.
    pub fn params_of<R: RootMarker>(value: Interned<'_, R, P, C>) -> P::At<'_> {
        // SAFETY: the caller of `Interned::new` vouched for the kind, and the handle's context outlives the result.
        unsafe { params_of::<P, C>(value.0.raw().storage()) }
    }

    /// `value`, if it is of this kind.
    pub fn cast<'c, R: RootMarker>(&'static self, value: AnyHandle<'c>) -> Option<Interned<'c, R, P, C>> {
        // SAFETY: the slot is this kind's.
        if value.raw().has_slot(self.slot.address()) { Some(unsafe { Interned::new(value.raw()) }) } else { None }
    }
}
