use super::*;

#[test]
fn every_index_has_its_own_cell() {
    let directory = SegmentedArray::<OnceLock<u32>>::new();
    let get = |index| directory.get(index)?.get().copied();
    (0..2000).for_each(|index| directory.cell(index).set(index).unwrap());
    assert!((0..2000).all(|index| get(index) == Some(index)));
    assert_eq!([get(2000), get(u32::MAX)], [None; 2]);
}
