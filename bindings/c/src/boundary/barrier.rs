//! An asymmetric fence: every call passes the light half, and only destroying a context
//! passes the heavy one. Together they order memory as two full fences would.
//!
//! A fence takes longer than all the rest of `irk_isa`. Where Linux has `membarrier`, the heavy half makes every
//! running thread of the process execute one, so the light half need only restrain the compiler. Elsewhere both halves
//! are fences.

use std::sync::{
    LazyLock,
    atomic::{Ordering::SeqCst, compiler_fence, fence},
};

/// The light half. It carries its own copy of the flag, so that passing it reads no other cache line.
pub(super) struct Light {
    has_membarrier: bool,
}

impl Light {
    pub(super) fn new() -> Self {
        Self { has_membarrier: *system::IS_AVAILABLE }
    }

    #[inline(always)]
    pub(super) fn pass(&self) {
        if self.has_membarrier { compiler_fence(SeqCst) } else { fence(SeqCst) }
    }
}

/// The heavy half. It returns `false` if the system refuses it.
pub(super) fn heavy() -> bool {
    fence(SeqCst);
    !*system::IS_AVAILABLE || system::fence_all_threads()
}

#[cfg(target_os = "linux")]
mod system {
    use super::LazyLock;
    use libc::{MEMBARRIER_CMD_PRIVATE_EXPEDITED, MEMBARRIER_CMD_QUERY, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED};

    pub(super) static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
        let commands = membarrier(MEMBARRIER_CMD_QUERY);
        commands > 0 && commands & libc::c_long::from(MEMBARRIER_CMD_PRIVATE_EXPEDITED) != 0
    });

    pub(super) fn fence_all_threads() -> bool {
        // Registering takes milliseconds, so it waits until the command is first refused.
        let succeeds = |command| membarrier(command) == 0;
        succeeds(MEMBARRIER_CMD_PRIVATE_EXPEDITED)
            || succeeds(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED) && succeeds(MEMBARRIER_CMD_PRIVATE_EXPEDITED)
    }

    fn membarrier(command: libc::c_int) -> libc::c_long {
        // SAFETY: the call takes no pointer and changes no memory.
        unsafe { libc::syscall(libc::SYS_membarrier, command, 0, 0) }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub(super) static IS_AVAILABLE: super::LazyLock<bool> = super::LazyLock::new(|| false);

    pub(super) fn fence_all_threads() -> bool {
        false
    }
}
