//! What one context knows about one kind.

use super::relations::{Interfaces, Relations};
use crate::{AppendMap, Context, Definition, DetachedRaw, ErrorKind, Hooks, Result, Root, TypeId};
use crate::{SegmentedArray, handle::type_id::Named, storage::owner::ContextLink, storage::raw::tag_bits};
use std::sync::{Arc, Mutex, OnceLock};
use std::{fmt, iter};

/// A kind or an abstract kind, as one context knows it. Every value points to the descriptor of its kind.
///
/// `Display` gives the name with its root's sigil, as messages do.
///
/// ```
/// use irkind::{Context, TypeId};
/// use irkind_builtin::{StringAttr, TypedAttr};
///
/// let ctx = Context::new();
/// let kind = StringAttr::get(&ctx, "main").descriptor();
/// assert_eq!((kind.name(), kind.dialect()), ("builtin.string", "builtin"));
/// assert!(kind.interfaces().contains(&TypeId::of::<TypedAttr>()));
/// ```
// The alignment leaves the low bits of its address free for a storage's header.
#[repr(C, align(256))]
pub struct Descriptor {
    // The first fields are those that casts and checks read, so that they share a cache line. Some repeat the
    // definition's, to spare a load.
    context: ContextLink,
    slot_address: usize,
    /// What its handles have above the address of their storage.
    pub(crate) tag_bits: usize,
    id: TypeId,
    root: Root,
    pub(crate) is_recursive: bool,
    pub(crate) definition: Arc<Definition>,
    pub(crate) relations: Relations,
    /// For a recursive kind, the descriptor of the hidden kind that stores its bodies.
    body_kind: Option<Box<Descriptor>>,
    /// For a kind made at run time, its values, oldest first.
    pub(crate) values: Mutex<Vec<DetachedRaw>>,
}

impl Descriptor {
    pub(super) fn new(context: ContextLink, definition: Arc<Definition>, relations: Relations) -> Self {
        let body_kind = definition.body.as_ref().map(|body| {
            let none = Relations::new(Interfaces::new(iter::empty(), None), None);
            Box::new(Self::new(context.for_inner_descriptor(), body.clone(), none))
        });
        Self {
            context,
            slot_address: definition.slot_address,
            tag_bits: tag_bits(definition.slot_address),
            id: definition.id,
            root: definition.name.root,
            is_recursive: body_kind.is_some(),
            definition,
            relations,
            body_kind,
            values: Mutex::default(),
        }
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        self.context.get()
    }

    /// The kind's id.
    pub fn kind_id(&self) -> TypeId {
        self.id
    }

    /// [`kind_id`](Self::kind_id) under MLIR's name, which [`std::any::Any`] has too.
    pub fn type_id(&self) -> TypeId {
        self.id
    }

    /// Whether its values are attributes or types.
    pub fn root(&self) -> Root {
        self.root
    }

    /// `dialect.mnemonic`.
    pub fn name(&self) -> &str {
        &self.definition.name.text
    }

    /// The name of its dialect.
    pub fn dialect(&self) -> &str {
        self.definition.name.dialect()
    }

    /// Its name within the dialect.
    pub fn mnemonic(&self) -> &str {
        self.definition.name.mnemonic()
    }

    /// Whether it has no values of its own.
    pub fn is_abstract(&self) -> bool {
        self.definition.is_abstract()
    }

    /// For a compiled kind, the name of its Rust type, with no path or lifetime.
    pub fn type_name(&self) -> Option<&str> {
        self.definition.dialect().and(self.definition.declared.origin.rsplit("::").next())
    }

    /// The address of the slot of the `Kind` that stores its values.
    #[inline(always)]
    pub(crate) fn slot_address(&self) -> usize {
        self.slot_address
    }

    pub(crate) fn body_kind(&self) -> Option<&Self> {
        self.body_kind.as_deref()
    }

    pub(crate) fn try_hooks(&self) -> Result<&dyn Hooks> {
        self.definition.hooks.as_deref().ok_or_else(|| ErrorKind::Abstract { kind: self.to_string() }.into())
    }

    /// The hooks of a kind that is known to have values.
    pub(crate) fn hooks(&self) -> &dyn Hooks {
        self.definition.hooks.as_deref().expect("a kind with values is not abstract")
    }
}

impl fmt::Display for Descriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.definition.name.fmt(f)
    }
}

impl fmt::Debug for Descriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Descriptor({self})")
    }
}

/// A context's descriptors. Finding one takes no lock.
#[derive(Default)]
pub(crate) struct Descriptors {
    /// By the kinds' numbers.
    compiled: SegmentedArray<OnceLock<Box<Descriptor>>>,
    runtime: OnceLock<Box<AppendMap<TypeId, Box<Descriptor>>>>,
    /// The kinds that have been asked for by name, by the hash of that name.
    pub(super) by_name: OnceLock<Box<AppendMap<u64, TypeId>>>,
}

impl Descriptors {
    /// The descriptor with this id, if it has been made.
    #[inline(always)]
    pub(crate) fn get(&self, id: TypeId) -> Option<&Descriptor> {
        Some(match id.named() {
            Named::Compiled(number) => self.compiled.get(number)?.get()?,
            _ => self.runtime.get()?.get(id)?.1,
        })
    }

    /// Keeps `new`, unless there is a descriptor with its id.
    pub(crate) fn insert(&self, new: Box<Descriptor>) -> &Descriptor {
        match new.id.named() {
            Named::Compiled(number) => self.compiled.cell(number).get_or_init(|| new),
            _ => self.runtime.get_or_init(Box::default).insert(new.id, new).1,
        }
    }
}
