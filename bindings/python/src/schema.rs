//! The types of a kind's parameters, from which the package's `_schema` makes classes and annotations.

use irkind::{
    Root,
    param::{self, Member},
};
use pyo3::prelude::*;

/// The type of a parameter. It is read one level at a time, since it may hold itself.
#[pyclass(frozen, module = "irkind._native")]
pub(crate) struct Schema(pub(crate) param::Schema);

/// A name, a doc comment, a type, and whether it may be left out.
type Part = (&'static str, &'static str, Schema, bool);

#[pymethods]
impl Schema {
    /// Its form, its name, its doc comment and what it holds.
    fn describe(&self) -> (&'static str, &'static str, &'static str, Vec<Part>) {
        use param::Schema::*;
        let unnamed =
            |form, items: &[_]| (form, "", "", items.iter().map(|&item| ("", "", Self(item), false)).collect());
        let part = |&Member { name, doc, schema, is_optional }| (name, doc, Self(schema), is_optional);
        match self.0 {
            Any => unnamed("Any", &[]),
            Bool => unnamed("bool", &[]),
            Int => unnamed("int", &[]),
            Float => unnamed("float", &[]),
            Str => unnamed("str", &[]),
            Bytes => unnamed("bytes", &[]),
            Handle(name, Some(Root::Attribute)) => ("Attribute", name, "", Vec::new()),
            Handle(name, Some(Root::Type)) => ("Type", name, "", Vec::new()),
            Handle(name, None) => ("Value", name, "", Vec::new()),
            Option(&item) => unnamed("option", &[item]),
            List(item) => unnamed("list", &[item()]),
            Tuple(items) => unnamed("list", items),
            Struct(name, doc, members) => ("struct", name, doc, members.iter().map(part).collect()),
            Enum(name, doc, members) => ("enum", name, doc, members.iter().map(part).collect()),
        }
    }
}
