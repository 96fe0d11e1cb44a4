//! The README's commands, as they are written.

use std::path::Path;
use std::process::Command;

use crate::support::Sandbox;

const PROGRAM: &str = "
def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        print('Move disk', n, 'from', a, 'to', b)
        hanoi(n - 1, c, b, a)
hanoi(int(input('How many? ')), 'A', 'C', 'B')
";

fn needs_no_display(line: &str) -> bool {
    let starts = ["hanoi capture ", "hanoi moves ", "hanoi check ", "mkdir ", "for p "];
    starts.iter().any(|start| line.starts_with(start))
}

/// Whether it runs ffmpeg or Python, or reads what Python has printed.
fn needs_other_programs(line: &str) -> bool {
    line.contains(".mp4") || line.contains("outputs")
}

/// Runs those that need no display, and are picked. Returns how many.
fn run_commands(is_picked: impl Fn(&str) -> bool) -> usize {
    let here = Sandbox::new();
    std::fs::create_dir(here.path("submissions")).unwrap();
    here.write("submissions/first try.py", PROGRAM);
    let folder = Path::new(env!("CARGO_BIN_EXE_hanoi")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let readme = include_str!("../../README.md").replace("cargo run --release --", "hanoi");
    let commands: Vec<_> =
        readme.lines().filter(|line| needs_no_display(line) && is_picked(line)).collect();
    for line in &commands {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("PATH", &path).current_dir(here.path("."));
        let output = shell.output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
    }
    commands.len()
}

#[test]
fn each_command_works() {
    assert_eq!(run_commands(|line| !needs_other_programs(line)), 8);
}

#[test]
#[ignore = "needs ffmpeg and Python"]
fn each_video_and_grading_command_works() {
    assert_eq!(run_commands(needs_other_programs), 5);
}
