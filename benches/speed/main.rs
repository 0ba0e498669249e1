//! Measures the figures of `docs/performance.md` that need no window. Each is a ratio within one
//! run.
//!
//! Arguments name the parts to run. With none, all run.

mod apps;
mod crowd;
mod frames;
mod measure;
mod much_food;
mod rollback;
mod seeking;
mod thinking;
mod ticks;
mod twists;

#[path = "../empty_engine/scene.rs"]
mod empty_scene;
#[path = "../../tests/coil/support/windowless.rs"]
mod windowless;

fn main() {
    // Cargo passes `--bench`, which names no part.
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 8] = [
        ("ticks", ticks::run),
        ("twists", twists::run),
        ("much-food", much_food::run),
        ("crowd", crowd::run),
        ("seeking", seeking::run),
        ("rollback", rollback::run),
        ("frames", frames::run),
        ("thinking", thinking::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
