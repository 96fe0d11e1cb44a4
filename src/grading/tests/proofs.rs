//! Outputs whose looks mislead, and whose moves settle how they are read.

use itertools::iproduct;

use super::*;
use crate::grading::reader::Problem;
use crate::grading::{Assignment, Open};
use crate::puzzle::{BoardSpec, Peg};

pub const SENTENCE: &str = "Move disk $d from $f to $t";

pub fn right(form: &str, count: u8) -> String {
    lines(form, NAMES[2], count).join("\n") + "\n"
}

/// The base case prints by one form, and the other statement by the other.
fn in_turns(forms: [&str; 2], count: u8) -> String {
    let both = forms.map(|form| lines(form, NAMES[2], count));
    (0..both[0].len()).map(|index| format!("{}\n", both[index % 2][index])).collect()
}

pub fn report(text: &str, spec: PuzzleSpec) -> Report {
    let submission = Submission::read(text.as_bytes(), &ReadOptions { spec, ..Default::default() });
    Report::new("-".as_ref(), spec, &submission, &SearchCache::default())
}

fn cause(text: &str) -> Option<&'static str> {
    report(text, PuzzleSpec::default()).bug().map(|bug| bug.cause())
}

#[test]
fn any_prompt_may_be_joined_to_the_first_move() {
    let prompts = ["Número de discos: ", "Сколько дисков? ", "盘子数：", "n=", "> ", "Disks: 3 "];
    for (prompt, form, names, count) in iproduct!(prompts, LINE_FORMS, &NAMES[..3], [3]) {
        assert_reads_as_solution(prompt.to_owned() + &lines(form, *names, count).join("\n"), count);
    }
    let joined = "Enter the number of disks".to_owned() + &right("move disk $d from $f to $t", 3);
    assert_reads_as_solution(&joined, 3);
    assert_eq!(grade(joined.replace("disk 3", "disk 1"), for_disks(3)), Verdict::Illegal);
    assert_reads_as_solution("Enter a number in [1, 10): 3\n".to_owned() + &right(SENTENCE, 3), 3);
}

#[test]
fn a_prompt_is_enough_between_two_solutions() {
    for form in [SENTENCE, "$f -> $t", "#. $f $t"] {
        assert_reads_as_solution(format!("Disks: {}", right(form, 3)).repeat(2), 3);
        assert_reads_as_solution(format!("{}Again\n{}", right(form, 9), right(form, 10)), 10);
    }
}

#[test]
fn a_crash_counts_only_where_the_moves_do_not_settle_the_verdict() {
    let crash = "Traceback (most recent call last):\n  File \"a.py\", line 9\n    input()\n\
        EOFError: EOF when reading a line\n";
    let reason = |moves: &str, crash| {
        let report = report(&format!("{moves}{crash}"), PuzzleSpec::default());
        (report.verdict(), report.reason().unwrap())
    };
    let moves = right(SENTENCE, 3);
    let quote = "the program crashed: \"EOFError: EOF when reading a line\"";
    assert_eq!(reason(&moves, crash), (Verdict::Optimal, format!("later, {quote}")));
    assert_eq!(reason(&moves[..5 * 24], crash), (Verdict::Unreadable, quote.into()));
    assert_eq!(reason(&moves[..3 * 24], crash), (Verdict::Unreadable, quote.into()));
    let (verdict, both) = reason(&moves[..24].repeat(4), crash);
    assert!(verdict == Verdict::Illegal && both.contains(&format!("; later, {quote}")), "{both}");
    let (_, time_out) = reason(&moves[..24], "timeout: sending signal TERM to command 'python3'");
    assert!(time_out.contains("timed out"), "{time_out}");
}

#[test]
fn two_statements_may_differ_by_a_slip() {
    for (forms, count) in iproduct!(
        [
            ["Move disk $d from towerr $f to tower $t", "Move disk $d from tower $f to tower $t"],
            ["Move disk $d from tower $f to towerr $t", "Move disk $d from tower $f to tower $t"],
            ["Mover disco $d de $f a $t", "mover disco $d de $f a $t"],
            ["Mover de $f a $t", "mover de $f a $t"],
        ],
        [3, 4, 9]
    ) {
        assert_reads_as_solution(in_turns(forms, count), count);
    }
}

#[test]
fn numbers_between_the_pegs_are_no_pegs() {
    let levels = [(3, 1), (2, 1), (1, 2), (1, 1), (2, 1), (1, 2), (1, 3)];
    let form = "Shift disk $d from level x of tower $f to level y of tower $t\n";
    let line = |(line, (from, to)): (String, (u8, u8))| {
        line.replace(" x ", &format!(" {from} ")).replace(" y ", &format!(" {to} "))
    };
    let text: String = lines(form, NAMES[0], 3).into_iter().zip(levels).map(line).collect();
    assert_reads_as_solution(text, 3);
}

#[test]
fn moves_that_name_one_peg_are_refused() {
    for count in 2..=5 {
        for text in [
            lines("move $d to Tower$t", NAMES[0], count).join("\n"),
            lines("$d$t", ["L", "L", "R"], count).join(" "),
            in_turns(["Move disk $d to $t", SENTENCE], count),
            in_turns(["Top one to $t", "$f -> $t"], count.max(3)),
        ] {
            for spec in [PuzzleSpec::default(), for_disks(count)] {
                assert_eq!(grade(&text, spec), Verdict::Unreadable, "{text}");
            }
        }
    }
}

#[test]
fn a_proof_does_not_hide_a_bug() {
    let crossed = in_turns(["disk $d fra $f til $t", "disk $d til $f fra $t"], 3);
    let spares = "2312312".chars().zip(lines("from $f to x via $t\n", NAMES[0], 3));
    let to_spare = spares.map(|(spare, line)| line.replace('x', &spare.to_string()));
    let to_spare = to_spare.collect::<String>();
    let runs_on: String = right(SENTENCE, 3)
        .replace("Move disk 1", "@")
        .lines()
        .map(|line| {
            let single = line.replace('@', "Move disk 1") + "\n";
            if line.starts_with('@') {
                line.replace('@', "Top one") + "\n" + &single
            } else {
                single
            }
        })
        .collect();
    let in_other_words = runs_on.lines().map(|line| match line.strip_prefix("Top one from ") {
        Some(pegs) => pegs.replace("to", "->"),
        None => line.into(),
    });
    let in_other_words = in_other_words.collect::<Vec<_>>().join("\n");
    for text in [crossed, to_spare, runs_on, in_other_words] {
        assert!(!grade(&text, PuzzleSpec::default()).passes(), "{text}");
    }
}

#[test]
fn a_stray_disk_0_is_blamed_on_its_own_line() {
    let mut all = lines(SENTENCE, NAMES[2], 3);
    all[4] = all[4].replace("disk 1", "disk 0");
    let facts = read(all.join("\n")).unwrap();
    assert_eq!((facts.verdict, facts.line), (Verdict::Illegal, Some(5)));
}

#[test]
fn a_guessed_order_of_names_fails_no_list_and_gives_no_cause() {
    let texts =
        [NAMES[2], NAMES[2], ["S", "U", "T"]].map(|names| lines(SENTENCE, names, 3).join("\n"));
    let options = ReadOptions::default();
    let class = texts.each_ref().map(|text| Submission::read(text.as_bytes(), &options).unwrap());
    let open = Open { disks: true, start: true, goal: true };
    let searches = SearchCache::default();
    let solved = class.iter().filter_map(|own| own.solved_puzzle(options.spec));
    let spec = Assignment::new(solved.collect(), options.spec, open).unwrap().spec;
    assert_eq!(spec.goal, Some(BoardSpec::Tower(Peg::Right)));
    assert_eq!(Verdict::of(&class[2].judge(spec, &searches).unwrap().replay), Verdict::Optimal);

    let buggy = "A -> C\nA -> B\nC -> A\nA -> C\nB -> C\nB -> A\nC -> B";
    assert!(cause(buggy).is_some());
    assert_eq!(cause(&buggy.replace('A', "S").replace('B', "T").replace('C', "U")), None);
}

#[test]
fn a_table_is_read_by_its_header() {
    let remarks = ["fine", "the big one", "", "back to B", "\"a, b\"", "ok", "done!"];
    let rows = lines("$d,$f,$t,", NAMES[0], 3).into_iter().zip(remarks);
    let rows: String = rows.map(|(row, remark)| format!("{row}{remark}\n")).collect();
    assert_reads_as_solution(format!("disk,from,to,Remarks\n{rows}"), 3);
    let rows = lines("$d,$f,$t\n", NAMES[0], 4);
    for (first, rest) in iproduct!(["n/a,1,2", "NaN,1,2"], [&rows[1..], &rows]) {
        let refusal = read(format!("disk,from,to\n{first}\n{}", rest.concat())).unwrap_err();
        assert_eq!(refusal.place.unwrap().line, 2);
    }
}

#[test]
fn a_cause_says_which_goal_it_assumes() {
    let advice = |text: &str| report(text, PuzzleSpec::default()).advice().unwrap();
    let two_causes = "1 A→C\n2 A→B\n1 B→A\n3 A→C\n1 C→B\n2 C→A\n1 A→C";
    assert!(advice(two_causes).ends_with("This assumes that the goal is Peg C."));
    let reason = report(two_causes, PuzzleSpec::default()).reason().unwrap();
    assert!(reason.contains("If the goal is Peg B, add --goal 2"), "{reason}");
    let to_middle = PuzzleSpec { goal: Some(BoardSpec::Tower(Peg::Middle)), ..for_disks(3) };
    assert_eq!(report(two_causes, to_middle).bug().unwrap().cause(), "move");

    let move_first = "A -> B\nA -> C\nA -> B\nB -> C\nC -> B\nC -> A\nA -> B";
    assert_eq!(cause(move_first), Some("order"));
    assert!(advice(move_first).contains("takes the goal to be Peg B"));
}

#[test]
fn a_cause_is_found_behind_a_prompt_or_a_title() {
    let to_spare = "1 A B\n2 A C\n1 C A\n3 A B\n1 B C\n2 B A\n1 A B\n";
    let fixed_pegs = "1 A B\n2 A B\n1 B C\n3 A C\n1 A B\n2 B C\n1 B C\n";
    for (moves, expected) in [(to_spare, "move"), (fixed_pegs, "fixed-pegs")] {
        let sentence = |line: &str| {
            format!("Move disk {} from {} to {}\n", &line[..1], &line[2..3], &line[4..])
        };
        let moves: String = moves.lines().map(sentence).collect();
        for start in ["", "How many disks? ", "Moving 3 disks from A to C\n"] {
            assert_eq!(cause(&format!("{start}{moves}")), Some(expected), "{start}{moves}");
        }
    }
}

#[test]
fn a_solution_for_more_disks_says_so() {
    let reason = report(&right(SENTENCE, 5), for_disks(3)).reason().unwrap();
    assert_eq!(reason, "it solves 5 disks, but the puzzle has 3");
}

#[test]
fn a_refusal_shows_the_reading_or_says_what_to_do() {
    let get_hint = |text: &str| report(text, PuzzleSpec::default()).lines().pop().unwrap();
    assert_eq!(
        get_hint(&format!("Hello\n{}", right("Move 1 disk from $f to $t", 3))),
        "I would read line 2, \"Move 1 disk from A to C\", as a move from A to C. If its other \
         value is the disk that moves, check that too with --pattern \"Move {disk} disk from \
         {from} to {to}\". If it means something else, such as how many disks move, ignore it \
         with --pattern \"Move {other} disk from {from} to {to}\""
    );
    assert_eq!(read(right("$f $t", 2)).unwrap_err().problem, Problem::TooShortToInfer(2));
    let expected = "If you ran it with 2 disks, add --disks 2. If it crashed, add 2>&1.";
    assert_eq!(get_hint(&right("$f $t", 2)), expected);
}

#[test]
fn an_empty_line_or_row_within_a_solution_changes_nothing() {
    for empty in ["\n", "  \n", ",,\n"] {
        let list = format!(
            "disk,from,to\n{}",
            right("$d,$f,$t", 3).replacen("2,", &format!("{empty}2,"), 1)
        );
        assert_eq!(report(&list, for_disks(3)).verdict(), Verdict::Optimal, "{list}");
    }
}
