//! What is true of a kind in every context: its name, its declared relations and its hooks.

use super::{
    dialect::{Dialect, DialectInfo},
    hooks::{BodyHooks, Compiled, Hooks},
    kind::{Abstract, Declared, KindText, Recursive},
    numbering::Numbering,
};
use crate::{
    error::{ErrorKind, Result},
    handle::{
        AnyHandle, RootMarker,
        type_id::{Root, TypeId},
    },
    storage::models::Model,
    text::parse::{Parser, error::ParseError, lexer::is_word},
};
use std::{borrow::Cow, fmt, sync::Arc};

/// A kind, abstract or not, compiled or made at run time.
pub struct Definition {
    pub(crate) id: TypeId,
    pub(crate) name: Name<'static>,
    /// The Rust type, or how else to tell it from a namesake.
    pub(crate) origin: &'static str,
    /// The address of the slot that marks its storage.
    pub(crate) layout: usize,
    /// Absent for a kind made at run time.
    pub(crate) dialect: Option<fn() -> &'static DialectInfo>,
    pub(crate) supertype: Option<fn() -> &'static Arc<Definition>>,
    pub(crate) models: Vec<Model>,
    pub(crate) style: Style,
    /// The mnemonic in its text, if that is another kind's.
    pub(crate) spelled: Option<&'static str>,
    /// What parses the text after its name, if other kinds are written with that name.
    pub(crate) dispatch: Option<Dispatch>,
    /// What the aliases of its values are called in a file.
    pub(crate) alias: Option<AliasStem>,
    pub(crate) param_names: Vec<String>,
    /// Absent for an abstract kind.
    pub(crate) hooks: Option<Box<dyn Hooks>>,
    pub(crate) body: Option<(&'static str, Box<dyn BodyHooks>)>,
}

type AliasStem = fn(AnyHandle<'_>) -> Option<&str>;
type Dispatch = for<'a> fn(&mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError>;

/// What surrounds a kind's own text.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// `!dialect.mnemonic`, then nothing or `<...>`.
    Dotted,
    /// `!dialect<mnemonic ...>`.
    Wrapped,
    /// `!dialect<mnemonic...>`, with no space added, for the values that pass a test. The others are `Dotted`.
    WrappedIf(fn(AnyHandle<'_>) -> bool),
    /// Nothing: the dialect's [`Syntax`](crate::Syntax) recognizes it.
    Unprefixed,
}

/// `dialect.mnemonic`. Attributes and types have separate names, as in MLIR.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name<'a> {
    pub(crate) root: Root,
    pub(crate) text: Cow<'a, str>,
}

impl Name<'_> {
    pub(crate) fn checked(root: Root, text: String) -> Result<Name<'static>> {
        let name = Name { root, text: text.into() };
        if is_word(name.dialect()) && is_word(name.mnemonic()) {
            Ok(name)
        } else {
            Err(ErrorKind::BadName { what: "name of the form `dialect.mnemonic`", name: name.text.into() }.into())
        }
    }

    pub(crate) fn dialect(&self) -> &str {
        self.text.split_once('.').map_or("", |(dialect, _)| dialect)
    }

    pub(crate) fn mnemonic(&self) -> &str {
        self.text.split_once('.').map_or("", |(_, mnemonic)| mnemonic)
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.root.sigil(), self.text)
    }
}

static COMPILED: Numbering<Arc<Definition>> = Numbering::new();

impl Definition {
    /// An abstract kind with no relations, for the caller to fill in.
    pub(crate) fn bare(id: TypeId, name: Name<'static>, origin: &'static str) -> Self {
        Self {
            id,
            name,
            origin,
            layout: 0,
            dialect: None,
            supertype: None,
            models: Vec::new(),
            style: Style::Dotted,
            spelled: None,
            dispatch: None,
            alias: None,
            param_names: Vec::new(),
            hooks: None,
            body: None,
        }
    }

    pub(crate) fn of<K: Declared>() -> &'static Arc<Self> {
        COMPILED.describe(K::slot(), || {
            let Declaration(definition) = K::declare();
            let layout = K::slot().address();
            move |number| Arc::new(Self { id: TypeId::compiled(number), layout, ..definition })
        })
    }

    pub(crate) fn numbered(number: u32) -> Option<&'static Arc<Self>> {
        COMPILED.get(number)
    }

    pub(crate) fn is_abstract(&self) -> bool {
        self.hooks.is_none()
    }
}

/// A compiled kind's [`Definition`], as its macro spells it out.
pub struct Declaration(Definition);

/// Implemented by a dialect for each kind that it lists.
#[diagnostic::on_unimplemented(
    message = "the dialect `{Self}` does not list `{K}`",
    label = "add it to the dialect's `kinds(..)`"
)]
pub trait Lists<K>: Dialect {}

impl Declaration {
    /// An abstract kind, until `with_values`.
    pub fn new<K: Declared, D: Lists<K>>(mnemonic: &str) -> Self {
        let root = K::Root::ROOT.expect("a declared kind is an attribute or a type");
        let name = Name { root, text: format!("{}.{mnemonic}", D::NAME).into() };
        let bare = Definition::bare(root.type_id(), name, std::any::type_name::<K>());
        Self(Definition { dialect: Some(DialectInfo::of::<D>), ..bare })
    }

    /// Makes it a kind with values.
    pub fn with_values<K: KindText>(mut self, style: Style, param_names: &[&str]) -> Self {
        self.0.hooks = Some(Box::new(Compiled::<K>::new()));
        self.0.style = style;
        self.0.param_names = param_names.iter().map(|&name| name.into()).collect();
        self
    }

    /// Has its text written with another kind's mnemonic.
    pub fn with_spelling(mut self, mnemonic: &'static str) -> Self {
        self.0.spelled = Some(mnemonic);
        self
    }

    /// Has `dispatch` parse the text after its name.
    pub fn with_dispatch(mut self, dispatch: Dispatch) -> Self {
        self.0.dispatch = Some(dispatch);
        self
    }

    /// Has `stem` name the aliases of its values.
    pub fn with_alias(mut self, stem: AliasStem) -> Self {
        self.0.alias = Some(stem);
        self
    }

    /// Makes it recursive.
    pub fn with_body<K: Recursive>(mut self, name: &'static str) -> Self {
        self.0.body = Some((name, Box::new(Compiled::<K>::new())));
        self
    }

    /// Gives it a supertype.
    pub fn with_supertype<K: Declared, S: Abstract<Root = K::Root>>(mut self) -> Self {
        self.0.supertype = Some(Definition::of::<S>);
        self
    }

    /// Gives it an interface.
    pub fn with_model(mut self, model: Model) -> Self {
        self.0.models.push(model);
        self
    }
}
