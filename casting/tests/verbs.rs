//! The verbs, as functions and as methods.

mod mock;

use irkind_casting::*;
use mock::*;

#[test]
fn one_impl_casts_in_every_direction() {
    let int = cast::<IntAttr>(INT);
    assert_eq!(dyn_cast::<Attr>(int), Some(INT));
    assert_eq!(dyn_cast::<IntAttr>(int), Some(int));
    assert_eq!(cast::<IntAttr>(cast::<Valued>(int)), int);
    assert_eq!(dyn_cast::<TextAttr>(int), None);
    assert_eq!(try_cast::<TextAttr, _>(int), Err(int));
}

#[test]
fn methods_agree_with_functions_also_through_a_reference() {
    for attr in &[INT, TEXT, UNIT] {
        assert_eq!(attr.isa::<Valued>(), isa::<Valued>(*attr));
        assert_eq!(attr.dyn_cast::<Valued>(), dyn_cast::<Valued>(*attr));
        assert_eq!(attr.try_cast::<Valued>(), try_cast::<Valued, _>(*attr));
        assert_eq!(attr.cast::<Attr>(), *attr);
    }
}

#[test]
fn a_tuple_tests_for_any_member() {
    assert_eq!([INT, TEXT, UNIT].map(isa::<(IntAttr, UnitAttr)>), [true, false, true]);
    assert!(TEXT.isa::<(TextAttr,)>());
    assert!(TEXT.isa::<(IntAttr, (UnitAttr, TextAttr))>());
}

#[test]
fn generic_code_needs_only_the_bounds_on_the_target() {
    fn test<To: Isa<F>, F>(from: F) -> bool {
        isa::<To>(from)
    }
    fn attempt<To: CastFrom<F>, F>(from: F) -> Option<To> {
        dyn_cast::<To>(from)
    }
    fn insist<To: CastFrom<F>, F: Castable>(from: F) -> To {
        cast::<To>(from)
    }
    assert!(test::<IntAttr, _>(INT));
    assert_eq!(attempt::<IntAttr, _>(INT), Some(insist(INT)));
}

/// Uses `UNIT` as its null.
struct Nullable(Attr<'static>);

impl Present for Nullable {
    type Value = Attr<'static>;

    fn present(self) -> Option<Self::Value> {
        (self.0 != UNIT).then_some(self.0)
    }
}

#[test]
fn absent_sources_are_passed_over() {
    fn check<P: Present<Value = Attr<'static>>>(source: impl Fn() -> P, value: Option<Attr>, is_int: bool) {
        assert_eq!(isa_and_present::<IntAttr>(source()), is_int);
        assert_eq!(dyn_cast_if_present::<IntAttr>(source()).is_some(), is_int);
        assert_eq!(cast_if_present::<Attr>(source()), value);
    }
    check(|| Some(INT), Some(INT), true);
    check(|| Some(TEXT), Some(TEXT), false);
    check(|| None, None, false);
    check(|| Nullable(INT), Some(INT), true);
    check(|| Nullable(TEXT), Some(TEXT), false);
    check(|| Nullable(UNIT), None, false);
}
