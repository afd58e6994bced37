//! Turns the record of a kind or of an enum into its entry in the schema.

use super::records::{Argument, Record};
use crate::schema::{Builder, Case, Enum, Flags, Kind, Param, ParamSyntax, Root, qualified};
use std::collections::BTreeSet;

pub fn kind(record: Record<'_>, root: Root) -> Option<Kind> {
    let dialect = record.record("dialect")?;
    let params: Vec<_> = record.arguments("parameters").map(|(name, value)| param(name, &value)).collect();
    let format = match record.optional_text("assemblyFormat") {
        _ if record.flag("hasCustomAssemblyFormat") => None,
        // Before MLIR 15, a kind's record held the C++ of its parser.
        _ if !record.text("parser").trim().is_empty() => None,
        None if params.iter().all(|param| param.is_self_type) => Some(""),
        format => format,
    };
    let traits = traits(record);
    let on_params = record.arguments("parameters").filter_map(|(name, value)| constraint(name, &value));
    let on_kind = traits.iter().filter(|each| each.is_a("PredTrait")).map(|each| each.text("summary").to_string());
    Some(Kind {
        dialect: dialect.text("name").into(),
        root,
        class: record.text("cppClassName").into(),
        namespace: dialect.cpp_name("cppNamespace").into(),
        mnemonic: record.text("mnemonic").into(),
        summary: record.text("summary").into(),
        params,
        format: format.map(String::from),
        traits: traits.iter().map(|&each| trait_name(each)).collect(),
        constraints: on_params.chain(on_kind).collect(),
        has_verifier: record.flag("genVerifyDecl"),
        has_builder: record.records("builders").next().is_some()
            || record.flag("skipDefaultBuilders")
            || record.flag("hasStorageCustomConstructor"),
        builders: record.records("builders").map(builder).collect(),
        has_alias: record.flag("genMnemonicAlias"),
        declarations: record.text("extraClassDeclaration").into(),
    })
}

fn builder(record: Record<'_>) -> Builder {
    let arguments = record.arguments("dagParams").map(|(name, _)| name.into()).collect();
    Builder { arguments, body: record.text("body").trim().into() }
}

/// The kind's traits, with the members of lists of traits and the interfaces that others extend.
fn traits(kind: Record<'_>) -> Vec<Record<'_>> {
    let (mut pending, mut seen): (Vec<_>, _) = (kind.records("traits").collect(), BTreeSet::new());
    let mut found = Vec::new();
    while let Some(next) = pending.pop() {
        if seen.insert(next.name()) {
            pending.extend(next.records("baseInterfaces").chain(next.records("traits")));
            found.push(next);
        }
    }
    found
}

fn trait_name(record: Record<'_>) -> String {
    let name = record.optional_text("cppInterfaceName").unwrap_or(record.text("trait"));
    qualified(record.cpp_name("cppNamespace"), name)
}

/// What a parameter such as `AnyTypeOf<[I8, I16]>:$element` asks for beyond its C++ class.
fn constraint(name: &str, value: &Argument<'_>) -> Option<String> {
    let Argument::Record(record) = value else { return None };
    let is_class = ["AttrOrTypeDef", "Interface", "EnumInfo"].iter().any(|class| record.is_a(class));
    let is_anything = ["AnyType", "AnyAttr"].contains(&record.name());
    (record.is_a("Constraint") && !is_class && !is_anything).then(|| format!("{name} is {}", record.text("summary")))
}

fn param(name: &str, value: &Argument<'_>) -> Param {
    let name = name.to_string();
    let record = match *value {
        Argument::Text(cpp_type) => return Param { name, cpp_type: cpp_type.into(), ..Param::default() },
        Argument::Record(record) => record,
    };
    let cpp_type = ["cppType", "storageType", "cppClassName"].iter().find_map(|field| record.optional_text(field));
    // An enum's parameter has a summary that TableGen made up, and a constraint's summary describes the constraint.
    let has_summary = record.is_a("AttrOrTypeParameter") && !record.is_a("EnumParameter");
    Param {
        name,
        cpp_type: cpp_type.unwrap_or_default().into(),
        summary: if has_summary { record.text("summary").into() } else { String::new() },
        default: Some(record.text("defaultValue").trim()).filter(|value| !value.is_empty()).map(String::from),
        is_self_type: record.is_a("AttributeSelfTypeParameter"),
        syntax: syntax(record),
        record: record.name_or_class().into(),
    }
}

/// Recognizes the parsers and printers that MLIR's own classes of parameters have.
fn syntax(param: Record<'_>) -> ParamSyntax {
    const STRING_PRINTERS: [&str; 2] = ["$_printer.printString($_self)", "$_printer<<'\"'<<$_self<<'\"'"];
    let [parser, printer] = ["parser", "printer"].map(|field| param.text(field).replace(char::is_whitespace, ""));
    let printer = printer.trim_end_matches(';');
    let stringifier = printer.strip_prefix("$_printer<<").and_then(|call| call.strip_suffix("($_self)"));
    let reads_keyword = parser.is_empty() || parser.contains("&enumKeyword");
    match printer {
        "" | "$_printer<<$_self" if parser.is_empty() => ParamSyntax::Usual,
        _ if parser.is_empty() && STRING_PRINTERS.contains(&printer) => ParamSyntax::Usual,
        _ if param.is_a("EnumParameter") && stringifier.is_some() && reads_keyword => ParamSyntax::BareEnum,
        _ => ParamSyntax::Cpp,
    }
}

/// Returns `None` for an enum with no cases, which Rust could not make a parameter.
pub fn enumeration(record: Record<'_>) -> Option<Enum> {
    let flags = record.optional_text("separator").map(|separator| Flags {
        separator: separator.into(),
        prefers_groups: record.flag("printBitEnumPrimaryGroups"),
        is_quoted: record.flag("printBitEnumQuoted"),
    });
    let mut cases: Vec<Case> = Vec::new();
    for case in record.records("enumerants") {
        // A negative value is the top bit of a flag. For any other case it stands for the next number, as in C++.
        let value = match case.integer("value") {
            ..0 if flags.is_none() => cases.last().map_or(0, |last| last.value.wrapping_add(1)),
            value => value.cast_unsigned(),
        };
        cases.push(Case { symbol: case.text("symbol").into(), keyword: case.text("str").into(), value });
    }
    (!cases.is_empty()).then(|| Enum {
        class: record.text("className").into(),
        namespace: record.cpp_name("cppNamespace").into(),
        summary: record.text("summary").into(),
        width: record.text("underlyingType").trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(32),
        cases,
        flags,
    })
}
