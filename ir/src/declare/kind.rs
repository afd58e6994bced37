//! What a kind's macro emits: one `static` that describes the kind.
//!
//! The static is generic over the types of the kind's parameters and not over the kind itself. So the macro emits data
//! in place of code, and kinds with the same parameter types share their code. All of it is safe to write by hand:
//! a wrong declaration gives wrong answers and nothing worse.

use super::relations::{Declared, Lists};
use crate::storage::stored::{Covariance, Interned, Invariant};
use crate::{AnyHandle, Cached, Content, Context, Copyable, Data, Definition, Descriptor, DialectInfo, Error, Handle};
use crate::{Hooks, Model, ParseError, Parser, Printer, Result, Root, RootMarker, Schema, SlotState, Stored};
use crate::{context::body::BodyCell, handle::AnyRoot, param::record::Record, storage::uniquer::Search};
use std::{marker::PhantomData, sync::Arc};

/// A compiled kind, whose parameters are the tuple `P` and whose cached fields are the tuple `C`. Its address identifies it.
///
/// It is invariant in `P` and `C`, so that address never stands for other types.
pub struct Kind<P: Stored, C: 'static = ()> {
    pub(crate) slot: SlotState,
    /// The two functions that need `P: Copyable`. They are reached through pointers so that only `new` has that bound.
    pub(crate) search: Search<P, C>,
    hooks: fn(&'static Self) -> Box<dyn Hooks>,
    pub(crate) declaration: Declaration,
    pub(crate) functions: Functions<P, C>,
    types: Invariant<(P, C)>,
}

/// The part of a kind's declaration that does not depend on the types of its parameters.
#[derive(Clone, Copy)]
pub struct Declaration {
    /// Whether its values are attributes or types.
    pub root: Root,
    /// The name of its dialect, and the function that gives the rest.
    pub dialect: Option<(&'static str, DialectFn)>,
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
    /// Its body, if it is recursive.
    pub body: Option<BodyDeclaration>,
    /// If this is the hidden kind that stores the bodies of a recursive kind, that kind.
    pub body_of: Option<AnyKind>,
    /// How to print and parse the text after its name. An abstract kind has none.
    pub text: Option<(Print, Parse)>,
    /// What surrounds that text.
    pub style: Style,
    /// The mnemonic in its text, if that is another kind's.
    pub spelled: Option<&'static str>,
    /// If it keeps attributes or types as text, the advice in a `Replacer`'s error.
    pub opaque: Option<&'static str>,
    /// If other kinds are written with its name, what parses the text after that name. It may return any of them.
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

/// The body of a recursive kind.
#[derive(Clone, Copy)]
pub struct BodyDeclaration {
    /// The hidden kind whose only parameter is the body.
    pub kind: AnyKind,
    /// Finds the cell among the cached fields of a value.
    pub cell: fn(AnyHandle<'_>) -> &BodyCell,
    /// Checks the body, which is the second argument, before a value gets it.
    pub verify: Option<for<'a> fn(AnyHandle<'a>, AnyHandle<'a>) -> Result<()>>,
}

type DialectFn = fn() -> &'static DialectInfo;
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
        Self { root, dialect: Some((D::NAME, DialectInfo::of::<D>)), mnemonic, origin, ..Self::EMPTY }
    }

    /// The hidden kind that stores the bodies of `owner`. `name` has the name of the body.
    pub const fn for_body(owner: AnyKind, name: &'static [&'static str; 1]) -> Self {
        Self { body_of: Some(owner), params: name, ..Self::EMPTY }
    }

    pub(crate) const EMPTY: Self = Self {
        root: Root::Type,
        dialect: None,
        mnemonic: "",
        origin: "",
        supertype: None,
        models: &[],
        params: &[],
        schema: Schema::Any,
        body: None,
        body_of: None,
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

/// The functions of a kind's author that take its parameters.
pub struct Functions<P: Stored, C> {
    /// Checks the parameters of a new value.
    pub verify: Option<Verify<P>>,
    /// Makes the parameters canonical, and makes the value.
    pub build: Option<Build<P>>,
    /// Makes a value from parameters that a `Replacer` has changed. The result may be of another kind.
    pub fold: Option<Build<P>>,
    /// Computes the cached fields of a new value.
    pub cached: for<'a> fn(&'a Context, P::At<'a>) -> C,
}

type Verify<P> = for<'a> fn(&'a Descriptor, <P as Stored>::At<'a>) -> Result<()>;
type Build<P> = for<'c, 'a> fn(&'c Context, <P as Stored>::At<'a>) -> Result<AnyHandle<'c>>;

impl<P: Stored> Functions<P, ()> {
    /// No functions at all.
    pub const NONE: Self = Self::with_cached(|_, _| ());
}

impl<P: Stored, C> Functions<P, C> {
    /// No functions but `cached`.
    pub const fn with_cached(cached: for<'a> fn(&'a Context, P::At<'a>) -> C) -> Self {
        Self { verify: None, build: None, fold: None, cached }
    }
}

impl<P: Copyable + for<'a> Stored<At<'a>: Record<'a>>, C: Cached> Kind<P, C> {
    /// The last argument is always [`proof`](Self::proof).
    pub const fn new(declaration: Declaration, functions: Functions<P, C>, _: Covariance<P>) -> Self {
        let (search, hooks) = (Self::search, |kind: &'static Self| -> Box<dyn Hooks> { Box::new(kind) });
        Self { slot: SlotState::new(), search, hooks, declaration, functions, types: PhantomData }
    }
}

impl<P: Stored, C: Cached> Kind<P, C> {
    /// The kind, with its types erased.
    pub const fn erase(&'static self) -> AnyKind {
        AnyKind(self)
    }

    /// `value`, if its kind descends from this one.
    pub fn descendant<'c, R: RootMarker>(&self, value: AnyHandle<'c>) -> Option<Handle<'c, R>> {
        value.descriptor().descends_from_compiled(self.slot.number()).then(|| Handle::from_raw(value.raw()))
    }

    /// Casts a value that is known to be of this kind.
    pub fn own<'c, R: RootMarker>(&'static self, value: AnyHandle<'c>) -> Interned<'c, R, P, C> {
        self.cast(value).expect("a kind's functions are given values of that kind")
    }

    /// The parameters of a value that is known to be of this kind.
    pub fn params<'c>(&'static self, value: AnyHandle<'c>) -> P::At<'c> {
        Self::params_of(self.own::<AnyRoot>(value))
    }
}

/// A [`Kind`] with its types erased. It gives no way to make a value, so no outside code can get around a builder.
#[derive(Clone, Copy)]
pub struct AnyKind(pub(crate) &'static dyn ErasedKind);

pub(crate) trait ErasedKind: Sync {
    fn parts(&self) -> (&SlotState, &Declaration);

    fn hooks(&'static self) -> Box<dyn Hooks>;
}

impl<P: Stored, C: Cached> ErasedKind for Kind<P, C> {
    fn parts(&self) -> (&SlotState, &Declaration) {
        (&self.slot, &self.declaration)
    }

    fn hooks(&'static self) -> Box<dyn Hooks> {
        (self.hooks)(self)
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
