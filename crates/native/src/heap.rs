//! Gives freed memory back to the system. Left alone, glibc keeps for each thread the most that it
//! ever used, so a process only ever grows.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn trim() {
    unsafe extern "C" {
        // SAFETY: this is glibc's signature. It takes its own locks, and touches only free memory.
        safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
    }
    malloc_trim(0);
}

/// Other allocators do it by themselves.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn trim() {}
