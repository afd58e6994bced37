//! Turns a kind's parameters into the fields of its struct.

use super::{
    defaults::{self, DefaultValue},
    library::{Library, Scope},
    names::{identifier, snake_case},
    source::{attribute, docs, sentence},
};
use crate::{
    cpp::Ty,
    format::{Slot, Usage},
    schema::{Kind, Param, ParamSyntax, Root},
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

/// The type of `param`, unless it has no twin in Rust.
fn resolve(library: &Library<'_>, kind: &Kind, param: &Param) -> Option<Ty> {
    let mut ty = library.classes.resolve(&param.cpp_type, &kind.namespace)?;
    let item = ty.item_mut();
    match *item {
        // The name of a C++ enum may end in `Type` too. Its declaration or a default gives it away.
        Ty::Unknown(_) => {
            let class = param.cpp_type.trim_end_matches(['>', ' ']).rsplit([':', '<', ' ']).next()?;
            let is_declared =
                ["enum", "enum class"].iter().any(|word| kind.declarations.contains(&format!("{word} {class}")));
            let is_case = |cpp: &String| cpp.contains(&format!("{class}::")) && !cpp.contains('(');
            if is_declared || param.default.as_ref().is_some_and(is_case) {
                return None;
            }
        }
        Ty::Builtin(root, interface) if library.lacks_members(interface) => *item = Ty::Unknown(root),
        _ => {}
    }
    Some(ty)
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
        usage: Usage,
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let (label, cpp_type) = (format!("`{}`", param.name), param.cpp_type.trim());
        if param.syntax == ParamSyntax::Cpp && !param.is_self_type {
            return Err(format!("{label} has a C++ parser or printer"));
        }
        let ty = match resolve(scope.library, kind, param) {
            Some(ty) if scope.library.root(&ty) == Some(Root::Type) => ty,
            _ if param.is_self_type => Ty::Unknown(Root::Type),
            Some(ty) if usage.is_qualified => ty.qualified(),
            ty => ty.ok_or_else(|| format!("{label} is of the C++ type `{cpp_type}`"))?,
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
            field.choose_text(scope, param, usage)?;
        }
        Ok(field)
    }

    fn make_optional(&mut self) {
        if !matches!(self.ty, Ty::Option(_)) {
            self.ty = Ty::Option(self.ty.clone().into());
        }
        self.default = Some("None".into());
    }

    fn choose_text(&mut self, scope: &Scope<'_>, param: &Param, usage: Usage) -> Result<(), String> {
        if usage.is_dimensions {
            if self.ty != Ty::List(Ty::Integer("i64").into()) {
                return Err(format!("`{}` is in `custom<DimensionList>`, but is no list of `int64_t`", param.name));
            }
            self.text.push("with = builtin::text::dimensions".into());
        } else if matches!(self.ty, Ty::List(_)) {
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
        // Our formats leave out an empty slice or set of flags, unless they are told not to.
        let is_flags = matches!(self.ty, Ty::Enum(index) if scope.library.schema.enums[index].flags.is_some());
        if usage.in_struct && self.default.is_none() && (is_flags || matches!(self.ty, Ty::List(_) | Ty::Dense(_))) {
            self.text.push("required".into());
        }
        Ok(())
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
    pub fn slot(&self, scope: &Scope<'_>) -> Slot {
        let library = scope.library;
        let continues = match *self.ty.item() {
            Ty::Any(Root::Attribute)
            | Ty::Unknown(Root::Attribute)
            | Ty::Builtin(Root::Attribute, _)
            | Ty::Bare(..) => ":",
            Ty::Kind(index) => {
                let kind = &library.schema.kinds[index];
                let has_suffix = library.as_text.contains(&index)
                    || kind.has_trait("mlir::TypedAttr")
                    || kind.params.iter().any(|param| param.is_self_type);
                if has_suffix && kind.root == Root::Attribute { ":" } else { "" }
            }
            Ty::Enum(index) if library.schema.enums[index].flags.is_some() => "|",
            _ => "",
        };
        let is_list = self.text.iter().any(|option| option == "list");
        let may_be_absent = matches!(self.ty, Ty::Option(_)) || is_list && self.default.as_deref() == Some("&[]");
        Slot { name: self.name.clone(), has_default: self.default.is_some(), is_list, may_be_absent, continues }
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
