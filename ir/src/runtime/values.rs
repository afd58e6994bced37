//! The values of kinds made at run time. They are all stored as one compiled kind, `RUNTIME`, whose first parameter
//! is the id of the real kind.

use super::fields::{Field, Packed, Unread};
use super::{RuntimeKind, fields, payload::Payload};
use crate::{AnyHandle, Arena, Bytes, Copier, Data, Declaration, Descriptor, Error, Handle, Handles, Hooks, Kind};
use crate::{OrPanic, Owned, Param, ParseError, Parser, Printer, Result, RootMarker, unpoisoned};
use crate::{declare::kind::Functions, handle::AnyRoot, param::data::Fields};
use smallvec::SmallVec;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::{any::Any, sync::atomic::AtomicBool};

/// The kind's id, the fields as `Packed` has them, and the payload.
type Params<'a> = (u64, &'a [AnyHandle<'a>], Bytes<'a>, Option<Owned<'a, Payload>>);

/// The cached field says whether the value is in its descriptor's list yet.
type Runtime = Kind<Params<'static>, AtomicBool>;

/// It is never numbered or listed. Each kind made at run time has a definition of its own, with this slot's address.
pub(super) static RUNTIME: Runtime = Runtime::new(
    Declaration::EMPTY,
    Functions { verify: Some(verify), ..Functions::with_cached(|_, _| AtomicBool::new(false)) },
    Runtime::proof(),
);

fn verify(descriptor: &Descriptor, params @ (_, handles, _, payload): Params<'_>) -> Result<()> {
    let (kind, payload) = (descriptor.runtime()?, payload.map(|payload| payload.0));
    if kind.params.iter().all(|(_, field)| field.root().is_some()) {
        let (wanted, found) = (kind.params.len(), handles.len());
        crate::ensure!(wanted == found, "the number of parameters is {wanted}, not {found}");
    }
    let fields = kind.unpack(params)?;
    crate::ensure!(payload.is_some() || !kind.has_payload, "the payload is missing");
    crate::ensure!(payload.is_none() || kind.has_payload, "it takes no payload");
    kind.verifier.as_ref().map_or(Ok(()), |verify| verify(handles, payload))?;
    kind.field_verifier.as_ref().map_or(Ok(()), |verify| verify(descriptor, &fields, payload))
}

impl RuntimeKind {
    /// Each field's data, if the parameters fit the fields.
    fn unpack<'a>(&self, (_, handles, Bytes(bytes), _): Params<'a>) -> Result<SmallVec<[Data<'a>; 4]>> {
        let (mut unread, mut all) = (Unread { handles, bytes }, SmallVec::new());
        for (name, field) in &self.params {
            all.push(field.unpack(&mut unread).map_err(|error| error.in_parameter(name))?);
        }
        if unread.handles.is_empty() && unread.bytes.is_empty() { Ok(all) } else { Err(fields::mismatch()) }
    }

    fn fields_of<'a>(&self, value: AnyHandle<'a>) -> SmallVec<[Data<'a>; 4]> {
        self.unpack(RUNTIME.params(value)).expect("the verifier has unpacked them before")
    }
}

impl Descriptor {
    fn runtime(&self) -> Result<&RuntimeKind> {
        let hooks: &dyn Any = self.try_hooks()?;
        hooks.downcast_ref().ok_or_else(|| Error::new(format_args!("`{self}` was not made at run time")))
    }

    /// The value of this [`RuntimeKind`] with these parameters.
    ///
    /// # Errors
    /// If the kind is compiled or abstract, or the parameters do not fit it, or its verifier refuses them.
    pub fn try_get(&self, params: &[AnyHandle<'_>], payload: Option<&Payload>) -> Result<AnyHandle<'_>> {
        self.get_packed(params, &[], payload)
    }

    #[inline(always)]
    fn get_packed(&self, handles: &[AnyHandle<'_>], bytes: &[u8], payload: Option<&Payload>) -> Result<AnyHandle<'_>> {
        // Only a run-time kind with values has this slot. For any other kind, `runtime` returns the error to report.
        if self.slot_address() != RUNTIME.slot.address() {
            self.runtime()?;
        }
        let (ctx, params) = (self.context(), (self.kind_id().to_bits(), handles, Bytes(bytes), payload.map(Owned)));
        let value = RUNTIME.unique::<AnyRoot>(ctx, params, Some(self))?;
        // Another thread may have made the value and not listed it yet, and the caller must find it among `values`.
        if !value.cached().load(Acquire) {
            let mut values = unpoisoned(self.values.lock());
            values.extend((!value.cached().load(Acquire)).then(|| value.handle().raw().detach()));
            value.cached().store(true, Release);
        }
        Ok(*value.handle())
    }

    /// [`try_get`](Self::try_get), for parameters that are known to be right.
    ///
    /// # Panics
    /// Where `try_get` fails.
    #[track_caller]
    pub fn get(&self, params: &[AnyHandle<'_>], payload: Option<&Payload>) -> AnyHandle<'_> {
        self.try_get(params, payload).or_panic()
    }

    /// Every value of this [`RuntimeKind`] so far, oldest first, so that a host's garbage collector can mark
    /// what their payloads hold.
    ///
    /// # Errors
    /// If the kind is compiled or abstract.
    pub fn values(&self) -> Result<Vec<AnyHandle<'_>>> {
        self.runtime()?;
        let values = unpoisoned(self.values.lock());
        Ok(values.iter().filter_map(|value| value.attach(self.context())).map(Handle::from_raw).collect())
    }
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// Its payload, if it is of a [`RuntimeKind`] that has one.
    pub fn payload(self) -> Option<&'c Payload> {
        Some(Runtime::params_of(RUNTIME.cast::<R>(self.erase())?).3?.0)
    }
}

impl Hooks for RuntimeKind {
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Handles<'c>) {
        out.extend_from_slice(RUNTIME.params(value).1);
    }

    fn rebuild<'b>(&self, value: AnyHandle<'_>, to: &Copier<'b>) -> Result<AnyHandle<'b>> {
        let (ctx, (_, handles, bytes, _)) = (to.ctx, RUNTIME.params(value));
        let find = || ctx.descriptor_named(self.root, &self.name);
        // Another thread may be importing the same kind.
        let add = || ctx.add(&value.descriptor().definition).or_else(|error| find().ok_or(error));
        let kind = find().map_or_else(add, Ok)?;
        // A namesake with other fields would read the bytes as something else.
        let theirs = kind.runtime()?.params.iter().map(|(_, field)| field);
        if !bytes.is_empty() && theirs.ne(self.params.iter().map(|(_, field)| field)) {
            return Err(fields::mismatch().about(kind));
        }
        kind.get_packed(Param::copy(handles, to)?, &bytes, value.payload())
    }

    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Vec<Data<'c>> {
        self.fields_of(value).into_iter().chain(value.payload().map(|payload| Data::Owned(payload))).collect()
    }

    fn construct<'c>(&self, kind: &'c Descriptor, data: &Data<'_>) -> Result<AnyHandle<'c>> {
        let arena = &Arena::default();
        let names: Vec<&str> = self.param_names().collect();
        let fields = Fields::new(data, &names, arena)?;
        let mut packed = Packed::default();
        for (index, (name, field)) in self.params.iter().enumerate() {
            let absent = matches!(field, Field::Optional(_)).then_some(&Data::None);
            let data = fields.given[index].or(absent).ok_or_else(|| fields.missing(index))?;
            field.pack(data, &mut packed, arena).map_err(|error| error.in_parameter(name))?;
        }
        let payload =
            self.has_payload.then(|| fields.get::<Owned<'_, Payload>>(self.params.len(), None)).transpose()?;
        kind.get_packed(&packed.handles, &packed.bytes, payload.as_deref())
    }

    fn print<'a>(&self, value: AnyHandle<'a>, printer: &mut Printer<'a>) {
        let (params, payload) = (self.fields_of(value), value.payload());
        if params.is_empty() && payload.is_none() {
            return;
        }
        printer.write("<");
        printer.separated(&params, ", ", |printer, param| fields::print(param, printer));
        if let Some(payload) = payload {
            printer.write(if params.is_empty() { "" } else { ", " });
            printer.string(payload.to_string());
            if let Some(saving) = printer.saving().filter(|_| self.parse_payload.is_none()) {
                let kind = value.descriptor();
                saving.refuse(format_args!("`{kind}` cannot be saved, as it has no parser for its payload"));
            }
        }
        printer.write(">");
    }

    fn parse<'a>(&self, kind: &'a Descriptor, parser: &mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError> {
        let (mut params, mut payload, mut opening) = (Vec::new(), None, "<");
        for (_, field) in &self.params {
            parser.expect(std::mem::replace(&mut opening, ","))?;
            params.push(field.parse(parser)?);
        }
        if self.has_payload {
            parser.expect(std::mem::replace(&mut opening, ","))?;
            let Some(parse) = &self.parse_payload else {
                return Err(parser.error(format_args!("`{kind}` has no parser for its payload")));
            };
            payload = Some(parse(parser.parse()?)?);
        }
        if opening != "<" {
            parser.expect(">")?;
        }
        params.extend(payload.as_ref().map(|payload| Data::Owned(payload)));
        Ok(kind.construct(&Data::List(params))?)
    }
}
