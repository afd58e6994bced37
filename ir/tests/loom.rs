//! Model-checks the real table and hierarchy: `RUSTFLAGS="--cfg loom" cargo test -p irkind --lib --test loom`.
//!
//! Under `loom` there is one shard, and a bucket holds one entry. The second insert replaces the short page, and
//! the third and the fifth add pages and move the entries in place. From the second on, the newest value is not yet in
//! its bucket.
#![cfg(loom)]

use irkind::{Context, Detached, Owned, Type, TypeId};
use loom::sync::atomic::{AtomicBool, AtomicU32, Ordering::*};
use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

#[irkind::dialect(name = "model", kinds(Refused, Keyed, Small, Base))]
struct Model;

#[irkind::type_def(dialect = Model, mnemonic = "keyed", print = print, parse = parse)]
struct Keyed<'c>(Owned<'c, Key>);

#[irkind::type_def(dialect = Model, mnemonic = "base", abstract)]
struct Base;

fn print(keyed: Keyed, printer: &mut irkind::Printer) {
    printer.print(keyed.value().get());
}

fn parse<'a>(parser: &mut irkind::Parser<'a>) -> Result<Keyed<'a>, irkind::ParseError> {
    Ok(get(parser.context(), parser.parse()?))
}

/// `loom` does not watch plain memory, but it reports any use of an atomic that does not come after its
/// creation. So a key in an atomic shows whether storage is published properly.
struct Key(AtomicU32);

impl Key {
    fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }
}

impl Clone for Key {
    fn clone(&self) -> Self {
        Self(AtomicU32::new(self.get()))
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl Eq for Key {}

/// Keys from 100 up all collide.
impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.get().min(100).hash(state);
    }
}

fn get(ctx: &Context, key: u32) -> Keyed<'_> {
    Keyed::get(ctx, &Key(AtomicU32::new(key)))
}

/// Asking for `Refused(1)` takes two arenas at once, which is one for each thread, and leaves the table empty.
#[irkind::type_def(dialect = Model, mnemonic = "refused", verify = refuse)]
struct Refused(u32);

fn refuse(ctx: &Context, params: RefusedParams) -> irkind::Result<()> {
    irkind::ensure!(params.value > 0, "it is refused");
    Refused::try_get(ctx, params.value - 1).map(drop)
}

fn model(preemptions: usize, run: impl Fn(Arc<Context>) + Send + Sync + 'static) {
    let mut builder = loom::model::Builder::new();
    (builder.preemption_bound, builder.max_branches) = (Some(preemptions), 10_000);
    builder.check(move || {
        let ctx = Context::new();
        // Descriptors and arenas are published by `std`'s `OnceLock`, which `loom` cannot see into. So make them now.
        ctx.load::<Model>();
        ctx.kinds("model");
        assert!(Refused::try_get(&ctx, 1).is_err());
        run(Arc::new(ctx));
    });
}

fn spawn<T: Send + 'static>(
    ctx: &Arc<Context>,
    work: impl FnOnce(&Context) -> T + Send + 'static,
) -> loom::thread::JoinHandle<T> {
    let ctx = ctx.clone();
    loom::thread::Builder::new().stack_size(1 << 16).spawn(move || work(&ctx)).unwrap()
}

/// Two threads make `ours` and `theirs` in a table that holds `before`. Each key must end with one handle.
///
/// The longest races take too long with three `preemptions`.
fn race(preemptions: usize, before: &'static [u32], ours: &'static [u32], theirs: &'static [u32]) {
    model(preemptions, move |ctx| {
        let make = |ctx: &Context, keys: &[u32]| keys.iter().map(|&key| (key, Detached::new(get(ctx, key)))).collect();
        let mut all: Vec<_> = make(&ctx, before);
        let other = spawn(&ctx, move |ctx| make(ctx, theirs));
        all.extend(make(&ctx, ours));
        all.extend(other.join().unwrap());
        for (key, value) in all {
            assert_eq!((value.get(&ctx), get(&ctx, key).value().get()), (Some(get(&ctx, key)), key));
        }
    });
}

#[test]
fn the_first_value_is_published_once() {
    race(3, &[], &[1], &[1]);
}

#[test]
fn colliding_values_overflow_their_bucket() {
    race(2, &[100], &[101, 102], &[102]);
}

#[test]
fn lookups_race_with_a_page_being_replaced() {
    race(3, &[1], &[2], &[1, 2]);
}

#[test]
fn a_later_value_is_published_once() {
    race(3, &[1, 2], &[3], &[1, 3]);
}

#[test]
fn lookups_race_with_a_full_bucket() {
    race(3, &[1, 100], &[101, 102], &[101]);
}

#[test]
fn lookups_race_with_growth_in_place() {
    race(2, &[1, 2, 100, 101], &[5], &[100]);
}

#[irkind::type_def(dialect = Model, mnemonic = "small", verify = note_verified)]
struct Small(u32);

loom::lazy_static! {
    static ref VERIFIED: AtomicBool = AtomicBool::new(false);
}

fn note_verified(_: &Context, _: SmallParams) -> irkind::Result<()> {
    VERIFIED.store(true, Relaxed);
    Ok(())
}

/// Parameters this small have no room for an atomic, so the verifier's store stands in for the storage.
#[test]
fn the_cache_publishes_its_value() {
    model(3, |ctx| {
        VERIFIED.store(false, Relaxed);
        let make = |ctx: &Context| {
            let value = Small::get(ctx, 1);
            assert!(VERIFIED.load(Relaxed));
            Detached::new(value)
        };
        let other = spawn(&ctx, make);
        assert_eq!(make(&ctx).get(&ctx), other.join().unwrap().get(&ctx));
    });
}

#[irkind::type_interface(NumberedType)]
trait Numbered {
    fn number(self) -> u32;
}

#[irkind::extension(NumberedType for Base)]
struct Numbers;

impl Numbered<Numbers> for Base<'_> {
    fn number(self) -> u32 {
        7
    }
}

#[test]
fn late_changes_are_seen_once_they_return_and_never_unseen() {
    model(3, |ctx| {
        let (value, done) = (Type::from(get(&ctx, 1)), Arc::new(AtomicBool::new(false)));
        let signal = done.clone();
        let changer = spawn(&ctx, move |ctx| {
            ctx.set_supertype(TypeId::of::<Keyed>(), TypeId::of::<Base>()).unwrap();
            signal.store(true, Release);
        });
        let attacher = spawn(&ctx, |ctx| ctx.attach::<Numbers>().unwrap());

        let is_done = done.load(Acquire);
        let (first, number) = (value.isa::<Base>(), value.dyn_cast::<NumberedType>().map(NumberedType::number));
        assert!(first || !is_done);
        assert!(value.isa::<Base>() || !(first || number.is_some()));
        changer.join().and(attacher.join()).unwrap();
        assert_eq!(value.cast::<NumberedType>().number(), 7);
    });
}
