//! Any `'static` value as a parameter.

use crate::{AnyHandle, Arena, Copier, Data, KeyHasher, Param, Result};
use std::hash::{Hash, Hasher};
use std::{any::Any, fmt, ops::Deref};

/// A parameter of any `'static` type, uniqued by its `Hash` and `Eq`.
///
/// A lookup borrows the value. A new attribute or type gets a clone, which is dropped with the context.
/// Being `'static`, the value cannot hold a handle of that context.
/// If the type has `Display` and `FromStr`, its text is a quoted string.
///
/// ```
/// use irkind::{Context, Owned};
/// use std::net::Ipv4Addr;
///
/// #[irkind::dialect(name = "net", kinds(HostAttr))]
/// struct Net;
///
/// #[irkind::attr_def(dialect = Net, mnemonic = "host")]
/// struct HostAttr<'c> {
///     address: Owned<'c, Ipv4Addr>,
/// }
///
/// let ctx = Context::new();
/// let host = HostAttr::get(&ctx, &Ipv4Addr::LOCALHOST);
/// assert!(host.address().is_loopback());
/// assert_eq!(host.to_string(), r#"#net.host<"127.0.0.1">"#);
/// ```
#[derive(PartialEq, Eq, Hash, Debug)]
pub struct Owned<'a, T>(pub &'a T);

impl<T> Clone for Owned<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Owned<'_, T> {}

impl<'a, T> From<&'a T> for Owned<'a, T> {
    fn from(value: &'a T) -> Self {
        Self(value)
    }
}

impl<T> Deref for Owned<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<'a, T: Clone + Hash + Eq + Send + Sync + 'static> Param<'a> for Owned<'a, T> {
    type At<'b> = Owned<'b, T>;

    fn hash(this: Self, hasher: &mut KeyHasher) {
        this.0.hash(hasher);
    }

    fn same(this: Self, other: Self) -> bool {
        this == other
    }

    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Owned<'b, T>> {
        Ok(Owned(to.arena.own(this.0.clone())))
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::Owned(this.0)
    }

    fn from_data(data: &'a Data<'a>, _: &'a Arena) -> Result<Self> {
        let value = if let Data::Owned(value) = *data { value.downcast_ref() } else { None };
        value.map(Owned).ok_or_else(|| data.mismatch(format_args!("an owned `{}`", std::any::type_name::<T>())))
    }
}

/// What an [`Owned`] holds, as reflection shows it. Every type that `Owned` takes implements this.
pub trait OwnedValue: Any + Send + Sync {
    /// Forwards to [`Hash::hash`].
    fn dyn_hash(&self, hasher: &mut dyn Hasher);

    /// Whether `other` is of the same type, and equal.
    fn dyn_eq(&self, other: &dyn Any) -> bool;
}

impl<T: Hash + Eq + Send + Sync + 'static> OwnedValue for T {
    fn dyn_hash(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }

    fn dyn_eq(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl dyn OwnedValue {
    /// Whether it is a `T`.
    pub fn is<T: 'static>(&self) -> bool {
        (self as &dyn Any).is::<T>()
    }

    /// The value, if it is a `T`.
    pub fn downcast_ref<T: 'static>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

impl PartialEq for dyn OwnedValue {
    fn eq(&self, other: &Self) -> bool {
        self.dyn_eq(other)
    }
}

impl fmt::Debug for dyn OwnedValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnedValue").finish_non_exhaustive()
    }
}
