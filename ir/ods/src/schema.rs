//! What the TableGen files say about dialects, kinds and enums, in their own terms.
//!
//! A C++ name is kept with no `::` in front.

use std::collections::BTreeMap;

/// The records of all the files, each once, in an order that does not depend on that of the files.
#[derive(Default)]
pub struct Schema {
    pub dialects: BTreeMap<String, Dialect>,
    pub kinds: Vec<Kind>,
    pub enums: Vec<Enum>,
    /// In the order of their codes.
    pub encodings: Vec<Encoding>,
    /// Other C++ classes that are known to be attributes or types, such as interfaces.
    pub classes: BTreeMap<String, Root>,
    /// What cannot be declared at all, with the reason.
    pub left_out: BTreeMap<String, String>,
}

pub struct Dialect {
    pub namespace: String,
    pub summary: String,
    /// Why it may have more kinds than the schema, if it may.
    pub partial: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Root {
    Attribute,
    Type,
}

/// An `AttrDef` or a `TypeDef`.
#[derive(PartialEq)]
pub struct Kind {
    pub dialect: String,
    pub root: Root,
    pub class: String,
    pub namespace: String,
    pub mnemonic: String,
    pub summary: String,
    pub params: Vec<Param>,
    /// Its `assemblyFormat`, or `None` if C++ parses and prints it.
    pub format: Option<String>,
    /// The C++ names of its traits and interfaces, and of those that they extend.
    pub traits: Vec<String>,
    /// Summaries of the predicates that MLIR checks when a value is made.
    pub constraints: Vec<String>,
    pub has_verifier: bool,
    pub has_builder: bool,
    pub builders: Vec<Builder>,
    pub has_alias: bool,
    /// The C++ in the body of its class, where a default may be defined.
    pub declarations: String,
}

/// An overload of a kind's `get`.
#[derive(PartialEq)]
pub struct Builder {
    /// The names of its arguments.
    pub arguments: Vec<String>,
    /// Its C++, if the record has it.
    pub body: String,
}

#[derive(PartialEq, Default)]
pub struct Param {
    pub name: String,
    pub cpp_type: String,
    pub summary: String,
    /// A C++ expression.
    pub default: Option<String>,
    pub is_self_type: bool,
    pub syntax: ParamSyntax,
    /// The name of the record or the class that defines it, if one does.
    pub record: String,
}

/// How MLIR parses and prints a parameter.
#[derive(Clone, Copy, PartialEq, Default)]
pub enum ParamSyntax {
    /// In the usual way for its C++ type.
    #[default]
    Usual,
    /// As an enum that is never quoted.
    BareEnum,
    /// By C++ of the dialect's own.
    Cpp,
}

#[derive(PartialEq)]
pub struct Enum {
    pub class: String,
    pub namespace: String,
    pub summary: String,
    pub width: u64,
    pub cases: Vec<Case>,
    /// Set if it is a bit enum.
    pub flags: Option<Flags>,
}

#[derive(PartialEq)]
pub struct Case {
    pub symbol: String,
    pub keyword: String,
    pub value: u64,
}

#[derive(PartialEq)]
pub struct Flags {
    pub separator: String,
    /// Whether a group is printed in place of its bits, and not beside them.
    pub prefers_groups: bool,
    pub is_quoted: bool,
}

/// How bytecode holds the values of a kind, or some of them.
#[derive(PartialEq)]
pub struct Encoding {
    pub dialect: String,
    pub root: Root,
    pub code: usize,
    /// The name of its record.
    pub record: String,
    /// The C++ class of its kind.
    pub class: String,
    pub members: Vec<Member>,
    /// The C++ expression that makes a value from the members.
    pub builder: String,
    pub has_post_process: bool,
}

#[derive(PartialEq)]
pub struct Member {
    pub name: String,
    pub form: Form,
}

/// How a member is written.
#[derive(PartialEq)]
pub enum Form {
    Handle,
    OptionalHandle,
    Varint,
    Signed,
    Float,
    Bool,
    Str,
    List(Box<Form>),
    /// By the C++ in the record or the class of this name.
    Cpp(String),
}

impl Root {
    /// The Rust type of its handles.
    pub fn handle(self) -> &'static str {
        match self {
            Self::Attribute => "Attribute",
            Self::Type => "Type",
        }
    }

    pub fn sigil(self) -> char {
        match self {
            Self::Attribute => '#',
            Self::Type => '!',
        }
    }
}

impl Kind {
    /// Its name as text has it: `#gpu.dim`.
    pub fn label(&self) -> String {
        format!("{}{}.{}", self.root.sigil(), self.dialect, self.mnemonic)
    }

    pub fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|known| known == name)
    }
}

/// The C++ name of `class` in `namespace`.
pub fn qualified(namespace: &str, class: &str) -> String {
    if namespace.is_empty() { class.into() } else { format!("{namespace}::{class}") }
}

/// Whether two names differ only as `device_ids` and `DeviceIds` do.
pub fn is_same_name(first: &str, second: &str) -> bool {
    first.replace('_', "").eq_ignore_ascii_case(&second.replace('_', ""))
}

/// Whether `text` is one bare word of MLIR's syntax.
pub fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
}
