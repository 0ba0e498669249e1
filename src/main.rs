//! The `coil` program.

fn main() -> std::process::ExitCode {
    coil_snake::run()
}
