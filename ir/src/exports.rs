//! References that bindings can hold and cannot misuse. This is the feature `exports`.

use crate::context::{COUNT, FIRST_NUMBER};
use crate::{AnyHandle, AppendMap, AsHandle, Context, DetachedRaw, Handle, Root, RootMarker, unpoisoned};
use std::{collections::BTreeSet, sync::Mutex, sync::atomic::Ordering::Relaxed};

/// An attribute or a type as plain data with no lifetime. Any bit pattern is safe to pass back.
///
/// ```
/// use irkind::{Attribute, Context, RefError, Type};
/// use irkind_builtin::StringAttr;
///
/// let ctx = Context::new();
/// let reference = StringAttr::get(&ctx, "main").export();
/// assert_eq!(ctx.resolve::<Attribute>(reference)?.to_string(), r#""main""#);
/// assert!(matches!(ctx.resolve::<Type>(reference), Err(RefError::WrongRoot { .. })));
/// assert_eq!(Context::new().resolve::<Attribute>(reference), Err(RefError::OtherContext));
/// # Ok::<(), RefError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[repr(C)]
pub struct OpaqueRef {
    /// The [`number`](Context::number) of its context.
    pub context: u64,
    /// Its place among that context's exported values.
    pub index: u32,
    /// A checksum, so that a damaged reference is refused and not taken for another value.
    pub check: u32,
}

/// Why an [`OpaqueRef`] was refused.
#[derive(Clone, PartialEq, Eq, Debug, displaydoc::Display)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the parts of the message")]
pub enum RefError {
    /// It is [`OpaqueRef::NULL`].
    #[displaydoc("the reference is null")]
    Null,
    /// It is damaged or made up.
    #[displaydoc("the reference is garbage: no context gave it out")]
    Garbage,
    /// It belongs to another live context.
    #[displaydoc("the reference belongs to another context")]
    OtherContext,
    /// Its context no longer exists.
    #[displaydoc("the reference belongs to a context that has been dropped")]
    DroppedContext,
    /// It is an attribute where a type is wanted, or the reverse.
    #[displaydoc("expected {wanted}, found {found}")]
    WrongRoot { wanted: Root, found: Root },
    /// Its value is not of the kind that is wanted.
    #[displaydoc("expected `{wanted}`, found `{found}`")]
    WrongKind { wanted: String, found: String },
}

impl std::error::Error for RefError {}

impl OpaqueRef {
    /// All zeros. It refers to nothing.
    pub const NULL: Self = Self { context: 0, index: 0, check: 0 };

    fn new(context: u64, index: u32) -> Self {
        // Multiplying by an odd number loses no bit, so another index always has another checksum.
        let salt = ((context ^ context >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32;
        Self { context, index, check: salt ^ index.wrapping_mul(0x9e37_79b9) }
    }

    /// Checks what can be checked with no context at hand. This takes a lock that all contexts share.
    ///
    /// # Errors
    /// If it is null or garbage, or its context has been dropped.
    pub fn check(self) -> Result<(), RefError> {
        if self == Self::NULL {
            Err(RefError::Null)
        } else if self != Self::new(self.context, self.index) || !Context::was_issued(self.context) {
            Err(RefError::Garbage)
        } else if !unpoisoned(EXPORTERS.lock()).contains(&self.context) {
            Err(RefError::DroppedContext)
        } else {
            Ok(())
        }
    }
}

impl<R: RootMarker> Handle<'_, R> {
    /// A reference to this value. Exporting it again gives an equal one, and takes no lock.
    #[inline(always)]
    pub fn export(self) -> OpaqueRef {
        let ctx = self.context();
        let exports = ctx.state().numbered_values.get_or_init(|| start_exporting(ctx));
        let key = self.raw().detach();
        OpaqueRef::new(ctx.number(), exports.get(key).unwrap_or_else(|| exports.insert(key, ())).0)
    }
}

/// The numbers of the live contexts that have exported a value. `OpaqueRef::check` reads it to tell whether a
/// reference's context has been dropped. `Context::resolve` reads it only to choose its error.
static EXPORTERS: Mutex<BTreeSet<u64>> = Mutex::new(BTreeSet::new());

/// Takes a context's number off `EXPORTERS` when that context drops.
struct Exporter(u64);

impl Drop for Exporter {
    fn drop(&mut self) {
        unpoisoned(EXPORTERS.lock()).remove(&self.0);
    }
}

fn start_exporting(ctx: &Context) -> Box<AppendMap<DetachedRaw, ()>> {
    unpoisoned(EXPORTERS.lock()).insert(ctx.number());
    ctx.service(|| Exporter(ctx.number()));
    Box::default()
}

impl Context {
    /// Whether a context, alive or dropped, has had this [`number`](Self::number).
    pub fn was_issued(number: u64) -> bool {
        number.wrapping_sub(*FIRST_NUMBER) < COUNT.load(Relaxed)
    }

    /// The value behind a reference, as a `T`: its kind, a supertype, an interface or its root. This takes no lock.
    ///
    /// # Errors
    /// If this context did not export it, or it is not a `T`.
    #[inline(always)]
    pub fn resolve<'c, T: AsHandle<'c>>(&'c self, reference: OpaqueRef) -> Result<T, RefError> {
        let Some(value) = self.exported(reference) else { return Err(self.why_not_exported(reference)) };
        T::from_handle(value).ok_or_else(|| mismatch(T::Root::ROOT, T::NAME, value))
    }

    #[inline(always)]
    fn exported(&self, reference: OpaqueRef) -> Option<AnyHandle<'_>> {
        if !self.is_from_this_crate_copy() || reference != OpaqueRef::new(self.number(), reference.index) {
            return None;
        }
        self.state().numbered_values.get()?.at(reference.index)?.0.attach(self).map(AnyHandle::from_raw)
    }

    #[cold]
    fn why_not_exported(&self, reference: OpaqueRef) -> RefError {
        match reference.check() {
            _ if !self.is_from_this_crate_copy() => RefError::OtherContext,
            _ if reference.context == self.number() => RefError::Garbage,
            Ok(()) => RefError::OtherContext,
            Err(error) => error,
        }
    }
}

#[cold]
fn mismatch(root: Option<Root>, wanted: &str, value: AnyHandle<'_>) -> RefError {
    match root {
        Some(wanted) if wanted != value.root() => RefError::WrongRoot { wanted, found: value.root() },
        _ => RefError::WrongKind { wanted: wanted.into(), found: value.descriptor().to_string() },
    }
}
