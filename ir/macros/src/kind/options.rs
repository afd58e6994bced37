//! The options of `#[attr_def]` and `#[type_def]`.

use crate::{
    fields::TextDefaults,
    flags::FlagOptions,
    guard::Guards,
    syntax::{extend, key, set, unknown},
};
use proc_macro2::TokenStream;
use syn::{
    Error, Expr, ExprClosure, LitStr, Path, Result, Token,
    parse::{Parse, ParseStream, Parser},
};

#[derive(Default)]
pub struct Options {
    pub dialect: Option<Path>,
    pub mnemonic: Option<LitStr>,
    pub supertype: Option<Path>,
    /// Aliases for the interfaces, which `guards` declares.
    pub implements: Vec<Path>,
    pub guards: Guards,
    pub verify: Option<Function>,
    pub verify_body: Option<Path>,
    pub build: Option<Path>,
    pub fold: Option<Path>,
    pub content: Option<Path>,
    pub reflect: Option<Path>,
    pub opaque: Option<LitStr>,
    pub format: Option<LitStr>,
    pub print: Option<Path>,
    pub parse: Option<Path>,
    pub continues: Option<LitStr>,
    pub spelled: Option<LitStr>,
    pub dispatch: Option<Path>,
    pub flags: FlagOptions,
    pub wrapped_if: Option<Expr>,
    pub alias: Option<Expr>,
    pub text: TextDefaults,
    /// Every option as it was written.
    given: Vec<Path>,
}

/// A function, by its name or written in place.
pub enum Function {
    Named(Path),
    Closure(ExprClosure),
}

impl Parse for Function {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        if input.peek(Token![|]) { input.parse().map(Self::Closure) } else { input.parse().map(Self::Named) }
    }
}

/// The options of any kind.
const FOR_ALL: &str = "dialect mnemonic supertype implements abstract dispatch";

/// The options that only a kind with values takes.
pub const FOR_VALUES: &str = "verify verify_body build fold content reflect opaque custom_get format print parse \
    stripped keys unchecked continues wrapped wrapped_if unprefixed spelled alias";

/// The options that only an enum of flags takes.
pub const FOR_FLAGS: &str = "flags separator quoted every_keyword";

impl Options {
    pub fn read(args: TokenStream) -> Result<Self> {
        let mut options = Self::default();
        syn::meta::parser(|meta| {
            options.given.push(meta.path.clone());
            match &*key(&meta) {
                "dialect" => set(&mut options.dialect, &meta),
                "mnemonic" => set(&mut options.mnemonic, &meta),
                "supertype" => set(&mut options.supertype, &meta),
                "implements" => extend(&mut options.implements, &meta),
                "verify" => set(&mut options.verify, &meta),
                "verify_body" => set(&mut options.verify_body, &meta),
                "build" => set(&mut options.build, &meta),
                "fold" => set(&mut options.fold, &meta),
                "content" => set(&mut options.content, &meta),
                "reflect" => set(&mut options.reflect, &meta),
                "opaque" => set(&mut options.opaque, &meta),
                "format" => set(&mut options.format, &meta),
                "print" => set(&mut options.print, &meta),
                "parse" => set(&mut options.parse, &meta),
                "continues" => set(&mut options.continues, &meta),
                "spelled" => set(&mut options.spelled, &meta),
                "dispatch" => set(&mut options.dispatch, &meta),
                "separator" | "quoted" | "every_keyword" => options.flags.read(&meta),
                "wrapped_if" => set(&mut options.wrapped_if, &meta),
                "alias" => set(&mut options.alias, &meta),
                "stripped" | "keys" => options.text.read(&meta),
                "unchecked" | "abstract" | "custom_get" | "wrapped" | "unprefixed" | "flags" => Ok(()),
                _ => Err(unknown(&meta, &format!("`{FOR_ALL} {FOR_VALUES} {FOR_FLAGS}`").replace(' ', "`, `"))),
            }
        })
        .parse2(args)?;
        options.implements.iter_mut().try_for_each(|path| options.guards.add(path))?;
        Ok(options)
    }

    pub fn has(&self, option: &str) -> bool {
        self.given.iter().any(|given| given.is_ident(option))
    }

    /// Fails at the first of `options` that was given.
    pub fn forbid(&self, options: &[&str], message: &str) -> Result<()> {
        let found = self.given.iter().find(|given| options.iter().any(|option| given.is_ident(option)));
        found.map_or(Ok(()), |given| Err(Error::new_spanned(given, message)))
    }
}
