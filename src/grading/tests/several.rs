//! Several solutions in one output.

use super::*;

#[test]
fn a_title_a_divider_or_a_change_of_wording_parts_them() {
    for form in ["$f $t", "#. Move disk $d from $f to $t", "$f -> $t"] {
        for divider in ["", "=====", "Solution for $n disks:", "Moving $n disks from 1 to 3"] {
            let run = |count: u8| {
                divider.replace("$n", &count.to_string())
                    + "\n"
                    + &lines(form, NAMES[0], count).join("\n")
            };
            for counts in [[1, 2, 3, 4], [4, 4, 4, 4], [4, 3, 2, 1]] {
                let text = counts.map(run).join("\n");
                assert_reads_as_solution(&text, 4);
                assert_eq!(check(&text, for_disks(4)).unwrap().solutions_found, 4, "{text}");
            }
        }
    }
    let both = [lines("$f -> $t", NAMES[0], 3), lines("Disk $d from $f to $t", NAMES[0], 4)]
        .concat()
        .join("\n");
    assert_eq!(read(both).unwrap().solutions_judged, 2);
}

#[test]
fn the_worst_counts_and_only_a_solution_of_another_size_is_set_aside() {
    let small = lines("$f -> $t", NAMES[2], 3);
    let large = lines("$f -> $t", NAMES[2], 4);
    let text = format!("{}\nn = 4\n{}", small.join("\n"), large[..14].join("\n"));
    assert_eq!(grade(text.replace("n = 4", "---"), for_disks(3)), Verdict::Unreadable);
    let both = format!("{}\n---\n{}", small.join("\n"), large.join("\n"));
    assert_eq!(check(both, for_disks(3)).unwrap().solutions_judged, 1);
    let grades = [PuzzleSpec::default(), for_disks(3), for_disks(4), for_disks(5)]
        .map(|spec| grade(&text, spec));
    assert_eq!(
        grades,
        [Verdict::Unfinished, Verdict::Optimal, Verdict::Unfinished, Verdict::Unfinished]
    );
}

#[test]
fn remarks_within_one_solution_need_a_pattern_and_do_not_split_it() {
    let mut all = lines("$f -> $t", NAMES[2], 4);
    all.insert(8, "Last, rebuild the tower".into());
    all.insert(7, "Now the largest".into());
    assert_eq!(grade_with_offered_pattern(&all.join("\n"), for_disks(4)), Verdict::Optimal);
    for between in ["\n\n", "\nok\n"] {
        assert_eq!(grade(["A -> C"; 7].join(between), PuzzleSpec::default()), Verdict::Illegal);
    }
}

#[test]
fn each_is_held_to_the_disks_that_its_title_names() {
    let run =
        |count: u8| format!("n = {count}\n{}\n", lines("$f -> $t", NAMES[2], count + 1).join("\n"));
    assert_eq!(grade([2, 3, 4].map(run).concat(), for_disks(4)), Verdict::Illegal);
}

#[test]
fn each_may_begin_behind_its_own_prompt() {
    for form in ["Sposta il disco $d da $f a $t", "$f -> $t"] {
        let run = |count| format!("How many? {}\n", lines(form, NAMES[2], count).join("\n"));
        assert_reads_as_solution([2, 3, 3].map(run).concat(), 3);
    }
}
