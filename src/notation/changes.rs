//! The difference between two listings, by lines and by words.

use std::ops::Range;

use itertools::Itertools;

use super::ListingLine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Removed,
    Added,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DiffLine {
    pub text: String,
    pub change: Option<Change>,
    /// The bytes that differ from the line which it replaces, or which replaces it.
    pub changed_range: Range<usize>,
}

pub fn diff_listings(old: &[ListingLine], new: &[ListingLine]) -> Vec<DiffLine> {
    let create_line = |difference: diff::Result<&ListingLine>| {
        let (line, change) = match difference {
            diff::Result::Left(line) => (line, Some(Change::Removed)),
            diff::Result::Right(line) => (line, Some(Change::Added)),
            diff::Result::Both(line, _) => (line, None),
        };
        DiffLine { text: line.text.clone(), change, changed_range: 0..0 }
    };
    let mut lines = diff::slice(old, new).into_iter().map(create_line).collect_vec();
    for hunk in lines.split_mut(|line| line.change.is_none()) {
        let removed_count = hunk.iter().filter(|line| line.change == Some(Change::Removed)).count();
        let (removed, added) = hunk.split_at_mut(removed_count);
        if removed.len() == added.len() {
            for (old, new) in removed.iter_mut().zip(added) {
                old.changed_range = find_changed_range(&old.text, &new.text);
                new.changed_range = find_changed_range(&new.text, &old.text);
            }
        }
    }
    lines
}

/// The bytes of `text` from its first to its last word that differs from `other`.
fn find_changed_range(text: &str, other: &str) -> Range<usize> {
    let words = split_words(text);
    let other_words = split_words(other);
    let is_same = |(one, other): &(&&str, &&str)| one == other;
    let prefix_count = words.iter().zip(&other_words).take_while(is_same).count();
    let reversed = words[prefix_count..].iter().rev().zip(other_words[prefix_count..].iter().rev());
    let suffix_count = reversed.take_while(is_same).count();
    let count_bytes = |word_count| words.iter().take(word_count).map(|word| word.len()).sum();
    count_bytes(prefix_count)..count_bytes(words.len() - suffix_count)
}

/// Each word with its quotes, and each other character.
fn split_words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let length =
            text.find(|own: char| !own.is_alphanumeric() && own != '\'').unwrap_or(text.len());
        let (word, rest) = text.split_at(length.max(first.len_utf8()));
        words.push(word);
        text = rest;
    }
    words
}

#[test]
fn the_changed_range_holds_whole_words() {
    let old = "hanoi(n - 1, spare, source, target)";
    let new = "hanoi(n - 1, source, spare, target)";
    assert_eq!(&old[find_changed_range(old, new)], "spare, source");
    assert_eq!(&new[find_changed_range(new, old)], "source, spare");
    assert!(find_changed_range("print(n)", "print(n + 1)").is_empty());
}
