//! The ways in which a row is timed and reported. `../mlir/rows.h` is the same in C++.

use std::{fmt::Display, hint::black_box};
use workloads::measure::{fastest, timed_seconds};

/// A pass over a small table goes round until it has done this many operations, so that the clock's cost is lost.
const MIN_OPERATIONS: usize = 50_000;

/// Runs the rows that were asked for. Each method takes the row as `"name: description"`.
pub struct Rows {
    /// The names of the rows to run. If there are none, all run.
    wanted: Vec<String>,
}

impl Rows {
    pub fn new(wanted: Vec<String>) -> Self {
        Self { wanted }
    }

    /// Reports the figure and the checksum that `measure` returns.
    pub fn report(&self, row: &str, measure: impl FnOnce() -> (f64, u64)) {
        let (name, description) = row.split_once(": ").expect("a row has a name and a description");
        if self.wanted.is_empty() || self.wanted.iter().any(|wanted| wanted == name) {
            let (figure, checksum) = measure();
            println!("{name} {figure:.4} {checksum} {description}");
        }
    }

    /// Times `query` on each item. The checksum is the sum of its answers.
    pub fn query<T>(&self, row: &str, items: &[T], query: impl Fn(&T) -> u64) {
        let laps = MIN_OPERATIONS.div_ceil(items.len());
        // `query` has this one caller, so it is inlined into the loop as its twin in C++ is.
        let lap = |_, _| black_box(black_box(items).iter().fold(0, |sum: u64, item| sum.wrapping_add(query(item))));
        self.passes(row, laps * items.len(), || timed(|| (0..laps).fold(0, lap)));
    }

    /// Times `get` on each index below `count`, once its results exist. The checksum is that of their texts.
    pub fn get<T: Display>(&self, row: &str, count: usize, get: impl Fn(usize) -> T) {
        self.report(row, || {
            let checksum = checksum((0..count).map(&get));
            (fastest(count, || timed_seconds(|| (0..count).for_each(|i| _ = black_box(get(i))))), checksum)
        });
    }

    /// Times whole passes of `operations` operations. A pass returns its timed seconds and a checksum.
    pub fn passes(&self, row: &str, operations: usize, mut pass: impl FnMut() -> (f64, u64)) {
        self.report(row, || {
            let (mut seconds, mut checksum) = (0.0, 0);
            let figure = fastest(operations, || {
                (seconds, checksum) = pass();
                seconds
            });
            (figure, checksum)
        });
    }
}

/// The seconds that `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let mut result = None;
    let seconds = timed_seconds(|| result = Some(black_box(work())));
    (seconds, result.expect("the work has run"))
}

/// The seconds that it takes to make `count` values, and the checksum of their texts.
pub fn timed_values<T: Display>(count: usize, make: impl FnMut(usize) -> T) -> (f64, u64) {
    let (seconds, values) = timed(|| Vec::from_iter((0..count).map(make)));
    (seconds, checksum(values))
}

/// The FNV-1a hash of the values' texts.
pub fn checksum(values: impl IntoIterator<Item: Display>) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    values.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, value| value.to_string().bytes().fold(hash, step))
}
