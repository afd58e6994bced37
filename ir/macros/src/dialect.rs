//! `#[dialect]` and `#[extension]`. A dialect is an extension with a name and kinds.

use crate::syntax::{check_unit, check_word, extend, key, required, set, unknown};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{
    Error, Expr, ItemStruct, LitStr, Path, Result, Token,
    parse::{Parse, ParseStream, Parser},
    punctuated::Punctuated,
};

/// `Interface for Kind`
struct Attachment(Path, Path);

impl Parse for Attachment {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (interface, _, kind) = (input.parse()?, input.parse::<Token![for]>()?, input.parse()?);
        Ok(Self(interface, kind))
    }
}

/// An entry of `interfaces(..)`, which may have a `#[cfg(..)]` before it.
struct DialectInterface(Vec<syn::Attribute>, Path);

impl Parse for DialectInterface {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        Ok(Self(input.call(syn::Attribute::parse_outer)?, input.parse()?))
    }
}

pub fn extension(args: TokenStream, item: &ItemStruct) -> Result<TokenStream> {
    declare_extension(Punctuated::<Attachment, Token![,]>::parse_terminated.parse2(args)?, item)
}

fn declare_extension(attachments: impl IntoIterator<Item = Attachment>, item: &ItemStruct) -> Result<TokenStream> {
    check_unit(item)?;
    if !item.generics.params.is_empty() {
        return Err(Error::new_spanned(&item.generics, "a dialect or an extension has no generic parameters"));
    }
    let (name, private) = (&item.ident, quote!(::irkind::__private));
    let (interfaces, kinds): (Vec<_>, Vec<_>) = attachments.into_iter().map(|each| (each.0, each.1)).unzip();
    Ok(quote! {
        #item

        impl ::irkind::hierarchy::Extension for #name {
            fn attachments() -> ::std::vec::Vec<#private::Attachment> {
                ::std::vec![#(
                    #private::Attachment::new::<#kinds<'static>>(<#interfaces<'static>>::__model::<#kinds<'static>, Self>())
                ),*]
            }
        }

        #(impl #private::Registered<#interfaces<'static>, #name> for #kinds<'_> {})*
    })
}

pub fn dialect(args: TokenStream, item: &ItemStruct) -> Result<TokenStream> {
    let (mut label, mut syntax, mut attachments) = (None::<LitStr>, None::<Expr>, Vec::new());
    let (mut partial, mut interfaces) = (None, Vec::new());
    let [mut kinds, mut dependencies]: [Vec<Path>; 2] = Default::default();
    syn::meta::parser(|meta| match &*key(&meta) {
        "name" => set(&mut label, &meta),
        "kinds" => extend(&mut kinds, &meta),
        "depends" => extend(&mut dependencies, &meta),
        "attach" => extend(&mut attachments, &meta),
        "interfaces" => extend(&mut interfaces, &meta),
        "syntax" => set(&mut syntax, &meta),
        "partial" => {
            partial = Some(quote!(__dialect.partial();));
            Ok(())
        }
        _ => Err(unknown(&meta, "`name`, `kinds`, `depends`, `attach`, `interfaces`, `syntax`, `partial`")),
    })
    .parse2(args)?;
    let label = required(label, "name = \"name\"")?;
    check_word(&label)?;
    if label.value().contains('.') {
        return Err(Error::new_spanned(label, "a dialect's name has no `.`"));
    }

    let (name, private, syntax) = (&item.ident, quote!(::irkind::__private), syntax.iter());
    let interfaces = interfaces
        .iter()
        .map(|DialectInterface(attrs, path)| quote!(#(#attrs)* __dialect.interface::<dyn #path, Self>(&Self {});));
    let extension = declare_extension(attachments, item)?;
    Ok(quote! {
        #extension

        impl ::irkind::Dialect for #name {
            const NAME: &'static str = #label;

            fn slot() -> &'static #private::Slot<Self, #private::DialectInfo> {
                static SLOT: #private::Slot<#name, #private::DialectInfo> = #private::Slot::new();
                &SLOT
            }

            fn declare(__dialect: &mut #private::DialectInfo) {
                __dialect.kinds(const { &[#(<#kinds<'static> as #private::Declared>::STATIC),*] });
                #(__dialect.dependency::<#dependencies>();)*
                #(#interfaces)*
                #(__dialect.syntax(&#syntax);)*
                #partial
            }
        }

        #(impl #private::Lists<#kinds<'static>> for #name {})*
    })
}
