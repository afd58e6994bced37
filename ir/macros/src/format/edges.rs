//! The parts of a format that depend on its parameters' types, which only the compiler knows: the `Edges` of its
//! text, and assertions that fail to compile.

use super::{Element, Format};
use crate::{fields::Field, syntax::is_word};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Lifetime, spanned::Spanned};

/// An expression for the `Edges` of `field`, whose type is spelled `ty`. `is_item` says whether a comma may follow it.
pub(super) fn of_param(field: &Field, ty: TokenStream, is_item: bool) -> TokenStream {
    match (field.text.with.is_some() || field.text.each.is_some(), is_item) {
        (true, _) => quote!(::irkind::syntax::Edges::UNKNOWN),
        (false, true) => {
            quote_spanned!(field.ty.span()=> ::irkind::__private::item_edges(<#ty as ::irkind::syntax::Text>::EDGES))
        }
        (false, false) => quote_spanned!(field.ty.span()=> <#ty as ::irkind::syntax::Text>::EDGES),
    }
}

/// The type of `field`, spelled for a constant, in which the lifetime `c` is not declared.
fn erased(field: &Field, c: &Lifetime) -> TokenStream {
    field.checked(field.erased_type(c))
}

impl Format<'_> {
    /// An expression for the `Edges` of the whole text, from its first and last elements. It never looks at the items
    /// of a list: a type can hold itself through a slice, and its `EDGES` constant would then depend on itself.
    pub fn edges(&self, c: &Lifetime) -> TokenStream {
        let mut last = quote!(::irkind::syntax::Edges::UNKNOWN);
        if let Some(element) = self.elements.iter().rfind(|element| !element.is_blank()) {
            last = match element {
                Element::Param(field) => of_param(field, erased(field, c), true),
                Element::Literal(literal) if is_word(literal.token()) => quote!(::irkind::syntax::Edges::WORD),
                _ => last,
            };
        }
        let first = starts(&self.elements, c);
        quote!(::irkind::syntax::Edges::UNKNOWN #(.or(#first))*.ending(#last))
    }

    /// Items that fail to compile if a parameter of an optional group cannot be left out, or if a parameter would
    /// take the literal after it for more of its own text.
    pub fn assertions(&self, c: &Lifetime) -> TokenStream {
        let mut checks = Vec::new();
        self.each_element(&mut |element, follow, in_group| {
            if in_group && !matches!(element, Element::Flag(_) | Element::Group(_)) {
                for field in
                    element.fields().into_iter().filter(|field| field.default.is_none() && field.body.is_none())
                {
                    let (ty, label) = (erased(field, c), field.label());
                    let message = format!("`{label}` is in an optional group, so it needs a `#[default(..)]`");
                    checks.push((quote!(<#ty as ::irkind::Param>::ABSENT.is_some()), message));
                }
            }
            if let Element::Param(field) = element
                && !self.is_unchecked
            {
                let edges = of_param(field, erased(field, c), follow.may_be_comma());
                // Commas need no check, as a parameter that would read on into one is put in parentheses. Nor do
                // words, which get a space before them, or closing brackets.
                for token in follow.tokens().filter(|token| !is_word(token) && !",>)]}".contains(&token[..1])) {
                    let (mark, label) = (&token[..1], field.label());
                    let message = format!(
                        "the parser would read `{token}` as more of `${label}`; put something else between them"
                    );
                    checks.push((quote!(!#edges.continues_with(#mark)), message));
                }
            }
        });
        let assert =
            |(holds, message)| quote_spanned!(self.span=> const _: () = ::core::assert!(#holds, "{}", #message););
        checks.into_iter().map(assert).collect()
    }
}

/// The `Edges` of each element that may come first.
fn starts(elements: &[Element<'_>], c: &Lifetime) -> Vec<TokenStream> {
    let Some((element, rest)) = elements.split_first() else { return Vec::new() };
    match element {
        _ if element.is_blank() => starts(rest, c),
        Element::Literal(literal) => {
            let first = &literal.token()[..1];
            vec![quote!(::irkind::syntax::Edges::UNKNOWN.starting(#first))]
        }
        Element::Param(field) => vec![of_param(field, erased(field, c), true)],
        Element::Group(group) => [starts(&group.first, c), starts(&group.second, c), starts(rest, c)].concat(),
        _ => starts(rest, c),
    }
}
