//! Moves as the items of a list, or all on one line.

use super::*;

#[test]
fn bracketed_lists_read_on_one_line_or_many() {
    let items = [
        "('$f', '$t')",
        "[$d, \"$f\", \"$t\"]",
        "[\n    \"$f\",\n    \"$t\"\n  ]",
        "{\n \"from\": \"$f\",\n \"to\": \"$t\",\n \"disk\": $d\n}",
        "{\"source\":\"$f\",\"target\":\"$t\"}",
        "'$f->$t'",
        "'$f $t'",
        "'Move disk $d from $f to $t'",
        "Move(disk=$d, fromPeg=$f, to_peg=$t)",
    ];
    let wrappers = [
        ("[", ", ", "]"),
        ("[\n", ",\n", "\n]\n"),
        ("[", ",\n ", "]"),
        ("{\"start\": \"A\", \"goal\": \"C\", \"moves\": [\n", ",", "], \"count\": 7}"),
    ];
    for item in items {
        for (open, between, close) in wrappers {
            for names in NAMES {
                let list = lines(item, names, 3).join(between);
                assert_reads_as_solution(format!("{open}{list}{close}"), 3);
            }
        }
    }
}

#[test]
fn a_line_longer_than_the_buffer_reads_in_pieces() {
    for item in ["($f, $t)", "'$f->$t'", "{\"disk\":$d,\"from\":$f,\"to\":$t}"] {
        assert_reads_as_solution(format!("[{}]", lines(item, NAMES[0], 15).join(", ")), 15);
    }
}

#[test]
fn moves_on_one_line_read_whatever_separates_them() {
    for form in ["$f $t", "$f->$t", "move disc $d from $f to $t", "#. ($f, $t)"] {
        for separator in [" ", "<br>", " <br/> ", "; ", "/n ", " then "] {
            for (names, prompt) in [(NAMES[0], ""), (NAMES[2], "How many? "), (NAMES[4], "n = 4\n")]
            {
                let list = lines(form, names, 4).join(separator);
                assert_reads_as_solution(format!("{prompt}{list}"), 4);
                assert_reads_as_solution(
                    format!("{prompt}{list}{separator}\nDone in 15 moves\n"),
                    4,
                );
            }
        }
    }
}

#[test]
fn moves_with_nothing_between_them_read() {
    assert_reads_as_solution("from S to T, from S to D, from T to D", 2);
    for count in 2..5 {
        assert_reads_as_solution(
            lines("Move disk $d from $f to $t", NAMES[2], count).concat(),
            count,
        );
    }
}

#[test]
fn the_format_of_a_list_is_told_as_one_item() {
    for (item, told) in [("('$f', '$t')", "('{from}', '{to}')"), ("[$f, $t]", "[{from}, {to}]")] {
        let list = read(format!("[{}]", lines(item, NAMES[2], 3).join(", "))).unwrap();
        assert_eq!(list.format, told);
    }
}

#[test]
fn the_shortest_lists_read() {
    for two_moves in ["[(0, 2), (0, 1)]", "A->C<br>A->B"] {
        assert_eq!(grade_with_offered_pattern(two_moves, for_disks(3)), Verdict::Unfinished);
    }
    assert_reads_as_solution("A->C, A->B\nC->B, A->C\nB->A, B->C\nA->C", 3);
    assert_reads_as_solution("[\n {\n  \"from\": 1,\n  \"to\": 3\n }\n]", 1);
    assert_reads_as_solution(
        "n? Move from A to B via C\nMove from A to C via B\nMove from B to C via A",
        2,
    );
    for one_move in ["A -> C", "Move disk 1 from A to C"] {
        assert_eq!(assert_reads_as_solution(format!("Task: A -> C\n{one_move}"), 1), 1);
    }
}
