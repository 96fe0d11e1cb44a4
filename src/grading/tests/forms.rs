//! The forms of line that are read.

use itertools::{Itertools, iproduct};
use serde_json::{Map, Value};

use super::*;
use crate::grading::reader::Problem;
use crate::notation::{Code, Language, PegNames, Setting, Spare, grouped};
use crate::playback::{By, ListFormat, Script, Timeline, write_steps};
use crate::solver::Base;

#[test]
fn every_form_of_line_reads_with_every_naming_of_pegs() {
    for form in LINE_FORMS {
        for names in NAMES {
            assert_eq!(assert_reads_as_solution(lines(form, names, 3).join("\n"), 3), 0, "{form}");
        }
    }
}

#[test]
fn a_list_all_worded_like_a_remark_is_still_a_list() {
    for form in
        ["Robot moves from $f to $t", "Move disks from $f to $t", "Move from $f to $t via B"]
    {
        assert_eq!(assert_reads_as_solution(lines(form, NAMES[2], 3).join("\n") + "\nNone", 3), 1);
    }
}

#[test]
fn a_role_in_front_of_a_peg_is_not_the_peg() {
    for form in ["Move disk $d from source $f to destination $t", "from source ($f) to target ($t)"]
    {
        assert_reads_as_solution(lines(form, NAMES[2], 3).join("\n"), 3);
    }
}

#[test]
fn a_header_says_which_column_is_which() {
    for (header, row) in [
        ("disk,from,to", "$d,$f,$t"),
        ("From Peg;To Peg;Disk", "$f;$t;$d"),
        ("to from", "$t $f"),
        (",target,source,disk,note", "#,$t,$f,$d.0,fine"),
        ("source,destination", "$f,$t"),
        ("disk,from,to", "$d.0,$f.0,$t.0"),
        ("From To", "#. $f $t"),
        ("step,from,to,aux", "#,$f,$t,2"),
    ] {
        let rows = lines(row, NAMES[0], 3).join("\n");
        assert_eq!(assert_reads_as_solution(format!("{header}\n{rows}"), 3), 1, "{header}");
    }
}

#[test]
fn our_own_formats_read_back() {
    for format in [ListFormat::Text, ListFormat::Csv, ListFormat::Json] {
        for count in [1, 2, 3, 14] {
            for by in [By::Move, By::Call] {
                assert_reads_as_solution(printed(count, by, format, Code::default()), count);
            }
        }
    }
}

#[test]
fn our_lists_of_leaps_are_refused_as_such() {
    let released = "Move Disks 1 to 2 from Peg 1 to Peg 2\nMove Disk 3 from Peg 1 to Peg 3";
    assert_eq!(read(released).unwrap_err().problem, Problem::Leaps);
    for (&format, count) in iproduct!(ListFormat::ALL, [3, 9]) {
        let text = printed(count, By::Leap, format, Code::default());
        assert_eq!(check(text, for_disks(count)).unwrap_err().problem, Problem::Leaps);
    }
}

#[test]
fn two_wordings_read_on_numbered_pegs() {
    for count in 3..=6 {
        let base = lines("Move disk $d from $f to $t", NAMES[0], count);
        let other = lines("Move disk $d from rod $f to rod $t", NAMES[0], count);
        let mut mixed = (0..base.len()).map(|index| [&base, &other][index % 2][index].as_str());
        assert_reads_as_solution(mixed.join("\n"), count);
    }
}

#[test]
fn our_json_reads_back_however_another_program_has_saved_it() {
    for count in [1, 2, 3, 4, 9] {
        let json = printed(count, By::Move, ListFormat::Json, Code::default());
        let moves: Vec<Map<String, Value>> = serde_json::from_slice(&json).unwrap();
        for keys in ["disk", "from", "to"].into_iter().permutations(3) {
            let reorder = |old: &Map<_, _>| -> Map<_, _> {
                keys.iter().map(|&key| (key.into(), old[key].clone())).collect()
            };
            let reordered = moves.iter().map(reorder).collect_vec();
            let compact = serde_json::to_string(&reordered).unwrap();
            let spaced = compact.replace(',', ", ").replace(':', ": ");
            for text in [serde_json::to_string_pretty(&reordered).unwrap(), compact, spaced] {
                assert_reads_as_solution(text, count);
            }
        }
    }
}

#[test]
fn a_trace_in_any_code_reads_back() {
    for format in [ListFormat::Text, ListFormat::Csv, ListFormat::Json] {
        for (&language, &base, &spare) in iproduct!(Language::ALL, Base::ALL, Spare::ALL) {
            for count in [1, 2, 5] {
                let code = Code { language, base, spare };
                assert_reads_as_solution(printed(count, By::Call, format, code), count);
            }
        }
    }
}

/// What `hanoi moves` prints.
fn printed(count: u8, by: By, format: ListFormat, code: Code) -> Vec<u8> {
    let route = classic(count).with_base(code.base);
    let timeline = Timeline::new(Script::Route(route).into(), by, &[]);
    let names = code.language.peg_names();
    let mut text = Vec::new();
    write_steps(&mut text, &timeline, 0..timeline.length(), format, &names, code).unwrap();
    text
}

#[test]
fn any_language_and_any_names_are_learnt() {
    let forms = [
        "Mover disco $d de $f a $t",
        "Déplacer le disque $d de $f vers $t",
        "Scheibe $d: von $f nach $t",
        "Перенести диск $d со стержня $f на $t",
        "$d 번 원판을 $f 에서 $t 로 이동",
        "第#步：把 $d 号盘从 $f 移到 $t",
        "Move disk $d from source $f to destination $t",
    ];
    let names = [
        ["A", "B", "C"],
        ["a", "b", "c"],
        ["1", "2", "3"],
        ["S", "T", "D"],
        ["T1", "T2", "T3"],
        ["X", "Y", "Z"],
        ["izquierda", "centro", "derecha"],
        ["Start", "Tmp", "End"],
    ];
    for (form, names) in forms.into_iter().flat_map(|form| names.map(|names| (form, names))) {
        for count in [2, 3, 6] {
            assert_reads_as_solution(lines(form, names, count).join("\n"), count);
        }
    }
    assert_reads_as_solution(lines("$d번 원판을 $f에서 $t로 이동", NAMES[2], 3).join("\n"), 3);
    assert_reads_as_solution(lines("把$d号盘从$f移到$t", ["甲", "乙", "丙"], 4).join("\n"), 4);
}

#[test]
fn names_of_several_chinese_signs_must_be_given() {
    for names in [["左边", "中间", "右边"], ["起始柱", "辅助柱", "目标柱"], ["左", "中央", "右"]]
    {
        let text = lines("把$d号盘从$f移到$t", names, 4).join("\n");
        assert!(read(&text).is_err_and(|refusal| refusal.proposal.is_none()), "{text}");
        let options = ReadOptions { names: Some(PegNames::new(names)), ..ReadOptions::default() };
        assert_eq!(check_with(&text, &options).unwrap().verdict, Verdict::Optimal);
    }
}

#[test]
fn two_statements_may_take_turns() {
    let base = lines("Move top disk $f to $t", NAMES[2], 4);
    let other = lines("Move disk $d from $f to $t", NAMES[2], 4);
    let mixed: Vec<_> = (0..15).map(|index| [&base, &other][index % 2][index].as_str()).collect();
    assert_reads_as_solution(mixed.join("\n"), 4);
    let forms = ["from source $f to destination $t", "disk $d from $f to $t"];
    let both = forms.map(|form| lines(form, NAMES[5], 3));
    assert_reads_as_solution(
        (0..7).map(|at| format!("{}\n", both[at % 2][at])).collect::<String>(),
        3,
    );
}

#[test]
fn each_move_keeps_its_line_and_the_format_is_told() {
    let told =
        |text: &str, number| (check(text, for_disks(16)).unwrap().format, line_of(text, number));
    assert_eq!(
        told(&format!("title\nA B\n{0}A C\n{0}B C", "\n".repeat(600)), 3),
        ("{from} {to}".into(), 1204)
    );
    let numbered = lines("#. Move $d from $f to $t\r\nok\r\n\r", NAMES[0], 16).join("\n");
    assert_eq!(
        told(&numbered, 60_000),
        ("{number}. Move {disk} from {from} to {to}".into(), 179_998)
    );
    let indented = format!("[\n{}\n]", lines(" [\n  $f,\n  $t\n ]", NAMES[0], 16).join(",\n"));
    assert_eq!(told(&indented, 60_000).1, 4 * 60_000 - 1);
}

#[test]
fn disks_may_be_counted_from_0_or_from_the_largest() {
    for disks in [["0", "1", "0"], ["2", "1", "2"]] {
        assert_reads_as_solution(
            format!("disk {} A -> B\ndisk {} A -> C\ndisk {} B -> C", disks[0], disks[1], disks[2]),
            2,
        );
    }
}

#[test]
fn lists_too_short_to_repeat_themselves_read_as_long_ones_do() {
    for form in [
        "Move disk $d from rod $f to rod $t",
        "Sposta il disco $d da $f a $t",
        "Chuyển đĩa $d từ cột $f sang cột $t",
    ] {
        for (names, count) in
            [(NAMES[2], 1), (["P", "Q", "R"], 1), (NAMES[2], 2), (["X", "Y", "Z"], 2)]
        {
            assert_reads_as_solution(lines(form, names, count).join("\n"), count);
        }
    }
}

#[test]
fn any_run_of_numbers_or_letters_is_in_order() {
    for names in [["10", "11", "12"], ["А", "Б", "В"], ["I", "II", "III"]] {
        let text = lines("$d[$f -> $t]", names, 4).join("\n");
        assert_reads_as_solution(&text, 4);
        assert!(!read(text).unwrap().is_unplaced);
    }
}

#[test]
fn counters_dates_and_the_spare_peg_are_neither_disks_nor_pegs() {
    for form in ["[#/31] Move disk $d from $f to $t", "2027/01/02 12:00:01 $f -> $t"] {
        assert_reads_as_solution(lines(form, NAMES[0], 5).join("\n"), 5);
    }
    let moves = lines("de $f a $t", NAMES[2], 10);
    let numbered = moves.iter().zip(1u64..).map(|(line, n)| format!("{}: {line}\n", grouped(n)));
    assert_reads_as_solution(numbered.collect::<String>(), 10);
    let with_spare = lines("Move disk $d from $f to $t using ", NAMES[1], 3);
    let both =
        with_spare.iter().zip("1201201".chars()).map(|(line, spare)| format!("{line}{spare}\n"));
    assert_reads_as_solution(both.collect::<String>(), 3);
    assert_reads_as_solution("1 de A a B usando C\n2 de A a C usando B\n1 de B a C usando A", 2);
}

#[test]
fn only_one_of_two_statements_may_name_the_spare_peg() {
    let mut all = lines("Move disk $d from $f to $t", NAMES[2], 3);
    for (line, spare) in all.iter_mut().skip(1).step_by(2).zip(["C", "B", "A"]) {
        *line += &format!(" using {spare}");
    }
    assert_reads_as_solution(all.join("\n"), 3);
}
