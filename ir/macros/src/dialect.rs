//! `#[dialect]` and `#[extension]`. A dialect is an extension with a name and kinds.

use crate::{
    guard::Guards,
    syntax::{check_unit, check_word, extend, key, required, set, unknown},
};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};
use syn::{
    Error, Expr, Ident, ItemStruct, LitStr, Path, Result, Token,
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
    let (mut interfaces, mut kinds): (Vec<_>, Vec<_>) = attachments.into_iter().map(|each| (each.0, each.1)).unzip();
    let mut guards = Guards::default();
    interfaces.iter_mut().chain(&mut kinds).try_for_each(|path| guards.add(path))?;
    let impls = guards.around(quote! {
        impl ::irkind::hierarchy::Extension for #name {
            fn attachments() -> ::std::vec::Vec<#private::Attachment> {
                ::std::vec![#(
                    #private::Attachment::new::<#kinds<'static>>(<#interfaces<'static>>::__model::<#kinds<'static>, Self>())
                ),*]
            }
        }

        #(impl #private::Registered<#interfaces<'static>, #name> for #kinds<'_> {})*
    });
    Ok(quote!(#item #impls))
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
    let (mut guards, mut listed) = (Guards::default(), HashSet::new());
    if let Some(again) = kinds.iter().find(|kind| !listed.insert(kind.to_token_stream().to_string())) {
        return Err(Error::new_spanned(again, "this kind is listed twice; remove one"));
    }
    kinds.iter_mut().try_for_each(|kind| guards.add(kind))?;
    let unique_names = check_names(&kinds);
    let impls = guards.around(quote! {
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
        #unique_names
    });
    Ok(quote!(#extension #impls))
}

/// The constant of the kind `name` that [`check_names`] reads: a hash of its root and its mnemonic, and the error for
/// when an earlier kind of its dialect has the same.
pub fn name_key(root: &TokenStream, mnemonic: &LitStr, name: &Ident) -> TokenStream {
    let mnemonic = mnemonic.value();
    // Zero marks a free bucket. This hasher has no random seed.
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((root.to_string(), &mnemonic)).max(1);
    let message = format!("another kind of this dialect has the mnemonic \"{mnemonic}\"; give `{name}` one of its own");
    quote!(impl #name<'_> { #[doc(hidden)] pub const __NAME: (::core::primitive::u64, &'static ::core::primitive::str) = (#hash, #message); })
}

/// A constant that fails to compile if two of `kinds` have one name. The compiler evaluates constants slowly, so it
/// fills a hash table and does not compare all pairs.
fn check_names(kinds: &[Path]) -> TokenStream {
    let buckets = 2 * kinds.len() + 2;
    quote! {
        const _: () = {
            let mut __table = [0; #buckets];
            let mut __rest: &[(::core::primitive::u64, &::core::primitive::str)] = &[#(#kinds::__NAME),*];
            while let [(__hash, __message), __others @ ..] = __rest {
                let mut __bucket = *__hash as ::core::primitive::usize % #buckets;
                while __table[__bucket] != 0 {
                    ::core::assert!(__table[__bucket] != *__hash, "{}", *__message);
                    __bucket = (__bucket + 1) % #buckets;
                }
                (__table[__bucket], __rest) = (*__hash, __others);
            }
        };
    }
}
