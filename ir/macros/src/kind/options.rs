//! The options of `#[attr_def]` and `#[type_def]`.

use crate::syntax::{extend, key, set, unknown};
use proc_macro2::TokenStream;
use syn::{Error, LitStr, Path, Result, parse::Parser};

#[derive(Default)]
pub struct Options {
    pub dialect: Option<Path>,
    pub mnemonic: Option<LitStr>,
    pub supertype: Option<Path>,
    pub implements: Vec<Path>,
    pub verify: Option<Path>,
    pub verify_body: Option<Path>,
    pub build: Option<Path>,
    pub fold: Option<Path>,
    pub format: Option<LitStr>,
    pub print: Option<Path>,
    pub parse: Option<Path>,
    pub continues: Option<LitStr>,
    pub spelled: Option<LitStr>,
    pub dispatch: Option<Path>,
    pub separator: Option<LitStr>,
    /// Every option as it was written.
    given: Vec<Path>,
}

const KNOWN: &str = "`dialect`, `mnemonic`, `supertype`, `implements`, `abstract`, `verify`, `verify_body`, `build`, \
    `fold`, `custom_get`, `format`, `print`, `parse`, `continues`, `wrapped`, `unprefixed`, `spelled`, `dispatch`, \
    `flags`, `separator`";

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
                "format" => set(&mut options.format, &meta),
                "print" => set(&mut options.print, &meta),
                "parse" => set(&mut options.parse, &meta),
                "continues" => set(&mut options.continues, &meta),
                "spelled" => set(&mut options.spelled, &meta),
                "dispatch" => set(&mut options.dispatch, &meta),
                "separator" => set(&mut options.separator, &meta),
                "abstract" | "custom_get" | "wrapped" | "unprefixed" | "flags" => Ok(()),
                _ => Err(unknown(&meta, KNOWN)),
            }
        })
        .parse2(args)?;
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
