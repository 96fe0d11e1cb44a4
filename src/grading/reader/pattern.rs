//! A pattern such as `Move disk {disk} from {from} to {to}`, and matching it.
//!
//! It matches token by token, anywhere in a line. Spaces count for nothing. One that begins with a
//! bracket may run over several lines, as an item of indented JSON does.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::pegs::PegWords;
use super::token::{Kind, PLAIN, Token};
use crate::notation::ParseError;

/// `{_}` stands for at most this many tokens, and a pattern has at most this many of it. Together
/// they bound the time that each token of a line can take.
const MOST_SKIPPED_TOKENS: usize = 40;
const MOST_WILDCARDS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    From,
    To,
    /// A number, or a word that names a disk.
    Disk,
    /// The move's own number.
    Number,
    /// Any one word or number.
    Other,
    Anything,
}

const PLACEHOLDERS: [(&str, Part); 6] = [
    ("{from}", Part::From),
    ("{to}", Part::To),
    ("{disk}", Part::Disk),
    ("{number}", Part::Number),
    ("{other}", Part::Other),
    ("{_}", Part::Anything),
];

#[derive(Clone, Debug)]
pub struct Pattern {
    /// As it was written, without `^` and `$`.
    text: String,
    parts: Vec<Part>,
    /// `^`: no word or list comes before it in its line.
    starts_line: bool,
    /// `$`: none comes after it.
    ends_line: bool,
    may_span_lines: bool,
}

/// What a pattern has found.
#[derive(Clone, Copy, Default)]
pub struct Match<'a> {
    pub start: usize,
    pub end: usize,
    pub from: &'a str,
    pub to: &'a str,
    pub disk: Option<&'a str>,
    pub number: Option<&'a str>,
}

impl Pattern {
    /// A pattern that may match anywhere.
    pub fn new(text: &str) -> Pattern {
        let mut parts = Vec::new();
        let mut rest = text.trim();
        while let Some(token) = PLAIN.token_at(rest, 0) {
            let here = &rest[token.start..];
            if let Some((name, part)) = PLACEHOLDERS.iter().find(|(name, _)| here.starts_with(name))
            {
                parts.push(part.clone());
                rest = &here[name.len()..];
            } else {
                parts.push(Part::Text(token.text.into()));
                rest = &rest[token.end..];
            }
        }
        let may_span_lines =
            matches!(parts.first(), Some(Part::Text(first)) if "[{(".contains(first));
        Pattern {
            text: text.trim().into(),
            parts,
            starts_line: false,
            ends_line: false,
            may_span_lines,
        }
    }

    /// The same with `^` or `$`, or both.
    pub fn held_to_line(self, [starts_line, ends_line]: [bool; 2]) -> Pattern {
        Pattern { starts_line, ends_line, ..self }
    }

    pub fn anywhere(&self) -> Pattern {
        Pattern { starts_line: false, ends_line: false, ..self.clone() }
    }

    fn without_outer_wildcards(mut self) -> Pattern {
        while self.parts.first() == Some(&Part::Anything) {
            self.parts.remove(0);
            self.starts_line = false;
        }
        while self.parts.last() == Some(&Part::Anything) {
            self.parts.pop();
            self.ends_line = false;
        }
        self
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn starts_line(&self) -> bool {
        self.starts_line
    }

    /// How many words it has of its own.
    pub fn word_count(&self) -> usize {
        let is_word =
            |part: &&Part| matches!(part, Part::Text(text) if text.contains(char::is_alphabetic));
        self.parts.iter().filter(is_word).count()
    }

    /// The text with its placeholders filled in.
    pub fn filled(&self, from: &str, to: &str, disk: &str) -> String {
        let mut text = self.text.clone();
        for (name, part) in &PLACEHOLDERS {
            let value = match part {
                Part::From => from,
                Part::To => to,
                Part::Disk => disk,
                _ => "…",
            };
            text = text.replace(name, value);
        }
        text
    }

    /// The match that begins at an offset. The caller sees to `^`.
    pub fn match_at<'a>(&self, text: &'a str, start: usize, pegs: &PegWords) -> Option<Match<'a>> {
        let mut found = Match { start, end: start, ..Match::default() };
        let mut stretches = self.parts.split(|part| *part == Part::Anything).peekable();
        let mut may_skip = 0;
        while let Some(parts) = stretches.next() {
            let is_last = stretches.peek().is_none();
            // Each `{_}` skips as little as it must, and is never tried again.
            loop {
                let mut tried = found;
                let fits = self.match_parts(parts, text, pegs, &mut tried) == parts.len();
                if fits && !(is_last && self.ends_line && has_more_on_line(&text[tried.end..])) {
                    found = tried;
                    break;
                }
                may_skip = usize::checked_sub(may_skip, 1)?;
                let skipped = self.token_at(text, found.end, pegs);
                found.end = skipped.filter(|token| token.text != "\n")?.end;
            }
            may_skip = MOST_SKIPPED_TOKENS;
        }
        Some(found)
    }

    /// How many of its parts fit the start of a text, up to any `{_}`.
    pub fn parts_fitting(&self, text: &str, pegs: &PegWords) -> usize {
        self.match_parts(&self.parts, text, pegs, &mut Match::default())
    }

    /// Matches from the end of `found` on, and returns how many parts fit.
    #[inline]
    fn match_parts<'a>(
        &self,
        parts: &[Part],
        text: &'a str,
        pegs: &PegWords,
        found: &mut Match<'a>,
    ) -> usize {
        for (index, part) in parts.iter().enumerate() {
            let Some(mut token) = self.token_at(text, found.end, pegs) else { return index };
            match (part, token.kind) {
                (Part::Text(own), _) if own == token.text => {}
                (Part::Text(_) | Part::Anything, _)
                | (_, Kind::Sign)
                | (Part::Number, Kind::Word) => return index,
                (Part::From, _) => {
                    token = pegs.whole_name(text, token);
                    found.from = token.text;
                }
                (Part::To, _) => {
                    token = pegs.whole_name(text, token);
                    found.to = token.text;
                }
                (Part::Disk, _) => found.disk = Some(token.text),
                (Part::Number, _) => found.number = Some(token.text),
                (Part::Other, _) => {}
            }
            found.end = token.end;
        }
        parts.len()
    }

    #[inline]
    fn token_at<'a>(&self, text: &'a str, offset: usize, pegs: &PegWords) -> Option<Token<'a>> {
        let spaces = if self.may_span_lines {
            text[offset..].bytes().take_while(u8::is_ascii_whitespace).count()
        } else {
            0
        };
        pegs.tokenizer.token_at(text, offset + spaces)
    }
}

/// Whether a word, a number or a list comes before the end of the line.
fn has_more_on_line(text: &str) -> bool {
    text.chars().take_while(|&sign| sign != '\n').any(|sign| sign.is_alphanumeric() || sign == '[')
}

impl FromStr for Pattern {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Pattern, ParseError> {
        let text = &text.trim().nfc().collect::<String>();
        let inner = text.strip_prefix('^').unwrap_or(text);
        let inner = inner.strip_suffix('$').unwrap_or(inner);
        let pattern = Pattern {
            starts_line: text.starts_with('^'),
            ends_line: text.ends_with('$'),
            ..Pattern::new(inner)
        };
        let count = |part: Part| pattern.parts.iter().filter(|&own| *own == part).count();
        let cause = if count(Part::From) != 1 || count(Part::To) != 1 {
            "it needs {from} and {to}, once each"
        } else if count(Part::Disk) > 1 || count(Part::Number) > 1 {
            "{disk} and {number} may each stand only once"
        } else if count(Part::Anything) > MOST_WILDCARDS {
            "{_} may stand at most 3 times"
        } else if has_unknown_placeholder(&pattern.parts) {
            "the placeholders are {from}, {to}, {disk}, {number}, {other} and {_}"
        } else {
            return Ok(pattern.without_outer_wildcards());
        };
        Err(ParseError(format!("{cause}, as in \"Move disk {{disk}} from {{from}} to {{to}}\"")))
    }
}

/// Such as `{n}`.
fn has_unknown_placeholder(parts: &[Part]) -> bool {
    parts.array_windows().any(|three| match three {
        [Part::Text(open), Part::Text(_), Part::Text(close)] => open == "{" && close == "}",
        _ => false,
    })
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let start = if self.starts_line { "^" } else { "" };
        let end = if self.ends_line { "$" } else { "" };
        write!(out, "{start}{}{end}", self.text)
    }
}
