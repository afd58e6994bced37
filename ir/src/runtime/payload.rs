//! A host's own object inside an attribute or a type.

use crate::OwnedValue;
use std::hash::{Hash, Hasher};
use std::{any::Any, fmt, sync::Arc};

/// A foreign value that a kind made at run time carries.
///
/// It is uniqued by its `Hash` and `Eq`, and printed by its `Display`. The value is never cloned, so it is dropped
/// exactly once: when the last `Payload` or context that holds it drops. A context that has an equal payload already
/// does not hold this one.
#[derive(Clone)]
pub struct Payload(Arc<dyn Foreign>);

trait Foreign: OwnedValue + fmt::Display {}

impl<T: OwnedValue + fmt::Display> Foreign for T {}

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
        Arc::ptr_eq(&self.0, &other.0) || (*self.0).dyn_eq(&*other.0)
    }
}

impl Eq for Payload {}

impl Hash for Payload {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (*self.0).dyn_hash(hasher);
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
