//! The `hanoi` program. Everything is in the library.

fn main() -> std::process::ExitCode {
    hanoi::main()
}
