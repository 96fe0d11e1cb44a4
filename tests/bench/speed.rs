//! The figures that a user feels, each beside its target. `README.md` has the method.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod shell;

use std::fs;
use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, Instant};

use hanoi::{Look, Playhead, Puzzle, Renderer, Size, View};
use itertools::iproduct;
use shell::{Shell, median};

const VIEWS: [(&str, View); 6] = [
    ("board", View::Board),
    ("recursion", View::Recursion),
    ("tree", View::Tree),
    ("count", View::Count),
    ("binary", View::Binary),
    ("graph", View::Graph),
];
/// A capture is so short that one run says little. ffmpeg takes seconds, and runs once.
const OWN_RUNS: usize = 9;
const FFMPEG: &str = "ffmpeg -v error -f rawvideo -pix_fmt rgb24 -s 1280x720 -r 50 -i raw";
const GIF_FILTER: &str =
    "-vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle'";

/// Prints the rows, and counts those that miss their target.
#[derive(Default)]
struct Table {
    misses: usize,
}

impl Table {
    fn at_least(&mut self, what: &str, value: f64, target: f64) {
        self.row(what, value, &format!("at least {target}"), value >= target);
    }

    fn at_most(&mut self, what: &str, value: f64, target: f64) {
        self.row(what, value, &format!("at most {target}"), value <= target);
    }

    fn row(&mut self, what: &str, value: f64, target: &str, is_met: bool) {
        self.misses += usize::from(!is_met);
        println!("| {what} | {target} | {value:.2}{} |", if is_met { "" } else { " MISSED" });
    }
}

fn main() -> ExitCode {
    let shell = Shell::new();
    let mut table = Table::default();
    println!("| What | Target | Result |\n|---|---|---|");
    frames(&mut table);
    lists(&mut table, &shell);
    if shell.works("ffmpeg -version") {
        captures(&mut table, &shell);
    } else {
        println!("The captures are left out, as there is no ffmpeg.");
    }
    if shell.works("xdotool getmouselocation") && shell.works("xclip -version") {
        window(&mut table, &shell);
    } else {
        println!("The window is left out, as it needs a display, xdotool and xclip.");
    }
    if table.misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The library draws a frame as the window does, which has 16 ms for one.
fn frames(table: &mut Table) {
    for [width, height] in [[1920, 1080], [3840, 2160]] {
        let mut slowest: f64 = 0.0;
        for ((_, view), disks, is_by_call) in iproduct!(VIEWS, ["3", "20", "64"], [false, true]) {
            let route = Puzzle::classic(disks.parse().unwrap()).route();
            let look = Look { view, ..Look::default() };
            let first = route.length() / 13 * 7;
            let renderer = Renderer::new(route, look, Size::clamped(width, height));
            slowest = slowest.max(time_frame(renderer, first, is_by_call));
        }
        let name = format!("A moving frame at {width}x{height} in the slowest view, in ms");
        table.at_most(&name, slowest, 4.0);
    }
}

/// The mean milliseconds of a frame, over four steps from the position after `first` moves.
fn time_frame(mut renderer: Renderer, first: u64, is_by_call: bool) -> f64 {
    const FRAMES_PER_STEP: u8 = 25;
    const FRAME_COUNT: u8 = 4 * FRAMES_PER_STEP;
    let mut draw_frame = |frame: u8| {
        let step = frame / FRAMES_PER_STEP;
        let phase = f64::from(frame % FRAMES_PER_STEP) / f64::from(FRAMES_PER_STEP);
        if is_by_call {
            renderer.draw_call_step(first, step, phase);
        } else {
            renderer.draw(Playhead { done: first + u64::from(step), phase });
        }
    };
    // The first frame is painted whole, and is not one that moves.
    draw_frame(0);
    let start = Instant::now();
    for frame in 1..=FRAME_COUNT {
        draw_frame(frame);
    }
    start.elapsed().as_secs_f64() * 1000.0 / f64::from(FRAME_COUNT)
}

fn lists(table: &mut Table, shell: &Shell) {
    shell.run("hanoi moves 22 > long");
    let ratio = shell.seconds("wc -w long", 3) / shell.seconds("hanoi check long", 3);
    table.at_least("`check` on 4 million moves, times as fast as `wc -w`", ratio, 1.0);

    shell.run("hanoi moves 10 > short");
    fs::create_dir(shell.path("class")).unwrap();
    for student in 0..1000 {
        fs::copy(shell.path("short"), shell.path(&format!("class/{student}.txt"))).unwrap();
    }
    let seconds = shell.seconds("hanoi check class --csv", 3);
    table.at_most("`check` on 1,000 files of 10 disks, in seconds", seconds, 1.5);
}

/// ffmpeg only encodes the frames that `hanoi` drew, while `hanoi` also solves and draws.
fn captures(table: &mut Table, shell: &Shell) {
    for (name, view) in VIEWS {
        let capture = format!("hanoi capture 8 --view {name} --range 1..20 --speed 2 -o");
        let png_seconds = shell.seconds(&format!("{capture} out"), OWN_RUNS);
        let png_bytes = shell.bytes_written();
        shell.run("ffmpeg -v error -y -i out/frame-%06d.png -f rawvideo -pix_fmt rgb24 raw");
        let is_board = view == View::Board;
        let mut compare = |format: &str, ours: f64, flags: &str, target: f64| {
            let ratio = shell.seconds(&format!("{FFMPEG} {flags}"), 1) / ours;
            table.at_least(
                &format!("{format}, {name} view, times as fast as ffmpeg"),
                ratio,
                target,
            );
        };

        let flags = "-compression_level 1 -pred up out/%06d.png";
        compare("PNG frames", png_seconds, flags, if is_board { 10.0 } else { 5.0 });
        let gif_seconds = shell.seconds(&format!("{capture} out/a.gif"), OWN_RUNS);
        let gif_bytes = shell.bytes_written();
        let flags = format!("{GIF_FILTER} out/a.gif");
        compare("GIF", gif_seconds, &flags, if is_board { 50.0 } else { 20.0 });
        if !is_board {
            continue;
        }
        let gif_ratio = gif_bytes / shell.bytes_written();
        let apng_seconds = shell.seconds(&format!("{capture} out/a.apng"), OWN_RUNS);
        compare("APNG", apng_seconds, "out/a.apng", 60.0);
        shell.seconds(&format!("{FFMPEG} out/%06d.png"), 1);
        let png_ratio = png_bytes / shell.bytes_written();
        table.at_most("PNG frames, board view, times the bytes of ffmpeg", png_ratio, 1.1);
        table.at_most("GIF, board view, times the bytes of ffmpeg", gif_ratio, 1.0);
    }
}

/// A recording's first frame shows when the window has a puzzle on screen.
fn window(table: &mut Table, shell: &Shell) {
    let milliseconds_to_frame = |start: Instant| {
        while !shell.path("out/frame-000000.png").exists() {
            assert!(start.elapsed() < Duration::from_secs(10), "no frame was recorded");
            sleep(Duration::from_millis(1));
        }
        start.elapsed().as_secs_f64() * 1000.0
    };
    let timed = |line: &str, begin: &dyn Fn() -> Instant| {
        median(5, || {
            shell.clear();
            let mut window = shell.command(line).spawn().unwrap();
            let milliseconds = milliseconds_to_frame(begin());
            window.kill().unwrap();
            window.wait().unwrap();
            milliseconds
        })
    };
    let opening = timed("hanoi 8 --mode animated --paused --record out", &Instant::now);
    table.at_most("From the start to the window's first frame, in ms", opening, 50.0);

    shell.run("hanoi moves 10 | sed 5d | xclip -selection clipboard");
    let pasting = timed("hanoi --record out", &|| {
        shell.run("xdotool search --sync --name 'Towers Of Hanoi' windowfocus --sync sleep 0.3");
        let start = Instant::now();
        shell.run("xdotool key --delay 0 ctrl+v");
        start
    });
    table.at_most("From Ctrl+V to a wrong list of 10 disks on screen, in ms", pasting, 100.0);
}
