//! Many threads at once.

use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::*;
use std::{
    collections::HashSet,
    sync::{
        Barrier,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
};

/// What each of `count` threads returns. They start together, and have exited by the time this returns.
fn race<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&Barrier::new(count), &work);
    thread::scope(|scope| {
        let run = |index| {
            scope.spawn(move || {
                start.wait();
                work(index)
            })
        };
        (0..count).map(run).collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn racing_threads_get_the_same_handles() {
    const COUNT: usize = 8000;
    let ctx = Context::new();
    let make = |number: usize| {
        let name = StringAttr::get(&ctx, &number.to_string());
        let ty = PointerType::get_with(&ctx, IndexType::get(&ctx), number as u32);
        DictionaryAttr::get(&ctx, &[(name, TypeAttr::get(&ctx, ty).into())])
    };
    let results = race(10, |thread| {
        let mut values: Vec<_> = (0..COUNT).map(|step| make((step + thread % 2 * COUNT / 2) % COUNT)).collect();
        values.rotate_right(thread % 2 * COUNT / 2);
        values
    });
    assert!(results.iter().all(|values| *values == results[0]));
    assert_eq!(results[0].iter().collect::<HashSet<_>>().len(), COUNT);
    assert!(results[0].iter().enumerate().all(|(number, &value)| value == make(number)));
    assert_eq!(results[0][7].to_string(), r#"{"7" = !toy.ptr<index, 7>}"#);
}

/// Each of the 16 shards splits several times on the way.
#[test]
fn large_shards_keep_one_handle_for_each_value() {
    const COUNT: usize = 100_000;
    const LEAD: usize = 5000;
    let ctx = Context::new();
    let make = |number: usize| StringAttr::get(&ctx, &number.to_string());
    // The threads go in two pairs, so that each value is both raced for and looked up later.
    let results = race(4, |thread| {
        let mut values: Vec<_> = (0..COUNT).map(|step| make((step + thread / 2 * LEAD) % COUNT)).collect();
        values.rotate_right(thread / 2 * LEAD);
        values
    });
    assert!(results.iter().all(|values| *values == results[0]));
    assert_eq!(results[0].iter().collect::<HashSet<_>>().len(), COUNT);
    assert!(results[0].iter().enumerate().all(|(number, &value)| value == make(number)));
}

#[test]
fn one_of_several_racing_bodies_wins() {
    let ctx = context();
    for round in 0..50 {
        let text =
            |width| format!(r#"tuple<!toy.struct<"a{round}", [i{width}]>, !toy.struct<"b{round}", [i{width}]>>"#);
        let winners: Vec<_> =
            race(4, |width| ctx.parse_type(&text(width)).ok().map(|_| width)).into_iter().flatten().collect();
        assert_eq!(winners.len(), 1);
        for name in [format!("a{round}"), format!("b{round}")] {
            assert_eq!(
                StructType::get(&ctx, &name).fields(),
                Some(&[IntegerType::get(&ctx, winners[0] as u32).into()][..])
            );
        }
    }
}

/// Runs its closure when it drops, also in a panic.
struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}

#[test]
fn racing_exports_agree_and_resolve() {
    let ctx = Context::new();
    let values: Vec<_> = (0..5000).map(|number| StringAttr::get(&ctx, &number.to_string())).collect();
    let results = race(4, |_| {
        let export = |value: &StringAttr| {
            assert_eq!(ctx.resolve(value.export()), Ok(*value));
            value.export()
        };
        values.iter().map(export).collect::<Vec<_>>()
    });
    assert!(results.iter().all(|references| *references == results[0]));
}

#[test]
fn a_sendable_replacer_goes_to_another_thread() {
    let ctx = context();
    let mut replacer = Replacer::sendable(&ctx).rule(|_: IndexType| NoneType::get(&ctx));
    let value = ctx.parse_type("tuple<index>").unwrap();
    let replaced = thread::scope(|scope| scope.spawn(move || replacer.replace(value)).join());
    assert_eq!(replaced.unwrap().unwrap().to_string(), "tuple<none>");
}

#[irkind::extension(VectorElementType for Type)]
struct Element;

#[test]
fn casts_see_each_change_once_it_returns_and_for_ever_after() {
    const KINDS: usize = 60;
    let has_stopped = AtomicBool::new(false);
    let (ctx, published) = (context(), AtomicUsize::new(0));
    let define = |number| ctx.define(RuntimeKind::new(Root::Type, &format!("host.kind{number}"))).unwrap();
    let values: Vec<_> = (0..KINDS).map(|number| define(number).get(&[], None)).collect();
    race(4, |thread| {
        if thread == 0 {
            let _finished = OnDrop(|| has_stopped.store(true, SeqCst));
            for value in &values {
                ctx.set_supertype(value.type_id(), TypeId::of::<TensorType>()).unwrap();
                ctx.attach_to::<Element>(value.type_id()).unwrap();
                published.fetch_add(1, SeqCst);
            }
        }
        let mut before = [[false; 2]; KINDS];
        while before != [[true; 2]; KINDS] {
            let (is_last_round, done) = (has_stopped.load(SeqCst), published.load(SeqCst));
            assert!(!is_last_round || done == KINDS, "the writer has panicked");
            for (number, value) in values.iter().enumerate() {
                let now = [value.isa::<VectorElementType>(), value.isa::<TensorType>()];
                assert!(number >= done || now == [true; 2], "a finished change is not seen");
                assert!(now[0] >= before[number][0] && now[1] >= before[number][1], "a cast stopped succeeding");
                assert!(now[1] >= now[0], "a later change is seen before an earlier one");
                before[number] = now;
            }
            thread::yield_now();
        }
    });
}

#[test]
fn a_run_time_value_is_listed_by_the_time_any_thread_gets_it() {
    let ctx = Context::new();
    let kind = ctx.define(RuntimeKind::new(Root::Type, "host.object").payload()).unwrap();
    race(4, |_| {
        for number in 0..300 {
            let value = kind.get(&[], Some(&Payload::new(number)));
            assert!(kind.values().unwrap().contains(&value));
        }
    });
    assert_eq!(kind.values().unwrap().len(), 300);
}
