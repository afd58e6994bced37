//! What a load sees of the bodies that it has staged, and saving values whose verifiers read bodies.

use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::*;
use irkind_llvm::IdentifiedStructType;

#[irkind::dialect(
    name = "sized",
    depends(Toy, irkind_llvm::Llvm),
    kinds(FieldType, CompleteType, BuiltType, StaleType)
)]
struct Sized;

/// The type of a struct's field, which the struct must have.
#[irkind::type_def(dialect = Sized, mnemonic = "field", verify = verify_field)]
struct FieldType<'c> {
    of: Type<'c>,
    index: usize,
}

fn verify_field(_: &Context, field: FieldTypeParams) -> Result<()> {
    let fields = field.of.require::<StructType>()?.fields().unwrap_or_default();
    ensure!(field.index < fields.len(), "there is no field {}", field.index);
    Ok(())
}

/// A struct whose fields must have their bodies already.
#[irkind::type_def(dialect = Sized, mnemonic = "complete", verify_body = verify_complete)]
struct CompleteType<'c> {
    name: &'c str,
    #[body]
    field: StructType<'c>,
}

fn verify_complete(_: CompleteType, field: StructType) -> Result<()> {
    ensure!(field.fields().is_some(), "the field is incomplete");
    Ok(())
}

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Sized>();
    ctx
}

/// `value` loads as itself into a new context from an alias file, from bytecode, from serde data and by import.
#[track_caller]
fn check_loads(value: Type<'_>) -> String {
    let mut aliases = Aliases::new(value.context());
    aliases.insert("it", value).unwrap();
    let (file, json) =
        (aliases.to_text().unwrap(), serde_json::to_value(value.context().serializable(&value)).unwrap());
    let mut bytecode = Vec::new();
    irkind_bytecode::write(&aliases, &mut bytecode).unwrap();
    let loaded = [
        irkind_bytecode::Reader::new(&context(), bytecode).unwrap().aliases().unwrap().ty("it").unwrap().fingerprint(),
        context().parse_aliases(&file).unwrap().ty("it").unwrap().fingerprint(),
        context().deserialize::<Type, _>(json).unwrap().fingerprint(),
        context().import(value).unwrap().fingerprint(),
    ];
    assert_eq!(loaded, [value.fingerprint(); 4]);
    file
}

#[test]
fn a_load_sees_its_bodies_and_no_other_thread_does() {
    let ctx = context();
    let pair = StructType::get(&ctx, "pair");
    let outcome = ctx.parse_with(r#"!toy.struct<"pair", [i1, i8]> !sized.field<!toy.struct<"pair">, 1> ?"#, |parser| {
        parser.parse::<Type>()?;
        assert_eq!(pair.fields().map(<[_]>::len), Some(2));
        parser.parse::<Type>()?;
        std::thread::scope(|scope| {
            scope.spawn(|| {
                assert_eq!(pair.fields(), None);
                check_error(FieldType::try_get(&ctx, pair, 1), "there is no field 1");
            });
        });
        parser.parse::<Type>().map(drop)
    });
    check_error(outcome, "found `?`");

    // The value that the failed load made is valid only once the struct has such a body again.
    assert_eq!(pair.fields(), None);
    check_error(FieldType::try_get(&ctx, pair, 1), "there is no field 1");
    pair.set_fields(&[pair.into(), pair.into()]).unwrap();
    assert_eq!(FieldType::get(&ctx, pair, 1), FieldType::get(&ctx, pair, 1));
}

#[test]
fn a_parse_inside_a_load_sets_its_own_bodies() {
    let (ctx, text) = (context(), r#"!toy.struct<"a", [i1]>"#);
    let outcome = ctx.parse_with(text, |parser| {
        parser.parse::<Type>()?;
        check_error(ctx.parse_type(r#"!toy.struct<"a", [i8]>"#), "already has a different body");
        ctx.parse_type(text)?;
        parser.expect("more")
    });
    assert!(outcome.is_err() && StructType::get(&ctx, "a").fields().is_some());
}

#[test]
fn a_replacer_forgets_what_it_saw_of_a_withdrawn_body() {
    let ctx = context();
    let (a, index) = (StructType::get(&ctx, "a"), IndexType::get(&ctx));
    let mut replacer = Replacer::new(&ctx).rule(|_: IndexType| IntegerType::get(&ctx, 64));
    _ = ctx.parse_with(r#"!toy.struct<"a", [i1]>"#, |parser| {
        parser.parse::<Type>()?;
        assert_eq!(replacer.replace(a), Ok(a.into()));
        parser.expect("more")
    });
    a.set_fields(&[index.into()]).unwrap();
    check_error(replacer.replace(a), r#"`!toy.struct<"a">` changes, so it needs a new name"#);
}

#[test]
fn values_that_need_a_body_load_after_it() {
    let ctx = context();
    let named = |name: &str| StructType::get(&ctx, name);
    // Outside a cycle that is too long for MLIR's syntax.
    (0..400).for_each(|at| named(&at.to_string()).set_fields(&[named(&((at + 1) % 400).to_string()).into()]).unwrap());
    let outside = FieldType::get(&ctx, named("7"), 0).into();
    assert!(check_loads(outside).contains("declare"));

    // Inside a cycle, which works only if `b` gets its body before `a` does.
    let (a, b) = (named("a"), named("b"));
    b.set_fields(&[a.into()]).unwrap();
    a.set_fields(&[FieldType::get(&ctx, b, 0).into()]).unwrap();
    let (c, d) = (CompleteType::get(&ctx, "c"), named("d"));
    d.set_fields(&[c.into()]).unwrap();
    c.set_field(d).unwrap();
    for value in [a.into(), b.into(), c.into(), d.into()] {
        check_loads(value);
    }
}

#[test]
fn a_struct_with_no_body_loads_open() {
    let ctx = context();
    let (open, holder) = (IdentifiedStructType::get(&ctx, "open"), IdentifiedStructType::get(&ctx, "holder"));
    holder.set_fields(&[open.into(), holder.into()]).unwrap();
    for value in [open.into(), holder.into(), TupleType::get(&ctx, &[open.into(), open.into()]).into()] {
        let (file, later) = (check_loads(value), context());
        ctx.parse_aliases(&file).and(later.parse_aliases(&file)).unwrap();
        assert_eq!((open.body(), IdentifiedStructType::get(&later, "open").body()), (None, None));
    }
    // A kind whose own text can leave the body out needs no declaration.
    assert_eq!(check_loads(StructType::get(&ctx, "s").into()), "!it = !toy.struct<\"s\">\n");
}

/// A pointer whose builder wants the struct to have a body.
#[irkind::type_def(dialect = Sized, mnemonic = "built", build = build_complete)]
struct BuiltType<'c>(StructType<'c>);

fn build_complete<'c>(
    _: &'c Context,
    params: BuiltTypeParams,
    make: impl FnOnce(BuiltTypeParams) -> Result<BuiltType<'c>>,
) -> Result<BuiltType<'c>> {
    ensure!(params.value.fields().is_some(), "the struct is incomplete");
    make(params)
}

#[test]
fn a_builder_that_needs_a_body_gets_it_first() {
    let ctx = context();
    let (a, b) = (StructType::get(&ctx, "a"), StructType::get(&ctx, "b"));
    b.set_fields(&[a.into()]).unwrap();
    a.set_fields(&[BuiltType::get(&ctx, b).into()]).unwrap();
    assert!(!check_loads(a.into()).contains("declare") && check_loads(b.into()).contains("declare"));
}

#[test]
fn a_body_keeps_its_place_when_another_thread_sets_it_first() {
    let (ctx, first) = (context(), r#"!toy.struct<"a", [!toy.struct<"b">]>"#);
    let second = r#"!toy.struct<"b", [!sized.field<!toy.struct<"a">, 0>]>"#;
    let load = |parser: &mut Parser| {
        parser.parse::<Type>().and_then(|_| parser.parse::<Type>())?;
        std::thread::scope(|scope| scope.spawn(|| ctx.parse_type(first).map(drop)).join().unwrap())
    };
    ctx.parse_with(&[first, second].concat(), load).unwrap();
    check_loads(StructType::get(&ctx, "a").into());
}

#[test]
fn a_body_that_relied_on_a_failed_load_is_not_saved() {
    let ctx = context();
    let complete = CompleteType::get(&ctx, "c");
    _ = ctx.parse_with(r#"!toy.struct<"a", []>"#, |parser| {
        complete.set_field(parser.parse()?)?;
        parser.expect("more")
    });
    check_error(serde_json::to_string(&ctx.serializable(&complete)), "the field is incomplete");
}

#[irkind::type_def(dialect = Sized, mnemonic = "stale")]
struct StaleType<'c> {
    of: StructType<'c>,
    #[cached(|_, stale: StaleTypeParams| stale.of.fields().is_some())]
    is_complete: bool,
}

#[test]
fn a_cached_field_may_not_read_a_body() {
    let ctx = context();
    check_error(StaleType::try_get(&ctx, StructType::get(&ctx, "a")), "must not depend on a body");
}

#[test]
fn a_replacer_names_each_successor_once() {
    let (ctx, mut count) = (context(), 0);
    let (a, other) = (StructType::get(&ctx, "a"), StructType::get(&ctx, "other"));
    a.set_fields(&[IndexType::get(&ctx).into()]).unwrap();
    let mut replacer = Replacer::new(&ctx).rule(|_: IndexType| IntegerType::get(&ctx, 64)).rename(|_: StructType| {
        count += 1;
        StructType::get(&ctx, &format!("a.{count}"))
    });
    let (first, _) = (replacer.replace(a), replacer.replace(other));
    other.set_fields(&[]).unwrap();
    assert_eq!(replacer.replace(a), first);
}
