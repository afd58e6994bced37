//! Misuse from safe code gives an error, a named panic or a harmless wrong answer.
//!
//! The traps that the compiler catches are in `tests/ui`.

use crate::{support::*, toy::*};
use irkind::{
    param::{Arena, Copier, KeyHasher},
    *,
};
use irkind_builtin::*;
use std::{
    cell::Cell,
    hash::{Hash, Hasher},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

#[irkind::dialect(name = "bad", kinds(Fickle, Holder, Smuggler))]
struct Bad;

#[test]
fn another_contexts_handle_is_refused_wherever_it_hides() {
    let (ctx, other) = (context(), context());
    let (ours, theirs) = (Type::from(IndexType::get(&ctx)), Type::from(IndexType::get(&other)));
    let message = "`index` belongs to another context";
    check_error(PointerType::try_get(&ctx, theirs), message);
    check_error(TupleType::try_get(&ctx, &[ours, theirs]), message);
    check_error(StringAttr::try_get_with(&ctx, "a", theirs), message);
    check_error(StructType::get(&ctx, "s").set_fields(&[ours, theirs]), message);
    check_error(Replacer::new(&ctx).rule(|_: IndexType| theirs).replace(ours), message);
    check_error(Aliases::new(&ctx).insert("a", theirs), message);
    check_error(ctx.adopt(theirs), message);
    let kind = ctx.descriptor(TypeId::of::<PointerType>()).unwrap();
    check_error(kind.construct(&Data::List(vec![Data::Handle(theirs.into())])), message);
    check_error(ctx.parse_with("index", |parser| parser.parse_for::<Type>(&other)), message);
    assert_eq!(StructType::get(&ctx, "s").fields(), None);
}

/// A parameter that hides its handle from `visit`, which is how the first check finds handles.
#[derive(Clone, Copy)]
struct Hidden<'c>(Type<'c>);

impl<'c> Param<'c> for Hidden<'c> {
    type At<'b> = Hidden<'b>;

    fn hash(_: Self, _: &mut KeyHasher) {}

    fn same(_: Self, _: Self) -> bool {
        false
    }

    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'c>)) {}

    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Hidden<'b>> {
        // Making a value while this one is being stored must not deadlock.
        TupleType::try_get(this.0.context(), &[this.0])?;
        Param::copy(this.0, to).map(Hidden)
    }

    fn to_data(_: Self) -> Data<'c> {
        Data::None
    }

    fn from_data(data: &'c Data<'c>, _: &'c Arena) -> Result<Self> {
        Err(data.mismatch("nothing"))
    }
}

#[irkind::type_def(dialect = Bad, mnemonic = "smuggler", print = print_nothing, parse = parse_nothing)]
struct Smuggler<'c>(Hidden<'c>);

fn print_nothing<T>(_: T, _: &mut Printer) {}

fn parse_nothing<T>(parser: &mut Parser) -> Result<T, ParseError> {
    Err(parser.error("it has no text"))
}

#[test]
fn the_copy_that_is_stored_is_the_one_checked() {
    let (ctx, other) = (context(), context());
    check_error(Smuggler::try_get(&ctx, Hidden(IndexType::get(&other).into())), "belongs to another context");
    let index = IndexType::get(&ctx).into();
    assert_eq!(Smuggler::get(&ctx, Hidden(index)).value().0, index);

    struct Shifty(Cell<&'static str>);
    impl AsRef<[u8]> for Shifty {
        fn as_ref(&self) -> &[u8] {
            self.0.replace("a much longer second answer").as_bytes()
        }
    }
    assert_eq!(StringAttr::get(&ctx, &Shifty(Cell::new("first"))), StringAttr::get(&ctx, "first"));
}

#[irkind::type_def(dialect = Bad, mnemonic = "fickle", verify = verify_fickle, build = build_fickle)]
struct Fickle(u32);

thread_local!(static REENTERED: Cell<bool> = const { Cell::new(false) });

fn verify_fickle(ctx: &Context, FickleParams { value }: FickleParams) -> Result<()> {
    match value {
        13 => panic!("the verifier panics"),
        99 if !REENTERED.replace(true) => Fickle::try_get(ctx, 99).map(drop),
        1..10 => Fickle::try_get(ctx, value - 1).and(ctx.try_load::<Toy>()),
        _ => Ok(()),
    }
}

fn build_fickle<'c>(
    ctx: &'c Context,
    params: FickleParams,
    make: impl FnOnce(FickleParams) -> Result<Fickle<'c>>,
) -> Result<Fickle<'c>> {
    assert!(params.value != 14, "the builder panics");
    if params.value == 1000 { Fickle::try_get(ctx, 20) } else { make(params) }
}

#[test]
fn verifiers_and_builders_may_panic_or_reenter() {
    let ctx = Context::new();
    for _ in 0..2 {
        check_error(catch(|| Fickle::get(&ctx, 13)), "the verifier panics");
        check_error(catch(|| Fickle::get(&ctx, 14)), "the builder panics");
    }
    assert_eq!(Fickle::get(&ctx, 9).value(), 9);
    assert_eq!(Fickle::get(&ctx, 99), Fickle::get(&ctx, 99));
    assert_eq!(Fickle::get(&ctx, 1000), Fickle::get(&ctx, 20));
}

#[test]
fn get_panics_with_the_message_of_try_get() {
    let ctx = context();
    let function = FunctionType::get(&ctx, &[], &[]);
    let message = "invalid `!toy.ptr`: cannot point to `() -> ()`";
    assert_eq!(PointerType::try_get(&ctx, function).unwrap_err().to_string(), message);
    assert_eq!(catch(|| PointerType::get(&ctx, function)).unwrap_err(), message);
}

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Honest,
    OneHash,
    RandomHash,
    NeverEqual,
    AlwaysEqual,
    PanicInHash,
    PanicInEq,
    PanicInClone,
    PanicInDrop,
}

/// An owned parameter with a habit. `live` counts its copies.
struct Liar {
    habit: Habit,
    number: u32,
    live: Arc<AtomicUsize>,
    is_clone: bool,
}

impl Liar {
    fn new(habit: Habit, number: u32, live: &Arc<AtomicUsize>) -> Self {
        live.fetch_add(1, Relaxed);
        Self { habit, number, live: live.clone(), is_clone: false }
    }
}

impl Hash for Liar {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.habit {
            Habit::PanicInHash => panic!("in hash"),
            Habit::RandomHash => fastrand::u32(..).hash(state),
            Habit::OneHash | Habit::AlwaysEqual => {}
            _ => self.number.hash(state),
        }
    }
}

impl PartialEq for Liar {
    fn eq(&self, other: &Self) -> bool {
        assert!(self.habit != Habit::PanicInEq, "in eq");
        self.habit == Habit::AlwaysEqual || self.habit != Habit::NeverEqual && self.number == other.number
    }
}

impl Eq for Liar {}

impl Clone for Liar {
    fn clone(&self) -> Self {
        assert!(self.habit != Habit::PanicInClone, "in clone");
        let mut clone = Self::new(self.habit, self.number, &self.live);
        clone.is_clone = true;
        clone
    }
}

impl Drop for Liar {
    fn drop(&mut self) {
        self.live.fetch_sub(1, Relaxed);
        assert!(!(self.habit == Habit::PanicInDrop && self.is_clone), "in drop");
    }
}

#[irkind::attr_def(dialect = Bad, mnemonic = "holder", print = print_nothing, parse = parse_nothing)]
struct Holder<'c>(Owned<'c, Liar>);

#[test]
fn a_lie_duplicates_or_merges_values_and_nothing_worse() {
    fastrand::seed(3);
    let cases = [
        (Habit::Honest, 200..=200),
        (Habit::OneHash, 200..=200),
        (Habit::RandomHash, 200..=400),
        (Habit::NeverEqual, 400..=400),
        (Habit::AlwaysEqual, 1..=1),
    ];
    for (habit, expected) in cases {
        let (ctx, live) = (Context::new(), Arc::default());
        let name = StringAttr::get(&ctx, "bystander");
        let make = |number: u32| Holder::get(&ctx, &Liar::new(habit, number % 200, &live));
        let values: std::collections::HashSet<_> = (0..400).map(make).collect();
        assert!(expected.contains(&values.len()));
        assert_eq!((live.load(Relaxed), StringAttr::get(&ctx, "bystander")), (values.len(), name));
        drop(ctx);
        assert_eq!(live.load(Relaxed), 0);
    }
}

#[test]
fn a_panic_in_an_owned_parameter_leaves_the_context_usable() {
    for (habit, message) in
        [(Habit::PanicInHash, "in hash"), (Habit::PanicInEq, "in eq"), (Habit::PanicInClone, "in clone")]
    {
        let (ctx, live) = (Context::new(), Arc::default());
        check_error(catch(|| [1, 1].map(|number| Holder::get(&ctx, &Liar::new(habit, number, &live)))), message);
        assert_eq!(StringAttr::get(&ctx, "after"), StringAttr::get(&ctx, "after"));
        drop(ctx);
        assert_eq!(live.load(Relaxed), 0);
    }

    let (ctx, live) = (Context::new(), Arc::default());
    for (number, habit) in [(0, Habit::Honest), (1, Habit::PanicInDrop), (2, Habit::Honest)] {
        Holder::get(&ctx, &Liar::new(habit, number, &live));
    }
    check_error(catch(|| drop(ctx)), "in drop");
    assert_eq!(live.load(Relaxed), 0);
}

#[test]
fn a_context_may_move_while_its_values_wait() {
    let ctx = Context::new();
    let name = Detached::new(StringAttr::get(&ctx, "kept"));
    let moved = std::thread::spawn(move || vec![Context::new(), ctx]).join().unwrap();
    let name = name.get(&moved[1]).unwrap();
    assert_eq!(name.context(), &moved[1]);
    assert_eq!(StringAttr::get(name.context(), "kept"), name);
    assert_eq!(Detached::new(name).get(&moved[0]), None);
}
