//! What a student is told about a program that went wrong.

use serde_json::json;

use crate::check::assert_report;
use crate::support::Sandbox;

#[test]
fn a_traceback_is_named_and_never_taken_for_moves() {
    let calls = "  File \"/home/b.py\", line 4, in h\n    h(n-1,a,b,c)\n".repeat(3);
    let crash = format!("Move disk 1 from A to C\nTraceback (most recent call last):\n{calls}");
    let here = Sandbox::new();
    let overflow =
        here.pipe("check", &format!("{crash}RecursionError: maximum recursion depth exceeded\n"));
    assert!(overflow.out.contains("went too deep") && overflow.out.contains("base case"));
    let other = here.pipe("check", &format!("{crash}TypeError: h() takes 3 arguments\n"));
    assert!(other.out.contains("TypeError") && !other.out.contains("--pattern"), "{}", other.out);
}

#[test]
fn right_moves_with_wrong_numbering_get_no_cause() {
    let moves = ["A -> C", "A -> B", "C -> B", "A -> C", "B -> A", "B -> C", "A -> C"];
    let lines = [1, 2, 4, 5, 6, 7, 8]
        .iter()
        .zip(moves)
        .map(|(number, pegs)| format!("Move {number}: {pegs}\n"));
    let report = Sandbox::new()
        .pipe("check --pattern Move~{number}:~{from}~->~{to}", &lines.collect::<String>())
        .out;
    assert!(report.contains("numbering"), "{report}");
    assert!(!report.contains("cause") && !report.contains("first wrong move"), "{report}");
}

#[test]
fn a_picture_of_the_calls_stops_at_the_bug() {
    let here = Sandbox::new();
    here.write("list", "A C\nA B\nC A\nA C\nB C\nB A\nC B\n");
    here.ok("capture --replay list --view recursion --at 2 -o before.png");
    here.ok("capture --replay list --view recursion --at 3 -o after.png");
    assert!(here.read("before.png") == here.read("after.png"));
}

#[test]
fn a_loop_is_refused_long_before_the_limit_on_size() {
    let report = Sandbox::new().pipe("check", &"A C\nC A\n".repeat(600_000)).out;
    assert!(report.contains("take it back; does the program ever stop?"), "{report}");
}

#[test]
fn the_table_never_replaces_the_only_list() {
    let here = Sandbox::new();
    here.write("list", "A C\n");
    assert_eq!(here.run("check list -o list --force").status, 2);
    assert_eq!(here.read_text("list"), "A C\n");
}

#[test]
fn a_report_shows_where_the_bug_is() {
    let list = "A C\nA B\nC A\nA C\nB C\nB A\nC B";
    let report = Sandbox::new().pipe("check", list).out;
    let expected = [
        "standard input: illegal: the first wrong move is on output line 3, \"C A\"; it should go \
         from C to B",
        "  likely cause: the second recursive call takes the smaller tower from the spare peg back",
    ];
    assert!(report.starts_with(&expected.join("\n")), "{report}");
    assert!(
        report.contains("  it happens in: the second recursive call inside hanoi(2, A→B)\n"),
        "{report}"
    );
    let facts = json!({
        "first_wrong_move": 3,
        "expected": "Disk 1 from Peg C to Peg B",
        "cause": "second-call",
    });
    assert_report("", list, 1, facts);
    assert!(Sandbox::new().pipe("check", "").out.contains("2>&1"));
    let overflow = "Traceback (most recent call last):\nRecursionError: too deep";
    assert!(Sandbox::new().pipe("check", overflow).out.contains("base case"));

    let here = Sandbox::new();
    here.write("a", list);
    here.write("b", list);
    assert!(here.run("check a b").out.ends_with("Likely causes: 2 second-call\n"));
}
