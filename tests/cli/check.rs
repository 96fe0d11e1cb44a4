use serde_json::{Value, json};

use crate::support::Sandbox;

const LISTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lists");

#[track_caller]
pub fn assert_report(options: &str, list: &str, status: i32, expected: Value) {
    let outcome = Sandbox::new().pipe(&format!("check --json {options}"), list);
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key} in {report}");
    }
    assert_eq!(outcome.status, status);
}

#[test]
fn each_verdict_has_its_facts_and_its_status() {
    assert_report(
        "--disks 2",
        "A B\nA C\nB C",
        0,
        json!({"file": "-", "verdict": "optimal", "moves": 3, "disks": 2}),
    );
    let detour = "\nA B\nA C\nB A\nA C";
    assert_report(
        "--disks 2",
        detour,
        0,
        json!({"verdict": "solved", "extra_moves": 1, "first_wasted_move": 3, "line": 4}),
    );
    assert_report(
        "--disks 3 --pattern {from}~{to}",
        "A C\nA B",
        1,
        json!({"verdict": "unfinished", "moves_left": 5, "board": "3/2/1"}),
    );
    assert_report(
        "",
        "go\nA C\nA C\nB C",
        1,
        json!({"verdict": "illegal", "line": 3, "move": 2, "board": "2//1"}),
    );
    assert_report("", "A C\nA D", 2, json!({"verdict": "unreadable", "line": 2, "moves": null}));
    let reason = "the output is empty. If the program crashed, add 2>&1 after it to see the error.";
    assert_report("", "", 2, json!({"verdict": "unreadable", "reason": reason}));
}

#[test]
fn an_illegal_move_gets_its_reason_in_the_names_of_the_list() {
    for (list, reason) in [
        ("A C\nB C", "Peg B is empty"),
        ("0 2\n1 2", "Peg 1 is empty"),
        ("1 3\n1 3", "The larger Disk 2 cannot go on the smaller Disk 1"),
        ("Move disk 2 from A to C", "Disk 2 is not on top of Peg A; Disk 1 is"),
        ("disk,from,to\n1,1,2\n1,1,3\n1,2,3", "Disk 1 is not on top of Peg 1; Disk 2 is"),
        ("A -> A", "The disk is already on Peg A"),
    ] {
        let last_line = list.lines().last().unwrap();
        let list = format!("{list}\n{last_line}\n{last_line}");
        assert_report("--disks 2", &list, 1, json!({"verdict": "illegal", "reason": reason}));
    }
}

#[test]
fn what_is_not_given_is_inferred_and_said() {
    let here = Sandbox::new();
    let to_middle = "Hanoi\nC B\nC A\nB A\nC B\nA C\nA B\nC B\n";
    let expected = [
        "standard input: optimal: 3 disks from Peg C to Peg B: 7 moves",
        "  format: {from} {to}",
        "  assumed: 3 disks; start on Peg C; goal Peg B",
        "  skipped: 1 line without a move\n",
    ];
    assert_eq!(here.pipe("check", to_middle).out, expected.join("\n"));
    let wrong = here.pipe("check - --goal A", to_middle);
    assert!(wrong.status == 1 && wrong.out.contains("ended on the wrong peg: Peg B, not Peg A"));
}

#[test]
fn every_format_of_moves_reads_back_for_any_puzzle() {
    let here = Sandbox::new();
    for puzzle in
        ["--start 2 --goal 1", "--start random --goal random --seed 5", "--start 3 --goal 3"]
    {
        for format in ["text", "csv", "json"] {
            here.write("list", here.ok(&format!("moves 9 {puzzle} --format {format}")).out);
            assert!(
                here.ok(&format!("check list --disks 9 {puzzle}")).out.starts_with("list: optimal")
            );
        }
    }
}

#[test]
fn other_rules_and_more_pegs_are_judged_by_what_can_be_proved() {
    let list = |puzzle: &str| Sandbox::new().ok(&format!("moves {puzzle}")).out;
    for puzzle in ["--rules adjacent", "--rules cyclic", "--pegs 4", "--pegs 5", "--pegs S,T,U,D"] {
        assert_report(
            puzzle,
            &list(&format!("6 {puzzle}")),
            0,
            json!({"verdict": "optimal", "disks": 6}),
        );
    }
    let reason = "A disk may move only to an adjacent peg. Say how many disks the program ran \
        with, as in --disks 3, to see the first wrong move.";
    assert_report(
        "--rules adjacent",
        &list("3"),
        1,
        json!({"verdict": "illegal", "reason": reason}),
    );
    assert_report(
        "--pegs 4",
        &list("20 --pegs 4"),
        0,
        json!({"verdict": "optimal", "fewest": 289}),
    );
    assert_report(
        "--pegs 5",
        &list("20 --pegs 5"),
        0,
        json!({"verdict": "solved", "fewest": null}),
    );
    let half = list("20 --pegs 4 --range 1..200");
    assert_report(
        "--pegs 4 --disks 20",
        &half,
        1,
        json!({"verdict": "unfinished", "moves_left": null}),
    );
}

#[test]
fn names_in_no_known_order_need_pegs_only_where_the_verdict_depends_on_it() {
    let list = "S -> T\nS -> D\nT -> D";
    let optimal = || json!({"verdict": "optimal"});
    assert_report("--disks 2", list, 0, optimal());
    let refusal = Sandbox::new().pipe("check --goal 3", list).out;
    assert!(refusal.contains(r#"the names are "D", "S", "T". Give them to --pegs"#));
    assert_report("--disks 2 --pegs S,T,D --goal D", list, 0, optimal());
    let one_target = "de gauche vers droite\nde gauche vers droite\nde milieu vers droite";
    assert_report("--pegs gauche,milieu,droite", one_target, 1, json!({"verdict": "illegal"}));
    assert_report("--pegs S,D,T --goal 3 --disks 2", list, 1, json!({"verdict": "unfinished"}));
    let numbered = "T1 -> T3\nT1 -> T2\nT3 -> T2";
    assert_report("--disks 2 --pegs T1,T2,T3 --goal T2", numbered, 0, optimal());
}

#[test]
fn lists_as_students_and_their_tools_save_them_are_optimal() {
    let here = Sandbox::new();
    let files: Vec<_> =
        std::fs::read_dir(LISTS).unwrap().map(|entry| entry.unwrap().path()).collect();
    let output = here.command("check --disks 3 --start A --goal C").args(&files).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        files.len() > 5 && report.ends_with(&format!("{0} files: {0} optimal\n", files.len())),
        "{report}"
    );
}

#[test]
fn names_and_quotes_are_short_and_send_no_control_codes() {
    let here = Sandbox::new();
    let list = format!("from 1 to 9 \x1b]0;x\x07\u{9b}2J {}", "long ".repeat(500));
    for options in ["", "--json"] {
        let report = here.pipe(&format!("check - no\x1b[2J\u{9b}file {options}"), &list).out;
        assert!(
            report.len() < 800 && report.chars().all(|c| c == '\n' || !c.is_control()),
            "{report}"
        );
    }
}

#[test]
#[cfg(windows)]
fn wildcards_are_expanded_where_the_shell_does_not() {
    let here = Sandbox::new();
    for name in ["a.txt", "b.txt"] {
        here.write(name, here.ok("moves 3").out);
    }
    assert!(here.ok("check *.txt").out.contains("2 files: 2 optimal"));
}

#[test]
fn colours_honour_no_color() {
    let here = Sandbox::new();
    let is_coloured = |no_color| {
        let mut command = here.command("check missing");
        command
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert_eq!((is_coloured(""), is_coloured("1")), (true, false));
}

#[test]
fn a_tower_is_the_same_goal_as_a_peg_or_as_stacks() {
    for goal in ["--disks 3 --goal 1", "--goal 3,2,1//"] {
        assert_report(goal, "1 -> 2\n2 -> 1\n2 -> 1", 1, json!({"verdict": "illegal"}));
        assert_report(&format!("--start 1 {goal}"), "", 0, json!({"verdict": "optimal"}));
    }
}

#[test]
fn all_that_moves_prints_reads_back() {
    let here = Sandbox::new();
    for pegs in ["A,B,C,D,E", "New~York,Paris,Rome", "T1,T2,T3", "3,2,1", "left,to,right"] {
        for options in ["", "--by call", "--format csv", "--format json --by call"] {
            for disks in [1, 2, 4] {
                let list = here.ok(&format!("moves {disks} --pegs {pegs} {options}")).out;
                let report = here.pipe(&format!("check --disks {disks} --pegs {pegs}"), &list).out;
                assert!(report.contains(": optimal"), "{report}{list}");
            }
        }
    }
}

#[test]
fn a_pattern_means_the_same_in_check_and_in_a_replay() {
    let here = Sandbox::new();
    here.write("odd", "C gets one from A\nB gets one from A\nA to C, they say\nB gets one from C");
    here.write("plain", "A C\nA B\nC B");
    let pattern = "--pattern {to}~gets~{_}~{from}$";
    assert!(here.ok(&format!("check odd --disks 2 {pattern}")).out.contains("optimal"));
    here.ok(&format!("capture --replay odd --at 3 -o odd.png {pattern}"));
    here.ok("capture --replay plain --at 3 -o plain.png");
    assert!(here.read("odd.png") == here.read("plain.png"));
}
