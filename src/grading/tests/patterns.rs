//! Reading by the user's patterns.

use super::*;
use crate::grading::reader::{Pattern, Problem};

fn by_patterns(text: &str, patterns: &[&str]) -> Result<Facts, Unreadable> {
    let patterns = patterns.iter().map(|text| text.parse().unwrap()).collect();
    check_with(text, &ReadOptions { patterns, ..ReadOptions::default() })
}

#[track_caller]
fn assert_optimal(text: &str, patterns: &[&str]) -> u64 {
    let facts =
        by_patterns(text, patterns).map_err(|error| format!("{error:?} for {patterns:?}")).unwrap();
    assert_eq!(facts.verdict, Verdict::Optimal, "{patterns:?}");
    facts.skipped_lines
}

#[test]
fn the_format_that_a_report_prints_reads_the_same_list() {
    for form in LINE_FORMS {
        for names in NAMES {
            let text = format!("A B C\n{}\nTotal: 15", lines(form, names, 4).join("\n"));
            let format = read(&text).unwrap().format;
            assert_eq!(assert_optimal(&text, &[&format]), 2, "{format} for {text}");
        }
    }
}

#[test]
fn text_that_matches_is_a_move_and_all_else_is_skipped() {
    let moves = lines("Peg $t gets disk $d (of 3) from peg $f", ["T1", "T2", "T3"], 3);
    let text = format!("n? {}\nTypeError: none", moves.join("\nmove T1 T2\n"));
    assert_eq!(assert_optimal(&text, &["Peg {to} gets disk {disk} {_} from peg {from}"]), 7);
    assert_eq!(by_patterns(&text, &["Take {from} to {to}"]).err().unwrap().problem, Problem::Crash);
    assert_eq!(by_patterns("A B", &["{from} to {to}"]).err().unwrap().problem, Problem::NoMatch);
    assert_optimal("A>C\nA then B\nC>B\nA>C\nB>A\nB>C\nA>C", &["{from}>{to}", "{from} then {to}"]);
}

#[test]
fn the_pattern_that_a_refusal_offers_gives_a_verdict() {
    let moves = lines("$f -> $t", NAMES[2], 3).join("\n");
    for text in [format!("{moves}\nA -> B: 1 moves"), format!("{moves}\nOops, C -> B")] {
        let offered = read(&text).err().unwrap().proposal.unwrap().patterns;
        assert_eq!(assert_optimal(&text, &[&offered[0]]), 1);
    }
}

#[test]
fn a_wrong_pattern_names_its_fault() {
    for (text, cause) in [
        ("{from} only", "once each"),
        ("{from} {to} {to}", "once each"),
        ("{disk} {disk} {from} {to}", "only once"),
        ("{n} {from} {to}", "the placeholders are"),
    ] {
        assert!(text.parse::<Pattern>().unwrap_err().to_string().contains(cause), "{text}");
    }
}
