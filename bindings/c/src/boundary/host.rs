//! The host's objects and callbacks.
//!
//! Invariant: each `IrkObject` that C hands over becomes one `Object` before anything can fail, and only the
//! drop of that `Object` finalizes it. A callback gets only objects that are borrowed, so none is finalized.

use super::pointer::{IrkStr, Slice};
use crate::registry::IrkRef;
use irkind_bindings::IrkStatus;
use std::{ffi::c_void, ptr};

/// A host's object, with ownership. The library calls `finalize(data)` exactly once, whether the call that
/// took it succeeds or fails, unless either is null. A null `data` means that there is no object.
#[repr(C)]
pub struct IrkObject {
    data: *mut c_void,
    finalize: Option<unsafe extern "C" fn(data: *mut c_void)>,
}

/// What a foreign kind's values do. Each callback gets the kind's `user.data` first, and returns zero if it
/// succeeds. Otherwise it may say why with `irk_reply`.
///
/// Callbacks and finalizers run on any thread that uses the context, several at once, with no lock held, and
/// may call the library. They must return: no `longjmp` and no exception. Their arguments are borrowed.
///
/// The values carry a payload if `hash`, `equal` and `print` are set. Set all three or none.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct IrkCallbacks {
    /// Stores a hash that equal payloads share. It is called once for each payload.
    hash: Option<unsafe extern "C" fn(user: *mut c_void, payload: *mut c_void, out: *mut u64) -> i32>,
    /// Stores nonzero if the payloads make the same value.
    equal: Option<unsafe extern "C" fn(user: *mut c_void, left: *mut c_void, right: *mut c_void, out: *mut i32) -> i32>,
    /// Gives the payload's text to `irk_reply`. It is printed last, as a quoted string.
    print: Option<unsafe extern "C" fn(user: *mut c_void, payload: *mut c_void) -> i32>,
    /// Optional. Stores the payload whose text this is. Without it, the text of a payload is refused.
    parse: Option<unsafe extern "C" fn(user: *mut c_void, text: IrkStr<'_>, out: *mut IrkObject) -> i32>,
    /// Optional. Accepts or refuses a new value, whose parameters have the declared count and roots.
    verify: Option<unsafe extern "C" fn(user: *mut c_void, params: Slice<'_, IrkRef>, payload: *mut c_void) -> i32>,
}

/// Owns an `IrkObject` that is not null.
pub(crate) struct Object(IrkObject);

// SAFETY: by the contract, an object and its finalizer may be used on any thread.
unsafe impl Send for Object {}
// SAFETY: by the contract, callbacks may use an object on several threads at once.
unsafe impl Sync for Object {}

impl Object {
    pub(crate) fn new(object: IrkObject) -> Option<Self> {
        (!object.data.is_null()).then(|| Self(object))
    }

    pub(crate) fn data(object: Option<&Self>) -> *mut c_void {
        object.map_or(ptr::null_mut(), |object| object.0.data)
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        if let Some(finalize) = self.0.finalize {
            // SAFETY: by the contract it takes this `data`, and by the invariant this is the only call.
            unsafe { finalize(self.0.data) };
        }
    }
}

/// One foreign kind's callbacks and their user data. A method returns `None` if its callback fails.
pub(crate) struct Host {
    callbacks: IrkCallbacks,
    user: Option<Object>,
}

impl Host {
    pub(crate) fn new(callbacks: IrkCallbacks, user: IrkObject) -> Self {
        Self { callbacks, user: Object::new(user) }
    }

    /// Whether its values carry a payload.
    pub(crate) fn has_payload(&self) -> irkind_bindings::Result<bool> {
        let IrkCallbacks { hash, equal, print, parse, .. } = self.callbacks;
        match (hash, equal, print, parse) {
            (Some(_), Some(_), Some(_), _) => Ok(true),
            (None, None, None, None) => Ok(false),
            _ => Err(IrkStatus::NullPointer.because("a payload needs all of `hash`, `equal` and `print`")),
        }
    }

    pub(crate) fn can_parse(&self) -> bool {
        self.callbacks.parse.is_some()
    }

    fn user(&self) -> *mut c_void {
        Object::data(self.user.as_ref())
    }

    pub(crate) fn hash(&self, payload: &Object) -> Option<u64> {
        let mut hash = 0;
        // SAFETY: by the contract the callback lasts as long as its context, and the objects are alive.
        let code = unsafe { self.callbacks.hash?(self.user(), payload.0.data, &raw mut hash) };
        (code == 0).then_some(hash)
    }

    pub(crate) fn equal(&self, left: &Object, right: &Object) -> Option<bool> {
        let mut equal = 0;
        // SAFETY: as in `hash`.
        let code = unsafe { self.callbacks.equal?(self.user(), left.0.data, right.0.data, &raw mut equal) };
        (code == 0).then_some(equal != 0)
    }

    pub(crate) fn print(&self, payload: &Object) -> Option<()> {
        // SAFETY: as in `hash`.
        (unsafe { self.callbacks.print?(self.user(), payload.0.data) } == 0).then_some(())
    }

    /// An object that the callback stores before it fails is finalized.
    pub(crate) fn parse(&self, text: &str) -> Option<Object> {
        let (text, mut out) = (format!("{text}\0"), IrkObject { data: ptr::null_mut(), finalize: None });
        // SAFETY: as in `hash`.
        let code =
            unsafe { self.callbacks.parse?(self.user(), IrkStr::before_nul(text.as_bytes().into()), &raw mut out) };
        Object::new(out).filter(|_| code == 0)
    }

    pub(crate) fn verify(&self, params: impl Iterator<Item = IrkRef>, payload: Option<&Object>) -> Option<()> {
        let Some(verify) = self.callbacks.verify else { return Some(()) };
        let params: Vec<IrkRef> = params.collect();
        // SAFETY: as in `hash`.
        (unsafe { verify(self.user(), params[..].into(), Object::data(payload)) } == 0).then_some(())
    }
}

/// What `irk_walk` calls, under the rules of `IrkCallbacks`.
#[repr(C)]
pub struct IrkVisitor {
    /// Returns an `IrkWalk`.
    visit: Option<unsafe extern "C" fn(user: *mut c_void, value: IrkRef) -> i32>,
    user: *mut c_void,
}

impl IrkVisitor {
    /// `None` if there is no callback.
    pub(crate) fn visit(&self, value: IrkRef) -> Option<i32> {
        // SAFETY: by the contract the callback takes this `user`, for the length of the call that it was passed to.
        Some(unsafe { self.visit?(self.user, value) })
    }
}

/// What `irk_replace` calls, under the rules of `IrkCallbacks`.
#[repr(C)]
pub struct IrkRule {
    /// Stores the replacement of `value`, or leaves `out` null to pass it over. A null `apply` passes over all.
    apply: Option<unsafe extern "C" fn(user: *mut c_void, value: IrkRef, out: *mut IrkRef) -> i32>,
    user: *mut c_void,
}

impl IrkRule {
    /// `None` if the callback fails.
    pub(crate) fn apply(&self, value: IrkRef) -> Option<IrkRef> {
        let mut out = IrkRef::default();
        // SAFETY: as in `IrkVisitor::visit`.
        let code = self.apply.map_or(0, |apply| unsafe { apply(self.user, value, &raw mut out) });
        (code == 0).then_some(out)
    }
}
