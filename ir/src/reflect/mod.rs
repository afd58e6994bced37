//! Reads and builds values with no knowledge of their Rust types. This is the feature `reflect`.

mod hierarchy;
pub(crate) mod order;

use crate::context::body::{body, set_body};
use crate::{AnyHandle, Data, Descriptor, Error, Handle, Result, RootMarker, Schema};

impl Descriptor {
    /// The names of the kind's parameters, in order.
    pub fn param_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.definition.param_names.iter().map(String::as_str)
    }

    /// For a compiled kind, a [`Schema::Struct`] of its parameters and then its body.
    pub fn schema(&self) -> Schema {
        self.definition.declared.schema
    }

    /// The name of its body, if the kind is recursive.
    pub fn body_name(&self) -> Option<&str> {
        self.body_kind()?.param_names().next()
    }

    /// The value of this kind whose parameters are a [`Data::List`], by position, or a [`Data::Record`], by
    /// name. A parameter may be left out if it has a default or is optional. A compiled kind also takes a missing
    /// slice, `&str` or `Bytes` as empty. The parameters go through the kind's builder and verifier.
    ///
    /// ```
    /// use irkind::{Context, Data, Root};
    ///
    /// let ctx = Context::new();
    /// ctx.load::<irkind_builtin::Builtin>();
    /// let kind = ctx.descriptor_named(Root::Type, "builtin.integer").unwrap();
    /// let ty = kind.construct(&Data::Record(vec![("width", Data::Int(8))]))?;
    /// assert_eq!(ty.to_string(), "i8");
    /// assert!(matches!(ty.reflect()[0], ("width", Data::Int(8))));
    /// # Ok::<(), irkind::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the kind is abstract, the data does not fit its parameters, or it refuses them.
    pub fn construct(&self, params: &Data<'_>) -> Result<AnyHandle<'_>> {
        self.try_hooks()?.construct(self, params).map_err(|error| error.about(self))
    }
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// Its parameters and their names, in order.
    pub fn reflect(self) -> Vec<(&'c str, Data<'c>)> {
        self.descriptor().param_names().zip(self.descriptor().hooks().reflect(self.erase())).collect()
    }

    /// Its body, if its kind is recursive and the body is set.
    pub fn reflect_body(self) -> Option<Data<'c>> {
        body(self.erase()).and_then(|body| body.descriptor().hooks().reflect(body).pop())
    }

    /// Sets its body from data.
    ///
    /// # Errors
    /// If its kind is not recursive, the data does not fit or is refused, or it has another body.
    pub fn construct_body(self, body: &Data<'_>) -> Result<()> {
        let kind = self.descriptor();
        let body_kind = kind.body_kind().ok_or_else(|| Error::new(format_args!("`{kind}` has no body")))?;
        set_body(self.erase(), body_kind.construct(&Data::List(vec![body.clone()]))?)
    }
}
