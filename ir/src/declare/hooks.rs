//! What can be done to a value with no knowledge of its Rust type, and how a compiled kind does it.

use super::kind::{Parse, Print};
use crate::{AnyHandle, Arena, Cached, Comparison, Copier, Copyable, Data, Declaration, Descriptor, Kind, Param};
use crate::{ParseError, Parser, Printer, Result, Stored, param::data::Fields, param::record::Record};
use std::cmp::Ordering;

/// A list of handles that is seldom long.
pub(crate) type Handles<'c> = smallvec::SmallVec<[AnyHandle<'c>; 16]>;

/// The operations on the values of one kind. Each `value` must be of that kind.
pub(crate) trait Hooks: std::any::Any + Send + Sync {
    /// Appends the handles among the parameters of `value` to `out`.
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Handles<'c>);

    /// Copies the parameters of `value` with `to`, which swaps their handles, and makes a value from the copy in the
    /// context of `to`.
    fn rebuild<'b>(&self, value: AnyHandle<'_>, to: &Copier<'b>) -> Result<AnyHandle<'b>>;

    /// The parameters, in order.
    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Vec<Data<'c>>;

    /// [`Param::compare`] of the parameters of two values.
    fn compare<'c>(&self, left: AnyHandle<'c>, right: AnyHandle<'c>, comparison: &mut Comparison<'c>) -> Ordering {
        comparison.data(&Data::List(self.reflect(left)), &Data::List(self.reflect(right)))
    }

    /// Makes a value from parameters that are given as a record or a list.
    fn construct<'c>(&self, kind: &'c Descriptor, params: &Data<'_>) -> Result<AnyHandle<'c>>;

    fn print<'a>(&self, value: AnyHandle<'a>, printer: &mut Printer<'a>);

    fn parse<'a>(&self, kind: &'a Descriptor, parser: &mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError>;
}

impl Declaration {
    pub(crate) fn own_text(&self) -> (Print, Parse) {
        self.text.expect("only a kind with text has hooks")
    }

    /// Calls `read` with the fields that `params` gives, and the defaults of those that it leaves out.
    fn with_fields<'c>(
        &self,
        kind: &'c Descriptor,
        params: &Data<'_>,
        read: &dyn Fn(&Fields<'_, '_>) -> Result<AnyHandle<'c>>,
    ) -> Result<AnyHandle<'c>> {
        let (arena, mut defaults) = (Arena::default(), Vec::new());
        let mut fields = Fields::new(params, self.params, &arena)?;
        if let Some(default) = self.default {
            let missing = (0..self.params.len()).filter(|&index| fields.given[index].is_none());
            defaults.extend(missing.filter_map(|index| Some((index, default(kind.context(), index)?))));
        }
        defaults.iter().for_each(|(index, default)| fields.given[*index] = Some(default));
        read(&fields)
    }
}

impl<P: Copyable + for<'a> Stored<At<'a>: Record<'a>>, C: Cached> Hooks for &'static Kind<P, C> {
    fn sub_elements<'c>(&self, value: AnyHandle<'c>, out: &mut Handles<'c>) {
        Param::visit(self.params(value), &mut pusher(out));
    }

    fn rebuild<'b>(&self, value: AnyHandle<'_>, to: &Copier<'b>) -> Result<AnyHandle<'b>> {
        match (P::copy(self.params(value), to), self.functions.fold) {
            (Ok(params), Some(fold)) => fold(to.ctx, params),
            (Ok(params), None) => self.build(to.ctx, params),
            (Err(error), _) => Err(error.about(value.descriptor())),
        }
    }

    fn reflect<'c>(&self, value: AnyHandle<'c>) -> Vec<Data<'c>> {
        let mut params = Vec::with_capacity(self.declaration.params.len());
        match self.declaration.reflect {
            Some(reflect) => reflect(value, &mut params),
            None => self.params(value).push_data(&mut params),
        }
        params
    }

    fn compare<'c>(&self, left: AnyHandle<'c>, right: AnyHandle<'c>, comparison: &mut Comparison<'c>) -> Ordering {
        Param::compare(self.params(left), self.params(right), comparison)
    }

    fn construct<'c>(&self, kind: &'c Descriptor, params: &Data<'_>) -> Result<AnyHandle<'c>> {
        self.declaration.with_fields(kind, params, &|fields| self.build(kind.context(), Record::read(fields, 0)?))
    }

    fn print<'a>(&self, value: AnyHandle<'a>, printer: &mut Printer<'a>) {
        self.declaration.own_text().0(value, printer);
    }

    fn parse<'a>(&self, _: &'a Descriptor, parser: &mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError> {
        self.declaration.own_text().1(parser)
    }
}

/// A closure written inside `sub_elements` would have another type for each kind. This one always has the same type,
/// so each `Param::visit` is compiled only once.
fn pusher<'c>(out: &mut Handles<'c>) -> impl FnMut(AnyHandle<'c>) {
    |handle| out.push(handle)
}
