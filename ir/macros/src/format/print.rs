//! Compiles a format to the statements of a printer. Each field is in its local, a body as an `Option`.

use super::{Follow, Format, Group, Literal, Piece, edges};
use crate::{fields::Field, syntax::is_word};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

impl Format<'_> {
    /// Prints to `__printer`.
    pub fn print(&self) -> TokenStream {
        let pieces = print_all(&self.pieces, &self.after);
        let suffix = self.fields.iter().filter(|field| field.text.is_suffix).map(|field| {
            let local = &field.local;
            if field.is_option() {
                return quote!(__printer.type_suffix(#local););
            }
            let differs = differs(field);
            quote!(__printer.type_suffix(::core::option::Option::Some(#local).filter(|_| #differs));)
        });
        quote! {
            let __spacing = &mut ::irkind::__private::Spacing::new(__printer);
            #pieces
            #(#suffix)*
        }
    }
}

fn print_all(pieces: &[Piece<'_>], after: &Follow) -> TokenStream {
    after.each(pieces).map(|(piece, follow)| print(piece, &follow)).collect()
}

fn print(piece: &Piece<'_>, follow: &Follow) -> TokenStream {
    let word = |edges: TokenStream, print: TokenStream| quote!(__spacing.word(__printer, &#edges); #print);
    let keyword = |text: &str| {
        let first = &text[..1];
        let edges = quote!(const { ::irkind::Edges::UNKNOWN.starting(#first).ending(::irkind::Edges::WORD) });
        word(edges, quote!(__printer.write(#text);))
    };
    let unknown = quote!(::irkind::Edges::UNKNOWN);
    match piece {
        Piece::Literal(Literal(text)) if is_word(text) => keyword(text),
        Piece::Literal(Literal(text)) => quote!(__spacing.punctuation(__printer, #text);),
        Piece::Param(field) => {
            let is_item = follow.may_be_comma();
            word(edges::of_param(field, field.ty.to_token_stream(), is_item), print_field(field, false, is_item))
        }
        Piece::List(field) => word(unknown, print_field(field, true, true)),
        Piece::Flag(field) => {
            let (local, keyword) = (&field.local, keyword(&field.key()));
            quote!(if #local { #keyword })
        }
        Piece::Struct(fields) => {
            let entries = fields.iter().map(|field| {
                let (differs, key, print) = (differs(field), field.key(), print_field(field, field.text.is_list, true));
                quote!(if #differs { ::irkind::__private::print_key(__printer, __first, #key); #print })
            });
            word(unknown, quote!(let __first = &mut true; #(#entries)*))
        }
        Piece::Custom(module, arguments) => {
            let locals = arguments.iter().map(|argument| &argument.field.local);
            word(unknown, quote!(#module::print(#(#locals,)* __printer);))
        }
        Piece::Group(Group { first, second, is_inverted }) => {
            let (anchored, other) = if *is_inverted { (second, first) } else { (first, second) };
            let condition = match piece.fields()[..] {
                [Field { local, body: Some(_), .. }] => quote!(let ::core::option::Option::Some(#local) = #local),
                _ => {
                    let conditions = anchored.iter().flat_map(has_something);
                    quote!(#(#conditions)||*)
                }
            };
            let (anchored, other) = (print_all(anchored, follow), print_all(other, follow));
            let other = (!other.is_empty()).then(|| quote!(else { #other }));
            quote!(if #condition { #anchored } #other)
        }
    }
}

/// For each parameter of `piece`, whether leaving it out would lose its value.
fn has_something(piece: &Piece<'_>) -> Vec<TokenStream> {
    match piece {
        Piece::Flag(Field { local, .. }) => vec![quote!(#local)],
        Piece::Group(group) => group.first.iter().chain(&group.second).flat_map(has_something).collect(),
        _ => piece.fields().into_iter().map(differs).collect(),
    }
}

fn differs(field: &Field) -> TokenStream {
    let (local, fallback) = (&field.local, field.text_fallback());
    quote!(::irkind::__private::differs(#local, #fallback))
}

/// `is_list` asks for a slice with no brackets, and `is_item` says whether a comma may follow.
fn print_field(field: &Field, is_list: bool, is_item: bool) -> TokenStream {
    let (Field { local, ty, text, .. }, private) = (field, quote!(::irkind::__private));
    let as_text = quote_spanned!(ty.span()=> <#ty as ::irkind::Text>);
    let is_stripped = text.is_stripped == Some(true);
    let item = match &text.each {
        Some(module) => quote!(#module::print),
        None if is_stripped => quote_spanned!(ty.span()=> ::irkind::__private::print_stripped_item),
        None => quote_spanned!(ty.span()=> ::irkind::__private::print_item),
    };
    match &text.with {
        Some(module) => quote!(#module::print(#local, __printer);),
        None if is_list => quote!(#private::print_list(#local, __printer, #item);),
        None if text.each.is_some() => quote!(#private::Container::print_each(#local, __printer, #item);),
        None if is_item => quote!(#item(#local, __printer);),
        None if is_stripped => quote!(#as_text::print_stripped(#local, __printer);),
        None => quote!(#as_text::print(#local, __printer);),
    }
}
