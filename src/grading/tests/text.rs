//! Encodings, line ends and colour codes.

use super::*;

#[test]
fn files_from_windows_read_the_same() {
    let text = format!("\u{feff}{}", lines("$f → $t", NAMES[2], 3).join("\r\n"));
    assert_reads_as_solution(&text, 3);
    assert_reads_as_solution(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), 3);
    assert_reads_as_solution(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), 3);
}

#[test]
fn wide_digits_and_letters_read_as_plain_ones() {
    assert_reads_as_solution("１：Ａ－＞Ｂ\n2: A -> C\n1: B -> C", 2);
}

#[test]
fn the_format_is_told_without_a_terminals_colours() {
    let coloured =
        read(lines("\x1b[1m$f\x1b[0m -> \x1b[32m$t\x1b[0m", NAMES[2], 3).join("\n")).unwrap();
    assert_eq!(coloured.format, "{from} -> {to}");
}

#[test]
fn colour_codes_and_line_ends_may_straddle_the_buffer() {
    for padding in 0..20 {
        let list = lines("\x1b[1m$f\x1b[0m -> $t", NAMES[2], 18).join("\r\n");
        let text = " ".repeat(padding) + &list;
        assert_reads_as_solution(&text, 18);
        assert_eq!(line_of(&text, 262_143), 262_143);
    }
}
