//! A host's own object inside an attribute or a type.

use std::{
    any::Any,
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

/// A foreign value that a kind made at run time carries.
///
/// The value's `Hash`, `Eq`, `Display` and `Drop` are the host's hooks. It is never cloned, so it is
/// dropped exactly once: with the last context that holds it, or when the last `Payload` for it goes if an
/// equal one was there first.
#[derive(Clone)]
pub struct Payload(Arc<dyn Foreign>);

trait Foreign: Any + fmt::Display + Send + Sync {
    fn hash_into(&self, hasher: &mut dyn Hasher);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Hash + Eq + fmt::Display + Send + Sync + 'static> Foreign for T {
    fn hash_into(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Payload {
    /// Takes ownership of `value`.
    pub fn new(value: impl Hash + Eq + fmt::Display + Send + Sync + 'static) -> Self {
        Self(Arc::new(value))
    }

    /// The value, if it is a `T`.
    pub fn downcast_ref<T: 'static>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Payload {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.equals(&*other.0)
    }
}

impl Eq for Payload {}

impl Hash for Payload {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash_into(hasher);
    }
}

impl fmt::Display for Payload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Payload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Payload({self})")
    }
}
