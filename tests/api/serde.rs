//! A user's own IR, with handles in it, through serde.

use crate::{support::*, toy::*};
use ::serde::{Deserialize, Serialize};
use irkind::{Attribute, Context, Type};
use irkind_builtin::*;
use serde_json::json;
use std::collections::HashMap;

#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Operation<'c> {
    /// A plain string, which may look like the name of a handle.
    note: String,
    #[serde(borrow)]
    attributes: HashMap<StringAttr<'c>, Attribute<'c>>,
    result: Option<ShapedType<'c>>,
    control: Control<'c>,
    body: Vec<Operation<'c>>,
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
enum Control<'c> {
    Falls,
    Yields(#[serde(borrow)] Type<'c>),
    Branches { taken: Type<'c>, weight: u128 },
}

fn module(ctx: &Context) -> Operation<'_> {
    let file = r##"
        !list = !toy.struct<"list", [!toy.ptr<!toy.struct<"list">>]>
        #a = distinct[0]<>  #b = distinct[1]<>  #w = dense_resource<w> : tensor<1xi8>
        {-# dialect_resources: { builtin: { w: "0x010000002A" } } #-}"##;
    let file = ctx.parse_aliases(file).unwrap();
    let attributes = |names: &[&str]| {
        names.iter().map(|&name| (StringAttr::get(ctx, name), file.attribute(name).unwrap())).collect()
    };
    let list = file.ty("list").unwrap();
    let leaf = |control| Operation {
        note: "#0".into(),
        attributes: attributes(&["a", "w"]),
        result: ctx.parse("tensor<?xf32>").ok(),
        control,
        body: Vec::new(),
    };
    let body = vec![leaf(Control::Yields(list)), leaf(Control::Branches { taken: list, weight: 7 })];
    Operation { attributes: attributes(&["a", "b"]), result: None, body, ..leaf(Control::Falls) }
}

#[track_caller]
fn check_module(ctx: &Context, loaded: &Operation) {
    let attribute = |op: &Operation, name| op.attributes[&StringAttr::get(ctx, name)].to_string();
    let distinct = |op: &Operation, name| ctx.adopt(op.attributes[&StringAttr::get(ctx, name)]).unwrap();
    assert_eq!(distinct(loaded, "a"), distinct(&loaded.body[1], "a"));
    assert_ne!(distinct(loaded, "a"), distinct(loaded, "b"));
    assert_eq!(attribute(&loaded.body[0], "w"), "dense_resource<w> : tensor<1xi8>");
    assert_eq!(distinct(&loaded.body[0], "w").cast::<ElementsAttr>().element(0), ctx.parse("42 : i8").ok());
    let list = StructType::get(ctx, "list");
    assert_eq!(list.fields(), Some(&[PointerType::get(ctx, list).into()][..]));
    assert_eq!(loaded.body[1].control, Control::Branches { taken: list.into(), weight: 7 });
    assert_eq!((&*loaded.note, loaded.body[0].result), ("#0", ctx.parse("tensor<?xf32>").ok()));
}

#[test]
fn a_module_loads_from_text_a_stream_a_tree_and_a_binary_format() {
    let ctx = context();
    let module = module(&ctx);
    let json = serde_json::to_string(&ctx.serializable(&module)).unwrap();
    let binary = postcard::to_stdvec(&ctx.serializable(&module)).unwrap();
    let later = [(); 4].map(|()| context());
    let loaded = [
        later[0].deserialize(&mut serde_json::Deserializer::from_str(&json)).unwrap(),
        later[1].deserialize(&mut serde_json::Deserializer::from_reader(json.as_bytes())).unwrap(),
        later[2].deserialize(serde_json::to_value(ctx.serializable(&module)).unwrap()).unwrap(),
        later[3].deserialize(&mut postcard::Deserializer::from_bytes(&binary)).unwrap(),
    ];
    drop((json, binary));
    later.iter().zip(&loaded).for_each(|(ctx, loaded)| check_module(ctx, loaded));
}

#[test]
fn handles_survive_the_buffering_of_tagged_and_flattened_data() {
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    #[serde(tag = "op")]
    enum Op<'c> {
        Cast {
            #[serde(borrow, flatten)]
            types: HashMap<String, Type<'c>>,
        },
    }
    let ctx = context();
    let op = Op::Cast { types: [("to".into(), IndexType::get(&ctx).into())].into() };
    let saved = serde_json::to_value(ctx.serializable(&op)).unwrap();
    assert_eq!(saved, json!({"aliases": "!$0 = index\n", "value": {"op": "Cast", "to": "!$0"}}));
    assert_eq!(ctx.deserialize::<Op, _>(saved).unwrap(), op);
    let version_1 = json!({"aliases": "!0 = index\n", "value": {"op": "Cast", "to": "!0"}});
    assert_eq!(ctx.deserialize::<Op, _>(version_1).unwrap(), op);
}

#[test]
fn an_untagged_enum_keeps_strings_and_handles_apart() {
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    #[serde(untagged)]
    enum HandleFirst<'c> {
        Handle(#[serde(borrow)] Type<'c>),
        Text(String),
    }
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    #[serde(untagged)]
    enum TextFirst<'c> {
        Text(String),
        Handle(#[serde(borrow)] Type<'c>),
    }
    let ctx = context();
    let [index, none] = [IndexType::get(&ctx).into(), NoneType::get(&ctx).into()];
    let texts = ["!0", "!1", "!$0", "!$2", "#$1", "!$+3"].map(String::from);
    let first: Vec<_> = texts.clone().map(HandleFirst::Text).into_iter().chain([HandleFirst::Handle(index)]).collect();
    let second: Vec<_> = texts.map(TextFirst::Text).into_iter().chain([TextFirst::Handle(none)]).collect();
    let value = (first, second);
    let saved = serde_json::to_value(ctx.serializable(&value)).unwrap();
    assert_eq!(ctx.deserialize::<(Vec<_>, Vec<_>), _>(saved).unwrap(), value);
}

#[test]
fn what_would_not_load_is_not_saved() {
    let (ctx, other) = (context(), context());
    let ty = IndexType::get(&ctx);
    check_error(serde_json::to_string(&ty), "was not passed to `Context::serializable`");
    check_error(serde_json::to_string(&other.serializable(&ty)), "another context");

    other.allow_unregistered_dialects(true);
    let opaque = other.parse_type("!llvm.ptr").unwrap();
    other.load::<irkind_llvm::Llvm>();
    check_error(serde_json::to_string(&other.serializable(&opaque)), "`!builtin.opaque` cannot be saved");
}

#[test]
fn bad_input_is_refused_and_sets_no_body() {
    let ctx = context();
    let load =
        |aliases: &str, value| ctx.deserialize::<Vec<StructType>, _>(json!({"aliases": aliases, "value": value}));
    let list = r#"!0 = !toy.struct<"s", [i8]>  !1 = i8"#;
    check_error(load(list, json!(["!0", "!1"])), "expected `StructType`, found `i8`");
    check_error(load(list, json!(["!0", "!2"])), r#"string "!2", expected the name of an alias"#);
    check_error(load(list, json!(["#0"])), "expected the name of an alias");
    check_error(load("!4000000000 = i8", json!(["!0"])), "expected the name of an alias");
    check_error(load("!0 = i8<", json!([])), "the aliases do not load");
    check_error(ctx.deserialize::<u8, _>(json!({"value": 1})), "expected the field `aliases` next");
    assert_eq!(StructType::get(&ctx, "s").fields(), None);
}

/// A handle must not be had with a longer lifetime by asking for it from another deserializer in the meantime.
#[test]
fn a_copy_of_a_name_gets_no_handle() {
    struct Thief(Result<Type<'static>, serde_json::Error>);
    impl<'de> Deserialize<'de> for Thief {
        fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Type::deserialize(deserializer)?;
            Ok(Self(serde_json::from_str(r#""!0""#)))
        }
    }
    let Thief(stolen) = context().deserialize(json!({"aliases": "!0 = i8", "value": "!0"})).unwrap();
    check_error(stolen, "expected the name of an alias");
}
