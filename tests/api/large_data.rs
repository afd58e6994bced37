//! `Buffer` parameters: uniqued by content, and shared between contexts when they are large.

use irkind::{param::SharedBytes, *};
use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

#[irkind::dialect(name = "data", kinds(DataAttr, CheckedAttr))]
struct Large;

#[irkind::attr_def(dialect = Large, mnemonic = "data")]
struct DataAttr<'c>(Buffer<'c>);

#[irkind::attr_def(dialect = Large, mnemonic = "checked", verify = has_no_zero)]
struct CheckedAttr<'c>(Buffer<'c>);

static SCANS: AtomicUsize = AtomicUsize::new(0);

fn has_no_zero(_: &Context, params: CheckedAttrParams) -> Result<()> {
    let scan = |bytes: &[u8], _| {
        SCANS.fetch_add(1, Relaxed);
        !bytes.contains(&0)
    };
    ensure!(params.value.remembered(0, scan), "it has a zero");
    Ok(())
}

/// Bytes whose owner can be seen to live.
struct Watched(Vec<u8>, #[expect(dead_code)] Arc<()>);

impl AsRef<[u8]> for Watched {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

#[test]
fn content_decides_however_the_data_is_given() {
    let ctx = Context::new();
    assert_eq!(size_of::<Buffer>(), size_of::<(*const u8, u64)>());
    for len in [0, 1, Buffer::SHARED_FROM - 1, Buffer::SHARED_FROM, 100_000] {
        let bytes: Vec<u8> = (0..len).map(|index| index as u8).collect();
        let misaligned = SharedBytes::from([&[7], &bytes[..]].concat()).slice(1..);
        let value = DataAttr::get(&ctx, &misaligned);
        assert_eq!([DataAttr::get(&ctx, &bytes), DataAttr::get(&ctx, &SharedBytes::copy_of(&bytes))], [value; 2]);
        assert_eq!((&*value.value(), value.value().as_ptr().addr() % 8), (&bytes[..], 0));
        assert_eq!(value.value().as_shared().is_some(), len >= Buffer::SHARED_FROM);
        assert_ne!(DataAttr::get(&ctx, &[&bytes[..], &[0]].concat()), value);
        assert_eq!(ctx.parse(&value.to_string()), Ok(value));
    }
}

#[test]
fn large_data_is_taken_over_shared_and_freed_with_the_last_context() {
    let (alive, scratch, ctx) = (Arc::new(()), Context::new(), Context::new());
    let bytes = vec![3; 1 << 16];
    let start = bytes.as_ptr();
    let made = DataAttr::get(&scratch, &SharedBytes::from_owner(Watched(bytes, alive.clone())));
    let kept = ctx.import(made).unwrap();
    drop(scratch);
    assert_eq!((kept.value().as_ptr(), kept.value()[100], Arc::strong_count(&alive)), (start, 3, 2));
    drop(ctx);
    assert_eq!(Arc::strong_count(&alive), 1);
}

#[test]
fn a_check_of_all_the_data_runs_once_and_refused_data_is_not_kept() {
    let (alive, scratch, ctx) = (Arc::new(()), Context::new(), Context::new());
    ctx.import(CheckedAttr::get(&scratch, &vec![1; 1 << 16])).unwrap();
    assert_eq!(SCANS.load(Relaxed), 1);
    assert!(CheckedAttr::try_get(&ctx, &SharedBytes::from_owner(Watched(vec![0; 1 << 16], alive.clone()))).is_err());
    assert_eq!(Arc::strong_count(&alive), 1);
}

#[test]
fn only_zeros_and_ones_are_booleans() {
    let ctx = Context::new();
    for len in [1, 300, 10_000] {
        let mut bytes: Vec<u8> = (0..len).map(|index| u8::from(index % 3 == 0)).collect();
        let expected: Vec<bool> = bytes.iter().map(|&byte| byte == 1).collect();
        assert_eq!(
            [Buffer::from(&bytes).as_bools(), DataAttr::get(&ctx, &bytes).value().as_bools()],
            [Some(&expected[..]); 2]
        );
        bytes[len - 1] = 2;
        assert_eq!([Buffer::from(&bytes).as_bools(), DataAttr::get(&ctx, &bytes).value().as_bools()], [None; 2]);
    }
}

#[test]
fn an_owner_is_asked_for_its_bytes_once() {
    struct Shifty(AtomicUsize);
    impl AsRef<[u8]> for Shifty {
        fn as_ref(&self) -> &[u8] {
            if self.0.fetch_add(1, Relaxed) == 0 { &[1; 5000] } else { &[9; 3] }
        }
    }
    let (ctx, shared) = (Context::new(), SharedBytes::from_owner(Shifty(AtomicUsize::new(0))));
    assert_eq!(DataAttr::get(&ctx, &shared).value().as_bools(), Some(&[true; 5000][..]));
}

#[irkind::dialect(name = "raced", kinds(RacedAttr))]
struct Raced;

#[irkind::attr_def(dialect = Raced, mnemonic = "data", verify = wait_for_the_others)]
struct RacedAttr<'c>(Buffer<'c>);

const RACERS: usize = 4;

/// No thread publishes its value before all of them have stored one.
fn wait_for_the_others(_: &Context, _: RacedAttrParams) -> Result<()> {
    static STORED: std::sync::Barrier = std::sync::Barrier::new(RACERS);
    STORED.wait();
    Ok(())
}

#[test]
fn threads_that_lose_a_race_keep_nothing() {
    struct Counted(Vec<u8>, #[expect(dead_code, reason = "it is only counted")] std::sync::Arc<()>);
    impl AsRef<[u8]> for Counted {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }
    let (ctx, alive) = (Context::new(), std::sync::Arc::new(()));
    let make = || _ = RacedAttr::get(&ctx, &SharedBytes::from_owner(Counted(vec![7; 10_000], alive.clone())));
    std::thread::scope(|scope| (0..RACERS).for_each(|_| _ = scope.spawn(make)));
    assert_eq!(std::sync::Arc::strong_count(&alive), 2);
}
