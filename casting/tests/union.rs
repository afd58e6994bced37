//! Unions of handles.

mod mock;

use std::collections::HashSet;

use irkind_casting::{Castable, cast, dyn_cast, isa, try_cast, union};
use mock::*;

union! {
    /// Attributes and visibility are passed on.
    pub struct Key<'c>(AnyHandle<'c>) = IntAttr<'c> | TextAttr<'c>;
}
union!(struct Flag<'c>(AnyHandle<'c>) = IntAttr<'c> | UnitAttr<'c>;);
union!(struct Overlap(AnyHandle<'static>) = IntAttr<'static> | Valued<'static>;);

#[test]
fn it_is_one_word() {
    assert_eq!(size_of::<Key>(), size_of::<usize>());
    assert_eq!(size_of::<Option<Key>>(), size_of::<usize>());
}

#[test]
fn a_member_goes_in_and_comes_out() {
    let storage = Storage::Int(1);
    let int = IntAttr(AnyHandle(&storage));
    let key = Key::from(int);
    assert!(isa::<IntAttr>(key) && !isa::<TextAttr>(key) && key.isa::<(TextAttr, IntAttr)>());
    assert_eq!(cast::<IntAttr>(key), int);
    assert_eq!(try_cast::<TextAttr, _>(key), Err(key));
    assert_eq!(AnyHandle::from(key), int.0);
}

#[test]
fn only_members_are_cast_in() {
    for (attr, is_key) in [(INT, true), (TEXT, true), (UNIT, false)] {
        assert_eq!(isa::<Key>(attr.0), is_key);
        assert_eq!(dyn_cast::<Key>(attr.0).is_some(), is_key);
        assert_eq!(dyn_cast::<Key>(attr), dyn_cast::<Key>(attr.0));
    }
}

#[test]
fn unions_cast_to_each_other() {
    assert_eq!(INT.cast::<Key>().dyn_cast::<Flag>(), Some(INT.cast()));
    assert_eq!(TEXT.cast::<Key>().dyn_cast::<Flag>(), None);
    assert!(TEXT.cast::<Key>().isa::<Key>());
}

#[test]
fn overlapping_members_are_one_value() {
    let both = [Overlap::from(INT.cast::<IntAttr>()), Overlap::from(INT.cast::<Valued>())];
    assert!(both.iter().all(|union| union.isa::<IntAttr>() && union.isa::<Valued>()));
    assert_eq!(HashSet::from(both).len(), 1);
    assert_eq!(format!("{:?}", both[0]), format!("{:?}", INT.0));
}
