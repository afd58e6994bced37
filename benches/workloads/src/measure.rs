//! Clocks and scales.

use std::{
    fs,
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

/// A timed part is repeated for this long, and at least `MIN_PASSES` times. `mlir/harness.h` has the same limits.
const DURATION: Duration = Duration::from_millis(50);
const MIN_PASSES: usize = 3;

/// The time that `work` takes. It is never inlined, so that a profiler can leave out all that is not timed.
#[inline(never)]
pub fn timed_seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The time that it takes to call `operation` on each of `inputs`.
#[inline]
pub fn time_each<I, T>(inputs: impl IntoIterator<Item = I>, mut operation: impl FnMut(I) -> T) -> f64 {
    timed_seconds(|| inputs.into_iter().for_each(|input| _ = black_box(operation(input))))
}

/// The wall time of `work(0)` and `work(1)`, side by side.
pub fn time_two_threads(work: impl Fn(usize) + Sync) -> f64 {
    timed_seconds(|| {
        thread::scope(|scope| {
            scope.spawn(|| work(1));
            work(0);
        });
    })
}

/// Nanoseconds per operation in the fastest of several calls to `pass`, which returns its timed seconds.
pub fn fastest(operations: usize, mut pass: impl FnMut() -> f64) -> f64 {
    let (start, mut passes, mut best) = (Instant::now(), 0, f64::INFINITY);
    while passes < MIN_PASSES || start.elapsed() < DURATION {
        (passes, best) = (passes + 1, best.min(pass()));
    }
    best * 1e9 / operations as f64
}

/// The memory of this process that is resident.
pub fn resident_bytes() -> f64 {
    status_bytes("VmRSS:")
}

/// The most memory of this process that has been resident at once.
pub fn peak_bytes() -> f64 {
    status_bytes("VmHWM:")
}

fn status_bytes(key: &str) -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("memory is measured through Linux's /proc");
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB")?.trim().parse().ok());
    kilobytes.map(|kilobytes: f64| kilobytes * 1024.0).expect("a process's status gives its memory")
}
