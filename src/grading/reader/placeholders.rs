//! Lines that a program printed with the placeholders of a format string, and not their values.

use super::{Problem, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placeholder {
    /// `${name}`
    Dollar,
    /// `{name}`, `{0}` or `{}`
    Braces,
    /// `%c`, `%d` or `%s`
    Percent,
}

impl Placeholder {
    fn count_in(self, line: &str) -> usize {
        let is_name = |name: &str| name.chars().all(|own| own.is_alphanumeric() || own == '_');
        let count_names = |opening| {
            let contents = line.split(opening).skip(1).filter_map(|rest| rest.split_once('}'));
            // Numbers and nothing in braces may also be the disks of a peg.
            let is_word = |name: &str| name.len() > 1 && name.contains(char::is_alphabetic);
            let has_link = line.contains(" to ") || line.contains("->");
            contents.filter(|(name, _)| is_name(name) && (has_link || is_word(name))).count()
        };
        match self {
            Placeholder::Dollar => count_names("${"),
            Placeholder::Braces => count_names("{"),
            Placeholder::Percent => {
                line.split('%').skip(1).filter(|rest| rest.starts_with(['c', 'd', 's'])).count()
            }
        }
    }
}

/// The first line with placeholders for two pegs. A line that a traceback quotes is code.
pub fn find_placeholders(text: &str) -> Option<Unreadable> {
    memchr::memchr2(b'{', b'%', text.as_bytes())?;
    let is_code =
        |line: &str| ["(\"", "('", "(`", "(f\"", "(f'"].iter().any(|own| line.contains(own));
    (1..).zip(text.lines()).find_map(|(number, line)| {
        let mut kinds =
            [Placeholder::Dollar, Placeholder::Braces, Placeholder::Percent].into_iter();
        let kind = kinds.find(|kind| kind.count_in(line) >= 2).filter(|_| !is_code(line))?;
        Some(Problem::Placeholder(kind).at(number, line))
    })
}
