//! The fields of a kind, a struct or a variant, as parameters.

use crate::syntax::{self, key, set, unknown};
use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::{Attribute, Expr, Ident, Member, Path, Result, Type, ext::IdentExt, spanned::Spanned};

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
    /// The module with its `print` and `parse`.
    pub text: Option<Path>,
    pub body: Option<Attribute>,
}

pub fn parse(fields: &syn::Fields) -> Result<Vec<Field>> {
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
            text: None,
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
                attr.parse_nested_meta(|meta| match &*key(&meta) {
                    "with" => set(&mut parsed.text, &meta),
                    _ => Err(unknown(&meta, "`with`")),
                })?;
            }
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

    pub fn docs(&self) -> TokenStream {
        syntax::docs(&self.attrs, &format!("The `{}` parameter.", self.label()))
    }

    /// The type as a `Param`. Errors about it point at the type.
    pub fn as_param(&self) -> TokenStream {
        let ty = &self.ty;
        quote_spanned!(ty.span()=> <#ty as ::irkind::Param>)
    }

    /// An `Option` of what it is when it is left out.
    pub fn fallback(&self) -> TokenStream {
        let (ty, param) = (&self.ty, self.as_param());
        self.default
            .as_ref()
            .map_or(quote!(#param::ABSENT), |default| quote!(::core::option::Option::<#ty>::Some(#default)))
    }
}
