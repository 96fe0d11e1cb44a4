//! The real window, each test on an X server of its own. `.ci/run` installs what they need.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod desktop;
mod input;
mod screen;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;

use desktop::{DEFAULT_SCREEN, Desktop, windows_build};
use support::{DISKS, GROUND, Picture, send_signal, wait_until};

#[test]
#[ignore = "needs an X server"]
fn typed_answers_lead_to_a_solved_board_that_saves_and_closes() {
    let mut desktop = Desktop::open("");
    desktop.run("xdotool key 9 9 Return 3 Return y");
    desktop.sees_disks_on([3, 3, 3]);
    desktop.here.write("hanoi-001.png", "mine");
    desktop.run("xdotool key End s");
    wait_until("the picture", || desktop.here.path("hanoi-002.png").exists());
    desktop.run("wmctrl -i -c $W");
    desktop.ends_with(0);
    desktop.here.ok("capture 3 --at 7 -o solved.png");
    assert!(desktop.here.read("hanoi-002.png") == desktop.here.read("solved.png"));
    assert_eq!(desktop.here.read("hanoi-001.png"), b"mine");
}

#[test]
#[ignore = "needs an X server"]
fn the_picture_of_a_game_in_the_readme_is_current() {
    let desktop = Desktop::open("play 3 --view graph");
    desktop.run("xdotool key 1 3 1 2 3 2 2 1 sleep 1.5 key s");
    let saved = desktop.here.path("hanoi-001.png");
    wait_until("the picture", || saved.exists());
    let expected = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures/play.png");
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::copy(&saved, &expected).unwrap();
    }
    assert!(Picture::open(&saved) == Picture::open(&expected));
}

#[test]
#[ignore = "needs an X server"]
fn each_export_prints_a_command_that_makes_the_same_file() {
    let mut desktop = Desktop::open(
        "2 --view recursion --by call --code python --mode step --paused --size 800x600",
    );
    desktop.run("xdotool key Right Right Right");
    // The keys that reach each button from the menu's last row, and the files that it writes.
    let outputs: [(&str, &[&str]); 4] = [
        ("Up Up Up Right", &["hanoi-001-frames/frame-000003.png"]),
        ("Up Up Up Right Right", &["hanoi-001.pdf"]),
        ("Up Up Up Left", &["hanoi-001.gif"]),
        ("Up Up", &["hanoi-001-question.pdf", "hanoi-001-key.pdf"]),
    ];
    for (keys, files) in outputs {
        desktop.run(&format!("xdotool sleep 0.2 key m Up Up {keys} Return"));
        for file in files {
            let line = desktop.printed_line();
            let (command, _) = line.strip_prefix("hanoi ").unwrap().split_once(" -o ").unwrap();
            let output = file.split('/').next().unwrap();
            desktop.here.ok(&format!("{command} -o again-{output}"));
            assert!(
                desktop.here.read(file) == desktop.here.read(&format!("again-{file}")),
                "{line}"
            );
        }
    }
}

#[test]
#[ignore = "needs an X server"]
fn a_question_that_is_exported_at_the_start_asks_for_its_move() {
    let mut desktop = Desktop::open("3 --mode step --paused");
    desktop.run("xdotool key m Up Up Up Up Return sleep 0.2 key 4 Return");
    let line = desktop.printed_line();
    assert!(line.contains("--at 4") && line.contains("--blank"), "{line}");
}

#[test]
#[ignore = "needs an X server"]
fn keys_and_a_drag_play_after_a_resize() {
    let mut desktop = Desktop::open("play 3");
    desktop.run("xdotool key --delay 1 1 3 1 2");
    desktop.sees_disks_on([3, 2, 1]);
    desktop.run("xdotool windowsize $W 800 600");
    desktop
        .sees("the new size", |screen| screen.width == 800 && screen.peg_of(DISKS[0]) == Some(3));
    desktop.run("xdotool mousemove --window $W 600 440 sleep 0.1 mousedown 1");
    desktop.sees("a lit peg", |screen| screen.pixel(350, 300) != GROUND);
    desktop.run("xdotool mousemove --window $W 410 300 sleep 0.1 mouseup 1");
    desktop.sees_disks_on([2, 2, 1]);
    desktop.run("xdotool key q");
    desktop.ends_with(0);
}

#[test]
#[ignore = "needs an X server"]
fn a_paused_window_repaints_when_uncovered_and_counts_quick_taps() {
    let desktop = Desktop::open("3 --mode animated --paused");
    let before = desktop.sees("the tower", |screen| screen.pegs() == [Some(1); 3]);
    desktop.run("xdotool windowunmap --sync $W windowmap --sync $W windowactivate --sync $W");
    desktop.sees("the same frame", |screen| *screen == before);
    desktop.run("xdotool key --delay 1 Right Right Right Right Right Left");
    desktop.sees_disks_on([2, 2, 3]);
}

#[test]
#[ignore = "needs an X server"]
fn recording_saves_each_new_picture_up_to_the_limit() {
    let mut desktop =
        Desktop::open("3 --mode step --paused --size 640x360 --record run --max-frames 3");
    for pegs in [[3, 1, 1], [3, 2, 1], [2, 2, 1]] {
        desktop.run("xdotool key Right");
        desktop.sees_disks_on(pegs);
    }
    desktop.run("xdotool key q");
    desktop.ends_with(0);
    desktop.here.ok("capture 3 --mode step --size 640x360 --range 1..2 -o captured");
    assert!(desktop.here.frames("run") == desktop.here.frames("captured"));
}

#[test]
#[ignore = "needs an X server"]
fn top_speed_and_a_tiny_window_still_close() {
    let mut desktop = Desktop::open("64 --mode animated --speed 1e17 --view recursion");
    desktop.run("xdotool windowsize --sync $W 1 1 sleep 0.1");
    desktop.run("wmctrl -i -c $W");
    desktop.ends_with(0);
}

/// Starts to record over the eight frames of a capture, and makes one move. Returns those frames.
fn record_over_old_frames() -> (Desktop, Vec<Picture>) {
    let desktop = Desktop::new(DEFAULT_SCREEN);
    desktop.here.ok("capture 3 --mode step --size 320x200 -o keep");
    let old = desktop.here.frames("keep");
    let desktop = desktop.start("3 --mode step --paused --record keep --force");
    desktop.run("xdotool key Right");
    desktop.sees_disks_on([3, 1, 1]);
    (desktop, old)
}

#[track_caller]
fn assert_frames_kept(desktop: &Desktop, old: Vec<Picture>) {
    let kept = (0..8).map(|index| desktop.here.picture(&format!("keep/frame-{index:06}.png")));
    assert!(kept.eq(old));
}

#[test]
#[ignore = "needs an X server"]
fn a_complete_recording_replaces_the_old_frames() {
    let (mut desktop, _) = record_over_old_frames();
    desktop.run("xdotool key q");
    desktop.ends_with(0);
    assert_eq!(desktop.here.names("keep").len(), 2);
}

#[test]
#[ignore = "needs an X server"]
fn a_killed_recording_keeps_the_old_frames() {
    let (desktop, old) = record_over_old_frames();
    send_signal("KILL", desktop.hanoi());
    assert_frames_kept(&desktop, old);
}

#[test]
#[ignore = "needs an X server"]
fn a_hang_up_while_recording_keeps_the_old_frames() {
    if windows_build().is_some() {
        return;
    }
    let (mut desktop, old) = record_over_old_frames();
    send_signal("HUP", desktop.hanoi());
    desktop.ends_with(130);
    assert_frames_kept(&desktop, old);
}

#[test]
#[ignore = "needs an X server"]
fn a_search_that_nobody_waits_for_stops() {
    if windows_build().is_some() {
        return;
    }
    let desktop = Desktop::open("--pegs 8 --start random --goal random --mode step");
    desktop.run(&format!("xdotool key --delay 20{}", " 8 Return Escape".repeat(25)));
    let status = std::fs::read_to_string(format!("/proc/{}/status", desktop.hanoi().id())).unwrap();
    let threads = status.lines().find_map(|line| line.strip_prefix("Threads:")).unwrap();
    assert!(threads.trim().parse::<u32>().unwrap() < 5, "{threads} threads");
}
