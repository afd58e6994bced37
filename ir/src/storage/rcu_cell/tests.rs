use super::RcuCell;
use crate::sync::AtomicUsize;
use std::sync::{Arc, atomic::Ordering::Relaxed};

/// `loom` reports any use of an atomic that does not come after its creation.
#[test]
fn a_reader_sees_a_whole_version() {
    loom::model(|| {
        let published = Arc::new(RcuCell::new(AtomicUsize::new(1)));
        let shared = published.clone();
        let writer = loom::thread::spawn(move || _ = shared.set(AtomicUsize::new(2)));
        assert!(published.get().load(Relaxed) <= published.get().load(Relaxed));
        writer.join().unwrap();
        assert_eq!(published.get().load(Relaxed), 2);
    });
}
