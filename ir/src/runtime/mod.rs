//! Kinds and abstract kinds that are defined at run time.

pub(crate) mod payload;
mod values;

pub use payload::Payload;

use crate::{
    context::descriptor::Descriptor,
    declare::{
        definition::{Definition, Name},
        kind::Declared,
    },
    error::{ErrorKind, Result},
    handle::{
        AnyHandle,
        type_id::{Root, TypeId},
    },
    storage::owner::Context,
    text::parse::lexer::is_word,
};
use std::sync::Arc;

/// A kind to [`define`](Context::define) at run time. Its parameters are attributes and types, and
/// optionally a [`Payload`].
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
/// assert!(ty.is_a(list.type_id()));
/// assert_eq!(ty.to_string(), "!host.list<index>");
/// # Ok::<(), irkind::Error>(())
/// ```
pub struct RuntimeKind {
    root: Root,
    name: String,
    params: Vec<(String, Root)>,
    has_payload: bool,
    parse_payload: Option<Box<PayloadParser>>,
    verifier: Option<Box<Verifier>>,
}

type PayloadParser = dyn Fn(&str) -> Result<Payload> + Send + Sync;
type Verifier = dyn Fn(&[AnyHandle<'_>], Option<&Payload>) -> Result<()> + Send + Sync;

/// The name of a payload among a kind's parameters.
const PAYLOAD: &str = "payload";
const ORIGIN: &str = "a kind made at run time";

impl RuntimeKind {
    /// A kind called `dialect.mnemonic`, with no parameters yet. The dialect may be new or a compiled one.
    pub fn new(root: Root, name: &str) -> Self {
        Self { root, name: name.into(), params: Vec::new(), has_payload: false, parse_payload: None, verifier: None }
    }

    /// Adds a parameter that is an attribute or a type.
    #[must_use]
    pub fn param(mut self, name: &str, root: Root) -> Self {
        self.params.push((name.into(), root));
        self
    }

    /// Has every value carry a payload. It prints last, as a quoted string.
    #[must_use]
    pub fn payload(mut self) -> Self {
        self.has_payload = true;
        self
    }

    /// [`payload`](Self::payload), with a way back from its printed form. Without one, text is refused.
    #[must_use]
    pub fn parsed_payload(mut self, parse: impl Fn(&str) -> Result<Payload> + Send + Sync + 'static) -> Self {
        self.parse_payload = Some(Box::new(parse));
        self.payload()
    }

    /// Sets the verifier. It gets as many parameters as were declared, each on its declared root.
    #[must_use]
    pub fn verify(
        mut self,
        verifier: impl Fn(&[AnyHandle<'_>], Option<&Payload>) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        self.verifier = Some(Box::new(verifier));
        self
    }

    fn param_names(&self) -> impl Iterator<Item = &str> {
        self.params.iter().map(|(name, _)| name.as_str()).chain(self.has_payload.then_some(PAYLOAD))
    }
}

impl Context {
    /// Defines a kind. Make its values with [`Descriptor::try_get`].
    ///
    /// # Errors
    /// If its name is malformed or taken, two parameters share a name, or it is pending as a supertype.
    pub fn define(&self, kind: RuntimeKind) -> Result<&Descriptor> {
        let name = Name::checked(kind.root, kind.name.clone())?;
        let param_names: Vec<String> = kind.param_names().map(String::from).collect();
        for (index, param) in param_names.iter().enumerate() {
            if !is_word(param) || param_names[..index].contains(param) {
                return Err(ErrorKind::BadName { what: "new parameter name", name: param.clone() }.into());
            }
        }
        self.add(&Arc::new(Definition {
            layout: values::Runtime::slot().address(),
            param_names,
            hooks: Some(Box::new(kind)),
            ..Definition::bare(TypeId::fresh(), name, ORIGIN)
        }))
    }

    /// Defines an abstract kind called `dialect.mnemonic`.
    ///
    /// # Errors
    /// If the name is malformed or taken.
    pub fn define_abstract(&self, root: Root, name: &str) -> Result<&Descriptor> {
        self.add(&Arc::new(Definition::bare(TypeId::fresh(), Name::checked(root, name.into())?, ORIGIN)))
    }

    /// The caller keeps `kind`, so that its closures are not dropped under the lock if this fails.
    fn add(&self, kind: &Arc<Definition>) -> Result<&Descriptor> {
        self.change(|change| change.define(kind))?;
        self.descriptor(kind.id)
    }
}
