//! The options that give a kind the text of its format.

use super::{fields::Field, kinds::Declaration, library::Scope, names::camel_key, source::format_option};
use crate::{
    cpp::Ty,
    format::{self, Format, Source, Wrapping},
    report::Topic,
    schema::{Kind, ParamSyntax, Root},
};

impl Declaration {
    /// Adds the options that give the kind the text of `source`. An error says why it must be kept as text.
    pub(super) fn add_text(
        &mut self,
        scope: &Scope<'_>,
        kind: &Kind,
        source: &Source,
        has_own_test: bool,
    ) -> Result<(), String> {
        let infos: Vec<_> = self.fields.iter().zip(&source.usages).map(|(field, usage)| field.info(usage)).collect();
        let Format { text, wrapping } = format::translate(source, &infos, has_own_test);
        self.add_format(&text, source);
        if !has_own_test {
            self.add_wrapping(wrapping);
        }
        self.add_keys(kind, source);
        self.add_stripping(scope, kind, source)
    }

    fn add_format(&mut self, text: &str, source: &Source) {
        let written: Vec<_> = self.fields.iter().zip(&source.usages).filter(|(_, usage)| usage.count > 0).collect();
        let all: Vec<_> = written.iter().map(|(field, _)| format!("${}", field.name)).collect();
        let is_usual = text == format!("`<` {} `>`", all.join(" `,` "))
            || text == "`<` params `>`" && written.iter().all(|(field, _)| field.default.is_none());
        if if written.is_empty() { !text.is_empty() } else { !is_usual } {
            self.options.extend([format_option(text), "unchecked".into()]);
        }
    }

    fn add_wrapping(&mut self, wrapping: Wrapping) {
        self.options.extend(match wrapping {
            Wrapping::Implied => None,
            Wrapping::Always => Some("wrapped_if = |_| true".into()),
            Wrapping::IfAnyOf(params) => {
                let tests: Vec<_> = params.iter().map(|&param| self.fields[param].differs()).collect();
                Some(format!("wrapped_if = |value: {}| {}", self.name, tests.join(" || ")))
            }
        });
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
    fn add_stripping(&mut self, scope: &Scope<'_>, kind: &Kind, source: &Source) -> Result<(), String> {
        let (mut any_stripped, mut qualified) = (false, Vec::new());
        for ((field, usage), param) in self.fields.iter_mut().zip(&source.usages).zip(&kind.params) {
            if usage.count == 0 || usage.is_custom || param.syntax == ParamSyntax::Cpp {
                continue;
            }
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
                return Err(format!("it holds {}, which must be finished first", nested.label()));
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
    pub(super) fn add_printed_type(&mut self, scope: &Scope<'_>, name: String) {
        let is_own_type = |field: &&mut Field| field.name == "ty" && scope.library.root(&field.ty) == Some(Root::Type);
        if let Some(own) = self.fields.iter_mut().find(is_own_type) {
            own.text.push("also_suffix".into());
        } else {
            self.notes.push((Topic::Approximate, "C++ computes its type; here the text gives it".into()));
            self.fields.push(Field::suffix(name));
        }
    }
}
