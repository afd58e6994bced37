//! Declares a kind: in full if TableGen says all about its text, and else with its body kept as text.

use super::{
    fields::{Field, wanted_name},
    library::{Item, Library, Needs, Scope},
    names::{Namespace, camel_key},
    source::{attribute, comment, docs, format_option, sentence},
};
use crate::{
    cpp::Ty,
    format::{self, Format, Source, Wrapping},
    report::Topic,
    schema::{Kind, Root},
};

/// A kind, ready to write.
#[derive(Default)]
pub struct Declaration {
    pub name: String,
    /// The options of its macro, after the dialect and the mnemonic.
    pub options: Vec<String>,
    pub fields: Vec<Field>,
    /// The `impl` blocks that follow it.
    pub items: Vec<String>,
    /// What is left to finish by hand.
    pub notes: Vec<(Topic, String)>,
}

/// The source of a kind, with what the rest of the file and the report need to know.
pub struct WrittenKind {
    pub code: String,
    pub needs: Needs,
    pub notes: Vec<(Topic, String)>,
    /// The enum that the same item declares.
    pub own_enum: Option<usize>,
}

impl Library<'_> {
    pub fn write_kind(&self, index: usize) -> WrittenKind {
        let (kind, name) = (&self.schema.kinds[index], &self.places[&Item::Kind(index)].name);
        let mut scope = Scope { library: self, dialect: &kind.dialect, needs: Needs::default() };
        let mut declaration = Declaration::in_full(&mut scope, kind, name).unwrap_or_else(|reason| {
            scope.needs = Needs::default();
            Declaration::as_text(kind, name, reason)
        });
        if kind.has_alias {
            declaration.options.push(format!("alias = {:?}", kind.mnemonic.replace('.', "_")));
        }
        declaration.implement(&mut scope, kind);
        declaration.note_cpp(kind);
        let own_enum = declaration.own_enum(&scope).filter(|_| kind.root == Root::Attribute);
        let code = declaration.write(&mut scope, kind, own_enum);
        WrittenKind { code, needs: scope.needs, notes: declaration.notes, own_enum }
    }
}

impl Declaration {
    /// An error says why the kind must be kept as text.
    fn in_full(scope: &mut Scope<'_>, kind: &Kind, name: &str) -> Result<Self, String> {
        let source = format::read(kind.format.as_ref().ok_or("it has a C++ parser and printer")?, &kind.params)?;
        if kind.params.iter().filter(|param| param.is_self_type).count() > usize::from(kind.root == Root::Attribute) {
            return Err("it has a self type too many".into());
        }
        let (mut this, mut names) = (Self { name: name.into(), ..Self::default() }, Namespace::fields());
        let mut notes = Vec::new();
        for (param, &usage) in kind.params.iter().zip(&source.usages) {
            let name = names.claim(&wanted_name(param), "_value");
            this.fields.push(Field::new(scope, (kind, param), name, usage, &mut notes)?);
        }
        this.notes.extend(notes.into_iter().map(|note| (Topic::Approximate, note)));
        let slots: Vec<_> = this.fields.iter().map(|field| field.slot(scope)).collect();
        this.add_format(format::translate(&source, &slots), &source);
        this.add_keys(kind, &source);
        this.add_stripping(scope, &source)?;
        let has_self_type = kind.params.iter().any(|param| param.is_self_type);
        if kind.root == Root::Attribute && kind.has_trait("mlir::TypedAttr") && !has_self_type {
            this.add_printed_type(scope, names.claim("printed_type", "_value"));
        }
        Ok(this)
    }

    fn as_text(kind: &Kind, name: &str, reason: String) -> Self {
        let ty = Ty::Bare("opaque::OpaqueText<'c>", "");
        let body = Field { name: "body".into(), ty, summary: String::new(), default: None, text: Vec::new() };
        let suffix = (kind.root == Root::Attribute).then(|| Field::suffix("explicit_type".into()));
        Self {
            name: name.into(),
            options: vec![format_option("$body"), format!("wrapped_if = |value: {name}| value.body().is_wrapped()")],
            fields: [body].into_iter().chain(suffix).collect(),
            items: Vec::new(),
            notes: vec![(Topic::Text, reason)],
        }
    }

    fn add_format(&mut self, Format { text, wrapping, is_ambiguous }: Format, source: &Source) {
        let written: Vec<_> = self.fields.iter().zip(&source.usages).filter(|(_, usage)| usage.count > 0).collect();
        let all: Vec<_> = written.iter().map(|(field, _)| format!("${}", field.name)).collect();
        let is_usual = text == format!("`<` {} `>`", all.join(" `,` "))
            || text == "`<` params `>`" && written.iter().all(|(field, _)| field.default.is_none());
        if if written.is_empty() { !text.is_empty() } else { !is_usual } {
            self.options.push(format_option(&text));
        }
        self.options.extend(match wrapping {
            Wrapping::Implied => None,
            Wrapping::Always => Some("wrapped_if = |_| true".into()),
            Wrapping::IfAnyOf(params) => {
                let tests: Vec<_> = params.iter().map(|&param| self.fields[param].differs()).collect();
                Some(format!("wrapped_if = |value: {}| {}", self.name, tests.join(" || ")))
            }
        });
        if is_ambiguous {
            self.options.push("unchecked".into());
            let note = "its format may misread some values, as it does in MLIR";
            self.notes.push((Topic::Approximate, note.into()));
        }
    }

    /// Gives the entries of `struct(..)` their keys, with as few options as will do.
    fn add_keys(&mut self, kind: &Kind, source: &Source) {
        let entries = self.fields.iter_mut().zip(&kind.params).zip(&source.usages);
        let mut entries: Vec<_> = entries.filter(|(_, usage)| usage.in_struct).map(|(entry, _)| entry).collect();
        let plain = entries.iter().filter(|(field, param)| field.name == param.name).count();
        let is_camel = entries.iter().filter(|(field, param)| camel_key(&field.name) == param.name).count() > plain;
        for (field, param) in &mut entries {
            if param.name != if is_camel { camel_key(&field.name) } else { field.name.clone() } {
                field.text.insert(0, format!("key = {:?}", param.name));
            }
        }
        self.options.extend(is_camel.then(|| "keys = \"camelCase\"".into()));
    }

    /// MLIR prints a nested kind with no `#dialect.mnemonic`, unless it is `qualified`.
    fn add_stripping(&mut self, scope: &Scope<'_>, source: &Source) -> Result<(), String> {
        let (mut any_stripped, mut qualified) = (false, Vec::new());
        for (field, usage) in self.fields.iter_mut().zip(&source.usages).filter(|(_, usage)| usage.count > 0) {
            let &Ty::Kind(index) = field.ty.item() else { continue };
            if usage.is_qualified {
                qualified.push(field);
                continue;
            }
            // With its name gone, only brackets can show where the text of a kind that we do not parse ends.
            let nested = &scope.library.schema.kinds[index];
            let is_bracketed =
                |format: &String| format.trim_start_matches(['(', ' ', '\n', '\t', '`']).starts_with('<');
            if scope.library.as_text.contains(&index) && !nested.format.as_ref().is_none_or(is_bracketed) {
                return Err(format!("it holds {}, whose end only C++ can find", nested.label()));
            }
            any_stripped = true;
        }
        if any_stripped {
            self.options.push("stripped".into());
            qualified.iter_mut().for_each(|field| field.text.push("qualified".into()));
        }
        Ok(())
    }

    /// MLIR prints the type of every typed attribute after it, even if the format has that type too or C++ computes it.
    fn add_printed_type(&mut self, scope: &Scope<'_>, name: String) {
        let is_own_type = |field: &&mut Field| field.name == "ty" && scope.library.root(&field.ty) == Some(Root::Type);
        if let Some(own) = self.fields.iter_mut().find(is_own_type) {
            own.text.push("also_suffix".into());
        } else {
            self.notes.push((Topic::Approximate, "C++ computes its type; here the text gives it".into()));
            self.fields.push(Field::suffix(name));
        }
    }

    fn note_cpp(&mut self, kind: &Kind) {
        self.notes.extend(kind.has_verifier.then(|| (Topic::Verifier, String::new())));
        self.notes.extend(kind.constraints.iter().map(|summary| (Topic::Verifier, summary.clone())));
        self.notes.extend(kind.has_builder.then(|| (Topic::Builder, String::new())));
    }

    /// The enum that this kind only wraps, if the macro would give the kind its name from that enum's.
    fn own_enum(&self, scope: &Scope<'_>) -> Option<usize> {
        let [Field { name, ty: Ty::Enum(index), default: None, text, .. }] = &self.fields[..] else { return None };
        let place = &scope.library.places[&Item::Enum(*index)];
        let is_named_alike = place.dialect == scope.dialect && self.name == format!("{}Attr", place.name);
        (is_named_alike && name == "value" && text.is_empty()).then_some(*index)
    }

    fn write(&self, scope: &mut Scope<'_>, kind: &Kind, own_enum: Option<usize>) -> String {
        let (library, label) = (scope.library, format!("`{}`", kind.label()));
        let mut code: String = self.notes.iter().map(|(topic, note)| todo(*topic, note, kind)).collect();
        code += &docs(&sentence(&kind.summary).map_or(label.clone(), |summary| format!("{label}: {summary}")), 0);

        let dialect = &library.modules[scope.dialect].dialect;
        let mut options = vec![format!("dialect = {dialect}"), format!("mnemonic = {:?}", kind.mnemonic)];
        if let Some(flags) = own_enum.and_then(|index| library.flag_options(index)) {
            options.extend(["flags".into()].into_iter().chain(flags));
        }
        options.extend(self.options.iter().cloned());
        code += &attribute(if kind.root == Root::Type { "irkind::type_def" } else { "irkind::attr_def" }, &options, 0);

        let types: Vec<_> = self.fields.iter().map(|field| scope.rust_type(&field.ty)).collect();
        let lifetime = if types.iter().any(|ty| ty.contains("'c")) { "<'c>" } else { "" };
        let fields: String = self.fields.iter().zip(&types).map(|(field, ty)| field.write(ty)).collect();
        code += &match own_enum {
            Some(index) => library.write_enum_body(index),
            None if fields.is_empty() => format!("pub struct {};\n", self.name),
            None => format!("pub struct {}{lifetime} {{\n{fields}}}\n", self.name),
        };
        self.items.iter().fold(code, |code, item| code + "\n" + item)
    }
}

/// The comment that marks what is left to do.
fn todo(topic: Topic, note: &str, kind: &Kind) -> String {
    let task = match topic {
        Topic::Text => format!("The body is kept as text, because {note}. Declare its parameters and its syntax."),
        Topic::Verifier if note.is_empty() => "Port its C++ verifier, as `verify = ..`.".into(),
        Topic::Verifier => format!("MLIR checks more: {note}."),
        Topic::Builder => "If its C++ builder makes the parameters canonical, port that as `build = ..`.".into(),
        _ => format!("Look this over: {note}."),
    };
    let mut code = comment(&format!("TODO: {task}"));
    if topic == Topic::Text {
        code.extend(
            kind.params
                .iter()
                .map(|param| comment(&format!("- {}: {}", param.name, param.cpp_type.trim_start_matches("::")))),
        );
        code.extend(kind.format.iter().map(|format| comment(&format!("Its format: {format}"))));
    }
    code
}
