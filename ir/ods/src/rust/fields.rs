//! Turns a kind's parameters into the fields of its struct.

use super::{
    defaults::{self, DefaultValue},
    library::{Library, Scope},
    names::{camel_case, identifier, snake_case},
    source::{attribute, docs, sentence},
};
use crate::{
    cpp::{Ty, resolve_with},
    format::{ParamInfo, Usage},
    schema::{Kind, Param, ParamSyntax, Root, is_word},
};

pub struct Field {
    /// With no `r#`.
    pub name: String,
    pub ty: Ty,
    pub summary: String,
    /// The argument of `#[default(..)]`.
    pub default: Option<String>,
    /// The options of `#[text(..)]`.
    pub text: Vec<String>,
}

/// The name that a parameter's field has if nothing else takes it.
pub fn wanted_name(param: &Param) -> String {
    if param.name == "type" { "ty".into() } else { snake_case(&param.name) }
}

/// The functions of a module that decides the text of some parameters.
pub const TEXT_FUNCTIONS: [&str; 2] = ["print", "parse"];

/// The type of `param`. The user writes any part of it that has no counterpart in Rust.
fn resolve(scope: &mut Scope<'_>, kind: &Kind, param: &Param) -> Ty {
    let library = scope.library;
    let mut class = |cpp: &str| {
        let name = cpp.rsplit("::").next()?;
        // The name of a C++ enum may end in `Type` too. Its declaration or a default gives it away.
        let is_declared =
            ["enum", "enum class"].iter().any(|word| kind.declarations.contains(&format!("{word} {name}")));
        let is_case = |default: &String| default.contains(&format!("{name}::")) && !default.contains('(');
        let is_own = is_declared || param.default.as_ref().is_some_and(is_case);
        match library.classes.class(cpp, &kind.namespace) {
            Some(Ty::Builtin(root, interface)) if library.lacks_members(interface) => Some(Ty::Unknown(root)),
            Some(Ty::Unknown(_)) if is_own || library.handwritten.types.contains_key(&camel_case(name)) => {
                Some(scope.own_type(&camel_case(name), cpp))
            }
            None if is_word(name) => Some(scope.own_type(&camel_case(name), cpp)),
            known => known,
        }
    };
    resolve_with(&param.cpp_type, &mut class).unwrap_or_else(|| {
        scope.own_type(&camel_case(&format!("{}_{}", kind.class, param.name)), param.cpp_type.trim())
    })
}

/// Whether TableGen says that the text of `kind` holds attributes or types.
pub fn holds_handles(library: &Library<'_>, kind: &Kind) -> bool {
    kind.params.iter().filter(|param| !param.is_self_type).any(|param| {
        let mut names = param.cpp_type.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        names.any(|name| library.classes.class(name, &kind.namespace).is_some_and(|ty| ty.has_handles()))
    })
}

impl Field {
    /// A field for the type that may follow an attribute after a colon.
    pub fn suffix(name: String) -> Self {
        let (ty, summary) = (Ty::Option(Ty::Any(Root::Type).into()), "The type after a colon".into());
        Self { name, ty, summary, default: Some("None".into()), text: vec!["suffix".into()] }
    }

    /// An error says why the kind must be kept as text. `notes` gets what is not quite as in C++.
    pub fn new(
        scope: &mut Scope<'_>,
        (kind, param): (&Kind, &Param),
        name: String,
        usage: &Usage,
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let (label, cpp_type) = (format!("`{}`", param.name), param.cpp_type.trim());
        let ty = match scope.library.classes.resolve(cpp_type, &kind.namespace) {
            known if param.is_self_type && known.as_ref().and_then(|ty| scope.library.root(ty)) != Some(Root::Type) => {
                Ty::Unknown(Root::Type)
            }
            _ if usage.is_qualified => resolve(scope, kind, param).qualified(),
            _ => resolve(scope, kind, param),
        };
        if let Ty::Unknown(root) = ty.item() {
            notes.push(format!("{label} takes any `{}` in place of `{cpp_type}`", root.handle()));
        }
        let mut field = Self { name, ty, summary: param.summary.clone(), default: None, text: Vec::new() };
        match &param.default {
            None if matches!(field.ty, Ty::Option(_)) => field.make_optional(),
            None if usage.in_group => return Err(format!("{label} is in an optional group, but has no default")),
            None => {}
            Some(cpp) => match defaults::translate(scope, kind, cpp, &field.ty) {
                Some(DefaultValue::Constant(value)) => field.default = Some(value),
                Some(DefaultValue::InContext(value)) => field.default = Some(format!("|ctx| {value}")),
                Some(DefaultValue::Null) => field.make_optional(),
                None if matches!(field.ty, Ty::List(_)) => return Err(format!("the default of {label} is C++")),
                None => {
                    notes.push(format!("`None` stands for the default of {label}, `{cpp}`"));
                    field.make_optional();
                }
            },
        }
        if param.is_self_type {
            field.text.push("suffix".into());
        } else {
            field.choose_text(scope, param, usage);
        }
        Ok(field)
    }

    fn make_optional(&mut self) {
        if !matches!(self.ty, Ty::Option(_)) {
            self.ty = Ty::Option(self.ty.clone().into());
        }
        self.default = Some("None".into());
    }

    fn choose_text(&mut self, scope: &mut Scope<'_>, param: &Param, usage: &Usage) {
        if usage.is_custom {
            self.text.extend(usage.module.iter().map(|module| format!("with = {module}")));
        } else if param.syntax == ParamSyntax::Cpp {
            self.text.push(format!("with = {}", scope.module(&snake_case(&param.record), TEXT_FUNCTIONS)));
        } else {
            self.choose_usual_text(scope, param);
        }
        // Our formats leave out an empty slice or set of flags, unless they are told not to.
        let is_flags = matches!(self.ty, Ty::Enum(index) if scope.library.schema.enums[index].flags.is_some());
        if usage.in_struct && self.default.is_none() && (is_flags || matches!(self.ty, Ty::List(_) | Ty::Dense(_))) {
            self.text.push("required".into());
        }
    }

    fn choose_usual_text(&mut self, scope: &Scope<'_>, param: &Param) {
        if matches!(self.ty, Ty::List(_)) {
            self.text.push("list".into());
        }
        let module = match *self.ty.item() {
            Ty::Float(module) | Ty::Bare(_, module) => Some(format!("builtin::text::{module}")),
            Ty::Enum(index) => self.flags_module(scope, index, param).map(String::from),
            _ => None,
        };
        match (&self.ty, module) {
            (ty, Some(module)) if ty == ty.item() => self.text.push(format!("with = {module}")),
            (Ty::List(item) | Ty::Dense(item) | Ty::Option(item), Some(module)) if **item == *item.item() => {
                self.text.push(format!("each = {module}"));
            }
            _ => {}
        }
    }

    /// The module for a bit enum whose text here is not the enum's own.
    fn flags_module(&self, scope: &Scope<'_>, index: usize, param: &Param) -> Option<&'static str> {
        let flags = scope.library.schema.enums[index].flags.as_ref()?;
        if flags.is_quoted && param.syntax == ParamSyntax::Usual {
            (!scope.library.is_quoted(index)).then_some("irkind::syntax::quoted")
        } else {
            let has_commas = !flags.separator.contains('|');
            (has_commas && !matches!(self.ty, Ty::List(_))).then_some("irkind::syntax::bare")
        }
    }

    /// What the kind's format needs to know about it.
    pub fn info(&self, usage: &Usage) -> ParamInfo {
        let can_be_empty = matches!(self.ty, Ty::Option(_))
            || matches!(self.ty, Ty::List(_)) && self.default.as_deref() == Some("&[]");
        // MLIR calls a `custom<..>` whatever the value is.
        let may_be_absent = can_be_empty && !usage.is_custom;
        ParamInfo { name: self.name.clone(), has_default: self.default.is_some(), may_be_absent }
    }

    /// An expression for whether this field of the kind `value` is not its default.
    pub fn differs(&self) -> String {
        let field = format!("value.{}()", identifier(&self.name));
        match self.default.as_deref().unwrap_or_default() {
            "None" => format!("{field}.is_some()"),
            "&[]" | "\"\"" => format!("!{field}.is_empty()"),
            "false" => field,
            "true" => format!("!{field}"),
            default => match default.strip_prefix("|ctx| ") {
                Some(made) => {
                    let made = made.strip_suffix(".into()").unwrap_or(made);
                    format!("{{ let ctx = value.context(); {field} != {made} }}")
                }
                None => format!("{field} != {}", default.trim_start_matches('&')),
            },
        }
    }

    pub fn write(&self, rust_type: &str) -> String {
        let summary = sentence(&self.summary).map(|summary| docs(&summary, 4)).unwrap_or_default();
        let (default, text) = (attribute("default", self.default.as_slice(), 4), attribute("text", &self.text, 4));
        format!("{summary}{default}{text}    {}: {rust_type},\n", identifier(&self.name))
    }
}
