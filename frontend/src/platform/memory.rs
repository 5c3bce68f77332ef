//! Running out of memory is the machine's fault, with status 3. Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

#[allow(unsafe_code)]
fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // Standard error has no buffer, so this allocates nothing.
        _ = std::io::stderr().write_all(b"error: this machine is out of memory\n");
        // SAFETY: it only ends the process. A driver's exit handlers could wait for a lock that this thread holds.
        #[cfg(unix)]
        unsafe {
            libc::_exit(3)
        }
        #[cfg(not(unix))]
        std::process::exit(3)
    }
    block
}

// SAFETY: each call is passed on to the system's allocator as it came.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        or_exit(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
