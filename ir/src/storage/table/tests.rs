use super::*;
use crate::storage::raw::tests::Values;

#[test]
fn every_value_is_found_once_after_collisions_and_growth() {
    let (values, table) = (Values::new(), Table::default());
    // Every hundredth value has the same hash, so that its bucket overflows.
    let hash = |number: u64| if number.is_multiple_of(100) { 5 } else { number.wrapping_mul(0x9e37_79b9_7f4a_7c15) };
    let all: Vec<_> = (0..40_000).map(|number| (hash(number), values.make(hash(number)).storage())).collect();
    for &(hash, value) in &all {
        // SAFETY: the values and the arena outlive the table.
        let insert = |new| unsafe { table.insert(&values.arena, hash, new, |old| old == value) };
        assert!(insert(value).is_none() && insert(values.make(hash).storage()) == Some(value));
    }
    for (hash, value) in all {
        let mut count = 0;
        table.find(hash, |entry| {
            count += usize::from(entry == value);
            false
        });
        assert_eq!(count, 1);
    }
}
