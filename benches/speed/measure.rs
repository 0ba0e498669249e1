//! Measures time and memory, and prints the comparisons.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

/// A frame at 60 Hz, in milliseconds.
pub const FRAME_MS: f64 = 1000.0 / 60.0;
/// [`compare`] takes the median of this many rounds.
const ROUNDS: usize = 21;

/// How many allocations the program has made so far.
pub static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
/// How many bytes the program has allocated and not yet freed.
pub static BYTES_IN_USE: AtomicUsize = AtomicUsize::new(0);

/// The system's allocator, with the two counters above.
struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: both methods only count, and pass their arguments on to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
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

/// How long some work takes.
pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The greatest of some times, or 0 if there are none.
pub fn slowest(times: impl IntoIterator<Item = f64>) -> f64 {
    times.into_iter().fold(0.0, f64::max)
}

/// Times each of this many calls, and gives the median.
pub fn median_seconds(calls: u32, mut work: impl FnMut()) -> f64 {
    median((0..calls).map(|_| seconds(&mut work)).collect())
}

/// Times this many calls together, and gives the mean. This suits work that is too short to time
/// alone.
pub fn mean_seconds(calls: u32, work: &mut dyn FnMut()) -> f64 {
    let total = seconds(|| {
        for _ in 0..calls {
            work();
        }
    });
    total / f64::from(calls)
}

/// Reports the time of one call of `subject`, against one of `baseline`.
pub fn compare(what: &str, calls: u32, mut subject: impl FnMut(), mut baseline: impl FnMut()) {
    compare_timings(
        what,
        ROUNDS,
        || mean_seconds(calls, &mut subject),
        || mean_seconds(calls, &mut baseline),
    );
}

/// Reports the median of the seconds that each of two timings gives. They take turns, so that any
/// drift in the machine's speed hits both alike.
pub fn compare_timings(
    what: &str,
    rounds: usize,
    mut subject: impl FnMut() -> f64,
    mut baseline: impl FnMut() -> f64,
) {
    let mut subject_micros = Vec::with_capacity(rounds);
    let mut baseline_micros = Vec::with_capacity(rounds);
    for _ in 0..rounds {
        subject_micros.push(subject() * 1e6);
        baseline_micros.push(baseline() * 1e6);
    }
    report(what, median(subject_micros), median(baseline_micros), "µs");
}

/// Prints one figure as a ratio to its baseline.
pub fn report(what: &str, subject: f64, baseline: f64, unit: &str) {
    let ratio = subject / baseline;
    println!("{what}: {ratio:.3}x ({subject:.3} against {baseline:.3} {unit})");
}
