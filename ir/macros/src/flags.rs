//! `#[flags]`: an enum of bits becomes a `bitflags` type that is a parameter.

use crate::{
    param::keywords,
    syntax::{check_attributes, docs, key, set, snake_case, unknown},
};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::{Error, Expr, ExprLit, ItemEnum, Lit, LitStr, Result, parse::Parser};

pub fn expand(args: TokenStream, item: &ItemEnum) -> Result<TokenStream> {
    let mut separator = None;
    syn::meta::parser(|meta| match &*key(&meta) {
        "separator" => set(&mut separator, &meta),
        _ => Err(unknown(&meta, "`separator`")),
    })
    .parse2(args)?;
    declare(item, separator.as_ref())
}

pub fn declare(item: &ItemEnum, separator: Option<&LitStr>) -> Result<TokenStream> {
    let ItemEnum { vis, ident: name, .. } = item;
    if let Some(separator) = separator.filter(|separator| !matches!(separator.value().trim(), "," | "|")) {
        return Err(Error::new_spanned(separator, "the separator is `,` or `|`, with any spaces"));
    }
    let separator = separator.map_or(" | ".into(), LitStr::value);
    let variants: Vec<_> = item.variants.iter().collect();

    let (mut flags, mut constants, mut used) = (Vec::new(), quote!(), 0u64);
    for (variant, (keyword, _)) in variants.iter().zip(keywords(&variants, &["keyword"])?) {
        check_attributes(&variant.attrs, &["param"])?;
        let bits = match &variant.discriminant {
            None => 1u64.checked_shl(u64::BITS - used.leading_zeros()),
            Some((_, Expr::Lit(ExprLit { lit: Lit::Int(bits), .. }))) => bits.base10_parse().ok(),
            Some(_) => None,
        };
        let Some(bits) = bits.filter(|&bits| bits != 0 && variant.fields.is_empty() && keyword != "none") else {
            let message =
                "a flag has no fields, is not called `none`, and takes the next bit or a non-zero `u64` literal";
            return Err(Error::new_spanned(variant, message));
        };
        used |= bits;
        let constant = format_ident!("{}", snake_case(&variant.ident).to_uppercase(), span = variant.ident.span());
        let (docs, value) = (docs(&variant.attrs, &format!("`{keyword}`")), Literal::u64_unsuffixed(bits));
        constants.extend(quote!(#docs const #constant = #value;));
        flags.push((bits.count_ones(), quote!((#keyword, Self::#constant))));
    }
    flags.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let flags = flags.into_iter().map(|(_, entry)| entry);
    let (attrs, bits) = (&item.attrs, if u32::try_from(used).is_ok() { quote!(u32) } else { quote!(u64) });
    let (set, mark) = (quote!(<Self as ::irkind::__private::FlagSet>), separator.trim());

    Ok(quote! {
        ::irkind::__private::bitflags::bitflags! {
            #(#attrs)*
            #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
            #vis struct #name: #bits { #constants }
        }

        impl ::irkind::__private::FlagSet for #name {
            const KEYWORDS: &'static [(&'static str, Self)] = &[#(#flags),*];
            const SEPARATOR: &'static str = #separator;
        }

        impl<'c> ::irkind::Param<'c> for #name {
            type At<'b> = Self;
            const ABSENT: ::core::option::Option<Self> = ::core::option::Option::Some(Self::empty());

            #[inline]
            fn hash(this: Self, hasher: &mut ::irkind::KeyHasher) {
                ::irkind::Param::hash(this.bits(), hasher)
            }

            #[inline]
            fn same(this: Self, other: Self) -> bool {
                this == other
            }

            fn visit(_: Self, _: &mut impl ::core::ops::FnMut(::irkind::AnyHandle<'c>)) {}

            fn copy<'b>(this: Self, _: &::irkind::Copier<'b>) -> ::irkind::Result<Self> {
                #set::checked(this)
            }

            fn to_data(this: Self) -> ::irkind::Data<'c> {
                #set::reflect(this)
            }

            fn from_data(data: &'c ::irkind::Data<'c>, arena: &'c ::irkind::Arena) -> ::irkind::Result<Self> {
                #set::construct(data, arena)
            }
        }

        impl<'c> ::irkind::Text<'c> for #name {
            const EDGES: ::irkind::Edges = ::irkind::Edges::WORD.continuing(#mark);

            fn print(this: Self, printer: &mut ::irkind::Printer<'c>) {
                #set::print_keywords(this, printer)
            }

            fn parse(parser: &mut ::irkind::Parser<'c>) -> ::core::result::Result<Self, ::irkind::ParseError> {
                #set::parse_keywords(parser)
            }
        }
    })
}
