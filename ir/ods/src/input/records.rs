//! Reads the fields of records in the JSON that `llvm-tblgen --dump-json` writes.
//!
//! Fields come and go between MLIR's versions, so one that is missing reads as one that is not set.

use serde_json::Value;

/// The records of one file.
pub struct Records(Value);

#[derive(Clone, Copy)]
pub struct Record<'r> {
    file: &'r Records,
    fields: &'r Value,
}

/// The value of an argument of a `dag`.
pub enum Argument<'r> {
    Text(&'r str),
    Record(Record<'r>),
}

impl Records {
    pub fn parse(json: &[u8]) -> Result<Self, String> {
        let value: Value = serde_json::from_slice(json).map_err(|error| format!("it is not JSON: {error}"))?;
        if value["!instanceof"].is_object() { Ok(Self(value)) } else { Err("it has no `!instanceof` table".into()) }
    }

    /// The records that derive from `class`.
    pub fn instances(&self, class: &str) -> impl Iterator<Item = Record<'_>> {
        items(&self.0["!instanceof"][class]).filter_map(|name| self.named(name))
    }

    fn named(&self, name: &Value) -> Option<Record<'_>> {
        Some(Record { file: self, fields: self.0.get(name.as_str()?)? })
    }
}

impl<'r> Record<'r> {
    pub fn name(self) -> &'r str {
        self.text("!name")
    }

    /// Its name, or that of its class if it is anonymous.
    pub fn name_or_class(self) -> &'r str {
        let class = items(&self.fields["!superclasses"]).last().and_then(Value::as_str);
        class.filter(|_| self.fields["!anonymous"] == true).unwrap_or(self.name())
    }

    pub fn is_a(self, class: &str) -> bool {
        items(&self.fields["!superclasses"]).any(|name| name == class)
    }

    pub fn optional_text(self, field: &str) -> Option<&'r str> {
        self.fields[field].as_str()
    }

    pub fn text(self, field: &str) -> &'r str {
        self.optional_text(field).unwrap_or_default()
    }

    pub fn cpp_name(self, field: &str) -> &'r str {
        self.text(field).trim().trim_start_matches("::")
    }

    pub fn integer(self, field: &str) -> i64 {
        self.fields[field].as_i64().unwrap_or_default()
    }

    pub fn flag(self, field: &str) -> bool {
        self.integer(field) != 0
    }

    pub fn record(self, field: &str) -> Option<Self> {
        self.file.named(&self.fields[field]["def"])
    }

    pub fn records(self, field: &str) -> impl Iterator<Item = Self> + use<'r> {
        items(&self.fields[field]).filter_map(move |item| self.file.named(&item["def"]))
    }

    /// The names and values of the arguments of the `dag` in `field`.
    pub fn arguments(self, field: &str) -> impl Iterator<Item = (&'r str, Argument<'r>)> + use<'r> {
        items(&self.fields[field]["args"]).map(move |pair| {
            let text = Argument::Text(pair[0].as_str().unwrap_or_default());
            (pair[1].as_str().unwrap_or_default(), self.file.named(&pair[0]["def"]).map_or(text, Argument::Record))
        })
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
