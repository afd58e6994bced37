//! Tells how much of a thread's stack is left. The documentation of `irkind::stack` gives the rule that this serves.

use crate::{Error, Result};
use std::cell::Cell;

/// What a recursion leaves free for the work at its deepest level, and for reporting an error from there.
const RESERVE: usize = 56 << 10;
/// Work that began with the reserve free, and that has no way to return an error, gives up when only this is left.
/// A JVM keeps its guard pages in the last 16 KiB.
const LAST_RESERVE: usize = 28 << 10;

thread_local! {
    /// The lowest address of this thread's stack, once the system has been asked.
    static END: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Call this at each level of a recursion of your own.
///
/// ```
/// fn descend(level: u64) -> irkind::Result<u64> {
///     irkind::stack::check()?;
///     Ok(descend(level + 1)? ^ std::hint::black_box(level))
/// }
/// assert!(descend(0).unwrap_err().to_string().contains("stack"));
/// ```
///
/// # Errors
/// If less than 56 KiB of this thread's stack is left.
pub fn check() -> Result<()> {
    if spare() > 0 { Ok(()) } else { Err(too_deep()) }
}

#[cold]
pub(crate) fn too_deep() -> Error {
    Error::new("the value nests too deep for this thread's stack")
}

/// How many bytes a recursion may still take.
#[inline]
pub(crate) fn spare() -> usize {
    left().saturating_sub(RESERVE)
}

/// Whether even the reserve is nearly used up.
#[inline]
pub(crate) fn is_exhausted() -> bool {
    left() < LAST_RESERVE
}

/// Guards each level of a parameter that holds itself through a slice, in functions that cannot return an error.
///
/// # Panics
/// If the stack is about to overflow.
#[inline]
pub fn guard_stack() {
    if is_exhausted() {
        crate::error::fail(too_deep());
    }
}

/// How many bytes are left. On a stack that is not the thread's own, the distance to `END` is huge or wraps around.
#[inline(always)]
fn left() -> usize {
    let marker = 0u8;
    (&raw const marker).addr().wrapping_sub(END.get().unwrap_or_else(find_end))
}

#[cold]
fn find_end() -> usize {
    let end = lowest_address().unwrap_or(0);
    END.set(Some(end));
    end
}

// The `stacker` crate would answer this, but it needs a C compiler and would add a third to the crates that users build.
std::cfg_select! {
    all(any(target_os = "linux", target_os = "android"), not(miri)) => {
        fn lowest_address() -> Option<usize> {
            /// Room for a `pthread_attr_t`, which takes at most 64 bytes on these targets.
            type Attributes = [u64; 16];
            unsafe extern "C" {
                safe fn pthread_self() -> usize;
                fn pthread_getattr_np(thread: usize, attributes: *mut Attributes) -> i32;
                fn pthread_attr_getstack(attributes: *const Attributes, start: *mut usize, len: *mut usize) -> i32;
                fn pthread_attr_destroy(attributes: *mut Attributes) -> i32;
            }
            let (mut attributes, mut start, mut len) = ([0; _], 0, 0);
            // SAFETY: the attributes are read and destroyed only after `pthread_getattr_np` has initialized them.
            unsafe {
                (pthread_getattr_np(pthread_self(), &raw mut attributes) == 0).then_some(())?;
                let status = pthread_attr_getstack(&raw const attributes, &raw mut start, &raw mut len);
                pthread_attr_destroy(&raw mut attributes);
                (status == 0).then_some(start)
            }
        }
    }
    target_vendor = "apple" => {
        fn lowest_address() -> Option<usize> {
            unsafe extern "C" {
                safe fn pthread_self() -> usize;
                fn pthread_get_stackaddr_np(thread: usize) -> usize;
                fn pthread_get_stacksize_np(thread: usize) -> usize;
            }
            // SAFETY: the thread that is asked about is this one, so it is alive.
            Some(unsafe { pthread_get_stackaddr_np(pthread_self()) - pthread_get_stacksize_np(pthread_self()) })
        }
    }
    windows => {
        fn lowest_address() -> Option<usize> {
            #[link(name = "kernel32")]
            unsafe extern "system" {
                safe fn GetCurrentThreadStackLimits(low: &mut usize, high: &mut usize);
            }
            let mut low = 0;
            GetCurrentThreadStackLimits(&mut low, &mut 0);
            Some(low)
        }
    }
    _ => {
        /// Rust puts WebAssembly's stack at the start of memory, so the address zero is its true end.
        fn lowest_address() -> Option<usize> {
            None
        }
    }
}
