//! How often each verb runs a hierarchy's hooks.

use std::cell::Cell;

use irkind_casting::*;

#[derive(Default)]
struct Symbol {
    address: Option<u32>,
    tests: Cell<u32>,
    lookups: Cell<u32>,
}

impl Base for Symbol {}

impl Symbol {
    fn test(&self) -> bool {
        self.tests.update(|n| n + 1);
        self.address.is_some()
    }

    fn look_up(&self) -> Option<u32> {
        self.lookups.update(|n| n + 1);
        self.address
    }
}

struct TestOnly;

impl Isa<&Symbol> for TestOnly {
    fn is_possible(from: &&Symbol) -> bool {
        from.test()
    }
}

struct ByTest(u32);
cast_by_test!(&Symbol => ByTest, |symbol| symbol.test(), |symbol| ByTest(symbol.look_up().unwrap()));

struct ByLookup(u32);
cast_by_lookup!(&Symbol => ByLookup, |symbol| symbol.look_up().map(ByLookup));

#[track_caller]
fn check(address: Option<u32>, verb: fn(&Symbol) -> bool, tests: u32, lookups: u32) {
    let symbol = Symbol { address, ..Symbol::default() };
    assert_eq!(verb(&symbol), address.is_some());
    assert_eq!((symbol.tests.get(), symbol.lookups.get()), (tests, lookups));
}

#[test]
fn a_whole_cast_looks_up_once() {
    for address in [Some(8), None] {
        check(address, |s| isa::<ByLookup>(s), 0, 1);
        check(address, |s| dyn_cast::<ByLookup>(s).is_some(), 0, 1);
        check(address, |s| s.try_cast::<ByLookup>().is_ok(), 0, 1);
        check(address, |s| dyn_cast_if_present::<ByLookup>(Some(s)).is_some(), 0, 1);
        check(address, |s| switch!(s, { _found: ByLookup => true, _ => false }), 0, 1);
    }
    check(Some(8), |s| cast::<ByLookup>(s).0 == 8, 0, 1);
}

#[test]
fn a_test_runs_once_and_guards_the_conversion() {
    check(Some(8), |s| isa::<TestOnly>(s), 1, 0);
    check(Some(8), |s| isa::<ByTest>(s), 1, 0);
    check(Some(8), |s| cast::<ByTest>(s).0 == 8, 1, 1);
    check(None, |s| dyn_cast::<ByTest>(s).is_some(), 1, 0);
}

#[test]
fn a_tuple_stops_at_the_first_match() {
    check(Some(8), |s| isa::<(TestOnly, ByLookup)>(s), 1, 0);
    check(None, |s| isa::<(TestOnly, ByLookup)>(s), 1, 1);
}
