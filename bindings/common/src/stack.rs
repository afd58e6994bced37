//! Gives recursive work enough stack on threads that the host made, which may have as little as 128 KiB.
//!
//! A thread that is short of stack gets a spare one and keeps it for its next call. Only the pages of the spare
//! that are touched take memory. Other threads stay on their own stacks.

use corosensei::{
    ScopedCoroutine, Yielder,
    stack::{DefaultStack, Stack},
};
use std::{
    cell::Cell,
    hint,
    ops::Range,
    rc::{Rc, Weak},
};

/// The parser keeps within 2 MiB. The rest is for the frames around it.
const NEEDED: usize = 2304 << 10;
const SPARE_SIZE: usize = 4 << 20;
/// Enough stack to report an error and unwind.
const LAST_RESERVE: usize = 40 << 10;

thread_local! {
    /// The addresses of this thread's own stack, or none if the system does not tell them.
    static OWN: Range<usize> = own_stack().unwrap_or(0..0);
    static SPARE: Cell<Option<DefaultStack>> = const { Cell::new(None) };
    /// The way back from the spare stack that is in use. If the host has coroutines of its own, calls may end in any
    /// order, and leave a way here that is dead or that leads from another stack.
    static WAY_BACK: Cell<Weak<WayBack>> = const { Cell::new(Weak::new()) };
}

/// Leads from a spare stack to the stack that its call came from. That call owns it.
struct WayBack {
    spare: Range<usize>,
    yielder: *const Yielder<(), ()>,
    /// The way back from the stack that the call came from.
    outer: Weak<WayBack>,
}

/// Sets `WAY_BACK`, and returns what it was. Once the thread has begun to end, there is no way back.
fn swap_way_back(way: Weak<WayBack>) -> Weak<WayBack> {
    WAY_BACK.try_with(|current| current.replace(way)).unwrap_or_default()
}

fn way_back() -> Weak<WayBack> {
    let way = swap_way_back(Weak::new());
    swap_way_back(way.clone());
    way
}

/// Runs `work` with `WAY_BACK` set to `way`.
fn with_way_back<T>(way: Weak<WayBack>, work: impl FnOnce() -> T) -> T {
    struct Restore(Weak<WayBack>);
    impl Drop for Restore {
        fn drop(&mut self) {
            swap_way_back(std::mem::take(&mut self.0));
        }
    }
    let _restore = Restore(swap_way_back(way));
    work()
}

/// An address in the caller's frame.
#[inline(always)]
fn position() -> usize {
    let marker = 0_u8;
    hint::black_box(&raw const marker).addr()
}

/// How many bytes are left, if the caller is on the thread's own stack and its size is known.
#[inline(always)]
fn left_on_own_stack() -> Option<usize> {
    let position = position();
    OWN.with(|stack| stack.contains(&position).then(|| position - stack.start))
}

/// Whether recursion that cannot move to a spare stack must now end with an error.
#[inline]
pub fn is_nearly_full() -> bool {
    left_on_own_stack().is_some_and(|left| left < LAST_RESERVE)
}

/// Runs `work` with enough stack for the deepest input that irkind accepts.
#[inline]
pub fn with_room<T>(work: impl FnOnce() -> T) -> T {
    if left_on_own_stack().is_some_and(|left| left >= NEEDED) { work() } else { on_spare(work) }
}

#[cold]
fn on_spare<T>(work: impl FnOnce() -> T) -> T {
    // There is none while an outer call is using it, or once the thread has begun to end.
    let kept = SPARE.try_with(Cell::take).ok().flatten();
    let mut stack = kept.unwrap_or_else(|| DefaultStack::new(SPARE_SIZE).expect("there is memory for a stack"));
    let spare = stack.limit().get()..stack.base().get();
    let run = |yielder: &Yielder<(), ()>, ()| {
        let way = Rc::new(WayBack { spare, yielder, outer: way_back() });
        with_way_back(Rc::downgrade(&way), work)
    };
    let result = ScopedCoroutine::with_stack(&mut stack, run).scope(|mut call| call.resume(()).as_return());
    let _ = SPARE.try_with(|spare| spare.set(Some(stack)));
    result.expect("the work never yields")
}

/// Runs `work` on the thread's own stack, even inside [`with_room`]. Code that knows that stack needs this: Python's
/// greenlets copy pieces of it, and Python 3.14 checks its bounds.
#[inline]
pub fn on_own_stack<T>(work: impl FnOnce() -> T) -> T {
    if left_on_own_stack().is_some() {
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

    let position = position();
    let Some(way) = way_back().upgrade().filter(|way| way.spare.contains(&position)) else { return work() };
    // SAFETY: the call that owns `way` has not ended, and this code is running on that call's spare stack. So the
    // yielder is that of the coroutine that is running now.
    let yielder = unsafe { &*way.yielder };
    let step = SameThread(|| with_way_back(way.outer.clone(), || go_back(work)));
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

#[cfg(test)]
mod tests {
    use super::*;
    use corosensei::Coroutine;

    #[test]
    fn calls_that_end_out_of_order_leave_no_way_back_to_follow() {
        let task = || Coroutine::new(|yielder: &Yielder<(), ()>, ()| with_room(|| yielder.suspend(())));
        let mut tasks = [task(), task()];
        for index in [0, 1, 0, 1] {
            tasks[index].resume(());
            // On a stack of the host's, the work must run right there.
            let mut probe = Coroutine::new(|_: &Yielder<(), ()>, ()| position().abs_diff(on_own_stack(position)));
            assert!(probe.resume(()).as_return().unwrap() < 16 << 10);
        }
    }
}
