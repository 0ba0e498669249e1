//! The `coil` program. All of the game is in the library, which starts at `src/lib.rs`.

fn main() -> std::process::ExitCode {
    coil_snake::run()
}
