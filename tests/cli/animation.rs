use std::collections::HashMap;
use std::path::Path;

use crate::support::{DISKS, Frame, GROUND, Sandbox, animation};

const FIRST_HOLD_MS: u32 = 1000;
const LAST_HOLD_MS: u32 = 1500;
/// One frame at 50 a second.
const FRAME_MS: u32 = 20;
const DARK_GROUND: [u8; 3] = [0x16, 0x18, 0x1D];
const LOOKS: [&str; 5] = [
    "4 --range 6..8 --speed 2 --size 333x217",
    "4 --range 6..8 --speed 2 --size 700x500 --view recursion --style 3d",
    "64 --range 1..2 --speed 2 --size 480x270 --style 3d --theme dark",
    "8 --range 6..7 --speed 2 --size 640x360 --style 3d --theme dark",
    "5 --mode step --speed 50 --size 480x270 --view tree",
];

fn captured_animation(look: &str, file: &str) -> Vec<Frame> {
    let here = Sandbox::new();
    here.ok(&format!("capture {look} -o {file}"));
    animation(&here.path(file))
}

/// What an animation should hold: the PNG frames of the same look, with equal ones merged.
fn expected_animation(look: &str) -> Vec<Frame> {
    let here = Sandbox::new();
    here.ok(&format!("capture {look} -o frames"));
    let mut merged: Vec<_> = here
        .frames("frames")
        .chunk_by(|a, b| a == b)
        .map(|run| Frame { picture: run[0].clone(), delay_ms: run.len() as u32 * FRAME_MS })
        .collect();
    merged[0].delay_ms += FIRST_HOLD_MS;
    merged.last_mut().unwrap().delay_ms += LAST_HOLD_MS - FRAME_MS;
    merged
}

fn delays_ms(path: &Path) -> Vec<u32> {
    animation(path).iter().map(|frame| frame.delay_ms).collect()
}

#[test]
fn an_apng_decodes_to_the_png_frames() {
    for look in LOOKS {
        assert!(captured_animation(look, "a.apng") == expected_animation(look), "{look}");
    }
}

#[test]
fn a_gif_keeps_exact_colours_and_smooth_edges_and_never_flickers() {
    for look in LOOKS {
        let decoded = captured_animation(look, "a.gif");
        let expected = expected_animation(look);
        assert_eq!(decoded.len(), expected.len());
        // A colour that is always shown the same can neither dither nor flicker.
        let mut shown_as = HashMap::new();
        for (frame, exact_frame) in decoded.iter().zip(&expected) {
            assert_eq!(frame.delay_ms, exact_frame.delay_ms);
            let mut pairs: Vec<_> =
                exact_frame.picture.pixels.iter().zip(&frame.picture.pixels).collect();
            pairs.dedup();
            for (&exact, &shown) in pairs {
                let first_shown = *shown_as.entry(exact).or_insert(shown);
                assert_eq!(first_shown, shown, "{look}");
            }
        }
        for (exact, shown) in shown_as {
            let error =
                (0..3).map(|channel| exact[channel].abs_diff(shown[channel])).max().unwrap();
            let is_solid =
                [GROUND, DARK_GROUND, [0; 3], [255; 3]].contains(&exact) || DISKS.contains(&exact);
            let tolerance = if is_solid { 0 } else { 64 };
            assert!(error <= tolerance, "{exact:?} as {shown:?} in {look}");
        }
    }
}

#[test]
fn the_total_time_is_true_at_any_rate() {
    let here = Sandbox::new();
    let paces = ["--fps 1", "--fps 7", "--fps 29.97", "--fps 60", "--fps 240", "--mode step"];
    for pace in paces {
        for file in ["a.gif", "a.apng"] {
            here.ok(&format!("capture 3 --size 160x100 --speed 2.5 {pace} -o {file} --force"));
            let delays = delays_ms(&here.path(file));
            let total: u32 = delays.iter().sum();
            assert_eq!(total, FIRST_HOLD_MS + 2800 + LAST_HOLD_MS, "{pace} {file}");
            assert!(delays[0] >= FIRST_HOLD_MS);
            assert!(delays.iter().all(|&delay| delay >= FRAME_MS));
        }
    }
}

#[test]
fn equal_frames_beyond_the_longest_delay_keep_their_time() {
    let here = Sandbox::new();
    for file in ["a.gif", "a.apng"] {
        here.ok(&format!("capture 7 --size 16x16 --speed 0.1 --mode step -o {file}"));
        let total: u32 = delays_ms(&here.path(file)).iter().sum();
        assert_eq!(total, FIRST_HOLD_MS + 1_270_000 + LAST_HOLD_MS);
    }
}
