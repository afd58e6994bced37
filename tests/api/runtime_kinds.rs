//! Kinds made at run time, and their foreign payloads.

use crate::support::*;
use irkind::{runtime::Field, *};
use irkind_builtin::*;
use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

fn define_cell(ctx: &Context) -> &Descriptor {
    let cell = RuntimeKind::new(Root::Type, "host.cell").param("item", Root::Type).param("tag", Root::Attribute);
    let verify = |params: &[AnyHandle], _: Option<&Payload>| {
        ensure!(!params[0].isa::<NoneType>(), "it cannot be empty");
        Ok(())
    };
    ctx.define(cell.verify(verify)).unwrap()
}

#[test]
fn they_are_uniqued_printed_walked_replaced_and_imported() {
    let ctx = context();
    let (cell, index) = (define_cell(&ctx), IndexType::get(&ctx));
    let params = [index.into(), TypeAttr::get(&ctx, index).into()];
    let value = cell.get(&params, None);
    check(&ctx, "!host.cell<index,index>", "!host.cell<index, index>");
    assert_eq!(ctx.parse(&value.to_string()), Ok(value));
    assert_eq!(value.sub_elements(), params);
    assert_eq!(cell.construct(&Data::Record(value.reflect())), Ok(value));
    assert!(value.isa::<Type>() && value.is_a(cell.type_id()) && !value.isa::<TupleType>());

    let twin = RuntimeKind::new(Root::Type, "host.twin").param("a", Root::Type).param("b", Root::Attribute);
    assert_ne!(ctx.define(twin).unwrap().get(&params, None), value);

    let narrow = Replacer::new(&ctx).rule(|_: IndexType| IntegerType::get(&ctx, 8)).replace(value);
    assert_eq!(narrow.unwrap().to_string(), "!host.cell<i8, i8>");
    check_error(Replacer::new(&ctx).rule(|_: IndexType| NoneType::get(&ctx)).replace(value), "cannot be empty");

    let (empty, with_own) = (Context::new(), Context::new());
    let own = define_cell(&with_own).type_id();
    assert_eq!(empty.import(value).unwrap().type_id(), cell.type_id());
    assert_eq!(with_own.import(value).unwrap().type_id(), own);
}

#[test]
fn bad_definitions_and_parameters_are_refused() {
    let (ctx, other) = (context(), context());
    let (cell, unit) = (define_cell(&ctx), AnyHandle::from(UnitAttr::get(&ctx)));
    let index = AnyHandle::from(IndexType::get(&ctx));
    check_error(cell.try_get(&[index], None), "invalid `!host.cell`: the number of parameters is 2, not 1");
    check_error(cell.try_get(&[unit, unit], None), "expected a type for `item`, found `unit`");
    check_error(cell.try_get(&[index, unit], Some(&Payload::new(1))), "takes no payload");
    check_error(cell.try_get(&[IndexType::get(&other).into(), unit], None), "belongs to another context");
    check_error(ctx.parse_type("!host.cell<none, unit>"), "cannot be empty");
    check_error(index.descriptor().try_get(&[], None), "was not made at run time");
    assert_eq!(cell.values(), Ok(vec![]));

    check_error(ctx.define_abstract(Root::Type, "host.cell"), "`!host.cell` is claimed by both");
    check_error(ctx.define_abstract(Root::Type, "toy.ptr"), "api::toy::PointerType");
    check_error(ctx.define_abstract(Root::Type, "a.b c"), "not a valid name");
    check_error(ctx.define(RuntimeKind::new(Root::Type, "a.b").param("payload", Root::Type).payload()), "`payload`");
    check_error(ctx.define_abstract(Root::Type, "a.b").unwrap().try_get(&[], None), "is abstract");

    let early = Context::new();
    early.define_abstract(Root::Type, "toy.ptr").unwrap();
    check_error(early.try_load::<crate::toy::Toy>(), "`!toy.ptr` is claimed by both");
}

/// A host's object, which counts how often it is finalized.
struct Object(u32, Arc<AtomicUsize>);

impl Drop for Object {
    fn drop(&mut self) {
        self.1.fetch_add(1, Relaxed);
    }
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Object {}

impl Hash for Object {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}>", self.0)
    }
}

#[test]
fn each_payload_is_finalized_exactly_once() {
    let (ctx, keeper, finalized) = (Context::new(), Context::new(), Arc::new(AtomicUsize::new(0)));
    let object = |number| Payload::new(Object(number, finalized.clone()));
    let number = |payload: Option<&Payload>| payload.and_then(Payload::downcast_ref::<Object>).unwrap().0;
    let kind = RuntimeKind::new(Root::Attribute, "host.object").payload().verify(move |_, payload| {
        ensure!(number(payload) != 13, "unlucky");
        Ok(())
    });
    let kind = ctx.define(kind).unwrap();

    let values = [2, 1, 2].map(|number| kind.get(&[], Some(&object(number))));
    assert_eq!((values[0], finalized.load(Relaxed)), (values[2], 1));
    check_error(kind.try_get(&[], Some(&object(13))), "unlucky");
    assert_eq!(finalized.load(Relaxed), 2);
    assert_eq!(kind.values().unwrap().iter().map(|value| number(value.payload())).collect::<Vec<_>>(), [2, 1]);
    assert_eq!(values[0].to_string(), r#"#host.object<"\222>">"#);
    check_error(ctx.parse_attribute(&values[0].to_string()), "has no parser for its payload");

    keeper.import(values[1]).unwrap();
    drop(ctx);
    assert_eq!(finalized.load(Relaxed), 3);
    drop(keeper);
    assert_eq!(finalized.load(Relaxed), 4);
}

#[test]
fn racing_duplicates_are_finalized_too() {
    let (ctx, finalized) = (Context::new(), Arc::new(AtomicUsize::new(0)));
    let kind = ctx.define(RuntimeKind::new(Root::Attribute, "host.object").payload()).unwrap();
    let make = || (0..300).for_each(|number| _ = kind.get(&[], Some(&Payload::new(Object(number, finalized.clone())))));
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(make)));
    assert_eq!(kind.values().unwrap().len(), 300);
    drop(ctx);
    assert_eq!(finalized.load(Relaxed), 1200);
}

#[test]
fn a_payload_with_a_parser_reads_back() {
    let ctx = context();
    let parse = |text: &str| text.parse::<u8>().map(Payload::new).map_err(Error::new);
    ctx.define(RuntimeKind::new(Root::Attribute, "host.byte").param("of", Root::Type).parsed_payload(parse)).unwrap();
    check(&ctx, r#"#host.byte<i8, "007">"#, r#"#host.byte<i8, "7">"#);
    check_error(ctx.parse_attribute(r#"#host.byte<i8, "256">"#), "too large");
}

#[test]
fn plain_fields_are_made_printed_parsed_replaced_and_imported() {
    let (ctx, list) = (context(), |field| Field::List(Box::new(field)));
    let kind = RuntimeKind::new(Root::Type, "host.vec").field("len", Field::Int).field("name", Field::Str);
    let kind = kind.field("types", list(Field::Type)).field("scale", Field::Optional(Box::new(Field::Float)));
    let kind = kind.field("flags", list(list(Field::Bool))).verify_fields(|_, fields, _| {
        ensure!(fields[0] != Data::Int(0), "it is empty");
        Ok(())
    });
    let kind = ctx.define(kind).unwrap();
    let text = r#"!host.vec<-4, "a\22", [i32, index], ?, [[], [true, false]]>"#;
    check(&ctx, text, text);
    let value = ctx.parse_type(text).unwrap();
    assert_eq!(kind.construct(&Data::Record(value.reflect().into_iter().rev().collect())), Ok(value.into()));
    let replaced = Replacer::new(&ctx).rule(|_: IndexType| NoneType::get(&ctx)).replace(value).unwrap();
    assert_eq!(Context::new().import(replaced).unwrap().to_string(), text.replace("index", "none"));

    check_error(ctx.parse_type(&text.replace("-4", "0")), "it is empty");
    check_error(kind.construct(&Data::List(vec![Data::Str("4")])), "for `len`");
    check_error(kind.try_get(&[], None), "do not fit");
    let other = context();
    other.define(RuntimeKind::new(Root::Type, "host.vec").field("len", Field::Float)).unwrap();
    check_error(other.import(value), "do not fit");
}

#[test]
fn a_kind_with_many_parameters_takes_linear_time() {
    let (ctx, names) = (context(), (0..100_000).map(|number| format!("p{number}")).collect::<Vec<_>>());
    let kind = names.iter().fold(RuntimeKind::new(Root::Type, "host.wide"), |kind, name| kind.param(name, Root::Type));
    let index = Data::Handle(IndexType::get(&ctx).into());
    let backwards = Data::Record(names.iter().rev().map(|name| (name.as_str(), index.clone())).collect());
    assert_eq!(ctx.define(kind).unwrap().construct(&backwards).unwrap().sub_elements().len(), names.len());
}
