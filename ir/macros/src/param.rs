//! `#[derive(Param)]`, whose `Param` half also serves a kind's own parameters.

use crate::{
    fields::{self, Field, pattern},
    format::Format,
    syntax::{check_word, key, lifetime, only_lifetime, set, snake_case, substitute, unknown},
};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, Data, DeriveInput, Error, Ident, Lifetime, LitStr, Path, Result};

/// A struct, or one variant of an enum.
pub struct Shape {
    pub path: TokenStream,
    pub keyword: Option<String>,
    pub fields: Vec<Field>,
}

#[derive(Default)]
struct Options {
    format: Option<LitStr>,
    keyword: Option<LitStr>,
    print: Option<Path>,
    parse: Option<Path>,
    no_text: bool,
}

impl Options {
    fn read(attrs: &[Attribute], allowed: &[&str]) -> Result<Self> {
        let mut options = Self::default();
        for attr in attrs.iter().filter(|attr| attr.path().is_ident("param")) {
            attr.parse_nested_meta(|meta| match &*key(&meta) {
                key if !allowed.contains(&key) => Err(unknown(&meta, &format!("`{}`", allowed.join("`, `")))),
                "format" => set(&mut options.format, &meta),
                "keyword" => set(&mut options.keyword, &meta),
                "print" => set(&mut options.print, &meta),
                "parse" => set(&mut options.parse, &meta),
                _ => {
                    options.no_text = true;
                    Ok(())
                }
            })?;
        }
        Ok(options)
    }
}

/// The hand-written `print` and `parse`, which come together and rule out a format.
pub fn text_functions(
    print: Option<Path>,
    parse: Option<Path>,
    format: Option<&LitStr>,
) -> Result<Option<(Path, Path)>> {
    match (print, parse, format) {
        (None, None, _) => Ok(None),
        (Some(print), Some(parse), None) => Ok(Some((print, parse))),
        (_, _, Some(format)) => Err(Error::new_spanned(format, "give either a `format`, or `print` and `parse`")),
        (print, parse, None) => Err(Error::new_spanned(print.or(parse), "`print` and `parse` must be given together")),
    }
}

/// The keyword of each variant, and its format.
pub fn keywords(variants: &[&syn::Variant], allowed: &[&str]) -> Result<Vec<(String, Option<LitStr>)>> {
    let mut keywords: Vec<(String, _)> = Vec::new();
    for variant in variants {
        let Options { keyword, format, .. } = Options::read(&variant.attrs, allowed)?;
        let keyword = keyword.unwrap_or_else(|| LitStr::new(&snake_case(&variant.ident), variant.ident.span()));
        check_word(&keyword)?;
        if keywords.iter().any(|known| known.0 == keyword.value()) {
            return Err(Error::new(keyword.span(), format!("two variants have the keyword `{}`", keyword.value())));
        }
        keywords.push((keyword.value(), format));
    }
    Ok(keywords)
}

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let (name, declared) = (&input.ident, only_lifetime(&input.generics)?);
    let is_struct = matches!(input.data, Data::Struct(_));
    let options = Options::read(&input.attrs, &["format", "print", "parse", "no_text"][usize::from(!is_struct)..])?;
    if options.no_text && (options.format.is_some() || options.print.is_some()) {
        return Err(Error::new_spanned(name, "give it either `no_text` or a text"));
    }
    let functions = text_functions(options.print, options.parse, options.format.as_ref())?;
    let mut shapes = Vec::new();
    let mut formats = Vec::new();
    match &input.data {
        Data::Struct(data) => {
            shapes.push(Shape { path: quote!(#name), keyword: None, fields: fields::parse(&data.fields)? });
            formats.push(options.format);
        }
        Data::Enum(data) if !data.variants.is_empty() => {
            let variants: Vec<_> = data.variants.iter().collect();
            for (variant, (keyword, format)) in variants.iter().zip(keywords(&variants, &["keyword", "format"])?) {
                let (ident, fields) = (&variant.ident, fields::parse(&variant.fields)?);
                shapes.push(Shape { path: quote!(#name::#ident), keyword: Some(keyword), fields });
                formats.push(format);
            }
        }
        _ => return Err(Error::new_spanned(name, "a parameter is a struct, or an enum with a variant")),
    }
    if let Some(body) = shapes.iter().flat_map(|shape| &shape.fields).find_map(|field| field.body.as_ref()) {
        return Err(Error::new_spanned(body, "only a kind can have a body"));
    }

    // Types are also written where there is no `Self`.
    for Field { ty, .. } in shapes.iter_mut().flat_map(|shape| &mut shape.fields) {
        *ty =
            syn::parse2(substitute(quote!(#ty), &mut |ident, _| (ident == "Self").then(|| quote!(#name<#declared>))))?;
    }

    let param = implement(name, declared.as_ref(), &shapes);
    if options.no_text {
        return Ok(param);
    }
    let c = declared.clone().unwrap_or_else(|| lifetime("'c"));
    let Text { mut print, mut parse, edges, assertions } = match functions {
        Some((print, parse)) => {
            Text { print: quote!(#print(__this, __printer)), parse: quote!(#parse(__parser)), ..Text::default() }
        }
        None => formatted(&shapes, &formats, &c)?,
    };
    // Only a type with a lifetime can hold itself.
    if declared.is_some() {
        (print, parse) =
            (quote!(__printer.nested(|__printer| { #print })), quote!(__parser.nested(|__parser| { #parse })));
    }
    Ok(quote! {
        #param
        #assertions
        #[automatically_derived]
        impl<#c> ::irkind::Text<#c> for #name<#declared> {
            const EDGES: ::irkind::Edges = ::irkind::Edges::UNKNOWN #(.or(#edges))*;

            fn print(__this: Self, __printer: &mut ::irkind::Printer<#c>) {
                #print
            }

            fn parse(__parser: &mut ::irkind::Parser<#c>) -> ::core::result::Result<Self, ::irkind::ParseError> {
                #parse
            }
        }
    })
}

/// The bodies of `print` and `parse`, and what goes with them.
#[derive(Default)]
struct Text {
    print: TokenStream,
    parse: TokenStream,
    /// Of each form that the text takes.
    edges: Vec<TokenStream>,
    assertions: TokenStream,
}

fn formatted(shapes: &[Shape], formats: &[Option<LitStr>], c: &Lifetime) -> Result<Text> {
    let (mut arms, mut parse, mut edges, mut assertions) = (quote!(), quote!(), Vec::new(), quote!());
    for (shape, format) in shapes.iter().zip(formats) {
        let format = Format::new(format.as_ref(), &shape.fields, false)?;
        let (pattern, print, fields) = (pattern(&shape.path, &shape.fields), format.print(), format.parse());
        let (value, own) = (quote!(#fields ::core::result::Result::Ok(#pattern)), format.edges(true, c));
        assertions.extend(format.assertions(c));
        let Some(keyword) = &shape.keyword else {
            return Ok(Text {
                print: quote!(let #pattern = __this; #print),
                parse: value,
                edges: vec![own],
                assertions,
            });
        };
        let head = if format.is_bracketed() { keyword.clone() } else { format!("{keyword} ") };
        arms.extend(quote!(#pattern => { __printer.write(#head); #print }));
        parse.extend(quote!(if __parser.eat(#keyword) { #value } else));
        edges.push(quote!(::irkind::Edges::WORD.or(#own.last())));
    }
    let keywords = shapes.iter().map(|shape| &shape.keyword);
    let parse = quote!(#parse { ::core::result::Result::Err(__parser.expected_one_of(&[#(#keywords),*])) });
    Ok(Text { print: quote!(match __this { #arms }), parse, edges, assertions })
}

/// `impl Param`.
pub fn implement(name: &Ident, declared: Option<&Lifetime>, shapes: &[Shape]) -> TokenStream {
    let c = declared.cloned().unwrap_or_else(|| lifetime("'c"));
    let at = declared.map(|_| lifetime("'__b"));
    let [mut hash, mut same, mut visit, mut copy, mut to_data, mut from_data] = std::array::from_fn(|_| quote!());
    for (index, Shape { path, keyword, fields }) in shapes.iter().enumerate() {
        let this = pattern(path, fields);
        let (params, labels): (Vec<_>, Vec<_>) = fields.iter().map(|field| (field.as_param(), field.label())).unzip();
        let (members, locals): (Vec<_>, Vec<_>) = fields.iter().map(|field| (&field.member, &field.local)).unzip();
        let others: Vec<_> = locals.iter().map(|local| format_ident!("{local}_other")).collect();
        let (positions, fallbacks) = (0..fields.len(), fields.iter().map(Field::fallback));

        let tag = keyword.as_ref().map(|_| quote!(::core::hash::Hasher::write_usize(__hasher, #index);));
        hash.extend(quote!(#this => { #tag #(#params::hash(#locals, __hasher);)* }));
        same.extend(quote!((#this, #path { #(#members: #others),* }) => #(#params::same(#locals, #others) &&)* true,));
        visit.extend(quote!(#this => { #(#params::visit(#locals, __visit);)* }));
        copy.extend(quote!(#this => #path { #(#members: #params::copy(#locals, __to)?),* },));

        let record = quote!(::irkind::Data::Record(::std::vec![#((#labels, #params::to_data(#locals))),*]));
        let read = quote! {
            let __fields = ::irkind::__private::Fields::new(__data, &[#(#labels),*], __arena)?;
            ::core::result::Result::Ok(#path { #(#members: __fields.get(#positions, #fallbacks)?),* })
        };
        to_data.extend(match keyword {
            None => quote!(#this => #record,),
            Some(keyword) if fields.is_empty() => quote!(#this => ::irkind::Data::Str(#keyword),),
            Some(keyword) => quote!(#this => ::irkind::Data::Record(::std::vec![(#keyword, #record)]),),
        });
        from_data.extend(match keyword {
            None => read,
            Some(keyword) => {
                quote!(if let ::core::option::Option::Some((#keyword, __data)) = __data.variant() { #read } else)
            }
        });
    }
    let keywords: Vec<_> = shapes.iter().filter_map(|shape| shape.keyword.as_deref()).collect();
    if !keywords.is_empty() {
        let wanted = format!("one of `{}`", keywords.join("`, `"));
        from_data.extend(quote!({ ::core::result::Result::Err(__data.mismatch(#wanted)) }));
    }
    if shapes.len() > 1 {
        same.extend(quote!(_ => false,));
    }
    quote! {
        #[automatically_derived]
        impl<#c> ::irkind::Param<#c> for #name<#declared> {
            type At<'__b> = #name<#at>;

            #[inline]
            fn hash(__this: Self, __hasher: &mut ::irkind::KeyHasher) {
                match __this { #hash }
            }

            #[inline]
            fn same(__this: Self, __other: Self) -> bool {
                match (__this, __other) { #same }
            }

            #[inline]
            fn visit(__this: Self, __visit: &mut impl ::core::ops::FnMut(::irkind::AnyHandle<#c>)) {
                match __this { #visit }
            }

            #[inline]
            fn copy<'__b>(__this: Self, __to: &::irkind::Copier<'__b>) -> ::irkind::Result<#name<#at>> {
                ::core::result::Result::Ok(match __this { #copy })
            }

            fn to_data(__this: Self) -> ::irkind::Data<#c> {
                match __this { #to_data }
            }

            fn from_data(__data: &#c ::irkind::Data<#c>, __arena: &#c ::irkind::Arena) -> ::irkind::Result<Self> {
                #from_data
            }
        }
    }
}
