//! What may stand beside what in a format's text. The types of the parameters decide which of those
//! pairs could be misread, so each becomes an assertion over their `Edges`.

use super::{Literal, Piece, lead};
use crate::{
    fields::Field,
    syntax::{is_word, lifetime, with_lifetime},
};
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Lifetime, spanned::Spanned};

/// A format as a flat row of literals and parameters.
pub(super) struct Row<'f> {
    atoms: Vec<Atom<'f>>,
    /// Whether a `>` follows it. Else anything may, a comma included.
    wrapped: bool,
}

struct Atom<'f> {
    /// What a literal prints. It is empty for a parameter.
    text: String,
    field: Option<&'f Field>,
    /// Whether it is in `list(..)` or `struct(..)`, which put commas between their entries.
    is_entry: bool,
    is_key: bool,
    /// If an optional part starts here: where the text goes on without it, and the [`mark`] that announces it.
    skip: Option<(usize, Option<String>)>,
}

/// What has been printed since the last atom.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Space,
    /// Nothing, but a space would come before a word.
    AfterWord,
    None,
}

impl<'f> Atom<'f> {
    fn literal(text: impl Into<String>) -> Self {
        Self { text: text.into(), field: None, is_entry: false, is_key: false, skip: None }
    }

    fn param(field: &'f Field) -> Self {
        Self { field: Some(field), ..Self::literal("") }
    }

    fn is_word(&self) -> bool {
        self.field.is_some() || is_word(self.text.trim())
    }

    fn is_list(&self) -> bool {
        self.is_entry && self.skip.is_some()
    }

    fn is_blank(&self) -> bool {
        self.field.is_none() && self.text.trim().is_empty()
    }

    fn name(&self) -> String {
        self.field.map_or_else(|| format!("`{}`", self.text.trim()), |field| format!("`${}`", field.label()))
    }
}

/// The mark of punctuation that `tokens` are, if they are no more.
fn mark(tokens: &[&str]) -> Option<String> {
    match tokens {
        [token] if token.len() == 1 && !is_word(token) => Some(token.to_string()),
        _ => None,
    }
}

fn flatten<'f>(pieces: &[Piece<'f>], atoms: &mut Vec<Atom<'f>>) {
    for piece in pieces {
        let start = atoms.len();
        match piece {
            Piece::Literal(Literal(text)) => atoms.push(Atom::literal(text)),
            Piece::Param(field) => atoms.push(Atom::param(field)),
            Piece::List(field) => {
                atoms.push(Atom { is_entry: true, skip: Some((start + 1, None)), ..Atom::param(field) })
            }
            Piece::Flag(field) => atoms.push(Atom { skip: Some((start + 1, None)), ..Atom::literal(field.label()) }),
            Piece::Struct(fields) => {
                for field in fields {
                    let key =
                        Atom { is_key: true, skip: Some((atoms.len() + 3, None)), ..Atom::literal(field.label()) };
                    atoms.extend([key, Atom::literal(" = "), Atom { is_entry: true, ..Atom::param(field) }]);
                }
            }
            Piece::Group(inner) => {
                flatten(inner, atoms);
                atoms[start].skip = Some((atoms.len(), mark(&lead(inner))));
            }
        }
    }
}

impl<'f> Row<'f> {
    pub(super) fn new(pieces: &[Piece<'f>], wrapped: bool) -> Self {
        let mut atoms = Vec::new();
        flatten(pieces, &mut atoms);
        Self { atoms, wrapped }
    }

    /// The atoms that may be the first from `index` on, each with whether it touches what came before.
    /// `None` is the end of the text.
    fn first_from(&self, index: usize, gap: Gap) -> Vec<Option<(&Atom<'f>, bool)>> {
        let Some(atom) = self.atoms.get(index) else { return vec![None] };
        let mut found = atom.skip.as_ref().map_or(Vec::new(), |&(end, _)| self.first_from(end, gap));
        let gap = if atom.text.starts_with(' ') { Gap::Space } else { gap };
        if atom.is_blank() {
            found.extend(self.first_from(index + 1, if gap == Gap::Space { gap } else { Gap::None }));
        } else {
            found.push(Some((atom, gap == Gap::None || gap == Gap::AfterWord && !atom.is_word())));
        }
        found
    }

    /// The words and parameters, which are what can read on too far, each with one thing that may follow it.
    fn pairs(&self) -> impl Iterator<Item = (&Atom<'f>, Option<(&Atom<'f>, bool)>)> {
        let words = self.atoms.iter().enumerate().filter(|(_, atom)| atom.is_word());
        let pairs = words.flat_map(|(index, atom)| {
            self.first_from(index + 1, Gap::AfterWord).into_iter().map(move |next| (atom, next))
        });
        // A comma comes between an entry and the next key.
        pairs.filter(|(atom, next)| !(atom.is_entry && next.is_some_and(|(next, _)| next.is_key)))
    }

    /// Whether a comma may follow `field`.
    pub(super) fn is_item(&self, field: &Field) -> bool {
        let is_comma =
            |next: Option<(&Atom<'_>, _)>| next.map_or(!self.wrapped, |(next, _)| next.text.trim().starts_with(','));
        let index = self.atoms.iter().position(|atom| atom.field.is_some_and(|own| own.name == field.name));
        index.is_some_and(|index| {
            self.atoms[index].is_entry || self.first_from(index + 1, Gap::Space).into_iter().any(is_comma)
        })
    }

    /// The `Edges` of one atom, with the lifetime `c` erased.
    fn edges_of(&self, atom: &Atom<'_>, c: &Lifetime) -> TokenStream {
        let token = atom.text.trim();
        let start = token.get(..1).unwrap_or_default();
        match atom.field {
            Some(field) if field.text.is_none() => {
                let ty = with_lifetime(&field.ty, c, &lifetime("'static"));
                let as_item = self.is_item(field).then(|| quote!(.as_item()));
                let text = if atom.is_list() { quote!(__private::Items) } else { quote!(Text) };
                quote_spanned!(field.ty.span()=> <#ty as ::irkind::#text>::EDGES #as_item)
            }
            None if is_word(token) => quote!(::irkind::Edges::WORD.last().starting(#start)),
            _ => quote!(::irkind::Edges::UNKNOWN.starting(#start)),
        }
    }

    /// The `Edges` of the whole text. Those of its parameters count only `with_params`, and never those of a list's
    /// items: a type can hold itself only through a kind or a slice, and constants may form no cycle.
    pub(super) fn edges(&self, with_params: bool, c: &Lifetime) -> TokenStream {
        let edges =
            |atom: &Atom<'_>| (atom.field.is_none() || with_params && !atom.is_list()).then(|| self.edges_of(atom, c));
        let first = self.first_from(0, Gap::Space).into_iter().filter_map(|first| edges(first?.0));
        let last = self.pairs().filter(|(_, next)| next.is_none()).filter_map(|(atom, _)| edges(atom));
        let is_trailing = |atom: &&Atom<'_>| {
            atom.skip.as_ref().is_some_and(|&(end, _)| self.first_from(end, Gap::Space).iter().any(Option::is_none))
        };
        let trailing = self.atoms.iter().enumerate().filter(|(_, atom)| is_trailing(atom));
        let leads = trailing.filter_map(|(index, _)| self.atoms[index..].iter().find(|atom| !atom.is_blank()));
        let marks = leads.filter(|lead| !lead.is_word()).map(|lead| &lead.text.trim()[..1]);
        quote!(::irkind::Edges::UNKNOWN #(.or(#first.first()))* #(.or(#last.last()))* #(.continuing(#marks))*)
    }

    /// Items that fail to compile if two neighbours could be misread.
    pub(super) fn assertions(&self, c: &Lifetime, span: Span) -> TokenStream {
        let mut checks = Vec::new();
        let mut refuse_start = |atom: &Atom<'_>, mark: &str, what: &str| {
            let message = format!("{} may start with `{mark}`, which the parser would take for {what}", atom.name());
            let edges = self.edges_of(atom, c);
            checks.push((quote!(#edges.starts_with(#mark)), message));
        };
        for (end, mark) in self.atoms.iter().filter_map(|atom| atom.skip.as_ref()) {
            let Some(mark) = mark else { continue };
            let others = self.first_from(*end, Gap::Space).into_iter().flatten().map(|(other, _)| other);
            others
                .filter(|other| other.field.is_some())
                .for_each(|other| refuse_start(other, mark, "the optional part"));
        }
        let pairs: Vec<_> = self.pairs().filter_map(|(atom, next)| Some((atom, next?))).collect();
        for (list, (close, _)) in pairs.iter().filter(|(atom, _)| atom.is_list()) {
            mark(&[close.text.trim()]).inspect(|mark| refuse_start(list, mark, "the end of the list"));
        }
        for (atom, (next, touching)) in pairs {
            let (ours, theirs) = (self.edges_of(atom, c), self.edges_of(next, c));
            let (atom, next) = (atom.name(), next.name());
            let message = format!("the parser would read {next} as more of {atom}; put something else between them");
            checks.push((quote!(#ours.runs_into(#theirs, #touching)), message));
        }
        let assert = |(fails, message)| quote_spanned!(span=> const _: () = ::core::assert!(!#fails, "{}", #message););
        checks.into_iter().map(assert).collect()
    }
}
