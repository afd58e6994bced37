//! Loading dialects, their names, and the hooks that `builtin` has no monopoly on.

use crate::{support::*, toy::*};
use irkind::{syntax::Syntax, *};
use irkind_builtin::*;

#[irkind::dialect(name = "toy", kinds(Impostor))]
struct OtherToy;

#[irkind::type_def(dialect = OtherToy, mnemonic = "impostor")]
struct Impostor;

#[irkind::dialect(name = "ping", depends(Pong), interfaces(Costs))]
struct Ping;

#[irkind::dialect(name = "pong", depends(Ping, Toy))]
struct Pong;

trait Named: Sync {
    fn name(&self) -> &str;
}

trait Costs: Named {
    fn call(&self) -> usize {
        self.name().len()
    }
}

impl Named for Ping {
    fn name(&self) -> &str {
        "ping"
    }
}
impl Costs for Ping {}

impl Named for Pong {
    fn name(&self) -> &str {
        "po"
    }
}
impl Costs for Pong {}

#[test]
fn first_use_loads_a_dialect_and_its_dependencies() {
    let ctx = Context::new();
    check_error(ctx.parse_type(r#"!toy.struct<"a">"#), "has not loaded the dialect `toy`");
    check_error(ctx.parse_type("i32"), "needs `ctx.load::<Builtin>()` first");
    assert!(ctx.descriptor_named(Root::Type, "toy.struct").is_none());

    let ty = StructType::get(&ctx, "a");
    assert_eq!(ctx.dialects(), ["builtin", "toy"]);
    assert_eq!(ctx.parse(r#"!toy.struct<"a">"#), Ok(ty));
    assert!(std::ptr::eq(ctx.descriptor_named(Root::Type, "toy.struct").unwrap(), ty.descriptor()));
    assert!(std::ptr::eq(ctx.descriptor(TypeId::of::<StructType>()).unwrap(), ty.descriptor()));
    assert_eq!(ctx.kinds("toy").iter().map(|kind| kind.mnemonic()).collect::<Vec<_>>(), ["pair", "ptr", "struct"]);
}

#[test]
fn a_taken_name_is_an_error_and_changes_nothing() {
    let ctx = context();
    check_error(Impostor::try_get(&ctx), "`toy` is claimed by both api::toy::Toy and api::dialects::OtherToy");
    assert_eq!(ctx.dialects(), ["builtin", "toy"]);

    let ctx = Context::new();
    Impostor::get(&ctx);
    check_error(ctx.try_load::<Ping>(), "`toy` is claimed");
    assert_eq!(ctx.dialects(), ["toy"]);
    assert!(ctx.dialect_interface::<dyn Costs>("ping").is_none());
}

#[test]
fn dialect_interfaces_are_declared_or_attached() {
    let ctx = Context::new();
    ctx.attach_to_dialect::<dyn Costs, _>("pong", &Pong, |model| model).unwrap();
    ctx.load::<Ping>();
    let cost = |dialect| ctx.dialect_interface::<dyn Costs>(dialect).map(Costs::call);
    assert_eq!(["ping", "pong", "toy"].map(cost), [Some(4), Some(2), None]);
    check_error(ctx.attach_to_dialect::<dyn Costs, _>("ping", &Pong, |model| model), "already has the model");
}

#[test]
fn two_models_with_one_name_are_still_two() {
    let ctx = Context::new();
    macro_rules! attach {
        () => {{
            struct Model;
            ctx.attach_to_dialect::<dyn Sync, _>("toy", &Model, |model| model)
        }};
    }
    attach!().unwrap();
    check_error(attach!(), "already has the model");
}

#[irkind::dialect(name = "c", kinds(VoidType), syntax = CSyntax)]
struct C;

#[irkind::type_def(dialect = C, mnemonic = "void", unprefixed, format = "`void`")]
struct VoidType;

struct CSyntax;

impl Syntax for CSyntax {
    fn parse<'a>(&self, root: Root, parser: &mut Parser<'a>) -> Result<Option<AnyHandle<'a>>, ParseError> {
        let is_ours = root == Root::Type && parser.peek_word() == "void";
        is_ours.then(|| parser.parse_kind::<VoidType>().map(AnyHandle::from)).transpose()
    }
}

#[test]
fn a_users_dialect_claims_unprefixed_text() {
    let ctx = Context::new();
    ctx.load::<C>();
    check(&ctx, "void", "void");
    ctx.load::<Builtin>();
    check(&ctx, "(void) -> i1", "(void) -> i1");
    let void = TypeAttr::get(&ctx, VoidType::get(&ctx));
    assert_eq!(ctx.parse(&void.to_string()), Ok(void));
}

#[irkind::dialect(name = "echo", kinds(EchoBase))]
struct Echo;

#[irkind::type_def(dialect = Echo, mnemonic = "same", abstract)]
struct EchoBase;

#[irkind::dialect(name = "echo", kinds(EchoLeaf))]
struct OtherEcho;

#[irkind::type_def(dialect = OtherEcho, mnemonic = "same", supertype = EchoBase)]
struct EchoLeaf;

/// Supertypes are followed by name, and by name this kind is its own.
#[test]
fn a_supertype_in_a_namesake_dialect_is_refused() {
    let ctx = Context::new();
    check_error(EchoLeaf::try_get(&ctx), "of `!echo.same` is not listed in api::dialects::OtherEcho");
    assert!(ctx.dialects().is_empty());
}
