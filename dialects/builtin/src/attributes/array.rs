//! Arrays of attributes.

use crate::{Builtin, number::print_elided};
use irkind::{AsHandle, Attribute, Context, ParseError, Parser, Printer, Result};
use smallvec::SmallVec;
use std::{
    iter::Copied,
    ops::Index,
    slice::{Iter, SliceIndex},
};

/// A list of attributes of any kinds: `[1, "two"]`.
///
/// ```
/// use irkind_builtin::{ArrayAttr, IntegerAttr};
///
/// let ctx = irkind::Context::new();
/// let sizes = ArrayAttr::from_values(&ctx, [2, 3].map(|size| IntegerAttr::i64(&ctx, size)))?;
/// assert_eq!((sizes.len(), sizes[1].to_string()), (2, "3 : i64".into()));
/// assert_eq!(sizes.iter_as::<IntegerAttr>()?.filter_map(|size| size.value().to_i64()).product::<i64>(), 6);
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "array", unprefixed, print = print, parse = parse)]
pub struct ArrayAttr<'c> {
    /// The attributes.
    values: &'c [Attribute<'c>],
}

impl<'c> ArrayAttr<'c> {
    /// The array of these attributes, which may be of any one kind.
    ///
    /// # Errors
    /// If one of them is of another context.
    pub fn from_values<'a>(ctx: &'c Context, values: impl IntoIterator<Item: Into<Attribute<'a>>>) -> Result<Self> {
        Self::try_get(ctx, &values.into_iter().map(Into::into).collect::<SmallVec<[_; 16]>>())
    }

    /// How many attributes it has.
    #[inline]
    pub fn len(self) -> usize {
        self.values().len()
    }

    /// Whether it has no attributes.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.values().is_empty()
    }

    /// Its attributes, in order.
    #[inline]
    pub fn iter(self) -> Copied<Iter<'c, Attribute<'c>>> {
        self.values().iter().copied()
    }

    /// Its attributes as a kind or an interface, in order.
    ///
    /// # Errors
    /// If one of them is not a `T`.
    #[inline]
    pub fn iter_as<T: AsHandle<'c>>(self) -> Result<impl ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone> {
        self.iter().try_for_each(|value| value.require::<T>().map(drop))?;
        Ok(self.iter().map(|value| T::from_handle(value.erase()).expect("a cast that succeeded keeps succeeding")))
    }
}

impl<'c, I: SliceIndex<[Attribute<'c>]>> Index<I> for ArrayAttr<'c> {
    type Output = I::Output;

    #[inline]
    #[track_caller]
    fn index(&self, index: I) -> &I::Output {
        &self.values()[index]
    }
}

impl<'c> IntoIterator for ArrayAttr<'c> {
    type Item = Attribute<'c>;
    type IntoIter = Copied<Iter<'c, Attribute<'c>>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

fn print<'a>(array: ArrayAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("[");
    printer.separated(array, ", ", |printer, value| printer.print_as(value, print_elided));
    printer.write("]");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<ArrayAttr<'a>, ParseError> {
    Ok(ArrayAttr::try_get(parser.context(), &parser.list("[", "]", Parser::parse)?)?)
}
