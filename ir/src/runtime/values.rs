//! The values of kinds made at run time. They all share one compiled layout, with the kind's id as a parameter.

use super::{RuntimeKind, payload::Payload};
use crate::{
    context::descriptor::Descriptor,
    declare::{
        definition::{Declaration, Definition},
        hooks::{Hooks, typed},
        kind::{Declared, Identity, Kind, Stored},
        numbering::Slot,
    },
    error::{Error, ErrorKind, Result},
    handle::{AnyHandle, AnyRoot, Attribute, Handle, RootMarker, Type, type_id::Root},
    param::{
        Copier, Param,
        data::{Data, Fields},
        owned::Owned,
    },
    storage::{
        arena::Arena,
        uniquer::{Interned, unique},
    },
    sync::unpoisoned,
    text::{
        parse::{Parser, error::ParseError},
        printer::Printer,
    },
};
use std::{any::Any, sync::Arc};

pub(super) enum Runtime {}

type Params<'a> = (u64, &'a [AnyHandle<'a>], Option<Owned<'a, Payload>>);

impl Stored<Identity> for Runtime {
    type At<'a> = Params<'a>;

    fn copy<'b>(params: Params<'_>, to: &Copier<'b>) -> Result<Params<'b>> {
        Param::copy(params, to)
    }

    fn shorten<'short, 'long: 'short>(params: Params<'long>) -> Params<'short> {
        params
    }
}

impl Declared for Runtime {
    type Root = AnyRoot;

    fn slot() -> &'static Slot<Self, Arc<Definition>> {
        static SLOT: Slot<Runtime, Arc<Definition>> = Slot::new();
        &SLOT
    }

    fn declare() -> Declaration {
        unreachable!("each kind made at run time has a definition of its own")
    }
}

impl Kind for Runtime {
    fn verify(descriptor: &Descriptor, (_, params, payload): Params<'_>) -> Result<()> {
        let kind = descriptor.runtime()?;
        let (wanted, found) = (kind.params.len(), params.len());
        crate::ensure!(wanted == found, "the number of parameters is {wanted}, not {found}");
        for ((name, root), param) in kind.params.iter().zip(params) {
            if param.root() != *root {
                let (wanted, found) = (format!("{root} for `{name}`"), format!("`{param:?}`"));
                return Err(ErrorKind::WrongKind { wanted, found }.into());
            }
        }
        crate::ensure!(payload.is_some() || !kind.has_payload, "the payload is missing");
        crate::ensure!(payload.is_none() || kind.has_payload, "it takes no payload");
        kind.verifier.as_ref().map_or(Ok(()), |verify| verify(params, payload.map(|payload| payload.0)))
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
        self.runtime()?;
        let params = (self.type_id().to_bits(), params, payload.map(Owned));
        let value = *unique::<Runtime>(self.context(), params, || Ok(self))?.handle();
        if !unpoisoned(self.values.read()).contains(&value.raw().detach()) {
            unpoisoned(self.values.write()).insert(value.raw().detach());
        }
        Ok(value)
    }

    /// [`try_get`](Self::try_get), for parameters that are known to be right.
    ///
    /// # Panics
    /// Where `try_get` fails.
    #[track_caller]
    pub fn get(&self, params: &[AnyHandle<'_>], payload: Option<&Payload>) -> AnyHandle<'_> {
        crate::error::or_panic(self.try_get(params, payload))
    }

    /// Every value of this [`RuntimeKind`] so far, oldest first, so that a host's garbage collector can mark
    /// what their payloads hold.
    ///
    /// # Errors
    /// If the kind is compiled or abstract.
    pub fn values(&self) -> Result<Vec<AnyHandle<'_>>> {
        self.runtime()?;
        let values = unpoisoned(self.values.read());
        Ok(values.iter().filter_map(|value| value.attach(self.context())).map(Handle::from_raw).collect())
    }
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// Its payload, if it is of a [`RuntimeKind`] that has one.
    pub fn payload(self) -> Option<&'c Payload> {
        Some(Interned::<Runtime>::new(self.erase())?.params().2?.0)
    }
}

impl Hooks for RuntimeKind {
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Vec<AnyHandle<'c>>) {
        out.extend(typed::<Runtime>(value).params().1);
    }

    fn rebuild<'b>(&self, value: AnyHandle<'_>, to: &Copier<'b>) -> Result<AnyHandle<'b>> {
        let (ctx, params) = (to.context(), Param::copy(typed::<Runtime>(value).params().1, to)?);
        let find = || ctx.descriptor_named(self.root, &self.name);
        // Another thread may be importing the same kind.
        let add = || ctx.add(&value.descriptor().definition).or_else(|error| find().ok_or(error));
        find().map_or_else(add, Ok)?.try_get(params, value.payload())
    }

    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Data<'c> {
        let (_, params, payload) = typed::<Runtime>(value).params();
        let params = params.iter().copied().map(Data::Handle).chain(payload.map(Param::to_data));
        Data::Record(value.descriptor().param_names().zip(params).collect())
    }

    fn construct<'a>(&self, kind: &'a Descriptor, data: &'a Data<'a>, arena: &'a Arena) -> Result<AnyHandle<'a>> {
        let names: Vec<&str> = self.param_names().collect();
        let fields = Fields::new(data, &names, arena)?;
        let params = arena.fill(self.params.len(), |index| fields.get(index, None))?;
        let payload = self.has_payload.then(|| fields.get::<Owned<'_, Payload>>(params.len(), None)).transpose()?;
        kind.try_get(params, payload.as_deref())
    }

    fn print<'a>(&self, value: AnyHandle<'a>, printer: &mut Printer<'a>) {
        let (_, params, payload) = typed::<Runtime>(value).params();
        if params.is_empty() && payload.is_none() {
            return;
        }
        printer.write("<");
        printer.separated(params, ", ", |printer, &param| printer.print_as(param, Printer::print_whole));
        if let Some(payload) = payload {
            printer.write(if params.is_empty() { "" } else { ", " });
            printer.string(payload.to_string());
            if let Some(saving) = printer.saving().filter(|_| self.parse_payload.is_none()) {
                saving.refuse(format_args!(
                    "`{}` cannot be saved, as it has no parser for its payload",
                    value.descriptor()
                ));
            }
        }
        printer.write(">");
    }

    fn parse<'a>(&self, kind: &'a Descriptor, parser: &mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError> {
        let (mut params, mut payload, mut opening) = (Vec::new(), None, "<");
        for (_, root) in &self.params {
            parser.expect(std::mem::replace(&mut opening, ","))?;
            params.push(match root {
                Root::Attribute => parser.parse::<Attribute<'a>>()?.erase(),
                Root::Type => parser.parse::<Type<'a>>()?.erase(),
            });
        }
        if self.has_payload {
            parser.expect(std::mem::replace(&mut opening, ","))?;
            let parse = self
                .parse_payload
                .as_ref()
                .ok_or_else(|| parser.error(format_args!("`{kind}` has no parser for its payload")))?;
            payload = Some(parse(parser.parse()?)?);
        }
        if opening != "<" {
            parser.expect(">")?;
        }
        Ok(kind.try_get(&params, payload.as_ref())?)
    }
}
