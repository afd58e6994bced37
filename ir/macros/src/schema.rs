//! The `Schema` of a declaration: its names, doc comments and types, as constants.

use crate::fields::Field;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Ident, Lifetime, Meta, Variant, ext::IdentExt};

/// That of a struct, a variant or a kind. `c` is the context's lifetime.
pub fn of_struct<'f>(
    name: &Ident,
    attrs: &[Attribute],
    fields: impl IntoIterator<Item = &'f Field>,
    c: &Lifetime,
) -> TokenStream {
    let members = fields.into_iter().map(|field| {
        let ty = field.checked(field.erased_type(c));
        let param = quote!(<#ty as ::irkind::Param>);
        let is_optional = if field.default.is_some() { quote!(true) } else { quote!(#param::ABSENT.is_some()) };
        member(&field.label(), &field.attrs, quote!(#param::SCHEMA), is_optional)
    });
    item(quote!(Struct), name, attrs, members)
}

/// That of an enum or of one flag, from each variant with its keyword and its own schema.
pub fn of_enum<'v>(
    name: &Ident,
    attrs: &[Attribute],
    variants: impl Iterator<Item = (&'v Variant, &'v str, TokenStream)>,
) -> TokenStream {
    let members = variants.map(|(variant, keyword, schema)| member(keyword, &variant.attrs, schema, quote!(false)));
    item(quote!(Enum), name, attrs, members)
}

fn item(
    form: TokenStream,
    name: &Ident,
    attrs: &[Attribute],
    members: impl Iterator<Item = TokenStream>,
) -> TokenStream {
    let (name, doc) = (name.unraw().to_string(), doc(attrs));
    quote!(::irkind::param::Schema::#form(#name, #doc, &[#(#members),*]))
}

fn member(name: &str, attrs: &[Attribute], schema: TokenStream, is_optional: TokenStream) -> TokenStream {
    let doc = doc(attrs);
    quote!(::irkind::param::Member { name: #name, doc: #doc, schema: #schema, is_optional: #is_optional })
}

fn doc(attrs: &[Attribute]) -> TokenStream {
    let lines = attrs.iter().filter_map(|attr| match &attr.meta {
        Meta::NameValue(line) if line.path.is_ident("doc") => Some(&line.value),
        _ => None,
    });
    let lines: Vec<_> = lines.collect();
    if lines.is_empty() { quote!("") } else { quote!(::core::concat!(#(#lines, "\n"),*)) }
}
