//! A part of the text, as tokens, in which to look for moves.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::header::{Header, Label};
use crate::grading::reader::token::{Token, Tokenizer};
use crate::grading::reader::words::{ONE_DISK, is_call};

const MOST_WORDS: usize = 900;
const MOST_BYTES: usize = 1 << 16;

/// What tokens have in common if one print statement could have made them in the same place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    LineEnd,
    Number,
    /// A word or a sign, by the index of its first use.
    Text(usize),
}

/// Tokens are known by their places, which are indices into `tokens`.
pub struct Sample<'a> {
    pub text: &'a str,
    /// They begin and end with a line end.
    pub tokens: Vec<Token<'a>>,
    pub shapes: Vec<Shape>,
    /// Whether more text follows.
    pub is_cut: bool,
    pub header: Option<Header>,
}

impl<'a> Sample<'a> {
    /// The start of a text.
    pub fn of(text: &'a str, tokenizer: &Tokenizer) -> Sample<'a> {
        let mut tokens = vec![Token::line_end(0)];
        let mut words = 0;
        let mut open_brackets = 0;
        let mut end = 0;
        while let Some(token) = tokenizer.token_at(text, end)
            && words < MOST_WORDS
            && token.end <= MOST_BYTES
        {
            let is_first = end == 0 || text[..end].ends_with('\n');
            if is_first && let Some(length) = call_line(&text[end..]) {
                tokens.push(Token::line_end(end));
                end += length;
                continue;
            }
            end = token.end;
            words += usize::from(!token.is_sign());
            open_brackets += i32::from(token.is_one_of("[ {")) - i32::from(token.is_one_of("] }"));
            // An item of a list may be spread over lines, as in indented JSON.
            let goes_on = tokens.last().is_some_and(|last| last.is_one_of("[ { ,"));
            if token.is_one_of("] }") {
                tokens.pop_if(|last| last.text == "\n" && last.start < last.end);
            } else if token.text == "\n" && goes_on && open_brackets > 0 {
                continue;
            }
            tokens.push(token);
        }
        let is_cut = tokenizer.token_at(text, end).is_some();
        if is_cut && let Some(last_line) = tokens.iter().rposition(|token| token.text == "\n") {
            // Half a line would mislead, unless it is most of the sample.
            tokens.truncate(if last_line * 2 > tokens.len() { last_line } else { tokens.len() });
            end = tokens.last().map_or(end, |last| last.end);
        }
        tokens.push(Token::line_end(end));
        let text = &text[..end];
        Sample { text, shapes: shapes_of(&tokens), tokens, is_cut, header: Header::find(text) }
    }

    pub fn is_line_end(&self, place: usize) -> bool {
        self.shapes[place] == Shape::LineEnd
    }

    /// The places of the line that holds a token.
    pub fn line_at(&self, place: usize) -> Range<usize> {
        let start = (0..place).rfind(|&at| self.is_line_end(at)).map_or(0, |at| at + 1);
        let end = (place..self.tokens.len()).find(|&at| self.is_line_end(at)).unwrap_or(place);
        start..end
    }

    /// What stands before a token on its line.
    pub fn text_before(&self, place: usize) -> &'a str {
        &self.text[self.tokens[self.line_at(place).start].start..self.tokens[place].start]
    }

    /// The words and numbers before a token on its line, nearest first.
    pub fn words_before(&self, place: usize) -> impl Iterator<Item = &Token<'a>> {
        let before = self.tokens[..place].iter().rev().take_while(|token| token.text != "\n");
        before.filter(|token| !token.is_sign())
    }

    /// Whether a word is only the start of a name, as the `T` of `T1` is.
    pub fn is_prefix(&self, place: usize) -> bool {
        let [word, next] = [place, place + 1].map(|at| &self.tokens[at]);
        word.is_word() && next.is_number() && word.end == next.start
    }

    /// What a table's header calls the column of a token, or a JSON object its value.
    pub fn label(&self, place: usize) -> Option<Label> {
        if let Some(header) = &self.header {
            return header.label_at(self.tokens[place].start);
        }
        let before = self.text[..self.tokens[place].start].trim_end_matches([' ', '"', '\'']);
        let key = before.strip_suffix(':')?.strip_suffix(['"', '\''])?;
        Label::of(key.rsplit(['"', '\'']).next()?)
    }

    pub fn is_called_disk(&self, place: usize) -> bool {
        let is_disk = |word: &Token| word.is_one_of(ONE_DISK) || word.is_one_of("size");
        self.label(place) == Some(Label::Disk)
            || self.words_before(place).next().is_some_and(is_disk)
    }
}

/// The length of the first line, if that is a call.
fn call_line(text: &str) -> Option<usize> {
    let line = text.split_inclusive('\n').next()?;
    (line.len() < 1000 && is_call(line)).then_some(line.len())
}

fn shapes_of<'a>(tokens: &[Token<'a>]) -> Vec<Shape> {
    let mut first_uses = FxHashMap::default();
    let shape = |(place, token): (usize, &Token<'a>)| match token.text {
        "\n" => Shape::LineEnd,
        _ if token.is_number() => Shape::Number,
        text => Shape::Text(*first_uses.entry(text).or_insert(place)),
    };
    tokens.iter().enumerate().map(shape).collect()
}
