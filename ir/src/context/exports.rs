//! References that bindings can hold and cannot misuse.

use super::was_issued;
use crate::{
    handle::{AnyHandle, AsHandle, Handle, RootMarker, type_id::Root},
    storage::{owner::Context, raw::DetachedRaw},
    sync::{RwLock, unpoisoned},
};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::{
    collections::BTreeSet,
    sync::{Mutex, OnceLock},
};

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
#[expect(missing_docs, reason = "each variant's message explains its fields")]
pub enum RefError {
    /// the reference is null
    Null,
    /// the reference is garbage: no context gave it out
    Garbage,
    /// the reference belongs to another context
    OtherContext,
    /// the reference belongs to a context that has been dropped
    DroppedContext,
    /// expected {wanted}, found {found}
    WrongRoot { wanted: Root, found: Root },
    /// expected `{wanted}`, found `{found}`
    WrongKind { wanted: String, found: String },
}

impl std::error::Error for RefError {}

impl OpaqueRef {
    /// All zeros. It refers to nothing.
    pub const NULL: Self = Self { context: 0, index: 0, check: 0 };

    fn new(context: u64, index: u32) -> Self {
        let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        Self { context, index, check: (mix(mix(mix(context) ^ u64::from(index))) >> 32) as u32 }
    }

    /// Checks what can be checked with no context at hand.
    ///
    /// # Errors
    /// If it is null or garbage, or its context has been dropped.
    pub fn check(self) -> Result<(), RefError> {
        if self == Self::NULL {
            Err(RefError::Null)
        } else if self != Self::new(self.context, self.index) || !was_issued(self.context) {
            Err(RefError::Garbage)
        } else if !unpoisoned(EXPORTERS.lock()).contains(&self.context) {
            Err(RefError::DroppedContext)
        } else {
            Ok(())
        }
    }
}

/// The live contexts that have exported a value. It serves only to choose between error messages.
static EXPORTERS: Mutex<BTreeSet<u64>> = Mutex::new(BTreeSet::new());

#[derive(Default)]
pub(crate) struct Exports {
    values: RwLock<IndexSet<DetachedRaw, FxBuildHasher>>,
    listing: OnceLock<Listing>,
}

/// An entry in `EXPORTERS`.
struct Listing(u64);

impl Drop for Listing {
    fn drop(&mut self) {
        unpoisoned(EXPORTERS.lock()).remove(&self.0);
    }
}

impl<R: RootMarker> Handle<'_, R> {
    /// A reference to this value. Exporting it again gives an equal one.
    pub fn export(self) -> OpaqueRef {
        let (number, exports, value) = (self.context().number(), &self.context().shared().exports, self.raw().detach());
        exports.listing.get_or_init(|| {
            unpoisoned(EXPORTERS.lock()).insert(number);
            Listing(number)
        });
        let known = unpoisoned(exports.values.read()).get_index_of(&value);
        let index = known.unwrap_or_else(|| unpoisoned(exports.values.write()).insert_full(value).0);
        OpaqueRef::new(number, index.try_into().expect("a context exports fewer than 2^32 values"))
    }
}

impl Context {
    /// The value behind a reference, as a `T`: its kind, a supertype, an interface or its root.
    ///
    /// # Errors
    /// If this context did not export it, or it is not a `T`.
    pub fn resolve<'c, T: AsHandle<'c>>(&'c self, reference: OpaqueRef) -> Result<T, RefError> {
        if reference != OpaqueRef::new(self.number(), reference.index) {
            reference.check()?;
            return Err(RefError::OtherContext);
        }
        let exported = unpoisoned(self.shared().exports.values.read()).get_index(reference.index as usize).copied();
        let value = AnyHandle::from_raw(exported.and_then(|value| value.attach(self)).ok_or(RefError::Garbage)?);
        T::from_handle(value).ok_or_else(|| match T::Root::ROOT {
            Some(wanted) if wanted != value.root() => RefError::WrongRoot { wanted, found: value.root() },
            _ => RefError::WrongKind { wanted: T::NAME.into(), found: value.descriptor().to_string() },
        })
    }
}
