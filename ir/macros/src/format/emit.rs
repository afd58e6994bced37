//! Compiles a format to statements. Each field is in its local: as it is for the printer, which gets a
//! body as an `Option`, and the same once the parser has run.

use super::{Format, Piece, Row, closer, lead};
use crate::{
    fields::Field,
    syntax::{is_word, lifetime, with_lifetime},
};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Lifetime, spanned::Spanned};

impl Format<'_> {
    /// Prints to `__printer`.
    pub fn print(&self) -> TokenStream {
        let pieces = self.pieces.iter().map(|piece| print(piece, &self.row));
        quote! {
            let __spacing = &mut ::irkind::__private::Spacing::default();
            #(#pieces)*
        }
    }

    /// Parses from `__parser`.
    pub fn parse(&self) -> TokenStream {
        let (locals, types) = (self.fields.iter().map(|field| &field.local), self.fields.iter().map(|field| &field.ty));
        let pieces = parse(&self.pieces, ">", &self.row);
        let unwrapped = self.fields.iter().filter(|field| field.body.is_none()).map(|field| {
            let (local, label, fallback) = (&field.local, field.label(), field.fallback());
            quote!(let #local = ::irkind::__private::required(#label, #local.or(#fallback))?;)
        });
        quote! {
            #(let mut #locals: ::core::option::Option<#types> = ::core::option::Option::None;)*
            #pieces
            #(#unwrapped)*
        }
    }

    /// Items that fail to compile if a parameter of an optional group cannot be left out, or two neighbours could
    /// be misread.
    pub fn assertions(&self, declared: &Lifetime) -> TokenStream {
        let grouped =
            self.pieces.iter().flat_map(|piece| if let Piece::Group(inner) = piece { &inner[..] } else { &[] });
        let fields = grouped.filter(|piece| !matches!(piece, Piece::Flag(_))).flat_map(Piece::fields);
        let assert = |field: &Field| {
            let ty = with_lifetime(&field.ty, declared, &lifetime("'static"));
            let message = format!("`{}` is in an optional group, so it needs a `#[default(..)]`", field.label());
            quote_spanned!(self.span=> const _: () = ::core::assert!(<#ty as ::irkind::Param>::ABSENT.is_some(), #message);)
        };
        fields
            .filter(|field| field.default.is_none() && field.body.is_none())
            .map(assert)
            .chain([self.row.assertions(declared, self.span)])
            .collect()
    }
}

/// The function called `verb` that handles the text of `field`.
fn text_function(field: &Field, verb: TokenStream, row: &Row<'_>) -> TokenStream {
    let ty = &field.ty;
    match &field.text {
        Some(module) => quote!(#module::#verb),
        None if row.is_item(field) => quote_spanned!(ty.span()=> <::irkind::__private::Item<#ty>>::#verb),
        None => quote_spanned!(ty.span()=> <#ty as ::irkind::Text>::#verb),
    }
}

fn print_field(field: &Field, row: &Row<'_>) -> TokenStream {
    let (local, print) = (&field.local, text_function(field, quote!(print), row));
    quote!(#print(#local, __printer);)
}

fn parse_field(field: &Field, row: &Row<'_>) -> TokenStream {
    let (local, parse) = (&field.local, text_function(field, quote!(parse), row));
    quote!(#local = ::core::option::Option::Some(#parse(__parser)?);)
}

fn differs(field: &Field) -> TokenStream {
    let (local, fallback) = (&field.local, field.fallback());
    quote!(::irkind::__private::differs(#local, #fallback))
}

fn print(piece: &Piece<'_>, row: &Row<'_>) -> TokenStream {
    let word = |print: TokenStream| quote!(__spacing.word(__printer); #print);
    match piece {
        Piece::Literal(super::Literal(text)) if is_word(text) => word(quote!(__printer.write(#text);)),
        Piece::Literal(super::Literal(text)) => quote!(__spacing.punctuation(__printer, #text);),
        Piece::Param(field) => word(print_field(field, row)),
        Piece::List(Field { local, .. }) => word(quote!(__printer.list("", #local, "");)),
        Piece::Flag(field) => {
            let (local, label) = (&field.local, field.label());
            let keyword = word(quote!(__printer.write(#label);));
            quote!(if #local { #keyword })
        }
        Piece::Struct(fields) => {
            let entries = fields.iter().map(|field| {
                let (differs, label, print) = (differs(field), field.label(), print_field(field, row));
                quote!(if #differs { ::irkind::__private::print_key(__printer, __first, #label); #print })
            });
            word(quote!(let __first = &mut true; #(#entries)*))
        }
        Piece::Group(inner) => {
            let pieces = inner.iter().map(|piece| print(piece, row));
            if let [Field { local, body: Some(_), .. }] = piece.fields()[..] {
                return quote!(if let ::core::option::Option::Some(#local) = #local { #(#pieces)* });
            }
            let present = inner.iter().flat_map(|piece| match piece {
                Piece::Flag(Field { local, .. }) => vec![quote!(#local)],
                _ => piece.fields().into_iter().map(differs).collect(),
            });
            quote!(if #(#present)||* { #(#pieces)* })
        }
    }
}

/// `after` is the token that follows `pieces`, where a list needs to know it.
fn parse(pieces: &[Piece<'_>], after: &str, row: &Row<'_>) -> TokenStream {
    let parse_at = |index: usize| {
        let close = closer(&pieces[index + 1..], Some(after)).unwrap_or(after);
        match &pieces[index] {
            Piece::Literal(literal) if literal.token().is_empty() => quote!(),
            Piece::Literal(literal) => {
                let token = literal.token();
                quote!(__parser.expect(#token)?;)
            }
            Piece::Param(field) => parse_field(field, row),
            Piece::List(Field { local, .. }) => {
                quote!(#local = ::core::option::Option::Some(::irkind::__private::parse_list(__parser, #close)?);)
            }
            Piece::Flag(field) => {
                let (local, label) = (&field.local, field.label());
                quote!(#local = ::core::option::Option::Some(__parser.eat(#label));)
            }
            Piece::Struct(fields) => {
                let (labels, indices) = (fields.iter().map(|field| field.label()), 0..fields.len());
                let entries = fields.iter().map(|field| parse_field(field, row));
                quote! {
                    ::irkind::__private::parse_entries(__parser, &[#(#labels),*], #close, |__parser, __index| {
                        #(if __index == #indices { #entries })*
                        ::core::result::Result::Ok(())
                    })?;
                }
            }
            Piece::Group(inner) => {
                let literals = inner.iter().take_while(|piece| matches!(piece, Piece::Literal(_))).count();
                let (tokens, rest) = (lead(inner), parse(&inner[literals..], close, row));
                let flags = inner
                    .iter()
                    .filter_map(|piece| if let Piece::Flag(field) = piece { Some(&field.local) } else { None });
                quote! {
                    #(#flags = ::core::option::Option::Some(false);)*
                    if ::irkind::__private::eat_all(__parser, &[#(#tokens),*]) { #rest }
                }
            }
        }
    };
    (0..pieces.len()).map(parse_at).collect()
}
