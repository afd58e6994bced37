use super::*;

#[test]
fn allocations_are_aligned_and_keep_their_contents() {
    #[derive(Clone, Copy)]
    #[repr(align(256))]
    struct Wide(u8);

    let arena = Arena::default();
    let sizes = (0..300).chain([70_000, 3, 1 << 20, 5]);
    let allocations: Vec<_> =
        sizes.map(|len| (len, arena.slice(&vec![len as u8; len]), &arena.slice(&[Wide(len as u8)])[0])).collect();
    for (len, bytes, wide) in allocations {
        assert_eq!((bytes, wide.0), (&vec![len as u8; len][..], len as u8));
        assert_eq!((bytes.as_ptr().addr() % 8, std::ptr::from_ref(wide).addr() % 256), (0, 0));
    }
}

#[test]
fn rewinding_takes_back_only_what_came_after_the_checkpoint() {
    let (arena, counted) = (Arena::default(), Arc::new(()));
    let (kept, _) = (arena.str("kept"), arena.own(counted.clone()));
    for len in [8, 1000, 1 << 20] {
        let checkpoint = arena.checkpoint();
        arena.own(counted.clone());
        arena.slice(&vec![1u8; len]);
        // SAFETY: neither allocation is used again.
        unsafe { arena.rewind(checkpoint) };
        assert_eq!((arena.owned.borrow().len(), Arc::strong_count(&counted)), (1, 2));
        assert_eq!(arena.used.get(), usize::from(len == 8));
        assert_eq!(kept, "kept");
    }
}
