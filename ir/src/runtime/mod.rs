//! Kinds and abstract kinds that are defined at run time. This is the feature `runtime`.

pub(crate) mod fields;
mod hierarchy;
pub(crate) mod payload;
mod values;

pub use {fields::Field, hierarchy::PendingSupertype};

use crate::{AnyHandle, Context, Data, Declaration, Definition, Descriptor, ErrorKind, Name, Result, Root};
use crate::{TypeId, is_word};
use payload::Payload;
use std::{collections::HashSet, sync::Arc, sync::atomic::AtomicU64, sync::atomic::Ordering::Relaxed};

/// A kind to [`define`](Context::define) at run time. Its parameters are attributes, types and other
/// [`Field`]s, and optionally a [`Payload`].
///
/// ```
/// use irkind::{Context, Root, RuntimeKind};
/// use irkind_builtin::{IndexType, TupleType};
///
/// let ctx = Context::new();
/// let list = ctx.define(RuntimeKind::new(Root::Type, "host.list").param("item", Root::Type).verify(|params, _| {
///     irkind::ensure!(!params[0].isa::<TupleType>(), "lists of tuples are not supported");
///     Ok(())
/// }))?;
/// let ty = list.try_get(&[IndexType::get(&ctx).into()], None)?;
/// assert!(ty.is_a(list.kind_id()));
/// assert_eq!(ty.to_string(), "!host.list<index>");
/// # Ok::<(), irkind::Error>(())
/// ```
pub struct RuntimeKind {
    root: Root,
    name: String,
    params: Vec<(String, Field)>,
    has_payload: bool,
    parse_payload: Option<Box<PayloadParser>>,
    verifier: Option<Box<Verifier>>,
    field_verifier: Option<Box<FieldVerifier>>,
}

type PayloadParser = dyn Fn(&str) -> Result<Payload> + Send + Sync;
type Verifier = dyn Fn(&[AnyHandle<'_>], Option<&Payload>) -> Result<()> + Send + Sync;
type FieldVerifier = dyn Fn(&Descriptor, &[Data<'_>], Option<&Payload>) -> Result<()> + Send + Sync;

/// The name of a payload among a kind's parameters.
const PAYLOAD: &str = "payload";

impl RuntimeKind {
    /// A kind called `dialect.mnemonic`, with no parameters yet. The dialect may be new or a compiled one.
    pub fn new(root: Root, name: &str) -> Self {
        let (params, parse_payload, verifier, field_verifier) = Default::default();
        Self { root, name: name.into(), params, has_payload: false, parse_payload, verifier, field_verifier }
    }

    /// Adds a parameter that is an attribute or a type.
    #[must_use]
    pub fn param(self, name: &str, root: Root) -> Self {
        self.field(name, root.into())
    }

    /// Adds a parameter of any type. Unless all the parameters are attributes and types, values are made with
    /// [`Descriptor::construct`].
    #[must_use]
    pub fn field(mut self, name: &str, field: Field) -> Self {
        self.params.push((name.into(), field));
        self
    }

    /// Has every value carry a payload. It prints last, as a quoted string.
    #[must_use]
    pub fn payload(mut self) -> Self {
        self.has_payload = true;
        self
    }

    /// Like [`payload`](Self::payload), with a function that reads a payload back from its printed form. The text of
    /// a kind that has no such function cannot be parsed or saved.
    #[must_use]
    pub fn parsed_payload(mut self, parse: impl Fn(&str) -> Result<Payload> + Send + Sync + 'static) -> Self {
        self.parse_payload = Some(Box::new(parse));
        self.payload()
    }

    /// Sets a verifier that gets the attributes and types among the parameters, in order. Each has its declared root.
    #[must_use]
    pub fn verify(
        mut self,
        verifier: impl Fn(&[AnyHandle<'_>], Option<&Payload>) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        self.verifier = Some(Box::new(verifier));
        self
    }

    /// Sets a verifier that gets the kind's descriptor, and one item for each parameter, of its declared type.
    #[must_use]
    pub fn verify_fields(
        mut self,
        verifier: impl Fn(&Descriptor, &[Data<'_>], Option<&Payload>) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        self.field_verifier = Some(Box::new(verifier));
        self
    }

    fn param_names(&self) -> impl Iterator<Item = &str> {
        self.params.iter().map(|(name, _)| name.as_str()).chain(self.has_payload.then_some(PAYLOAD))
    }
}

impl_debug!(for RuntimeKind, |it| name: it.name, params: it.params);

impl Context {
    /// Defines a kind. Make its values with [`Descriptor::construct`], or with [`Descriptor::try_get`] if all its
    /// fields are attributes and types.
    ///
    /// # Errors
    /// If its name is malformed or taken, a parameter's name is not a word or is used twice, an optional field directly
    /// holds another optional one, or a field nests more than 16 deep.
    pub fn define(&self, kind: RuntimeKind) -> Result<&Descriptor> {
        let name = Name::checked(kind.root, kind.name.clone())?;
        let param_names: Vec<String> = kind.param_names().map(String::from).collect();
        kind.params.iter().try_for_each(|(_, field)| field.check())?;
        let mut seen = HashSet::new();
        for param in &param_names {
            if !is_word(param) || !seen.insert(param) {
                return Err(ErrorKind::BadName { what: "new parameter name", name: param.clone() }.into());
            }
        }
        self.add(&Arc::new(Definition {
            slot_address: values::RUNTIME.slot.address(),
            param_names,
            hooks: Some(Box::new(kind)),
            ..definition(name)
        }))
    }

    /// Defines an abstract kind called `dialect.mnemonic`.
    ///
    /// # Errors
    /// If the name is malformed or taken.
    pub fn define_abstract(&self, root: Root, name: &str) -> Result<&Descriptor> {
        self.add(&Arc::new(definition(Name::checked(root, name.into())?)))
    }

    /// `kind` is only borrowed, so that if this fails, the user's closures in it are not dropped under the lock.
    fn add(&self, kind: &Arc<Definition>) -> Result<&Descriptor> {
        self.change(|change| change.define(kind))?;
        self.descriptor(kind.id)
    }
}

/// An abstract kind with an id that nothing else has had.
fn definition(name: Name<'static>) -> Definition {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    let id = TypeId::from_bits(NEXT.fetch_add(1, Relaxed) << 2 | 3);
    Definition::new(id, name, Declaration { origin: "a kind made at run time", ..Declaration::EMPTY })
}
