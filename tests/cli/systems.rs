//! What differs between file systems, and between shells.

use std::process::Command;

use crate::support::Sandbox;

const PROGRAM: &str = env!("CARGO_BIN_EXE_hanoi");

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs strace"]
fn without_hard_links_a_file_is_saved_and_none_is_replaced() {
    let here = Sandbox::new();
    let run_with_injected_errors = |args: &str| {
        let errors =
            "-f -o /dev/null -e inject=renameat2:error=EINVAL -e inject=linkat:error=EPERM";
        let mut strace = Command::new("strace");
        strace.args(errors.split(' ')).arg(PROGRAM).args(args.split(' '));
        strace.current_dir(here.path(".")).output().unwrap().status.success()
    };
    assert!(run_with_injected_errors("capture 3 --at 1 -o a.png"));
    here.ok("capture 3 --at 1 -o expected.png");
    assert!(!run_with_injected_errors("capture 3 --at 2 -o a.png"));
    assert!(here.read("a.png") == here.read("expected.png"));
    assert_eq!(here.names("."), ["a.png", "expected.png"]);
}

#[test]
#[cfg(windows)]
fn a_printed_command_with_quotes_runs_in_cmd() {
    use std::os::windows::process::CommandExt;

    let here = Sandbox::new();
    let title = r#"The "a > b" & 100% case"#;
    let mut misordered = here.command("--title");
    misordered.arg(title).args(["capture", "1", "--at", "0", "-o", "a.svg"]).env("PROMPT", "$P$G");
    let message = String::from_utf8(misordered.output().unwrap().stderr).unwrap();
    let arguments = message.split("`hanoi ").nth(1).unwrap().split('`').next().unwrap();
    here.write("command.txt", format!("\"{PROGRAM}\" {arguments}\r\n"));
    let mut cmd = Command::new("cmd");
    cmd.raw_arg("/c cmd < command.txt").current_dir(here.path(".")).output().unwrap();
    let expected = "<title>The \"a &gt; b\" &amp; 100% case";
    assert!(here.read_text("a.svg").replace("&quot;", "\"").contains(expected));
}
