//! The types of parameters, for tools that write bindings or help from what a kind declares.
#![expect(missing_docs, reason = "variants and fields are named for what they hold")]

/// The type of a parameter, which tells what [`Data`](crate::Data) it reflects as. `Any` does not tell.
#[derive(Clone, Copy, Debug)]
pub enum Schema {
    Any,
    Bool,
    Int,
    Float,
    Str,
    Bytes,
    /// The name of a handle's Rust type, and its root.
    Handle(&'static str, Option<crate::handle::type_id::Root>),
    Option(&'static Schema),
    /// The items' schema is behind a function, since a type may hold a slice of itself. Flags are a list of an enum.
    List(fn() -> Schema),
    Tuple(&'static [Schema]),
    /// A name, a doc comment and members, as in `Enum`. A kind and an enum's variant are structs too.
    Struct(&'static str, &'static str, &'static [Member]),
    Enum(&'static str, &'static str, &'static [Member]),
}

/// A field, a variant or a flag, under its name in reflection.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub name: &'static str,
    pub doc: &'static str,
    pub schema: Schema,
    pub is_optional: bool,
}
