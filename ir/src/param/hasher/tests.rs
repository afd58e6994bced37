use super::*;

/// A list and its complement in Thue-Morse order collide under every hash that is a polynomial in its words.
#[test]
fn words_that_defeat_a_linear_hash_do_not_collide() {
    let hash = |hasher: &mut dyn Hasher, flip: u32| {
        (0..2048u32).for_each(|index| hasher.write_u64(u64::from((index.count_ones() + flip) % 2)));
        hasher.finish()
    };
    let linear = |flip| hash(&mut rustc_hash::FxHasher::with_seed(random_once()), flip);
    assert_eq!(linear(0), linear(1));
    let seed = Seed::default();
    assert_ne!(hash(&mut seed.hasher(0), 0), hash(&mut seed.hasher(0), 1));
}

fn random_once() -> usize {
    PROCESS_SEED.start as usize
}

/// FxHash multiplies by zero for bytes that start with one of its constants.
#[test]
fn bytes_that_cancel_a_public_constant_do_not_collide() {
    let string = |number: u64| [0x243f_6a88_85a3_08d3_u64.to_le_bytes(), number.to_le_bytes()].concat();
    let hashes: std::collections::HashSet<_> = (0..1000).map(|number| hash_bytes(&string(number))).collect();
    assert_eq!(hashes.len(), 1000);
}

#[test]
fn a_word_before_bytes_differs_from_one_after_them() {
    let seed = Seed::default();
    let (mut before, mut after) = (seed.hasher(0), seed.hasher(0));
    crate::Param::hash((1u64, "bytes"), &mut before);
    crate::Param::hash(("bytes", 1u64), &mut after);
    assert_ne!(before.finish(), after.finish());
}
