//! Text to tokens: numbers, words, and each other sign but for spaces.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number,
    Word,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// A spreadsheet may write 1 as `1.0`. This is `1` then.
    pub text: &'a str,
    pub kind: Kind,
    /// Where it stands in the text that it was taken from.
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Default)]
pub struct Tokenizer {
    /// Names that are one word although they do not look it, such as `New York`. Longest first.
    phrases: Vec<String>,
}

/// For text in which no peg's name matters.
pub static PLAIN: Tokenizer = Tokenizer { phrases: Vec::new() };

impl Tokenizer {
    pub fn knowing<'a>(names: impl Iterator<Item = &'a str>) -> Tokenizer {
        let is_phrase = |name: &&str| {
            PLAIN.token_at(name, 0).is_some_and(|first| first.text != *name || first.is_sign())
        };
        let mut phrases: Vec<String> = names.filter(is_phrase).map(String::from).collect();
        phrases.sort_by_key(|phrase| std::cmp::Reverse(phrase.len()));
        Tokenizer { phrases }
    }

    /// The first token from an offset on. The end of a line is a sign.
    #[inline]
    pub fn token_at<'a>(&self, text: &'a str, offset: usize) -> Option<Token<'a>> {
        let rest = text[offset..].trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
        let start = text.len() - rest.len();
        if let Some(phrase) = self.phrases.iter().find(|&phrase| rest.starts_with(phrase)) {
            let end = start + phrase.len();
            return Some(Token { text: &text[start..end], kind: Kind::Word, start, end });
        }
        let first = rest.chars().next()?;
        let (kind, length) = if first.is_ascii_digit() {
            (Kind::Number, number_length(rest.as_bytes()))
        } else if first.is_alphabetic() {
            (Kind::Word, word_length(rest, first))
        } else {
            (Kind::Sign, first.len_utf8())
        };
        let whole = &rest[..length];
        Some(Token {
            text: whole.strip_suffix(".0").unwrap_or(whole),
            kind,
            start,
            end: start + length,
        })
    }

    pub fn tokens<'a>(&self, text: &'a str) -> impl Iterator<Item = Token<'a>> {
        std::iter::successors(self.token_at(text, 0), |last| self.token_at(text, last.end))
    }

    /// The tokens that are words or numbers.
    pub fn words<'a>(&self, text: &'a str) -> impl Iterator<Item = Token<'a>> {
        self.tokens(text).filter(|token| !token.is_sign())
    }
}

impl Token<'_> {
    /// A line end that takes no room, for the ends of a text.
    pub fn line_end(offset: usize) -> Token<'static> {
        Token { text: "\n", kind: Kind::Sign, start: offset, end: offset }
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_sign(&self) -> bool {
        self.kind == Kind::Sign
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    /// `words` has a space between its words, which are in lower case.
    pub fn is_one_of(&self, words: &str) -> bool {
        if self.text.is_ascii() {
            // Bytes split several times as fast as a `str` does.
            let mut words = words.as_bytes().split(|&byte| byte == b' ');
            words.any(|word| word.eq_ignore_ascii_case(self.text.as_bytes()))
        } else {
            let lower_case = self.text.to_lowercase();
            words.split(' ').any(|word| word == lower_case)
        }
    }
}

/// Whether a text has one of some words, which are as for [`Token::is_one_of`].
pub fn says(text: &str, words: &str) -> bool {
    PLAIN.tokens(text).any(|token| token.is_one_of(words))
}

/// A fraction, `1,023`, a date or a time is one number.
fn number_length(text: &[u8]) -> usize {
    let digits_at = |at: usize| text[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = digits_at(0);
    while let Some(&sign @ (b'.' | b',' | b':' | b'-' | b'/')) = text.get(end) {
        let more = digits_at(end + 1);
        let goes_on = match sign {
            b'.' => more > 0,
            b',' => more == 3,
            b':' => end >= 2 && more == 2,
            _ => end >= 4 && more == 2,
        };
        if !goes_on {
            break;
        }
        end += 1 + more;
    }
    end
}

/// A word ends where its script changes, and at the hump of `fromPeg`. `AC` is two pegs, `CMove` a
/// peg and the next move, and each Chinese or Japanese sign a word.
fn word_length(text: &str, first: char) -> usize {
    if ('\u{3040}'..'\u{a000}').contains(&first) {
        return first.len_utf8();
    }
    let is_latin = |letter: char| letter < '\u{370}' || ('\u{1e00}'..'\u{1f00}').contains(&letter);
    let mut length = 0;
    let mut is_after_small_letter = false;
    for letter in text.chars() {
        let is_hump = is_after_small_letter && letter.is_uppercase();
        if !letter.is_alphabetic() || is_hump || is_latin(letter) != is_latin(first) {
            break;
        }
        is_after_small_letter = letter.is_lowercase();
        length += letter.len_utf8();
    }
    match &text.as_bytes()[..length] {
        [b'A'..=b'C', b'A'..=b'C'] | [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', _, ..] => 1,
        _ => length,
    }
}
