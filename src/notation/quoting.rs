//! Other people's text, made safe for a terminal or a spreadsheet.

use std::ops::Range;

use super::function::PegRole;

/// A line of someone's output, with the bytes that are read as pegs.
#[derive(Clone, Debug)]
pub struct QuotedLine {
    pub number: u64,
    pub text: String,
    pub pegs: Vec<(Range<usize>, PegRole)>,
}

impl QuotedLine {
    pub const MAX_LENGTH: usize = 200;
}

/// Someone's text for a terminal: at most `limit` characters, cut in the middle, with control
/// codes and invisible marks spelled out.
pub fn shortened(text: &str, limit: usize) -> String {
    let count = text.chars().count();
    let cut = if count > limit { limit / 2..count - limit / 2 } else { 0..0 };
    let mut safe = String::new();
    for (index, character) in text.chars().enumerate() {
        if cut.contains(&index) {
            if index == cut.start {
                safe.push('…');
            }
            continue;
        }
        match character {
            // Quotes and combining accents are harmless, though `escape_debug` spells them out.
            '\'' | '"' | '\\' | '\u{300}'..='\u{36f}' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// Control codes, and the marks that change the direction of the text after them.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text as a cell of a CSV file. A spreadsheet would take a leading `=` for a formula and `2024-01`
/// for a date, unless an apostrophe says that the cell is text. One that splits its rows at
/// semicolons begins a cell after each of those too.
pub fn csv_text(text: &str) -> String {
    let text = text.replace(is_unsafe, "\u{fffd}");
    let is_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let marked = |part: &str| if is_formula(part) { format!("'{part}") } else { part.into() };
    let mut cell = text.split(';').map(marked).collect::<Vec<_>>().join(";");
    if !text.is_empty() && !text.contains(char::is_alphabetic) && !is_formula(&text) {
        cell.insert(0, '\'');
    }
    if cell.contains(['"', ',', ';']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// Someone's text in quotes, short and safe enough for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text.trim(), 70))
}

#[test]
fn quoted_text_is_short_and_sends_no_control_codes() {
    assert_eq!(quoted("\x1b[2J é\u{9b}\u{202e}\x07"), r#""\u{1b}[2J é\u{9b}\u{202e}\u{7}""#);
    assert_eq!(shortened("abcdefghij", 4), "ab…ij");
}
