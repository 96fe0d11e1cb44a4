use crate::support::{DISKS, GROUND, Sandbox};

#[test]
fn step_mode_writes_one_frame_for_each_position_with_no_gaps() {
    let here = Sandbox::new();
    let closing = here.ok("capture 4 -o new/frames --mode Step").err;
    assert_eq!(closing, "Wrote 16 frames at 1280x720 to the folder new/frames\n");
    let names: Vec<_> = (0..16).map(|index| format!("frame-{index:06}.png")).collect();
    assert_eq!(here.names("new/frames"), names);
    let frames = here.frames("new/frames");
    assert_eq!(frames[0].size(), (1280, 720));
    assert_eq!(frames[0].pixels[0], GROUND);
    let pegs = [0, 1, 2, 15].map(|done| frames[done].pegs().map(Option::unwrap));
    assert_eq!(pegs, [[1, 1, 1], [2, 1, 1], [2, 3, 1], [3, 3, 3]]);
}

#[test]
fn a_step_is_a_frame_by_call_and_by_leap() {
    let here = Sandbox::new();
    for (args, frames) in [
        ("3 --by call", 21),
        ("64 --by leap", 4),
        ("3 --by leap --rules adjacent", 6),
        ("3 --by call --range 4..4", 4),
    ] {
        here.ok(&format!("capture {args} --mode step --size 320x200 -o frames --force"));
        assert_eq!(here.names("frames").len(), frames, "{args}");
    }
    assert!(here.ok("capture 6 --by leap --sheet -o a.png").err.contains("4 positions"));
}

#[test]
fn a_range_runs_from_the_position_before_it_to_the_one_after() {
    let here = Sandbox::new();
    for (view, last) in [("board", 5), ("recursion", u64::MAX), ("tree", 1 << 63)] {
        let look = format!("--view {view} --size 640x360 --speed 2 --force --quiet");
        let range = format!("{}..{last}", last - 1);
        let outcome = here.ok(&format!("capture 64 -o frames --range {range} {look}"));
        assert_eq!(outcome.err, "");
        assert_eq!(here.names("frames").len(), 51);
        for (frame, done) in [(0, last - 2), (25, last - 1), (50, last)] {
            here.ok(&format!("capture 64 --at {done} -o still.png {look}"));
            assert!(here.read("still.png") == here.read(&format!("frames/frame-{frame:06}.png")));
        }
    }
}

#[test]
fn values_read_as_people_type_them() {
    let here = Sandbox::new();
    here.ok("capture 12 --at 1000 --size 640x360 --style 3d -o clean.png");
    here.ok("capture ~12~ --at 1,000 --size 640X360 --style 3D -o typed.PNG");
    let asked =
        here.pipe("capture --at 1_000 --size 640~x~360 --style 3d -o asked.png", " 12 \r\n");
    assert_eq!(asked.status, 0);
    assert!(here.read("clean.png") == here.read("typed.PNG"));
    assert!(here.read("clean.png") == here.read("asked.png"));
}

#[test]
fn nothing_is_replaced_without_force_and_only_frames_with_it() {
    let here = Sandbox::new();
    here.ok("capture 3 -o frames --mode step --size 320x200");
    here.write("frames/frame-notes.png", "mine");
    here.write("frames/frame-1.png", "mine");
    here.write("a.gif", "mine");
    for args in ["capture 1 -o frames", "capture 1 -o a.gif"] {
        let refused = here.run(args);
        assert_eq!(refused.status, 1, "{}", refused.err);
        assert!(refused.err.contains("--force"), "{}", refused.err);
    }
    assert_eq!(here.names("frames").len(), 10);
    assert_eq!(here.read("a.gif"), b"mine");
    here.ok("capture 1 -o frames --mode step --force");
    assert_eq!(
        here.names("frames"),
        ["frame-000000.png", "frame-000001.png", "frame-1.png", "frame-notes.png"]
    );
}

#[test]
fn a_sheet_holds_each_position_once() {
    let here = Sandbox::new();
    here.ok("capture 3 --sheet -o handout.png");
    here.ok("capture 3 --sheet --range 7..7 --size 900x400 -o two.png");
    assert_eq!(here.picture("handout.png").size(), (3508, 2480));
    let two = here.picture("two.png");
    let row = two.pixels.chunks(two.width).rfind(|row| row.contains(&DISKS[2])).unwrap();
    assert_eq!(row.chunk_by(|a, b| a == b).filter(|run| run[0] == DISKS[2]).count(), 2);
}

#[test]
fn a_replay_is_captured_up_to_its_illegal_move() {
    let here = Sandbox::new();
    here.write("mine.txt", "A C\nA B\nA B\n");
    here.ok("capture 3 --replay mine.txt -o frames --mode step --size 640x360");
    let frames = here.frames("frames");
    assert_eq!(frames.len(), 3);
    assert_eq!(frames[2].pegs(), [Some(3), Some(2), Some(1)]);
}

#[cfg(unix)]
mod failing {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Stdio};

    use crate::support::{Sandbox, eventually, send_signal, wait_until};

    const OUTPUTS: [&str; 4] = ["old.gif", "old.apng", "old", "new/frames"];
    const OLD_FILES: [&str; 3] = ["old.gif", "old.apng", "old/frame-000000.png"];

    fn with_old_outputs() -> Sandbox {
        let here = Sandbox::new();
        std::fs::create_dir(here.path("old")).unwrap();
        for name in OLD_FILES {
            here.write(name, "old");
        }
        here
    }

    fn assert_untouched(here: &Sandbox) {
        assert_eq!(here.names("."), ["old", "old.apng", "old.gif"]);
        assert_eq!(here.names("old"), ["frame-000000.png"]);
        assert!(OLD_FILES.iter().all(|name| here.read(name) == b"old"));
    }

    #[test]
    fn ctrl_c_or_a_hang_up_leaves_no_file_and_keeps_the_old_one() {
        let signals = if cfg!(target_os = "linux") { ["INT", "HUP"] } else { ["INT", "TERM"] };
        for output in OUTPUTS {
            for signal in signals {
                let here = with_old_outputs();
                let count_files = || here.names(".").len() + here.names("old").len();
                let files_before = count_files();
                let mut child =
                    here.command(&format!("capture 11 -o {output} --force")).spawn().unwrap();
                wait_until("a new file", || count_files() > files_before);
                send_signal(signal, &child);
                assert_eq!(child.wait().unwrap().code(), Some(130));
                assert_untouched(&here);
            }
        }
    }

    #[test]
    fn under_nohup_a_hang_up_is_ignored() {
        let here = Sandbox::new();
        let mut nohup = Command::new("nohup");
        nohup.arg(env!("CARGO_BIN_EXE_hanoi")).args("capture 6 -q -o a.gif".split(' '));
        let mut child = nohup.current_dir(here.path(".")).stdout(Stdio::null()).spawn().unwrap();
        wait_until("a new file", || !here.names(".").is_empty());
        send_signal("HUP", &child);
        assert!(child.wait().unwrap().success());
        assert!(here.path("a.gif").exists());
    }

    #[test]
    fn the_next_run_tells_of_what_a_kill_left_but_not_of_work_under_way() {
        for (output, folder) in [("old.gif", "."), ("old", "old")] {
            let here = with_old_outputs();
            let capture = |disks| format!("capture {disks} -q -o {output} --force");
            let mut child = here.command(&capture(11)).spawn().unwrap();
            let hidden = eventually("a hidden file", || {
                here.names(folder).into_iter().find(|name| name.starts_with('.'))
            });
            let work = here.path(folder).join(&hidden);
            // The lock is taken before anything is written, but a folder has a size from the start.
            let work = if work.is_dir() { work.join("frame-000000.png") } else { work };
            wait_until("the first bytes", || work.metadata().is_ok_and(|file| file.len() > 0));
            assert_eq!(here.ok(&capture(1)).err, "");
            child.kill().unwrap();
            child.wait().unwrap();
            assert!(here.ok(&capture(1)).err.contains(&hidden));
        }
    }

    #[test]
    fn force_writes_through_a_link_and_keeps_the_mode() {
        let here = with_old_outputs();
        symlink("old.gif", here.path("link.gif")).unwrap();
        for (output, file) in [("link.gif", "old.gif"), ("old", "old/frame-000000.png")] {
            std::fs::set_permissions(here.path(file), PermissionsExt::from_mode(0o600)).unwrap();
            here.ok(&format!("capture 1 -o {output} --force"));
            assert_eq!(here.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
            assert_ne!(here.read(file), b"old");
        }
        assert!(here.path("link.gif").is_symlink());
    }

    #[test]
    fn a_limit_on_file_size_does_not_stop_a_pipe() {
        let line = "ulimit -f 4; \"$0\" moves 15 | wc -l";
        let counted = Command::new("sh").args(["-c", line, env!("CARGO_BIN_EXE_hanoi")]).output();
        assert_eq!(counted.unwrap().stdout.trim_ascii(), b"32767");
    }

    #[test]
    fn a_write_that_fails_leaves_no_file_and_keeps_the_old_one() {
        for output in OUTPUTS {
            let here = with_old_outputs();
            let limited = format!("ulimit -f 4; exec \"$0\" capture 5 -o {output} --force");
            let mut shell = Command::new("sh");
            let failed = shell
                .args(["-c", &limited, env!("CARGO_BIN_EXE_hanoi")])
                .current_dir(here.path("."))
                .output()
                .unwrap();
            assert_eq!(failed.status.code(), Some(1));
            assert!(String::from_utf8_lossy(&failed.stderr).contains("too large"));
            assert_untouched(&here);
        }
    }
}
