//! `#[derive(Param)]`: reads the declaration, and gives the parameter its text.

use crate::{
    conversions,
    fields::{self, Field, TextDefaults, pattern},
    format::{Format, Opening},
    param::{Shape, implement},
    schema,
    syntax::{camel_case, key, lifetime, only_lifetime, set, snake_case, substitute, unknown},
};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Error, Ident, Lifetime, LitStr, Path, Result, Variant, ext::IdentExt};

/// What `#[param(..)]` says about a type or a variant.
#[derive(Default)]
pub struct Options {
    format: Option<LitStr>,
    keyword: Option<LitStr>,
    /// The case in which the names of the variants become their keywords.
    keywords: Option<LitStr>,
    print: Option<Path>,
    parse: Option<Path>,
    text: TextDefaults,
    /// The options that take no value.
    switches: Vec<String>,
}

impl Options {
    /// Reads the `#[param(..)]` among `attrs`. Any option that is not `allowed` is an error.
    pub fn read(attrs: &[Attribute], allowed: &[&str]) -> Result<Self> {
        let mut options = Self::default();
        for attr in attrs.iter().filter(|attr| attr.path().is_ident("param")) {
            attr.parse_nested_meta(|meta| match &*key(&meta) {
                key if !allowed.contains(&key) => Err(unknown(&meta, &format!("`{}`", allowed.join("`, `")))),
                "format" => set(&mut options.format, &meta),
                "keyword" => set(&mut options.keyword, &meta),
                "keywords" => set(&mut options.keywords, &meta),
                "print" => set(&mut options.print, &meta),
                "parse" => set(&mut options.parse, &meta),
                "stripped" | "keys" => options.text.read(&meta),
                switch => {
                    options.switches.push(switch.into());
                    Ok(())
                }
            })?;
        }
        Ok(options)
    }

    pub fn has(&self, switch: &str) -> bool {
        self.switches.iter().any(|given| given == switch)
    }

    /// The keyword of a variant that is not given one of its own.
    fn keyword_of(&self, variant: &Ident) -> Result<LitStr> {
        let snake = snake_case(variant);
        let keyword = match self.keywords.as_ref().map(LitStr::value).as_deref() {
            None => snake,
            Some("UPPER_CASE") => snake.to_uppercase(),
            Some("lowercase") => snake.replace('_', ""),
            Some("camelCase") => camel_case(&snake),
            Some("PascalCase") => variant.unraw().to_string(),
            Some(_) => {
                let message = r#"expected "UPPER_CASE", "lowercase", "camelCase" or "PascalCase""#;
                return Err(Error::new_spanned(&self.keywords, message));
            }
        };
        Ok(LitStr::new(&keyword, variant.span()))
    }
}

/// The hand-written `print` and `parse`, if given. It is an error to give only one, or to give a format too.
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

/// The keyword of each variant, and its options. `of_enum` are the options of their enum.
pub fn keywords<'v>(
    of_enum: &Options,
    variants: impl IntoIterator<Item = &'v Variant>,
    allowed: &[&str],
) -> Result<Vec<(String, Options)>> {
    let mut keywords: Vec<(String, _)> = Vec::new();
    for variant in variants {
        let mut options = Options::read(&variant.attrs, allowed)?;
        let keyword = options.keyword.take().map_or_else(|| of_enum.keyword_of(&variant.ident), Ok)?;
        if keywords.iter().any(|known| known.0 == keyword.value()) {
            return Err(Error::new(keyword.span(), format!("two variants have the keyword `{}`", keyword.value())));
        }
        keywords.push((keyword.value(), options));
    }
    Ok(keywords)
}

/// After a mistake it derives the traits again with all options ignored, so that code which uses the type adds no
/// errors of its own.
pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    expand(input).or_else(|error| {
        let mut plain = input.clone();
        plain.attrs = vec![syn::parse_quote!(#[param(no_conversions)])];
        match &mut plain.data {
            Data::Struct(data) => data.fields.iter_mut().for_each(|field| field.attrs.clear()),
            Data::Enum(data) => data.variants.iter_mut().for_each(|variant| {
                variant.attrs.clear();
                variant.fields.iter_mut().for_each(|field| field.attrs.clear());
            }),
            Data::Union(_) => {}
        }
        let (error, stand_in) = (error.into_compile_error(), expand(&plain).unwrap_or_default());
        Ok(quote!(#error #stand_in))
    })
}

fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let (name, declared) = (&input.ident, only_lifetime(&input.generics)?);
    // An enum's formats go on its variants.
    let own = if matches!(input.data, Data::Struct(_)) { "format" } else { "keywords" };
    let options =
        Options::read(&input.attrs, &[own, "print", "parse", "no_text", "stripped", "keys", "no_conversions"])?;
    if options.has("no_text") && (options.format.is_some() || options.print.is_some()) {
        return Err(Error::new_spanned(name, "give it either `no_text` or a text"));
    }
    let functions = text_functions(options.print.clone(), options.parse.clone(), options.format.as_ref())?;
    let (mut shapes, mut formats, mut conversions) = (Vec::new(), Vec::new(), None);
    match &input.data {
        Data::Struct(data) => {
            shapes.push(Shape {
                path: quote!(#name),
                keyword: None,
                fields: fields::parse(name, &data.fields, &options.text)?,
            });
            formats.push(options.format.clone());
        }
        Data::Enum(data) if !data.variants.is_empty() => {
            let keywords = keywords(&options, &data.variants, &["keyword", "format"])?;
            for (variant, (keyword, own)) in data.variants.iter().zip(keywords) {
                let (ident, fields) = (&variant.ident, fields::parse(name, &variant.fields, &options.text)?);
                shapes.push(Shape { path: quote!(#name::#ident), keyword: Some(keyword), fields });
                formats.push(own.format);
            }
            let is_plain = data.variants.iter().all(|variant| matches!(variant.fields, syn::Fields::Unit));
            conversions =
                (is_plain && !options.has("no_conversions")).then(|| conversions::of_enum(input, data, &shapes));
        }
        _ => return Err(Error::new_spanned(name, "a parameter is a struct, or an enum with a variant")),
    }
    for field in shapes.iter_mut().flat_map(|shape| &mut shape.fields) {
        if let Some(body) = &field.body {
            return Err(Error::new_spanned(body, "only a kind can have a body"));
        }
        if field.text.follows_format() || field.needs_context() {
            return Err(Error::new_spanned(
                &field.ty,
                "only a kind can have a suffix, or a default that takes the context",
            ));
        }
        // The fields' types are also used outside any `impl`, where `Self` has no meaning.
        let Field { ty, .. } = field;
        *ty =
            syn::parse2(substitute(quote!(#ty), &mut |ident, _| (ident == "Self").then(|| quote!(#name<#declared>))))?;
    }

    let c = declared.clone().unwrap_or_else(|| lifetime("'c"));
    let schema = match &input.data {
        Data::Enum(data) => {
            let variants = data.variants.iter().zip(&shapes).map(|(variant, Shape { keyword, fields, .. })| {
                (variant, keyword.as_deref().unwrap_or_default(), schema::of_struct(&variant.ident, &[], fields, &c))
            });
            schema::of_enum(name, &input.attrs, variants)
        }
        _ => schema::of_struct(name, &input.attrs, &shapes[0].fields, &c),
    };
    let mut param = implement(name, declared.as_ref(), &shapes, &schema);
    param.extend(fields::type_check(name, &c, shapes.iter().flat_map(|shape| &shape.fields)));
    if options.has("no_text") {
        return Ok(quote!(#param #conversions));
    }
    let Text { mut print, mut parse, edges, assertions } = match functions {
        Some((print, parse)) => {
            Text { print: quote!(#print(__this, __printer)), parse: quote!(#parse(__parser)), ..Text::default() }
        }
        None => formatted(&shapes, &formats, &c)?,
    };
    // A type that holds itself through a slice could nest without end, so its levels are counted. Only a type with
    // a lifetime can hold a slice.
    if declared.is_some() {
        (print, parse) =
            (quote!(__printer.nested(|__printer| { #print })), quote!(__parser.nested(|__parser| { #parse })));
    }
    Ok(quote! {
        #param
        #conversions
        #assertions
        #[automatically_derived]
        impl<#c> ::irkind::syntax::Text<#c> for #name<#declared> {
            const EDGES: ::irkind::syntax::Edges = ::irkind::syntax::Edges::UNKNOWN #(.or(#edges))*;

            fn print(__this: Self, __printer: &mut ::irkind::Printer<#c>) {
                #print
            }

            fn parse(__parser: &mut ::irkind::Parser<#c>) -> ::core::result::Result<Self, ::irkind::ParseError> {
                #parse
            }
        }
    })
}

/// The parts of an `impl Text`.
#[derive(Default)]
struct Text {
    print: TokenStream,
    parse: TokenStream,
    /// The `Edges` of each form that the text takes.
    edges: Vec<TokenStream>,
    assertions: TokenStream,
}

/// The text of a struct or of all the variants of an enum, each of which has the format at its index, if any.
fn formatted(shapes: &[Shape], formats: &[Option<LitStr>], c: &Lifetime) -> Result<Text> {
    let (mut print_arms, mut parse_arms, mut edges, mut assertions) = (quote!(), quote!(), Vec::new(), quote!());
    for (index, (shape, source)) in shapes.iter().zip(formats).enumerate() {
        let (format, pattern) =
            (Format::new(source.as_ref(), &shape.fields, false, false)?, pattern(&shape.path, &shape.fields));
        let has_text = source.is_some() || !shape.fields.is_empty();
        let (print, parse) = if has_text { (format.print(), format.parse()) } else { Default::default() };
        let (parse, own) = (quote!(#parse ::core::result::Result::Ok(#pattern)), format.edges(c));
        assertions.extend(format.assertions(c));
        let Some(keyword) = &shape.keyword else {
            return Ok(Text { print: quote!(let #pattern = __this; #print), parse, edges: vec![own], assertions });
        };
        let space = (format.opening() == Opening::Space).then(|| quote!(__printer.write(" ");));
        print_arms
            .extend(quote!(#pattern => { ::irkind::keyword_or_string::print(#keyword, __printer); #space #print }));
        let index = if index + 1 < shapes.len() { quote!(#index) } else { quote!(_) };
        parse_arms.extend(quote!(#index => { #parse }));
        edges.extend(has_text.then(|| quote!(::irkind::syntax::Edges::UNKNOWN.ending(#own))));
    }
    edges.push(quote!(::irkind::syntax::Edges::WORD));
    let keywords = shapes.iter().map(|shape| &shape.keyword);
    let parse = quote!(match ::irkind::__private::parse_keyword(__parser, &[#(#keywords),*])? { #parse_arms });
    Ok(Text { print: quote!(match __this { #print_arms }), parse, edges, assertions })
}
