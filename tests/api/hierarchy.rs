//! Supertypes: declared, set late, and refused.

use crate::{support::*, toy::*};
use irkind::{runtime::PendingSupertype, *};
use irkind_builtin::*;

#[irkind::dialect(name = "h", kinds(Number, Real, Fixed, Tag))]
struct H;

#[irkind::type_def(dialect = H, mnemonic = "number", abstract)]
struct Number;

#[irkind::type_def(dialect = H, mnemonic = "real", abstract, supertype = Number)]
struct Real;

#[irkind::type_def(dialect = H, mnemonic = "fixed", supertype = Real)]
struct Fixed;

#[irkind::attr_def(dialect = H, mnemonic = "tag", supertype = LocationAttr)]
struct Tag;

#[irkind::dialect(name = "loop", kinds(Egg, Hen))]
struct Loop;

#[irkind::type_def(dialect = Loop, mnemonic = "egg", abstract, supertype = Hen)]
struct Egg;

#[irkind::type_def(dialect = Loop, mnemonic = "hen", abstract, supertype = Egg)]
struct Hen;

#[test]
fn declared_supertypes_hold_to_any_depth_and_across_dialects() {
    let ctx = Context::new();
    assert!(ctx.is_subtype(TypeId::of::<Fixed>(), TypeId::of::<Number>()));
    assert!(!ctx.is_subtype(TypeId::of::<Number>(), TypeId::of::<Fixed>()));
    assert_eq!(Fixed::get(&ctx).descriptor().supertypes(), [TypeId::of::<Real>(), TypeId::of::<Number>()]);
    assert_eq!(Fixed::get(&ctx).cast::<Number>().dyn_cast(), Some(Fixed::get(&ctx)));
    check(&ctx, r#"loc("a"(#h.tag))"#, r#"loc("a"(#h.tag))"#);
    assert_eq!(ctx.pending_supertypes(), []);
}

#[test]
fn a_late_supertype_reaches_old_values_and_all_descendants() {
    let ctx = Context::new();
    let f32 = Float32Type::get(&ctx);
    assert!(!f32.isa::<Number>());
    ctx.set_supertype(TypeId::of::<FloatType>(), TypeId::of::<Real>()).unwrap();
    ctx.set_supertype(TypeId::of::<FloatType>(), TypeId::of::<Real>()).unwrap();
    assert!(f32.isa::<Number>() && f32.isa::<FloatType>() && Float16Type::get(&ctx).isa::<Real>());
    assert!(!Float32Type::get(&Context::new()).isa::<Number>());
}

#[test]
fn conflicts_name_both_parties_and_change_nothing() {
    let ctx = Context::new();
    let (number, real, fixed) = (TypeId::of::<Number>(), TypeId::of::<Real>(), TypeId::of::<Fixed>());
    for (kind, supertype, message) in [
        (fixed, number, "`!h.fixed` already has the supertype `!h.real`, so it cannot be given `!h.number`"),
        (number, real, "`!h.real` cannot be the supertype of `!h.number`, as that would close a cycle"),
        (number, number, "cycle"),
        (TypeId::of::<UnitAttr>(), number, "`!h.number` cannot be the supertype of `#builtin.unit`, as one is"),
        (TypeId::of::<PairType>(), fixed, "`!h.fixed` cannot be the supertype of `!toy.pair`, as it is not abstract"),
        (fixed, TypeId::of::<ShapedType>(), "names no kind"),
        (TypeId::from_bits(u64::MAX), number, "names no kind"),
    ] {
        check_error(ctx.set_supertype(kind, supertype), message);
        assert!(ctx.dialects().is_empty() && ctx.pending_supertypes().is_empty());
    }
    check_error(ctx.try_load::<Loop>(), "would close a cycle");
    check_error(ctx.declare_supertype(Root::Type, "nodot", "a.b"), "`nodot` is not a valid name");
}

#[test]
fn a_wrong_supertype_by_name_gives_way_as_if_it_had_come_last() {
    for (kind, supertype, message) in [
        ("h.fixed", "x.other", "already has the supertype `!h.real`"),
        ("h.number", "h.real", "cycle"),
        ("h.number", "h.fixed", "not abstract"),
        ("x.a", "h.fixed", "not abstract"),
    ] {
        let ctx = Context::new();
        ctx.declare_supertype(Root::Type, kind, supertype).unwrap();
        assert_eq!(Fixed::get(&ctx).descriptor().supertypes(), [TypeId::of::<Real>(), TypeId::of::<Number>()]);
        assert_eq!((ctx.pending_supertypes(), ctx.refused_supertypes().len()), (vec![], 1));
        check_error(Err::<(), _>(&ctx.refused_supertypes()[0]), message);
        assert!(ctx.declare_supertype(Root::Type, kind, supertype).is_err());
    }
}

#[test]
fn a_load_that_fails_drops_no_declaration() {
    #[irkind::dialect(name = "broken", depends(H, Loop), kinds())]
    struct Broken;

    let ctx = Context::new();
    ctx.declare_supertype(Root::Type, "h.fixed", "x.other").unwrap();
    check_error(ctx.try_load::<Broken>(), "cycle");
    let pending = PendingSupertype { root: Root::Type, kind: "h.fixed".into(), supertype: "x.other".into() };
    assert_eq!((ctx.pending_supertypes(), ctx.refused_supertypes()), (vec![pending], vec![]));
}

/// Each shape took minutes or gigabytes while every descriptor listed its ancestors.
#[test]
fn long_chains_and_wide_families_are_linear() {
    const COUNT: usize = 10_000;
    type Link = fn(usize) -> (usize, usize);
    let shapes: [Link; 3] =
        [|step| (step - 1, step), |step| (COUNT - step - 1, COUNT - step), |step| (step - 1, COUNT - 1)];
    for (link, depth) in shapes.into_iter().zip([COUNT, COUNT, 2]) {
        let ctx = Context::new();
        let define = |index| ctx.define_abstract(Root::Type, &format!("host.k{index}")).unwrap().kind_id();
        let (kinds, index): (Vec<_>, _) = ((0..COUNT).map(define).collect(), IndexType::get(&ctx));
        ctx.set_supertype(index.kind_id(), kinds[0]).unwrap();
        assert_eq!(index.descriptor().supertypes(), [kinds[0]]);
        (1..COUNT).map(link).for_each(|(kind, above)| ctx.set_supertype(kinds[kind], kinds[above]).unwrap());
        assert_eq!(index.descriptor().supertypes().len(), depth);
        ctx.set_supertype(kinds[COUNT - 1], TypeId::of::<Real>()).unwrap();
        assert!(index.isa::<Number>() && index.is_a(kinds[COUNT - 1]));
        check_error(ctx.set_supertype(TypeId::of::<Number>(), kinds[0]), "cycle");
    }
}

#[test]
fn an_id_that_names_nothing_is_a_subtype_of_nothing() {
    let (ctx, other) = (context(), context());
    let foreign = other.define_abstract(Root::Type, "a.b").unwrap().type_id();
    for id in [foreign, TypeId::from_bits(0), TypeId::from_bits(u64::MAX - 2), TypeId::from_bits(1 << 30 | 2)] {
        assert!(!ctx.is_subtype(id, id) && !ctx.is_subtype(id, Root::Type.type_id()));
        assert_eq!((ctx.name_of(id), ctx.root_of(id)), (None, None));
    }
}
