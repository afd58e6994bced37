//! The frame around every call from C: it stops panics, and turns a failure into a status and a message.

use crate::boundary::pointer::{BorrowedStr, Out};
use irkind_bindings::{Failure, IrkStatus, Result};
use std::{
    cell::RefCell,
    panic::{self, AssertUnwindSafe},
};

thread_local! {
    /// The message of this thread's last failure, and a NUL.
    static MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs a call that has no result. Whatever `body` owns is dropped before the message is set, so a finalizer
/// that calls in and fails cannot replace it.
#[inline(always)]
pub(crate) fn run(body: impl FnOnce() -> Result<()>) -> IrkStatus {
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => IrkStatus::Ok,
        Ok(Err(failure)) => report(failure),
        Err(cause) => report(Failure::caught(cause)),
    }
}

#[cold]
fn report(failure: Failure) -> IrkStatus {
    // A thread that is ending may have lost its locals. The status still tells the cause.
    let _ = MESSAGE.try_with(|message| message.replace([failure.message(), "\0"].concat()));
    failure.status()
}

/// Runs a call that has a result. A bad `out` is refused before anything is changed.
#[inline(always)]
pub(crate) fn run_into<T>(out: Out<'_, T>, body: impl FnOnce() -> Result<T>) -> IrkStatus {
    run(|| out.fill(body))
}

/// Ends the current call from code that cannot return an error, such as `Eq`. The panic hook does not run.
pub(crate) fn unwind_with(failure: Failure) -> ! {
    panic::resume_unwind(Box::new(failure))
}

/// The message of this thread's last failure, which lasts until its next one.
pub(crate) fn last_message() -> BorrowedStr {
    let message = MESSAGE.try_with(|message| BorrowedStr::new(&message.borrow()));
    message.unwrap_or_else(|_| BorrowedStr::new(""))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message() -> String {
        MESSAGE.with_borrow(|message| message.trim_end_matches('\0').into())
    }

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(run(|| panic!("{} went wrong", "something".to_owned())), IrkStatus::Panic);
        assert_eq!(message(), "panicked: something went wrong");
    }

    #[test]
    fn a_panic_whose_value_panics_when_dropped_is_stopped_too() {
        struct Bomb;
        impl Drop for Bomb {
            fn drop(&mut self) {
                panic!("again");
            }
        }
        assert_eq!(run(|| panic::panic_any(Bomb)), IrkStatus::Panic);
        assert_eq!(message(), "panicked: no message");
    }

    #[test]
    fn a_failure_during_cleanup_does_not_replace_the_message() {
        struct Reenter;
        impl Drop for Reenter {
            fn drop(&mut self) {
                assert_eq!(run(|| unwind_with(IrkStatus::Invalid.because("inner"))), IrkStatus::Invalid);
            }
        }
        let status = run(|| {
            let _finalizer = Reenter;
            unwind_with(IrkStatus::CallbackFailed.because("outer"))
        });
        assert_eq!((status, &*message()), (IrkStatus::CallbackFailed, "outer"));
    }
}
