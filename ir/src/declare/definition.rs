//! What is true of a kind in every context: its name, its declared relations and its hooks.

use super::{
    dialect::DialectInfo,
    hooks::Hooks,
    kind::{AliasStem, AnyKind, BodyDeclaration, ContentFn, Parse, Style},
    numbering::Numbering,
};
use crate::{
    error::{ErrorKind, Result},
    handle::type_id::{Root, TypeId},
    param::schema::Schema,
    storage::models::Model,
    text::parse::lexer::is_word,
};
use std::{borrow::Cow, fmt, sync::Arc};

/// A kind, abstract or not, compiled or made at run time.
pub struct Definition {
    pub(crate) id: TypeId,
    pub(crate) name: Name<'static>,
    /// The path of its Rust type, which tells it from a kind of the same name in messages.
    pub(crate) origin: &'static str,
    /// The address of the slot of the `Kind` that stores its values.
    pub(crate) slot_address: usize,
    /// Absent for a kind made at run time.
    pub(crate) dialect: Option<fn() -> &'static DialectInfo>,
    pub(crate) supertype: Option<fn() -> &'static Arc<Definition>>,
    pub(crate) models: Vec<Model>,
    pub(crate) style: Style,
    /// If its values are written with another kind's mnemonic, that mnemonic. The other kind's `dispatch` reads them.
    pub(crate) spelled: Option<&'static str>,
    /// If other kinds are written with this kind's name, the function that parses what follows the name. It may return
    /// a value of any of those kinds.
    pub(crate) dispatch: Option<Parse>,
    /// What the aliases of its values are called in a file.
    pub(crate) alias: Option<AliasStem>,
    /// What ordering and fingerprints go by, if that is not its parameters.
    pub(crate) content: Option<ContentFn>,
    /// If it keeps attributes or types as text, the advice in a `Replacer`'s error.
    pub(crate) opaque: Option<&'static str>,
    pub(crate) param_names: Vec<String>,
    pub(crate) schema: Schema,
    /// Absent for an abstract kind.
    pub(crate) hooks: Option<Box<dyn Hooks>>,
    /// For a recursive kind, its body, and the definition of the hidden kind that stores that.
    pub(crate) body: Option<(BodyDeclaration, Arc<Definition>)>,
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
        self.dot().map_or("", |dot| &self.text[..dot])
    }

    pub(crate) fn mnemonic(&self) -> &str {
        self.dot().map_or("", |dot| &self.text[dot + 1..])
    }

    /// Each value that is printed asks for this. On so short a text, a plain loop is several times as fast as `find`.
    fn dot(&self) -> Option<usize> {
        self.text.bytes().position(|byte| byte == b'.')
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.root.sigil(), self.text)
    }
}

/// The first abstract kinds of the process get the numbers below this, so that a descriptor can have a flag for each.
pub(crate) const FLAGGED_KINDS: usize = if cfg!(loom) { 1 } else { 64 };

static COMPILED: Numbering<Arc<Definition>> = Numbering::new(FLAGGED_KINDS as u32);

impl Definition {
    /// An abstract kind with no relations, for the caller to fill in.
    pub(crate) fn bare(id: TypeId, name: Name<'static>, origin: &'static str) -> Self {
        Self {
            id,
            name,
            origin,
            slot_address: 0,
            dialect: None,
            supertype: None,
            models: Vec::new(),
            style: Style::Dotted,
            spelled: None,
            opaque: None,
            dispatch: None,
            alias: None,
            content: None,
            param_names: Vec::new(),
            schema: Schema::Any,
            hooks: None,
            body: None,
        }
    }

    pub(crate) fn of(AnyKind(kind): AnyKind) -> &'static Arc<Self> {
        let (slot, declared) = kind.parts();
        COMPILED.get_or_number(slot, declared.text.is_none(), || {
            let models = declared.models.iter().map(|model| model()).collect();
            let (dialect_name, dialect) = declared.dialect;
            let name = Name { root: declared.root, text: format!("{dialect_name}.{}", declared.mnemonic).into() };
            move |number| {
                let body = declared.body.map(|body| {
                    let (slot, hidden) = body.kind.0.parts();
                    let definition = Self {
                        slot_address: slot.address(),
                        param_names: hidden.params.iter().map(|&name| name.into()).collect(),
                        hooks: Some(body.kind.0.hooks()),
                        ..Self::bare(TypeId::compiled(number), name.clone(), declared.origin)
                    };
                    (body, Arc::new(definition))
                });
                Arc::new(Self {
                    id: TypeId::compiled(number),
                    name,
                    origin: declared.origin,
                    slot_address: slot.address(),
                    dialect: Some(dialect),
                    supertype: declared.supertype,
                    models,
                    style: declared.style,
                    spelled: declared.spelled,
                    opaque: declared.opaque,
                    dispatch: declared.dispatch,
                    alias: declared.alias,
                    content: declared.content,
                    param_names: declared.params.iter().map(|&name| name.into()).collect(),
                    schema: declared.schema,
                    hooks: declared.text.map(|_| kind.hooks()),
                    body,
                })
            }
        })
    }

    pub(crate) fn by_number(number: u32) -> Option<&'static Arc<Self>> {
        COMPILED.get(number)
    }

    pub(crate) fn is_abstract(&self) -> bool {
        self.hooks.is_none()
    }
}
