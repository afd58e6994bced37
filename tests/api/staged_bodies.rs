//! What a load sees of the bodies that it has staged, and saving values whose verifiers read bodies.

use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::*;
use irkind_llvm::IdentifiedStructType;

#[irkind::dialect(name = "sized", depends(Toy, irkind_llvm::Llvm), kinds(FieldType, CompleteType))]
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

/// `value` loads as itself into a new context from an alias file, from serde data and by import.
#[track_caller]
fn check_loads(value: Type<'_>) -> String {
    let mut aliases = Aliases::new(value.context());
    aliases.insert("it", value).unwrap();
    let (file, json) =
        (aliases.to_text().unwrap(), serde_json::to_value(value.context().serializable(&value)).unwrap());
    let loaded = [
        context().parse_aliases(&file).unwrap().ty("it").unwrap().fingerprint(),
        context().deserialize::<Type, _>(json).unwrap().fingerprint(),
        context().import(value).unwrap().fingerprint(),
    ];
    assert_eq!(loaded, [value.fingerprint(); 3]);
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
