//! How parameters and bodies are kept with no lifetime in their type, and read back with one.
//!
//! Upholds *closed* through the type system, with no check at run time:
//! - `Copyable::copy` must return a value for a lifetime that it knows nothing about. It can get such borrows only from
//!   memory that is never freed, or from the `Copier`, which hands out pieces of this context's arena and handles that
//!   it has checked to be this context's.
//! - A stored value is read back with a shorter lifetime than its context's. That is sound only if its type is
//!   covariant, so a `Kind` cannot be made without a `Covariance` for its parameters and one for its body.

use super::raw::{Header, Raw};
use crate::{
    declare::kind::Kind,
    error::Result,
    handle::{AnyHandle, Handle, RootMarker},
    param::{Copier, Param},
};
use std::marker::PhantomData;

/// Names the type of a kind's parameters, or of its body, for every lifetime.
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
    #[inline]
    fn copy<'b>(value: P::At<'_>, to: &Copier<'b>) -> Result<P::At<'b>> {
        Param::copy(value, to)
    }
}

/// Proves that a function of the type `F` can return its argument unchanged. Only [`Kind::proofs`] makes one.
#[derive(Debug)]
pub struct Proof<F>(PhantomData<F>);

/// Proves that a `P::At<'static>` is also a `P::At<'a>` for any `'a`.
pub type Covariance<P> = Proof<for<'a> fn(&'a (), <P as Stored>::At<'static>) -> <P as Stored>::At<'a>>;

/// A proof that holds for every `P`: the identity function takes a `P::At<'a>` and returns one.
///
/// If `P::At` is covariant, that function also accepts a `P::At<'static>`, so this type is a subtype of
/// [`Covariance`]. Otherwise it is not, and passing it to `Kind::new` does not compile.
pub type Identity<P> = Proof<for<'a> fn(&'a (), <P as Stored>::At<'a>) -> <P as Stored>::At<'a>>;

/// A value in its arena.
#[repr(C)]
pub(super) struct Storage<Params> {
    header: Header,
    pub(super) params: Params,
}

/// The parameters of `value`.
///
/// # Safety
/// `value` must be of a `Kind<P, _>`. The result must not be used after the value's context has dropped.
#[inline]
pub(super) unsafe fn params_of<'a, P: Stored>(value: Raw<'_>) -> P::At<'a> {
    // SAFETY: the storage is typed, lasting and closed, and the kind has proved that `P::At` is covariant.
    unsafe { (*(value.storage() as *const Storage<P::At<'a>>)).params }
}

/// A handle of the root `R` that is known to be of a `Kind<P, B>`. A kind's own handle type wraps one.
pub struct Interned<'c, R, P, B = ()>(Handle<'c, R>, Invariant<(P, B)>);

pub(crate) type Invariant<T> = PhantomData<fn(T) -> T>;

impl<R, P, B> Clone for Interned<'_, R, P, B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R, P, B> Copy for Interned<'_, R, P, B> {}

impl<'c, R: RootMarker, P, B> Interned<'c, R, P, B> {
    /// # Safety
    /// `value` must be of a `Kind<P, B>`.
    #[inline]
    pub(super) unsafe fn new(value: Raw<'c>) -> Self {
        Self(Handle::from_raw(value), PhantomData)
    }

    /// The handle, with its kind forgotten.
    #[inline]
    pub fn handle(&self) -> &Handle<'c, R> {
        &self.0
    }
}

impl<P: Stored, B: Stored> Kind<P, B> {
    /// What to pass to `new`. The compiler accepts each proof as a [`Covariance`], by subtyping, exactly if the type
    /// is covariant.
    pub const fn proofs() -> (Identity<P>, Identity<B>) {
        (Proof(PhantomData), Proof(PhantomData))
    }

    /// The parameters of `value`.
    #[inline]
    pub fn params_of<R: RootMarker>(value: Interned<'_, R, P, B>) -> P::At<'_> {
        // SAFETY: the caller of `Interned::new` vouched for the kind, and the handle's context outlives the result.
        unsafe { params_of::<P>(value.0.raw()) }
    }

    /// `value`, if it is of this kind.
    #[inline]
    pub fn cast<'c, R: RootMarker>(&'static self, value: AnyHandle<'c>) -> Option<Interned<'c, R, P, B>> {
        // SAFETY: the storage is typed, and the slot is this kind's.
        if value.raw().has_slot(self.slot().address()) { Some(unsafe { Interned::new(value.raw()) }) } else { None }
    }
}
