//! The input as plain text, a block at a time.

use std::io::{Read, Take};

use unicode_normalization::UnicodeNormalization;

use super::{Problem, Result};

/// The first block, from which the format is guessed.
pub const HEAD_BYTES: usize = 4 << 20;
const BLOCK_BYTES: usize = 1 << 16;
/// No colour code is longer.
const LONGEST_ESCAPE: usize = 32;

pub struct Text<R> {
    input: Take<R>,
    decoder: encoding_rs::Decoder,
    /// Without colour codes or wide forms, and with every line end as `\n`.
    unread: String,
    is_last: bool,
    has_bad_bytes: bool,
}

impl<R: Read> Text<R> {
    pub fn new(input: R, limit: u64) -> Result<Self> {
        let mut text = Text {
            input: input.take(limit + 1),
            decoder: encoding_rs::UTF_8.new_decoder(),
            unread: String::new(),
            is_last: false,
            has_bad_bytes: false,
        };
        text.read_block(HEAD_BYTES.min(limit as usize))?;
        Ok(text)
    }

    pub fn unread(&self) -> &str {
        &self.unread
    }

    /// Whether nothing follows what is unread.
    pub fn is_last(&self) -> bool {
        self.is_last
    }

    pub fn is_finished(&self) -> bool {
        self.is_last && self.unread.is_empty()
    }

    /// Drops the bytes that have been used, and reads on.
    pub fn advance(&mut self, used: usize) -> Result<()> {
        self.unread.drain(..used);
        if self.is_last { Ok(()) } else { self.read_block(BLOCK_BYTES) }
    }

    /// Whether some bytes so far were not of the encoding.
    pub fn has_bad_bytes(&self) -> bool {
        self.has_bad_bytes
    }

    fn read_block(&mut self, length: usize) -> Result<()> {
        let mut bytes = Vec::with_capacity(BLOCK_BYTES);
        self.is_last = (&mut self.input).take(length as u64).read_to_end(&mut bytes)? < length;
        if self.input.limit() == 0 {
            return Err(Problem::TooLarge.into());
        }
        self.unread.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (_, _, has_bad_bytes) =
            self.decoder.decode_to_string(&bytes, &mut self.unread, self.is_last);
        self.has_bad_bytes |= has_bad_bytes;
        if memchr::memchr(0, self.unread.as_bytes()).is_some() {
            return Err(Problem::NotText.into());
        }
        self.narrow_wide_forms();
        self.compose_accents();
        self.drop_colours_and_returns();
        Ok(())
    }

    /// East Asian keyboards type wide forms of ASCII, such as `Ａ－＞Ｂ`.
    fn narrow_wide_forms(&mut self) {
        const FIRST_BYTE_OF_WIDE_FORMS: u8 = 0xef;
        let narrow = |sign| match sign {
            '！'..='～' => char::from(sign as u8 + b' '),
            other => other,
        };
        if memchr::memchr(FIRST_BYTE_OF_WIDE_FORMS, self.unread.as_bytes()).is_some() {
            self.unread = self.unread.chars().map(narrow).collect();
        }
    }

    /// Peg names and patterns are in NFC, so the text must be too.
    fn compose_accents(&mut self) {
        const FIRST_BYTE_OF_ACCENTS: u8 = 0xcc;
        if memchr::memchr(FIRST_BYTE_OF_ACCENTS, self.unread.as_bytes()).is_some() {
            self.unread = self.unread.nfc().collect();
        }
    }

    fn drop_colours_and_returns(&mut self) {
        let Some(last) = memchr::memrchr2(b'\r', b'\x1b', self.unread.as_bytes()) else { return };
        // At the very end, this may be half of a `\r\n` or of a colour code.
        let tail = &self.unread[last..];
        let is_whole = self.is_last || tail.len() > LONGEST_ESCAPE || tail.contains('\n');
        let end = if is_whole { self.unread.len() } else { last };
        let plain = anstream::adapter::strip_str(&self.unread[..end]).to_string();
        self.unread.replace_range(..end, &plain.replace("\r\n", "\n").replace('\r', "\n"));
    }
}
