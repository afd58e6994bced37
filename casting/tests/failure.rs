//! What a failed `cast` says, and where it points.

mod mock;

use std::cell::Cell;
use std::panic::{self, Location, UnwindSafe};
use std::sync::Once;
use std::{any::Any, borrow::Cow, fmt};

use irkind_casting::*;
use mock::*;

/// Checks that `failing`, written on the caller's line, panics there and names both kinds.
#[track_caller]
fn check<T>(failing: impl FnOnce() -> T + UnwindSafe, wanted: &str, actual: &str) {
    thread_local!(static PANICKED_AT: Cell<Option<(String, u32)>> = const { Cell::new(None) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PANICKED_AT.set(info.location().map(|at| (at.file().to_owned(), at.line())));
            report(info);
        }));
    });

    let message = panic::catch_unwind(failing).err().expect("the cast succeeded").downcast::<String>().unwrap();
    assert_eq!(*message, format!("cast failed: expected `{wanted}`, found `{actual}`"));
    let caller = Location::caller();
    assert_eq!(PANICKED_AT.take(), Some((caller.file().to_owned(), caller.line())));
}

#[test]
fn every_form_panics_at_its_caller() {
    check(|| cast::<TextAttr>(INT), "TextAttr", "IntAttr");
    check(|| TEXT.cast::<IntAttr>(), "IntAttr", "TextAttr");
    check(|| cast_if_present::<Valued>(Some(UNIT)), "Valued", "UnitAttr");
}

#[test]
fn a_union_reports_the_kind_it_holds() {
    union!(struct Key<'c>(AnyHandle<'c>) = IntAttr<'c> | TextAttr<'c>;);
    check(|| cast::<Key>(UNIT), "Key", "UnitAttr");
    check(|| cast::<Key>(INT).cast::<TextAttr>(), "TextAttr", "IntAttr");
}

#[test]
fn a_pointer_reports_its_referent() {
    trait Shape: Base + Any {}
    struct Circle;
    struct Square;
    impl Base for Circle {}
    impl Shape for Circle {}
    cast_subtypes!(dyn Shape => Square);

    check(|| cast::<&Square>(&Circle as &dyn Shape), "Square", "Circle");
    check(|| cast::<Box<Square>>(Box::new(Circle) as Box<dyn Shape>), "Square", "Circle");
}

#[test]
fn a_target_may_name_itself() {
    struct Never;
    impl Isa<Attr<'_>> for Never {
        fn is_possible(_: &Attr) -> bool {
            false
        }
        fn fmt_wanted(f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("toy.never")
        }
    }
    impl<'c> CastFrom<Attr<'c>> for Never {
        fn try_cast_from(from: Attr<'c>) -> Result<Self, Attr<'c>> {
            Err(from)
        }
    }

    check(|| cast::<Never>(INT), "toy.never", "IntAttr");
    assert_eq!(fmt::from_fn(<(IntAttr, Never) as Isa<Attr>>::fmt_wanted).to_string(), "IntAttr | toy.never");
}

#[test]
fn default_names_drop_paths_and_lifetimes() {
    #[track_caller]
    fn check<T: ?Sized>(expected: &str) {
        assert_eq!(fmt::from_fn(fmt_type_name::<T>).to_string(), expected);
    }
    struct Größe;

    check::<IntAttr>("IntAttr");
    check::<Größe>("Größe");
    check::<&mut [Option<IntAttr>; 2]>("&mut [Option<IntAttr>; 2]");
    check::<(Cow<str>, Box<dyn Any>)>("(Cow<str>, Box<dyn Any>)");
    check::<fmt::DebugList>("DebugList");
}
