//! Compiles a format to the statements of a parser.
//!
//! The statements leave each field's value in its [`local`](Field::local) variable. For a field that the text may leave
//! out, that variable is first an `Option`, which the last statements unwrap, except for a body.

use super::{Argument, Element, Entries, Follow, Format, Group, leading_tokens};
use crate::fields::Field;
use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

impl Format<'_> {
    /// The statements, which parse from the variable `__parser`.
    pub fn parse(&self) -> TokenStream {
        let (mut flags, mut refs) = (Vec::new(), Vec::new());
        self.each_element(&mut |element, _, _| match element {
            Element::Flag(field) => flags.push(&field.local),
            Element::Custom(_, arguments) => refs.extend(
                arguments
                    .iter()
                    .filter_map(|argument| if let Argument::Ref(field) = argument { Some(&field.local) } else { None }),
            ),
            _ => {}
        });
        // Most fields are always read, and nothing looks at them before the end. They compile faster with no `Option`.
        let (mut elements, mut optional) = (quote!(), Vec::from_iter(self.fields));
        for (element, follow) in self.after.each(&self.elements) {
            elements.extend(match element {
                Element::Param(field) | Element::List(field)
                    if !refs.contains(&&field.local) && !field.text.is_also_suffix =>
                {
                    optional.retain(|other| other.local != field.local);
                    let (local, ty, value) = (&field.local, field.checked_type(), read(element, field, &follow));
                    quote!(let #local: #ty = #value;)
                }
                _ => parse(element, &follow),
            });
        }
        let (locals, types) =
            (optional.iter().map(|field| &field.local), optional.iter().map(|field| field.checked_type()));
        let suffix = self.fields.iter().filter(|field| field.text.follows_format()).map(|field| {
            let local = &field.local;
            if field.text.is_also_suffix {
                let value = value(field);
                return quote!(::irkind::__private::parse_repeated_suffix(__parser, #value)?;);
            }
            if field.is_option() {
                return quote!(#local = ::core::option::Option::Some(__parser.type_suffix()?););
            }
            if field.default.is_some() {
                return quote!(#local = __parser.type_suffix()?;);
            }
            let missing = quote!(__parser.expected("`:` and a type"));
            quote!(#local = ::core::option::Option::Some(__parser.type_suffix()?.ok_or_else(|| #missing)?);)
        });
        let values = optional.iter().filter(|field| field.body.is_none()).map(|field| {
            let (local, value) = (&field.local, value(field));
            if flags.contains(&local) {
                quote!(let #local = #local.unwrap_or(false);)
            } else {
                quote!(let #local = #value;)
            }
        });
        quote! {
            #(let mut #locals: ::core::option::Option<#types> = ::core::option::Option::None;)*
            #elements
            #(#suffix)*
            #(#values)*
        }
    }
}

/// An expression for what was read for `field`, or else for its default. It returns an error if there is neither.
fn value(field: &Field) -> TokenStream {
    let (local, key, fallback) = (&field.local, field.key(), field.text_fallback());
    or_return(
        quote!(::irkind::__private::required(#key, match #local { ::core::option::Option::None => #fallback, read => read })),
    )
}

/// `result?` for an error that is a `ParseError` already. It compiles faster, as it asks for no conversion.
fn or_return(result: TokenStream) -> TokenStream {
    let (ok, err) = (quote!(::core::result::Result::Ok), quote!(::core::result::Result::Err));
    quote!(match #result { #ok(__value) => __value, #err(__error) => return #err(__error) })
}

/// An expression for the token that is sure to come next and shows where a list ends, as an `Option`.
fn closer(follow: &Follow) -> TokenStream {
    follow.closer().map_or(quote!(::core::option::Option::None), |close| quote!(::core::option::Option::Some(#close)))
}

/// An expression that reads the only `field` of `element`.
fn read(element: &Element<'_>, field: &Field, follow: &Follow) -> TokenStream {
    match element {
        Element::List(_) => read_field(field, Some(closer(follow)), true),
        _ => read_field(field, None, follow.may_be_comma()),
    }
}

fn parse_all(elements: &[Element<'_>], after: &Follow) -> TokenStream {
    after.each(elements).map(|(element, follow)| parse(element, &follow)).collect()
}

fn parse(element: &Element<'_>, follow: &Follow) -> TokenStream {
    let some = quote!(::core::option::Option::Some);
    match element {
        _ if element.is_blank() => quote!(),
        Element::Literal(literal) => {
            let token = literal.token();
            let expect = or_return(quote!(::irkind::__private::expect(__parser, #token)));
            quote!(#expect;)
        }
        Element::Param(field) | Element::List(field) => {
            let (local, value) = (&field.local, read(element, field, follow));
            quote!(#local = #some(#value);)
        }
        Element::Flag(field) => {
            let (local, key) = (&field.local, field.key());
            quote!(#local = #some(__parser.eat(#key));)
        }
        Element::Struct(Entries { fields, allows_trailing_comma }) => {
            let (keys, indices) = (fields.iter().map(|field| field.key()), 0..fields.len());
            let entry = |field: &&Field| {
                let value = read_field(field, field.text.is_list.then(|| quote!(::core::option::Option::None)), true);
                let local = &field.local;
                quote!(#local = #some(#value);)
            };
            let (entries, close) = (fields.iter().map(entry), closer(follow));
            let closer = follow.closer().filter(|_| *allows_trailing_comma).into_iter();
            quote! {
                ::irkind::__private::parse_entries(__parser, &[#(#keys),*], #close, &mut |__parser, __index| {
                    #(if __index == #indices { #entries })*
                    #(if ::irkind::__private::eat_all(__parser, &[",", #closer]) {
                        __parser.rewind(__parser.position() - #closer.len());
                    })*
                    ::core::result::Result::Ok(())
                })?;
            }
        }
        Element::Custom(module, arguments) => {
            let refs = arguments.iter().filter_map(|argument| match argument {
                Argument::Param(_) => None,
                Argument::Ref(field) => Some(value(field)),
                Argument::Text(text) => Some(quote!(#text)),
            });
            let locals: Vec<_> = element.fields().iter().map(|field| &field.local).collect();
            let read: Vec<_> = locals.iter().map(|local| format_ident!("{local}_read")).collect();
            let pattern = if let [only] = &read[..] { quote!(#only) } else { quote!((#(#read),*)) };
            quote! {
                let #pattern = #module::parse(#(#refs,)* __parser)?;
                #(#locals = #some(#read);)*
            }
        }
        Element::Group(group) => parse_group(group, follow),
    }
}

fn parse_group(Group { first, second, .. }: &Group<'_>, follow: &Follow) -> TokenStream {
    let (tokens, second) = (leading_tokens(first), parse_all(second, follow));
    let literals = first.iter().take_while(|element| matches!(element, Element::Literal(_))).count();
    if !tokens.is_empty() {
        let (rest, second) =
            (parse_all(&first[literals..], follow), (!second.is_empty()).then(|| quote!(else { #second })));
        return quote!(if ::irkind::__private::eat_all(__parser, &[#(#tokens),*]) { #rest } #second);
    }
    // The first branch starts with a parameter, so it is taken if that parameter's parser reads anything.
    let (opener, rest) = (&first[literals], &first[literals + 1..]);
    let locals = opener.fields().into_iter().map(|field| &field.local);
    let (opener, rest) = (parse(opener, &follow.before(rest)), parse_all(rest, follow));
    quote! {
        match __parser.optional(|__parser| { #opener ::core::result::Result::Ok(()) })? {
            ::core::option::Option::Some(()) => { #rest }
            ::core::option::Option::None => { #(#locals = ::core::option::Option::None;)* #second }
        }
    }
}

/// An expression that reads one field. `list` is set for a slice with no brackets, and holds an expression for the token that ends it,
/// as an `Option`. `is_item` says whether a comma may follow the field.
fn read_field(field: &Field, list: Option<TokenStream>, is_item: bool) -> TokenStream {
    let (text, span, private) = (&field.text, field.ty.span(), quote!(::irkind::__private));
    let item = match &text.each {
        Some(module) => quote!(#module::parse),
        None => quote_spanned!(span=> ::irkind::__private::parse_item),
    };
    or_return(match (&text.with, list) {
        (Some(module), _) => return quote!(#module::parse(__parser)?),
        (None, Some(close)) => quote!(#private::parse_list(__parser, #close, #item)),
        _ if text.each.is_some() => {
            let ty = field.checked_type();
            quote!(<#ty as #private::Container>::parse_each(__parser, #item))
        }
        _ if is_item => quote!(#item(__parser)),
        _ => {
            let parse = quote_spanned!(span=> ::irkind::syntax::Text::parse);
            quote!(#parse(__parser))
        }
    })
}
