//! Reads the edge counters that instrument.sh compiles into the host.

use std::ffi::{c_uint, c_void};
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

static COUNTERS: AtomicPtr<u8> = AtomicPtr::new(std::ptr::null_mut());
static COUNT: AtomicUsize = AtomicUsize::new(0);

#[no_mangle]
extern "C" fn __sanitizer_cov_8bit_counters_init(start: *mut u8, stop: *mut u8) {
    COUNTERS.store(start, Relaxed);
    COUNT.store(stop as usize - start as usize, Relaxed);
}

/// The standard library seeds its hash tables here. Fixed seeds make coverage repeat.
#[no_mangle]
unsafe extern "C" fn getrandom(buffer: *mut c_void, size: usize, _flags: c_uint) -> isize {
    buffer.cast::<u8>().write_bytes(0x5e, size);
    size as isize
}

/// Once, or more often. Finer classes mostly measure a program's length, and flood the corpus.
fn bucket(hits: u8) -> usize {
    usize::from(hits > 1)
}

pub struct Coverage {
    /// For each edge, one bit for each bucket that has been reported.
    reported: Vec<u8>,
}

impl Coverage {
    pub fn new() -> Self {
        Self {
            reported: vec![0; COUNT.load(Relaxed)],
        }
    }

    /// Clears the counters, and gives their features: all of them, or those not given before.
    pub fn take(&mut self, all: bool, mut found: impl FnMut(usize)) {
        const BLOCK: usize = 32;
        if self.reported.is_empty() {
            return;
        }
        // SAFETY: the counters are a static array, and the host is not running.
        let counters =
            unsafe { std::slice::from_raw_parts_mut(COUNTERS.load(Relaxed), self.reported.len()) };
        for (index, block) in counters.chunks_mut(BLOCK).enumerate() {
            if <&[u8; BLOCK]>::try_from(&*block).is_ok_and(|hits| *hits == [0; BLOCK]) {
                continue;
            }
            for (offset, &hits) in block.iter().enumerate().filter(|(_, &hits)| hits != 0) {
                let (edge, bucket) = (index * BLOCK + offset, bucket(hits));
                if all || self.reported[edge] & (1 << bucket) == 0 {
                    self.reported[edge] |= 1 << bucket;
                    found(edge * 2 + bucket);
                }
            }
            block.fill(0);
        }
    }
}
