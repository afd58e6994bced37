//! What a kind gives to ordering and fingerprints in place of its parameters.

use crate::{AnyHandle, Data, Param};
use std::iter::zip;

/// Collects what a value's order and its fingerprint go by. A kind's `content` function fills it.
///
/// Most kinds need no such function, as their parameters are their content. Write one if a parameter is a counter or
/// an address, which differs from run to run.
///
/// ```
/// use irkind::{Context, param::Content};
///
/// #[irkind::dialect(name = "infer", kinds(VariableType))]
/// struct Infer;
///
/// #[irkind::type_def(dialect = Infer, mnemonic = "variable", content = name_alone)]
/// struct VariableType<'c> {
///     name: &'c str,
///     serial: u64,
/// }
///
/// fn name_alone<'a>(variable: VariableType<'a>, content: &mut Content<'a>) {
///     content.part(variable.name());
/// }
///
/// let ctx = Context::new();
/// assert_eq!(VariableType::get(&ctx, "T", 1).fingerprint(), VariableType::get(&ctx, "T", 2).fingerprint());
/// ```
#[derive(Debug)]
pub struct Content<'a> {
    parts: Vec<Data<'a>>,
    /// The names of the parts, if they have any.
    names: Vec<&'a str>,
    /// The hash function, if this is for a fingerprint.
    hash: Option<fn(&[u8]) -> u128>,
}

impl<'a> Content<'a> {
    /// What the kind of `value` gives in place of its parameters, if it has a `content` function.
    pub(crate) fn of(value: AnyHandle<'a>, hash: Option<fn(&[u8]) -> u128>) -> Option<Data<'a>> {
        let mut content = Self { parts: Vec::new(), names: Vec::new(), hash };
        value.descriptor().definition.declared.content?(value, &mut content);
        let is_record = !content.names.is_empty() && content.names.len() == content.parts.len();
        Some(if is_record {
            Data::Record(zip(content.names, content.parts).collect())
        } else {
            Data::List(content.parts)
        })
    }

    /// Adds a part, which must be the same each time that this value is asked.
    pub fn part(&mut self, part: impl Param<'a>) {
        self.parts.push(Param::to_data(part));
    }

    /// Adds a part as if it were the parameter `name`. If all parts are added so, the fingerprint is that of a kind with
    /// those parameters. That keeps stored fingerprints valid when a kind's declaration changes.
    pub fn parameter(&mut self, name: &'a str, part: impl Param<'a>) {
        self.names.push(name);
        self.part(part);
    }

    /// Adds bytes that may change while the value lives. A fingerprint covers them as they are now. The order leaves
    /// them out, so that the value can be the key of a map.
    pub fn changing_bytes(&mut self, bytes: &[u8]) {
        if let Some(hash) = self.hash {
            self.part(hash(bytes));
        }
    }
}
