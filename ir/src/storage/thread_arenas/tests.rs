use super::*;

#[test]
fn many_are_taken_at_once_and_freed_on_a_small_stack() {
    let arenas = ThreadArenas::default();
    let taken: Vec<_> = (0..3000).map(|_| arenas.take()).collect();
    assert!(taken.windows(2).all(|pair| !std::ptr::eq(&*pair[0], &*pair[1])));
    drop(taken);
    std::thread::Builder::new().stack_size(64 << 10).spawn(|| drop(arenas)).unwrap().join().unwrap();
}
