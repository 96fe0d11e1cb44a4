//! Several files, checked as one assignment.

use crate::support::Sandbox;

#[test]
fn a_class_is_held_to_the_puzzle_that_was_set() {
    let here = Sandbox::new();
    for (name, puzzle) in
        [("=é", "4"), ("b", "4"), ("c", "4"), ("short", "3"), ("wrong", "4 --goal 2")]
    {
        std::fs::create_dir_all(here.path(&format!("{name}/out"))).unwrap();
        here.write(&format!("{name}/out/list"), here.ok(&format!("moves {puzzle}")).out);
    }
    std::fs::create_dir(here.path("late")).unwrap();
    let marks = here.run("check =é b c late short wrong --csv --disks 4 --goal 3");
    let rows: Vec<_> = marks
        .out
        .replace('\\', "/")
        .lines()
        .map(|row| row.split(",Move Disk {").next().unwrap().to_owned())
        .collect();
    let expected = [
        "\u{feff}file,verdict,moves,fewest,disks,goal,line,reason,format,start,\
         first_wrong_move,expected,cause,advice",
        "'=é/out/list,optimal,15,15,4,Peg 3,,",
        "b/out/list,optimal,15,15,4,Peg 3,,",
        "c/out/list,optimal,15,15,4,Peg 3,,",
        "late,unreadable,,,4,,,the folder holds no file,,,,,,Save what your program prints as a \
         plain text file.",
        "short/out/list,unfinished,7,15,4,Peg 3,,\"only a tower of 3 disks has moved; the list \
         ends with at least 15 moves left\"",
        "wrong/out/list,unfinished,15,15,4,Peg 3,,\"the tower ended on the wrong peg: Peg 2, \
         not Peg 3\"",
    ];
    assert_eq!(rows, expected);
    assert!(marks.err.contains("the 3 files that solved the puzzle: start on Peg 1"));
    assert!(
        here.ok("check b short wrong --disks any --goal any").out.ends_with("3 files: 3 optimal\n")
    );
}

#[test]
fn solved_files_that_differ_are_a_usage_error() {
    let here = Sandbox::new();
    for (name, puzzle) in [("a", "4 --goal 2"), ("b", "4 --goal 2"), ("c", "4"), ("d", "3")] {
        here.write(name, here.ok(&format!("moves {puzzle}")).out);
    }
    for (files, message) in [
        ("a b c", "2 files end on Peg B and 1 on Peg C: give --goal C, or --goal any"),
        ("a b d", "2 files run with 4 disks and 1 with 3 disks: give --disks"),
    ] {
        let refused = here.run(&format!("check {files}"));
        assert!(refused.status == 2 && refused.out.is_empty(), "{}", refused.out);
        assert!(refused.err.contains(message), "{}", refused.err);
    }
}

#[test]
fn one_bad_file_stops_nothing_and_the_worst_status_counts() {
    let here = Sandbox::new();
    here.write("good", here.ok("moves 3").out);
    here.write("bad", "1 -> 3\n2 -> 3\n2 -> 1");
    here.write("huge", "\n".repeat(60_000));
    std::fs::create_dir(here.path("empty")).unwrap();
    assert_eq!(here.run("check bad good").status, 1);
    let outcome = here.run("check missing huge bad empty good");
    assert!(outcome.out.contains("huge: unreadable: over 50,000 lines"));
    assert!(outcome.out.ends_with("5 files: 1 optimal, 1 illegal, 3 unreadable\n"));
    assert_eq!((outcome.status, here.run("check --json missing good").out.lines().count()), (2, 2));
}

#[test]
fn the_solved_files_set_the_puzzle_for_the_others_however_long_they_are() {
    let here = Sandbox::new();
    here.write("solved", here.ok("moves 15 --start 2 --goal 1").out);
    here.write("unfinished", here.ok("moves 15 --start 2 --goal 1 --range 1..20,000").out);
    let report = here.run("check solved unfinished").out;
    assert!(report.contains("15 disks, start on Peg 2, goal on Peg 1"), "{report}");
    assert!(report.ends_with("2 files: 1 optimal, 1 unfinished\n"), "{report}");
}

#[test]
fn the_start_is_the_first_peg_where_files_differ_and_sources_do_not_count() {
    let here = Sandbox::new();
    std::fs::create_dir(here.path("class")).unwrap();
    for name in ["a", "b", "c"] {
        here.write(&format!("class/{name}"), here.ok("moves 3 --start 2").out);
    }
    here.write("class/d", here.ok("moves 3").out);
    for name in ["e.py", "f.java", "g.c", "h.zip", "i.pdf"] {
        here.write(&format!("class/{name}"), here.ok("moves 4").out);
    }
    let report = here.run("check class").out;
    assert!(report.contains("9 files: 1 optimal, 3 illegal, 5 unreadable"), "{report}");
    assert!(
        ["a program's source", "an archive", "a PDF"].iter().all(|cause| report.contains(cause))
    );
    assert!(here.run("check class --start any").out.contains("4 optimal"));
}

#[test]
fn the_table_goes_to_a_file_that_is_not_graded_nor_replaced_unasked() {
    let here = Sandbox::new();
    for name in ["a", "b"] {
        here.write(name, here.ok("moves 3").out);
    }
    let printed = here.ok("check . --csv").out;
    here.ok("check . -o marks.csv");
    assert!(here.run("check . -o marks.csv").err.contains("--force"));
    here.ok("check . -o marks.csv --force");
    assert_eq!(here.read("marks.csv"), printed.as_bytes());
}

#[test]
#[cfg(unix)]
fn a_pipe_or_a_link_loop_in_a_folder_gets_its_own_row() {
    let here = Sandbox::new();
    here.write("a", here.ok("moves 3").out);
    assert!(
        std::process::Command::new("mkfifo").arg(here.path("pipe")).status().unwrap().success()
    );
    std::os::unix::fs::symlink(".", here.path("loop")).unwrap();
    let report = here.run("check .").out;
    assert!(report.contains("loop: unreadable: its links lead round in a circle"), "{report}");
    assert!(report.contains("pipe: unreadable: this is a pipe"), "{report}");
}

#[test]
#[cfg(unix)]
fn a_pipe_in_a_folder_does_not_hold_up_replacing_the_table() {
    let here = Sandbox::new();
    std::fs::create_dir(here.path("class")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(here.path("class/pipe"))
            .status()
            .unwrap()
            .success()
    );
    here.write("marks.csv", "file,verdict,moves,fewest");
    let mut check = here.command("check class -o marks.csv --force").spawn().unwrap();
    crate::support::eventually("the end", || check.try_wait().unwrap());
    assert!(here.read_text("marks.csv").contains("pipe"));
}

#[test]
fn a_students_file_is_never_replaced_by_the_table() {
    let here = Sandbox::new();
    let list = here.ok("moves 3").out;
    for folder in ["a", "b"] {
        std::fs::create_dir(here.path(folder)).unwrap();
    }
    for name in ["a/1.txt", "a/2.txt", "a/1.csv", "b/1.txt", "b/1.csv"] {
        here.write(name, &list);
    }
    // What a shell makes of `-o a/*.txt`, `-o */1.txt`, `-o */1.csv` and `-o */*`.
    for files in ["a/1.txt a/2.txt", "a/1.txt b/1.txt", "a/1.csv b/1.csv", "a/1.csv b/1.txt"] {
        for force in ["", "--force"] {
            let refused = here.run(&format!("check -o {files} {force}"));
            assert!(refused.status == 2 && !refused.err.contains("--force"), "{}", refused.err);
        }
    }
    assert_eq!([here.read_text("a/1.txt"), here.read_text("a/1.csv")], [list.clone(), list]);
    assert!(here.run("check a -o marks.xlsx").err.contains("-o marks.csv"));
    assert!(!here.path("marks.xlsx").exists());
}

#[test]
fn our_tables_in_a_folder_are_not_graded() {
    let here = Sandbox::new();
    for name in ["a", "b"] {
        here.write(name, here.ok("moves 3").out);
    }
    here.ok("check . -o first.csv");
    here.ok("check . -o second.json");
    assert!(here.ok("check .").out.ends_with("2 files: 2 optimal\n"));
}

#[test]
fn a_cell_holds_no_formula_and_no_change_of_direction() {
    let here = Sandbox::new();
    here.write("a;=1+1\u{202e}txt", "Error\nTypeError: x;@cmd; -2\u{2067}");
    let table = here.run("check . --csv").out;
    assert!(!table.contains(['\u{202e}', '\u{2067}']), "{table}");
    let starts_formula = |cell: &str| cell.trim_start().starts_with(['=', '@', '-', '+']);
    assert!(table.contains("TypeError") && !table.split(';').any(starts_formula), "{table}");
}

#[test]
fn a_pattern_that_finds_nothing_in_another_encoding_says_so() {
    let here = Sandbox::new();
    here.write("list", b"D\xe9place A vers C\n");
    let report = here.run("check list --pattern Déplace~{from}~vers~{to}").out;
    assert!(report.contains("the file is not UTF-8"), "{report}");
}
