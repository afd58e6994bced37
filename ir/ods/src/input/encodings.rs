//! Turns the records of a `*Bytecode.td` file into the schema's encodings.

use super::records::{Argument, Record, Records};
use crate::schema::{Encoding, Form, Member, Root};

/// How deep arrays may nest.
const MAX_DEPTH: usize = 4;

/// The encodings of every dialect but `builtin`.
pub fn read(records: &Records) -> Vec<Encoding> {
    let mut encodings = Vec::new();
    for (root, class) in [(Root::Attribute, "DialectAttributes"), (Root::Type, "DialectTypes")] {
        for list in records.instances(class).filter(|list| !list.text("dialect").eq_ignore_ascii_case("builtin")) {
            let rows = list.records("elems").enumerate().filter(|(_, row)| row.name() != "ReservedOrDead");
            encodings.extend(rows.map(|(code, row)| Encoding {
                dialect: list.text("dialect").into(),
                root,
                code,
                record: row.name().into(),
                class: Some(row.text("cType")).filter(|class| !class.is_empty()).unwrap_or(row.name()).into(),
                members: row.arguments("members").filter_map(|(name, value)| member(name, &value)).collect(),
                builder: row.text("cBuilder").trim().into(),
                has_post_process: !row.text("postProcess").trim().is_empty(),
            }));
        }
    }
    encodings
}

/// Returns `None` for a local variable, which takes no bytes.
fn member(name: &str, value: &Argument<'_>) -> Option<Member> {
    let Argument::Record(record) = *value else { return None };
    if record.is_a("LocalVar") {
        return None;
    }
    // A member such as `$_rawflags` is written from the getter that its printer names.
    let getter = record.text("cPrinter").split_once("$_name.get").and_then(|(_, rest)| rest.split_once("()"));
    Some(Member {
        name: getter.map_or(name, |(getter, _)| getter).into(),
        form: form(record, 0).unwrap_or_else(|| Form::Cpp(record.name_or_class().into())),
    })
}

/// Returns `None` if the record has C++ of its own.
fn form(record: Record<'_>, depth: usize) -> Option<Form> {
    if record.is_a("Array") {
        let item = record.record("elemT").filter(|_| depth < MAX_DEPTH)?;
        return form(item, depth + 1).map(|item| Form::List(item.into()));
    }
    if !["", "$_member", "$_attrType.$_getMember()"].contains(&record.text("cGetter")) {
        return None;
    }
    let printer = record.text("cPrinter").replace(char::is_whitespace, "");
    let (method, argument) =
        printer.trim_end_matches(';').strip_prefix("$_writer.write")?.strip_suffix(')')?.split_once('(')?;
    let form = match method {
        "Attribute" | "Type" => Form::Handle,
        "OptionalAttribute" => Form::OptionalHandle,
        "VarInt" => Form::Varint,
        "SignedVarInt" => Form::Signed,
        "OwnedBool" => Form::Bool,
        "OwnedString" => Form::Str,
        "APFloatWithKnownSemantics" => Form::Float,
        _ => return None,
    };
    is_plain_getter(argument).then_some(form)
}

/// Whether the C++ `argument` is a member's value, with nothing done to it but a conversion.
fn is_plain_getter(argument: &str) -> bool {
    let converted = ["static_cast<int64_t>(", "static_cast<uint64_t>(", "APFloat("]
        .iter()
        .find_map(|conversion| argument.strip_prefix(conversion)?.strip_suffix(')'));
    let cast = ["(int64_t)", "(uint64_t)"].iter().find_map(|cast| argument.strip_prefix(cast));
    let value = converted.or(cast).unwrap_or(argument);
    let getter = value.strip_prefix("$_name.get").and_then(|getter| getter.strip_suffix("()"));
    value == "$_getter" || getter.is_some_and(|getter| getter.chars().all(|c| c.is_ascii_alphanumeric()))
}
