//! Declares a kind: in full if TableGen and the user say all about its text, and else with its body kept as text.

use super::{
    fields::{Field, TEXT_FUNCTIONS, holds_handles, wanted_name},
    finish::{Finish, OPTIONS},
    library::{Dependencies, Item, Library, Scope},
    names::{Namespace, snake_case},
    source::{attribute, comment, docs, format_option, one_line, sentence},
};
use crate::{
    cpp::Ty,
    format::{self, Usage},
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
    /// For a kind that is kept as text, the fields that it will have once it is finished.
    pub future_fields: Vec<String>,
    /// What is left to finish by hand.
    pub notes: Vec<(Topic, String)>,
}

/// The source of a kind, with what the rest of the file and the report need to know.
pub struct WrittenKind {
    pub code: String,
    pub fields: Vec<Field>,
    pub dependencies: Dependencies,
    pub notes: Vec<(Topic, String)>,
    /// The enum that the same item declares.
    pub own_enum: Option<usize>,
}

impl Library<'_> {
    /// Fails if the user has given the kind a text that it cannot have.
    pub fn write_kind(&self, index: usize) -> Result<WrittenKind, String> {
        let (kind, name) = (&self.schema.kinds[index], &self.places[&Item::Kind(index)].name);
        let (mut scope, nothing) = (Scope::new(self, &kind.dialect), Finish::default());
        let finish = self.finishes.get(&index).unwrap_or(&nothing);
        let mut declaration = Declaration { name: name.clone(), ..Declaration::default() };
        if let Err(reason) = declaration.declare_in_full(&mut scope, kind, finish) {
            if finish.has_text() {
                return Err(format!("cannot finish {}: {reason}", kind.label()));
            }
            declaration = declaration.into_text(&mut scope, kind, reason);
            scope.dependencies = Dependencies::default();
        }
        declaration.implement(&mut scope, kind, finish);
        declaration.add_functions(kind, finish);
        let own_enum = declaration.own_enum(&scope).filter(|_| kind.root == Root::Attribute);
        let code = declaration.write(&mut scope, kind, own_enum);
        Ok(WrittenKind {
            code,
            fields: declaration.fields,
            dependencies: scope.dependencies,
            notes: declaration.notes,
            own_enum,
        })
    }
}

impl Declaration {
    /// An error says why the kind must be kept as text, or what the user can write to finish it.
    fn declare_in_full(&mut self, scope: &mut Scope<'_>, kind: &Kind, finish: &Finish<'_>) -> Result<(), String> {
        let self_types = kind.params.iter().filter(|param| param.is_self_type).count();
        if self_types > usize::from(kind.root == Root::Attribute) {
            return Err("it has a self type too many".into());
        }
        let format = finish.format.or(kind.format.as_deref()).filter(|_| !finish.has("print"));
        if format.is_none() && !finish.has_text() {
            scope.note_missing(format!("`FORMAT`, or `print` and `parse`, in `impl {}`", self.name));
        }
        let mut module = |name: &str| match name {
            // This is the one directive that MLIR provides for all dialects.
            "DimensionList" => "builtin::text::dimensions".into(),
            _ => scope.module(&snake_case(name), TEXT_FUNCTIONS),
        };
        let source = format.map(|format| format::read(format, &kind.params, &mut module)).transpose()?;

        let (mut names, mut notes) = (Namespace::fields(), Vec::new());
        OPTIONS.iter().filter(|option| finish.has(option)).for_each(|option| _ = names.claim(option, ""));
        let by_hand = Usage { is_custom: true, ..Usage::default() };
        for (index, param) in kind.params.iter().enumerate() {
            let usage = source.as_ref().map_or(&by_hand, |source| &source.usages[index]);
            let name = names.claim(&wanted_name(param), "_value");
            self.fields.push(Field::new(scope, (kind, param), name, usage, &mut notes)?);
        }
        self.notes.extend(notes.into_iter().map(|note| (Topic::Approximate, note)));
        if let Some(missing) = scope.take_missing() {
            return Err(format!("write {missing}"));
        }
        if let Some(source) = &source {
            self.add_text(scope, kind, source, finish.has("is_wrapped"))?;
        }
        if finish.has("is_wrapped") {
            self.options.push(format!("wrapped_if = {}::is_wrapped", self.name));
        }
        let is_typed = kind.root == Root::Attribute && kind.has_trait("mlir::TypedAttr");
        if is_typed && self_types == 0 && (source.is_some() || !finish.has("Typed")) {
            self.add_printed_type(scope, names.claim("printed_type", "_value"));
        }
        Ok(())
    }

    /// The same kind with its body kept as text.
    fn into_text(self, scope: &mut Scope<'_>, kind: &Kind, reason: String) -> Self {
        let (name, ty) = (self.name, Ty::Bare("opaque::OpaqueText<'c>", ""));
        let body = Field { name: "body".into(), ty, summary: String::new(), default: None, text: Vec::new() };
        let suffix = (kind.root == Root::Attribute).then(|| Field::suffix("explicit_type".into()));
        let mut options =
            vec![format_option("$body"), format!("wrapped_if = |value: {name}| value.body().is_wrapped()")];
        if holds_handles(scope.library, kind) {
            let advice = format!("to finish it, import it again with `irkind-ods --finish FILE.rs`: {reason}");
            options.push(format!("opaque = {:?}", one_line(&advice)));
        }
        let future_fields = self
            .fields
            .iter()
            .zip(&kind.params)
            .map(|(field, param)| format!("${} is `{}: {}`", param.name, field.name, scope.rust_type(&field.ty)));
        Self {
            name,
            options,
            fields: [body].into_iter().chain(suffix).collect(),
            items: Vec::new(),
            future_fields: future_fields.collect(),
            notes: vec![(Topic::Text, reason)],
        }
    }

    pub(super) fn is_text(&self) -> bool {
        self.notes.iter().any(|(topic, _)| *topic == Topic::Text)
    }

    /// Uses the functions that the user has written, and notes those that only C++ has.
    fn add_functions(&mut self, kind: &Kind, finish: &Finish<'_>) {
        let name = &self.name;
        let written = OPTIONS.iter().filter(|option| finish.has(option));
        self.options.extend(written.map(|option| format!("{option} = {name}::{option}")));
        if kind.has_alias && !finish.has("alias") {
            self.options.push(format!("alias = {:?}", kind.mnemonic.replace('.', "_")));
        }
        if !finish.has("verify") {
            self.notes.extend(kind.has_verifier.then(|| (Topic::Verifier, format!("write `{name}::verify`"))));
            let constraints =
                kind.constraints.iter().map(|summary| format!("check in `{name}::verify` that {summary}"));
            self.notes.extend(constraints.map(|note| (Topic::Verifier, note)));
        }
        if kind.has_builder && !finish.has("build") {
            self.notes.push((Topic::Builder, format!("if it does, write `{name}::build`")));
        }
        // The format was translated at the import, so a later change to it would otherwise have no effect.
        self.items.extend(finish.format.map(|format| {
            let test = format!("matches!({name}::FORMAT.as_bytes(), b\"{}\")", format.as_bytes().escape_ascii());
            format!("const _: () = assert!(\n    {test},\n    \"`{name}::FORMAT` has changed, so run irkind-ods again\"\n);\n")
        }));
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
        let mut code: String = self.notes.iter().map(|(topic, note)| todo(*topic, note)).collect();
        code.extend((!self.future_fields.is_empty()).then(|| comment("Its parameters, once it is finished:")));
        code.extend(self.future_fields.iter().map(|field| comment(&format!("- {field}"))));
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
fn todo(topic: Topic, note: &str) -> String {
    let state = match topic {
        Topic::Text => "Its body is kept as text",
        Topic::Verifier => "MLIR checks more",
        Topic::Builder => "Its C++ builder may make the parameters canonical",
        _ => "It is not quite as in C++",
    };
    comment(&format!("TODO: {state}: {note}."))
}
