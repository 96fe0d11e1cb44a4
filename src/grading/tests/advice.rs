//! What a student is told.

use itertools::{Itertools, iproduct};

use super::proofs::{SENTENCE, report, right};
use super::*;

#[test]
fn each_list_that_does_not_pass_has_advice_that_names_no_option() {
    let solution = right(SENTENCE, 3);
    let lists = [
        String::new(),
        "Hello".into(),
        "A C\nA B\nA D".into(),
        solution.replace("1 from B to A", "1 from C to A"),
        solution.lines().take(5).join("\n"),
        solution.replace("disk 3 from A", "disk 3 is next, from A"),
        right("Move 1 disk from $f to $t", 3),
        right("$f $t", 2),
    ];
    for (list, spec) in iproduct!(&lists, [PuzzleSpec::default(), for_disks(4)]) {
        let report = report(list, spec);
        assert!(!report.verdict().passes(), "{list}");
        let advice = report.advice().unwrap();
        assert!(advice.ends_with('.') && !advice.contains("--"), "{advice}");
    }
}

#[test]
fn placeholders_have_a_cause_of_their_own() {
    for (line, expected) in [
        ("Move disk {n} from {src} to {dst}", "put an f before"),
        ("Move disk ${n} from ${from} to ${to}", "backticks"),
        ("Move disk %d from %c to %c", "printf"),
    ] {
        let solution = right(SENTENCE, 3);
        let in_base_case = solution.lines().map(|own| if own.contains('1') { line } else { own });
        let in_body = solution.lines().map(|own| if own.contains('1') { own } else { line });
        for list in [in_base_case.collect_vec(), in_body.collect(), vec![line; 7]] {
            let report = report(&list.join("\n"), for_disks(3));
            assert_eq!(report.get_cause(), Some("placeholder"), "{list:?}");
            assert!(report.advice().unwrap().contains(expected), "{list:?}");
        }
    }
}
