//! `#[flags]`: an enum of bits becomes a `bitflags` type that is a parameter.

use crate::{
    conversions,
    derive::{Options, keywords},
    repair, schema,
    syntax::{check_attributes, docs, key, set, snake_case, unknown},
};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::{Error, Expr, ExprLit, ItemEnum, Lit, LitStr, Result, meta::ParseNestedMeta, parse::Parser};

/// How a set of flags is written.
#[derive(Default)]
pub struct FlagOptions {
    separator: Option<LitStr>,
    is_quoted: bool,
    has_every_keyword: bool,
}

impl FlagOptions {
    pub fn read(&mut self, meta: &ParseNestedMeta<'_>) -> Result<()> {
        match &*key(meta) {
            "separator" => set(&mut self.separator, meta)?,
            "quoted" => self.is_quoted = true,
            "every_keyword" => self.has_every_keyword = true,
            _ => return Err(unknown(meta, "`separator`, `quoted`, `every_keyword`")),
        }
        Ok(())
    }
}

pub fn expand(args: TokenStream, item: &mut ItemEnum) -> Result<TokenStream> {
    let mut options = FlagOptions::default();
    syn::meta::parser(|meta| options.read(&meta)).parse2(args)?;
    declare(item, &options)
}

/// The flags type and its traits. A kind that is declared by an enum of `flags` also calls this.
pub fn declare(item: &mut ItemEnum, options: &FlagOptions) -> Result<TokenStream> {
    let provided = ["Clone", "Copy", "PartialEq", "Eq", "Hash", "Debug", "Default", "Param"];
    let derives = repair::needless_derives(&item.ident, &mut item.attrs, &provided);
    let (separator, &FlagOptions { is_quoted, has_every_keyword, .. }) = (options.separator.as_ref(), options);
    let ItemEnum { vis, ident: name, .. } = &*item;
    if let Some(separator) = separator.filter(|separator| !matches!(separator.value().trim(), "," | "|")) {
        return Err(Error::new_spanned(separator, "the separator is `,` or `|`, with any spaces"));
    }
    let separator = separator.map_or(" | ".into(), LitStr::value);
    let options = Options::read(&item.attrs, &["keywords", "no_conversions"])?;
    let keywords = keywords(&options, &item.variants, &["keyword"])?;

    let (mut flags, mut empty) = (Vec::new(), None);
    let (mut constants, mut used) = (quote!(), 0u64);
    for (variant, (keyword, _)) in item.variants.iter().zip(&keywords) {
        check_attributes(&variant.attrs, &["param"])?;
        let bits = match &variant.discriminant {
            None => 1u64.checked_shl(u64::BITS - used.leading_zeros()),
            Some((_, Expr::Lit(ExprLit { lit: Lit::Int(bits), .. }))) => bits.base10_parse().ok(),
            Some(_) => None,
        };
        let Some(bits) = bits.filter(|_| variant.fields.is_empty()) else {
            return Err(Error::new_spanned(variant, "a flag has no fields, and takes the next bit or a `u64` literal"));
        };
        if keyword.contains(separator.trim()) || keyword.trim() != keyword {
            return Err(Error::new_spanned(variant, "a flag's keyword holds no separator, and no space at either end"));
        }
        used |= bits;
        let constant = format_ident!("{}", snake_case(&variant.ident).to_uppercase(), span = variant.ident.span());
        let (docs, value) = (docs(&variant.attrs, &format!("`{keyword}`")), Literal::u64_unsuffixed(bits));
        constants.extend(quote!(#docs const #constant = #value;));
        let entry = quote!((#keyword, Self::#constant));
        match bits {
            0 if empty.is_none() => empty = Some(keyword.as_str()),
            _ => flags.push((bits.count_ones(), entry)),
        }
    }
    if let Some(index) = keywords.iter().position(|(keyword, _)| empty.is_none() && keyword == "none") {
        return Err(Error::new_spanned(
            &item.variants[index],
            "`none` is the empty set, so give this flag the value 0",
        ));
    }
    let empty = empty.unwrap_or("none");
    if !has_every_keyword {
        // Printing tries the keywords in order, so a group must come before the flags that it stands for.
        flags.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    }
    let flags = flags.into_iter().map(|(_, entry)| entry);
    let attrs = item.attrs.iter().filter(|attr| !attr.path().is_ident("param") && !attr.path().is_ident("repr"));
    let bits =
        conversions::repr(&item.attrs).unwrap_or(if u32::try_from(used).is_ok() { quote!(u32) } else { quote!(u64) });
    let conversions = (!options.has("no_conversions")).then(|| conversions::of_flags(name, &bits));
    let (set, mark) = (quote!(<Self as ::irkind::__private::FlagSet>), if is_quoted { "" } else { separator.trim() });
    let variants = item
        .variants
        .iter()
        .zip(&keywords)
        .map(|(flag, (word, _))| (flag, &**word, quote!(::irkind::param::Schema::Any)));
    let schema = schema::of_enum(name, &item.attrs, variants);

    Ok(quote! {
        #derives
        ::irkind::__private::bitflags::bitflags! {
            #(#attrs)*
            #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
            #vis struct #name: #bits { #constants }
        }

        impl ::irkind::__private::FlagSet for #name {
            const KEYWORDS: &'static [(&'static str, Self)] = &[#(#flags),*];
            const SEPARATOR: &'static str = #separator;
            const EVERY_KEYWORD: bool = #has_every_keyword;
            const EMPTY: &'static str = #empty;
            const QUOTED: bool = #is_quoted;
        }

        #conversions

        impl<'c> ::irkind::Param<'c> for #name {
            type At<'b> = Self;
            const SCHEMA: ::irkind::param::Schema = ::irkind::param::Schema::List(|| #schema);
            const ABSENT: ::core::option::Option<Self> = ::core::option::Option::Some(Self::empty());

            #[inline]
            fn hash(this: Self, hasher: &mut ::irkind::param::KeyHasher) {
                ::irkind::Param::hash(this.bits(), hasher)
            }

            #[inline]
            fn same(this: Self, other: Self) -> bool {
                this == other
            }

            fn visit(_: Self, _: &mut impl ::core::ops::FnMut(::irkind::AnyHandle<'c>)) {}

            fn copy<'b>(this: Self, _: &::irkind::param::Copier<'b>) -> ::irkind::Result<Self> {
                #set::checked(this)
            }

            fn to_data(this: Self) -> ::irkind::Data<'c> {
                #set::reflect(this)
            }

            fn from_data(data: &'c ::irkind::Data<'c>, arena: &'c ::irkind::param::Arena) -> ::irkind::Result<Self> {
                #set::construct(data, arena)
            }
        }

        impl<'c> ::irkind::syntax::Text<'c> for #name {
            const EDGES: ::irkind::syntax::Edges = ::irkind::syntax::Edges::WORD.continuing(#mark);

            fn print(this: Self, printer: &mut ::irkind::Printer<'c>) {
                ::irkind::__private::print_flags(this, printer)
            }

            fn parse(parser: &mut ::irkind::Parser<'c>) -> ::core::result::Result<Self, ::irkind::ParseError> {
                ::irkind::__private::parse_flags(parser)
            }
        }
    })
}
