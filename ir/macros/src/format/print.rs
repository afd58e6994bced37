//! Compiles a format to the statements of a printer.
//!
//! They expect each field in its [`local`](Field::local) variable. A body is an `Option`, which is `None` if it is not
//! set or is already being printed.

use super::{Argument, Element, Entries, Follow, Format, Group, Literal, edges};
use crate::{fields::Field, syntax::is_word};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

impl Format<'_> {
    /// The statements, which print to the variable `__printer`.
    pub fn print(&self) -> TokenStream {
        let elements = print_all(&self.elements, &self.after);
        let suffix = self.fields.iter().filter(|field| field.text.follows_format()).map(|field| {
            let local = &field.local;
            if field.is_option() {
                return quote!(__printer.type_suffix(#local););
            }
            let (ty, differs) = (field.checked_type(), differs(field));
            quote!(__printer.type_suffix::<#ty>(::core::option::Option::Some(#local).filter(|_| #differs));)
        });
        quote! {
            let __spacing = &mut ::irkind::__private::Spacing::new(__printer);
            #elements
            #(#suffix)*
        }
    }
}

fn print_all(elements: &[Element<'_>], after: &Follow) -> TokenStream {
    after.each(elements).map(|(element, follow)| print(element, &follow)).collect()
}

fn print(element: &Element<'_>, follow: &Follow) -> TokenStream {
    let word = |edges: TokenStream, print: TokenStream| quote!(__spacing.word(__printer, &#edges); #print);
    let keyword = |text: &str| {
        let first = &text[..1];
        let edges =
            quote!(const { ::irkind::syntax::Edges::UNKNOWN.starting(#first).ending(::irkind::syntax::Edges::WORD) });
        word(edges, quote!(__printer.write(#text);))
    };
    let unknown = quote!(::irkind::syntax::Edges::UNKNOWN);
    match element {
        Element::Literal(Literal(text)) if is_word(text) => keyword(text),
        Element::Literal(Literal(text)) => quote!(__spacing.punctuation(__printer, #text);),
        Element::Param(field) => {
            let is_item = follow.may_be_comma();
            word(edges::of_param(field, field.checked_type(), is_item), print_field(field, false, is_item))
        }
        Element::List(field) => word(unknown, print_field(field, true, true)),
        Element::Flag(field) => {
            let (local, keyword) = (&field.local, keyword(&field.key()));
            quote!(if #local { #keyword })
        }
        Element::Struct(Entries { fields, .. }) => {
            let entries = fields.iter().map(|field| {
                let (differs, key, print) = (differs(field), field.key(), print_field(field, field.text.is_list, true));
                let is_wanted = field.text.print_if.iter();
                let differs = quote!(#differs #(|| #is_wanted(__value.cast(), __printer))*);
                quote!(if #differs { ::irkind::__private::print_key(__printer, __first, #key); #print })
            });
            word(unknown, quote!(let __first = &mut true; #(#entries)*))
        }
        Element::Custom(module, arguments) => {
            let arguments = arguments.iter().map(|argument| match argument {
                Argument::Param(Field { local, .. }) | Argument::Ref(Field { local, .. }) => quote!(#local),
                Argument::Text(text) => quote!(#text),
            });
            word(unknown, quote!(#module::print(#(#arguments,)* __printer);))
        }
        Element::Group(Group { first, second, is_inverted }) => {
            let (anchored, other) = if *is_inverted { (second, first) } else { (first, second) };
            let condition = match element.fields()[..] {
                [Field { local, body: Some(_), .. }] => quote!(let ::core::option::Option::Some(#local) = #local),
                _ => {
                    let conditions = anchored.iter().flat_map(needs_printing);
                    quote!(#(#conditions)||*)
                }
            };
            let (anchored, other) = (print_all(anchored, follow), print_all(other, follow));
            let other = (!other.is_empty()).then(|| quote!(else { #other }));
            quote!(if #condition { #anchored } #other)
        }
    }
}

/// For each parameter of `element`, an expression for whether leaving it out would lose its value.
fn needs_printing(element: &Element<'_>) -> Vec<TokenStream> {
    match element {
        Element::Flag(Field { local, .. }) => vec![quote!(#local)],
        Element::Group(group) => group.first.iter().chain(&group.second).flat_map(needs_printing).collect(),
        _ => element.fields().into_iter().map(differs).collect(),
    }
}

fn differs(field: &Field) -> TokenStream {
    let (local, ty, fallback) = (&field.local, field.checked_type(), field.text_fallback());
    quote!(::irkind::__private::differs::<#ty>(#local, #fallback))
}

/// Prints one field. `is_list` asks for a slice with no brackets, and `is_item` says whether a comma may follow.
fn print_field(field: &Field, is_list: bool, is_item: bool) -> TokenStream {
    let (Field { local, text, .. }, private) = (field, quote!(::irkind::__private));
    let (ty, span) = (field.checked_type(), field.ty.span());
    let as_text = quote_spanned!(span=> <#ty as ::irkind::syntax::Text>);
    let is_stripped = text.is_stripped == Some(true);
    let item = match &text.each {
        Some(module) => quote!(#module::print),
        None if is_stripped => quote_spanned!(span=> ::irkind::__private::print_stripped_item),
        None => quote_spanned!(span=> ::irkind::__private::print_item),
    };
    match &text.with {
        Some(module) => quote!(#module::print(#local, __printer);),
        None if is_list => quote!(let #local: #ty = #local; #private::print_list(#local, __printer, #item);),
        None if text.each.is_some() => quote!(<#ty as #private::Container>::print_each(#local, __printer, #item);),
        None if is_item => quote!(#item::<#ty>(#local, __printer);),
        None if is_stripped => quote!(#as_text::print_stripped(#local, __printer);),
        None => quote!(#as_text::print(#local, __printer);),
    }
}
