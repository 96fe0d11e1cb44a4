//! Reports for programs: JSON and CSV.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::report::Facts;
use super::{Report, Verdict};
use crate::notation::{csv_text, is_unsafe};
use crate::puzzle::Board;

/// What every report has. New columns go at the end, where they move no others.
const COLUMNS: [&str; 14] = [
    "file",
    "verdict",
    "moves",
    "fewest",
    "disks",
    "goal",
    "line",
    "reason",
    "format",
    "start",
    "first_wrong_move",
    "expected",
    "cause",
    "advice",
];

/// The values of the columns. `board` writes the start and the goal.
fn row(report: &Report, board: impl Fn(&Facts, Board) -> String) -> [Value; COLUMNS.len()] {
    let facts = report.outcome.as_ref().ok();
    let line = match &report.outcome {
        Ok(facts) => facts.line,
        Err(unreadable) => unreadable.place.as_ref().map(|place| place.line),
    };
    let disks = facts.map(|facts| facts.puzzle.start.disks()).or(report.disks);
    [
        json!(report.file),
        json!(report.verdict().word()),
        json!(facts.map(|facts| facts.moves)),
        json!(facts.and_then(|facts| facts.fewest)),
        json!(disks.map(|disks| disks.get())),
        json!(facts.map(|facts| board(facts, facts.puzzle.goal))),
        json!(line),
        json!(report.reason()),
        json!(facts.map(|facts| &facts.format)),
        json!(facts.map(|facts| board(facts, facts.puzzle.start))),
        json!(report.mistake().map(|mistake| mistake.number)),
        json!(facts.and_then(expected_move)),
        json!(report.get_cause()),
        json!(report.advice()),
    ]
}

fn expected_move(facts: &Facts) -> Option<String> {
    let due = facts.mistake.as_ref()?.due?;
    Some(facts.names.disk_move(due))
}

/// What JSON has beyond the columns.
fn details(facts: &Facts) -> Vec<(&'static str, Value)> {
    let mut details = vec![
        ("goal_peg", json!(facts.puzzle.goal.as_tower().map(|peg| facts.names.of(peg)))),
        ("solutions", json!(facts.solutions_found)),
        ("assumed", json!(facts.assumed)),
        ("skipped_lines", json!(facts.skipped_lines)),
    ];
    match facts.verdict {
        Verdict::Solved => {
            details.push(("extra_moves", json!(facts.fewest.map(|fewest| facts.moves - fewest))));
            details.push((
                "first_wasted_move",
                json!(facts.mistake.as_ref().map(|mistake| mistake.number)),
            ));
        }
        Verdict::Unfinished => details.push(("moves_left", json!(facts.moves_left))),
        Verdict::Illegal => details.push(("move", json!(facts.legal_moves + 1))),
        Verdict::Optimal | Verdict::Unreadable => {}
    }
    if !facts.verdict.passes() {
        details.push(("board", json!(facts.end.to_string())));
    }
    details
}

/// One line. JSON escapes only some of the unsafe characters, so the rest are escaped here.
pub fn json(report: &Report) -> String {
    let columns = COLUMNS.into_iter().zip(row(report, |_, board| board.to_string()));
    let details = report.outcome.iter().flat_map(details);
    let object: Map<_, _> =
        columns.chain(details).map(|(key, value)| (key.into(), value)).collect();
    let escaped = |sign: char| {
        if is_unsafe(sign) { format!("\\u{:04x}", u32::from(sign)) } else { sign.into() }
    };
    Value::Object(object).to_string().chars().map(escaped).collect()
}

/// Excel needs the byte-order mark to read accents.
pub fn csv(reports: &[Report]) -> String {
    let cell = |value: Value| match value {
        Value::String(text) => csv_text(&text),
        Value::Null => String::new(),
        number => number.to_string(),
    };
    let mut table = format!("\u{feff}{}\r\n", COLUMNS.join(","));
    for report in reports {
        table +=
            &row(report, |facts, board| facts.names.board(board)).into_iter().map(cell).join(",");
        table += "\r\n";
    }
    table
}

/// Whether a file is a table that `check` has written, even if a spreadsheet has saved it since.
pub fn is_table(path: &Path) -> bool {
    let mut start = Vec::new();
    // Opening a pipe would block.
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    if file.is_none_or(|file| file.take(4096).read_to_end(&mut start).is_err()) {
        return false;
    }
    let start = String::from_utf8_lossy(&start).replace(['"', '\u{feff}'], "").replace(';', ",");
    let is_csv = start.starts_with(&COLUMNS[..4].join(","));
    is_csv || (start.starts_with("{file:") && start.contains(",verdict:"))
}
