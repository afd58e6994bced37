//! What a kind's macro emits: one `static` that describes the kind.
//!
//! The static is generic over the types of the kind's parameters and not over the kind itself. So the macro emits data
//! in place of code, and kinds with the same parameter types share their code. All of it is safe to write by hand:
//! a wrong declaration gives wrong answers and nothing worse.

use super::{
    definition::Definition,
    dialect::DialectInfo,
    hooks::{BodyHooks, Hooks},
    numbering::SlotState,
    relations::{Declared, Lists},
};
use crate::{
    context::{Context, descriptor::Descriptor},
    error::{Error, Result},
    handle::{AnyHandle, AnyRoot, Handle, RootMarker, type_id::Root},
    param::{content::Content, data::Data, record::Record, schema::Schema},
    storage::{
        models::Model,
        stored::{Copyable, Covariance, Interned, Invariant, Stored},
        uniquer::Search,
    },
    text::{
        parse::{Parser, error::ParseError},
        printer::Printer,
    },
};
use std::{marker::PhantomData, sync::Arc};

/// A compiled kind, whose parameters are the tuple `P` and whose body is a `B`. Its address identifies it.
///
/// It is invariant in `P` and `B`, so that address never stands for other types.
pub struct Kind<P: Stored, B: Stored = ()> {
    slot: SlotState,
    /// The two functions that need `P: Copyable`. They are reached through pointers so that only `new` has that bound.
    pub(crate) search: Search<P, B>,
    hooks: fn(&'static Self) -> Box<dyn Hooks>,
    pub(crate) declaration: Declaration,
    pub(crate) functions: Functions<P, B>,
    types: Invariant<(P, B)>,
}

/// The part of a kind's declaration that does not depend on the types of its parameters.
#[derive(Clone, Copy)]
pub struct Declaration {
    /// Whether its values are attributes or types.
    pub root: Root,
    /// The name of its dialect, and the function that gives the rest.
    pub dialect: (&'static str, fn() -> &'static DialectInfo),
    /// Its name within the dialect.
    pub mnemonic: &'static str,
    /// The path of its Rust type.
    pub origin: &'static str,
    /// Gives the definition of its declared supertype.
    pub supertype: Option<fn() -> &'static Arc<Definition>>,
    /// The models of its interfaces.
    pub models: &'static [fn() -> Model],
    /// The names of its parameters.
    pub params: &'static [&'static str],
    /// Its documentation, and the types of its parameters and then of its body.
    pub schema: Schema,
    /// The name of its body, if it is recursive.
    pub body: Option<&'static str>,
    /// How to print and parse the text after its name. An abstract kind has none.
    pub text: Option<(Print, Parse)>,
    /// What surrounds that text.
    pub style: Style,
    /// The mnemonic in its text, if that is another kind's.
    pub spelled: Option<&'static str>,
    /// If it keeps attributes or types as text, the advice in a `Replacer`'s error.
    pub opaque: Option<&'static str>,
    /// What parses the text after its name, if other kinds are written with that name.
    pub dispatch: Option<Parse>,
    /// What the aliases of its values are called in a file.
    pub alias: Option<AliasStem>,
    /// What ordering and fingerprints go by, if that is not its parameters.
    pub content: Option<ContentFn>,
    /// What appends the reflection of its parameters, if that is not the one that their types give.
    pub reflect: Option<for<'a> fn(AnyHandle<'a>, &mut Vec<Data<'a>>)>,
    /// The default of the parameter at an index, if it has one.
    pub default: Option<fn(&Context, usize) -> Option<Data<'_>>>,
}

pub(crate) type ContentFn = for<'a> fn(AnyHandle<'a>, &mut Content<'a>);
pub(crate) type Print = for<'a> fn(AnyHandle<'a>, &mut Printer<'a>);
pub(crate) type Parse = for<'a> fn(&mut Parser<'a>) -> Result<AnyHandle<'a>, ParseError>;
pub(crate) type AliasStem = fn(AnyHandle<'_>) -> Option<&str>;

/// What surrounds a kind's own text.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// `!dialect.mnemonic`, then nothing or `<...>`.
    Dotted,
    /// `!dialect<mnemonic ...>`.
    Wrapped,
    /// `!dialect<mnemonic...>`, with no space added, for the values that pass a test. The others are `Dotted`.
    WrappedIf(fn(AnyHandle<'_>) -> bool),
    /// Nothing: the dialect's [`Syntax`](crate::syntax::Syntax) recognizes it.
    Unprefixed,
}

impl Declaration {
    /// An abstract kind with no relations, for the macro to fill in.
    pub const fn new<K: Declared, D: Lists<K>>(mnemonic: &'static str, origin: &'static str) -> Self {
        let root = K::Root::ROOT.expect("a declared kind is an attribute or a type");
        Self { root, dialect: (D::NAME, DialectInfo::of::<D>), mnemonic, origin, ..Self::EMPTY }
    }

    pub(crate) const EMPTY: Self = Self {
        root: Root::Type,
        dialect: ("", || unreachable!("only a declared kind is asked for its dialect")),
        mnemonic: "",
        origin: "",
        supertype: None,
        models: &[],
        params: &[],
        schema: Schema::Any,
        body: None,
        text: None,
        style: Style::Dotted,
        spelled: None,
        opaque: None,
        dispatch: None,
        alias: None,
        content: None,
        reflect: None,
        default: None,
    };
}

/// The functions of a kind's author that take its parameters or its body.
pub struct Functions<P: Stored, B: Stored> {
    /// Checks the parameters of a new value.
    pub verify: Option<Verify<P>>,
    /// Makes the parameters canonical, and makes the value.
    pub build: Option<Build<P>>,
    /// Makes a value from parameters that a `Replacer` has changed. The result may be of another kind.
    pub fold: Option<Build<P>>,
    /// [`Kind::body_hooks`], if it is recursive. Other kinds leave it out, so that the hooks are not compiled for them.
    pub body_hooks: Option<BodyHooksOf<P, B>>,
    /// Checks a value's body before it is set.
    pub verify_body: Option<VerifyBody<B>>,
}

type Verify<P> = for<'a> fn(&'a Descriptor, <P as Stored>::At<'a>) -> Result<()>;
type Build<P> = for<'c, 'a> fn(&'c Context, <P as Stored>::At<'a>) -> Result<AnyHandle<'c>>;
type BodyHooksOf<P, B> = fn(&'static Kind<P, B>) -> AnyBodyHooks;
type VerifyBody<B> = for<'a> fn(AnyHandle<'a>, <B as Stored>::At<'a>) -> Result<()>;

impl<P: Stored, B: Stored> Functions<P, B> {
    /// No functions at all.
    pub const NONE: Self = Self { verify: None, build: None, fold: None, body_hooks: None, verify_body: None };
}

impl<P: Copyable + for<'a> Stored<At<'a>: Record<'a>>, B: Stored> Kind<P, B> {
    /// The last argument is always [`proofs`](Self::proofs).
    pub const fn new(declaration: Declaration, functions: Functions<P, B>, _: (Covariance<P>, Covariance<B>)) -> Self {
        let (search, hooks) = (Self::search, |kind: &'static Self| -> Box<dyn Hooks> { Box::new(kind) });
        Self { slot: SlotState::new(), search, hooks, declaration, functions, types: PhantomData }
    }
}

impl<P: Stored, B: Stored> Kind<P, B> {
    /// The kind, with its types erased.
    pub const fn erase(&'static self) -> AnyKind {
        AnyKind(self)
    }

    #[inline]
    pub(crate) fn slot(&self) -> &SlotState {
        &self.slot
    }

    /// What can be done to the bodies of its values.
    pub fn body_hooks(&'static self) -> AnyBodyHooks
    where
        B: Copyable,
    {
        AnyBodyHooks(Box::new(self))
    }

    /// `value`, if its kind descends from this one.
    #[inline]
    pub fn descendant<'c, R: RootMarker>(&self, value: AnyHandle<'c>) -> Option<Handle<'c, R>> {
        value.descriptor().descends_from_compiled(self.slot.number()).then(|| Handle::from_raw(value.raw()))
    }

    /// Casts a value that is known to be of this kind.
    #[inline]
    pub fn own<'c, R: RootMarker>(&'static self, value: AnyHandle<'c>) -> Interned<'c, R, P, B> {
        self.cast(value).expect("a kind's functions are given values of that kind")
    }

    /// The parameters of a value that is known to be of this kind.
    #[inline]
    pub fn params<'c>(&'static self, value: AnyHandle<'c>) -> P::At<'c> {
        Self::params_of(self.own::<AnyRoot>(value))
    }
}

/// A [`Kind`] with its types erased. It gives no way to make a value, so no outside code can get around a builder.
#[derive(Clone, Copy)]
pub struct AnyKind(pub(crate) &'static dyn ErasedKind);

/// The hooks for a kind's bodies, with its types erased.
pub struct AnyBodyHooks(Box<dyn BodyHooks>);

pub(crate) trait ErasedKind: Sync {
    fn parts(&self) -> (&SlotState, &Declaration);

    fn hooks(&'static self) -> (Box<dyn Hooks>, Option<Box<dyn BodyHooks>>);
}

impl<P: Stored, B: Stored> ErasedKind for Kind<P, B> {
    fn parts(&self) -> (&SlotState, &Declaration) {
        (&self.slot, &self.declaration)
    }

    fn hooks(&'static self) -> (Box<dyn Hooks>, Option<Box<dyn BodyHooks>>) {
        ((self.hooks)(self), self.functions.body_hooks.map(|hooks| hooks(self).0))
    }
}

impl AnyKind {
    /// Names the kind in an error of its builder.
    #[cold]
    pub fn blame(self, ctx: &Context, error: Error) -> Error {
        match ctx.descriptor(Definition::of(self).id) {
            Ok(descriptor) => error.about(descriptor),
            Err(_) => error,
        }
    }
}
