//! What can be done to a value with no knowledge of its Rust type, and how a compiled kind does it.

use super::kind::{Body, BodyPart, Kind, KindText, Params, Recursive, Stored};
use crate::{
    context::descriptor::Descriptor,
    error::Result,
    handle::AnyHandle,
    param::{Copier, Param, data::Data},
    storage::{arena::Arena, body::Staged, uniquer::Interned},
    text::{
        parse::{Parser, error::ParseError},
        printer::Printer,
    },
};
use std::marker::PhantomData;

pub(crate) trait Hooks: std::any::Any + Send + Sync {
    /// Adds the handles among the parameters to `out`.
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Vec<AnyHandle<'c>>);

    /// The value of this kind, in the context of `to`, whose parameters are those of `value` through `to`.
    fn rebuild<'b>(&self, value: AnyHandle<'_>, to: &Copier<'b>) -> Result<AnyHandle<'b>>;

    /// The parameters, as a record.
    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Data<'c>;

    /// The value whose parameters are a record or a list.
    fn construct<'a>(&self, kind: &'a Descriptor, params: &'a Data<'a>, arena: &'a Arena) -> Result<AnyHandle<'a>>;

    fn print<'a>(&self, value: AnyHandle<'a>, printer: &mut Printer<'a>);

    fn parse<'a>(&self, kind: &'a Descriptor, parser: &mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError>;
}

/// The same for a body. Those that read it do nothing while it is not set.
pub(crate) trait BodyHooks: Send + Sync {
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Vec<AnyHandle<'c>>);

    /// Stages the body of `old`, through `to`, for `new`.
    fn rebuild<'c>(
        &self,
        old: AnyHandle<'_>,
        new: AnyHandle<'c>,
        to: &Copier<'_>,
        staged: &mut Staged<'c>,
    ) -> Result<()>;

    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Option<Data<'c>>;

    fn set<'a>(&self, value: AnyHandle<'a>, body: &'a Data<'a>, arena: &'a Arena) -> Result<()>;
}

pub(crate) struct Compiled<K>(PhantomData<fn() -> K>);

impl<K: Kind> Compiled<K> {
    pub(crate) fn new() -> Self {
        Self(PhantomData)
    }
}

#[inline]
pub(crate) fn typed<K: Kind>(value: AnyHandle<'_>) -> Interned<'_, K> {
    Interned::new(value).expect("a kind's hooks are given values of that kind")
}

impl<K: KindText> Hooks for Compiled<K> {
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Vec<AnyHandle<'c>>) {
        Param::visit(typed::<K>(value).params(), &mut |handle| out.push(handle));
    }

    fn rebuild<'b>(&self, value: AnyHandle<'_>, to: &Copier<'b>) -> Result<AnyHandle<'b>> {
        let params = K::copy(typed::<K>(value).params(), to).map_err(|error| error.about(value.descriptor()))?;
        K::fold(to.context(), params)
    }

    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Data<'c> {
        Param::to_data(typed::<K>(value).params())
    }

    fn construct<'a>(&self, kind: &'a Descriptor, params: &'a Data<'a>, arena: &'a Arena) -> Result<AnyHandle<'a>> {
        Ok(K::build(kind.context(), Params::<K>::from_data(params, arena)?)?.handle().erase())
    }

    fn print<'a>(&self, value: AnyHandle<'a>, printer: &mut Printer<'a>) {
        K::print(typed(value), printer);
    }

    fn parse<'a>(&self, _: &'a Descriptor, parser: &mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError> {
        K::parse(parser).map(|value| value.handle().erase())
    }
}

impl<K: Recursive> BodyHooks for Compiled<K> {
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Vec<AnyHandle<'c>>) {
        Param::visit(typed::<K>(value).body(), &mut |handle| out.push(handle));
    }

    fn rebuild<'c>(
        &self,
        old: AnyHandle<'_>,
        new: AnyHandle<'c>,
        to: &Copier<'_>,
        staged: &mut Staged<'c>,
    ) -> Result<()> {
        let Some(body) = typed::<K>(old).body() else { return Ok(()) };
        let body = <K as Stored<BodyPart>>::copy(body, to).map_err(|error| error.about(old.descriptor()))?;
        staged.add(typed::<K>(new), body)
    }

    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Option<Data<'c>> {
        typed::<K>(value).body().map(Param::to_data)
    }

    fn set<'a>(&self, value: AnyHandle<'a>, body: &'a Data<'a>, arena: &'a Arena) -> Result<()> {
        typed::<K>(value).set_body(Body::<K>::from_data(body, arena)?)
    }
}
