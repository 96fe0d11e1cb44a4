//! Pictures that must stay as they are: the golden images, and those in the README.
//!
//! After a deliberate change, run `UPDATE_PICTURES=1 cargo test --test golden` and look at each.
//! The picture of a game comes from the real window. To renew it, put `--test window -- --ignored`
//! in place of `--test golden`.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;

use support::{Frame, Picture, Sandbox, animation};

/// Each file under `tests`, and the arguments of `hanoi capture` that make it.
const PICTURES: &[(&str, &str)] = &[
    ("golden/one-disk-solved.png", "1 --at 1 --size 320x200"),
    ("golden/five-disks.png", "5 --at 23 --size 640x360"),
    ("golden/twenty-disks-dark.png", "20 --at 700,000 --size 640x360 --theme dark"),
    ("golden/sixty-four-disks.png", "64 --at 12345678901234567890"),
    ("golden/sixty-four-disks-small.png", "64 --at 0 --size 320x200"),
    ("golden/solid.png", "8 --at 100 --size 640x360 --style 3d"),
    ("golden/recursion-deep.png", "64 --at 1,000 --size 640x360 --view recursion"),
    ("golden/tree.png", "5 --at 11 --size 640x360 --view tree --theme dark"),
    ("golden/tree-of-a-route.png", "9 --start random --seed 1 --at 70 --size 640x360 --view tree"),
    ("golden/goal.png", "--start 5,4/3/2,1 --goal 3/5,2/4,1 --at 2 --size 640x360"),
    ("golden/illegal.png", "3 --replay illegal.txt --at 2 --size 640x360"),
    ("golden/illegal-sheet.png", "3 --replay illegal.txt --sheet --size 900x300"),
    ("golden/cyclic.png", "3 --rules cyclic --at 9 --view recursion --size 960x540"),
    ("golden/eight-pegs.png", "20 --pegs 8 --at 30 --size 640x360"),
    ("golden/leaps.png", "6 --by leap --sheet --pegs Départ,Relais,Arrivée --size 960x540"),
    (
        "golden/projector.png",
        "3 --by call --at 1 --view recursion --hide tree,next --size 1024x768",
    ),
    (
        "golden/python.png",
        "3 --by call --at 2 --view recursion --code python --base 0 --spare middle",
    ),
    ("golden/count.png", "5 --at 12 --view count --size 960x540"),
    ("golden/binary.png", "4 --at 11 --view binary --size 960x540"),
    ("pictures/count.png", "4 --at 15 --view count"),
    ("golden/count-of-64.png", "64 --at 12345678901234567890 --view count --theme dark"),
    ("golden/graph-cyclic.png", "3 --rules cyclic --at 9 --view graph --size 960x540"),
    (
        "golden/graph-of-20.png",
        "20 --start random --seed 2 --at 130,000 --view graph --size 960x540",
    ),
    (
        "pictures/question.png",
        "4 --at 5 --view recursion --hide next --title Question~3 --blank --size 1400x990",
    ),
    ("golden/key.png", "4 --view count --at 11 --key --size 1188x840"),
    ("golden/graph-sheet.png", "3 --view graph --range 1..1 --sheet --size 1200x848"),
    ("golden/print.png", "5 --at 13 --hide counters,caption --theme print --size 640x360"),
    ("pictures/hanoi.gif", "4 --size 720x405 --fps 25"),
    (
        "pictures/recursion.gif",
        "3 --view recursion --by call --range 1..3 --code python --size 960x540 --fps 20 --speed 1",
    ),
    ("golden/recursion.png", "3 --at 3 --by call --view recursion --style 3d --theme dark"),
    ("pictures/figure.png", "3 --at 0 --view tree --hide counters,caption,legend --theme print"),
    ("golden/worksheet.png", "3 --sheet --blank --title Exercise~2 --size 1188x840"),
    ("golden/trail.png", "--replay detour.txt --at 8 --view graph --size 960x540"),
    ("pictures/bug.png", "--replay bug.txt --view bug"),
];

/// Pixels are compared, not bytes, so that a new compressor changes nothing.
fn decode(path: &Path) -> Vec<Frame> {
    if path.extension().unwrap() == "gif" {
        animation(path)
    } else {
        vec![Frame { picture: Picture::open(path), delay_ms: 0 }]
    }
}

#[test]
fn the_pictures_are_current() {
    let here = Sandbox::new();
    here.write("illegal.txt", "A C\nA B\nA B\n");
    here.write("detour.txt", "A C\nA B\nC B\nB A\nA C\nC B\nA C\nB A\nB C\nA C\n");
    let moves = [
        (1, 'A', 'C'),
        (2, 'A', 'B'),
        (1, 'C', 'A'),
        (3, 'A', 'C'),
        (1, 'B', 'C'),
        (2, 'B', 'A'),
        (1, 'C', 'B'),
    ];
    let lines = moves.map(|(disk, from, to)| format!("Move disk {disk} from {from} to {to}\n"));
    here.write("bug.txt", lines.concat());
    let mut stale = Vec::new();
    for (name, args) in PICTURES {
        let expected = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name);
        let file = &name.replace('/', "-");
        here.ok(&format!("capture {args} -o {file}"));
        assert!(here.read(file).len() < 500_000, "{name} is too large");
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::copy(here.path(file), &expected).unwrap();
        }
        if decode(&here.path(file)) != decode(&expected) {
            let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
            fs::copy(here.path(file), &actual).unwrap();
            stale.push((expected, actual));
        }
    }
    assert!(stale.is_empty(), "expected and actual pictures differ: {stale:#?}");
}
