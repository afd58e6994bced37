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
use smallvec::SmallVec;
use std::marker::PhantomData;

/// A list of handles, which is mostly short.
pub(crate) type Handles<'c> = SmallVec<[AnyHandle<'c>; 16]>;

/// The operations on the values of one kind. Each `value` must be of that kind.
pub(crate) trait Hooks: std::any::Any + Send + Sync {
    /// Appends the handles among the parameters of `value` to `out`.
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Handles<'c>);

    /// Copies the parameters of `value` with `to`, which swaps their handles, and makes a value from the copy in the
    /// context of `to`.
    fn rebuild<'b>(&self, value: AnyHandle<'_>, to: &Copier<'b>) -> Result<AnyHandle<'b>>;

    /// The parameters, as a record.
    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Data<'c>;

    /// Makes a value from parameters that are given as a record or a list.
    fn construct<'a>(&self, kind: &'a Descriptor, params: &'a Data<'a>, arena: &'a Arena) -> Result<AnyHandle<'a>>;

    fn print<'a>(&self, value: AnyHandle<'a>, printer: &mut Printer<'a>);

    fn parse<'a>(&self, kind: &'a Descriptor, parser: &mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError>;
}

/// The operations on the body of a recursive kind. Those that read the body do nothing while it is not set.
pub(crate) trait BodyHooks: Send + Sync {
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Handles<'c>);

    /// Copies the body of `old` with `to`, which swaps its handles, and stages the copy as the body of `new`.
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

/// The hooks of the compiled kind `K`.
pub(crate) struct Compiled<K>(PhantomData<fn() -> K>);

impl<K: Kind> Compiled<K> {
    pub(crate) fn new() -> Self {
        Self(PhantomData)
    }
}

/// Casts a hook's argument to its kind.
#[inline]
pub(crate) fn typed<K: Kind>(value: AnyHandle<'_>) -> Interned<'_, K> {
    Interned::new(value).expect("a kind's hooks are given values of that kind")
}

impl<K: KindText> Hooks for Compiled<K> {
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Handles<'c>) {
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
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Handles<'c>) {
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
