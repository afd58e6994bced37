//! Kinds that Python defines: its functions as a run-time kind's hooks, and its objects as payloads.
//!
//! The hooks hold no Python object. They ask the context that is active, which keeps the functions where the garbage
//! collector can see them.

use crate::{
    Object,
    boundary::{active::active_context, gil},
    call::{Call, enter, hook},
    error::Result,
    tree::Writer,
};
use irkind::{Data, Error, Payload, RuntimeKind, runtime::Field};
use irkind_bindings::{IrkStatus, ids};
use pyo3::{
    PyTraverseError, PyVisit, intern,
    prelude::*,
    types::{PyString, PyTuple},
};
use std::{
    cell::RefCell,
    fmt,
    hash::{Hash, Hasher},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

/// The package's `Definition`.
#[derive(FromPyObject)]
pub(crate) struct Definition<'py> {
    pub(crate) name: String,
    /// An abstract kind has none. A field's type is a list of words from the outside in, such as `["list", "int"]`.
    fields: Option<Vec<(String, Vec<String>)>>,
    has_payload: bool,
    parse: Option<Object<'py>>,
    pub(crate) interfaces: Vec<u64>,
}

impl Definition<'_> {
    pub(crate) fn define<'c>(&self, ctx: &'c irkind::Context) -> Result<&'c irkind::Descriptor> {
        let (root, rest) = ids::split(&self.name)?;
        let Some(fields) = &self.fields else { return Ok(ctx.define_abstract(root, rest)?) };
        let (mut kind, name) = (RuntimeKind::new(root, rest), self.name.clone());
        for (name, words) in fields {
            kind = kind.field(name, field(words)?);
        }
        if self.parse.is_some() {
            kind = kind.parsed_payload(move |text| parse(&name, text));
        } else if self.has_payload {
            kind = kind.payload();
        }
        Ok(ctx.define(
            kind.verify_fields(|kind, fields, payload| with_active(|call| verify(call, kind, fields, payload))),
        )?)
    }
}

fn field(words: &[String]) -> Result<Field> {
    // `define` has a lower limit. This one only bounds the recursion here.
    if words.len() > 64 {
        return Err(IrkStatus::BadArgument.because("the type of a field nests too deep").into());
    }
    Ok(match words.first().map(String::as_str) {
        Some("attribute") => Field::Attribute,
        Some("type") => Field::Type,
        Some("bool") => Field::Bool,
        Some("int") => Field::Int,
        Some("float") => Field::Float,
        Some("str") => Field::Str,
        Some("list") => Field::List(Box::new(field(&words[1..])?)),
        Some("optional") => Field::Optional(Box::new(field(&words[1..])?)),
        _ => return Err(IrkStatus::BadArgument.because(format_args!("{words:?} is no type of a field")).into()),
    })
}

/// Runs `work` in the context of the call that this callback is part of. A failure unwinds to that call.
pub(crate) fn with_active<T>(work: impl for<'c, 'py> FnOnce(Call<'c, 'py>) -> Result<T>) -> T {
    gil::callback(|py| {
        let outside = || IrkStatus::NoCallback.because("a kind defined in Python is used outside a call from Python");
        enter(&active_context(py).ok_or_else(outside)?, |call| {
            // A kind that came with an imported value is first noticed here.
            call.instance.calls_python.set(true);
            work(call)
        })
    })
}

/// The result of a hook that returns `None` to accept, and a message to refuse.
pub(crate) fn verdict(result: &Object<'_>) -> Result<irkind::Result<()>> {
    Ok(if result.is_none() { Ok(()) } else { Err(Error::new(result.cast::<PyString>()?.to_string_lossy())) })
}

fn verify(
    call: Call<'_, '_>,
    kind: &irkind::Descriptor,
    fields: &[Data<'_>],
    payload: Option<&Payload>,
) -> Result<irkind::Result<()>> {
    let (py, fields) = (call.py(), Writer::new(call, None, 0).list(fields)?);
    let held = payload.and_then(|payload| object(py, payload));
    let verdict = verdict(&hook(intern!(py, "verify"), (call.context, kind.to_string(), fields, &held))?)?;
    // Every new value passes its verifier, however it is made, so this is where a context learns of its payloads.
    if let (Ok(()), Some(payload), Some(held), true) = (&verdict, payload, held, kind.context() == call.ctx()) {
        call.instance.payloads.keep(payload, held);
    }
    Ok(verdict)
}

fn parse(kind: &str, text: &str) -> irkind::Result<Payload> {
    with_active(|call| {
        let result = hook(intern!(call.py(), "parse"), (call.context, kind, text))?;
        let (refusal, object): (Object<'_>, _) = result.cast::<PyTuple>()?.extract()?;
        match verdict(&refusal)? {
            Ok(()) => payload(object).map(Ok),
            Err(error) => Ok(Err(error)),
        }
    })
}

/// A Python object as a payload.
struct HashedObject {
    /// `None` only while it is dropped.
    object: Option<Py<PyAny>>,
    hash: isize,
    /// The number of the `Kept` that tells the garbage collector of `object`, or zero. Values and contexts may share a
    /// payload, but the collector must hear of each reference exactly once.
    reporter: AtomicU64,
}

pub(crate) fn payload(object: Object<'_>) -> Result<Payload> {
    let hash = hook(intern!(object.py(), "payload_hash"), (&object,))?.extract()?;
    Ok(Payload::new(HashedObject { object: Some(object.unbind()), hash, reporter: AtomicU64::new(0) }))
}

/// Undoes [`payload`].
pub(crate) fn object<'py>(py: Python<'py>, payload: &Payload) -> Option<Object<'py>> {
    Some(payload.downcast_ref::<HashedObject>()?.object.as_ref()?.bind(py).clone())
}

impl Hash for HashedObject {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl PartialEq for HashedObject {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
            && gil::callback(|py| Ok(hook(intern!(py, "payloads_equal"), (&self.object, &other.object))?.extract()?))
    }
}

impl Eq for HashedObject {}

impl fmt::Display for HashedObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&gil::callback::<String>(|py| Ok(hook(intern!(py, "payload_text"), (&self.object,))?.extract()?)))
    }
}

impl Drop for HashedObject {
    fn drop(&mut self) {
        Python::try_attach(|py| self.object.take().map(|object| gil::release(object.into_bound(py))));
    }
}

/// The payloads of one context's values, so that the garbage collector can free a cycle that passes through one.
#[derive(Default)]
pub(crate) struct Payloads(RefCell<Vec<Kept>>);

struct Kept {
    /// The context's own reference, which keeps the object alive whoever reports the payload's. It comes first, so
    /// that the object's `__del__` runs in the payload's `drop`.
    own: Py<PyAny>,
    payload: Payload,
    /// Tells this entry from every other, and is never zero.
    number: u64,
}

impl Kept {
    /// Changes the payload's reporter from `from` to `to`, and returns whether it is `to` now.
    fn pass_reporting(&self, from: u64, to: u64) -> bool {
        self.payload.downcast_ref::<HashedObject>().is_some_and(|object| {
            object.reporter.compare_exchange(from, to, Relaxed, Relaxed).map_or_else(|found| found == to, |_| true)
        })
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.pass_reporting(self.number, 0);
    }
}

impl Payloads {
    fn keep(&self, payload: &Payload, object: Object<'_>) {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        let kept = Kept { own: object.unbind(), payload: payload.clone(), number: NEXT.fetch_add(1, Relaxed) };
        self.0.borrow_mut().push(kept);
    }

    pub(crate) fn traverse(&self, visit: &PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        let Ok(all) = self.0.try_borrow() else { return Ok(()) };
        for kept in all.iter() {
            visit.call(&kept.own)?;
            if kept.pass_reporting(0, kept.number) {
                visit.call(&kept.own)?;
            }
        }
        Ok(())
    }
}
