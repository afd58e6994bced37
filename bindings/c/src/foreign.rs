//! Kinds that C defines: its callbacks as a run-time kind's hooks, and its objects as payloads.

use crate::{
    boundary::host::{Host, Object},
    call::unwind_with,
    registry::IrkRef,
};
use irkind::{AnyHandle, Context, Descriptor, Error, Payload, RuntimeKind, TypeId};
use irkind_bindings::{Failure, IrkStatus, Result};
use std::{
    cell::Cell,
    collections::HashMap,
    fmt,
    hash::{Hash, Hasher},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// One context's foreign kinds.
#[derive(Default)]
pub(crate) struct ForeignKinds(Mutex<HashMap<TypeId, Arc<Host>>>);

impl ForeignKinds {
    fn hosts(&self) -> MutexGuard<'_, HashMap<TypeId, Arc<Host>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Defines `kind` with the callbacks of `host`. The caller's `Arc` keeps a finalizer from running under the lock.
    pub(crate) fn define(&self, ctx: &Context, mut kind: RuntimeKind, host: &Arc<Host>) -> Result<TypeId> {
        let [parser, verifier] = [host; 2].map(Arc::clone);
        if host.has_payload()? {
            kind =
                if host.can_parse() { kind.parsed_payload(move |text| parse(&parser, text)) } else { kind.payload() };
        }
        let kind = kind.verify(move |params, payload| verify(&verifier, params, payload));
        // The lock comes first, so that a thread that finds the kind by name finds its host too.
        let mut hosts = self.hosts();
        let id = ctx.define(kind)?.type_id();
        hosts.insert(id, host.clone());
        Ok(id)
    }

    /// Takes the callbacks of the kinds that an import has brought from `source` to `ctx`.
    pub(crate) fn adopt(&self, ctx: &Context, source: &Self) {
        let mut brought = source.hosts().clone();
        brought.retain(|&id, _| ctx.root_of(id).is_some());
        self.hosts().extend(brought);
    }

    pub(crate) fn host(&self, kind: &Descriptor) -> Result<Arc<Host>> {
        let host = self.hosts().get(&kind.type_id()).cloned();
        host.ok_or_else(|| IrkStatus::WrongKind.because(format_args!("`{kind}` is not a foreign kind")))
    }
}

/// A host's object as a payload. The object comes first, so that it is finalized before its kind's user data.
pub(crate) struct Foreign {
    pub(crate) object: Object,
    host: Arc<Host>,
    hash: u64,
}

impl Foreign {
    pub(crate) fn payload(host: &Arc<Host>, object: Object) -> Result<Payload> {
        if !host.has_payload()? {
            return Err(IrkStatus::Invalid.because("the kind takes no payload"));
        }
        let (hash, reply) = capture_reply(|| host.hash(&object));
        Ok(Payload::new(Self { hash: hash.ok_or_else(|| failed("hash", reply))?, object, host: host.clone() }))
    }
}

impl Hash for Foreign {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

impl PartialEq for Foreign {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.host, &other.host) && self.hash == other.hash && {
            let (equal, reply) = capture_reply(|| self.host.equal(&self.object, &other.object));
            equal.unwrap_or_else(|| unwind_with(failed("equal", reply)))
        }
    }
}

impl Eq for Foreign {}

impl fmt::Display for Foreign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match capture_reply(|| self.host.print(&self.object)) {
            (Some(()), text) => f.write_str(&text),
            (None, reply) => unwind_with(failed("print", reply)),
        }
    }
}

fn parse(host: &Arc<Host>, text: &str) -> irkind::Result<Payload> {
    let (object, reply) = capture_reply(|| host.parse(text));
    let object = object.ok_or_else(|| refused("parse", reply))?;
    Ok(Foreign::payload(host, object).unwrap_or_else(|failure| unwind_with(failure)))
}

fn verify(host: &Arc<Host>, params: &[AnyHandle<'_>], payload: Option<&Payload>) -> irkind::Result<()> {
    // A tree can name the payload of any value, and these callbacks must see only their own kind's.
    let foreign = payload.and_then(Payload::downcast_ref::<Foreign>).filter(|own| Arc::ptr_eq(&own.host, host));
    irkind::ensure!(foreign.is_some() == payload.is_some(), "the payload belongs to another kind");
    let params = params.iter().copied().map(IrkRef::new);
    let (accepted, reply) = capture_reply(|| host.verify(params, foreign.map(|foreign| &foreign.object)));
    accepted.ok_or_else(|| refused("verify", reply))
}

pub(crate) fn failed(callback: &str, reply: String) -> Failure {
    let colon = if reply.is_empty() { "" } else { ": " };
    IrkStatus::CallbackFailed.because(format_args!("the callback `{callback}` failed{colon}{reply}"))
}

fn refused(callback: &str, reply: String) -> Error {
    Error::new(if reply.is_empty() { format!("the callback `{callback}` refused it") } else { reply })
}

thread_local! {
    /// What the innermost callback on this thread has said so far.
    static REPLY: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs a callback, and collects what it passes to `irk_reply`.
pub(crate) fn capture_reply<T>(callback: impl FnOnce() -> T) -> (T, String) {
    let outer = REPLY.replace(Some(String::new()));
    (callback(), REPLY.replace(outer).unwrap_or_default())
}

pub(crate) fn reply(text: &str) -> Result<()> {
    let so_far = REPLY.take().ok_or_else(|| IrkStatus::NoCallback.because("no callback is running on this thread"))?;
    REPLY.set(Some(so_far + text));
    Ok(())
}
