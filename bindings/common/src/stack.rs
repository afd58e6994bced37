//! Gives recursive work enough stack on threads that the host made, which may have as little as 128 KiB.
//!
//! A thread that is short of stack gets a spare one and keeps it for its next call. Only the pages of the spare
//! that are touched take memory. Other threads stay on their own stacks.

use corosensei::{ScopedCoroutine, Yielder, stack::DefaultStack};
use std::{cell::Cell, hint, ops::Range, ptr};

/// The parser keeps within 2 MiB. The rest is for the frames around it.
const NEEDED: usize = 2304 << 10;
const SPARE_SIZE: usize = 4 << 20;

thread_local! {
    /// The positions on this thread's own stack that have `NEEDED` bytes below them.
    static ROOMY: Range<usize> = own_stack().map_or(0..0, |stack| stack.start + NEEDED..stack.end);
    static SPARE: Cell<Option<DefaultStack>> = const { Cell::new(None) };
    /// Null on the thread's own stack. On a spare stack, it points to a local of the call that moved there.
    static WAY_BACK: Cell<*const WayBack> = const { Cell::new(ptr::null()) };
}

/// Leads from a spare stack to the stack that its call came from, which has the way back `outer`.
struct WayBack {
    yielder: *const Yielder<(), ()>,
    outer: *const WayBack,
}

/// Runs `work` with `WAY_BACK` set to `way`.
fn with_way_back<T>(way: *const WayBack, work: impl FnOnce() -> T) -> T {
    struct Restore(*const WayBack);
    impl Drop for Restore {
        fn drop(&mut self) {
            WAY_BACK.set(self.0);
        }
    }
    let _restore = Restore(WAY_BACK.replace(way));
    work()
}

/// Runs `work` with enough stack for the deepest input that irkind accepts.
#[inline]
pub fn with_room<T>(work: impl FnOnce() -> T) -> T {
    let marker = 0_u8;
    let position = hint::black_box(&raw const marker).addr();
    if ROOMY.with(|roomy| roomy.contains(&position)) { work() } else { on_spare(work) }
}

#[cold]
fn on_spare<T>(work: impl FnOnce() -> T) -> T {
    // There is none while an outer call is using it, or once the thread has begun to end.
    let kept = SPARE.try_with(Cell::take).ok().flatten();
    let mut stack = kept.unwrap_or_else(|| DefaultStack::new(SPARE_SIZE).expect("there is memory for a stack"));
    let run = |yielder: &Yielder<(), ()>, ()| with_way_back(&WayBack { yielder, outer: WAY_BACK.get() }, work);
    let result = ScopedCoroutine::with_stack(&mut stack, run).scope(|mut call| call.resume(()).as_return());
    let _ = SPARE.try_with(|spare| spare.set(Some(stack)));
    result.expect("the work never yields")
}

/// Runs `work` on the thread's own stack, even inside [`with_room`]. Code that knows that stack needs this: Python's
/// greenlets copy pieces of it, and Python 3.14 checks its bounds.
#[inline]
pub fn on_own_stack<T>(work: impl FnOnce() -> T) -> T {
    if WAY_BACK.get().is_null() {
        return work();
    }
    let (mut work, mut result) = (Some(work), None);
    go_back(&mut || result = work.take().map(|work| work()));
    result.expect("`go_back` runs the work")
}

#[cold]
#[expect(unsafe_code, reason = "the way back is kept in a thread-local, which has no lifetime")]
fn go_back(work: &mut dyn FnMut()) {
    struct SameThread<T>(T);
    // SAFETY: a coroutine that never yields cannot move, so its parent is on this thread.
    unsafe impl<T> Send for SameThread<T> {}

    // SAFETY: the call that set the pointer is further up this stack, and has the coroutine that is running now.
    let Some((yielder, outer)) = (unsafe { WAY_BACK.get().as_ref().map(|way| (&*way.yielder, way.outer)) }) else {
        return work();
    };
    let step = SameThread(|| with_way_back(outer, || go_back(work)));
    yielder.on_parent_stack(move || { step }.0());
}

/// The addresses of this thread's stack, where the system tells them.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library does not tell a stack's size")]
fn own_stack() -> Option<Range<usize>> {
    let (mut attributes, mut start, mut size) = (std::mem::MaybeUninit::uninit(), std::ptr::null_mut(), 0);
    // SAFETY: `attributes` is read and destroyed only after `pthread_getattr_np` has initialized it.
    unsafe {
        if libc::pthread_getattr_np(libc::pthread_self(), attributes.as_mut_ptr()) != 0 {
            return None;
        }
        let code = libc::pthread_attr_getstack(attributes.as_ptr(), &raw mut start, &raw mut size);
        libc::pthread_attr_destroy(attributes.as_mut_ptr());
        (code == 0).then(|| start.addr()..start.addr() + size)
    }
}

#[cfg(not(target_os = "linux"))]
fn own_stack() -> Option<Range<usize>> {
    None
}
