//! Writes a dialect's bytecode encodings, as the rows of `irkind_bytecode::encodings!`.

use super::{
    defaults::{self, DefaultValue},
    fields::Field,
    kinds::WrittenKind,
    library::{Item, Scope},
    names::{identifier, snake_case},
};
use crate::{
    cpp::{Expression, Ty},
    schema::{Encoding, Form, Kind, Member, is_same_name},
};

/// The functions of a module that encodes a kind or one of its parameters.
const FUNCTIONS: [&str; 2] = ["write", "read"];

/// The row for `encoding`, which is for the kind at `index`. An error says why there is none, and what to write.
pub fn row(scope: &mut Scope<'_>, encoding: &Encoding, index: usize, written: &WrittenKind) -> Result<String, String> {
    let library = scope.library;
    let (kind, name) = (&library.schema.kinds[index], &library.places[&Item::Kind(index)].name);
    if library.as_text.contains(&index) {
        return Err("finish the kind first".into());
    }
    let own = snake_case(&encoding.record);
    let layout = match scope.find_module(&own, FUNCTIONS) {
        Some(module) => format!("({module}::write, {module}::read)"),
        None => match fields(scope, encoding, (kind, name), &written.fields) {
            Some(fields) if fields.is_empty() => " {}".into(),
            Some(fields) => format!(" {{ {} }}", fields.join(", ")),
            None => {
                scope.missing.clear();
                scope.module(&own, FUNCTIONS)
            }
        },
    };
    match scope.take_missing() {
        Some(missing) => Err(format!("write {missing}")),
        None => Ok(format!("{} => {name}{layout}", encoding.code)),
    }
}

/// The fields of the row, or `None` if the members are not simply parameters of the kind.
fn fields(
    scope: &mut Scope<'_>,
    encoding: &Encoding,
    (kind, name): (&Kind, &str),
    all: &[Field],
) -> Option<Vec<String>> {
    let arguments = builder_arguments(encoding, kind).filter(|_| !encoding.has_post_process)?;
    let (mut entries, mut is_written) = (Vec::new(), vec![false; all.len()]);
    for member in &encoding.members {
        let index = kind.params.iter().position(|param| is_same_name(&param.name, &member.name))?;
        let is_passed_as_read = arguments.get(index).is_none_or(|cpp| is_same_name(cpp, &member.name));
        if !is_passed_as_read || std::mem::replace(&mut is_written[index], true) {
            return None;
        }
        entries.push(member_entry(scope, member, name, &all[index]));
    }
    // The row is only for the values in which each other field is what the builder makes it.
    for (index, field) in all.iter().enumerate().filter(|&(index, _)| !is_written[index]) {
        let value = match arguments.get(index) {
            Some(cpp) => match defaults::translate(scope, kind, cpp, &field.ty)? {
                DefaultValue::Constant(value) => value,
                DefaultValue::Null if matches!(field.ty, Ty::Option(_)) => "None".into(),
                _ => return None,
            },
            None => field.default.clone().filter(|default| !default.starts_with('|'))?,
        };
        entries.push(format!("{} = {value}", identifier(&field.name)));
    }
    Some(entries)
}

/// What the encoding's builder passes for each parameter. It is empty if the builder passes only the members, and
/// `None` if it does something else.
fn builder_arguments<'e>(encoding: &'e Encoding, kind: &'e Kind) -> Option<Vec<&'e str>> {
    let given = arguments_of(&encoding.builder, &["get<$_resultType>", "$_resultType::get"])?;
    let is_member = |cpp: &&str| *cpp == "$_args" || encoding.members.iter().any(|member| member.name == *cpp);
    if given.len() == kind.params.len() && !given.contains(&"$_args") {
        return Some(given);
    }
    let members: Vec<_> = encoding.members.iter().map(|member| member.name.as_str()).collect();
    let forwarded = through_overload(kind, if given == ["$_args"] { &members } else { &given });
    forwarded.or_else(|| given.iter().all(is_member).then(Vec::new))
}

/// The parameters that `kind` gets from the overload of `get` that takes `given`, if that only adds some of its own.
fn through_overload<'e>(kind: &'e Kind, given: &[&'e str]) -> Option<Vec<&'e str>> {
    kind.builders.iter().filter(|builder| builder.arguments.len() == given.len()).find_map(|overload| {
        let passed = arguments_of(overload.body.strip_prefix("return")?, &["$_get"])?;
        let only_adds = overload.arguments.iter().all(|name| passed.contains(&name.as_str()));
        let substitute = |cpp| overload.arguments.iter().position(|name| name == cpp).map_or(cpp, |at| given[at]);
        (only_adds && passed.len() == kind.params.len()).then(|| passed.into_iter().map(substitute).collect())
    })
}

/// The arguments after the context, if `cpp` is a call of one of `callees`.
fn arguments_of<'e>(cpp: &'e str, callees: &[&str]) -> Option<Vec<&'e str>> {
    let Expression::Call(callee, arguments) = Expression::parse(cpp) else { return None };
    arguments.get(1..).filter(|_| callees.contains(&callee)).map(<[_]>::to_vec)
}

fn member_entry(scope: &mut Scope<'_>, member: &Member, kind: &str, field: &Field) -> String {
    let module = match (&member.form, standard_module(scope, &member.form, &field.ty)) {
        (_, Some("")) => return identifier(&field.name),
        (_, Some(module)) => format!("irkind_bytecode::{module}"),
        (Form::Cpp(record), None) if record != "Array" => scope.module(&snake_case(record), FUNCTIONS),
        _ => scope.module(&format!("{}_{}", snake_case(kind), field.name), FUNCTIONS),
    };
    format!("{} as {module}", identifier(&field.name))
}

/// The module of `irkind_bytecode` that writes a `ty` in `form`. It is empty if a `ty` has that form by itself.
fn standard_module(scope: &Scope<'_>, form: &Form, ty: &Ty) -> Option<&'static str> {
    let is_handle =
        |ty: &Ty| scope.library.root(ty).is_some() || matches!(ty, Ty::Bare(name, _) if name.ends_with("Attr<'c>"));
    Some(match (form, ty) {
        (Form::Handle, ty) if is_handle(ty) => "",
        (Form::OptionalHandle, Ty::Option(item)) if is_handle(item) => "",
        (Form::Bool, Ty::Bool) | (Form::Str, Ty::Str) | (Form::Float, Ty::Float(_)) => "",
        (Form::Varint, Ty::Integer(name)) if name.starts_with('u') => "",
        (Form::Signed, Ty::Integer(name)) if name.starts_with('i') => "",
        (Form::Varint, Ty::Integer(_) | Ty::Enum(_) | Ty::Bool) => "varint",
        (Form::Signed, Ty::Integer(_) | Ty::Enum(_) | Ty::Bool) => "signed",
        (Form::List(form), Ty::List(item) | Ty::Dense(item)) => standard_module(scope, form, item)?,
        (form, Ty::Option(item)) if standard_module(scope, form, item) == Some("") => "present",
        _ => return None,
    })
}
