//! Gives recursive work enough stack on threads that the host made, which may have as little as 128 KiB.
//!
//! A thread that is short of stack gets a spare one and keeps it for its next call. Only the pages of the spare
//! that are touched take memory. Other threads stay on their own stacks, which the runtimes behind callbacks prefer.

use corosensei::stack::DefaultStack;
use std::{cell::Cell, hint, ops::Range};

/// The parser keeps within 2 MiB. The rest is for the frames around it.
const NEEDED: usize = 2304 << 10;
const SPARE_SIZE: usize = 4 << 20;

thread_local! {
    /// The positions on this thread's own stack that have `NEEDED` bytes below them.
    static ROOMY: Range<usize> = own_stack().map_or(0..0, |stack| stack.start + NEEDED..stack.end);
    static SPARE: Cell<Option<DefaultStack>> = const { Cell::new(None) };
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
    let result = corosensei::on_stack(&mut stack, work);
    let _ = SPARE.try_with(|spare| spare.set(Some(stack)));
    result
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
