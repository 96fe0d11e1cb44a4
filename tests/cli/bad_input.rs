use crate::support::Sandbox;

#[track_caller]
fn assert_refused(args: &str, status: i32, cause: &str) {
    let here = Sandbox::new();
    here.write("file", "A C\nthen A -> B");
    let outcome = here.run(args);
    assert!(outcome.err.contains(cause), "hanoi {args}: {}", outcome.err);
    assert_eq!(outcome.status, status, "hanoi {args}");
    assert_eq!(outcome.out, "", "hanoi {args}");
    assert_eq!(here.names("."), ["file"], "hanoi {args}");
}

/// The arguments, and a part of the message that they must get.
const WRONG_CALLS: &[(&str, &str)] = &[
    ("0", "too few disks; enter 1 to 64"),
    ("moves 65", "too many disks"),
    ("play -3", "below zero"),
    ("capture ~ -o out", "no number"),
    ("capture four -o out", "not a whole number"),
    ("capture -o out", "the input ended"),
    ("moves", "the number of disks is missing"),
    ("3 --at 8", "the last move is 7"),
    ("capture 3 --at 8 -o a.png", "move 8 is past the end"),
    ("capture 64 --at 18446744073709551616 -o a.png", "past the end"),
    ("moves 3 --range 2..8", "past the end"),
    ("moves 3 --range 5..2", "backwards; try 2..5"),
    ("moves 3 --range 0..2", "counted from 1"),
    ("3 --size 0x0", "from 16 to 8192"),
    ("capture 3 -o out --size 99999x99999", "from 16 to 8192"),
    ("capture 3 -o out --size big", "as in 1280x720"),
    ("3 --speed 0", "from 0.1 to"),
    ("3 --speed NaN", "not a number"),
    ("3 --speed 1,5", "as in 1.5"),
    ("capture 3 -o out --speed inf", "out of range"),
    ("capture 3 -o out --fps 0", "from 1 to 1000"),
    ("capture 3 -o out --fps 1e9", "from 1 to 1000"),
    ("capture 17 -o out --mode step", "131,072 frames, over the limit of 100,000"),
    ("capture 64 -o out.gif", "--range"),
    ("capture 3 -o out --mode step --max-frames 7", "--max-frames"),
    ("capture 3 -o a.MOV", "or .mp4 for an animation"),
    ("capture 3 -o a.svg", "one SVG holds one picture"),
    ("capture 3 -o a.pdf --blank", "--blank needs --at K for one question, or --sheet"),
    ("capture 3 -o a.pdf --sheet --key --view tree", "put --at K in place of --sheet"),
    ("capture --replay file -o a.gif --by call", "a list has no calls"),
    ("capture --start 3/2/1 --goal 3/1/2 --at 1 --key -o a.pdf", "two shortest ways"),
    ("capture --start 3/2/1 --goal 3/1/2 --sheet --blank -o a.pdf", "two shortest ways"),
    ("capture 4 --at 0 --blank -o a.pdf", "nothing to fill in"),
    ("capture 4 --at 5 --blank --view recursion --size 800x400 -o a.png", "too small"),
    ("capture --start 2//1 -o a.pdf --at 0 --blank --view tree", "nothing to fill in"),
    ("capture --start 2///1 -o a.pdf --at 0 --key", "many shortest ways"),
    ("capture 3 -o a.pdf --at 1 --hide board", "--hide leaves nothing to show"),
    (
        "capture 3 -o a.pdf --at 1 --blank --view recursion --hide board,stack,next,tree",
        "nothing to fill in",
    ),
    ("capture 3 -o a.pdf --max-frames 7", "8 pages, over the limit of 7"),
    ("capture 64 -o a.pdf --sheet", "pages, over the limit"),
    ("capture 3 -o a.pdf --sheet --title 河内塔", "the font has no \"河\" (U+6CB3)"),
    ("capture 3 -o a.jpg --at 1", "cannot write a .jpg"),
    ("capture 3 -o a.png", "--at K for a position or --sheet"),
    ("capture 3 -o a.gif --sheet", ".png"),
    ("capture 8 -o a.png --sheet", "--range 1..35"),
    ("capture 64 -o a.png --sheet", "--range"),
    ("moves --start 3//1", "Disk 2 is missing"),
    ("moves 4 --start 3//2,1", "Disk 4 is missing from --start"),
    ("play --start 2//1 --goal 1//", "Disk 2 is missing from --goal"),
    ("capture --replay file -o a.gif", "could be a move"),
    ("play 3 --view tree", "only the solver has calls"),
    ("check --start random", "--seed"),
    ("moves 41 --rules adjacent", "enter 1 to 40"),
    ("play 45 --rules cyclic", "enter 1 to 44"),
    ("moves 3 --pegs 9", "give 3 to 8"),
    ("moves 3 --pegs A,B,a", "two pegs are called"),
    ("moves 3 --pegs 4 --rules cyclic", "cyclic rules are for 3 pegs"),
    ("moves --pegs 5 --start 1///", "--pegs has 5 pegs but --start has 4"),
    ("moves 3 --goal 4", "there is no peg \"4\""),
    ("moves 13 --pegs 4 --start random", "the search stops at 12 disks"),
    ("11 --pegs 5 --goal random", "the search stops at 10 disks"),
    ("capture 3 -o a.gif --pegs 甲,乙,丙", "the font has no \"甲\""),
    ("3 --pegs 4 --view graph", "on more than three pegs"),
    ("capture 3 -o -", "standard output"),
    ("--theme dark capture 3", "options follow the command; try `hanoi capture 3 --theme dark`"),
];

#[test]
fn a_usage_error_names_its_cause_and_writes_nothing() {
    for (args, cause) in WRONG_CALLS {
        assert_refused(args, 2, cause);
    }
}

#[test]
fn an_option_that_changes_nothing_is_accepted() {
    for args in [
        "capture 3 -o a.pdf --fps 9",
        "capture 3 -o a.pdf --at 1 --blank --by call",
        "capture 3 -o a.png --at 1 --fps 9",
        "capture 3 -o a.png --sheet --speed 9",
        "capture 3 -o a.png --sheet --mode animated",
        "capture 3 -o a.gif --mode step --fps 9",
        "capture 3 -o out --mode step --speed 9",
        "capture 3 -o a.gif --hide stack,zoom",
        "capture 3 -o a.gif --view tree --style 3d",
        "moves 3 --seed 1",
        "moves 3 --count --format csv",
        "capture 3 -o a.png --at 1 --paper letter",
    ] {
        Sandbox::new().ok(args);
    }
}

#[test]
fn a_failure_at_run_time_names_its_cause_and_writes_nothing() {
    assert_refused("capture 3 -o file", 1, "it is a file");
    assert_refused("capture 3 -o file/frames", 1, "cannot write frames to file/frames");
    assert_refused("capture 3 -o missing/a.gif", 1, "choose a folder that exists");
    assert_refused("replay missing.txt", 1, "cannot read missing.txt");
    if cfg!(target_os = "linux") {
        assert_refused("3 --record frames", 1, "hanoi capture");
    }
}

#[test]
fn help_has_examples_and_completions_know_the_options() {
    let here = Sandbox::new();
    assert!(here.ok("--help").out.contains("Examples:"));
    assert!(here.ok("completions bash").out.contains("--max-frames"));
}
