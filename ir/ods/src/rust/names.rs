//! Makes Rust names from C++ ones, and keeps them apart from each other and from those that the language takes.

use heck::ToSnakeCase;
use std::collections::BTreeSet;

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final \
    fn for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try \
    type typeof unsafe unsized use virtual where while yield";

/// A module must not hide a crate that the output uses. The keywords here cannot be raw identifiers.
const MODULES: &str = "self super crate core std irkind irkind_builtin";

/// The names that a dialect's module uses besides its own.
const ITEMS: &str = "Self Attribute Type Context Option Some None Result Ok Err Into From FnOnce ToString Clone Copy";

/// A field becomes a method, so it must not hide the methods that every kind has, or look like a standard trait's.
const FIELDS: &str = "self super crate get try_get get_with try_get_with from_params params with_params context \
    cast isa dyn_cast clone into to_string to_owned eq ne hash fmt deref new neg not";

/// A set of names that must all differ.
pub struct Namespace(BTreeSet<String>);

impl Namespace {
    pub fn modules() -> Self {
        Self::reserving(MODULES)
    }

    pub fn items() -> Self {
        Self::reserving(ITEMS)
    }

    pub fn fields() -> Self {
        Self::reserving(FIELDS)
    }

    pub fn variants() -> Self {
        Self::reserving("Self")
    }

    fn reserving(names: &str) -> Self {
        Self(names.split(' ').map(String::from).collect())
    }

    /// Takes `name` if it is free, else `name` with `suffix`, else that with a number.
    pub fn claim(&mut self, name: &str, suffix: &str) -> String {
        self.claim_with(name, suffix, |name| vec![name.into()])
    }

    /// The same for a name from which a macro derives others. `all` gives the name and those.
    pub fn claim_with(&mut self, name: &str, suffix: &str, all: impl Fn(&str) -> Vec<String>) -> String {
        let numbered = (2..).map(|number| format!("{name}{suffix}{number}"));
        let mut candidates = [name.into(), format!("{name}{suffix}")].into_iter().chain(numbered);
        let free = candidates.find(|name| !all(name).iter().any(|each| self.0.contains(each)));
        let free = free.expect("the candidates never end");
        self.0.extend(all(&free));
        free
    }
}

/// `sizeInBits` as `size_in_bits`.
pub fn snake_case(name: &str) -> String {
    let snake = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_snake_case();
    if snake.starts_with(char::is_alphabetic) { snake } else { format!("v{snake}") }
}

/// `GPUMappingAttr` as `GpuMappingAttr`, and `V_1_0` as `V1_0`.
pub fn camel_case(name: &str) -> String {
    let mut camel = String::new();
    for word in snake_case(name).split('_') {
        if camel.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            camel.push('_');
        }
        camel.extend([&word[..1].to_uppercase(), &word[1..]]);
    }
    camel
}

/// What the macros make of a variant's name for its keyword, and in capitals for a flag's constant.
pub fn default_keyword(variant: &str) -> String {
    let (letters, mut keyword) = (variant.as_bytes(), String::new());
    for (index, letter) in letters.iter().enumerate() {
        let starts_word =
            || !letters[index - 1].is_ascii_uppercase() || letters.get(index + 1).is_some_and(u8::is_ascii_lowercase);
        if index > 0 && letter.is_ascii_uppercase() && starts_word() {
            keyword.push('_');
        }
        keyword.push(letter.to_ascii_lowercase().into());
    }
    keyword
}

/// What `keys = "camelCase"` makes of a field's name.
pub fn camel_key(field: &str) -> String {
    let words = field.split('_').enumerate();
    words.map(|(index, word)| if index == 0 { word.into() } else { word[..1].to_uppercase() + &word[1..] }).collect()
}

/// `name` as it must be written in code.
pub fn identifier(name: &str) -> String {
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("r#{name}") } else { name.into() }
}
