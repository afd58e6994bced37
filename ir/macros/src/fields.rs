//! The fields of a kind, a struct or a variant, as parameters.

use crate::syntax::{self, key, set, unknown};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::{
    Attribute, Expr, Ident, LitStr, Member, Path, Result, Type, ext::IdentExt, meta::ParseNestedMeta, spanned::Spanned,
};

#[derive(Clone)]
pub struct Field {
    pub member: Member,
    /// Its own name, or `value` for the only field of a tuple, or `value0` and so on.
    pub name: Ident,
    /// What generated code binds it to.
    pub local: Ident,
    pub ty: Type,
    pub attrs: Vec<Attribute>,
    pub default: Option<Expr>,
    pub text: TextOptions,
    pub body: Option<Attribute>,
}

/// What `#[text(..)]` says about a field.
#[derive(Clone, Default)]
pub struct TextOptions {
    /// The module whose `print` and `parse` handle the field.
    pub with: Option<Path>,
    /// The module that handles each item of an option or a slice.
    pub each: Option<Path>,
    key: Option<LitStr>,
    pub is_stripped: Option<bool>,
    pub is_list: bool,
    pub is_required: bool,
    pub is_suffix: bool,
}

/// What a declaration says about the text of all its fields.
#[derive(Default)]
pub struct TextDefaults {
    is_stripped: bool,
    keys: Option<LitStr>,
}

impl TextDefaults {
    /// Reads the option `stripped` or `keys`.
    pub fn read(&mut self, meta: &ParseNestedMeta<'_>) -> Result<()> {
        if key(meta) == "stripped" {
            self.is_stripped = true;
            return Ok(());
        }
        set(&mut self.keys, meta)?;
        let unknown = self.keys.as_ref().filter(|keys| keys.value() != "camelCase");
        unknown.map_or(Ok(()), |keys| Err(syn::Error::new_spanned(keys, "expected \"camelCase\"")))
    }
}

impl TextOptions {
    fn read(&mut self, meta: &ParseNestedMeta<'_>) -> Result<()> {
        match &*key(meta) {
            "with" => set(&mut self.with, meta)?,
            "each" => set(&mut self.each, meta)?,
            "key" => set(&mut self.key, meta).and_then(|()| self.key.iter().try_for_each(syntax::check_word))?,
            "stripped" => self.is_stripped = Some(true),
            "qualified" => self.is_stripped = Some(false),
            "list" => self.is_list = true,
            "required" => self.is_required = true,
            "suffix" => self.is_suffix = true,
            _ => {
                return Err(unknown(
                    meta,
                    "`with`, `each`, `key`, `stripped`, `qualified`, `list`, `required`, `suffix`",
                ));
            }
        }
        let is_own = self.each.is_some() || self.is_list;
        if self.with.is_some() && is_own || self.is_suffix && (is_own || self.with.is_some()) {
            return Err(meta.error("`with` and `suffix` each decide the whole text, so this option cannot join them"));
        }
        Ok(())
    }
}

pub fn parse(fields: &syn::Fields, defaults: &TextDefaults) -> Result<Vec<Field>> {
    let parse = |(index, (field, member)): (usize, (&syn::Field, Member))| {
        check_borrowed(&field.ty)?;
        let unnamed = || if fields.len() == 1 { format_ident!("value") } else { format_ident!("value{index}") };
        let mut parsed = Field {
            member,
            name: field.ident.clone().unwrap_or_else(unnamed),
            local: format_ident!("__field{index}"),
            ty: field.ty.clone(),
            attrs: field.attrs.clone(),
            default: None,
            text: TextOptions::default(),
            body: None,
        };
        for attr in &field.attrs {
            if attr.path().is_ident("default") {
                if parsed.default.replace(attr.parse_args()?).is_some() {
                    return Err(syn::Error::new_spanned(attr, "the default is given twice"));
                }
            } else if attr.path().is_ident("param") {
                return Err(syn::Error::new_spanned(attr, "`#[param(..)]` goes on the type or a variant"));
            } else if attr.path().is_ident("body") {
                parsed.body = Some(attr.clone());
            } else if attr.path().is_ident("text") {
                attr.parse_nested_meta(|meta| parsed.text.read(&meta))?;
            }
        }
        parsed.text.is_stripped.get_or_insert(defaults.is_stripped);
        if defaults.keys.is_some() && parsed.text.key.is_none() {
            parsed.text.key = Some(LitStr::new(&syntax::camel_case(&parsed.label()), parsed.name.span()));
        }
        Ok(parsed)
    };
    fields.iter().zip(fields.members()).enumerate().map(parse).collect()
}

/// Traits decide what may be a parameter. This only gives the commonest mistakes one error in place of several.
fn check_borrowed(ty: &Type) -> Result<()> {
    let message = "a parameter is borrowed from the context: use `&'c str`, `&'c [T]`, or `Owned<'c, T>` for any other";
    let is_owner = |name: &Ident| name == "String" || name == "Vec" || name == "Box";
    match ty {
        Type::Path(path) if path.path.segments.first().is_some_and(|first| is_owner(&first.ident)) => {
            Err(syn::Error::new_spanned(ty, message))
        }
        _ => Ok(()),
    }
}

/// `Path { member: local, .. }`, which serves as a pattern and as an expression. It names every field.
pub fn pattern<'f>(path: &TokenStream, fields: impl IntoIterator<Item = &'f Field>) -> TokenStream {
    let bindings = fields.into_iter().map(|Field { member, local, .. }| quote!(#member: #local));
    quote!(#path { #(#bindings),* })
}

impl Field {
    pub fn label(&self) -> String {
        self.name.unraw().to_string()
    }

    /// Its name in the text, as a key of `struct(..)` or the keyword of `flag(..)`.
    pub fn key(&self) -> String {
        self.text.key.as_ref().map_or_else(|| self.label(), LitStr::value)
    }

    /// Whether `params` in a format stands for it.
    pub fn is_in_params(&self) -> bool {
        self.body.is_none() && !self.text.is_suffix
    }

    /// Whether its type is written as an `Option`.
    pub fn is_option(&self) -> bool {
        matches!(&self.ty, Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == "Option"))
    }

    /// Its default, if it has one. `ctx` is the context, for a default that is a closure.
    pub fn default_in(&self, ctx: impl ToTokens) -> Option<TokenStream> {
        self.default.as_ref().map(|default| match default {
            Expr::Closure(make) => quote!(::irkind::__private::default_in(#ctx, #make)),
            value => quote!(#value),
        })
    }

    pub fn needs_context(&self) -> bool {
        matches!(self.default, Some(Expr::Closure(_)))
    }

    /// An `Option` of what it is when text leaves it out. It may use the context `__ctx`.
    pub fn text_fallback(&self) -> TokenStream {
        let (ty, param) = (&self.ty, self.as_param());
        match self.default_in(quote!(__ctx)) {
            _ if self.text.is_required => quote!(::core::option::Option::None),
            Some(default) => quote!(::core::option::Option::<#ty>::Some(#default)),
            None => quote!(#param::ABSENT),
        }
    }

    pub fn docs(&self) -> TokenStream {
        syntax::docs(&self.attrs, &format!("The `{}` parameter.", self.label()))
    }

    /// The type as a `Param`. Errors about it point at the type.
    pub fn as_param(&self) -> TokenStream {
        let ty = &self.ty;
        quote_spanned!(ty.span()=> <#ty as ::irkind::Param>)
    }

    /// An `Option` of what it is when reflection leaves it out. Reflection has no context to make a default in.
    pub fn fallback(&self) -> TokenStream {
        let (ty, param) = (&self.ty, self.as_param());
        match &self.default {
            _ if self.needs_context() => quote!(::core::option::Option::None),
            Some(default) => quote!(::core::option::Option::<#ty>::Some(#default)),
            None => quote!(#param::ABSENT),
        }
    }
}
