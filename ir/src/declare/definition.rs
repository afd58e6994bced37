//! What is true of a kind in every context: its name, its declared relations and its hooks.

use super::numbering::Numbering;
use crate::{AnyKind, Declaration, DialectInfo, ErrorKind, Hooks, Model, Result, Root, TypeId, is_word};
use std::{borrow::Cow, fmt, sync::Arc};

/// A kind, abstract or not, compiled or made at run time.
pub struct Definition {
    pub(crate) id: TypeId,
    pub(crate) name: Name<'static>,
    /// What its macro wrote. A kind made at run time has an empty one.
    pub(crate) declared: Declaration,
    /// The address of the slot of the `Kind` that stores its values.
    pub(crate) slot_address: usize,
    pub(crate) models: Vec<Model>,
    pub(crate) param_names: Vec<String>,
    /// Absent for an abstract kind.
    pub(crate) hooks: Option<Box<dyn Hooks>>,
    /// For a recursive kind, the definition of the hidden kind that stores its bodies.
    pub(crate) body: Option<Arc<Definition>>,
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
    pub(crate) fn of(kind: AnyKind) -> &'static Arc<Self> {
        let (slot, declared) = kind.0.parts();
        COMPILED.get_or_number(slot, declared.text.is_none(), || {
            let models = declared.models.iter().map(|model| model()).collect();
            let text = format!("{}.{}", declared.dialect.map_or("", |dialect| dialect.0), declared.mnemonic).into();
            move |number| {
                let (id, name) = (TypeId::compiled(number), Name { root: declared.root, text });
                let body = declared.body.map(|body| Arc::new(Self::compiled(body.kind, id, name.clone())));
                Arc::new(Self { models, body, ..Self::compiled(kind, id, name) })
            }
        })
    }

    /// An abstract kind with no relations, for the caller to fill in.
    pub(crate) fn new(id: TypeId, name: Name<'static>, declared: Declaration) -> Self {
        let param_names = declared.params.iter().map(|&name| name.into()).collect();
        Self { id, name, declared, slot_address: 0, models: Vec::new(), param_names, hooks: None, body: None }
    }

    fn compiled(AnyKind(kind): AnyKind, id: TypeId, name: Name<'static>) -> Self {
        let (slot, &declared) = kind.parts();
        let hooks = (declared.text.is_some() || declared.body_of.is_some()).then(|| kind.hooks());
        Self { slot_address: slot.address(), hooks, ..Self::new(id, name, declared) }
    }

    /// The dialect of a compiled kind.
    pub(crate) fn dialect(&self) -> Option<fn() -> &'static DialectInfo> {
        self.declared.dialect.map(|dialect| dialect.1)
    }

    pub(crate) fn by_number(number: u32) -> Option<&'static Arc<Self>> {
        COMPILED.get(number)
    }

    pub(crate) fn is_abstract(&self) -> bool {
        self.hooks.is_none()
    }
}
