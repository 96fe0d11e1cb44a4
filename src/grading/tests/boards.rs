//! Boards in place of the moves, and other lines among them.

use super::*;
use crate::grading::reader::Problem;
use crate::puzzle::{Peg, PuzzleSpec};

/// The board before the first move and after each, with `$1` to `$3` for its stacks.
fn boards(form: &str, between: &str, count: u8) -> Vec<String> {
    let text = |done| {
        let board = classic(count).moment(done).board;
        let stack =
            |peg| board.stack(peg).map(|disk| disk.to_string()).collect::<Vec<_>>().join(between);
        Peg::CLASSIC.into_iter().fold(form.to_owned(), |text, peg| {
            text.replace(&format!("${}", peg.number()), &stack(peg))
        })
    };
    (0..=classic(count).length()).map(text).collect()
}

const BOARD_FORMS: [(&str, &str); 6] = [
    ("(($1) ($2) ($3))", " "),
    ("[$1] [$2] [$3]", ", "),
    ("A: [$1]\nB: [$2]\nC: [$3]\n", ", "),
    ("[$1]\n[$2]\n[$3]\n---", ", "),
    ("A: $1\nB: $2\nC: $3", " "),
    ("State: [[$1], [$2], [$3]]", ","),
];

#[test]
fn boards_can_pass_and_cannot_fail() {
    for ((form, between), count) in
        BOARD_FORMS.into_iter().flat_map(|form| [2, 4, 12].map(|count| (form, count)))
    {
        let mut all = boards(form, between, count);
        assert_reads_as_solution(all.join("\n"), count);
        assert_reads_as_solution(all[1..].join("\n"), count);
        assert_eq!(
            grade(all[..3].join("\n") + "\nSegmentation fault", PuzzleSpec::default()),
            Verdict::Unreadable
        );
        assert_reads_as_solution(all.join("\n") + "\nSegmentation fault", count);
        assert_eq!(
            grade(all[..all.len() / 2].join("\n"), PuzzleSpec::default()),
            Verdict::Unreadable,
            "{form}"
        );
        all.remove(2);
        assert_eq!(read(all.join("\n")).unwrap_err().problem, Problem::UnsolvedBoards, "{form}");
    }
    assert_reads_as_solution(
        format!("[{}]", boards("[[$1], [$2], [$3]]", ", ", 12).join(", ")),
        12,
    );
}

#[test]
fn boards_among_the_moves_are_skipped_and_a_trace_needs_a_pattern() {
    fn trace(n: u8, [from, to, via]: [&str; 3], forms: [&str; 3], out: &mut String) {
        let line = |form: &str| {
            form.replace("$d", &n.to_string())
                .replace("$f", from)
                .replace("$t", to)
                .replace("$v", via)
        };
        if n > 0 {
            *out += &line(forms[0]);
            trace(n - 1, [from, via, to], forms, out);
            *out += &line(forms[1]);
            trace(n - 1, [via, to, from], forms, out);
            *out += &line(forms[2]);
        }
    }
    for form in ["Move disk $d from $f to $t", "$f -> $t", "$f $t"] {
        for [left, middle, right] in [NAMES[0], NAMES[2]] {
            for (entry, exit) in [
                ("solve($d, $f, $t, $v)\n", ""),
                ("Moving $d disks from $f to $t\n", ""),
                ("entering n=$d\n", "leaving n=$d\n"),
                ("", "done with $d: $f => $t\n"),
            ] {
                let mut text = String::new();
                trace(4, [left, right, middle], [entry, &format!("{form}\n"), exit], &mut text);
                text += "n moves\n1: 1\n2: 3\n3: 7\n4: 15\n";
                assert_eq!(grade_with_offered_pattern(&text, for_disks(4)), Verdict::Optimal);
            }
            for (board, between) in BOARD_FORMS {
                let moves = lines(form, [left, middle, right], 4);
                let boards = boards(board, between, 4);
                let both: Vec<_> = moves
                    .iter()
                    .zip(&boards[1..])
                    .map(|(line, board)| format!("{line}\n{board}"))
                    .collect();
                assert_reads_as_solution(both.join("\n"), 4);
            }
        }
    }
}

#[test]
fn a_stack_may_be_written_from_either_end_but_a_disk_lands_on_its_top() {
    assert_reads_as_solution("[1, 2] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [1, 2]", 2);
    let slid_under = "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [1, 2]";
    assert_eq!(read(slid_under).unwrap_err().problem, Problem::UnsolvedBoards);
}
