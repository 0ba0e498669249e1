//! Time and memory.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

const ROUNDS: usize = 21;

pub static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
pub static BYTES_IN_USE: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: both methods only count, and pass their arguments on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        BYTES_IN_USE.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Reports the median time of one call of each. They take turns, so that drift hits both alike.
pub fn compare(what: &str, calls: u32, mut subject: impl FnMut(), mut baseline: impl FnMut()) {
    let time =
        |work: &mut dyn FnMut()| seconds(|| (0..calls).for_each(|_| work())) / f64::from(calls);
    let (ours, theirs) = (0..ROUNDS)
        .map(|_| (time(&mut subject), time(&mut baseline)))
        .unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    report(what, ours * 1e6, theirs * 1e6, "µs");
}

pub fn report(what: &str, ours: f64, theirs: f64, unit: &str) {
    println!(
        "{what}: {:.3}x ({ours:.3} against {theirs:.3} {unit})",
        ours / theirs
    );
}
