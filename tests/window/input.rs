use std::process::Command;

use crate::desktop::{DEFAULT_SCREEN, Desktop, windows_build};
use crate::support::wait_until;

/// Points at the bar's button for one move forward, in a window of 1280x720.
const POINT_AT_FORWARD: &str = "xdotool mousemove --window $W 130 700";

impl Desktop {
    /// Waits until the window shows the same disks as a capture of this position.
    #[track_caller]
    fn sees_position(&self, puzzle: &str) {
        self.here.ok(&format!("capture {puzzle} -o expected.png --force"));
        self.sees_disks_on(self.here.picture("expected.png").pegs().map(Option::unwrap));
    }

    /// Closes the window, and counts the pictures that were saved.
    fn close_and_count_pictures(mut self) -> usize {
        self.run("wmctrl -i -c $W");
        self.ends_with(0);
        self.here.names(".").iter().filter(|name| name.starts_with("hanoi-")).count()
    }
}

#[test]
#[ignore = "needs an X server"]
fn each_quick_click_counts_once_and_none_from_another_window() {
    let mut desktop = Desktop::open("5 --mode step --paused");
    desktop.run(&format!("{POINT_AT_FORWARD} click --repeat 15 --delay 30 1"));
    desktop.sees_position("5 --at 15");
    desktop.spawn(Command::new("xlogo").args(["-geometry", "1400x400+0+500"]));
    wait_until("another window", || desktop.active_title() == "xlogo");
    desktop.run("xdotool click --repeat 5 --delay 30 1");
    desktop.run("xdotool windowactivate --sync $W sleep 0.3 key Left Left Left");
    desktop.sees_position("5 --at 12");
    desktop.run("xdotool key s");
    desktop.here.ok("capture 5 --at 12 -o expected.png --force");
    wait_until("the picture", || desktop.here.path("hanoi-001.png").exists());
    assert!(desktop.here.read("hanoi-001.png") == desktop.here.read("expected.png"));
}

#[test]
#[ignore = "needs an X server"]
fn quick_clicks_play_and_a_release_outside_the_window_ends_a_drag() {
    let desktop = Desktop::open("play 3 --size 800x600");
    let click = |x| format!("mousemove --window $W {x} 300 click 1");
    desktop.run(&format!("xdotool {}", [200, 600, 200, 400].map(click).join(" ")));
    desktop.sees_disks_on([3, 2, 1]);
    desktop.run("xdotool mousemove --window $W 600 300 mousedown 1 mousemove --window $W 500 200");
    desktop.sees("a dragged disk", |screen| screen.pegs()[0].is_none());
    desktop.run("xdotool mousemove --window $W 950 200 sleep 0.1 mouseup 1");
    desktop.sees_disks_on([3, 2, 1]);
}

#[test]
#[ignore = "needs an X server"]
fn a_held_key_saves_once_and_a_desktop_shortcut_never() {
    let desktop = Desktop::open("3 --mode step --paused");
    desktop.run("xdotool key alt+s super+s ctrl+s keydown s sleep 1.2 keyup s keydown Right");
    desktop.sees_disks_on([3, 3, 3]);
    assert_eq!(desktop.close_and_count_pictures(), 1);
}

#[test]
#[ignore = "needs an X server"]
fn the_keypad_steps_and_other_layouts_reach_the_keys() {
    // These are the keys' places: keypad 6 is 85, S is 39, and the digit row starts at 10.
    let desktop = Desktop::new(DEFAULT_SCREEN);
    desktop.run("setxkbmap us,ru -option grp:caps_toggle");
    let desktop = desktop.start("3 --mode step --paused");
    desktop.run("xdotool key Cyrillic_yeru sleep 0.2 key 85 85");
    desktop.sees_disks_on([3, 2, 1]);
    assert_eq!(desktop.close_and_count_pictures(), 1);

    // On X11 minifb cannot tell a French digit key. The accented letter on it is left out.
    let desktop = Desktop::new(DEFAULT_SCREEN);
    desktop.run("setxkbmap fr");
    let desktop = desktop.start("play");
    let three = if windows_build().is_some() { "12" } else { "11 shift+12" };
    desktop.run(&format!("xdotool key {three} Return"));
    desktop.sees_disks_on([1, 1, 1]);
}

#[test]
#[ignore = "needs an X server"]
fn a_pasted_output_or_an_opened_file_waits_at_its_first_wrong_move() {
    let list = "How many? A -> C\nA -> B\nC -> A\nA -> C\nB -> C\nB -> A\nC -> B\n";
    for args in ["", "list.txt"] {
        let desktop = Desktop::new(crate::desktop::DEFAULT_SCREEN);
        desktop.here.write("list.txt", list);
        let path = desktop.here.path("list.txt");
        let mut desktop = desktop.start(args);
        if args.is_empty() {
            let mut xclip = std::process::Command::new("xclip");
            desktop.spawn(xclip.args(["-quiet", "-selection", "clipboard"]).arg(path));
            crate::support::wait_until("the copy", || {
                !desktop.run("xclip -o -selection clipboard").is_empty()
            });
            desktop.run("xdotool sleep 1 key ctrl+v");
        }
        // Only a wrong line has this tint.
        desktop.sees("a wrong line", |screen| {
            (0..screen.height())
                .any(|y| (900..1000).all(|x| screen.pixel(x, y) == [0xF6, 0xE1, 0xE0]))
        });
    }
}
