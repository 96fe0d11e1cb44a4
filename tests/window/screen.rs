use crate::desktop::{Desktop, windows_build};
use crate::support::{GROUND, Sandbox, send_signal, wait_until};

#[test]
#[ignore = "needs an X server"]
fn a_display_of_another_depth_is_refused_by_name() {
    // Wine converts the colours itself.
    if windows_build().is_some() {
        return;
    }
    for depth in [8, 16, 30] {
        let desktop = Desktop::new(&format!("800x600x{depth}"));
        let output = desktop.command("3").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("depth of {depth}")));
    }
}

#[test]
#[ignore = "needs an X server"]
fn the_default_window_fits_a_small_screen_and_f11_fills_it() {
    let mut desktop = Desktop::new("1280x720x24").start("3 --mode step --paused");
    let windowed = desktop.sees("the tower", |screen| screen.pegs() == [Some(1); 3]);
    assert!((540..680).contains(&windowed.height()), "{:?}", windowed.size());
    for size in [(1280, 720), windowed.size()] {
        desktop.run("xdotool key F11");
        desktop.sees("the other size", |screen| {
            screen.size() == size && screen.pegs() == [Some(1); 3]
        });
    }
    desktop.run("xdotool key alt+F4");
    desktop.ends_with(0);
}

#[test]
#[ignore = "needs an X server"]
fn started_in_full_screen_it_draws_on_all_of_it_and_esc_keeps_the_position() {
    let desktop = Desktop::new("1920x1080x24").start("3 --mode animated --paused --fullscreen");
    desktop.sees("a full picture", |screen| {
        screen.size() == (1920, 1080)
            && screen.pixel(1919, 0) == GROUND
            && screen.pegs() == [Some(1); 3]
    });
    desktop.run("xdotool key End Escape");
    desktop.sees("a window", |screen| screen.width == 1280 && screen.pegs() == [Some(3); 3]);
}

#[test]
#[ignore = "needs an X server"]
fn choosing_the_screen_that_is_on_changes_nothing() {
    let desktop = Desktop::open("3 --mode step --paused");
    // The menu's fifth row from the bottom has "Window" and "Full screen".
    desktop.run("xdotool key m Up Up Up Up Up Up Return Escape Right");
    desktop.sees("the window", |screen| {
        screen.size() == (1280, 720) && screen.pegs() == [3, 1, 1].map(Some)
    });
    desktop.run("xdotool key m Up Up Up Up Up Up Right Return");
    desktop.sees("a full screen", |screen| screen.size() == (1400, 900));
    desktop.run("xdotool key Return Escape f");
    desktop.sees("the window again", |screen| screen.size() == (1280, 720));
}

#[test]
#[ignore = "needs an X server"]
fn full_screen_by_the_window_manager_is_noticed() {
    if windows_build().is_some() {
        return;
    }
    let desktop = Desktop::open("3 --mode step --paused");
    desktop.run("wmctrl -i -r $W -b add,fullscreen");
    desktop.sees("a full screen", |screen| screen.width == 1400 && screen.pegs() == [Some(1); 3]);
    desktop.run("xdotool key f");
    desktop.sees("the window", |screen| screen.size() == (1280, 720));
}

#[test]
fn wayland_without_xwayland_is_named() {
    let output = Sandbox::new().command("3").env("WAYLAND_DISPLAY", "wayland-0").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("install xwayland"));
}

/// A stopped process is held up just as Windows holds one whose title bar is held.
#[test]
#[ignore = "needs an X server"]
fn after_being_held_up_or_minimised_it_goes_on_where_it_was() {
    let mut desktop = Desktop::open("3 --mode step --speed 2 --size 640x360 --record run");
    send_signal("STOP", desktop.hanoi());
    desktop.run("sleep 2");
    send_signal("CONT", desktop.hanoi());
    desktop.run("xdotool windowminimize --sync $W sleep 0.7 windowactivate --sync $W");
    desktop.sees_disks_on([3, 3, 3]);
    desktop.run("wmctrl -i -c $W");
    desktop.ends_with(0);
    desktop.here.ok("capture 3 --mode step --size 640x360 -o captured");
    assert!(desktop.here.frames("run") == desktop.here.frames("captured"));
}

#[test]
#[ignore = "needs an X server"]
fn the_window_opens_as_the_only_client_of_its_server() {
    if windows_build().is_some() {
        return;
    }
    // A server usually resets when its last client leaves. One that ends then fails every time.
    let mut desktop = Desktop::bare("800x600x24", "-terminate");
    desktop.spawn(&mut desktop.command("3 --mode step --record frames"));
    wait_until("a frame", || desktop.here.path("frames/frame-000003.png").exists());
}

#[test]
#[ignore = "needs an X server"]
fn the_window_has_a_class_and_follows_the_desktops_scale() {
    if windows_build().is_some() {
        return;
    }
    let desktop = Desktop::new("2400x1400x24");
    desktop.run("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:144");
    let desktop = desktop.start("3 --mode step --paused");
    desktop.sees("a window of 150%", |screen| screen.size() == (1920, 1080));
    assert!(String::from_utf8(desktop.run("xprop -id $W WM_CLASS")).unwrap().contains("Hanoi"));
}

#[test]
#[ignore = "needs an X server"]
fn from_a_folder_that_cannot_keep_files_it_saves_at_home() {
    if windows_build().is_some() {
        return;
    }
    let desktop = Desktop::new(crate::desktop::DEFAULT_SCREEN);
    let home = desktop.here.path(".");
    let mut command = desktop.command("2 --mode step --paused");
    // Not even root can write there.
    command.current_dir("/proc").env("HOME", &home);
    let desktop = desktop.start_command(command);
    desktop.run("xdotool key s");
    wait_until("the picture", || home.join("hanoi-001.png").exists());
    desktop.run("xdotool key m Up Up Up Up Up Right Right Return");
    wait_until("the slides", || home.join("hanoi-001.pdf").exists());
}
