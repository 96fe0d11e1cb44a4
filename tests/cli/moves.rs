use std::io::Read;

use crate::support::Sandbox;

/// The textbook recursion, as the oracle.
fn textbook(disks: u8, from: u8, to: u8, via: u8, lines: &mut Vec<String>) {
    if disks > 0 {
        textbook(disks - 1, from, via, to, lines);
        lines.push(format!("Move Disk {disks} from Peg {from} to Peg {to}\n"));
        textbook(disks - 1, via, to, from, lines);
    }
}

#[test]
fn any_range_is_that_part_of_the_textbook_list() {
    let here = Sandbox::new();
    let mut lines = Vec::new();
    textbook(15, 1, 3, 2, &mut lines);
    assert!(here.ok("moves 15").out == lines.concat());
    let file = std::fs::File::create(here.path("list")).unwrap();
    assert!(here.command("moves 15").stdout(file).status().unwrap().success());
    assert!(here.read("list") == lines.concat().as_bytes());
    let mut random = fastrand::Rng::with_seed(15);
    for _ in 0..20 {
        let first = random.usize(1..=lines.len());
        let last = random.usize(first..=lines.len());
        let printed = here.ok(&format!("moves 15 --range {first}..{last}")).out;
        assert!(printed == lines[first - 1..last].concat());
    }
}

#[test]
fn counts_and_moves_of_64_disks_come_at_once() {
    let here = Sandbox::new();
    assert_eq!(here.ok("moves 64 --count").out, "18446744073709551615\n");
    assert_eq!(here.ok("moves 64 --range 1,000..1_009 --count").out, "10\n");
    assert_eq!(
        here.ok("moves 64 --range 9223372036854775808").out,
        "Move Disk 64 from Peg 1 to Peg 3\n"
    );
    assert_eq!(
        here.ok("moves 64 --range 18446744073709551615..").out,
        "Move Disk 1 from Peg 2 to Peg 3\n"
    );
}

#[test]
fn csv_and_json_hold_the_same_moves() {
    let here = Sandbox::new();
    assert_eq!(here.ok("moves 2 --format CSV").out, "disk,from,to\n1,1,2\n2,1,3\n1,2,3\n");
    let json = |args| serde_json::from_str::<Vec<serde_json::Value>>(&here.ok(args).out).unwrap();
    assert_eq!(
        json("moves 2 --format json")[1],
        serde_json::json!({"disk": 2, "from": 1, "to": 3})
    );
    assert_eq!(json("moves 14 --format json").len(), 16383);
    assert_eq!(json("moves 2 --format json --goal A").len(), 0);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let here = Sandbox::new();
    let mut child = here.command("moves 64").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn any_start_and_goal_take_the_shortest_route() {
    let here = Sandbox::new();
    assert_eq!(here.ok("moves --start 3//2,1 --goal 2,1//3 --count").out, "5\n");
    assert_eq!(here.ok("moves 1 --start b --goal 1").out, "Move Disk 1 from Peg 2 to Peg 1\n");
    assert_eq!(here.ok("moves 5 --start C --count").out, "0\n");
}

#[test]
fn other_rules_and_more_pegs_have_their_own_lists() {
    let here = Sandbox::new();
    assert_eq!(
        here.ok("moves 1 --rules adjacent --format csv").out,
        "disk,from,to\n1,1,2\n1,2,3\n"
    );
    assert_eq!(here.ok("moves 8 --rules cyclic").out.lines().count(), 3343);
    assert_eq!(here.ok("moves 64 --pegs 4").out.lines().count(), 18_433);
    assert_eq!(
        here.ok("moves 1 --pegs 5 --start right --goal middle").out,
        "Move Disk 1 from Peg 5 to Peg 3\n"
    );
    assert_eq!(here.ok("moves --pegs 4 --start 3,1///2 --goal 1 --count").out, "3\n");
}

#[test]
fn by_call_is_a_trace_and_by_leap_three_lines() {
    let here = Sandbox::new();
    let trace = "Call hanoi(1, A→C, via B)\n  Move Disk 1 from Peg A to Peg C\n\
                 Return from hanoi(1, A→C, via B)\n";
    assert_eq!(here.ok("moves 1 --by call --pegs A,B,C").out, trace);
    let leaps = "Move the top 63 disks from Peg 1 to Peg 2\n\
                 Move Disk 64 from Peg 1 to Peg 3\n\
                 Move the top 63 disks from Peg 2 to Peg 3\n";
    assert_eq!(here.ok("moves 64 --by leap").out, leaps);
    let parts = ["1..2000", "2001..8191"]
        .map(|range| here.ok(&format!("moves 13 --by call --range {range}")).out);
    assert!(parts.concat() == here.ok("moves 13 --by call").out);
    for puzzle in ["--rules adjacent", "--rules cyclic", "--pegs 5", "--pegs left,middle,right"] {
        for format in ["text", "csv", "json"] {
            let trace = here.ok(&format!("moves 6 --by call {puzzle} --format {format}")).out;
            here.write("trace", trace);
            assert!(here.ok(&format!("check trace --disks 6 {puzzle}")).out.contains("optimal"));
        }
    }
}

#[test]
fn a_random_position_is_shown_and_repeats_by_seed_or_as_typed() {
    let here = Sandbox::new();
    let drawn = here.ok("moves 8 --start random --goal Random --seed 3");
    assert_eq!(drawn.err, "Drew --start 7,6,5,3/8,4/2,1 --goal 7,3/8,6,4,2,1/5 (--seed 3)\n");
    assert_eq!(here.ok("moves --start 7,6,5,3/8,4/2,1 --goal 7,3/8,6,4,2,1/5").out, drawn.out);
}

#[test]
fn a_trace_is_written_in_the_chosen_code() {
    let here = Sandbox::new();
    let trace = here.ok("moves 3 --by call --code python --base 0 --spare middle").out;
    assert!(trace.starts_with("Call hanoi(3, 'A', 'B', 'C')\n  Call hanoi(2, 'A', 'C', 'B')\n"));
    assert_eq!(trace.matches("Call").count(), 15);
    assert_eq!(trace.lines().count(), 37);
    assert!(here.ok("moves 1 --by call --code java --pegs L,M,Rt").out.contains(r#"1, "L", "Rt""#));
    for puzzle in ["--rules cyclic", "--pegs 4"] {
        let refusal = here.run(&format!("moves 3 --by call --base 0 {puzzle}"));
        assert_eq!(refusal.status, 2);
        assert!(refusal.err.contains("--base is for the classic rules on 3 pegs"));
    }
}
