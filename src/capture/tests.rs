//! What the command line cannot reach. `tests/cli` decodes the files.

use std::fs;
use std::sync::Arc;

use super::*;
use crate::appearance::{Appearance, Look, Purpose, Style, Theme, View};
use crate::draw::{DrawList, Size};
use crate::oracle::classic;
use crate::playback::{By, Mode, Pace, Playhead, Script, Timeline};

fn solid_recursion(theme: Theme) -> Appearance {
    Appearance {
        look: Look { view: View::Recursion, style: Style::Solid, theme },
        purpose: Purpose::File,
        ..Appearance::default()
    }
}

fn capture(threads: usize) -> Capture<'static> {
    Capture {
        timeline: Timeline::new(Arc::new(Script::Route(classic(6))), By::Move, &[]),
        schedule: Schedule::new((28, 35), Pace::default(), 50.0),
        moves: (28, 35),
        appearance: solid_recursion(Theme::Light),
        size: Size::clamped(811, 523),
        overwrite: true,
        threads,
        interrupt: Interrupt::default(),
        progress: &|| (),
    }
}

#[test]
fn output_does_not_depend_on_the_number_of_threads() {
    let bytes = |threads| {
        let folder = tempfile::tempdir().unwrap();
        let capture = capture(threads);
        capture.write_frames(folder.path()).unwrap();
        capture.write_gif(&folder.path().join("a.gif")).unwrap();
        capture.write_apng(&folder.path().join("a.apng")).unwrap();
        let mut paths: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>()
    };
    let alone = bytes(1);
    assert_eq!(alone.len(), 2 + 234);
    for threads in [2, 3, 13] {
        assert!(bytes(threads) == alone, "{threads} threads");
    }
}

#[test]
fn frames_that_appear_meanwhile_are_not_replaced_without_force() {
    let place = tempfile::tempdir().unwrap();
    let mut folder = FrameFolder::open(place.path(), false).unwrap();
    folder.stage(0, b"ours").unwrap();
    let theirs = place.path().join("frame-000000.png");
    fs::write(&theirs, "theirs").unwrap();
    assert!(folder.publish(1).is_err());
    assert_eq!(fs::read(theirs).unwrap(), b"theirs");
}

#[test]
fn a_schedule_hits_every_position_and_both_ends_exactly() {
    let pace = |mode, speed| Pace { mode, chosen_speed: Some(speed), ..Pace::default() };
    let last = u128::from(u64::MAX);
    let slow = Schedule::new((last - 3, last), pace(Mode::Animated, 0.1), 30.0);
    assert_eq!(slow.frames(), 901);
    let expected = [last - 3, last - 2, last - 1, last].map(|done| Some(Playhead::at(done)));
    assert_eq!([0, 300, 600, 900].map(|frame| slow.playhead(frame)), expected);
    assert_eq!(slow.playhead(901), None);
    assert_eq!(slow.time(900), 30.0);

    let fast = Schedule::new((0, last), pace(Mode::Animated, 1e19), 50.0);
    assert_eq!(fast.frames(), 93);
    assert_eq!(fast.playhead(92), Some(Playhead::at(last)));
    assert_eq!(Schedule::new((0, last), pace(Mode::StepOnly, 5.0), 50.0).frames(), 1 << 64);
}

#[test]
fn a_gif_shows_every_colour_of_every_draw_list_exactly() {
    for (disks, theme) in [(3, Theme::Dark), (9, Theme::Light), (64, Theme::Dark)] {
        let capture = Capture {
            timeline: Timeline::new(Arc::new(Script::Route(classic(disks))), By::Move, &[]),
            schedule: Schedule::new((0, 7), Pace::default(), 50.0),
            moves: (0, 7),
            appearance: solid_recursion(theme),
            size: Size::DEFAULT,
            ..capture(2)
        };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.gif");
        capture.write_gif(&path).unwrap();
        let decoder = ::gif::Decoder::new(File::open(path).unwrap()).unwrap();
        let (palette, _) = decoder.global_palette().unwrap().as_chunks::<3>();
        let check = |frame: DrawList| {
            let missing =
                frame.items.iter().find(|item| !palette[1..].contains(&item.colour.rgb()));
            assert_eq!(missing, None, "{disks} disks");
            Ok(())
        };
        capture.for_each_frame(capture.size, check).unwrap();
    }
}
