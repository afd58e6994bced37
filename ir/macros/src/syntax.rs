//! Small helpers over tokens and options that the macros share.

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{
    Attribute, Error, GenericParam, Generics, Ident, ItemStruct, Lifetime, Result, Token, ext::IdentExt,
    meta::ParseNestedMeta, parenthesized, parse::Parse,
};

/// The one lifetime of a declaration, if it has one.
pub fn only_lifetime(generics: &Generics) -> Result<Option<Lifetime>> {
    if let Some(clause) = &generics.where_clause {
        return Err(Error::new_spanned(clause, "a `where` clause is not supported here"));
    }
    let mut lifetime = None;
    for param in &generics.params {
        match param {
            GenericParam::Lifetime(param) if lifetime.is_none() => lifetime = Some(param.lifetime.clone()),
            _ => return Err(Error::new_spanned(param, "the only generic parameter allowed is the context's lifetime")),
        }
    }
    Ok(lifetime)
}

pub fn lifetime(name: &str) -> Lifetime {
    Lifetime::new(name, Span::call_site())
}

/// `tokens` with identifiers replaced. `replace` gets each identifier and whether it is the name of a lifetime, and
/// returns its replacement, or `None` to keep it.
pub fn substitute(tokens: TokenStream, replace: &mut impl FnMut(&Ident, bool) -> Option<TokenStream>) -> TokenStream {
    let mut after_tick = false;
    let substitute = |token: TokenTree| {
        let is_tick = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '\'');
        let is_lifetime = std::mem::replace(&mut after_tick, is_tick);
        match token {
            TokenTree::Ident(ident) => replace(&ident, is_lifetime).unwrap_or_else(|| ident.into_token_stream()),
            TokenTree::Group(old) => {
                let mut new = Group::new(old.delimiter(), substitute(old.stream(), replace));
                new.set_span(old.span());
                new.into_token_stream()
            }
            other => other.into(),
        }
    };
    tokens.into_iter().map(substitute).collect()
}

/// `ty` with the lifetime `from` replaced by `to`.
pub fn with_lifetime(ty: impl ToTokens, from: &Lifetime, to: &Lifetime) -> TokenStream {
    substitute(ty.into_token_stream(), &mut |ident, is_lifetime| {
        (is_lifetime && *ident == from.ident)
            .then(|| Ident::new(&to.ident.to_string(), ident.span()).into_token_stream())
    })
}

/// The first identifier or lifetime in `tokens` that is called `name`.
pub fn find(tokens: impl ToTokens, name: &str) -> Option<Ident> {
    let mut found = None;
    substitute(tokens.into_token_stream(), &mut |ident, is_lifetime| {
        if name.strip_prefix('\'').map_or(ident == name, |name| is_lifetime && ident == name) {
            found.get_or_insert_with(|| ident.clone());
        }
        None
    });
    found
}

/// Reads `= value` into an option that has not been given yet.
pub fn set<T: Parse>(option: &mut Option<T>, meta: &ParseNestedMeta<'_>) -> Result<()> {
    let (input, key) = (meta.value()?, key(meta));
    let first = input.cursor().token_tree().map(|(token, _)| token);
    let value = input.parse().map_err(|error| match first {
        Some(TokenTree::Literal(text)) if text.to_string().starts_with('"') => Error::new(
            text.span(),
            format!("write this with no quotes: `{key} = {}`", text.to_string().trim_matches('"')),
        ),
        Some(TokenTree::Ident(word)) if syn::parse2::<T>(quote!(#word)).is_err() => {
            Error::new(word.span(), format!("write this in quotes: `{key} = \"{word}\"`"))
        }
        _ => error,
    })?;
    if option.replace(value).is_some() { Err(meta.error("this option is given twice")) } else { Ok(()) }
}

/// Reads `(a, b, ..)`.
pub fn extend<T: Parse>(list: &mut Vec<T>, meta: &ParseNestedMeta<'_>) -> Result<()> {
    if !meta.input.peek(syn::token::Paren) {
        return Err(meta.error(format!("this option takes a list: `{}(A, B)`", key(meta))));
    }
    let items;
    parenthesized!(items in meta.input);
    list.extend(items.parse_terminated(T::parse, Token![,])?);
    Ok(())
}

/// The name of the option that is being read.
pub fn key(meta: &ParseNestedMeta<'_>) -> String {
    meta.path.to_token_stream().to_string()
}

pub fn unknown(meta: &ParseNestedMeta<'_>, known: &str) -> Error {
    meta.error(format!("unknown option; expected one of {known}"))
}

/// The value of an option that must be given. The error shows it as `spelling`.
pub fn required<T>(option: Option<T>, spelling: &str) -> Result<T> {
    option.ok_or_else(|| Error::new(Span::call_site(), format!("missing the option `{spelling}`")))
}

pub fn check_unit(item: &ItemStruct) -> Result<()> {
    if item.fields.is_empty() {
        Ok(())
    } else {
        Err(Error::new_spanned(&item.fields, "this takes a struct with no fields"))
    }
}

/// Fails at the first attribute that is not among `known`. It is for fields and variants that a macro does not pass on
/// to the compiler, whose other attributes would be silently lost.
pub fn check_attributes(attrs: &[Attribute], known: &[&str]) -> Result<()> {
    let is_known = |attr: &&Attribute| ["doc", "allow"].iter().chain(known).any(|name| attr.path().is_ident(name));
    let message = "this attribute would have no effect here; a `cfg` goes on the whole declaration";
    attrs.iter().find(|attr| !is_known(attr)).map_or(Ok(()), |attr| Err(Error::new_spanned(attr, message)))
}

/// Whether `text` is one bare word of MLIR's syntax.
pub fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
}

pub fn check_word(word: &syn::LitStr) -> Result<()> {
    let message = "expected a letter or `_`, then letters, digits, `_`, `$` and `.`";
    if is_word(&word.value()) { Ok(()) } else { Err(Error::new_spanned(word, message)) }
}

/// `NearestEven` as `nearest_even`, and `NSW` as `nsw`.
pub fn snake_case(ident: &Ident) -> String {
    let letters: Vec<char> = ident.unraw().to_string().chars().collect();
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        let ends_acronym = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && index > 0 && (!letters[index - 1].is_uppercase() || ends_acronym) {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}

/// `size_in_bits` as `sizeInBits`.
pub fn camel_case(snake: &str) -> String {
    let capitalized =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let mut words = snake.split('_');
    words.next().map(String::from).into_iter().chain(words.map(capitalized)).collect()
}

/// The doc comments among `attrs`, or else `fallback`.
pub fn docs(attrs: &[Attribute], fallback: &str) -> TokenStream {
    let docs: Vec<_> = attrs.iter().filter(|attr| attr.path().is_ident("doc")).collect();
    if docs.is_empty() { quote!(#[doc = #fallback]) } else { quote!(#(#docs)*) }
}
