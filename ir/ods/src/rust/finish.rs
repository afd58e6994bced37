//! Finds what the user has written to finish the dialects, and says what is still missing.

use super::{
    library::{Item, Library, Scope},
    names::snake_case,
};
use crate::{
    cpp::Ty,
    input::{Handwritten, Impl},
};
use std::collections::BTreeMap;

/// The functions of a kind that each set the option of the same name.
pub const OPTIONS: [&str; 6] = ["verify", "build", "fold", "alias", "print", "parse"];

/// What the user's `impl` blocks give one kind.
#[derive(Default)]
pub struct Finish<'h> {
    /// The names of its functions and constants, and of the traits that it implements.
    members: Vec<&'h str>,
    pub format: Option<&'h str>,
}

impl Finish<'_> {
    pub fn has(&self, member: &str) -> bool {
        self.members.contains(&member)
    }

    /// Whether the user has given the kind its text.
    pub fn has_text(&self) -> bool {
        self.format.is_some() || self.has("print")
    }

    fn check(&self, name: &str) -> Result<(), String> {
        if self.has("print") != self.has("parse") || self.has("print") && self.format.is_some() {
            return Err(format!("`impl {name}` needs either `FORMAT`, or both `print` and `parse`"));
        }
        Ok(())
    }
}

impl<'s> Library<'s> {
    /// Gives each `impl` to its kind. One that is meant for a kind and finds none is an error, since a verifier that
    /// was passed over would go unnoticed.
    pub fn find_finishes(&self, handwritten: &'s Handwritten) -> Result<BTreeMap<usize, Finish<'s>>, String> {
        let mut finishes = BTreeMap::<usize, Finish<'s>>::new();
        for block @ Impl { name, members, format, .. } in &handwritten.impls {
            let is_hook = |member: &String| ["FORMAT", "is_wrapped"].iter().chain(&OPTIONS).any(|hook| hook == member);
            match self.kinds_of(block)[..] {
                _ if block.module.is_none() && handwritten.types.contains_key(name) => {}
                [index] => {
                    let finish = finishes.entry(index).or_default();
                    finish.members.extend(members.iter().map(String::as_str));
                    finish.format = finish.format.or(format.as_deref());
                }
                [] if members.iter().any(is_hook) => {
                    return Err(format!("`impl {name}` is for no kind of these files"));
                }
                [] => {}
                [index, ..] => {
                    let module = &self.modules[self.places[&Item::Kind(index)].dialect].name;
                    return Err(format!("several dialects have a `{name}`; say which, as in `impl {module}::{name}`"));
                }
            }
        }
        finishes.iter().try_for_each(|(&index, finish)| finish.check(&self.places[&Item::Kind(index)].name))?;
        Ok(finishes)
    }

    /// The kinds that `block` may be for.
    fn kinds_of(&self, block: &Impl) -> Vec<usize> {
        let is_named = |&index: &usize| {
            let place = &self.places[&Item::Kind(index)];
            place.name == block.name
                && block.module.as_ref().is_none_or(|module| *module == self.modules[place.dialect].name)
        };
        (0..self.schema.kinds.len()).filter(is_named).collect()
    }
}

impl Scope<'_> {
    /// The path of the user's module `name`, which has these two functions. Where dialects need different modules of
    /// one name, the dialect's name goes before it.
    pub fn find_module(&self, name: &str, [function, _]: [&str; 2]) -> Option<String> {
        let names = [format!("{}_{name}", snake_case(self.dialect)), name.into()];
        names.iter().find_map(|name| self.library.handwritten.module(name, function)).map(String::from)
    }

    /// The same, but a module that is not found is noted as missing.
    pub fn module(&mut self, name: &str, functions @ [first, second]: [&str; 2]) -> String {
        self.find_module(name, functions).unwrap_or_else(|| {
            self.note_missing(format!("`mod {name}` with `{first}` and `{second}`"));
            name.into()
        })
    }

    /// The user's type `name`, which stands for the C++ type `cpp`. One that is not found is noted as missing.
    pub fn own_type(&mut self, name: &str, cpp: &str) -> Ty {
        Ty::Own(self.library.handwritten.types.get(name).cloned().unwrap_or_else(|| {
            self.note_missing(format!("a parameter type `{name}` for `{}`", cpp.trim_start_matches("::")));
            name.into()
        }))
    }

    pub fn note_missing(&mut self, item: String) {
        if !self.missing.contains(&item) {
            self.missing.push(item);
        }
    }

    /// All that has been noted as missing, as a list in words.
    pub fn take_missing(&mut self) -> Option<String> {
        (!self.missing.is_empty()).then(|| std::mem::take(&mut self.missing).join(", and "))
    }
}
